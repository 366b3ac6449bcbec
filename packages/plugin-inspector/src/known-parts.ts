import type { Part } from './recording'

/** The parts of the request before. One that comes again is used again, and so keeps what is known of its author. */
export class KnownParts {
  readonly #parts: readonly Part[]
  /** For each text, the indexes of the parts that have it and are not taken, in falling order. */
  readonly #indexes = new Map<string, number[]>()
  #lastTaken = -1

  constructor(parts: readonly Part[]) {
    this.#parts = parts
    for (let index = parts.length - 1; index >= 0; index--) {
      const { text } = parts[index] as Part
      if (!this.#indexes.get(text)?.push(index)) this.#indexes.set(text, [index])
    }
  }

  has(text: string): boolean {
    return this.#indexes.has(text)
  }

  /** Removes and returns a part with the same content. Of several, it prefers the one after the last that was taken. */
  take(part: Part): Part | undefined {
    const indexes = this.#indexes.get(part.text) ?? []
    const matches = (index: number): boolean => isSame(this.#parts[index] as Part, part)
    const ahead = indexes.findLastIndex((index) => index > this.#lastTaken && matches(index))
    const found = ahead < 0 ? indexes.findLastIndex(matches) : ahead
    if (found < 0) return undefined
    this.#lastTaken = indexes.splice(found, 1)[0] as number
    return this.#parts[this.#lastTaken]
  }
}

function isSame({ kind, name, toolCallId, plugin }: Part, part: Part): boolean {
  const kindInRequest = kind === 'summary' || kind === 'continuation' ? 'user' : kind
  const isSameAuthor = part.plugin === undefined || part.plugin === plugin
  return kindInRequest === part.kind && name === part.name && toolCallId === part.toolCallId && isSameAuthor
}
