const INTERVAL_MS = 100
const MAX_CHARS = 4000

/** Passes a command's output to `progress`, at most ten times a second. Of a flood, it passes the newest part. */
export class OutputReporter {
  readonly #progress: (text: string) => void
  #waiting = ''
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(progress: (text: string) => void) {
    this.#progress = progress
  }

  add(text: string): void {
    const all = this.#waiting + text
    this.#waiting = all.length > MAX_CHARS ? `[…]${all.slice(-MAX_CHARS).toWellFormed()}` : all
    this.#timer ??= setTimeout(() => this.flush(), INTERVAL_MS)
  }

  flush(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    if (this.#waiting) this.#progress(this.#waiting)
    this.#waiting = ''
  }
}
