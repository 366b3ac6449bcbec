/** How far back a cut looks for the start of an emoji or a letter with marks. Real ones are far shorter. */
const LOOK_BACK = 128

let graphemes: Intl.Segmenter | undefined

/** `index`, or the place before it if it lies inside a surrogate pair. */
export function codePointStart(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index
}

/** The nearest place at or before `index` where a cut splits nothing that a reader sees as one character. */
export function cutPoint(text: string, index: number): number {
  if (index <= 0) return 0
  if (index >= text.length) return text.length
  // Below the combining marks, only CR and LF join, and parting those does no harm.
  if (text.charCodeAt(index - 1) < 0x300 && text.charCodeAt(index) < 0x300) return index

  const at = codePointStart(text, index)
  let from = codePointStart(text, Math.max(0, at - LOOK_BACK))
  // Flags are pairs of letters, counted from the start of their run.
  let run = from
  while (isFlagLetter(text, run - 2)) run -= 2
  from -= (from - run) % 4

  graphemes ??= new Intl.Segmenter()
  const start = graphemes.segment(text.slice(from, at + 2)).containing(at - from)?.index ?? 0
  return start === 0 && from > 0 ? at : from + start
}

/** The nearest such place at or after `index`. */
export function cutPointFrom(text: string, index: number): number {
  let at = Math.max(0, index)
  while (at < text.length && cutPoint(text, at) < at) at++
  return Math.min(at, text.length)
}

function isFlagLetter(text: string, index: number): boolean {
  const code = text.codePointAt(index) ?? 0
  return code >= 0x1f1e6 && code <= 0x1f1ff
}

/** The start of `text` in at most `maxChars` characters, with an ellipsis if there is more. */
export function clip(text: string, maxChars: number): string {
  return text.length <= maxChars ? text : `${text.slice(0, cutPoint(text, maxChars - 1))}…`
}

/** As `clip`, keeping the end. */
export function clipStart(text: string, maxChars: number): string {
  return text.length <= maxChars ? text : `…${text.slice(cutPointFrom(text, text.length - maxChars + 1))}`
}

/** A copy that does not keep the whole of the text that it was sliced from in memory, as a slice does in V8. */
export function detached(slice: string): string {
  return JSON.parse(JSON.stringify(slice))
}

export function countNewlines(text: string, from: number, to: number): number {
  let count = 0
  for (let index = from; index < to; index++) if (text.charCodeAt(index) === 10) count++
  return count
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** The start of `text` in quotes, for a message. */
export function quoted(text: string): string {
  return JSON.stringify(clip(text, 40))
}
