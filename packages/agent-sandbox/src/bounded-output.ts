import { StringDecoder } from 'node:string_decoder'

/** Keeps the start and the end of a stream, in memory that does not grow with it. */
export class BoundedOutput {
  readonly #maxBytes: number
  #chunks: Buffer[] = []
  #heldBytes = 0
  #totalBytes = 0

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes
  }

  get truncated(): boolean {
    return this.#totalBytes > this.#maxBytes
  }

  push(chunk: Buffer): void {
    this.#chunks.push(chunk)
    this.#heldBytes += chunk.length
    this.#totalBytes += chunk.length
    if (this.#heldBytes <= 2 * this.#maxBytes) return
    this.#chunks = this.#ends()
    this.#heldBytes = this.#maxBytes
  }

  /** The whole stream, unless it is `truncated`. */
  bytes(): Buffer {
    return Buffer.concat(this.#chunks)
  }

  /** The stream as UTF-8, with a note in the place of what was left out. No character is split. */
  text(): string {
    if (!this.truncated) return this.bytes().toString()
    const [head, tail] = this.#ends()
    const start = new StringDecoder().write(head)
    const end = tail.toString().replace(/^\uFFFD{1,3}/, '')
    return `${start}\n[… the middle of ${this.#totalBytes} bytes is left out …]\n${end}`
  }

  #ends(): [head: Buffer, tail: Buffer] {
    const held = this.bytes()
    const headBytes = Math.floor(this.#maxBytes / 2)
    return [held.subarray(0, headBytes), held.subarray(headBytes - this.#maxBytes)]
  }
}
