import { readFileSync } from 'node:fs'
import { PGlite } from '@electric-sql/pglite'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { PostgresStorage } from '../src/postgres'
import { NEEDS_POSTGRES, postgresMissing, startPostgres } from './postgres-server'
import { behavesAsAStore } from './store-contract'

const bytes = (text: string) => new TextEncoder().encode(text)
const newName = () => `t${crypto.randomUUID().replaceAll('-', '')}`
const [, DOCUMENTED_TABLE] = /```sql\n(.*?)```/s.exec(readFileSync(new URL('../README.md', import.meta.url), 'utf8'))

function behavesOnPostgres(client) {
  behavesAsAStore(() => new PostgresStorage({ client: client(), table: newName() }))

  it('is empty without its table, and creates the table only to write', async () => {
    const table = newName()
    const exists = async () => (await client().query('SELECT to_regclass($1) IS NOT NULL AS yes', [table])).rows[0].yes
    const storage = new PostgresStorage({ client: client(), table })
    expect([await storage.read('a'), await storage.list(''), await storage.delete('a')]).toEqual([
      undefined,
      [],
      undefined,
    ])
    expect(await exists()).toBe(false)
    await storage.write('a', bytes('x'))
    expect(await exists()).toBe(true)
  })

  it('keeps SQL in a key as text, in a table with a reserved name in another schema', async () => {
    await client().query('CREATE SCHEMA "order"')
    const storage = new PostgresStorage({ client: client(), table: 'order.user' })
    const keys = ["'; DROP TABLE x; --", '$1', '100%', '1000', 'a\\', 'a\\%', 'a\\b']
    for (const key of keys) await storage.write(key, bytes(key))
    for (const prefix of keys)
      expect(await storage.list(prefix)).toEqual(keys.filter((key) => key.startsWith(prefix)).sort())
    expect((await client().query('SELECT key FROM "order"."user"')).rows).toHaveLength(keys.length)
  })

  it("lists a prefix from the primary key's index", async () => {
    const table = newName()
    await new PostgresStorage({ client: client(), table }).write('a', bytes('x'))
    await client().query(`INSERT INTO ${table} SELECT 's_' || n || '/1', 'x' FROM generate_series(1, 20000) n`)
    await client().query(`ANALYZE ${table}`)
    let plan = ''
    async function query(sql, values) {
      plan = JSON.stringify((await client().query(`EXPLAIN ${sql}`, values)).rows)
      return client().query(sql, values)
    }
    expect(await new PostgresStorage({ client: { query }, table }).list('s_77/')).toEqual(['s_77/1'])
    expect(plan).toContain("Index Cond: ((key >= 's_77/'")
  })

  it('refuses a table whose values are text', async () => {
    const table = newName()
    await client().query(`CREATE TABLE ${table} AS SELECT 'a' AS key, '12' AS value`)
    await expect(new PostgresStorage({ client: client(), table }).read('a')).rejects.toThrow('must be of type bytea')
  })
}

describe('PostgresStorage on PGlite', () => {
  let database: PGlite
  beforeAll(async () => {
    database = await PGlite.create()
  })
  afterAll(() => database?.close())
  behavesOnPostgres(() => database)
})

describe.skipIf(postgresMissing)(`PostgresStorage on a server ${NEEDS_POSTGRES}`, () => {
  let server: Awaited<ReturnType<typeof startPostgres>>
  beforeAll(async () => {
    server = await startPostgres()
  })
  afterAll(() => server?.stop())
  behavesOnPostgres(() => server.pool)

  it.each(['read\\ committed', 'serializable'])(
    'has one winner when eight connections race to create the table and a key, under %s',
    async (level) => {
      const client = server.connect({ options: `-c default_transaction_isolation=${level}` })
      for (let round = 0; round < 20; round++) {
        const storage = new PostgresStorage({ client, table: newName() })
        for (const key of ['first', 'second']) {
          const racers = Array.from({ length: 8 }, (_, n) => storage.write(key, Uint8Array.of(n), { ifAbsent: true }))
          const won = await Promise.all(racers)
          expect(won.filter(Boolean)).toHaveLength(1)
          expect(await storage.read(key)).toEqual(Uint8Array.of(won.indexOf(true)))
        }
      }
    },
  )

  it("names the statement to run when it may not create the table, and then works on the README's", async () => {
    await server.pool.query('CREATE ROLE app; REVOKE CREATE ON SCHEMA public FROM PUBLIC')
    const storage = new PostgresStorage({ client: server.connect({ options: '-c role=app' }) })
    await expect(storage.write('a', bytes('x'))).rejects.toThrow(/permission denied.*Run: CREATE TABLE/)

    await server.pool.query(DOCUMENTED_TABLE)
    expect(await storage.write('a', bytes('x'))).toBe(true)
    expect(await storage.read('a')).toEqual(bytes('x'))
    await storage.delete('a')

    await server.pool.query('REVOKE ALL ON agent_storage FROM app')
    await expect(storage.read('a')).rejects.toThrow('permission denied')
  })

  it('does not take a failed connection for a missing key', async () => {
    const client = server.connect({ connectionString: server.url.replace(/postgres$/, 'missing') })
    const storage = new PostgresStorage({ client })
    const failure = { code: 'STORAGE_FAILED', message: expect.stringContaining('"missing" does not exist') }
    await expect(storage.read('a')).rejects.toMatchObject(failure)
    await expect(storage.list('')).rejects.toMatchObject(failure)
  })
})

describe('PostgresStorage', () => {
  const client = { query() {} }
  it.each([
    [{}, '"client" must be a pg pool'],
    [{ client: 'postgres://localhost/app' }, '"client" must be a pg pool'],
    ...['a"; DROP TABLE b', 'Agents', 'a.b.c', '', 'a'.repeat(64)].map((table) => [
      { client, table },
      '"table" must be',
    ]),
  ])('refuses the options %j', (options, problem) => {
    expect(() => new PostgresStorage(options)).toThrow(problem)
  })
})
