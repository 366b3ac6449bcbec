import Papa from 'papaparse'
import type { Work } from '../pace'
import { isHeader, withSecondRow } from './header'
import { MAX_MARGIN_LINES, marginNote } from './margins'
import { type Table, uniqueNames } from './table'

const DELIMITERS = ['\t', ';', ',', '|']
const BATCH_CHARS = 262_144
const SAMPLE_ROWS = 50

/** The line with which Excel names the delimiter. */
const DELIMITER_LINE = /^\s*sep=(.)\n/i

interface Row {
  readonly cells: string[]
  /** Where the next row starts, in the text that was parsed. */
  readonly end: number
  readonly hasStrayQuote: boolean
}

/** Where the header is, among the first rows. */
interface Layout {
  readonly delimiter: string
  readonly titles: readonly string[][]
  readonly header: readonly string[]
  readonly body: readonly string[][]
}

/** Returns `undefined` for what is not a table, such as a log that holds commas. Throws for a table that is broken. */
export function* readCsv(lines: string): Work<Table | undefined> {
  const named = DELIMITER_LINE.exec(lines)
  const text = lines.slice(named?.[0].length)
  let best: Layout | undefined
  for (const character of named?.[1] ? [named[1]] : DELIMITERS) {
    const layout = findLayout(text, character)
    if (layout && layout.header.length > (best?.header.length ?? 1)) best = layout
    yield
  }
  if (!best) return undefined

  const { delimiter, titles } = best
  const { names, headerRows, notes } = withSecondRow(best.header, best.body)
  const first = titles.length + headerRows
  let count = 0
  let footer: string[][] = []
  for (const batch of parse(text, delimiter)) {
    for (const { cells, hasStrayQuote } of batch) {
      count++
      if (hasStrayQuote)
        throw new SyntaxError(`row ${count - first} has a quote that is not closed, or is inside a cell`)
      if (count <= first + 1 || !isRemark(cells)) footer = []
      else if (footer.push(cells) > MAX_MARGIN_LINES) footer.shift()
    }
    yield
  }

  const last = count - footer.length
  function* batches(): Generator<string[][]> {
    let index = 0
    for (const batch of parse(text, delimiter)) {
      yield batch.filter(() => ++index > first && index <= last).map(({ cells }) => cells)
    }
  }
  const around = marginNote([...titles, ...footer].map((cells) => cells.filter(Boolean).join(delimiter)))
  // A delimiter at the end of the header starts no column.
  const columns = uniqueNames(names.slice(0, names.findLastIndex((cell) => cell.trim()) + 1))
  return { label: 'CSV', delimiter, columns, rowCount: last - first, notes: [...around, ...notes], batches }
}

/** Judges the first rows. A title above the header has fewer cells than the header, or is a comment. */
function findLayout(text: string, character: string): Layout | undefined {
  // In `a, "b, c"` the space has to be part of the delimiter, or the quote would not open a cell.
  const widest = (): string[] => sample(text, character).find(({ cells }) => cells.length > 1)?.cells ?? []
  const isSpaced = text.includes(`${character} "`) && widest().slice(1).every(startsWithSpace)
  const delimiter = isSpaced ? `${character} ` : character
  const sampled = sample(text, delimiter)
  // A stray quote swallows the rows after it. Judge those without quotes, so that the error can name the quote.
  const isBroken = sampled.some(({ hasStrayQuote }) => hasStrayQuote)
  const rows = (isBroken ? sample(text.slice(0, BATCH_CHARS).replaceAll('"', ''), delimiter) : sampled).map(cellsOf)
  while (rows.length > 2 && isRemark(rows.at(-1) ?? [])) rows.pop()

  for (const [index, header] of rows.slice(0, MAX_MARGIN_LINES + 1).entries()) {
    const [titles, body] = [rows.slice(0, index), rows.slice(index + 1)]
    if (!titles.every((title) => filled(title) < filled(header) || title[0]?.startsWith('#'))) continue
    if (linesUp(header, body) && isHeader(header, body)) return { delimiter, titles, header, body }
  }
  return undefined
}

function sample(text: string, delimiter: string): Row[] {
  const rows = parsePart(text.slice(0, BATCH_CHARS), delimiter, SAMPLE_ROWS)
  // The last row may be cut.
  if (text.length > BATCH_CHARS && rows.length < SAMPLE_ROWS) rows.pop()
  return rows
}

/** The rows that are not blank, in batches that are each quick to parse. */
function* parse(text: string, delimiter: string): Generator<Row[]> {
  for (let start = 0, size = BATCH_CHARS; start < text.length; ) {
    const rows = parsePart(text.slice(start, start + size), delimiter)
    if (start + size >= text.length) return yield rows
    // The last row may be cut, so the next batch reads it again.
    rows.pop()
    yield rows
    start += rows.at(-1)?.end ?? 0
    size = rows.length > 0 ? BATCH_CHARS : size * 2
  }
}

function parsePart(text: string, delimiter: string, maxRows = Infinity): Row[] {
  const rows: Row[] = []
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text into lines first.
    fastMode: false,
    step({ data: cells, errors, meta }: Papa.ParseStepResult<string[]>, parser: Papa.Parser): void {
      if (!cells.some((cell) => cell.trim())) return
      if (rows.push({ cells, end: meta.cursor, hasStrayQuote: errors.length > 0 }) === maxRows) parser.abort()
    },
  })
  return rows
}

function cellsOf({ cells }: Row): string[] {
  return cells
}

function filled(cells: readonly string[]): number {
  return cells.filter((cell) => cell.trim()).length
}

/** Several words and no delimiter, as in "Exported on Monday". */
function isRemark(cells: readonly string[]): boolean {
  return cells.length === 1 && /\S\s+\S/.test(cells[0]?.slice(0, 200) ?? '')
}

function startsWithSpace(cell: string): boolean {
  return cell.startsWith(' ')
}

/** Whether most rows are as wide as the header. Empty cells at the end of a row may be added, or now and then left off. */
function linesUp(header: readonly string[], body: readonly string[][]): boolean {
  const fitting = body.filter((cells) => cells.length > 1 && !cells.slice(header.length).join('').trim())
  const full = fitting.filter((cells) => cells.length >= header.length)
  return full.length >= body.length * (fitting.length === body.length ? 0.3 : 0.8)
}
