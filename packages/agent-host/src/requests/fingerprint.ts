/** FNV-1a, plus the length. It detects changes but is not secure. Unlike Web Crypto, it is synchronous. */
export class Fingerprint {
  #hash = 0x811c9dc5
  #length = 0

  add(text: string): this {
    let hash = this.#hash
    for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
    this.#hash = hash
    this.#length += text.length
    return this
  }

  toString(): string {
    return `${this.#length}-${(this.#hash >>> 0).toString(16)}`
  }
}

export function fingerprint(text: string): string {
  return new Fingerprint().add(text).toString()
}
