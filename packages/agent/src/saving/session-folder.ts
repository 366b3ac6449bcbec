import { AgentError, errorMessage, type Storage } from '@org/agent-core'
import { checkVersion, damaged } from './format'

/** The version of everything that a session stores. Version 1 had only records. */
const VERSION = 2
const TOMBSTONES = 'deleted/'
const DELETES_AT_ONCE = 16

/** An entry that was read from one key, and whose version and checksum are valid. */
export interface Sealed<Entry> {
  readonly version: number
  readonly entry: Entry
  readonly bytes: number
}

/** The stores that have passed `checkStorage`. */
const trusted = new WeakSet<Storage>()

/**
 * One session's keys in a `Storage`, under `sessions/<hash of the id>/`:
 *
 *     0000000001.json      a record of the first conversation (generation 0)
 *     deleted/0            an empty tombstone: generation 0 was deleted
 *     g1/0000000001.json   a record of the next conversation with the same id
 *
 * A store has no conditional delete, so a worker could still write while its session is being deleted. Generations make
 * that safe: a delete writes the tombstone first, and a writer that then finds the tombstone removes what it wrote.
 */
export class SessionFolder {
  readonly id: string
  readonly #storage: Storage
  #root: Promise<string> | undefined
  #generation = 0

  constructor(id: string, storage: Storage) {
    this.id = id
    this.#storage = storage
  }

  /** A new object for the same session, which can move to another generation without affecting this one. */
  reopened(): SessionFolder {
    return new SessionFolder(this.id, this.#storage)
  }

  /** Moves to the newest generation. Resolves to true if that is another one than before. */
  async findGeneration(): Promise<boolean> {
    const before = this.#generation
    this.#generation = await this.#newestGeneration()
    return this.#generation !== before
  }

  /** Throws `SESSION_DELETED` if this generation has ended. */
  async checkAlive(): Promise<void> {
    const key = await this.#tombstoneOf(this.#generation)
    if (await this.#using(`read ${key}`, (storage) => storage.read(key))) throw deletedError(this.id)
  }

  /** True if a conversation has begun under this id since this generation was deleted. */
  async hasSuccessor(): Promise<boolean> {
    const prefix = `${await this.#rootKey()}g${await this.#newestGeneration()}/`
    return (await this.#list(prefix)).length > 0
  }

  /** The names in this generation that start with `prefix`. */
  async list(prefix: string): Promise<string[]> {
    const { length } = await this.#keyOf('')
    return (await this.#list(await this.#keyOf(prefix))).map((key) => key.slice(length))
  }

  /** Throws `FORMAT_TOO_NEW` or `RECORD_DAMAGED` for what cannot be used. */
  async read<Entry>(name: string): Promise<Sealed<Entry> | undefined> {
    const key = await this.#keyOf(name)
    const bytes = await this.#using(`read ${key}`, (storage) => storage.read(key))
    if (!bytes) return undefined

    const what = await this.describe(name)
    let stored: { version: number; sha256?: unknown; entry?: Entry & { session?: unknown } } | null
    try {
      stored = JSON.parse(new TextDecoder().decode(bytes))
    } catch (cause) {
      throw damaged(what, 'it is cut short, or is not JSON', cause)
    }
    checkVersion(what, stored?.version, VERSION)
    if (!stored?.entry || stored.sha256 !== (await sha256(JSON.stringify(stored.entry)))) {
      throw damaged(what, 'its checksum does not match')
    }
    if (stored.entry.session !== this.id) throw damaged(what, 'it belongs in another place')
    return { version: stored.version, entry: stored.entry, bytes: bytes.length }
  }

  /** Serialises `entry` with a version and a checksum. Keep the text, so that a retry writes the same bytes. */
  async seal(entry: object): Promise<string> {
    const json = JSON.stringify({ session: this.id, ...entry })
    return `{"version":${VERSION},"sha256":"${await sha256(json)}","entry":${json}}\n`
  }

  /**
   * With `ifAbsent`, resolves to false if another worker has written that name. Throws `SESSION_DELETED` after a
   * delete.
   */
  async write(name: string, text: string, ifAbsent = false): Promise<boolean> {
    const key = await this.#keyOf(name)
    try {
      const wrote = await this.#using(`write ${key}`, async (storage) => {
        if (await storage.write(key, new TextEncoder().encode(text), { ifAbsent })) return true
        // An earlier attempt may have been saved although it reported a failure.
        return new TextDecoder().decode(await storage.read(key)) === text
      })
      // `delete` writes its tombstone before it lists. So either it will see this key, or we now see the tombstone.
      await this.checkAlive()
      return wrote
    } catch (error) {
      // A write that failed may have landed after a delete, so look for the tombstone once more.
      if (!isDeleted(error) && !(await this.checkAlive().catch(isDeleted))) throw error
      // A worker need not have the right to delete, but it can still empty the key.
      await this.#using(`remove ${key}`, (storage) =>
        storage.delete(key).catch(() => storage.write(key, new Uint8Array()).then(() => {})),
      )
      throw deletedError(this.id)
    }
  }

  /** Ends the newest generation. From here on its conversation cannot be read or continued. */
  async endGeneration(): Promise<void> {
    await this.findGeneration()
    const key = await this.#tombstoneOf(this.#generation)
    await this.#using(`write ${key}`, (storage) => storage.write(key, new Uint8Array(), { ifAbsent: true }))
  }

  /** Removes the keys of this generation and of all earlier ones, which a delete that crashed may have left. */
  async removeEnded(): Promise<void> {
    const root = await this.#rootKey()
    const ended = (await this.#list(root)).filter((key) => {
      const name = key.slice(root.length)
      return !name.startsWith(TOMBSTONES) && Number(/^g(\d+)\//.exec(name)?.[1] ?? 0) <= this.#generation
    })
    for (let at = 0; at < ended.length; at += DELETES_AT_ONCE) {
      const batch = ended.slice(at, at + DELETES_AT_ONCE)
      await Promise.all(batch.map((key) => this.#using(`delete ${key}`, (storage) => storage.delete(key))))
    }
  }

  /** Refuses a store that ignores `ifAbsent`, as some S3 servers do. Each store is tried once. */
  async checkStorage(): Promise<void> {
    if (trusted.has(this.#storage)) return
    const key = await this.#keyOf(`probe-${crypto.randomUUID()}`)
    const overwrote = await this.#using('try a conditional write', async (storage) => {
      await storage.write(key, Uint8Array.of(1), { ifAbsent: true })
      const again = await storage.write(key, Uint8Array.of(2), { ifAbsent: true })
      await storage.delete(key).catch(() => {}) // A worker need not have the right to delete.
      return again
    })
    if (overwrote !== false) {
      // A delete that ran between the two writes looks the same.
      if ((await this.#newestGeneration()) !== this.#generation) throw deletedError(this.id)
      const message = `The storage of session "${this.id}" ignores conditional writes, so a call could run twice. Use one that enforces them.`
      throw new AgentError('STORAGE_UNSAFE', message)
    }
    trusted.add(this.#storage)
  }

  /** How an error names what is stored under `name`. */
  async describe(name: string): Promise<string> {
    return `The record ${await this.#keyOf(name)} of session "${this.id}"`
  }

  async #newestGeneration(): Promise<number> {
    const prefix = `${await this.#rootKey()}${TOMBSTONES}`
    return (await this.#list(prefix)).reduce((newest, key) => Math.max(newest, Number(key.slice(prefix.length)) + 1), 0)
  }

  /** A hash makes any id a safe key, of one length and one case. JSON keeps lone surrogates apart. */
  #rootKey(): Promise<string> {
    this.#root ??= sha256(JSON.stringify(this.id)).then((hash) => `sessions/${hash}/`)
    return this.#root
  }

  async #keyOf(name: string): Promise<string> {
    const folder = this.#generation > 0 ? `g${this.#generation}/` : ''
    return `${await this.#rootKey()}${folder}${name}`
  }

  async #tombstoneOf(generation: number): Promise<string> {
    return `${await this.#rootKey()}${TOMBSTONES}${generation}`
  }

  #list(prefix: string): Promise<string[]> {
    return this.#using(`list ${prefix}`, (storage) => storage.list(prefix))
  }

  async #using<T>(action: string, work: (storage: Storage) => Promise<T>): Promise<T> {
    try {
      return await work(this.#storage)
    } catch (cause) {
      const code = (cause as AgentError | undefined)?.code === 'STORAGE_UNSAFE' ? 'STORAGE_UNSAFE' : 'STORAGE_FAILED'
      throw new AgentError(code, `Session "${this.id}" could not ${action}: ${errorMessage(cause)}`, { cause })
    }
  }
}

const isDeleted = (error: unknown): boolean => (error as AgentError).code === 'SESSION_DELETED'

export function deletedError(id: string): AgentError {
  return new AgentError('SESSION_DELETED', `The conversation "${id}" was deleted. Make a new agent to start another.`)
}

export async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('')
}
