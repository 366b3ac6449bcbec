import { setImmediate } from 'node:timers/promises'

/** What one process measured, by the key of each figure. */
export type Sample = Readonly<Record<string, number>>

export interface Pace {
  readonly warmUpMs: number
  readonly measureMs: number
}

/** Calls `work` again and again, at least `least` times, until `durationMs` have passed. */
export async function repeatFor<T>(durationMs: number, work: () => Promise<T>, least = 1): Promise<T[]> {
  const results: T[] = []
  const until = performance.now() + durationMs
  do {
    results.push(await work())
    // A run on an instant model may never leave the microtask queue, and what it left for the event loop would pile up.
    await setImmediate()
  } while (performance.now() < until || results.length < least)
  return results
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}

export function collectGarbage(): void {
  if (!globalThis.gc) throw new Error('Memory is measured after a collection. Run node with --expose-gc.')
  globalThis.gc()
}
