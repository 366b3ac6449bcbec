import { sqlRule } from '@org/plugin-guardrails/sql'
import { expect, it } from 'vitest'
import { refusalOf } from './harness'

const check = (sql, options) =>
  refusalOf(sqlRule({ toolName: 'run', arg: 'sql', dialect: 'sqlite', ...options }), { sql })

it.each([
  "SELECT strftime('%Y', `born`) FROM users",
  'PRAGMA table_info(users)',
  'PRAGMA main.Foreign_Key_List = "users"; PRAGMA user_version;',
  'SELECT [first name], IIF(a > 1, "x", \'y\') FROM users LIMIT 1, 2',
  "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'",
  "SELECT p.name FROM sqlite_schema m, pragma_table_info(m.name) p WHERE p.type REGEXP 'INT'",
  "SELECT value ->> '$.a' FROM users, json_each(users.tags) WHERE id IN (?, ?2, :a, @b, $c)",
  'WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n LIMIT 5) SELECT "sum"(i) OVER () FROM n',
  "SELECT replace(name, 'a', 'b'), count(*) FILTER (WHERE id IN admins) FROM users -- ; DELETE FROM users",
  'EXPLAIN QUERY PLAN SELECT 1',
])('allows %s', async (sql) => {
  expect(await check(sql)).toBeUndefined()
})

it.each([
  ['SELECT 1; DELETE FROM users', 'DELETE is not allowed. Allowed statements: SELECT.'],
  ['WITH t AS (SELECT 1) UPDATE users SET a = 1', 'UPDATE is not allowed'],
  ['SELECT 1 /* /* */; DROP TABLE users; -- */', 'DROP is not allowed'],
  ["SELECT '\\'; DROP TABLE users --'", 'DROP is not allowed'],
  ["ATTACH 'new.db' AS n", 'ATTACH is not allowed'],
  ["VACUUM INTO 'copy.db'", 'VACUUM is not allowed'],
  ['ANALYZE', 'ANALYZE is not allowed'],
  ['PRAGMA user_version(7)', 'Setting PRAGMA user_version is not allowed'],
  ['PRAGMA optimize', 'PRAGMA optimize is not allowed'],
  ['SELECT * FROM "Pragma_Optimize"', '`pragma_optimize` is not known to be read-only'],
  ['SELECT 1 IN pragma_optimize', '`pragma_optimize` is not known'],
  ["SELECT [load_extension]('x')", '`load_extension` is not known'],
  ["SELECT 1 WHERE writefile('x', 'y') IN ()", '`writefile` is not known'],
  ["SELECT data FROM fsdir WHERE path = 'x'", '`fsdir` is not known'],
  ["SELECT 1 IN mine('x')", '`mine` is not known'],
  ["SELECT $a(');DELETE/**/FROM/**/users;--')", 'not'],
  ['SELECT $a(b)', 'The parameter `$a(b)` cannot be checked'],
  ['SELECT 1\0; DELETE FROM users', 'NUL'],
  ['SELECT FROM', 'not valid SQLite: near "FROM"'],
  [' ; -- nothing', 'no statement'],
  [`SELECT ${'('.repeat(5000)}1${')'.repeat(5000)}`, 'nested more than 1000'],
])('blocks what is no plain read (%#)', async (sql, why) => {
  expect(await check(sql)).toContain(why)
})

it.each([
  [{ allow: ['insert'] }, 'INSERT INTO t VALUES (1) ON CONFLICT DO NOTHING', true],
  [{ allow: ['insert'] }, 'INSERT INTO t SELECT * FROM u', false],
  [{ allow: ['insert'] }, 'INSERT INTO t VALUES (1) ON CONFLICT DO UPDATE SET a = 1', false],
  [{ allow: ['insert'] }, 'REPLACE INTO t VALUES (1)', false],
  [{ allow: ['delete'] }, 'REPLACE INTO t VALUES (1)', false],
  [{ allow: ['insert', 'delete'] }, 'INSERT OR REPLACE INTO t VALUES (1)', true],
  [{ allow: ['update'] }, 'UPDATE OR REPLACE t SET id = 1', false],
  [{ allow: ['update'] }, "UPDATE sqlite_dbpage SET data = x'00'", false],
  [{ allow: ['create'] }, 'CREATE TABLE t (a REFERENCES u (id) ON DELETE CASCADE)', true],
  [{ allow: ['create'] }, "CREATE TABLE t (a DEFAULT (writefile('x', 'y')))", false],
  [{ allow: ['create', 'select'] }, 'CREATE TRIGGER g AFTER INSERT ON t BEGIN SELECT 1; END', false],
  [{ allow: ['create'] }, "CREATE VIRTUAL TABLE z USING zipfile('x.zip')", false],
  [{ allow: ['select', 'transaction'] }, 'BEGIN; SELECT 1; COMMIT', true],
  [{ allow: ['select'] }, 'EXPLAIN DELETE FROM t', false],
  [{ allow: ['explain'] }, 'EXPLAIN DELETE FROM t', true],
  [{ allow: ['explain'] }, 'EXPLAIN PRAGMA foreign_keys = OFF', false],
  [{ allow: ['set'] }, 'PRAGMA foreign_keys = ON', true],
  [{ allow: ['set'] }, 'PRAGMA writable_schema = ON', false],
  [{ allowFunctions: ['vec_distance', 'Docs'] }, "SELECT VEC_DISTANCE(a, b) FROM docs('word')", true],
  [{ denyTables: ['keys'] }, 'SELECT keys FROM users', true],
  [{ denyTables: ['main.*'] }, 'SELECT * FROM users', false],
  [{ denyTables: ['audit.*'] }, 'SELECT * FROM users', true],
])('with %j, %s passes: %s', async (options, sql, passes) => {
  expect((await check(sql, options)) === undefined).toBe(passes)
})

it.each([
  "SELECT * FROM 'KEYS'",
  'SELECT * FROM users JOIN (main.[keys])',
  "SELECT 'guess' IN `keys`",
  "SELECT * FROM keys('word')",
  'SELECT * FROM keys_content',
  'SELECT sample FROM sqlite_stat4',
  'PRAGMA table_info(keys)',
  "PRAGMA table_info('keys')",
  'ALTER TABLE keys RENAME TO open',
  'CREATE INDEX i ON keys (a)',
  'DROP VIEW keys',
])('finds the denied table in %s', async (sql) => {
  const options = { allow: ['select', 'alter', 'create', 'drop'], denyTables: ['keys'] }
  expect(await check(sql, options)).toMatch(/^The table `.*` is not allowed/)
})

it('refuses another dialect by name', () => {
  expect(() => sqlRule({ toolName: 'run', arg: 'sql', dialect: 'mysql' })).toThrow(
    '"dialect" must be one of "postgres", "sqlite", not "mysql"',
  )
})
