import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { NEEDS_SEAWEED, seaweedMissing, startSeaweed } from '../../../packages/agent-storage/test/seaweed'
import { anthropicServer, DEPLOY, lastResult, query } from './anthropic-server'
import { piped, scratch } from './demo'

describe('a question, through the Anthropic provider package', { timeout: 180_000 }, () => {
  it('is answered from the database, behind the guardrails', async () => {
    const { env, requests } = await anthropicServer([
      { calls: [['delete_database', {}], ...query('drop table orders').calls, ...query('select nope').calls] },
      query("select count(*) as n, E'\\x1b[2J' as odd from orders"),
      (request) => ({ text: ['Result: ', lastResult(request), '\u001b', ']0;title\u0007\r\n\u009b2J\u202e'] }),
    ])
    const { stdout, stderr, code } = await piped(['How many orders?'], { env })
    expect([code, stderr]).toEqual([0, ''])
    expect(stdout).toContain('delete_database blocked')
    expect(stdout).toMatch(/query blocked: DROP/)
    expect(stdout).toContain('column "nope" does not exist')
    expect(stdout).toContain('Result: [{"n":1800,')
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u)
    expect(requests[0].model).toBe('claude-sonnet-4-5')
    expect(JSON.stringify(requests[0].system)).toContain('A small online shop')
  })

  it("keeps customers' addresses from the provider and the report", async () => {
    const cwd = scratch()
    const placeholderIn = ({ messages }) => /\[EMAIL_\w+\]/.exec(JSON.stringify(messages))[0]
    const { env, requests } = await anthropicServer([
      (request) => query(`select count(*) as n, min(email) from orders where email = '${placeholderIn(request)}'`),
      query('select * from orders'),
      { text: 'Three orders.' },
    ])
    const { stdout, code } = await piped(['Orders of customer7@example.com?', '--report', 'run.html'], { env, cwd })
    expect(code).toBe(0)
    expect(JSON.parse(lastResult(requests[1]))).toEqual([{ n: 3, min: placeholderIn(requests[0]) }])
    expect(stdout).toContain('hid 1,800 values (email) in the result')
    expect(stdout.match(/offloader/g)).toHaveLength(1)
    expect(JSON.stringify(requests)).not.toContain('@example.com')
    expect(readFileSync(join(cwd, 'run.html'), 'utf8')).not.toContain('@example.com')
  })

  it('goes to the --fallback model while the first is overloaded', async () => {
    const { env, requests } = await anthropicServer([{ status: 529, message: 'Overloaded' }, { text: 'Hello.' }])
    const { stdout, code } = await piped(['Hi', '--fallback', 'anthropic/claude-haiku-4-5'], { env })
    expect(code).toBe(0)
    expect(requests.map(({ model }) => model)).toEqual(['claude-sonnet-4-5', 'claude-haiku-4-5'])
    expect(stdout).toMatch(/router +claude-sonnet-4-5 failed: Overloaded → falling back to claude-haiku-4-5\n\nHello\./)
  })

  it.each([
    ['no model', { AGENT_MODEL: '' }, 'AGENT_MODEL'],
    ['no key', { ANTHROPIC_API_KEY: undefined }, 'ANTHROPIC_API_KEY'],
    ['a key that is refused', {}, 'ANTHROPIC_API_KEY'],
    ['a name that is no model', { AGENT_MODEL: 'sonnet' }, 'anthropic/'],
  ])('prints the remedy for %s, with no stack trace', async (_, change, remedy) => {
    const { env } = await anthropicServer([{ status: 401, message: 'invalid x-api-key \u001b[2J' }])
    const { stderr, code } = await piped(['Hello'], { env: { ...env, ...change } })
    expect(code).toBe(1)
    expect(stderr).toContain(remedy)
    expect(stderr).not.toMatch(/^\s+at |[^\P{Cc}\n]/mu)
  })

  it('is not asked if the report could not be written', async () => {
    const { env, requests } = await anthropicServer([])
    const { stderr, code } = await piped(['Hello', '--report', scratch()], { env })
    expect([code, requests]).toEqual([1, []])
    expect(stderr).toContain('The report cannot be written')
  })

  it('rejects a call that needs approval when there is nobody to ask and no session to keep it', async () => {
    const { env, requests } = await anthropicServer([DEPLOY, { text: 'It was not deployed.' }])
    const { stdout, code } = await piped(['Deploy'], { env })
    expect(code).toBe(0)
    expect(stdout).toMatch(/deploy blocked[\s\S]*It was not deployed/)
    expect(lastResult(requests[1])).toContain('Nobody is at the terminal')
  })

  it('leaves an approval pending when nobody answers, and takes a piped answer later', async () => {
    const cwd = scratch()
    const { env } = await anthropicServer([DEPLOY, { text: 'It is live.' }, { text: 'Welcome.' }])
    const session = ['--session', 'ops', '--dir', 'kept']
    const deployments = join(cwd, 'kept/ops/shop/deployments.jsonl')
    expect((await piped(['Deploy', ...session], { env, cwd })).code).toBe(2)
    expect(existsSync(deployments)).toBe(false)

    const { stdout, code } = await piped(session, { env, cwd, input: '\ufeffyes\r\nThanks\r\n' })
    expect(code).toBe(0)
    expect(stdout).toMatch(/It is live\.\n\n› Thanks\n[^›]*Welcome\./)
    expect(JSON.parse(readFileSync(deployments, 'utf8'))).toMatchObject({ environment: 'production' })
  })
})

describe.skipIf(seaweedMissing)(`the demo with AGENT_S3_BUCKET ${NEEDS_SEAWEED}`, { timeout: 240_000 }, () => {
  it('resumes on another disk, and retrieves there what it offloaded', async ({ onTestFinished }) => {
    const s3 = await startSeaweed()
    onTestFinished(s3.stop)
    const refIn = (request) => /offload-\w+/.exec(lastResult(request))[0]
    const { env, requests } = await anthropicServer([
      query('select * from orders order by id'),
      { text: 'Stored.' },
      (request) => ({ calls: [['retrieve', { ref: refIn(request), query: '[-1].id' }]] }),
      { text: 'Done.' },
    ])
    for (const question of ['Get all orders', 'And the last?']) {
      const dir = scratch()
      const result = await piped([question, '--session', 'ops', '--dir', dir], { env: { ...env, ...s3.env } })
      expect(result).toMatchObject({ code: 0, stderr: '' })
      expect(readdirSync(join(dir, 'ops'))).toEqual(['shop'])
    }
    expect(lastResult(requests[3])).toContain('1800')
  })
})
