import Papa from 'papaparse'

const DELIMITERS = ['\t', ';', ',', '|']
const SAMPLE_CHARS = 262_144
const SAMPLE_ROWS = 50

/** The line with which Excel names the delimiter. */
const DELIMITER_LINE = /^\s*sep=(.)\n/i

/** Up to 15 digits and no leading zero, so that long ids, postcodes and phone numbers stay as written. */
const NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:[.,]\d+)?$/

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
  for (const delimiter of named?.[1] ? [named[1]] : DELIMITERS) {
    const rows: string[][] = []
    parse(text.slice(0, SAMPLE_CHARS), delimiter, (cells) => rows.push(cells) < SAMPLE_ROWS)
    // The sample's last row may be cut.
    if (text.length > SAMPLE_CHARS && rows.length < SAMPLE_ROWS) rows.pop()
    const [header = [], ...body] = rows
    if (header.length > (best?.header.length ?? 1) && isTable(header, body)) best = { header, delimiter }
  }
  if (!best) return undefined

  const { header, delimiter } = best
  let rowCount = -1
  parse(text, delimiter, (_, isUnclosed) => {
    rowCount++
    if (isUnclosed) throw new SyntaxError(`row ${rowCount} has a quote that is not closed`)
    return true
  })
  return { text, delimiter, columns: uniqueNames(header), rowCount }
}

/** Gives the rows as objects. A column that holds only numbers gives numbers, and `null` for its empty cells. */
export function rowsOf({ text, delimiter, columns }: Table): Record<string, unknown>[] {
  const rows: Record<string, unknown>[] = []
  const filled = columns.map((): string[] => [])
  let isHeader = true
  parse(text, delimiter, (cells) => {
    if (!isHeader) {
      const row: Record<string, unknown> = {}
      for (const [index, cell] of cells.entries()) {
        row[columns[index] ?? `column${index + 1}`] = cell
        if (cell.trim()) filled[index]?.push(cell.trim())
      }
      rows.push(row)
    }
    isHeader = false
    return true
  })

  const numeric = new Set(columns.filter((_, index) => isNumeric(filled[index] ?? [], delimiter)))
  for (const row of rows) {
    for (const name in row) {
      const cell = row[name] as string
      if (numeric.has(name)) row[name] = cell.trim() ? Number(cell.replace(',', '.')) : null
    }
  }
  return rows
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

function isTable(header: readonly string[], body: readonly string[][]): boolean {
  const [first] = body
  if (!first || body.filter((cells) => cells.length === header.length).length < body.length * 0.8) return false

  const names = header.filter((name) => name.trim())
  const isName = (name: string): boolean => name.length <= 200 && !/\d:\d\d|^\s*[[{<]/.test(name)
  const outline = (cells: readonly string[]): string => cells.join().replace(/\d+/g, '0')
  const isSentence = /\S \S+[.!?:]$/.test(header.at(-1) ?? '') && header.slice(1).every((name) => name[0] === ' ')
  const isRule = first.every((cell) => /^[\s:+-]*$/.test(cell))
  return (
    names.length > 1 &&
    !isSentence &&
    names.every(isName) &&
    !/^\s*-?\d[\d.,/-]*(?:\s|$)/.test(header[0] ?? '') &&
    outline(header) !== outline(first) &&
    !isRule
  )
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

function isNumeric(filled: readonly string[], delimiter: string): boolean {
  if (filled.length === 0 || !filled.every((cell) => NUMBER.test(cell))) return false
  const withComma = filled.filter((cell) => cell.includes(','))
  if (withComma.length === 0) return true
  // "1,234" may be a thousand and more, and so may "1.234" beside a decimal comma. Neither is guessed at.
  const isDecimal = delimiter !== ',' && withComma.some((cell) => !/,\d{3}$/.test(cell))
  return isDecimal && !filled.some((cell) => cell.includes('.'))
}
