import { checkRun } from '../checks'
import type { Contender } from '../contender'
import { Script } from '../script'
import { mean, type Pace, repeatFor, type Sample } from './sample'

/** By time alone, a slow contender would be measured before the compiler had seen much of it. */
const WARM_UP_STEPS = 1000

export interface Timing {
  /** From the first model call to the last. */
  readonly stepsMs: number
  readonly wholeMs: number
}

export async function timeRun(contender: Contender, steps: number, earlier = 0): Promise<Timing> {
  const script = new Script({ steps, earlier })
  const startedAt = performance.now()
  const outcome = await contender.run(script)
  const wholeMs = performance.now() - startedAt
  checkRun(script, outcome)
  return { stepsMs: script.lastCallAt - script.firstCallAt, wholeMs }
}

/** A mean over the runs, because a median would leave out the ones that paid for garbage collection. */
export async function measureSteps(contender: Contender, steps: number, pace: Pace): Promise<Sample> {
  const run = (): Promise<Timing> => timeRun(contender, steps)
  await repeatFor(pace.warmUpMs, run, WARM_UP_STEPS / steps)
  const runs = await repeatFor(pace.measureMs, run)
  return {
    stepUs: (mean(runs.map(({ stepsMs }) => stepsMs)) * 1000) / steps,
    restUs: mean(runs.map(({ stepsMs, wholeMs }) => wholeMs - stepsMs)) * 1000,
  }
}
