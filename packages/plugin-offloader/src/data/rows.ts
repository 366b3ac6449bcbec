import type { Work } from '../pace'
import { plural, quoted } from '../text'
import { MISSING, NumberColumn } from './numbers'
import type { Table } from './table'

type Row = Record<string, unknown>

/**
 * The rows as objects, with cells trimmed, and notes on whatever could make an answer wrong. A column of numbers holds
 * numbers, and `null` where one is missing.
 */
export function* rowsOf(table: Table): Work<{ value: Row[]; notes: string[] }> {
  const { columns, delimiter } = table
  const rows: Row[] = []
  const numbers = new Map(columns.map((name) => [name, new NumberColumn(delimiter)]))
  const notes: { ragged?: string; merged?: string; repeated?: string; thousands?: string } = {}

  for (const batch of table.batches()) {
    for (const cells of batch) {
      if (columns.every((name, index) => name === cells[index]?.trim())) {
        notes.repeated ??= `The header comes again after row ${rows.length}, and is not counted as a row.`
        continue
      }
      const row: Row = {}
      for (const [index, saved] of cells.entries()) {
        const [cell, name = `column${index + 1}`] = [saved.trim(), columns[index]]
        if (cell || index < columns.length) row[name] = cell
        numbers.get(name)?.see(cell)
        if (holdsRows(cell, table)) {
          notes.merged ??= `A cell in [${rows.length}] spans several lines. If its quotes are strays, it hides rows.`
        }
      }
      if (cells.length === 1 ? columns.length > 1 : cells.slice(columns.length).some((cell) => cell.trim())) {
        notes.ragged ??= `Row [${rows.length}] has ${plural(cells.length, 'cell')} under ${columns.length} columns, so it may be misread, or be no data.`
      }
      rows.push(row)
    }
    yield
  }

  const readers = new Map([...numbers].map(([name, column]) => [name, column.reader()]))
  for (const [index, row] of rows.entries()) {
    for (const name in row) {
      const cell = row[name] as string
      const read = readers.get(name)
      if (read) row[name] = MISSING.test(cell) ? null : read(cell)
    }
    if (index % 100 === 0) yield
  }
  for (const [name, { maybeThousands }] of numbers) {
    if (!maybeThousands) continue
    notes.thousands ??= `In ${quoted(name)}, the point in ${quoted(maybeThousands)} was read as a decimal point. It may mark thousands.`
  }
  return { value: rows, notes: [...table.notes, ...Object.values(notes)] }
}

/** Two stray quotes make one cell of all the rows between them. */
function holdsRows(cell: string, { columns, delimiter }: Table): boolean {
  return cell.includes('\n') && cell.split(delimiter, columns.length).length === columns.length
}
