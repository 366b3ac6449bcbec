import { ensure } from '../checks'
import type { Contender } from '../contender'
import { DELTA, Script } from '../script'
import { mean, type Pace, repeatFor, type Sample } from './sample'

export async function measureDeltas(contender: Contender, deltas: number, pace: Pace): Promise<Sample> {
  async function timeReply(): Promise<number> {
    const script = new Script({ steps: 0, deltas })
    let received = 0
    await contender.stream(script, (text) => {
      if (text === DELTA) received++
    })
    const durationMs = performance.now() - script.firstCallAt
    ensure(received === deltas, `the caller got ${received} deltas, not ${deltas}`)
    return durationMs
  }

  await repeatFor(pace.warmUpMs, timeReply)
  return { thousandsPerSecond: deltas / mean(await repeatFor(pace.measureMs, timeReply)) }
}
