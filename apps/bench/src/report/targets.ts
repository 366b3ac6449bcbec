import type { ContenderName } from '../contender'
import type { MeasureName } from '../measure'
import type { Series } from '../rounds'
import { median, valuesOf } from './figures'
import { figure, type Table } from './table'

type Figure = readonly [measure: MeasureName, contender: ContenderName, key: string]

type Target = readonly [what: string, of: Figure, against: Figure, bound: 'at most' | 'at least', ratio: number]

function versus(measure: MeasureName, key: string, of: ContenderName, against: ContenderName): [Figure, Figure] {
  return [
    [measure, of, key],
    [measure, against, key],
  ]
}

/** Where a target can be read in two ways, both are here. */
const TARGETS: readonly Target[] = [
  ['A step, bare, against pi', ...versus('steps', 'stepUs', 'ours', 'pi'), 'at most', 1],
  ['A step, seven plugins, against `ai` streaming', ...versus('steps', 'stepUs', 'plugins', 'ai'), 'at most', 0.1],
  ['The same against `ai` not streaming', ...versus('steps', 'stepUs', 'plugins', 'ai-generate'), 'at most', 0.1],
  [
    'A step, seven plugins, at 1,000 steps against 100',
    ['long', 'plugins', 'stepUs'],
    ['steps', 'plugins', 'stepUs'],
    'at most',
    1.5,
  ],
  [
    'Deltas a second from `stream()`, against reading directly',
    ...versus('deltas', 'thousandsPerSecond', 'ours', 'floor'),
    'at least',
    0.7,
  ],
  ['The same from `events.on`', ...versus('deltas', 'thousandsPerSecond', 'listener', 'floor'), 'at least', 0.7],
  ['1,000 agents, bare: time against pi', ...versus('crowd', 'wholeMs', 'ours', 'pi'), 'at most', 1],
  ['1,000 agents, bare: peak memory against pi', ...versus('crowd', 'peakMb', 'ours', 'pi'), 'at most', 1],
  ['The same, without what imports take', ...versus('crowd', 'grownMb', 'ours', 'pi'), 'at most', 1],
  ['Import time, bare, against `ai`', ...versus('import', 'importMs', 'ours', 'ai'), 'at most', 0.2],
  ['The same with seven plugins', ...versus('import', 'importMs', 'plugins', 'ai'), 'at most', 0.2],
  [
    'Memory held, seven plugins, after 10,000 invocations against 2,000',
    ['memory', 'plugins', 'lateMb'],
    ['memory', 'plugins', 'earlyMb'],
    'at most',
    1.1,
  ],
]

export function isInTarget({ measure, contender }: Series): boolean {
  return TARGETS.some(([, of, against]) => [of, against].some((each) => each[0] === measure && each[1] === contender))
}

/** Each target is a ratio of two medians. One whose figures were not measured is left out. */
export function targetsTable(all: readonly Series[]): Table {
  function medianOf([measure, contender, key]: Figure): number | undefined {
    const series = all.find((each) => each.measure === measure && each.contender === contender)
    return series && median(valuesOf(series, key))
  }

  const rows = TARGETS.flatMap(([what, of, against, bound, target]) => {
    const [ours, theirs] = [medianOf(of), medianOf(against)]
    if (ours === undefined || theirs === undefined) return []
    const ratio = ours / theirs
    const met = bound === 'at most' ? ratio <= target : ratio >= target
    return [[what, figure(ratio), `${bound} ${target}`, met ? 'met' : 'missed']]
  })
  return { title: 'Targets', head: ['Ratio', 'Measured', 'Target', 'Result'], rows }
}
