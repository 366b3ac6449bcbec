import { clip } from '../text'

/**
 * Notices the slips that JMESPath lets pass. Without a word, `length([?status == "open"])` would count 0, because
 * double quotes make a name, and so would a comparison of a column of text with a number.
 */
export class Doubts {
  /** Each name that was looked up, and whether anything had it. */
  readonly #names = new Map<string, boolean>()
  #mismatch: string | undefined

  lookedUp(name: string, holder: unknown): void {
    if (holder === null || this.#names.get(name)) return
    this.#names.set(name, typeof holder === 'object' && Object.hasOwn(holder, name))
  }

  compared(left: unknown, right: unknown): void {
    const [text, number] = typeof left === 'string' ? [left, right] : [right, left]
    if (typeof text !== 'string' || typeof number !== 'number') return
    this.#mismatch ??= `The query compared the string ${quoted(text)} with the number ${number}, which never matches: use to_number().`
  }

  /** As text, "9" comes after "10". */
  ordered(values: readonly unknown[]): void {
    const [one, other] = values.filter((value) => typeof value === 'string' && /^-?\d+(?:[.,]\d+)?$/.test(value))
    if (other === undefined) return
    this.#mismatch ??= `Values such as ${quoted(one as string)} are strings, and were ordered as text: use to_number().`
  }

  notANumber(text: string): void {
    this.#mismatch ??= `to_number() could not read ${quoted(text)}, so it counted as null.`
  }

  first(): string | undefined {
    const [unknown] = [...this.#names].find(([, found]) => !found) ?? []
    return unknown === undefined ? this.#mismatch : `The name ${quoted(unknown)} was not found, so it counted as null.`
  }
}

function quoted(text: string): string {
  return JSON.stringify(clip(text, 40))
}
