/** True if `text` is the `pieces` in order, with anything at all between each two. It never backtracks. */
export function fits(pieces: readonly string[], text: string): boolean {
  const first = pieces[0] ?? ''
  if (pieces.length === 1) return text === first
  if (!text.startsWith(first)) return false
  let from = first.length
  for (const piece of pieces.slice(1, -1)) {
    const at = text.indexOf(piece, from)
    if (at < 0) return false
    from = at + piece.length
  }
  const last = pieces.at(-1) ?? ''
  return text.length - from >= last.length && text.endsWith(last)
}
