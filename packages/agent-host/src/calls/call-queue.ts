/** A call's place in the two orders: what it waits for, and how it lets the next call go on. */
export interface Place {
  readonly mayGate: Promise<void>
  readonly mayAnswer: Promise<void>
  /** True if the call is gated only after some earlier call has its result, because one of them is sequential. */
  readonly waitsForResults: boolean
  gated(): void
  /** Call it once, whatever became of the call. */
  leave(): void
}

/** Has calls gated in the order in which they join, and answered in that order. In between they run side by side. */
export class CallQueue {
  /** How many calls have joined and not left. */
  size = 0
  /** Settles once every call that has joined has left. */
  emptied: Promise<void> = Promise.resolve()
  #gated: Promise<void> = Promise.resolve()
  /** How many of the calls that have joined and not left run alone. */
  #alone = 0

  /** A call that runs `alone` is gated once all before it have left, and holds the later ones until it leaves. */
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
