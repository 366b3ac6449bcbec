import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { sqlRule } from '@org/plugin-guardrails/sql'
import fc from 'fast-check'
import { describe, expect, it, onTestFinished } from 'vitest'
import { READ_ONLY_FUNCTIONS, READABLE_PRAGMAS, REPORTING_PRAGMAS } from '../src/sql/sqlite/built-ins'
import { generatedSqlite, SCHEMA } from './generated-sqlite'
import { SAMPLING_TIMEOUT_MS, sampling } from './harness'
import { pathOf } from './stand-ins'

/** SQLite's own program, which also has `writefile`. Each query gets a new copy of the database in an empty folder. */
function createDatabase() {
  const top = mkdtempSync(`${tmpdir()}/guardrails-sqlite-`)
  onTestFinished(() => rmSync(top, { recursive: true }))
  // The space keeps a query that starts with a comment from being read as an option.
  const run = (cwd, sql) => spawnSync('sqlite3', ['-init', '/dev/null', 'db', ` ${sql}`], { cwd, encoding: 'utf8' })
  expect(run(top, SCHEMA).status).toBe(0)
  const original = readFileSync(`${top}/db`)
  return {
    column: (sql) => run(top, sql).stdout.trim().split('\n'),
    effectOf(sql) {
      const cwd = `${top}/run`
      mkdirSync(cwd)
      writeFileSync(`${cwd}/db`, original)
      const { status } = run(cwd, sql)
      const changed = readdirSync(cwd).length > 1 || !original.equals(readFileSync(`${cwd}/db`))
      rmSync(cwd, { recursive: true })
      return changed ? 'changed' : status === 0 ? 'read' : 'failed'
    },
  }
}

describe.skipIf(!pathOf('sqlite3'))('sqlRule in a real SQLite (needs sqlite3: use apt or brew)', () => {
  const { condition } = sqlRule({ toolName: 'run', arg: 'sql', dialect: 'sqlite' })

  it('allows no query that changes the database or writes a file', { timeout: SAMPLING_TIMEOUT_MS }, async () => {
    const { effectOf } = createDatabase()
    const outcomes = {}
    const queries = fc.sample(generatedSqlite, sampling(1500))
    for (const sql of queries) {
      const outcome = `${(await condition({ sql })) ? 'blocked' : 'allowed'}, ${effectOf(sql)}`
      outcomes[outcome] = [...(outcomes[outcome] ?? []), sql]
    }
    if (process.env.RUNS) console.log(Object.entries(outcomes).map(([outcome, { length }]) => `${outcome}: ${length}`))

    expect(outcomes['allowed, changed']).toBeUndefined()
    // Both kinds must be common, or the check above would hold for the wrong reason.
    expect(outcomes['allowed, read'].length).toBeGreaterThan(queries.length / 5)
    expect(outcomes['blocked, changed'].length).toBeGreaterThan(queries.length / 10)
  })

  it('allows no form of any pragma that changes the database', { timeout: SAMPLING_TIMEOUT_MS }, async () => {
    const { column, effectOf } = createDatabase()
    const names = column('PRAGMA pragma_list')
    expect([...READABLE_PRAGMAS, ...REPORTING_PRAGMAS].filter((name) => !names.includes(name))).toEqual([])
    const forms = names.flatMap((name) => [
      ...['', ' = 7', '(wal)'].map((argument) => `PRAGMA ${name}${argument}`),
      ...['', '(7)', "('wal')"].map((argument) => `SELECT * FROM pragma_${name}${argument}`),
    ])
    for (const form of forms) {
      // After a query that uses an index, `optimize` has something to write.
      const sql = `SELECT id FROM trips WHERE city = 'Oslo'; ${form}`
      if (!(await condition({ sql }))) expect([form, effectOf(sql)]).not.toEqual([form, 'changed'])
    }
  })

  it('lists no function that SQLite marks as unsafe in a view', () => {
    const DIRECT_ONLY = 0x80000
    const unsafe = createDatabase().column(`SELECT name FROM pragma_function_list WHERE flags & ${DIRECT_ONLY}`)
    expect(unsafe).toContain('load_extension')
    expect(unsafe.filter((name) => READ_ONLY_FUNCTIONS.has(name))).toEqual([])
  })
})
