import { readTable } from '../report/pages'
import type { Sample } from './sample'

/** The replay takes minutes and always counts the same, so this reads the table that `--only bill --write` left. */
export async function readBill(): Promise<Sample> {
  const rows = await readTable('docs/cost.md')
  const ours = rows.find(({ Policy }) => Policy === 'Ours')
  if (!ours) throw new Error('docs/cost.md has no row "Ours". Run the benchmark with --only bill --write.')
  type Row = typeof ours
  const numberIn = (row: Row, column: string): number =>
    row[column] === 'never' ? Infinity : Number.parseFloat(row[column]?.replaceAll(',', '') ?? '')
  const keepsAsMuch = (row: Row): boolean =>
    numberIn(row, 'Newest ten results whole') === 10 && numberIn(row, 'Turns removed from (tokens)') >= 60_000
  const peers = rows
    .slice(rows.indexOf(ours) + 1)
    .filter(keepsAsMuch)
    .map((row) => numberIn(row, 'Ten tasks'))
  return {
    oneTask: numberIn(ours, 'One task'),
    tenTasks: numberIn(ours, 'Ten tasks'),
    // A peer that finished no conversation has no bill.
    bestPeer: Math.min(...peers.filter(Number.isFinite)),
    overflows: numberIn(ours, 'Ended in an overflow'),
  }
}
