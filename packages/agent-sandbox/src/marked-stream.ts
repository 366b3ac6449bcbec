import { StringDecoder } from 'node:string_decoder'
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
  readonly #onOutput: ((text: string) => void) | undefined
  readonly #decoder = new StringDecoder()
  #pending: Buffer = Buffer.alloc(0)
  #ended = false

  constructor(mark: string, maxBytes: number, onOutput?: (text: string) => void) {
    this.#mark = mark
    this.#onOutput = onOutput
    this.output = new BoundedOutput(maxBytes)
  }

  push(chunk: Buffer): void {
    if (this.#ended || this.exitCode !== undefined) return
    const bytes = Buffer.concat([this.#pending, chunk])
    const length = this.#mark.length + DIGITS
    const at = bytes.indexOf(this.#mark)
    if (at === -1 || at + length > bytes.length) {
      const certain = at === -1 ? this.#startOfPartialMark(bytes) : at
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
    this.#report(this.#decoder.end())
  }

  /** Only last bytes that could begin a mark are held back, so a line of progress is reported as soon as it arrives. */
  #startOfPartialMark(bytes: Buffer): number {
    let at = Math.max(0, bytes.length - this.#mark.length)
    while (!this.#mark.startsWith(bytes.toString('latin1', at))) at++
    return at
  }

  #keep(bytes: Buffer): void {
    const part = this.started ? this.output : this.preamble
    part.push(bytes)
    if (this.started && this.#onOutput) this.#report(this.#decoder.write(bytes))
  }

  #report(text: string): void {
    if (text) this.#onOutput?.(text)
  }
}
