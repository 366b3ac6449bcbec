import { getEventListeners } from 'node:events'
import { describe, expect, it } from 'vitest'
import { asks, assertSendable, calling, never, results, setup, spyTool } from './setup'

/** Gives a function that cancels and then never settles, as work that ignores its signal does. */
function cancelling() {
  const controller = new AbortController()
  const hang = () => {
    queueMicrotask(() => controller.abort())
    return never()
  }
  return { options: { cancelSignal: controller.signal }, controller, hang }
}

describe('a cancel', () => {
  it('before the start leaves everything as it was', async () => {
    const { agent, model } = setup([])
    expect((await agent.invoke('go', { cancelSignal: AbortSignal.abort() })).stopReason).toBe('cancelled')
    expect([agent.messages, model.requests]).toEqual([[], []])
  })

  it.each(['initAgent', 'getInstructions', 'onBeforeTurn'])('does not wait for %s', async (hook) => {
    const { options, hang } = cancelling()
    const { agent, model, of } = setup([], { plugins: [{ name: 'p', [hook]: hang }], hookTimeoutMs: Infinity })
    expect((await agent.invoke('go', options)).stopReason).toBe('cancelled')
    expect([model.requests, of('plugin:error')]).toEqual([[], []])
  })

  it('does not wait for a model that ignores its signal', async () => {
    const { options, hang } = cancelling()
    const { agent, model } = setup([hang, 'again'])
    expect((await agent.invoke('one', options)).stopReason).toBe('cancelled')
    expect(model.requests[0].abortSignal.aborted).toBe(true)
    expect((await agent.invoke('two')).text).toBe('again')
  })

  it.each(['onAfterTurn', 'onToolInput', 'onToolCall', 'approve'])('during %s starts no tool', async (where) => {
    const { options, hang } = cancelling()
    const t = spyTool('t')
    const waiting =
      where === 'approve' ? { plugins: [asks('t')], approve: hang } : { plugins: [{ name: 'p', [where]: hang }] }
    const { agent, of } = setup([calling('t', 't')], { tools: [t], hookTimeoutMs: Infinity, ...waiting })
    expect((await agent.invoke('go', options)).stopReason).toBe('cancelled')
    expect([t.runs, agent.approvals, of('tool:end').map(({ status }) => status)]).toEqual([
      [],
      [],
      ['cancelled', 'cancelled'],
    ])
    assertSendable(agent.messages)
  })

  it('keeps finished results, does not wait for a tool, and starts no later one', async () => {
    const { options, controller } = cancelling()
    const later = spyTool('later', undefined, { sequential: true })
    let signal = null
    const stuck = spyTool('stuck', (_, { cancelSignal }) => {
      signal = cancelSignal
      setImmediate(() => controller.abort())
      return never()
    })
    const redact = {
      name: 'redact',
      onToolResult: async ({ text, replace }) => replace(await text.replace('done', '***')),
    }
    const tools = [stuck, spyTool('quick'), later]
    const { agent } = setup([calling('stuck', 'quick', 'later'), 'again'], { tools, plugins: [redact] })
    expect((await agent.invoke('one', options)).stopReason).toBe('cancelled')
    expect(results(agent.messages)).toEqual([
      expect.stringMatching(/unknown/),
      'quick ***',
      expect.stringMatching(/did not run/),
    ])
    expect([signal.aborted, later.runs, (await agent.invoke('two')).text]).toEqual([true, [], 'again'])
  })

  it('withholds a result that onToolResult has not finished with', async () => {
    const { options, hang } = cancelling()
    const plugins = [{ name: 'redact', onToolResult: hang }]
    const { agent } = setup([calling('t')], { tools: [spyTool('t')], plugins, hookTimeoutMs: Infinity })
    await agent.invoke('go', options)
    expect(results(agent.messages)).toEqual([expect.stringMatching(/withheld/)])
  })

  it('by a listener of tool:start keeps that tool from starting', async () => {
    const { options, controller } = cancelling()
    const t = spyTool('t')
    const { agent } = setup([calling('t', 't')], { tools: [t] })
    agent.events.on('tool:start', () => controller.abort())
    expect([(await agent.invoke('go', options)).stopReason, t.runs]).toEqual(['cancelled', []])
  })

  it("leaves no listener on the caller's signal", async () => {
    const { options } = cancelling()
    await setup(['ok']).agent.invoke('go', options)
    expect(getEventListeners(options.cancelSignal, 'abort')).toEqual([])
  })
})

describe('stream', () => {
  it("gives the invocation's events, the plugins' too, ending with invoke:end", async () => {
    const plugins = [{ name: 'p', onAfterTurn: ({ agent }) => agent.events.emit({ type: 'p:seen' }) }]
    const { agent, events } = setup([calling('t'), { reasoning: 'hm', text: ['a', 'b'] }], {
      tools: [spyTool('t')],
      plugins,
    })
    const streamed = []
    for await (const event of agent.stream('go')) streamed.push(event)
    expect(streamed).toEqual(events)
    expect(
      streamed
        .slice(-6)
        .map(({ type }) => type)
        .join(' '),
    ).toBe('reasoning:delta text:delta text:delta turn:end p:seen invoke:end')
  })

  it('throws a failure after its invoke:end', async () => {
    const { agent } = setup([new Error('boom')])
    const types = []
    const consume = async () => {
      for await (const { type } of agent.stream('go')) types.push(type)
    }
    await expect(consume()).rejects.toMatchObject({ code: 'MODEL_FAILED' })
    expect(types.at(-1)).toBe('invoke:end')
  })

  it.each(['invoke:start', 'text:delta', 'turn:end'])(
    'starts no tool once a slow consumer has left at %s',
    async (type) => {
      const t = spyTool('t')
      const { agent, of } = setup(
        (_, index) => (index === 0 && type !== 'invoke:start' ? { text: 'On it', ...calling('t') } : 'again'),
        { tools: [t] },
      )
      for await (const event of agent.stream('one')) {
        await new Promise(setImmediate)
        if (event.type === type) break
      }
      expect([t.runs, of('invoke:end')[0].result.stopReason]).toEqual([[], 'cancelled'])
      expect((await agent.invoke('two')).text).toBe('again')
      assertSendable(agent.messages)
    },
  )

  it('can be left while it waits for the model', async () => {
    const { agent } = setup([never])
    const stream = agent.stream('go')
    while ((await stream.next()).value.type !== 'turn:start');
    const waiting = stream.next()
    await stream.return()
    expect(await waiting).toEqual({ done: true, value: undefined })
  })

  it('does nothing until it is read', async () => {
    const { agent } = setup(['ok'])
    agent.stream('never read')
    expect((await agent.invoke('go')).text).toBe('ok')
  })
})
