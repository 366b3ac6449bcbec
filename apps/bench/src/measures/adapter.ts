import type { Contender } from '../contender'
import { withFour } from '../contenders/plugins'
import { PERIOD } from '../task'
import { mean, type Pace, repeatFor, type Sample } from './sample'
import { type Timing, timeRun } from './steps'

const STEPS = 2 * PERIOD

/** By time alone, a slow framework would be measured on one run. */
const LEAST_RUNS = 3

/** Times a framework without and with plugins. The two take turns in one process, so that drift affects both. */
export async function measureAdapter(bare: Contender, earlier: number, pace: Pace): Promise<Sample> {
  const hosted = await withFour(bare)
  const runBoth = async (): Promise<{ own: Timing; ours: Timing }> => ({
    own: await timeRun(bare, STEPS, earlier),
    ours: await timeRun(hosted, STEPS, earlier),
  })
  await repeatFor(pace.warmUpMs, runBoth)
  const runs = await repeatFor(pace.measureMs, runBoth, LEAST_RUNS)

  const stepMs = (side: 'own' | 'ours'): number => mean(runs.map((run) => run[side].stepsMs)) / STEPS
  const restMs = (side: 'own' | 'ours'): number => mean(runs.map((run) => run[side].wholeMs - run[side].stepsMs))
  return {
    ownMs: stepMs('own'),
    withMs: stepMs('ours'),
    addedMs: stepMs('ours') - stepMs('own'),
    addedOnceMs: restMs('ours') - restMs('own'),
  }
}
