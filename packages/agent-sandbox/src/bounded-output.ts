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

  /** How many bytes `text` leaves out. */
  get omittedBytes(): number {
    if (!this.truncated) return 0
    const [head, tail] = wholeCharacters(...this.#ends())
    return this.#totalBytes - head.length - tail.length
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
    const [head, tail] = wholeCharacters(...this.#ends())
    return `${head}\n[… the middle of ${this.#totalBytes} bytes is left out …]\n${tail}`
  }

  #ends(): [head: Buffer, tail: Buffer] {
    const held = this.bytes()
    const headBytes = Math.floor(this.#maxBytes / 2)
    return [held.subarray(0, headBytes), held.subarray(headBytes - this.#maxBytes)]
  }
}

/** The first bytes of a UTF-8 character of two, three or four bytes, without its last. */
const CUT_START = /(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/
const CUT_END = /^[\x80-\xbf]{1,3}/

/** Drops the pieces of the characters that the cut went through. */
function wholeCharacters(head: Buffer, tail: Buffer): [head: Buffer, tail: Buffer] {
  const fromHead = CUT_START.exec(head.subarray(-3).toString('latin1'))?.[0].length ?? 0
  const fromTail = CUT_END.exec(tail.toString('latin1', 0, 3))?.[0].length ?? 0
  return [head.subarray(0, head.length - fromHead), tail.subarray(fromTail)]
}
