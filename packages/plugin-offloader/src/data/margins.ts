import { plural, quoted } from '../text'

/** The most lines that may stand above or below data. With more, the result is a document. */
export const MAX_MARGIN_LINES = 10
const MAX_PREAMBLE_CHARS = 2000

/** Says which lines around the data a query does not see. */
export function marginNote(lines: readonly string[]): string[] {
  const filled = lines.map((line) => line.trim()).filter(Boolean)
  if (filled.length === 0) return []
  const shown = filled.length > 2 ? [filled[0], filled.at(-1)] : filled
  const examples = shown.map((line) => quoted(line ?? '')).join(filled.length > 2 ? ' to ' : ' and ')
  return [`The query left out ${plural(filled.length, 'line')} around the data: ${examples}.`]
}

/** The text in a result's only code fence, if that is most of the result. */
export function unfenced(text: string): { text: string; notes: string[] } {
  const [open, close, third] = text.includes('```') || text.includes('~~~') ? fences(text) : []
  if (!open || !close || third) return { text, notes: [] }
  const inside = text.slice(open.index + open[0].length, close.index)
  const around = text.slice(0, open.index) + text.slice(close.index + close[0].length)
  if (around.length > Math.max(200, inside.length)) return { text, notes: [] }
  return { text: inside, notes: marginNote(around.split(/[\r\n]+/)) }
}

/** The JSON below a few lines of other text, such as a command's warnings. */
export function belowPreamble(text: string): { text: string; notes: string[] } | undefined {
  // A label such as `[warn]` does not start JSON.
  if (/^\s*(?:\{|\[(?![a-z ]+\]))/i.test(text)) return undefined
  const start = /^[[{]\s*["[{]/m.exec(text.slice(0, MAX_PREAMBLE_CHARS))?.index
  const lines = text.slice(0, start ?? 0).split(/[\r\n]+/)
  if (start === undefined || lines.length > MAX_MARGIN_LINES + 1) return undefined
  return { text: text.slice(start), notes: marginNote(lines) }
}

function fences(text: string): Iterable<RegExpExecArray> {
  return text.matchAll(/^[ \ufeff]{0,4}(?:`{3,9}|~{3,9})[\w -]{0,40}$/gm)
}
