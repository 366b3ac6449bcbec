import { tool } from '@org/agent-core'
import { MetricsPlugin } from '@org/plugin-metrics'
import { TodosPlugin } from '@org/plugin-todos'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { HOSTS, startApp } from './support/hosts'
import { call } from './support/model-server'

const ended = (app, count = 1) => vi.waitUntil(() => app.eventsOf('invoke:end')[count - 1], { timeout: 30_000 })

describe.each(HOSTS)('invocations in $name', (host) => {
  test("emits the loop's events, in order and under one id", async () => {
    const script = [{ thinking: 'Hm.', calls: [call('stock')] }, 'We have 3 left.']
    const plugins = [{ name: 'ask', onToolCall: ({ requireApproval }) => requireApproval('Sure?') }]
    const app = await startApp(host, { script, tools: { stock: () => '3' }, plugins, approve: () => true })
    await app.chat.ask('Stock?')
    // An unstreamed reply is counted before its deltas, and a streamed one after them.
    const types = app.events.map(({ type }) => type).filter((type) => type !== 'usage')
    expect(app.eventsOf('usage').map(({ turn }) => turn)).toEqual([1, 2])
    expect(types.filter((type, index) => type !== types[index - 1])).toEqual(
      `invoke:start turn:start reasoning:delta turn:end approval:requested approval:decided tool:start tool:end
       turn:start text:delta turn:end invoke:end`.split(/\s+/),
    )
    expect(new Set(app.events.map(({ invocationId }) => invocationId)).size).toBe(1)
    expect(
      app
        .eventsOf('text:delta')
        .map(({ text }) => text)
        .join(''),
    ).toBe('We have 3 left.')
    expect(app.events.at(-1).result).toMatchObject({ text: 'We have 3 left.', stopReason: 'endTurn' })
  })

  test('plugins see the same turns, messages, tools and model', async () => {
    const turns = []
    const watch = {
      name: 'watch',
      initAgent: (agent) => void turns.push(agent.tools.map(({ name }) => name)),
      onBeforeTurn: ({ turn, isUserTurn, lastMessage }) => void turns.push([turn, isUserTurn, lastMessage]),
    }
    const script = [[call('stock', { n: 1 }, 'a'), call('stock', { n: 2 }, 'b')], 'Three.', 'Bye.']
    const app = await startApp(host, { script, tools: { stock: () => ({ left: 3 }) }, plugins: [watch] })
    await app.chat.ask('Stock?')
    await app.chat.ask('Thanks.')
    expect(turns).toEqual([['stock'], [1, true, 'Stock?'], [2, false, 'Stock?'], [1, true, 'Thanks.']])
    const output = { type: 'text', value: '{"left":3}' }
    expect(app.chat.agent.messages).toMatchObject([
      { role: 'user', content: [{ type: 'text', text: 'Stock?' }] },
      { role: 'assistant', content: [1, 2].map((n) => ({ type: 'tool-call', toolName: 'stock', input: { n } })) },
      { role: 'tool', content: ['a', 'b'].map((toolCallId) => ({ toolCallId, toolName: 'stock', output })) },
      { role: 'assistant', content: [{ text: 'Three.' }] },
      { role: 'user', content: [{ text: 'Thanks.' }] },
      { role: 'assistant', content: [{ text: 'Bye.' }] },
    ])
    expect(app.eventsOf('turn:end')[0].model).toEqual({ provider: 'anthropic.messages', modelId: 'claude-sonnet-4-5' })
  })

  test.each([
    [100, 800, 100],
    [900, 60, 40],
  ])('input tokens include the cached ones (%i new, %i read, %i written)', async (fresh, read, written) => {
    const usage = { input_tokens: fresh, cache_read_input_tokens: read, cache_creation_input_tokens: written }
    const app = await startApp(host, { script: [{ text: 'Hi.', usage }], plugins: [] })
    await app.chat.ask('Hi.')
    expect(app.eventsOf('invoke:end')[0].result.usage).toEqual({
      inputTokens: 1000,
      outputTokens: 10,
      cacheReadInputTokens: read,
      cacheWriteInputTokens: written,
    })
  })

  test("the caller's context reaches hooks, tools and approve, and is never stored or sent", async () => {
    const seen = []
    const note = ({ requestContext }) => seen.push(requestContext.user) > 0
    const whoami = tool({
      name: 'whoami',
      description: 'Tells.',
      inputSchema: z.object({}),
      callback: (_, context) => note(context),
    })
    const plugin = {
      name: 'who',
      getTools: () => [whoami],
      onBeforeTurn: note,
      onToolCall: (event) => event.requireApproval('?'),
    }
    const app = await startApp(host, {
      script: [[call('whoami')], 'Ok.', 'Ok.'],
      plugins: [plugin],
      approve: (_, context) => note(context),
    })
    await app.chat.ask('Hi.', { requestContext: { user: 'user-17' } })
    await app.chat.ask('Hi.', { requestContext: { user: 'user-18' } })
    expect(seen).toEqual([...Array(4).fill('user-17'), 'user-18'])
    expect(JSON.stringify([await app.chat.save(), app.requests])).not.toContain('user-1')
  })

  test.each(['onBeforeTurn', 'onToolCall'])(
    'a cancel while %s waits reaches it, and nothing more starts',
    async (hook) => {
      const caller = new AbortController()
      let cancelSignal = null
      const wait = (event) => {
        if (cancelSignal) return
        cancelSignal = event.cancelSignal
        setImmediate(() => caller.abort())
        return new Promise(() => {})
      }
      const script = ({ lines }) => (lines.at(-1) === 'user: Ship.' ? [call('deploy'), call('deploy')] : 'Here.')
      const app = await startApp(host, {
        script,
        tools: { deploy: () => 'Live.' },
        plugins: [{ name: 'wait', [hook]: wait }],
      })
      // Some frameworks reject a cancelled run.
      await app.chat.ask('Ship.', { signal: caller.signal }).catch(() => {})
      expect((await ended(app)).result.stopReason).toBe('cancelled')
      expect([cancelSignal.aborted, app.ran, app.requests.length]).toEqual([true, [], hook === 'onToolCall' ? 1 : 0])
      expect(app.eventsOf('tool:end').map(({ status }) => status)).toEqual(
        hook === 'onToolCall' ? ['cancelled', 'cancelled'] : [],
      )
      expect(await app.chat.ask('Still there?')).toBe('Here.')
      expect([app.eventsOf('invoke:start').length, app.eventsOf('invoke:end').length]).toEqual([2, 2])
    },
  )

  test('a cancel while a tool ignores it ends the invocation, with an unknown outcome', async () => {
    const caller = new AbortController()
    const tools = { deploy: () => new Promise(() => caller.abort()) }
    const app = await startApp(host, { script: [[call('deploy')]], tools, plugins: [] })
    await app.chat.ask('Ship.', { signal: caller.signal }).catch(() => {})
    expect((await ended(app)).result.stopReason).toBe('cancelled')
    expect(app.eventsOf('tool:end')).toMatchObject([
      { status: 'cancelled', result: { content: [{ text: expect.stringContaining('unknown') }] } },
    ])
  })

  test('a cancel during the model call aborts the turn', async () => {
    const caller = new AbortController()
    const app = await startApp(host, { script: [() => caller.abort() ?? 'Too late.', 'Here.'], plugins: [] })
    await app.chat.ask('Hi.', { signal: caller.signal }).catch(() => {})
    expect((await ended(app)).result.stopReason).toBe('cancelled')
    expect(app.eventsOf('turn:abort')).toMatchObject([{ status: 'cancelled' }])
    expect(await app.chat.ask('Still there?')).toBe('Here.')
  })

  test('a failed model call ends the invocation with its error, and the next one works', async () => {
    const turns = []
    const plugins = [{ name: 'watch', onBeforeTurn: ({ lastMessage }) => void turns.push(lastMessage) }]
    const app = await startApp(host, { script: [{ status: 400 }, 'Here.'], plugins })
    await expect(app.chat.ask('Hi.')).rejects.toThrow()
    expect((await ended(app)).error.message).toContain('Scripted failure')
    expect(app.eventsOf('turn:abort')).toMatchObject([{ status: 'error' }])
    expect(await app.chat.ask('Again.')).toBe('Here.')
    expect(turns).toEqual(['Hi.', 'Again.'])
  })

  test('a plugin whose instructions fail is named, and the model is not called', async () => {
    const app = await startApp(host, {
      script: [],
      plugins: [{ name: 'rules', getInstructions: () => JSON.parse('{') }],
    })
    await expect(app.chat.ask('Hi.')).rejects.toThrow()
    expect((await ended(app)).error.message).toMatch(/^Plugin "rules" failed in getInstructions/)
    expect(app.requests).toEqual([])
  })

  test('one list of plugins serves many conversations at once, and nothing crosses over', async () => {
    const script = ({ lines, results }) => {
      const turns = Number(lines[0].at(-1))
      const todos = [{ content: `task-${turns}`, activeForm: 'Working', status: 'pending' }]
      return results.length < turns ? [call('todo_write', { todos })] : 'Done.'
    }
    const app = await startApp(host, { script, plugins: [new TodosPlugin(), new MetricsPlugin()] })
    const chats = [1, 2, 3, 4].map(() => app.open())
    await Promise.all(chats.map((chat, index) => chat.ask(`Job ${index + 1}`)))
    for (const [index, { agent }] of chats.entries()) {
      expect(agent.appState.get('todos')).toMatchObject([{ content: `task-${index + 1}` }])
      expect(agent.appState.get('metrics')).toMatchObject({ totalTurns: index + 2, totalToolCalls: index + 1 })
    }
    for (const { lines } of app.requests) expect(new Set(lines.join().match(/(?<=task-|Job )\d/g)).size).toBe(1)
  })

  test('a restored conversation keeps its id and state, which wins over initAgent', async () => {
    const app = await startApp(host, {
      script: [[call('stock')], 'Three.', 'Bye.'],
      tools: { stock: () => '3' },
      plugins: [new MetricsPlugin()],
    })
    await app.chat.ask('Stock?')
    const before = app.chat.agent
    const restored = app.restart()(await app.chat.save())
    await restored.ask('Thanks.')
    expect(restored.agent).not.toBe(before)
    expect(restored.agent.id).toBe(before.id)
    expect(restored.agent.appState.keys()).toEqual(['metrics'])
    expect(restored.agent.appState.get('metrics')).toMatchObject({ totalTurns: 3, totalToolCalls: 1 })
  })
})
