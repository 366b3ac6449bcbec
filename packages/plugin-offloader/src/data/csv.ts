import Papa from 'papaparse'
import { isHeader } from './header'
import { MISSING, numberReader } from './numbers'

const DELIMITERS = ['\t', ';', ',', '|']
const SAMPLE_CHARS = 262_144
const SAMPLE_ROWS = 50

/** The line with which Excel names the delimiter. */
const DELIMITER_LINE = /^\s*sep=(.)\n/i

/** Delimited text under a header row. */
export interface Table {
  readonly text: string
  readonly delimiter: string
  readonly columns: readonly string[]
  /** Without the header and blank rows. */
  readonly rowCount: number
}

/** Gives `undefined` for what is not a table, such as a log that holds commas. Throws for a table that is broken. */
export function readTable(saved: string): Table | undefined {
  const lines = saved.replace(/\r\n?/g, '\n')
  const named = DELIMITER_LINE.exec(lines)
  const text = lines.slice(named?.[0].length)

  let best: { header: string[]; delimiter: string } | undefined
  for (const character of named?.[1] ? [named[1]] : DELIMITERS) {
    // In `a, "b, c"` the space has to be part of the delimiter, or the quote would not open a cell.
    const isSpaced = text.includes(`${character} "`) && sample(text, character)[0]?.slice(1).every(startsWithSpace)
    const delimiter = isSpaced ? `${character} ` : character
    const [header = [], ...body] = sample(text, delimiter)
    const isWider = header.length > (best?.header.length ?? 1)
    if (isWider && linesUp(header, body) && isHeader(header, body)) best = { header, delimiter }
  }
  if (!best) return undefined

  const { header, delimiter } = best
  let rowCount = -1
  parse(text, delimiter, (_, isUnclosed) => {
    rowCount++
    if (isUnclosed) throw new SyntaxError(`row ${rowCount} has a quote that is not closed`)
    return true
  })
  // A delimiter at the end of the header starts no column.
  const names = header.slice(0, header.findLastIndex((cell) => cell.trim()) + 1)
  return { text, delimiter, columns: uniqueNames(names), rowCount }
}

/** Gives the rows as objects, with cells trimmed. A column of numbers gives numbers, and `null` where one is missing. */
export function rowsOf({ text, delimiter, columns }: Table): Record<string, unknown>[] {
  const rows: Record<string, unknown>[] = []
  const filled = columns.map((): string[] => [])
  let isFirst = true
  parse(text, delimiter, (cells) => {
    if (!isFirst) {
      const row: Record<string, unknown> = {}
      for (const [index, saved] of cells.entries()) {
        const cell = saved.trim()
        if (cell || index < columns.length) row[columns[index] ?? `column${index + 1}`] = cell
        if (!MISSING.test(cell)) filled[index]?.push(cell)
      }
      rows.push(row)
    }
    isFirst = false
    return true
  })

  const readers = new Map(columns.map((name, index) => [name, numberReader(filled[index] ?? [], delimiter)]))
  for (const row of rows) {
    for (const name in row) {
      const cell = row[name] as string
      const read = readers.get(name)
      if (read) row[name] = MISSING.test(cell) ? null : read(cell)
    }
  }
  return rows
}

/** The first rows, from which the delimiter and the header are judged. */
function sample(text: string, delimiter: string): string[][] {
  const rows: string[][] = []
  parse(text.slice(0, SAMPLE_CHARS), delimiter, (cells) => rows.push(cells) < SAMPLE_ROWS)
  // The last row may be cut.
  if (text.length > SAMPLE_CHARS && rows.length < SAMPLE_ROWS) rows.pop()
  return rows
}

function startsWithSpace(cell: string): boolean {
  return cell.startsWith(' ')
}

/** Visits each row that is not blank, until `visit` gives false. */
function parse(text: string, delimiter: string, visit: (cells: string[], isUnclosed: boolean) => boolean): void {
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text into lines first.
    fastMode: false,
    step({ data, errors }: Papa.ParseStepResult<string[]>, parser: Papa.Parser): void {
      if (data.some((cell) => cell.trim()) && !visit(data, errors.length > 0)) parser.abort()
    },
  })
}

/** Whether most rows are as wide as the header. Empty cells at the end of a row may be added, or now and then left off. */
function linesUp(header: readonly string[], body: readonly string[][]): boolean {
  const fitting = body.filter((cells) => cells.length > 1 && !cells.slice(header.length).join('').trim())
  const full = fitting.filter((cells) => cells.length >= header.length)
  return full.length >= body.length * (fitting.length === body.length ? 0.3 : 0.8)
}

function uniqueNames(header: readonly string[]): string[] {
  const names = new Set<string>()
  for (const [index, cell] of header.entries()) {
    let name = cell.trim() || `column${index + 1}`
    while (names.has(name) || name === '__proto__') name += `_${index + 1}`
    names.add(name)
  }
  return [...names]
}
