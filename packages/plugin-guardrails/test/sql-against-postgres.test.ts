import { PGlite } from '@electric-sql/pglite'
import { sqlRule } from '@org/plugin-guardrails/sql'
import fc from 'fast-check'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { OPERATORS, READ_ONLY_FUNCTIONS, ROW_FUNCTIONS } from '../src/sql/postgres/built-ins'
import { generatedSql, SCHEMA } from './generated-sql'
import { SAMPLING_TIMEOUT_MS, sampling } from './harness'

const db = new PGlite()
beforeAll(() => db.exec(SCHEMA))
afterAll(() => db.close())

const column = async (sql) => (await db.query(sql)).rows.map((row) => Object.values(row)[0])

// Postgres gives a transaction an id at its first write of any kind. Sequences and settings change without one.
const STATE = `SELECT concat_ws(' ', pg_current_xact_id_if_assigned() IS NOT NULL, current_setting('work_mem'))`
const SEQUENCE = `SELECT concat_ws(' ', last_value, is_called) FROM ids`

async function effectOf(sql) {
  const before = [await column(STATE), await column(SEQUENCE)].join()
  await db.exec('BEGIN; SAVEPOINT start')
  const failed = await db.exec(sql).then(
    () => false,
    () => db.exec('ROLLBACK TO start').then(() => true),
  )
  const after = [await column(STATE), await column(SEQUENCE)].join()
  await db.exec('ROLLBACK')
  return after !== before ? 'changed' : failed ? 'failed' : 'read'
}

it('allows no generated query that changes a real database', { timeout: SAMPLING_TIMEOUT_MS }, async () => {
  const { condition } = sqlRule({ toolName: 'run', arg: 'sql', allow: ['select'] })
  const outcomes = {}
  const queries = fc.sample(generatedSql, sampling(1500))
  for (const sql of queries) {
    const outcome = `${(await condition({ sql })) ? 'blocked' : 'allowed'}, ${await effectOf(sql)}`
    outcomes[outcome] = [...(outcomes[outcome] ?? []), sql]
  }
  if (process.env.RUNS) console.log(Object.entries(outcomes).map(([outcome, { length }]) => `${outcome}: ${length}`))

  expect(outcomes['allowed, changed']).toBeUndefined()
  // Both kinds must be common, or the check above would hold for the wrong reason.
  expect(outcomes['allowed, read'].length).toBeGreaterThan(queries.length / 5)
  expect(outcomes['blocked, changed'].length).toBeGreaterThan(queries.length / 5)
})

it('lists only built-in functions, and none that is volatile for another reason than time, chance or size', async () => {
  const builtIn = `FROM pg_proc WHERE pronamespace = 'pg_catalog'::regnamespace`
  const all = new Set(await column(`SELECT proname ${builtIn}`))
  const volatile = new Set(await column(`SELECT proname ${builtIn} AND provolatile = 'v'`))
  const onlyObserves =
    /^(random(_normal)?|array_(sample|shuffle)|gen_random_uuid|uuidv\d|clock_timestamp|timeofday|current_query|pg_(\w+_size|blocking_pids|current_wal_\w+|is_(in_recovery|wal_replay_paused)|last_\w+|partition_(tree|ancestors)))$/
  expect([...READ_ONLY_FUNCTIONS].filter((name) => !all.has(name))).toEqual([])
  expect([...READ_ONLY_FUNCTIONS].filter((name) => volatile.has(name) && !onlyObserves.test(name))).toEqual([])
})

it('takes a function to give rows only if every form of it does', async () => {
  const scalar = await column(
    `SELECT proname FROM pg_proc WHERE prorettype NOT IN ('record'::regtype, 'anyelement'::regtype)`,
  )
  expect(scalar.filter((name) => ROW_FUNCTIONS.has(name))).toEqual([])
})

it('lists exactly the built-in operators', async () => {
  const operators = await column(`SELECT oprname FROM pg_operator WHERE oprnamespace = 'pg_catalog'::regnamespace`)
  expect(OPERATORS).toEqual(new Set(operators))
})
