/** The longest delay that `setTimeout` can hold. */
const MAX_TIMER_MS = 2 ** 31 - 1

/** Notices silence. One timer serves any number of watches, because setting a timer costs more than a quick turn. */
export class Watchdog {
  readonly #timeoutMs: number
  #onStall: (() => void) | undefined
  #fedAt = 0
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(timeoutMs: number) {
    this.#timeoutMs = timeoutMs
  }

  /** Calls `onStall` if the time-out passes without `feed`. */
  watch(onStall: () => void): void {
    this.#onStall = onStall
    this.feed()
    if (this.#timer === undefined) this.#checkIn(this.#timeoutMs)
  }

  feed(): void {
    this.#fedAt = performance.now()
  }

  rest(): void {
    this.#onStall = undefined
  }

  /** Clears the timer, which would keep the process alive. */
  stop(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
  }

  #checkIn(delayMs: number): void {
    const check = (): void => {
      this.#timer = undefined
      const leftMs = this.#fedAt + this.#timeoutMs - performance.now()
      if (this.#onStall && leftMs > 0) this.#checkIn(leftMs)
      else this.#onStall?.()
    }
    this.#timer = setTimeout(check, Math.min(delayMs, MAX_TIMER_MS))
  }
}
