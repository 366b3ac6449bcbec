/** How spreadsheets, databases, R and pandas write that a number is missing. */
export const MISSING = /^(?:|-|#?n\/?a|nan|null|none|\\N)$/i

// Up to 15 digits and no leading zero, so that long ids, postcodes and phone numbers stay as written.
const DECIMAL_POINT = /^-?(?:0|[1-9]\d{0,14}|[1-9]\d{0,2}(?:,\d{3}){1,4})(?:\.\d+)?(?:e[+-]\d\d?)?$/i
const DECIMAL_COMMA = /^-?(?:0|[1-9]\d{0,14}|[1-9]\d{0,2}(?:[.\s]\d{3}){1,4})(?:,\d+)?(?:e[+-]\d\d?)?$/i

type ReadNumber = (cell: string) => number

/** Finds out, a cell at a time, whether a column holds numbers and how they are written. */
export class NumberColumn {
  readonly #delimiter: string
  #isEmpty = true
  #hasComma = false
  #fitsPoints = true
  #fitsCommas = true
  #withPoint: string | undefined

  constructor(delimiter: string) {
    this.#delimiter = delimiter
  }

  /** A cell such as "1.234", if all could be read with a decimal comma too. Semicolons suggest that they should be. */
  get maybeThousands(): string | undefined {
    const isUnclear = this.#fitsPoints && this.#fitsCommas && !this.#hasComma && this.#delimiter.startsWith(';')
    return isUnclear ? this.#withPoint : undefined
  }

  see(cell: string): void {
    if (!(this.#fitsPoints || this.#fitsCommas) || MISSING.test(cell)) return
    this.#isEmpty = false
    this.#hasComma ||= cell.includes(',')
    this.#fitsPoints &&= DECIMAL_POINT.test(cell)
    this.#fitsCommas &&= DECIMAL_COMMA.test(cell)
    if (cell.includes('.')) this.#withPoint ??= cell
  }

  /** Returns `undefined` if the column is text, or could be read in two ways, as "1,234" can. */
  reader(): ReadNumber | undefined {
    if (this.#isEmpty) return undefined
    if (!this.#hasComma) return this.#fitsPoints ? Number : undefined
    if (this.#fitsPoints === this.#fitsCommas) return undefined
    if (this.#fitsPoints) return (cell) => Number(cell.replaceAll(',', ''))
    // Where commas divide the cells, "2,5" is more likely a list.
    return this.#delimiter.startsWith(',') ? undefined : (cell) => Number(cell.replace(/[.\s]/g, '').replace(',', '.'))
  }
}
