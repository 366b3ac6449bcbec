import { Agent, toolResult } from '@org/agent'
import { MemoryStorage } from '@org/agent-storage'
import { checkPlugin, runPlugin, scriptedModel } from '@org/agent-testing'
import { InspectorPlugin } from '@org/plugin-inspector'
import { ContextOffloaderPlugin } from '@org/plugin-offloader'
import { describe, expect, it } from 'vitest'
import { RedactionPlugin } from '../src'
import { AWS_ID, contentsOf, HOSTS, inHost, kindsOnly, placeholdersIn, textOf } from './setup'

const read = { calls: [{ toolName: 'read' }] }
const base64 = (text, encoding) => Buffer.from(text, encoding).toString('base64')

describe.each(HOSTS)('in %s', (host) => {
  const run = inHost(host)

  it('keeps a value in a message, a result or a reply from the provider, listeners, the inspector and the state', async () => {
    const inspector = new InspectorPlugin()
    const { result, requests, events, state, agent, calls } = await run([inspector, new RedactionPlugin()], {
      input: 'I am ann@example.com.',
      tools: { read: { id: AWS_ID, card: 4111111111111111 } },
      script: [read, { text: ['Call +44 20 ', '7946 ', '09', '58 now.'] }],
    })
    expect(kindsOnly(calls[0].text)).toBe('{"id":"<SECRET>","card":"<CARD>"}')
    expect(kindsOnly(result.text)).toBe('Call <PHONE> now.')
    expect(kindsOnly(textOf(requests[1]))).toContain('I am <EMAIL>.')
    const everything = textOf([requests, events, state, agent.messages]) + inspector.html(agent)
    for (const value of ['ann@', AWS_ID, '41111111', '20 7946']) expect(everything).not.toContain(value)
  })

  it('counts by kind, in events and in the state', async () => {
    const { events, state } = await run(new RedactionPlugin(), {
      input: 'ann@example.com, bob@example.com',
      tools: { read: `ann@example.com ${AWS_ID}` },
      script: [read, 'It is 4111 1111 1111 1111.'],
    })
    expect(events.filter(({ type }) => type === 'redaction:found')).toMatchObject([
      { source: 'input', counts: { email: 2 } },
      { source: 'result', toolName: 'read', counts: { email: 1, secrets: 1 } },
      { source: 'output', counts: { card: 1 } },
    ])
    expect(state.redaction.counts).toEqual({ email: 3, secrets: 1, card: 1 })
  })

  it('gives a value one placeholder throughout a conversation, and another in the next', async () => {
    const plugin = new RedactionPlugin()
    const options = { input: 'ann@example.com', tools: { read: 'ann@example.com' }, script: [read, 'ann@example.com'] }
    const first = await run(plugin, options)
    const later = await first.next('Again: ann@example.com')
    const placeholders = placeholdersIn(textOf(later.requests[0]))
    expect(placeholders).toEqual(Array(4).fill(placeholders[0]))
    expect((await run(plugin, options)).result.text).not.toBe(first.result.text)
  })

  it('refuses to start after the offloader, which would store the raw result', async () => {
    const storage = new MemoryStorage()
    const plugins = [new ContextOffloaderPlugin({ storage }), new RedactionPlugin()]
    const tools = { read: `${'filler '.repeat(1000)}ann@example.com` }
    await expect(run(plugins, { script: [read], tools })).rejects.toThrow('List RedactionPlugin before it')
    expect(await storage.list('')).toEqual([])
  })

  it('redacts an error, which stays an error', async () => {
    const tools = { read: () => Promise.reject(new Error(`${AWS_ID} was refused`)) }
    const { calls, events, requests } = await run(new RedactionPlugin(), { script: [read], tools })
    expect(calls[0].status).toBe('error')
    expect(kindsOnly(calls[0].text)).toContain('<SECRET> was refused')
    expect(textOf([events, requests])).not.toContain(AWS_ID)
  })
})

describe('a reply', () => {
  it('keeps streaming', async () => {
    const script = [{ text: ['Write ', 'to ', 'ann@exa', 'mple.com ', 'to', 'day.'] }]
    const { events } = await runPlugin(new RedactionPlugin(), { script })
    const deltas = events.filter(({ type }) => type === 'text:delta').map(({ text }) => kindsOnly(text))
    expect(deltas).toEqual(['Write ', 'to ', '<EMAIL> ', 'today.'])
  })
})

describe('a session', () => {
  it('stores no value, and after a restore has the same placeholders and still knows a password', async () => {
    const session = { id: 'one', storage: new MemoryStorage() }
    const ask = async (input) => {
      const model = scriptedModel(['Noted.'])
      await new Agent({ model, session, plugins: [new RedactionPlugin()] }).invoke(input)
      return model.requests[0]
    }
    await ask('I am ann@example.com, password: n0treal')
    const [email, secret, ...again] = placeholdersIn(textOf(await ask('Try ann@example.com with n0treal.')))
    expect(again).toEqual([email, secret])
    const stored = await contentsOf(session.storage)
    expect(stored).toContain(email)
    expect(stored).not.toMatch(/ann@|n0treal/)
  })

  it('does not hold enough to recompute a placeholder when there is a hashKey', async () => {
    const hide = async (options, appState) => {
      const run = await runPlugin(new RedactionPlugin(options), { script: ['ann@example.com'], appState })
      return { text: run.result.text, state: run.state }
    }
    const { text, state } = await hide({ hashKey: 'kept elsewhere' })
    expect(textOf(state)).not.toContain('kept elsewhere')
    expect((await hide({ hashKey: 'kept elsewhere' }, state)).text).toBe(text)
    expect((await hide({}, state)).text).not.toBe(text)
  })

  it('blocks a message rather than misread state in a later format', async () => {
    const options = { input: 'ann@example.com', appState: { redaction: { version: 2 } }, allowHookErrors: true }
    const { result, requests, warnings } = await runPlugin(new RedactionPlugin(), options)
    expect([result.stopReason, requests]).toEqual(['stopped', []])
    expect(warnings[0]).toContain('Upgrade the plugin')
  })
})

describe('files', () => {
  const CSV = 'name,email\r\nZoë,zoe@example.com\r\n'
  async function resultOf(file) {
    const tools = { read: () => toolResult({ content: [{ type: 'file', ...file }] }) }
    const { events } = await runPlugin(new RedactionPlugin(), { script: [read], tools })
    return events.find(({ type }) => type === 'tool:end').result.content[0]
  }

  it.each([
    ['text/csv', base64(CSV), 'text/csv'],
    ['text/csv', base64(`\ufeff${CSV}`), 'text/csv'],
    ['text/csv', base64(`\ufeff${CSV}`, 'utf16le'), 'text/csv'],
    ['text/csv; charset=latin1', base64(CSV, 'latin1'), 'text/csv; charset=utf-8'],
    ['application/vnd.ms-excel', base64(CSV), 'application/vnd.ms-excel'],
    ['application/octet-stream', base64(CSV), 'application/octet-stream'],
    ['application/x-yaml', base64(CSV), 'application/x-yaml'],
  ])('redacts %s in a result: %#', async (mediaType, data, expectedType) => {
    const file = await resultOf({ mediaType, data })
    expect(file.mediaType).toBe(expectedType)
    expect(kindsOnly(Buffer.from(file.data, 'base64').toString())).toBe('name,email\r\nZoë,<EMAIL>\r\n')
  })

  it.each(['latin1', 'utf16le'])('leaves out a text file in unnamed %s, and says why', async (encoding) => {
    const part = await resultOf({ mediaType: 'text/csv', data: base64(CSV, encoding) })
    expect(part).toEqual({ type: 'text', text: expect.stringContaining('name its encoding') })
  })

  it.each([
    { mediaType: 'image/png', data: base64(CSV, 'latin1') },
    { mediaType: 'application/zip', data: base64(`PK\0${CSV}`) },
    { mediaType: 'application/pdf', data: base64(`%PDF-1.4\n${CSV}`) },
    { mediaType: 'text/plain; charset=latin1', data: base64('Zoë', 'latin1') },
  ])('leaves $mediaType, which is not text or has nothing to hide, as it is', async (file) => {
    expect(await resultOf(file)).toEqual({ type: 'file', ...file })
  })

  it("redacts a user's text file and its name", async () => {
    const data = { type: 'data', data: base64(CSV) }
    const input = [{ type: 'file', mediaType: 'text/csv', filename: 'For zoe@example.com (1).csv', data }]
    const { agent } = await runPlugin(new RedactionPlugin(), { input })
    const [file] = agent.messages[0].content
    expect(kindsOnly(file.filename)).toBe('For <EMAIL> (1).csv')
    expect(kindsOnly(Buffer.from(file.data.data, 'base64').toString())).toContain('Zoë,<EMAIL>')
  })
})

it('refuses a host that would not call its hooks', () => {
  expect(() => new RedactionPlugin().initAgent({})).toThrow('does not support onInput, onOutput, splitOutput')
})

it('passes checkPlugin', { timeout: 60_000 }, () =>
  checkPlugin(() => new RedactionPlugin({ restoreFor: ['read'] }), {
    asks: ['I am ann@example.com, password: n0treal'],
    calls: [{ toolName: 'read' }],
    tools: { read: 'bob@example.com used n0treal' },
    timeoutMs: 30_000,
  }),
)
