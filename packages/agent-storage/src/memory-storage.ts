import type { Storage } from '@org/agent-core'

/** Keeps bytes in this process, for tests and for conversations that need not outlive it. */
export class MemoryStorage implements Storage {
  readonly #values = new Map<string, Uint8Array>()

  async write(key: string, bytes: Uint8Array, { ifAbsent }: { readonly ifAbsent?: boolean } = {}): Promise<boolean> {
    if (ifAbsent && this.#values.has(key)) return false
    this.#values.set(key, new Uint8Array(bytes))
    return true
  }

  async read(key: string): Promise<Uint8Array | undefined> {
    return this.#values.get(key)?.slice()
  }

  async delete(key: string): Promise<void> {
    this.#values.delete(key)
  }

  async list(prefix: string): Promise<string[]> {
    return [...this.#values.keys()].filter((key) => key.startsWith(prefix)).sort()
  }
}
