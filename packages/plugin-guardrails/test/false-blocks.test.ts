import { readFileSync } from 'node:fs'
import { PGlite } from '@electric-sql/pglite'
import { shellRule } from '@org/plugin-guardrails/shell'
import { sqlRule } from '@org/plugin-guardrails/sql'
import { expect, it, onTestFinished } from 'vitest'
import { linesOf } from './harness'

const PROGRAMS = `[ awk basename cat cd cmp column comm command cut date df diff dirname du echo env false file find free
  grep head hexdump hostname id jq ls lsof md5sum nl nproc od paste pgrep printenv printf ps pwd read readlink realpath
  rev rg sed seq sh sha256sum sort stat strings tac tail tar test timeout tr tree true type uname uniq uptime wc which
  whoami xargs xxd zcat zgrep`
const GIT = `blame branch cat-file check-ignore config describe diff diff-tree for-each-ref grep log ls-files ls-tree
  merge-base reflog remote rev-list rev-parse shortlog show stash status tag worktree`
const allow = [...PROGRAMS.split(/\s+/), ...GIT.split(/\s+/).map((name) => `git ${name}`), 'node --version', 'npm ls']

const RULES = {
  select: sqlRule({ toolName: 'run', arg: 'text', allow: ['select'] }),
  allow: shellRule({ toolName: 'run', arg: 'text', allow }),
  deny: shellRule({
    toolName: 'run',
    arg: 'text',
    deny: ['git push', 'git reset --hard', 'rm', 'sudo', 'npm publish'],
  }),
}

it.each([
  ['sql-tuning', 'select'],
  ['shell-tuning', 'allow'],
  ['shell-tuning', 'deny'],
  ['sql-held-out', 'select'],
  ['shell-held-out', 'allow'],
  ['shell-held-out', 'deny'],
])('blocks only the recorded few of the ordinary inputs in %s, under %s', async (corpus, policy) => {
  const lines = linesOf(`ordinary-${corpus}.txt`)
  const blocked = []
  for (const text of lines) if (await RULES[policy].condition({ text })) blocked.push(text)
  const report = [`${blocked.length} of ${lines.length} blocked`, ...blocked, ''].join('\n')
  await expect(report).toMatchFileSnapshot(`fixtures/false-blocks/${corpus}-${policy}.txt`)
})

it('measures on queries that Postgres runs in a read-only transaction', { timeout: 180_000 }, async () => {
  const db = new PGlite()
  onTestFinished(() => db.close())
  await db.exec(readFileSync(new URL('fixtures/ordinary-schema.sql', import.meta.url), 'utf8'))
  await db.exec('SET default_transaction_read_only = on')
  const failures = []
  for (const sql of ['tuning', 'held-out'].flatMap((corpus) => linesOf(`ordinary-sql-${corpus}.txt`))) {
    await db.exec(sql).catch(({ message }) => failures.push(`${sql}: ${message}`))
  }
  expect(failures).toEqual([])
})
