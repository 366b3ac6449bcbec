import { AgentError, checkOptions, errorMessage, is, type OptionRule, type Storage } from '@org/agent-core'
import { checkBytes, checkKey, checkPrefix } from '../arguments'

const NAME = 'PostgresStorage'
const MAX_ATTEMPTS = 10

const NO_TABLE = '42P01'
const SERIALIZATION_FAILURE = '40001'
/** `CREATE TABLE IF NOT EXISTS` fails with one of these when another connection creates the table at the same time. */
const CREATED_BY_ANOTHER = ['23505', '42P07', '42710']

export interface PostgresStorageOptions {
  /** A `pg` pool, or a PGlite database. The store never closes it. */
  readonly client: { query(sql: string, values: unknown[]): Promise<{ readonly rows: readonly unknown[] }> }
  /** `name` or `schema.name`, in lower case. `agent_storage` by default. If it is missing, the first write creates it. */
  readonly table?: string | undefined
}

type Client = PostgresStorageOptions['client']
type Row = { readonly key: string; readonly value: unknown }

const OPTIONS: Record<keyof PostgresStorageOptions, OptionRule> = {
  client: ['a pg pool or a PGlite database', (value) => is.function[1]((value as Client | null)?.query)],
  // A table's name cannot be a query parameter, and Postgres silently cuts a name at 63 bytes.
  table: [
    'a name such as "agent_storage" or "app.agents", each part at most 63 lower-case letters, digits and "_"',
    (value) => typeof value === 'string' && /^(?:[a-z_][a-z\d_]{0,62}\.)?[a-z_][a-z\d_]{0,62}$/.test(value),
  ],
}

/** Keeps each key in a row of one table. Every method is one statement, so any number of machines may share the table. */
export class PostgresStorage implements Storage {
  readonly #client: Client
  /** Quoted, so that a reserved word such as `user` is a name too. */
  readonly #table: string

  constructor(options: PostgresStorageOptions) {
    checkOptions(NAME, options, OPTIONS, ['client'])
    this.#client = options.client
    this.#table = (options.table ?? 'agent_storage').replace(/\w+/g, '"$&"')
  }

  async write(key: string, bytes: Uint8Array, { ifAbsent }: { readonly ifAbsent?: boolean } = {}): Promise<boolean> {
    checkKey(NAME, key)
    checkBytes(NAME, key, bytes)
    const onConflict = ifAbsent ? 'NOTHING' : 'UPDATE SET value = excluded.value'
    const sql = `INSERT INTO ${this.#table} (key, value) VALUES ($1, $2) ON CONFLICT (key) DO ${onConflict} RETURNING key`
    return this.#trying(`write "${key}"`, async () => {
      const rows = await this.#query(sql, [key, bytes]).catch(async (error: unknown) => {
        if (codeOf(error) !== NO_TABLE) throw error
        await this.#createTable()
        return this.#query(sql, [key, bytes])
      })
      return rows.length > 0
    })
  }

  async read(key: string): Promise<Uint8Array | undefined> {
    checkKey(NAME, key)
    return this.#trying(`read "${key}"`, async () => {
      const [row] = await this.#queryIfTableExists(`SELECT value FROM ${this.#table} WHERE key = $1`, [key])
      if (!row) return undefined
      if (!ArrayBuffer.isView(row.value)) throw new Error('the column "value" must be of type bytea')
      return new Uint8Array(row.value as Uint8Array)
    })
  }

  async delete(key: string): Promise<void> {
    checkKey(NAME, key)
    const sql = `DELETE FROM ${this.#table} WHERE key = $1`
    await this.#trying(`delete "${key}"`, () => this.#queryIfTableExists(sql, [key]))
  }

  async list(prefix: string): Promise<string[]> {
    checkPrefix(NAME, prefix)
    const pattern = `${prefix.replace(/[\\%_]/g, '\\$&')}%`
    const sql = `SELECT key FROM ${this.#table} WHERE key LIKE $1`
    const rows = await this.#trying(`list "${prefix}"`, () => this.#queryIfTableExists(sql, [pattern]))
    // Postgres orders by UTF-8 bytes, and the other stores by JavaScript's UTF-16 units.
    return rows.map(({ key }) => key).sort()
  }

  async #createTable(): Promise<void> {
    // The "C" collation lets the primary key's index answer a prefix search.
    const sql = `CREATE TABLE IF NOT EXISTS ${this.#table} (key text COLLATE "C" PRIMARY KEY, value bytea NOT NULL)`
    try {
      await this.#query(sql, [])
    } catch (cause) {
      if (CREATED_BY_ANOTHER.includes(codeOf(cause))) return
      throw new Error(`the table is missing, and creating it failed (${errorMessage(cause)}). Run: ${sql}`, { cause })
    }
  }

  /** Until the first write there may be no table, and then the store is empty. */
  async #queryIfTableExists(sql: string, values: unknown[]): Promise<readonly Row[]> {
    try {
      return await this.#query(sql, values)
    } catch (error) {
      if (codeOf(error) === NO_TABLE) return []
      throw error
    }
  }

  async #query(sql: string, values: unknown[]): Promise<readonly Row[]> {
    for (let attempt = 1; ; attempt++) {
      try {
        return (await this.#client.query(sql, values)).rows as readonly Row[]
      } catch (error) {
        // Under an isolation level above "read committed", the loser of a race is rolled back and must try again.
        if (codeOf(error) !== SERIALIZATION_FAILURE || attempt === MAX_ATTEMPTS) throw error
      }
    }
  }

  async #trying<T>(action: string, work: () => Promise<T>): Promise<T> {
    try {
      return await work()
    } catch (cause) {
      // A refused connection to a host with several addresses has a code and no message.
      const message = `${NAME} could not ${action} in the table ${this.#table}: ${errorMessage(cause) || codeOf(cause)}`
      throw new AgentError('STORAGE_FAILED', message, { cause })
    }
  }
}

function codeOf(error: unknown): string {
  return (error as { code?: string } | undefined)?.code ?? ''
}
