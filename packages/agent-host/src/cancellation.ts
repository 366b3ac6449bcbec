export const CANCELLED: unique symbol = Symbol('cancelled')

/** One invocation's cancel signal, and a way to stop waiting for work that ignores it. */
export class Cancellation {
  readonly #controller = new AbortController()
  readonly #waiters = new Set<() => void>()
  readonly #followers: AbortController[] = []
  readonly #source: AbortSignal | undefined
  readonly #follow = (): void => this.cancel(this.#source?.reason)
  readonly signal: AbortSignal = this.#controller.signal
  cancelled = false

  constructor(source?: AbortSignal) {
    this.#source = source
    if (source?.aborted) this.#follow()
    else source?.addEventListener('abort', this.#follow)
  }

  cancel(reason?: unknown): void {
    if (this.cancelled) return
    this.cancelled = true
    // Waiters go first, so that a rejection caused by the signal is never mistaken for a failure.
    for (const waiter of this.#waiters) waiter()
    this.#controller.abort(reason)
    for (const follower of this.#followers) follower.abort(this.signal.reason)
  }

  /** Calls `waiter` on a cancel, or at once after one. Returns a function that unsubscribes. */
  watch(waiter: () => void): () => void {
    if (this.cancelled) waiter()
    else this.#waiters.add(waiter)
    return () => void this.#waiters.delete(waiter)
  }

  /** Settles as `work` does, or with `CANCELLED` if that comes first. */
  race<T>(work: PromiseLike<T>): Promise<T | typeof CANCELLED> {
    return new Promise((resolve, reject) => {
      const unwatch = this.watch(() => resolve(CANCELLED))
      work.then(
        (value) => {
          unwatch()
          resolve(value)
        },
        (error) => {
          unwatch()
          reject(error)
        },
      )
    })
  }

  /** Aborts `controller` on a cancel. */
  forward(controller: AbortController): void {
    this.#followers.push(controller)
  }

  /** Resolves after `delayMs`, or on a cancel. */
  async sleep(delayMs: number): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined
    const elapsed = new Promise((resolve) => {
      timer = setTimeout(resolve, delayMs)
    })
    await this.race(elapsed)
    clearTimeout(timer)
  }

  /** Removes the listener from the caller's signal, which may outlive many invocations. */
  dispose(): void {
    this.#source?.removeEventListener('abort', this.#follow)
  }
}
