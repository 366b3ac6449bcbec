import { AgentError } from '@org/agent-core'
import { codePointStart } from '../text'
import type { ResultStorage } from './bounded-memory'

const VERSION = 1
const MANIFEST = 'result.json'

/** A result is kept in parts of this size, so that a page costs the same however long the result is. */
const PART_CHARS = 262_144
const PARTS_AT_ONCE = 8

/** Finds a ref, also among the brackets and quotes that a model may copy with it. */
export const REF = /\boffload-[0-9a-f]{12}\b/

interface Manifest {
  readonly version: number
  readonly toolName: string
  /** The offset at which each part ends, in UTF-16 code units. */
  readonly ends: readonly number[]
}

/** Text that can be read in pieces. */
export interface Source {
  readonly length: number
  slice(from: number, to: number): Promise<string> | string
}

/** One conversation's results: `offload/<hash of its id>/<ref>/`, holding `0.txt`, `1.txt`… and `result.json`. */
export class ResultStore {
  readonly #storage: ResultStorage
  readonly #folder: string

  private constructor(storage: ResultStorage, folder: string) {
    this.#storage = storage
    this.#folder = folder
  }

  /** A hash makes any id a safe key. JSON keeps lone surrogates apart. */
  static async of(id: string, storage: ResultStorage): Promise<ResultStore> {
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(id)))
    return new ResultStore(storage, `offload/${hex(new Uint8Array(digest))}/`)
  }

  /** Gives the new result's ref. It is random, because two restores of one snapshot share an id and call ids. */
  async save(text: string, toolName: string): Promise<string> {
    const ref = `offload-${hex(crypto.getRandomValues(new Uint8Array(6)))}`
    const encoder = new TextEncoder()
    const ends: number[] = []
    const parts: Uint8Array[] = []
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = codePointStart(text, Math.min(text.length, start + PART_CHARS))
      ends.push(end)
      parts.push(encoder.encode(text.slice(start, end)))
    }
    const manifest = encoder.encode(`${JSON.stringify({ version: VERSION, toolName, ends } satisfies Manifest)}\n`)
    this.#storage.checkFits?.([manifest, ...parts].map(({ length }) => length))

    const writes = parts.map((bytes, index) => ({ key: this.#key(ref, `${index}.txt`), bytes }))
    try {
      await inBatches(writes, ({ key, bytes }) => this.#storage.write(key, bytes))
      // Written last: a result exists once all of it does.
      await this.#storage.write(this.#key(ref, MANIFEST), manifest)
      return ref
    } catch (error) {
      // The write's error is the one to report. If the store cannot delete either, `deleteAll` finds the parts later.
      await this.#deleteKeys([this.#key(ref, MANIFEST), ...writes.map(({ key }) => key)]).catch(() => {})
      throw error
    }
  }

  /** Gives `undefined` if this conversation has no such result. */
  async open(ref: string): Promise<Source | undefined> {
    const key = this.#key(ref, MANIFEST)
    const bytes = await this.#storage.read(key)
    if (!bytes) return undefined
    const { ends } = readManifest(key, bytes)
    const parts = ends.map((end, index) => ({ key: this.#key(ref, `${index}.txt`), start: ends[index - 1] ?? 0, end }))
    return {
      length: ends.at(-1) ?? 0,
      slice: async (from, to) => {
        const needed = parts.filter(({ start, end }) => start < to && end > from)
        const texts = await inBatches(needed, ({ key, start, end }) => this.#readPart(key, end - start))
        const skipped = needed[0]?.start ?? 0
        return texts.join('').slice(from - skipped, to - skipped)
      },
    }
  }

  async delete(refs: readonly string[]): Promise<void> {
    for (const ref of refs) await this.#deleteKeys(await this.#storage.list(this.#key(ref, '')))
  }

  /** Returns the number of results. */
  async deleteAll(): Promise<number> {
    return this.#deleteKeys(await this.#storage.list(this.#folder))
  }

  /** Manifests go first, so that an interrupted delete leaves no result half there. Returns their number. */
  async #deleteKeys(keys: readonly string[]): Promise<number> {
    const manifests = keys.filter((key) => key.endsWith(MANIFEST))
    const parts = keys.filter((key) => !key.endsWith(MANIFEST))
    for (const group of [manifests, parts]) await inBatches(group, (key) => this.#storage.delete(key))
    return manifests.length
  }

  async #readPart(key: string, length: number): Promise<string> {
    const bytes = await this.#storage.read(key)
    if (!bytes) throw damaged(key, 'it is missing')
    const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
    if (text.length !== length) throw damaged(key, `it has ${text.length} characters, and should have ${length}`)
    return text
  }

  #key(ref: string, name: string): string {
    return `${this.#folder}${ref}/${name}`
  }
}

function readManifest(key: string, bytes: Uint8Array): Manifest {
  let manifest: Manifest | null
  try {
    manifest = JSON.parse(new TextDecoder().decode(bytes))
  } catch {
    throw damaged(key, 'it is cut short, or is not JSON')
  }
  if (!manifest || !Number.isInteger(manifest.version)) throw damaged(key, 'it has no format version')
  const { version, ends } = manifest
  if (version > VERSION) {
    const message = `${key} has format version ${version}, and this release reads up to ${VERSION}. Upgrade @org/plugin-offloader.`
    throw new AgentError('FORMAT_TOO_NEW', message)
  }
  const rises = (end: number, index: number): boolean => Number.isInteger(end) && end > (ends[index - 1] ?? 0)
  if (!Array.isArray(ends) || ends.length === 0 || !ends.every(rises)) throw damaged(key, 'its list of parts is wrong')
  return manifest
}

function damaged(key: string, problem: string): AgentError {
  return new AgentError('RECORD_DAMAGED', `${key} is damaged: ${problem}.`)
}

async function inBatches<Item, Out>(items: readonly Item[], work: (item: Item) => Promise<Out>): Promise<Out[]> {
  const done: Out[] = []
  while (done.length < items.length) {
    const batch = items.slice(done.length, done.length + PARTS_AT_ONCE).map(work)
    // After a failure no write may still be running, or it would land after the clean-up.
    await Promise.allSettled(batch)
    done.push(...(await Promise.all(batch)))
  }
  return done
}

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}
