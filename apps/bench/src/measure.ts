import { CONTENDERS, type Contender, type ContenderName } from './contender'
import type { Pace, Sample } from './measures/sample'

export interface Measure {
  readonly title: string
  /** The heading of each figure to show, by its key in a sample. */
  readonly columns: Readonly<Record<string, string>>
  readonly contenders: readonly ContenderName[]
  /** Set where a second round would show nothing new. */
  readonly once?: boolean
  take(name: ContenderName, pace: Pace): Promise<Sample>
}

/** Nothing is imported before it is needed, or the import measure would find it loaded. */
function audited(measure: (contender: Contender, pace: Pace) => Promise<Sample>): Measure['take'] {
  return async (name, pace) => {
    const contender = await CONTENDERS[name].load()
    const sample = await measure(contender, pace)
    await (await import('./checks')).audit(contender)
    return sample
  }
}

function steps(count: number): Measure['take'] {
  return audited(async (contender, pace) => (await import('./measures/steps')).measureSteps(contender, count, pace))
}

const SLOWER_PEERS = ['strands', 'langchain', 'openai'] as const

export const MEASURES = {
  steps: {
    title: '100 steps',
    columns: { stepUs: 'µs a step', restUs: 'Start and finish, µs', coldMs: 'First run in the process, ms' },
    contenders: ['floor', 'pi-floor', 'ours', 'plugins', 'claude', 'pi', 'ai', 'ai-generate', ...SLOWER_PEERS],
    take: steps(100),
  },
  long: {
    title: '1,000 steps',
    columns: { stepUs: 'µs a step' },
    contenders: ['ours', 'plugins', 'pi', 'ai', 'ai-generate', ...SLOWER_PEERS],
    take: steps(1000),
  },
  deltas: {
    title: 'Streaming a reply of 2,000 deltas',
    columns: { thousandsPerSecond: 'Thousand deltas a second' },
    contenders: ['floor', 'relay', 'ours', 'listener', 'plugins', 'pi', 'ai', ...SLOWER_PEERS],
    take: audited(async (contender, pace) => (await import('./measures/deltas')).measureDeltas(contender, 2000, pace)),
  },
  crowd: {
    title: '1,000 agents at once, 10 steps each',
    columns: { wholeMs: 'ms', peakMb: 'Peak RSS, MB', grownMb: 'Of that, added after imports' },
    contenders: ['floor', 'ours', 'plugins', 'pi', 'ai', 'ai-generate', ...SLOWER_PEERS],
    take: audited(async (contender, pace) => (await import('./measures/crowd')).measureCrowd(contender, 1000, pace)),
  },
  import: {
    title: "Import time, beyond zod's",
    columns: { importMs: 'ms' },
    contenders: ['ours', 'plugins', 'pi', 'ai', ...SLOWER_PEERS],
    take: async (name) => (await import('./measures/import-time')).measureImport(CONTENDERS[name].packages),
  },
  memory: {
    title: '10,000 invocations on fresh agents, 10 steps each',
    columns: {
      earlyMb: 'MB held after 2,000',
      middleMb: 'After 6,000',
      lateMb: 'After 10,000',
      bytesEach: 'Bytes an invocation',
    },
    contenders: ['ours', 'plugins'],
    once: true,
    take: audited(async (contender) => (await import('./measures/memory')).measureMemory(contender, 10_000)),
  },
} satisfies Record<string, Measure>

export type MeasureName = keyof typeof MEASURES
