import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { Agent, toolResult } from '../src'
import { assertSendable, calling, deferred, outputs, results, setup, spyTool } from './setup'

async function outputFor(callback) {
  const { agent, model } = setup([calling('t'), 'ok'], { tools: [spyTool('t', callback)] })
  expect((await agent.invoke('go')).text).toBe('ok')
  assertSendable(model.requests[1].prompt)
  return outputs(model.requests[1].prompt)[0]
}

describe('what a tool returns', () => {
  const cycle = {}
  cycle.self = cycle
  const image = { type: 'file', mediaType: 'image/png', data: 'AP8=' }

  it.each([
    ['empty text', '', { type: 'text', value: '(no output)' }],
    [
      'an empty file',
      toolResult({ content: [{ ...image, data: '' }] }),
      { type: 'text', value: '(empty image/png file)' },
    ],
    ['undefined', undefined, { type: 'text', value: '(no output)' }],
    ['a lone surrogate', 'a\ud83d', { type: 'text', value: 'a\ufffd' }],
    [
      'data in the shape of a result',
      { content: [], isError: true },
      { type: 'text', value: '{"content":[],"isError":true}' },
    ],
    ['an error result', toolResult({ content: 'no', isError: true }), { type: 'error-text', value: 'no' }],
    [
      'a file',
      toolResult({ content: [image] }),
      { type: 'content', value: [{ ...image, data: { type: 'data', data: 'AP8=' } }] },
    ],
  ])('is sent well formed: %s', async (_, returned, output) => {
    expect(await outputFor(async () => returned)).toEqual(output)
  })

  it.each([
    ['a BigInt', { n: 1n }],
    ['a cycle', cycle],
    ['a function', () => {}],
    ['a malformed part', toolResult({ content: [{ type: 'image' }] })],
  ])('is an error that says the tool ran: %s', async (_, returned) => {
    expect(await outputFor(() => returned)).toEqual({
      type: 'error-text',
      value: expect.stringMatching(/ran, but its result/),
    })
  })

  it.each([[new Error('disk full')], ['disk full'], [{ message: 'disk full' }]])(
    'is the message of a throw: %o',
    async (thrown) => {
      expect(await outputFor(() => Promise.reject(thrown))).toEqual({
        type: 'error-text',
        value: 'The tool t failed: disk full',
      })
    },
  )
})

describe('a call that cannot run', () => {
  it.each([
    ['an unknown tool', ['nope', {}], /no tool named "nope". The tools are: t\./],
    ['a wrong argument', ['t', { n: 'one' }], /Invalid arguments for t:\n- n: .*expected number/],
    ['broken JSON', ['t', '{"n": '], /could not be read as JSON/],
    ['JSON that is no object', ['t', '[1]'], /must be a JSON object/],
    ['endless nesting', ['t', `{"n":${'['.repeat(50_000)}${']'.repeat(50_000)}}`], /nested more than 100 levels/],
  ])('skips the gate and tells the model why: %s', async (_, call, message) => {
    const seen = []
    const t = spyTool('t', undefined, { inputSchema: z.object({ n: z.number() }) })
    const plugin = {
      name: 'p',
      onToolCall: () => void seen.push('gate'),
      onToolResult: ({ status }) => void seen.push(status),
    }
    const { agent } = setup([calling(call), 'ok'], { tools: [t], plugins: [plugin] })
    expect((await agent.invoke('go')).text).toBe('ok')
    expect([t.runs, seen, results(agent.messages)]).toEqual([[], ['error'], [expect.stringMatching(message)]])
    expect(new Agent({ snapshot: agent.snapshot() }).messages).toEqual(agent.messages)
  })
})

describe('the arguments of a call', () => {
  it("are frozen without freezing the app's own objects", async () => {
    const account = { balance: 1 }
    const t = spyTool('t', undefined, { inputSchema: z.object({ id: z.string().transform(() => account) }) })
    await setup([calling(['t', { id: 'a' }]), 'ok'], { tools: [t] }).agent.invoke('go')
    expect([t.runs[0].id, account].map(Object.isFrozen)).toEqual([true, false])
  })

  it.each([
    ['', {}],
    ['{"s":"a\\ud83d \\\\ud83d \\ud83d\\ude00"}', { s: 'a\ufffd \\ud83d 😀' }],
  ])('are read from %j', async (json, args) => {
    const t = spyTool('t')
    await setup([calling(['t', json]), 'ok'], { tools: [t] }).agent.invoke('go')
    expect(t.runs).toEqual([args])
  })
})

describe('the calls of one turn', () => {
  it('run side by side, and are answered in order', async () => {
    const second = deferred()
    const order = []
    const tools = [
      spyTool('slow', () => second.promise),
      spyTool('quick', () => second.resolve('slow done') ?? 'quick done'),
    ]
    const plugins = [{ name: 'p', onToolResult: ({ toolName }) => void order.push(toolName) }]
    const { agent } = setup([calling('slow', 'quick'), 'ok'], { tools, plugins })
    await agent.invoke('go')
    expect([order, results(agent.messages)]).toEqual([
      ['slow', 'quick'],
      ['slow done', 'quick done'],
    ])
  })

  it('keep their place around a sequential tool, so that no change is lost', async () => {
    let file = ''
    const append = async ({ text }) => {
      const before = file
      await new Promise(setImmediate)
      file = before + text
    }
    const read = () => new Promise(setImmediate).then(() => `[${file}]`)
    const tools = [spyTool('append', append, { sequential: true }), spyTool('read', read)]
    const { agent } = setup([calling('read', ['append', { text: 'a' }], ['append', { text: 'b' }], 'read'), 'ok'], {
      tools,
    })
    await agent.invoke('go')
    expect(results(agent.messages)).toEqual(['[]', '(no output)', '(no output)', '[ab]'])
  })

  it('enter history only together with their reply', async () => {
    const t = spyTool('t', (_, { agent }) => agent.messages.length)
    const { agent } = setup([calling('t'), 'ok'], { tools: [t] })
    await agent.invoke('go')
    expect(results(agent.messages)).toEqual(['1'])
  })

  it('get ids of their own when the provider repeats one, in a turn and across turns', async () => {
    const call = (n) => ({ toolName: 't', id: 'call_0', args: { n } })
    const script = [{ calls: [call(1), call(2)] }, { calls: [call(3)] }, { calls: [call(4)] }, 'ok']
    const { agent, of } = setup(script, { tools: [spyTool('t', ({ n }) => n)] })
    await agent.invoke('go')
    assertSendable(agent.messages)
    expect(results(agent.messages)).toEqual(['1', '2', '3', '4'])
    expect(new Set(of('tool:end').map(({ callId }) => callId)).size).toBe(4)
  })
})
