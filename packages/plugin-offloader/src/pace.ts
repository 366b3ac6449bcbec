/** A long computation. It yields wherever it can be interrupted. */
export type Work<Result> = Generator<void, Result, void>

const SLICE_MS = 10

/** Lets timers and I/O run, and with them other conversations. */
export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve))
}

/** Runs `work` in short slices. `limitMs` counts only the slices, so a busy process does not fail a query. */
export async function pace<Result>(work: Work<Result>, signal?: AbortSignal, limitMs = Infinity): Promise<Result> {
  let spentMs = 0
  let sliceStart = performance.now()
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
    const sliceMs = performance.now() - sliceStart
    if (sliceMs < SLICE_MS) continue
    spentMs += sliceMs
    if (spentMs > limitMs) throw new Error(`it took over ${limitMs / 1000} s`)
    await pause()
    signal?.throwIfAborted()
    sliceStart = performance.now()
  }
}
