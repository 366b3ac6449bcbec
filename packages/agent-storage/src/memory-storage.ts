import type { Storage } from '@org/agent-core'
import { checkBytes, checkKey, checkPrefix } from './arguments'

const NAME = 'MemoryStorage'

/** Keeps bytes in this process until they are deleted: for tests, and for conversations that need not outlive it. */
export class MemoryStorage implements Storage {
  readonly #values = new Map<string, Uint8Array>()

  async write(key: string, bytes: Uint8Array, { ifAbsent }: { readonly ifAbsent?: boolean } = {}): Promise<boolean> {
    checkKey(NAME, key)
    checkBytes(NAME, key, bytes)
    if (ifAbsent && this.#values.has(key)) return false
    this.#values.set(key, new Uint8Array(bytes))
    return true
  }

  async read(key: string): Promise<Uint8Array | undefined> {
    checkKey(NAME, key)
    return this.#values.get(key)?.slice()
  }

  async delete(key: string): Promise<void> {
    checkKey(NAME, key)
    this.#values.delete(key)
  }

  async list(prefix: string): Promise<string[]> {
    checkPrefix(NAME, prefix)
    return [...this.#values.keys()].filter((key) => key.startsWith(prefix)).sort()
  }
}
