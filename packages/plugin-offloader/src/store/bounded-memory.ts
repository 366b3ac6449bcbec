import type { Storage } from '@org/agent-core'

/** What results need of a store. They are written once, under names that nobody else picks. */
export type ResultStorage = Pick<Storage, 'read' | 'delete' | 'list'> & {
  write(key: string, bytes: Uint8Array): Promise<unknown>
  /** Throws if values of these sizes cannot be kept together. */
  checkFits?(sizes: readonly number[]): void
}

/** About what the key and the objects around a value take, so that many tiny results are bounded too. */
const ENTRY_BYTES = 512

/** Keeps at most `maxBytes`, by dropping whole results, each a folder of keys, that were used least recently. */
export class BoundedMemory implements ResultStorage {
  readonly #maxBytes: number
  /** In order of last use. */
  readonly #folders = new Map<string, Map<string, Uint8Array>>()
  #bytes = 0

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes
  }

  /** Refuses a result that could never fit, before others are dropped for its sake. */
  checkFits(sizes: readonly number[]): void {
    if (sizes.reduce((sum, size) => sum + size + ENTRY_BYTES, 0) <= this.#maxBytes) return
    throw new Error(`it is larger than maxMemoryBytes (${this.#maxBytes}). Raise that, or use storage: "file"`)
  }

  async write(key: string, bytes: Uint8Array): Promise<void> {
    const folder = this.#use(key) ?? new Map<string, Uint8Array>()
    this.#folders.set(folderOf(key), folder.set(key, bytes))
    this.#bytes += bytes.length + ENTRY_BYTES
    for (const oldest of this.#folders.values()) {
      if (this.#bytes <= this.#maxBytes) return
      for (const each of oldest.keys()) this.#remove(each)
    }
  }

  async read(key: string): Promise<Uint8Array | undefined> {
    return this.#use(key)?.get(key)
  }

  async delete(key: string): Promise<void> {
    this.#remove(key)
  }

  async list(prefix: string): Promise<string[]> {
    return [...this.#folders].flatMap(([name, folder]) => (name.startsWith(prefix) ? [...folder.keys()] : []))
  }

  #use(key: string): Map<string, Uint8Array> | undefined {
    const name = folderOf(key)
    const folder = this.#folders.get(name)
    if (folder && this.#folders.delete(name)) this.#folders.set(name, folder)
    return folder
  }

  #remove(key: string): void {
    const folder = this.#folders.get(folderOf(key))
    const bytes = folder?.get(key)
    if (!folder || !bytes) return
    this.#bytes -= bytes.length + ENTRY_BYTES
    folder.delete(key)
    if (folder.size === 0) this.#folders.delete(folderOf(key))
  }
}

function folderOf(key: string): string {
  return key.slice(0, key.lastIndexOf('/') + 1)
}
