/** Rough sizes in the heap. */
const ITEM_BYTES = 16
const CONTAINER_BYTES = 64
const CHAR_BYTES = 2

const MAX_ROOM_BYTES = 400_000_000

// A built-in such as `join` or `Object.keys` cannot be interrupted. These keep each call to a fraction of a second.
const MAX_TEXT_CHARS = 32_000_000
const MAX_SEARCH_STEPS = 200_000_000
export const MAX_PIECES = 2_000_000
const MAX_KEYS = 500_000

const STEPS_PER_YIELD = 1000

/** What one query may use. Memory is charged before it is allocated, because running out of it aborts the process. */
export class Budget {
  #roomBytes: number
  #steps = 0

  constructor(resultChars: number) {
    this.#roomBytes = Math.min(MAX_ROOM_BYTES, 32_000_000 + 40 * resultChars)
  }

  /** Counts one step on `value`, and returns true when it is time to yield. */
  isDue(value?: unknown): boolean {
    this.#steps += typeof value === 'string' || Array.isArray(value) ? 1 + (value.length >> 3) : 1
    if (this.#steps < STEPS_PER_YIELD) return false
    this.#steps = 0
    return true
  }

  keysOf(object: object): string[] {
    const keys = Object.keys(object)
    this.#steps += keys.length
    return keys
  }

  /** Charges for an array or object of `items` values. */
  container(items: number): void {
    this.#charge(CONTAINER_BYTES + items * ITEM_BYTES)
  }

  /** Charges for one more value in an array. */
  item(): void {
    this.#charge(ITEM_BYTES)
  }

  /** Charges for one more key in an object that has `count` keys. */
  key(count: number): void {
    this.#charge(count < MAX_KEYS ? CONTAINER_BYTES : Infinity)
  }

  text(chars: number): void {
    this.#charge(chars <= MAX_TEXT_CHARS ? ITEM_BYTES + chars * CHAR_BYTES : Infinity)
  }

  /** Charges for cutting a string into `count` pieces. */
  pieces(count: number): void {
    this.container(count <= MAX_PIECES ? count * 2 : Infinity)
  }

  /** At worst, a search compares all of `part` at each place in `text`. */
  search(text: string, part: string): void {
    const steps = Math.max(0, text.length - part.length) * part.length
    if (steps > MAX_SEARCH_STEPS) throw new Error(`a string of ${text.length} characters is too long to search`)
    this.#steps += steps >> 3
  }

  /** `value` as JSON. It is measured first, because `[@, @]` doubles the text and not the memory. */
  json(value: unknown): string {
    const size = this.#sizeOf(value, MAX_TEXT_CHARS)
    this.#charge(size <= MAX_TEXT_CHARS ? size : Infinity)
    const json = JSON.stringify(value)
    this.#charge(json.length)
    return json
  }

  /** Stops counting once it is past `limit`. */
  #sizeOf(value: unknown, limit: number): number {
    if (typeof value === 'string') return ITEM_BYTES + value.length
    let size = ITEM_BYTES
    if (typeof value !== 'object' || value === null) return size
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      if (size > limit) break
      size += this.#sizeOf(value[key as keyof object], limit - size) + (typeof key === 'string' ? key.length : 0)
    }
    return size
  }

  #charge(bytes: number): void {
    this.#steps += bytes >> 6
    this.#roomBytes -= bytes
    if (this.#roomBytes < 0)
      throw new Error('it builds far more data than can be returned. Select less, as with [:100]')
  }
}
