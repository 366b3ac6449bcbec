import { BoundedOutput } from './bounded-output'

const DIGITS = 3
const MAX_PREAMBLE_BYTES = 2000

/** Splits one of the supervisor's streams at its two marks, wherever the chunks happen to end. */
export class MarkedStream {
  /** What came before the first mark: a login banner, or the reason why the prefix failed. */
  readonly preamble = new BoundedOutput(MAX_PREAMBLE_BYTES)
  readonly output: BoundedOutput
  started = false
  /** Set by the second mark, after which nothing is kept. */
  exitCode: number | undefined

  readonly #mark: string
  #pending: Buffer = Buffer.alloc(0)
  #ended = false

  constructor(mark: string, maxBytes: number) {
    this.#mark = mark
    this.output = new BoundedOutput(maxBytes)
  }

  push(chunk: Buffer): void {
    if (this.#ended || this.exitCode !== undefined) return
    const bytes = Buffer.concat([this.#pending, chunk])
    const length = this.#mark.length + DIGITS
    const at = bytes.indexOf(this.#mark)
    if (at === -1 || at + length > bytes.length) {
      // The last bytes may be the first of a mark.
      const certain = Math.max(0, bytes.length - length)
      this.#pending = bytes.subarray(certain)
      this.#keep(bytes.subarray(0, certain))
      return
    }
    this.#pending = Buffer.alloc(0)
    this.#keep(bytes.subarray(0, at))
    if (this.started) this.exitCode = Number(bytes.toString('ascii', at + length - DIGITS, at + length))
    this.started = true
    this.push(bytes.subarray(at + length))
  }

  /** Keeps what was held back, and nothing that arrives later. */
  end(): void {
    this.#ended = true
    this.#keep(this.#pending)
  }

  #keep(bytes: Buffer): void {
    const part = this.started ? this.output : this.preamble
    part.push(bytes)
  }
}
