import { MEASURES, type MeasureName } from '../measure'
import type { Series } from '../rounds'
import { median, valuesOf } from './figures'
import { render } from './table'
import { targetsTable } from './targets'

/** The README's figures, from a whole run. */
export function headlines(all: readonly Series[]): string {
  function medianOf(measure: MeasureName, contender: string, key: string): number {
    const series = all.find((each) => each.measure === measure && each.contender === contender)
    return series ? median(valuesOf(series, key)) : Number.NaN
  }
  const of = (...args: Parameters<typeof medianOf>): string =>
    medianOf(...args).toLocaleString('en-US', { maximumSignificantDigits: 2 })
  const percent = (key: string): string => `${Math.round(medianOf('bill', 'ours', key) * 100)}%`
  const step = (contender: string): string => `${of('steps', contender, 'stepUs')} µs`
  const stored = (key: string): string => of('session', '10000-compacted', key)
  const count = (verdict: string): number => targetsTable(all).rows.filter((row) => row.at(-1) === verdict).length

  const adapters = render({
    head: ['A step after 1,000 earlier calls', 'Alone, ms', 'With four plugins, ms'],
    rows: Object.entries(MEASURES.adapters.rows).map(([name, label]) => [
      label,
      of('adapters', name, 'ownMs'),
      of('adapters', name, 'withMs'),
    ]),
  })
  return [
    'The model is scripted and answers at once, so times are the cost of the framework and the plugins alone.',
    '',
    `- **The bill.** Replayed on the sizes of real runs, compaction pays ${percent('tenTasks')} of what sending everything costs for ten tasks in one conversation, and ${percent('oneTask')} for one task.`,
    `- **Storage.** A request to a compacted session of 10,000 turns makes ${stored('reads')} reads and ${stored('writes')} writes on average, and reads ${stored('readKb')} kB.`,
    `- **Our loop.** A step takes ${step('ours')} bare and ${step('plugins')} with seven plugins. With none, pi takes ${step('pi')} and the AI SDK, streaming, ${step('ai')}.`,
    `- **Our targets.** ${count('met')} met, ${count('missed')} missed and ${count('tie')} tied.`,
    '',
    adapters,
  ].join('\n')
}
