import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterEach, beforeEach, expect, it } from 'vitest'
import { calling } from './setup'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

let dir = ''
beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), 'workers-'))
})
afterEach(() => rmSync(dir, { recursive: true }))

function start(job) {
  const env = { ...process.env, TSX_TSCONFIG_PATH: here('../../../tsconfig.base.json') }
  const child = fork(here('worker.ts'), [JSON.stringify({ dir, script: ['ok'], ...job })], {
    execArgv: ['--import', 'tsx'],
    env,
  })
  return { child, next: async () => (await once(child, 'message'))[0] }
}
const work = (job) => start(job).next()
const runs = () => readFileSync(join(dir, 'runs.log'), 'utf8')

it.each([
  ['a session', false],
  ['a snapshot', true],
])('resumes an approval in a new process, from %s', async (_, useSnapshot) => {
  const { approvals, snapshot } = await work({ useSnapshot, script: [calling('a', 'b', 'c')], input: 'go' })
  expect(approvals.map(({ toolName }) => toolName)).toEqual(['b', 'c'])

  const decisions = [
    { id: approvals[0].id, approved: true },
    { id: approvals[1].id, approved: false, reason: 'Not today.' },
  ]
  const { text, results } = await work({ useSnapshot, snapshot, input: { decisions } })
  expect([text, runs(), results]).toEqual(['ok', 'ab', ['a done', 'b done', expect.stringContaining('Not today.')]])
})

it('does not run a call again after its process was killed', async () => {
  const first = start({ script: [calling('w')], input: 'go' })
  await first.next()
  first.child.kill('SIGKILL')
  await once(first.child, 'exit')

  expect((await work({ input: 'again' })).code).toBe('SESSION_BUSY')
  const { text, results } = await work({ input: 'again', takeOver: true })
  expect([text, runs(), results]).toEqual(['ok', 'w', [expect.stringMatching(/^Outcome unknown/)]])
})

it('turns away a second process while a tool runs, and keeps the result of the first', async () => {
  const first = start({ script: [calling('w'), 'ok'], input: 'go' })
  await first.next()
  expect((await work({ input: 'me too' })).code).toBe('SESSION_BUSY')

  first.child.send('kept')
  expect((await first.next()).text).toBe('ok')
  expect([(await work({ input: 'now' })).results, runs()]).toEqual([['kept'], 'w'])
})
