import { checkRun, ensure } from '../checks'
import type { Contender, Outcome } from '../contender'
import { Script } from '../script'
import { type Pace, repeatFor, type Sample } from './sample'
import { timeRun } from './steps'

const STEPS = 10

/** Times making the agents too. */
export async function measureCrowd(contender: Contender, agents: number, pace: Pace): Promise<Sample> {
  await repeatFor(pace.warmUpMs, () => timeRun(contender, STEPS))

  const scripts = Array.from({ length: agents }, () => new Script({ steps: STEPS }))
  const startedAt = performance.now()
  const outcomes = await Promise.all(scripts.map((script) => contender.run(script)))
  const wholeMs = performance.now() - startedAt
  const peakBytes = process.resourceUsage().maxRSS * 1024

  for (const [index, script] of scripts.entries()) checkRun(script, outcomes[index] as Outcome)
  const lastToStart = Math.max(...scripts.map(({ firstCallAt }) => firstCallAt))
  ensure(
    scripts.every(({ lastCallAt }) => lastCallAt >= lastToStart),
    'one agent finished before another began',
  )
  return { wholeMs, peakMb: peakBytes / 1e6 }
}
