import { type AST, parseRegExpLiteral } from '@eslint-community/regexpp'

/** The end of the text, whatever the pattern's flags. */
const END = String.raw`(?![\s\S])`
/** A stream is cut only after a space, or after a character of a script that is written without spaces. */
const GAP = /[\s\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u9fff\uff00-\uffef]/
/** Only this many of the newest gaps, among this many characters, are tried. Older ones were tried on earlier calls. */
const MAX_TRIES = 4
const RECENT_CHARS = 160
/** Past this many characters, a literal text is matched by its length alone. The engine limits a pattern's size. */
const MAX_LITERAL_STEPS = 24

/**
 * Returns a `splitOutput` function for these patterns. It cuts only where no pattern could be part-way through a match,
 * so searching the pieces finds exactly what searching the whole text would, whatever text follows.
 */
export function splitterFor(patterns: readonly RegExp[]): (text: string) => number {
  const unfinished = patterns.map(unfinishedMatchOf)
  const isUnfinished = (text: string): boolean => unfinished.some((pattern) => pattern.test(text))

  return (text) => {
    const oldest = Math.max(0, text.length - RECENT_CHARS)
    for (let cut = text.length, tries = 0; cut > oldest && tries < MAX_TRIES; cut--) {
      if (!GAP.test(text.charAt(cut - 1))) continue
      tries++
      const head = text.slice(0, cut)
      // The end alone usually settles it, so text that is held back is not read again for every new piece.
      if (head.length > RECENT_CHARS && isUnfinished(head.slice(-RECENT_CHARS))) continue
      if (!isUnfinished(head)) return cut
    }
    return 0
  }
}

/**
 * Derives a pattern that tests whether the original, run on a text, could reach the end of that text. Every step of the
 * original becomes "this step, or the end": `/ab/` becomes `/(a|$)(b|$)$/`. It may say yes too often, which only
 * delays the stream.
 */
function unfinishedMatchOf(original: RegExp): RegExp {
  /** What a later match might look back at. The text must not be cut inside that either. */
  const behind = new Set<string>()

  const either = (alternatives: readonly AST.Alternative[]): string => `(?:${alternatives.map(sequence).join('|')})`

  function sequence({ elements }: AST.Alternative): string {
    const rest = elements.length - MAX_LITERAL_STEPS
    if (rest <= 0 || elements.some(({ type }) => type !== 'Character')) return elements.map(step).join('')
    return String.raw`${elements.slice(0, MAX_LITERAL_STEPS).map(step).join('')}[\s\S]{0,${rest}}`
  }

  function step(node: AST.Element): string {
    switch (node.type) {
      case 'Group':
      case 'CapturingGroup':
        return either(node.alternatives)
      case 'Quantifier':
        return `(?:${step(node.element)}){${node.min},${node.max === Infinity ? '' : node.max}}`
      case 'Backreference':
        return String.raw`[\s\S]*`
      case 'Assertion':
        return assertion(node)
      default:
        return `(?:${node.raw}|${END})`
    }
  }

  function assertion(node: AST.Assertion): string {
    // A group's number or name would mean something else in the derived pattern, so such a condition is left out.
    const condition = /\\[1-9k]|\(\?<[^=!]/.test(node.raw) ? '' : node.raw
    if (node.kind === 'lookahead') return `(?:${condition}|${either(node.alternatives)}${END})`
    if (node.kind === 'lookbehind') behind.add(either(node.alternatives))
    if (node.kind === 'start') behind.add(original.multiline ? String.raw`[^\n]` : String.raw`[\s\S]`)
    return `(?:${condition}|${END})`
  }

  const whole = either(parseRegExpLiteral(original).pattern.alternatives)
  return new RegExp(`(?!${END})(?:${[whole, ...behind].join('|')})${END}`, original.flags.replace('g', ''))
}
