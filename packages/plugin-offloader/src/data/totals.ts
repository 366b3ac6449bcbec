import type { Work } from '../pace'
import { quoted } from '../text'

/** How spreadsheets and reports label a row that adds up others. */
const TOTAL =
  /^[*_ ]*(?:(?:grand |sub-?|sous-)?tota(?:ls?|le|al|lt|ux)|sum(?:me?|ma|a)?|(?:zwischen|gesamt)summe|(?:ins)?gesamt(?:ergebnis)?|average|razem|celkem|toplam|итого|всего|[合总總小][计計]|합계)(?!\p{L})|\s(?:sub)?total[*_:]*$/iu
const MAX_LABEL_CHARS = 40

/** A note if a row seems to add up the others. The row is kept, because "Total" is also a company's name. */
export function* totalsNote(rows: unknown): Work<string | undefined> {
  if (!Array.isArray(rows) || rows.length < 3) return undefined
  const advice = 'If so, leave such rows out of sums, counts and maximums.'
  const last = cellsOf(rows.at(-1))
  const sums = last.map(() => 0)
  for (const [index, row] of rows.entries()) {
    const cells = cellsOf(row)
    const label = cells.find((cell) => typeof cell === 'string' && cell !== '') as string | undefined
    if (index > 0 && label && label.length <= MAX_LABEL_CHARS && TOTAL.test(label)) {
      return `Row [${index}], ${quoted(label)}, may add up other rows. ${advice}`
    }
    for (const [column, cell] of cells.entries()) {
      if (typeof cell === 'number' && column < sums.length) sums[column] = (sums[column] ?? 0) + cell
    }
    if (index % 100 === 0) yield
  }
  // With no label that we know, the numbers tell. The first column is skipped, since the ids 1, 2 and 3 add up too.
  const numbers = [...last.entries()].filter(([column, cell]) => column > 0 && typeof cell === 'number' && cell !== 0)
  const isSum = ([column, cell]: [number, unknown]): boolean => Math.abs((sums[column] ?? 0) - 2 * Number(cell)) < 0.005
  const hasGap = last.some((cell) => cell === '' || cell === null)
  const addsUp =
    numbers.length > 0 &&
    (hasGap ? numbers.some(isSum) : rows.length > 3 && typeof last[0] === 'string' && numbers.every(isSum))
  return addsUp ? `The last row equals the sum of the others, and may be their total. ${advice}` : undefined
}

function cellsOf(row: unknown): unknown[] {
  return typeof row === 'object' && row !== null ? Object.values(row).slice(0, 100) : []
}
