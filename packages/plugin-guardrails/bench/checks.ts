import type { ToolCallEvent } from '@org/agent-core'
import type { GuardrailRule } from '@org/plugin-guardrails'
import { pathRule } from '@org/plugin-guardrails/path'
import { shellRule } from '@org/plugin-guardrails/shell'
import { sqlRule } from '@org/plugin-guardrails/sql'
import { urlRule } from '@org/plugin-guardrails/url'

const on = { toolName: 'run', arg: 'text' }
const sql = sqlRule(on)
const sqlite = sqlRule({ ...on, dialect: 'sqlite' })
const shell = shellRule({ ...on, allow: ['git log', 'grep', 'env', 'ls'] })
const path = pathRule({ ...on, root: '.', deny: ['.env', '*.pem'] })
const keys = pathRule({ ...on, root: '/', deny: ['**/keys/**/*.pem'] })
const url = urlRule({ ...on, allowHosts: ['*.example.com'] })

const CASES: readonly (readonly [name: string, rule: GuardrailRule, text: string, runs: number])[] = [
  ['sql, first query', sql, 'SELECT 1', 1],
  ['sql, ordinary', sql, 'SELECT c.name, sum(o.total) FROM customers c JOIN orders o USING (id) GROUP BY 1', 2000],
  ['sqlite, first query', sqlite, 'SELECT 1', 1],
  [
    'sqlite, ordinary',
    sqlite,
    'SELECT c.name, sum(o.total) FROM customers c JOIN orders o USING (id) GROUP BY 1',
    2000,
  ],
  ['sql, 45,000 levels', sql, `SELECT 1${'+1'.repeat(45_000)}`, 5],
  ['sql, 10 MB', sql, 'x'.repeat(10_000_000), 2000],
  ['shell, ordinary', shell, 'git log --oneline -20 | grep -i "fix" 2>/dev/null', 2000],
  ['shell, 45,000 levels', shell, '$('.repeat(45_000), 5],
  ['shell, hidden depth', shell, `ls ${'<(ls \\) '.repeat(12_000)}`, 5],
  ['shell, deep and wide', shell, `ls ${'<(ls \\) '.repeat(55)}${'a '.repeat(48_000)}`, 5],
  ['shell, 20,000 wrappers', shell, 'env '.repeat(20_000), 5],
  ['path, ordinary', path, 'packages/new/index.ts', 500],
  ['path, 800 times keys/', keys, 'keys/'.repeat(800), 50],
  ['url, ordinary', url, 'https://docs.example.com/guide?page=2', 2000],
]

const call = { agent: {} } as ToolCallEvent
for (const [name, { condition }, text, runs] of CASES) {
  const before = process.cpuUsage()
  for (let run = 0; run < runs; run++) await condition?.({ text }, call)
  const { user, system } = process.cpuUsage(before)
  console.log(`${name.padEnd(24)}${((user + system) / runs / 1000).toFixed(3).padStart(9)} ms of CPU`)
}
