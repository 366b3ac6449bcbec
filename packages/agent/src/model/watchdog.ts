/** The time-out is divided into this many ticks, so a stall is detected up to one tick late. */
const TICKS = 10
/** The longest delay that `setInterval` can hold. */
const MAX_TIMER_MS = 2 ** 31 - 1

/** Detects a stalled stream. It counts one timer's ticks, because a timer per turn or a clock read per part is slow. */
export class Watchdog {
  readonly #tickMs: number
  #onStall: (() => void) | undefined
  #quietTicks = 0
  #timer: ReturnType<typeof setInterval> | undefined

  constructor(timeoutMs: number) {
    this.#tickMs = Math.min(Math.ceil(timeoutMs / TICKS), MAX_TIMER_MS)
  }

  /** Calls `onStall` if the time-out passes without `feed`. */
  watch(onStall: () => void): void {
    this.#onStall = onStall
    this.feed()
    this.#timer ??= setInterval(() => {
      if (!this.#onStall) this.stop()
      else if (++this.#quietTicks > TICKS) this.#onStall()
    }, this.#tickMs)
  }

  feed(): void {
    this.#quietTicks = 0
  }

  rest(): void {
    this.#onStall = undefined
  }

  /** Clears the timer, which would keep the process alive. */
  stop(): void {
    clearInterval(this.#timer)
    this.#timer = undefined
  }
}
