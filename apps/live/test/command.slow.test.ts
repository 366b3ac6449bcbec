import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { routes } from '../../../packages/agent/test/providers/routes'
import { startService } from '../../../packages/agent/test/providers/service/service'

const cwd = fileURLToPath(new URL('../../..', import.meta.url))

/** Runs the command with none of this process's keys or addresses. */
const run = (env) =>
  new Promise((resolve) => {
    const { PATH, HOME } = process.env
    const options = { cwd, env: { PATH, HOME, npm_config_update_notifier: 'false', ...env } }
    execFile('npm', ['run', '-s', 'test:live'], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    )
  })

const usage = (read) => ({ input: 1000, read, write: 0, output: 100 })

/** Scripted replies of a model that does as it is asked. */
const good = [
  { reasoning: 'Look.', calls: [{ name: 'find_order', args: { order: 'A1' } }] },
  { text: '73914, with Pelican.' },
  { calls: [{ name: 'reserve_room' }] },
  { text: 'Booking 58261.' },
  { text: 'Task: the delivery goes to dock 4471.' },
  { text: 'Dock 4471.' },
  { text: 'Paper.' },
  { text: 'More paper.', usage: usage(1000) },
].map((step) => ({ usage: usage(0), ...step }))

async function runOnAnthropic(script) {
  const service = await startService(routes.Anthropic.format, script)
  const env = {
    AGENT_MODEL: 'anthropic/claude-haiku-4-5',
    ANTHROPIC_BASE_URL: service.url,
    ANTHROPIC_API_KEY: 'test-key',
  }
  return { service, ...(await run(env)) }
}

const statuses = (stdout) => stdout.match(/^(?:held|skipped|FAILED)/gm)

test('prints what held, and the cost of every call', async () => {
  const { code, stdout, stderr, service } = await runOnAnthropic(good)

  expect(statuses(stdout), stdout + stderr).toEqual(['held', 'held', 'held', 'held'])
  // 7,000 input tokens at $1 a million, 1,000 cached at $0.10, and 800 output tokens at $5.
  expect(stdout).toContain('8 model calls: 8000 input tokens (1000 from the cache), 800 output tokens. About $0.0111')
  expect([code, service.rejections]).toEqual([0, []])
  expect(JSON.stringify(service.requests[5].body)).not.toContain('I will ask for it later')
})

test('fails each check that does not hold, and says why', async () => {
  const script = ['I do not know.', 'I would rather not.', 'They talked about paper.', 'Dock 1.', 'Paper.', good[6]]
  const { code, stdout } = await runOnAnthropic(script)

  expect([code, statuses(stdout)]).toEqual([1, ['FAILED', 'FAILED', 'FAILED', 'FAILED']])
  expect(stdout).toMatch(/lacks 73914 and pelican.*did not pause.*lacks 4471.*read 0 of its 1000/s)
})

test('expects no cache of a model without breakpoints, and invents no price', async () => {
  const service = await startService(routes.Ollama.format, good.with(7, good[6]))
  const { code, stdout } = await run({ AGENT_MODEL: 'ollama/my-own', OLLAMA_BASE_URL: service.url })

  expect([code, statuses(stdout)]).toEqual([0, ['held', 'held', 'held', 'skipped']])
  expect(stdout).toContain('The cost is unknown: 8 of the calls have no listed price.')
})

test('stops at a refused key, and does not print it', async () => {
  const { code, stdout, stderr, service } = await runOnAnthropic([{ status: 401, message: 'invalid x-api-key' }])

  expect([code, service.requests.length]).toEqual([1, 1])
  expect(stdout).toContain('Set ANTHROPIC_API_KEY.')
  expect(stdout + stderr).not.toContain('test-key')
})

test('says what to set when no model is named', async () => {
  expect(await run({})).toMatchObject({ code: 2, stderr: expect.stringContaining('Set AGENT_MODEL') })
})
