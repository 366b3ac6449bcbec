import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { anthropicServer, DEPLOY, lastResult, query } from './anthropic-server'
import { inTerminal, piped, scratch } from './demo'

const CTRL_C = '\u0003'
const CTRL_D = '\u0004'
const APPROVAL = /Approve this call\? \(y\/N\)$/
const COLOUR = /\[[\d;]*m/
const todos = [
  { content: 'Count the stock', activeForm: 'Counting the stock', status: 'in_progress' },
  { content: 'Write it up', activeForm: 'Writing it up', status: 'pending' },
]
const asksIn = ({ messages }) => messages.flatMap(({ role, content }) => (role === 'user' && content[0].text) || [])

describe('the chat, in a pseudo-terminal', { timeout: 240_000 }, () => {
  it('asks, approves, interrupts, quits and resumes', async () => {
    const cwd = scratch()
    const { env, requests } = await anthropicServer([
      query('update products set stock = 777 where id = 1'),
      { text: 'Restocked.' },
      { calls: [['todo_write', { todos }]] },
      { text: ['Once upon ', 'a time '], hang: true },
      query('select count(*) from orders a, orders b, orders c, orders d'),
      DEPLOY,
      query('select stock from products where id = 1'),
      { text: 'All set.' },
    ])
    const args = ['--chat', '--session', 'ops', '--dir', '.', '--report', 'chat.html']
    const deployments = join(cwd, 'ops/shop/deployments.jsonl')

    const chat = inTerminal(args, { env, cwd })
    await chat.ask('Restock the sencha')
    await chat.sees(APPROVAL)
    chat.type('y\r')
    await chat.sees(/Rows changed: 1\.\n\nRestocked\./)

    await chat.ask('Tell a story')
    await chat.sees(/Once upon a time\n\n. Thinking.*\n {2}▸ Counting the stock\n {2}○ Write it up$/)
    chat.type(CTRL_C)
    await chat.sees(/Once upon a time\n\nCancelled\.\n\n›$/)

    await chat.ask('Count for ever')
    await chat.sees(/Running query/)
    chat.type(CTRL_C)
    await chat.ask('Deploy it')
    await chat.sees(APPROVAL)
    expect((await piped(['Hello', ...args.slice(1, 5)], { env, cwd })).stderr).toContain('open in another terminal')
    chat.type(CTRL_D)
    expect(await chat.exited).toBe(0)
    expect(chat.screen()).toContain('It still waits for a decision.')
    expect(chat.raw()).toMatch(COLOUR)
    expect(existsSync(deployments)).toBe(false)
    expect(readFileSync(join(cwd, 'chat.html'), 'utf8')).toContain('Tell a story')

    const resumed = inTerminal(args, { env, cwd })
    await resumed.sees(APPROVAL)
    expect(resumed.screen()).toMatch(/› Deploy it[^›]*Counting the stock[^›]*environment: production/)
    resumed.type('y\r')
    await resumed.sees('All set.')
    await resumed.ask('/quit')
    expect(await resumed.exited).toBe(0)
    expect(readFileSync(deployments, 'utf8').trim().split('\n')).toHaveLength(1)
    expect(lastResult(requests.at(-1))).toBe('[{"stock":777}]')
    expect(asksIn(requests.at(-1))).toContain('Restock the sencha')
  })

  it('honours NO_COLOR, wraps at words, and lets no control character through', async () => {
    const odd = '\u001b]0;taken\u0007\u001b[2J\u009b2J'
    const prose = 'Each of these words must come through whole and once. '.repeat(4).trim()
    const { env } = await anthropicServer([
      {
        text: [...odd],
        calls: [
          ['todo_write', { todos: [{ content: odd, status: 'pending' }] }],
          [odd, {}],
        ],
      },
      query(`update products set name = '${odd}'`),
      { text: prose.match(/.{1,7}/g) },
    ])
    const chat = inTerminal(['--chat'], { env: { ...env, NO_COLOR: '1' }, cols: 44 })
    await chat.ask('Hello')
    await chat.sees(APPROVAL)
    chat.type('\r')
    await chat.sees(/once\.\n\n›$/)
    chat.type(CTRL_C)
    expect(await chat.exited).toBe(0)
    expect(chat.screen()).toContain('rejected by the user')
    expect(chat.screen().replaceAll('\n', ' ')).toContain(prose)
    expect(chat.screen()).toContain('\\u001b]0;taken\\u0007')
    expect(chat.raw()).not.toMatch(COLOUR)
    for (const sequence of ['\u001b]', '\u0007', '\u001b[2J', '\u009b']) expect(chat.raw()).not.toContain(sequence)
  })

  it('takes a paste as one message, outlives a failed turn, and never approves with keys typed earlier', async () => {
    const { env, requests } = await anthropicServer([
      { status: 400, message: 'Something odd.' },
      query('select 1'),
      DEPLOY,
      { text: 'Not deployed.' },
    ])
    const chat = inTerminal(['--chat'], { env })
    await chat.ask('First line\rsecond line')
    await chat.sees('Something odd.')
    expect(asksIn(requests[0])).toEqual(['First line\nsecond line'])

    await chat.ask('Deploy')
    await chat.sees(/Running query/)
    chat.type('yes')
    await chat.sees(APPROVAL)
    chat.type('\r')
    await chat.sees(/Not deployed\.\n\n› yes$/)
    expect(lastResult(requests[3])).toContain('not approved')
    chat.type(CTRL_C)
    await chat.ask('/metrics')
    await chat.sees(/claude-sonnet-4-5 +4 .*\$0\.\d+/)
    await chat.ask('exit')
    expect(await chat.exited).toBe(0)
  })

  it('survives a full window, whether many messages or one paste fill it, and resumes', async () => {
    const WINDOW = 4000
    const refused = []
    const { env, requests } = await anthropicServer((request) => {
      const tokens = Math.round(JSON.stringify(request).length / 4)
      if (tokens > WINDOW) {
        refused.push(request)
        return { status: 400, message: `prompt is too long: ${tokens} tokens > ${WINDOW} maximum` }
      }
      if (!request.tools) return { text: 'The user sent notes about tea.', tokens }
      const [, number] = [...JSON.stringify(request.messages).matchAll(/Note (\d+):/g)].at(-1)
      return { text: `Read note ${number}.`, tokens }
    })
    const options = { env, cwd: scratch() }
    const args = ['--chat', '--session', 'long', '--dir', '.']
    const notes = Array.from(
      { length: 40 },
      (_, index) => `Note ${index}: ${'green tea '.repeat(index === 38 ? 5000 : 40)}`,
    )

    const { stdout, stderr, code } = await piped(args, { ...options, input: notes.join('\n') })
    expect([code, stderr]).toEqual([0, ''])
    expect(stdout.match(/^Read note \d+\.$/gm)).toEqual(notes.map((_, index) => `Read note ${index}.`))
    expect(refused.length).toBeGreaterThan(0)
    expect(stdout).toMatch(/compaction +the window was full: summarised \d+ messages/)
    expect(stdout).toMatch(/compaction .*clipped \d+ text/)
    expect(stdout).not.toContain('warning')

    const resumed = inTerminal(args, options)
    await resumed.ask('Note 40: the last one')
    await resumed.sees('Read note 40.')
    expect(resumed.screen()).toMatch(/Resumed after 80 messages\. The last exchange:\n\n› Note 39:/)
    expect(JSON.stringify(requests.at(-1))).toContain('The user sent notes about tea.')
    await resumed.ask('/quit')
    expect(await resumed.exited).toBe(0)
  })

  it('stays open when no compaction can make a request fit', async () => {
    const { env } = await anthropicServer([
      { status: 400, message: 'prompt is too long: 1100 tokens > 100 maximum' },
      { text: 'Still here.' },
    ])
    const chat = inTerminal(['--chat'], { env })
    await chat.ask('Hello')
    await chat.sees('prompt is too long')
    await chat.ask('Hello again')
    await chat.sees('Still here.')
  })
})
