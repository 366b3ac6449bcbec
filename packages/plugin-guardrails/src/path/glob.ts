import picomatch from 'picomatch'

// One regular expression for a whole glob backtracks at each `*` and `**`, which takes seconds on a path that repeats
// part of the glob. So the wildcards are matched here, in one pass, and picomatch reads only the text between them.

// Case is ignored, as the file systems of macOS ignore it.
const MATCHING = { dot: true, nocase: true, nonegate: true, windows: false }
const PIECE: picomatch.PicomatchOptions = { ...MATCHING, fastpaths: false }

// Some rare forms are not kept to one name by picomatch, so it gets the whole path for those.
/** As in `**.pem` at the start, or `**{a,b}`. Elsewhere in a name, `**` is the same as `*`. */
const LOOSE_GLOBSTAR = /^\*\*[^/]|\*\*[{(@]|\*\*[,|][^/]*[})][^/]|\*\*[})][^/]/
/** As in `+(a/b)`, or a bare `a|b`. */
const isLooseGroup = (part: string): boolean => /\(.*\//.test(part) || splitAt('|', part).length > 1

/** Any number of names. */
const GLOBSTAR = Symbol('**')
type Step = typeof GLOBSTAR | ((name: string) => boolean)

/** Returns a test of whether `glob` matches a path, given as its names, or a folder above that path. */
export function globMatcher(glob: string): (names: readonly string[]) => boolean {
  const choices = expandChoices(glob).map((choice) => splitAt('/', choice).filter(Boolean))
  if (LOOSE_GLOBSTAR.test(glob) || choices.flat().some(isLooseGroup)) {
    const matches = picomatch(glob, MATCHING)
    return (names) => names.some((_, at) => matches(names.slice(0, at + 1).join('/')))
  }
  const patterns = choices.map((choice) => choice.map(toStep))
  return (names) => patterns.some((steps) => matchesStart(steps, names))
}

function matchesStart(steps: readonly Step[], names: readonly string[]): boolean {
  // How many names the steps so far may have used up, in rising order.
  let counts = [0]
  for (const step of steps) {
    const [fewest] = counts
    if (fewest === undefined) return false
    counts =
      step === GLOBSTAR
        ? Array.from({ length: names.length - fewest + 1 }, (_, more) => fewest + more)
        : counts.filter((count) => count < names.length && step(names[count] as string)).map((count) => count + 1)
  }
  return counts.some((count) => count > 0)
}

function toStep(glob: string): Step {
  if (glob === '**') return GLOBSTAR
  // The first match of each piece is the best one only if its length is fixed, and that of `+(a)` or `!(a)` is not.
  if (/[!?*+]\(/.test(glob)) return picomatch(glob, MATCHING)
  const sources = splitAt('*', glob).map((piece) => piece && picomatch.parse(piece, PIECE).output)
  const last = sources.length - 1
  const pieces = sources.map((source, at) => new RegExp(`(?:${source})${at === last ? '$' : ''}`, at ? 'gi' : 'yi'))
  return (name) => {
    let from = 0
    return pieces.every((piece) => {
      piece.lastIndex = from
      const found = piece.test(name)
      from = piece.lastIndex
      return found
    })
  }
}

/** `a/x` and `b/c/x` for `{a,b/c}/x` or `@(a|b/c)/x`. */
function expandChoices(glob: string): string[] {
  const choice = /(?<!\\)(?:\{([^{}]*,[^{}]*)\}|@\(([^()]*)\)|(?<![!?*+])\(([^()]*\|[^()]*)\))/.exec(glob)
  if (!choice) return [glob]
  const [whole, braces, extglob, group] = choice
  const [before, after] = [glob.slice(0, choice.index), glob.slice(choice.index + whole.length)]
  const options = braces === undefined ? splitAt('|', extglob ?? group ?? '') : splitAt(',', braces)
  return [...new Set(options.flatMap((option) => expandChoices(before + option + after)))]
}

/** Splits at `separator`, except where it is escaped, in brackets or parentheses, or starts `*(…)`. */
function splitAt(separator: string, glob: string): string[] {
  const parts = ['']
  for (const [token] of glob.matchAll(/\\.|\[(?:\[:\w+:\]|[^\]])+\]|\*?\((?:[^()]|\([^()]*\))*\)|./gs)) {
    parts.push(token === separator ? '' : `${parts.pop()}${token}`)
  }
  return parts
}
