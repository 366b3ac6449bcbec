import { scriptedModel } from '@org/agent-testing'
import { describe, expect, it } from 'vitest'
import { Agent } from '../src'
import { assertSendable, calling, deferred, results, setup, spyTool } from './setup'

describe('an invocation', () => {
  it('runs turns until a reply has no calls, and sums their usage', async () => {
    const usage = { inputTokens: 10, outputTokens: 2, cacheReadInputTokens: 4 }
    const { agent, events } = setup(
      [
        { ...calling('t'), usage },
        { text: ['All ', 'done'], usage },
      ],
      { tools: [spyTool('t')] },
    )
    const result = await agent.invoke('go')
    expect(result).toEqual({
      text: 'All done',
      stopReason: 'endTurn',
      approvals: [],
      usage: { inputTokens: 20, outputTokens: 4, cacheReadInputTokens: 8, cacheWriteInputTokens: 0 },
    })
    expect(agent.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'assistant'])
    expect(events.map(({ type }) => type).join(' ')).toBe(
      'invoke:start turn:start usage turn:end tool:start tool:end turn:start text:delta text:delta usage turn:end invoke:end',
    )
    expect(new Set(events.map(({ invocationId }) => invocationId)).size).toBe(1)
  })

  it('takes files as bytes, base64 or addresses, and keeps history as JSON', async () => {
    const { agent, model } = setup(['ok'])
    const file = (data) => ({ type: 'file', mediaType: 'image/png', data })
    await agent.invoke(
      [Uint8Array.of(0, 255), 'data:image/png;base64,AP8=', new URL('https://example.com/a.png')].map(file),
    )
    expect(agent.messages[0].content.map(({ data }) => data)).toEqual([
      { type: 'data', data: 'AP8=' },
      { type: 'data', data: 'AP8=' },
      { type: 'url', url: 'https://example.com/a.png' },
    ])
    expect(model.requests[0].prompt[0].content[2].data.url).toBeInstanceOf(URL)
  })

  it.each([
    [''],
    ['  \n'],
    [[]],
    [undefined],
    [42],
    [[{ type: 'image' }]],
    [{ decisions: [{ id: 'a', approved: 'yes' }] }],
  ])('refuses the input %j, and still ends with an event', async (input) => {
    const { agent, of } = setup([])
    await expect(agent.invoke(input)).rejects.toMatchObject({ code: 'INVALID_INPUT' })
    expect([agent.messages, of('invoke:end')[0].error.code]).toEqual([[], 'INVALID_INPUT'])
  })

  it('gives requestContext to hooks and tools, and neither stores nor sends it', async () => {
    const t = spyTool('t', (_, { requestContext }) => requestContext.user.length)
    const seen = []
    const plugins = [{ name: 'p', onToolCall: ({ requestContext }) => void seen.push(requestContext) }]
    const { agent, model } = setup([calling('t'), 'ok'], { tools: [t], plugins })
    await agent.invoke('go', { requestContext: { user: 'u-secret' } })
    expect([seen, results(agent.messages)]).toEqual([[{ user: 'u-secret' }], ['8']])
    expect(JSON.stringify([agent.snapshot(), model.requests])).not.toContain('u-secret')
  })

  it('lets no listener or caller change history, the request or the result', async () => {
    const { agent, model, of } = setup([calling(['t', { n: 1 }]), 'ok'], { tools: [spyTool('t')] })
    agent.events.on('turn:start', ({ request }) => request.prompt.pop())
    agent.events.on('tool:start', ({ args }) => Object.assign(args, { n: 2 }))
    agent.events.on('invoke:end', ({ result }) => Object.assign(result, { text: 'changed' }))
    expect((await agent.invoke('go')).text).toBe('ok')
    expect([model.requests[1].prompt.length, of('warning').length]).toEqual([3, 4])
    expect(() => agent.messages[0].content.push({})).toThrow(TypeError)
  })

  it('keeps an empty reply out of history', async () => {
    const { agent } = setup([calling('t'), { text: ' ', reasoning: 'hm' }, 'ok'], { tools: [spyTool('t')] })
    expect(await agent.invoke('one')).toMatchObject({ text: '', stopReason: 'endTurn' })
    await agent.invoke('two')
    expect(agent.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'user', 'assistant'])
  })

  it('refuses a second invocation while one runs, and leaves the first unharmed', async () => {
    const release = deferred()
    const { agent, of } = setup([() => release.promise])
    const first = agent.invoke('one')
    await expect(agent.invoke('two')).rejects.toMatchObject({ code: 'AGENT_BUSY' })
    await expect(agent.stream('three').next()).rejects.toMatchObject({ code: 'AGENT_BUSY' })
    release.resolve('done')
    expect((await first).text).toBe('done')
    expect([agent.messages.length, of('invoke:end').length]).toEqual([2, 1])
  })

  it('shares nothing between agents that use the same plugin objects at once', async () => {
    const plugins = [
      {
        name: 'counter',
        initAgent: ({ appState }) => appState.set('n', 0),
        async onToolResult({ agent, replace }) {
          await null
          agent.appState.set('n', agent.appState.get('n') + 1)
          replace(agent.name)
        },
      },
    ]
    const agents = [1, 2, 3].map((n) => {
      const model = scriptedModel([...Array(n).fill(calling('t')), 'ok'])
      return new Agent({ name: `a${n}`, model, plugins, tools: [spyTool('t')] })
    })
    await Promise.all(agents.map((agent) => agent.invoke('go')))
    expect(agents.map(({ appState, messages }) => [appState.get('n'), ...results(messages)])).toEqual([
      [1, 'a1'],
      [2, 'a2', 'a2'],
      [3, 'a3', 'a3', 'a3'],
    ])
  })
})

describe('given history', () => {
  it('answers an open call as unknown without running it, and drops a stray result', async () => {
    const call = (id) => ({ type: 'tool-call', toolCallId: id, toolName: 't', input: {} })
    const result = (id) => ({ type: 'tool-result', toolCallId: id, toolName: 't', output: { type: 'text', value: id } })
    const t = spyTool('t')
    const messages = [
      { role: 'user', content: 'go' },
      { role: 'assistant', content: [call('A'), call('B')] },
      { role: 'tool', content: [result('Z'), result('A')] },
    ]
    const { agent, model } = setup(['ok'], { tools: [t], messages })
    await agent.invoke('and now?')
    assertSendable(model.requests[0].prompt)
    expect(results(model.requests[0].prompt)).toEqual(['A', expect.stringMatching(/^Outcome unknown/)])
    expect([t.runs, Object.isFrozen(messages[1])]).toEqual([[], false])
  })
})

describe('the end of an invocation', () => {
  const twoCalls = { ...calling('t', 't'), usage: { inputTokens: 60 } }
  const stopper = { name: 'stopper', onBeforeTurn: ({ turn, stop }) => turn === 2 && stop('enough') }

  it.each([
    ['the turn limit', { limits: { turns: 1 } }, { stopReason: 'limit' }],
    ['the token limit', { limits: { totalTokens: 50 } }, { stopReason: 'limit' }],
    ['a stop', { plugins: [stopper] }, { stopReason: 'stopped', stoppedBy: { plugin: 'stopper', reason: 'enough' } }],
  ])('at %s leaves every call answered, and the next one works', async (_, options, expected) => {
    const { agent } = setup([twoCalls, 'again'], { tools: [spyTool('t')], ...options })
    expect(await agent.invoke('one')).toMatchObject(expected)
    expect(results(agent.messages)).toEqual(['t done', 't done'])
    expect((await agent.invoke('two')).text).toBe('again')
    assertSendable(agent.messages)
  })

  it('at a failure of the model carries the cause, and the next one works', async () => {
    const cause = new Error('boom')
    const { agent, of } = setup([twoCalls, cause, 'again'], { tools: [spyTool('t')] })
    await expect(agent.invoke('one')).rejects.toMatchObject({ code: 'MODEL_FAILED', cause })
    expect(of('invoke:end')[0].error.cause).toBe(cause)
    expect((await agent.invoke('two')).text).toBe('again')
    assertSendable(agent.messages)
  })

  it('comes after 100 turns by default', async () => {
    const { agent, model } = setup(() => calling('t'), { tools: [spyTool('t')] })
    expect([(await agent.invoke('go')).stopReason, model.requests.length]).toEqual(['limit', 100])
  })

  it('warns when a token limit cannot be held', async () => {
    const { agent, of } = setup(['ok'], { limits: { totalTokens: 10 } })
    await agent.invoke('go')
    expect(of('warning')[0].message).toMatch(/reported no usage/)
  })

  it.each([
    ['length', 'maxTokens'],
    ['content-filter', 'contentFiltered'],
  ])('by "%s" runs no call, however complete it looks', async (finishReason, stopReason) => {
    const t = spyTool('t')
    const { agent } = setup([{ ...calling('t'), finishReason }], { tools: [t] })
    expect((await agent.invoke('go')).stopReason).toBe(stopReason)
    expect([t.runs, results(agent.messages)]).toEqual([[], [expect.stringContaining('did not run')]])
  })

  it('goes to the first stop, and later plugins still run', async () => {
    const ran = []
    const stopping = (name) => ({ name, onBeforeTurn: ({ stop }) => [ran.push(name), stop(name)] })
    const { agent, model } = setup([], { plugins: [stopping('a'), stopping('b')] })
    expect((await agent.invoke('go')).stoppedBy).toEqual({ plugin: 'a', reason: 'a' })
    expect([ran, model.requests]).toEqual([['a', 'b'], []])
  })
})

describe('continueWith', () => {
  const nudge = (name) => ({ name, onAfterTurn: ({ turn, continueWith }) => turn < 3 && continueWith(`${name}?`) })

  it('joins texts into one message after a final reply, which is not a user turn', async () => {
    const seen = []
    const watcher = {
      name: 'w',
      onBeforeTurn: ({ isUserTurn, lastMessage }) => void seen.push([isUserTurn, lastMessage]),
    }
    const { agent } = setup([calling('t'), 'draft', 'final'], {
      tools: [spyTool('t')],
      plugins: [nudge('a'), nudge('b'), watcher],
    })
    expect((await agent.invoke('go')).text).toBe('final')
    expect(agent.messages.filter(({ role }) => role === 'user').map(({ content }) => content[0].text)).toEqual([
      'go',
      'a?\n\nb?',
    ])
    expect(seen).toEqual([
      [true, 'go'],
      [false, 'go'],
      [false, 'go'],
    ])
  })

  it('adds nothing at a limit', async () => {
    const { agent } = setup(['draft'], { plugins: [nudge('a')], limits: { turns: 1 } })
    expect(await agent.invoke('go')).toMatchObject({ text: 'draft', stopReason: 'limit' })
    expect(agent.messages).toHaveLength(2)
  })
})
