/** A path, split at its slashes. */
export type Segments = readonly string[]

/** `*`, or a test of one character. */
type Token = '*' | ((character: string) => boolean)

const MAX_ALTERNATIVES = 256

/**
 * Compiles `*`, `**`, `?`, `[a-z]` and `{a,b}`. Glob libraries make regular expressions, which take cubic time or
 * worse on a path that the model chooses. This takes at most the glob's length times the path's.
 */
export function compileGlob(glob: string): (path: Segments) => boolean {
  const alternatives = expandBraces(glob).map((each) => each.split('/').map(compileSegment))
  return (path) => alternatives.some((tokens) => matches(tokens, path))
}

function compileSegment(segment: string): Token {
  if (segment === '**') return '*'
  const tokens = (segment.match(/\\.|\[[^\]]+\]|./gs) ?? []).map(compileCharacter)
  // The brackets of a folder such as `[id]` may be part of its name.
  return (name) => name === segment || matches(tokens, name)
}

function compileCharacter(token: string): Token {
  if (token === '*') return '*'
  if (token === '?') return () => true
  if (token.length < 3) return (character) => character === token.at(-1)
  const isNegated = /^\[[!^]/.test(token)
  const ranges = token.slice(isNegated ? 2 : 1, -1).match(/.-.|./g) ?? []
  const has = (character: string): boolean =>
    ranges.some((range) => character >= range.charAt(0) && character <= range.charAt(range.length - 1))
  return (character) => has(character) !== isNegated
}

/** Serves both the characters of a name and the names of a path. After a mismatch, only the last star takes more. */
function matches(tokens: readonly Token[], items: ArrayLike<string>): boolean {
  let next = 0
  let star = -1
  let starEnd = 0
  for (let at = 0; at < items.length; ) {
    const token = tokens[next]
    if (token === '*') {
      star = next++
      starEnd = at
    } else if (token?.(items[at] as string)) {
      next++
      at++
    } else if (star >= 0) {
      next = star + 1
      at = ++starEnd
    } else return false
  }
  while (tokens[next] === '*') next++
  return next === tokens.length
}

function expandBraces(glob: string): string[] {
  const globs = new Set([glob])
  // A set also visits what is added during the loop.
  for (const each of globs) {
    const group = /\{([^{}]*)\}/.exec(each)
    if (!group) continue
    globs.delete(each)
    const [before, after] = [each.slice(0, group.index), each.slice(group.index + group[0].length)]
    for (const option of (group[1] as string).split(',')) globs.add(before + option + after)
    if (globs.size > MAX_ALTERNATIVES) throw new Error(`a glob has over ${MAX_ALTERNATIVES} alternatives in braces`)
  }
  return [...globs]
}

/** Throws for a glob that `compileGlob` would misread. */
export function checkGlob(glob: string): void {
  if (/[@!?+*]\([^/]*\)/.test(glob.replace(/^!/, '')))
    throw new Error(`the glob "${glob}" has a group in round brackets. Use {a,b}`)
  expandBraces(glob)
}
