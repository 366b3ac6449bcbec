import { setImmediate } from 'node:timers/promises'
import type { Contender } from '../contender'
import { collectGarbage, type Sample } from './sample'
import { timeRun } from './steps'

const STEPS = 10

/** Runs one invocation after another, each on a fresh agent. The first fifth fills the compiler's and our caches. */
export async function measureMemory(contender: Contender, invocations: number): Promise<Sample> {
  let done = 0
  async function heldAfter(share: number): Promise<number> {
    for (; done < invocations * share; done++) {
      await timeRun(contender, STEPS)
      await setImmediate()
    }
    // What waits on a finalizer or a weak reference goes only in a later collection.
    for (let pass = 0; pass < 3; pass++) {
      collectGarbage()
      await setImmediate()
    }
    const { heapUsed, external } = process.memoryUsage()
    return heapUsed + external
  }

  return { earlyMb: (await heldAfter(0.2)) / 1e6, lateMb: (await heldAfter(1)) / 1e6 }
}
