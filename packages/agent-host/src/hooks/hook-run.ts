import type { Cancellation } from '../cancellation'
import { MAX_TIMER_MS } from '../waiting'

/** One call of one plugin's hook: whether it is still open, its time-out and its cancel signal. */
export class HookRun {
  readonly plugin: string
  /** True once `run` has rejected with a framework's interrupt. A hook that lets it through has not failed. */
  wasInterrupted = false
  readonly #cancellation: Cancellation
  readonly #timeoutMs: number
  #isOpen = true
  #controller: AbortController | undefined
  #timeout: Error | undefined
  #usedMs = 0
  /** How many of the hook's `run` and `generate` calls are pending. The time-out is paused while any is pending. */
  #untimed = 0
  #clock: { readonly timer: ReturnType<typeof setTimeout>; readonly since: number } | undefined
  #onTimeout: ((error: Error) => void) | undefined

  constructor(plugin: string, cancellation: Cancellation, timeoutMs: number) {
    this.plugin = plugin
    this.#cancellation = cancellation
    this.#timeoutMs = timeoutMs
  }

  get isOpen(): boolean {
    return this.#isOpen
  }

  /** Fires on a cancel and at the time-out. It is made on first use, because most hooks never read it. */
  get signal(): AbortSignal {
    if (this.#controller) return this.#controller.signal
    const controller = new AbortController()
    const { signal } = this.#cancellation
    this.#controller = controller
    if (this.#timeout) controller.abort(this.#timeout)
    else if (signal.aborted) controller.abort(signal.reason)
    else this.#cancellation.forward(controller)
    return controller.signal
  }

  /** Wraps an event's method so that it does nothing once the hook has ended. */
  whileOpen<Args extends unknown[]>(action: (...args: Args) => void): (...args: Args) => void {
    return (...args) => {
      if (this.#isOpen) action(...args)
    }
  }

  /** Starts the clock, for a hook that returned a promise. */
  time(onTimeout: (error: Error) => void): void {
    this.#onTimeout = onTimeout
    this.#startClock()
  }

  /** Waits for `work` without counting that time against the hook. */
  async untimed<T>(work: Promise<T>): Promise<T> {
    this.#untimed++
    this.#stopClock()
    try {
      return await work
    } finally {
      this.#untimed--
      this.#startClock()
    }
  }

  close(): void {
    this.#isOpen = false
    this.#stopClock()
  }

  #startClock(): void {
    if (!this.#isOpen || !this.#onTimeout || this.#untimed > 0 || this.#timeoutMs > MAX_TIMER_MS) return
    const timer = setTimeout(() => this.#expire(), Math.max(0, this.#timeoutMs - this.#usedMs))
    this.#clock = { timer, since: performance.now() }
  }

  #stopClock(): void {
    if (!this.#clock) return
    clearTimeout(this.#clock.timer)
    this.#usedMs += performance.now() - this.#clock.since
    this.#clock = undefined
  }

  #expire(): void {
    this.close()
    this.#timeout = new Error(`it did not finish within ${this.#timeoutMs} ms (hookTimeoutMs)`)
    this.#onTimeout?.(this.#timeout)
    this.#controller?.abort(this.#timeout)
  }
}
