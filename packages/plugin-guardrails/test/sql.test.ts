import { sqlRule } from '@org/plugin-guardrails/sql'
import { describe, expect, it } from 'vitest'
import { linesOf, refusalOf } from './harness'

const check = (sql, options) => refusalOf(sqlRule({ toolName: 'run', arg: 'sql', ...options }), { sql })

describe('with only select allowed', () => {
  it.each([
    'SELECT dropoff_at FROM trips',
    "SELECT 'drop'",
    'SELECT 1 AS "delete"; SELECT 2; -- DROP TABLE trips',
    'SELECT $$; DELETE FROM trips$$',
    "SELECT E'\\'; DELETE FROM trips; --'",
    'SELECT t.nextval FROM trips t WHERE id = $1',
    'EXPLAIN ANALYZE SELECT pg_catalog.count(*) FROM trips',
    'BEGIN READ ONLY; SELECT 1; COMMIT',
    'START TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SELECT 1; SELECT 2; ROLLBACK;',
    'WITH days AS (SELECT d AS day FROM generate_series(1, 7) d) SELECT d.day FROM days d',
    'WITH a AS (SELECT d.floor_no FROM depts d) SELECT * FROM a, generate_series(1, 7) d',
    'SELECT g.n FROM generate_series(1, 3) g(n) UNION SELECT g.m FROM generate_series(1, 3) g(m)',
    'TABLE trips',
    'VALUES (1)',
  ])('allows %s', async (sql) => {
    expect(await check(sql, { allow: ['select'] })).toBeUndefined()
  })

  it.each([...linesOf('sql-blocked.txt'), '', ' '])('blocks %j', async (sql) => {
    expect(await check(sql, { allow: ['select'] })).toBeDefined()
  })

  it.each([
    ['DELETE FROM trips', 'DELETE is not allowed. Allowed statements: SELECT.'],
    ['BEGIN; SELECT 1', 'BEGIN is not allowed. Allowed statements: SELECT.'],
    ['CREATE ROLE r', 'CREATE ROLE is not allowed. Allowed statements: SELECT.'],
    [
      'SELECT FROM FROM',
      'The query is not valid PostgreSQL: syntax error at or near "FROM". Allowed statements: SELECT.',
    ],
    [
      'SELECT wipe()',
      'The function `wipe` is not known to be read-only. Use built-in functions and operators that only read.',
    ],
  ])('says why it blocks %s', async (sql, message) => {
    expect(await check(sql)).toBe(message)
  })
})

it.each([
  [['insert'], 'INSERT INTO t VALUES (1) ON CONFLICT DO NOTHING', true],
  [['insert'], 'INSERT INTO t VALUES (1) ON CONFLICT (id) DO UPDATE SET a = 1', false],
  [['insert'], 'INSERT INTO t VALUES ((SELECT a FROM u))', false],
  [['insert'], 'INSERT INTO t VALUES (wipe())', false],
  [['select', 'update'], 'SELECT * FROM t FOR UPDATE', true],
  [['select', 'create'], 'SELECT 1 INTO t', true],
  [['select', 'create'], "CREATE FUNCTION lower(int) RETURNS int LANGUAGE sql AS 'SELECT 1'", false],
  [['create'], 'CREATE SCHEMA s GRANT ALL ON t TO PUBLIC', false],
  [['explain'], 'EXPLAIN DELETE FROM t', true],
  [['explain'], 'EXPLAIN (VERBOSE, "analyze") DELETE FROM t', false],
  [['explain'], 'EXPLAIN ANALYSE DELETE FROM t', false],
  [['select', 'transaction'], 'BEGIN; SELECT 1; COMMIT', true],
  [['set'], "SET statement_timeout = '5s'", true],
  [['set'], 'SET standard_conforming_strings = off', false],
  [['call'], 'CALL wipe()', false],
])('with %j allowed, %s passes: %s', async (allow, sql, passes) => {
  expect((await check(sql, { allow })) === undefined).toBe(passes)
})

it.each([
  ['SELECT similarity(a, b), a <=> b, (address).city FROM t', true],
  ['SELECT r.total FROM reports.monthly(1) r', true],
  ['SELECT other.similarity(a, b) FROM t', false],
  ['SELECT monthly(1)', false],
  ['SELECT similarity(wipe(), 1)', false],
])('with further functions allowed, %s passes: %s', async (sql, passes) => {
  const allowFunctions = ['Similarity', 'reports.monthly', '<=>', 'city']
  expect((await check(sql, { allowFunctions })) === undefined).toBe(passes)
})

it.each([
  ['SELECT * FROM secrets', false],
  ['SELECT 1 WHERE EXISTS (TABLE db.public."secrets")', false],
  ['SELECT 1 UNION SELECT 1 FROM t JOIN ONLY SECRETS s ON true', false],
  ['DELETE FROM secrets', false],
  ['DROP TABLE a, public.secrets', false],
  ['DROP SCHEMA audit CASCADE', false],
  ['SELECT * FROM cards', false],
  ['SELECT * FROM audit.log', false],
  ['SELECT most_common_vals FROM pg_stats', false],
  ["SELECT table_to_xml('secrets', true, true, '')", false],
  ["SELECT secrets, 'secrets' FROM secrets_policy", true],
  ['SELECT * FROM game.cards, log, pg_stat_activity', true],
])('with tables denied, %s passes: %s', async (sql, passes) => {
  const options = { allow: ['select', 'delete', 'drop'], denyTables: ['secrets', 'billing.cards', 'audit.*'] }
  expect((await check(sql, options)) === undefined).toBe(passes)
})

it.each([
  ['parentheses', `SELECT ${'('.repeat(40_000)}1${')'.repeat(40_000)}`],
  ['a chain of operators', `SELECT 1${'+1'.repeat(45_000)}`],
  ['subqueries', `${'SELECT ('.repeat(400)}SELECT 1${')'.repeat(400)}`],
  ['comments', `SELECT 1 ${'/*'.repeat(45_000)}`],
  ['casts', `SELECT 1${'::int'.repeat(19_000)}`],
])('blocks deep %s, and still works afterwards', async (_, sql) => {
  expect(await check(sql)).toMatch(/more than 1000|stack depth|memory exhausted/)
  expect(await check(`SELECT 1 WHERE 1 IN (${'1,'.repeat(40_000)}1)`)).toBeUndefined()
})

it('refuses a kind of statement that it does not know', () => {
  expect(() => sqlRule({ toolName: 'run', arg: 'sql', allow: ['read'] })).toThrow('each item one of "select", "insert"')
})
