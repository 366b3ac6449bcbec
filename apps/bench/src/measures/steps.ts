import { checkRun } from '../checks'
import type { Contender } from '../contender'
import { Script } from '../script'
import { mean, type Pace, repeatFor, type Sample } from './sample'

const WARM_UP_STEPS = 100

/** By time alone, a slow contender would be measured before the compiler had seen much of it. */
const WARM_UP_RUNS = 10

export async function timeRun(contender: Contender, steps: number): Promise<{ stepsMs: number; wholeMs: number }> {
  const script = new Script({ steps })
  const startedAt = performance.now()
  const outcome = await contender.run(script)
  const wholeMs = performance.now() - startedAt
  checkRun(script, outcome)
  return { stepsMs: script.lastCallAt - script.firstCallAt, wholeMs }
}

/** A mean over the runs, because a median would leave out the ones that paid for garbage collection. */
export async function measureSteps(contender: Contender, steps: number, pace: Pace): Promise<Sample> {
  const warmUp = (): ReturnType<typeof timeRun> => timeRun(contender, Math.min(steps, WARM_UP_STEPS))
  const cold = await warmUp()
  const { length } = await repeatFor(pace.warmUpMs, warmUp)
  for (let runs = length; runs < WARM_UP_RUNS; runs++) await repeatFor(0, warmUp)
  const runs = await repeatFor(pace.measureMs, () => timeRun(contender, steps))
  return {
    stepUs: (mean(runs.map(({ stepsMs }) => stepsMs)) * 1000) / steps,
    restUs: mean(runs.map(({ stepsMs, wholeMs }) => wholeMs - stepsMs)) * 1000,
    coldMs: cold.wholeMs,
  }
}
