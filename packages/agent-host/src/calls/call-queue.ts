/** A call's place in the queue: what the call waits for, and how it lets the next call continue. */
export interface Place {
  /** Resolves when the call may go to the gate (`onToolCall`). */
  readonly mayGate: Promise<void>
  /** Resolves when all earlier calls have left, so that this call's result may go to `onToolResult`. */
  readonly mayAnswer: Promise<void>
  /** True if the call is gated only after some earlier call has its result, because one of them is sequential. */
  readonly waitsForResults: boolean
  gated(): void
  /** Call it exactly once, however the call ended. */
  leave(): void
}

/**
 * Orders tool calls that a framework starts concurrently. They pass the gate in the order in which they join, run in
 * parallel, and get their results in that same order:
 *
 *     A:  gate  run..............  result
 *     B:        gate  run  (waits)         result
 */
export class CallQueue {
  /** How many calls have joined and not left. */
  size = 0
  /** Settles once every call that has joined has left. */
  emptied: Promise<void> = Promise.resolve()
  #gated: Promise<void> = Promise.resolve()
  /** How many of the calls that have joined and not left run alone. */
  #alone = 0

  /** A sequential call (`alone`) waits until all earlier calls have left, and later calls wait until it leaves. */
  join(alone: boolean): Place {
    const mayAnswer = this.emptied
    const mayGate = alone ? mayAnswer : this.#gated
    const [gated, openGate] = latch()
    const [left, markLeft] = latch()
    this.#gated = gated
    this.emptied = left.then(() => mayAnswer)
    const waitsForResults = this.size > 0 && (alone || this.#alone > 0)
    this.size++
    if (alone) this.#alone++
    return {
      waitsForResults,
      mayGate,
      mayAnswer,
      gated: () => void (alone || openGate()),
      leave: () => {
        this.size--
        if (alone) this.#alone--
        openGate()
        markLeft()
      },
    }
  }
}

function latch(): [opened: Promise<void>, open: () => void] {
  let open = (): void => {}
  const opened = new Promise<void>((resolve) => {
    open = resolve
  })
  return [opened, open]
}
