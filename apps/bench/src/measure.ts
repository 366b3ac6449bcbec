import { CONTENDERS, type Contender, type ContenderName } from './contender'
import type { Pace, Sample } from './measures/sample'

export interface Measure {
  readonly title: string
  /** The heading of the first column. "Contender" by default. */
  readonly subject?: string
  /** The heading of each figure to show, by its key in a sample. Without them, it appears only in the targets. */
  readonly columns?: Readonly<Record<string, string>>
  /** The label of each contender, by its name. */
  readonly rows: Readonly<Record<string, string>>
  /** Set where a second round would show nothing new. */
  readonly once?: boolean
  take(contender: string, pace: Pace): Promise<Sample>
}

function labelled(...names: ContenderName[]): Measure['rows'] {
  return Object.fromEntries(names.map((name) => [name, CONTENDERS[name].label]))
}

/** Nothing is imported before it is needed, or the import measure would find it loaded. */
function audited(measure: (contender: Contender, pace: Pace) => Promise<Sample>): Measure['take'] {
  return async (name, pace) => {
    const contender = await CONTENDERS[name as ContenderName].load()
    const sample = await measure(contender, pace)
    await (await import('./checks')).audit(contender)
    return sample
  }
}

function steps(count: number): Measure['take'] {
  return audited(async (contender, pace) => (await import('./measures/steps')).measureSteps(contender, count, pace))
}

function adapters(title: string, earlier: number): Measure {
  return {
    title,
    subject: 'Framework',
    columns: {
      ownMs: 'Its own step, ms',
      withMs: 'With four plugins',
      addedMs: 'Added to a step',
      addedOnceMs: 'Added once to a run',
    },
    rows: labelled('ai', 'ai-generate', 'strands', 'langchain'),
    take: audited(async (bare, pace) => (await import('./measures/adapter')).measureAdapter(bare, earlier, pace)),
  }
}

/** In the order of the page. */
export const MEASURES = {
  bill: {
    title: 'The bill',
    rows: labelled('ours'),
    once: true,
    take: async () => (await import('./measures/bill')).readBill(),
  },
  'adapters-new': adapters('Plugins in your framework, in a new conversation', 0),
  adapters: adapters('Plugins in your framework, after 1,000 earlier calls', 1000),
  session: {
    title: 'Storage operations for one request',
    subject: 'Session',
    columns: {
      reads: 'Reads',
      writes: 'Writes',
      others: 'Lists and deletes',
      rounds: 'Rounds',
      readKb: 'kB read',
      writtenKb: 'kB written',
    },
    rows: {
      '100': '100 turns',
      '10000': '10,000 turns, all sent to the model',
      '10000-compacted': '10,000 turns, compacted',
    },
    once: true,
    take: async (name) =>
      (await import('./measures/session')).measureSession(Number.parseInt(name, 10), name.endsWith('compacted')),
  },
  redaction: {
    title: 'Redaction',
    rows: labelled('ours'),
    take: async () => (await import('./measures/redaction')).measureRedaction(),
  },
  steps: {
    title: 'A run of 100 steps',
    columns: { stepUs: 'µs a step', restUs: 'Start and finish, µs' },
    // The two sides of a target are neighbours, so that they are measured at nearly the same time.
    rows: labelled(
      'pi-floor',
      'pi',
      'floor',
      'ours',
      'released',
      'plugins',
      'ai',
      'ai-generate',
      'strands',
      'langchain',
      'openai',
      'every',
    ),
    take: steps(100),
  },
  long: {
    title: 'A run of 1,000 steps',
    columns: { stepUs: 'µs a step' },
    rows: labelled('every', 'ours', 'pi'),
    take: steps(1000),
  },
  crowd: {
    title: '1,000 agents at once, 10 steps each',
    columns: { wholeMs: 'ms', peakMb: 'Peak RSS, MB' },
    rows: labelled('floor', 'ours', 'pi', 'plugins', 'ai-generate'),
    take: audited(async (contender, pace) => (await import('./measures/crowd')).measureCrowd(contender, 1000, pace)),
  },
  import: {
    title: "Import time, beyond zod's",
    columns: { importMs: 'ms' },
    rows: labelled('ours', 'plugins', 'pi', 'ai', 'strands', 'langchain', 'openai'),
    take: async (name) =>
      (await import('./measures/import-time')).measureImport(CONTENDERS[name as ContenderName].packages),
  },
  memory: {
    title: 'Memory held over 10,000 invocations, each on a new agent',
    columns: { earlyMb: 'MB after 2,000', lateMb: 'After 10,000' },
    rows: labelled('plugins'),
    once: true,
    take: audited(async (contender) => (await import('./measures/memory')).measureMemory(contender, 10_000)),
  },
  size: {
    title: 'Size',
    rows: labelled('ours'),
    once: true,
    take: async () => (await import('./measures/size')).measureSize(),
  },
} satisfies Record<string, Measure>

export type MeasureName = keyof typeof MEASURES
