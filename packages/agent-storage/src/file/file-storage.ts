import { mkdir, readdir, readFile, rmdir, unlink } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { AgentError, checkOptions, errorMessage, is, type Storage } from '@org/agent-core'
import { checkBytes, checkKey, checkPrefix } from '../arguments'
import { keyAt, pathOf, startOf } from '../paths'
import { hasCode, removeIfAbandoned, writeAtomically } from './atomic-write'

const NAME = 'FileStorage'

export interface FileStorageOptions {
  /** The folder to keep everything in. If it is missing, the first write makes it, open to this user alone. */
  readonly dir: string
}

/** Keeps each key in a file. Writes are atomic and flushed to disk, and many processes may share one folder. */
export class FileStorage implements Storage {
  readonly #dir: string

  constructor(options: FileStorageOptions) {
    checkOptions(NAME, options, { dir: is.text }, ['dir'])
    this.#dir = resolve(options.dir)
  }

  async write(key: string, bytes: Uint8Array, { ifAbsent }: { readonly ifAbsent?: boolean } = {}): Promise<boolean> {
    checkKey(NAME, key)
    checkBytes(NAME, key, bytes)
    return this.#trying(`write "${key}"`, async () => {
      await mkdir(this.#dir, { recursive: true, mode: 0o700 })
      return writeAtomically(join(this.#dir, pathOf(key)), bytes, Boolean(ifAbsent))
    })
  }

  async read(key: string): Promise<Uint8Array | undefined> {
    checkKey(NAME, key)
    const file = await this.#trying(`read "${key}"`, () => unlessMissing(readFile(join(this.#dir, pathOf(key)))))
    return file && new Uint8Array(file)
  }

  async delete(key: string): Promise<void> {
    checkKey(NAME, key)
    const path = pathOf(key)
    await this.#trying(`delete "${key}"`, () => unlessMissing(unlink(join(this.#dir, path))))
    try {
      for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) await rmdir(join(this.#dir, folder))
    } catch {
      // The first folder that still holds something ends the tidying.
    }
  }

  async list(prefix: string): Promise<string[]> {
    checkPrefix(NAME, prefix)
    const start = startOf(prefix)
    const keys: string[] = []
    const visit = async (folder: string): Promise<void> => {
      const entries = await unlessMissing(readdir(join(this.#dir, folder), { withFileTypes: true }))
      for (const entry of entries ?? []) {
        const path = folder + entry.name
        if (!path.startsWith(start)) continue
        if (entry.isDirectory()) await visit(`${path}/`)
        else {
          const key = keyAt(path)
          // Tidying must not fail a listing: the draft may be gone by now, or the folder read-only.
          if (key === undefined) await removeIfAbandoned(join(this.#dir, path)).catch(() => {})
          else if (key.startsWith(prefix)) keys.push(key)
        }
      }
    }
    await this.#trying(`list "${prefix}"`, () => visit(start.slice(0, start.lastIndexOf('/') + 1)))
    return keys.sort()
  }

  async #trying<T>(action: string, work: () => Promise<T>): Promise<T> {
    try {
      return await work()
    } catch (cause) {
      const code = hasCode(cause, 'STORAGE_UNSAFE') ? 'STORAGE_UNSAFE' : 'STORAGE_FAILED'
      throw new AgentError(code, `${NAME} could not ${action} in ${this.#dir}: ${errorMessage(cause)}`, { cause })
    }
  }
}

async function unlessMissing<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined
    throw error
  }
}
