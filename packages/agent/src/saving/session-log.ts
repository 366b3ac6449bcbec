import { AgentError, errorMessage, type Storage } from '@org/agent-core'
import { checkVersion, damaged } from './format'

const VERSION = 1
const READS_AT_ONCE = 16

/** One record of the log, and what it changed. */
export interface Entry<Change> {
  readonly session: string
  readonly seq: number
  /** Random, so that two workers never write the same bytes. */
  readonly writer: string
  /** Milliseconds since 1970, by the writer's clock. */
  readonly at: number
  readonly change: Change
}

const trusted = new WeakSet<Storage>()

/** A session's numbered records in a `Storage`. Each is written once, on condition that its number is still free. */
export class SessionLog<Change> {
  readonly #id: string
  readonly #storage: Storage
  readonly #writer = crypto.randomUUID()
  #prefix: Promise<string> | undefined

  constructor(id: string, storage: Storage) {
    this.#id = id
    this.#storage = storage
  }

  /** The records after number `seq`, in order. */
  async readAfter(seq: number): Promise<Entry<Change>[]> {
    const entries: Entry<Change>[] = []
    // A first read lists the log, both to read it in batches and to notice a record that has gone missing.
    const listed = seq === 0 ? await this.#lastListed() : 0
    while (entries.length < listed) {
      const length = Math.min(READS_AT_ONCE, listed - entries.length)
      const batch = await Promise.all(Array.from({ length }, (_, index) => this.#read(entries.length + index + 1)))
      for (const entry of batch) {
        if (!entry) throw damaged(await this.#nameOf(entries.length + 1), 'it is missing, and later records exist')
        entries.push(entry)
      }
    }
    for (;;) {
      const entry = await this.#read(seq + entries.length + 1)
      if (!entry) return entries
      entries.push(entry)
    }
  }

  /** The text of record number `seq`, fixed now so that a write can be repeated. */
  async seal(seq: number, change: Change): Promise<string> {
    const entry: Entry<Change> = { session: this.#id, seq, writer: this.#writer, at: Date.now(), change }
    const json = JSON.stringify(entry)
    return `{"version":${VERSION},"sha256":"${await sha256(json)}","entry":${json}}\n`
  }

  /** Gives false if another worker has written that record. */
  async write(seq: number, text: string): Promise<boolean> {
    const key = await this.#keyOf(seq)
    return this.#using(`write ${key}`, async (storage) => {
      if (await storage.write(key, new TextEncoder().encode(text), { ifAbsent: true })) return true
      // An earlier try may have landed although it seemed to fail.
      return new TextDecoder().decode(await storage.read(key)) === text
    })
  }

  /** Refuses a store that ignores `ifAbsent`, as some S3 servers do. Each store is tried once. */
  async checkStorage(): Promise<void> {
    if (trusted.has(this.#storage)) return
    const key = `sessions/probe-${crypto.randomUUID()}`
    const overwrote = await this.#using('try a conditional write', async (storage) => {
      await storage.write(key, Uint8Array.of(1), { ifAbsent: true })
      const again = await storage.write(key, Uint8Array.of(2), { ifAbsent: true })
      await storage.delete(key).catch(() => {}) // A worker need not have the right to delete.
      return again
    })
    if (overwrote !== false) {
      const message = `The storage of session "${this.#id}" ignores conditional writes, so a call could run twice. Use one that enforces them.`
      throw new AgentError('STORAGE_UNSAFE', message)
    }
    trusted.add(this.#storage)
  }

  async #read(seq: number): Promise<Entry<Change> | undefined> {
    const key = await this.#keyOf(seq)
    const bytes = await this.#using(`read ${key}`, (storage) => storage.read(key))
    if (!bytes) return undefined

    const name = await this.#nameOf(seq)
    let record: { version?: unknown; sha256?: unknown; entry?: Entry<Change> } | null
    try {
      record = JSON.parse(new TextDecoder().decode(bytes))
    } catch (cause) {
      throw damaged(name, 'it is cut short, or is not JSON', cause)
    }
    checkVersion(name, record?.version, VERSION)
    if (!record?.entry || record.sha256 !== (await sha256(JSON.stringify(record.entry)))) {
      throw damaged(name, 'its checksum does not match')
    }
    if (record.entry.seq !== seq || record.entry.session !== this.#id)
      throw damaged(name, 'it belongs in another place')
    return record.entry
  }

  async #lastListed(): Promise<number> {
    const prefix = await this.#folder()
    const keys = await this.#using(`list ${prefix}`, (storage) => storage.list(prefix))
    return keys.reduce((last, key) => Math.max(last, Number(/\/(\d{10})\.json$/.exec(key)?.[1] ?? 0)), 0)
  }

  /** A hash makes any id a safe key, of one length and one case. JSON keeps lone surrogates apart. */
  #folder(): Promise<string> {
    this.#prefix ??= sha256(JSON.stringify(this.#id)).then((hash) => `sessions/${hash}/`)
    return this.#prefix
  }

  async #keyOf(seq: number): Promise<string> {
    return `${await this.#folder()}${String(seq).padStart(10, '0')}.json`
  }

  async #nameOf(seq: number): Promise<string> {
    return `The record ${await this.#keyOf(seq)} of session "${this.#id}"`
  }

  async #using<T>(action: string, work: (storage: Storage) => Promise<T>): Promise<T> {
    try {
      return await work(this.#storage)
    } catch (cause) {
      const code = (cause as AgentError | undefined)?.code === 'STORAGE_UNSAFE' ? 'STORAGE_UNSAFE' : 'STORAGE_FAILED'
      throw new AgentError(code, `Session "${this.#id}" could not ${action}: ${errorMessage(cause)}`, { cause })
    }
  }
}

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('')
}
