/** The strictest provider's limit. */
const MAX_CHARS = 64

/**
 * For each of a server's tool names, a name that every provider accepts. A valid name stays as it is. In other names,
 * each invalid character becomes `_`. If the result is too long or not unique, it ends in a hash of the original, and
 * not in a counter, so that names do not depend on the order of the list.
 */
export function safeNames(names: readonly string[]): string[] {
  const cleaned = names.map((name) => name.replace(/[^\w-]/gu, '_').replace(/^(?![a-z_])/i, '_'))
  const uses = new Map<string, number>()
  for (const name of cleaned) uses.set(name, (uses.get(name) ?? 0) + 1)

  return cleaned.map((name, index) => {
    const original = names[index] as string
    if (name.length <= MAX_CHARS && (name === original || uses.get(name) === 1)) return name
    const suffix = `_${hash(original)}`
    return name.slice(0, MAX_CHARS - suffix.length) + suffix
  })
}

/** FNV-1a. Users write these names into rules, and sessions store them, so it must never change. */
function hash(text: string): string {
  let value = 0x811c9dc5
  for (const byte of new TextEncoder().encode(text)) value = Math.imul(value ^ byte, 0x01000193)
  return (value >>> 0).toString(16).padStart(8, '0')
}
