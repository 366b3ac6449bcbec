import type { MeasureName } from '../measure'
import type { Series } from '../rounds'
import { withSpread } from './figures'
import { figure, type Table } from './table'

/** Returns one round's figure. */
type Read = (measure: MeasureName, contender: string, key: string) => number

type Bound = 'at most' | 'at least' | 'below'

type Target = readonly [what: string, bound: Bound, limit: number, value: (read: Read) => number]

function adapter(framework: string, contender: string, limit: number): Target {
  const what = `${framework}: a step with four plugins against its own, after 1,000 calls`
  return [
    what,
    'at most',
    limit,
    (read) => read('adapters', contender, 'withMs') / read('adapters', contender, 'ownMs'),
  ]
}

function load(what: string, key: string, limit: number): Target {
  const sessions = ['100', '10000', '10000-compacted']
  const most = (read: Read): number => Math.max(...sessions.map((session) => read('session', session, key)))
  return [`A session's worst load, at 100 and 10,000 turns: ${what}`, 'at most', limit, most]
}

function step(read: Read, contender: string): number {
  return read('steps', contender, 'stepUs')
}

/** What a loop adds to reading its model. Noise can make the difference negative, and such a round proves nothing. */
function beyond(read: Read, loop: string, floor: string): number {
  const added = step(read, loop) - step(read, floor)
  return added > 0 ? added : Number.NaN
}

const TARGETS: readonly Target[] = [
  ['The bill for one task, against sending everything', 'at most', 1.03, (read) => read('bill', 'ours', 'oneTask')],
  ['The bill for ten tasks, against sending everything', 'at most', 0.5, (read) => read('bill', 'ours', 'tenTasks')],
  [
    'The bill for ten tasks, against the cheapest peer that keeps as much',
    'below',
    1,
    (read) => read('bill', 'ours', 'tenTasks') / read('bill', 'ours', 'bestPeer'),
  ],
  ['Replayed conversations that end in an overflow', 'at most', 0, (read) => read('bill', 'ours', 'overflows')],
  adapter('AI SDK, streaming', 'ai', 2),
  adapter('AI SDK, not streaming', 'ai-generate', 2),
  adapter('Strands', 'strands', 1.3),
  adapter('LangChain', 'langchain', 1.3),
  load('reads', 'loadReads', 50),
  load('rounds', 'loadRounds', 6),
  load('keys listed', 'loadKeys', 1000),
  ['Redaction of source code, MB/s', 'at least', 5, (read) => read('redaction', 'ours', 'source')],
  ['Redaction of logs, MB/s', 'at least', 1, (read) => read('redaction', 'ours', 'logs')],
  ['Redaction of the slowest repeated pattern, MB/s', 'at least', 1, (read) => read('redaction', 'ours', 'repetitive')],
  [
    "A bare step beyond reading its model, against pi's beyond its own",
    'at most',
    1,
    (read) => beyond(read, 'ours', 'floor') / beyond(read, 'pi', 'pi-floor'),
  ],
  [
    'A step with seven plugins, against the AI SDK streaming',
    'at most',
    0.1,
    (read) => step(read, 'plugins') / step(read, 'ai'),
  ],
  [
    'A step with thirteen plugins, at 1,000 steps against 100',
    'at most',
    1.5,
    (read) => read('long', 'every', 'stepUs') / step(read, 'every'),
  ],
  ['A bare step, against release 1.0', 'at most', 1.1, (read) => step(read, 'ours') / step(read, 'released')],
  [
    '1,000 agents at once, time against pi',
    'at most',
    1.5,
    (read) => read('crowd', 'ours', 'wholeMs') / read('crowd', 'pi', 'wholeMs'),
  ],
  ['`@org/agent-core`, minified and gzipped, kB', 'at most', 3, (read) => read('size', 'ours', 'coreKb')],
  ['`@org/agent` with all that it imports, the same', 'at most', 35, (read) => read('size', 'ours', 'agentKb')],
]

/** The names of the series that a target reads. */
function basisOf([, , , value]: Target): string[] {
  const names: string[] = []
  value((measure, contender) => names.push(`${measure} ${contender}`))
  return names
}

export function isInTarget({ measure, contender }: Series): boolean {
  return TARGETS.flatMap(basisOf).includes(`${measure} ${contender}`)
}

function verdictOf(values: readonly number[], bound: Bound, limit: number): 'met' | 'missed' | 'tie' {
  const meets = (value: number): boolean =>
    value === limit ? bound !== 'below' : bound === 'at least' ? value > limit : value < limit
  if (values.some(Number.isNaN)) return 'tie'
  if (values.every(meets)) return 'met'
  return values.some(meets) ? 'tie' : 'missed'
}

/** Judges each round on its own. A target whose figures were not measured is left out. */
export function targetsTable(all: readonly Series[]): Table {
  const samples = new Map(all.map((series) => [`${series.measure} ${series.contender}`, series.samples]))
  const rows = TARGETS.flatMap((target) => {
    const [what, bound, limit, value] = target
    const rounds = Math.min(...basisOf(target).map((name) => samples.get(name)?.length ?? 0))
    if (rounds === 0) return []
    const values = Array.from({ length: rounds }, (_, round) =>
      value((measure, contender, key) => samples.get(`${measure} ${contender}`)?.[round]?.[key] ?? Number.NaN),
    )
    const measured = withSpread(values.filter((each) => !Number.isNaN(each)))
    return [[what, measured, `${bound} ${figure(limit)}`, verdictOf(values, bound, limit)]]
  })
  return { title: 'Targets', head: ['Measure', 'Measured', 'Target', 'Result'], rows }
}
