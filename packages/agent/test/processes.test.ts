import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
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
async function killed(job) {
  const { child, next } = start(job)
  await next()
  child.kill('SIGKILL')
  await once(child, 'exit')
}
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
  await killed({ script: [calling('w')], input: 'go' })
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

it('keeps the message of a process that is killed while the model answers, and answers it once', async () => {
  const job = { input: 'question', messageId: 'm' }
  await killed({ ...job, script: ['wait'] })
  expect((await work({ ...job, takeOver: true })).text).toBe('ok')
  const { text, snapshot } = await work({ ...job, script: [] })
  expect([text, snapshot.messages.length]).toEqual(['ok', 2])
})

it('survives a kill in the middle of a checkpoint, and another in the middle of a delete', async () => {
  await killed({ script: Array(9).fill(calling('a')), input: 'secret', stallAt: 'write .*checkpoints/' })
  const { results } = await work({ input: { decisions: [] }, takeOver: true })
  expect([results, runs()]).toEqual([Array(8).fill('a done'), 'a'.repeat(8)])

  await killed({ deletes: true, stallAt: 'delete .*json' })
  expect((await work({ input: 'fresh' })).snapshot.messages).toHaveLength(2)
  await work({ deletes: true })
  const files = readdirSync(join(dir, 'store'), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  expect(files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))).toEqual(['', ''])
})
