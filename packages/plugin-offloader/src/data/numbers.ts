/** How spreadsheets, databases, R and pandas write that a number is missing. */
export const MISSING = /^(?:|-|#?n\/?a|nan|null|none|\\N)$/i

// Up to 15 digits and no leading zero, so that long ids, postcodes and phone numbers stay as written.
const DECIMAL_POINT = /^-?(?:0|[1-9]\d{0,14}|[1-9]\d{0,2}(?:,\d{3}){1,4})(?:\.\d+)?(?:e[+-]\d\d?)?$/i
const DECIMAL_COMMA = /^-?(?:0|[1-9]\d{0,14}|[1-9]\d{0,2}(?:[.\s]\d{3}){1,4})(?:,\d+)?(?:e[+-]\d\d?)?$/i

type ReadNumber = (cell: string) => number

/** How to read a column as numbers. Gives `undefined` if it is text, or could be read in two ways, as "1,234" can. */
export function numberReader(cells: readonly string[], delimiter: string): ReadNumber | undefined {
  if (cells.length === 0) return undefined
  const hasPoints = cells.every((cell) => DECIMAL_POINT.test(cell))
  if (!cells.some((cell) => cell.includes(','))) return hasPoints ? Number : undefined
  const hasCommas = cells.every((cell) => DECIMAL_COMMA.test(cell))
  if (hasPoints === hasCommas) return undefined
  if (hasPoints) return (cell) => Number(cell.replaceAll(',', ''))
  // Where commas divide the cells, "2,5" is more likely a list.
  return delimiter.startsWith(',') ? undefined : (cell) => Number(cell.replace(/[.\s]/g, '').replace(',', '.'))
}
