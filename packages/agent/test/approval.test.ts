import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { approveAll, asks, assertSendable, calling, results, setup, spyTool } from './setup'

const stored = (agent) => JSON.parse(JSON.stringify(agent.snapshot()))

async function paused(reply = calling('a', 'b', 'c'), { plugins = [], ...options } = {}) {
  const [a, b, c] = ['a', 'b', 'c'].map((name) => spyTool(name))
  const all = { tools: [a, b, c], plugins: [asks('b', 'c'), ...plugins], ...options }
  const made = setup(
    [
      { ...reply, usage: { inputTokens: 5 } },
      { text: 'ok', usage: { inputTokens: 7 } },
    ],
    all,
  )
  const result = await made.agent.invoke('go')
  const restore = (more) => setup(['ok'], { ...all, snapshot: stored(made.agent), ...more })
  return { ...made, result, restore, runs: () => [a, b, c].map(({ runs }) => runs.length) }
}

describe('a pause', () => {
  it('asks for all calls together, once the others have run, and keeps the turn out of history', async () => {
    const { agent, result, runs, of } = await paused()
    expect(result).toMatchObject({
      stopReason: 'approval',
      approvals: [{ toolName: 'b', args: {}, reason: 'b needs a person' }, { toolName: 'c' }],
    })
    expect(agent.approvals).toEqual(result.approvals)
    expect(of('approval:requested').map(({ approval }) => approval)).toEqual(result.approvals)
    expect([runs(), of('tool:end').length, agent.messages.length]).toEqual([[1, 0, 0], 1, 1])
  })

  it('goes on as the same invocation, with results in call order', async () => {
    const { agent, result, runs, events, of } = await paused()
    const [b, c] = result.approvals
    const decisions = [
      { id: c.id, approved: false, reason: 'Too risky.', by: 'on-call' },
      { id: b.id, approved: true },
    ]
    expect(await agent.invoke({ decisions })).toMatchObject({ text: 'ok', usage: { inputTokens: 12 } })
    expect(results(agent.messages)).toEqual([
      'a done',
      'b done',
      'This call was not approved, and did not run. Reason: Too risky.',
    ])
    expect([runs(), new Set(events.map(({ invocationId }) => invocationId)).size]).toEqual([[1, 1, 0], 1])
    expect(of('approval:decided')[1]).toMatchObject({ plugin: 'asks', decision: { by: 'on-call' } })
    expect(of('tool:end')[2]).toMatchObject({ status: 'blocked', blockedBy: 'asks' })
  })

  it('counts earlier turns against the limit', async () => {
    const { agent, result, runs } = await paused(undefined, { limits: { turns: 1 } })
    expect([(await agent.invoke(approveAll(result))).stopReason, runs()]).toEqual(['limit', [1, 1, 1]])
  })

  it('keeps undecided calls pending', async () => {
    const { agent, result, runs } = await paused()
    const next = await agent.invoke({ decisions: [{ id: result.approvals[1].id, approved: true }] })
    expect([next.stopReason, next.approvals, runs()]).toEqual(['approval', [result.approvals[0]], [1, 0, 1]])
    expect([(await agent.invoke(approveAll(next))).text, runs()]).toEqual(['ok', [1, 1, 1]])
  })

  it('holds back the calls after a sequential one', async () => {
    const [first, write, last] = [spyTool('first'), spyTool('b', undefined, { sequential: true }), spyTool('last')]
    const { agent, result } = await paused(calling('first', 'b', 'last'), { tools: [first, write, last] })
    expect([first.runs.length, last.runs.length]).toEqual([1, 0])
    await agent.invoke(approveAll(result))
    expect(results(agent.messages)).toEqual(['first done', 'b done', 'last done'])
  })

  it('is closed as not approved by a new message, and a late approval is refused', async () => {
    const { agent, result, runs } = await paused()
    await agent.invoke('never mind')
    assertSendable(agent.messages)
    expect(results(agent.messages)[1]).toMatch(/not approved.*new message/)
    await expect(agent.invoke(approveAll(result))).rejects.toMatchObject({ code: 'UNKNOWN_APPROVAL' })
    expect(runs()).toEqual([1, 0, 0])
  })

  it('does not happen when a gate also blocks', async () => {
    const { result } = await paused(calling('b'), {
      plugins: [{ name: 'guard', onToolCall: ({ block }) => block('no') }],
    })
    expect(result.stopReason).toBe('endTurn')
  })
})

describe('a decision', () => {
  it('is refused whole when it names an unknown id, and a second time', async () => {
    const { agent, result, runs } = await paused()
    const withUnknown = { decisions: [...approveAll(result).decisions, { id: 'nope', approved: true }] }
    await expect(agent.invoke(withUnknown)).rejects.toMatchObject({ code: 'UNKNOWN_APPROVAL' })
    expect([runs(), agent.approvals]).toEqual([[1, 0, 0], result.approvals])
    await agent.invoke(approveAll(result))
    await expect(agent.invoke(approveAll(result))).rejects.toMatchObject({ code: 'UNKNOWN_APPROVAL' })
    expect(runs()).toEqual([1, 1, 1])
  })

  it('is refused when it contradicts itself', async () => {
    const { agent, result } = await paused()
    const decisions = [true, false].map((approved) => ({ id: result.approvals[0].id, approved }))
    await expect(agent.invoke({ decisions })).rejects.toMatchObject({ code: 'INVALID_INPUT' })
  })

  it("covers only its own call when the provider's ids repeat", async () => {
    const b = spyTool('b')
    const { agent } = setup(() => ({ calls: [{ toolName: 'b', id: 'call_0' }] }), { tools: [b], plugins: [asks('b')] })
    const first = await agent.invoke('go')
    expect((await agent.invoke(approveAll(first))).stopReason).toBe('approval')
    await expect(agent.invoke(approveAll(first))).rejects.toMatchObject({ code: 'UNKNOWN_APPROVAL' })
    expect(b.runs).toHaveLength(1)
  })

  it('meets the gate again, where a new rule can block it, and is not rewritten again', async () => {
    const { result, restore, runs } = await paused(calling('b'))
    const onToolInput = vi.fn()
    const rule = { name: 'rule', onToolInput, onToolCall: ({ resumed, block }) => block(`resumed: ${resumed}`) }
    const { agent } = restore({ plugins: [rule] })
    await agent.invoke(approveAll(result))
    expect([results(agent.messages), runs(), onToolInput.mock.calls]).toEqual([['resumed: true'], [0, 0, 0], []])
  })

  it('to reject holds when no plugin asks any more', async () => {
    const { result, restore, runs } = await paused(calling('b'))
    await restore({ plugins: [] }).agent.invoke({ decisions: [{ id: result.approvals[0].id, approved: false }] })
    expect(runs()).toEqual([0, 0, 0])
  })

  it('comes before a response takes effect', async () => {
    const cache = { name: 'cache', onToolCall: ({ resumed, respond }) => !resumed && respond('cached') }
    const { result, restore, runs } = await paused(calling('b'), { plugins: [cache] })
    const { agent } = restore()
    await agent.invoke(approveAll(result))
    expect([results(agent.messages), runs()]).toEqual([['cached'], [0, 0, 0]])
  })

  it.each([
    ['plain JSON', {}, {}],
    ['a Date', { at: z.string().transform((text) => new Date(text)) }, { at: new Date('2026-01-02') }],
    ['a BigInt', { at: z.string().transform((text) => BigInt(text.length)) }, { at: 10n }],
  ])('runs what was shown, converted once, when the arguments hold %s', async (_, shape, converted) => {
    const inputSchema = z.object({
      cents: z.number().transform((n) => n * 100),
      key: z.string().default(() => crypto.randomUUID()),
      ...shape,
    })
    const b = spyTool('b', undefined, { inputSchema })
    const { result, restore } = await paused(calling(['b', { cents: 2, at: '2026-01-02' }]), { tools: [b] })
    await restore().agent.invoke(approveAll(result))
    expect(b.runs).toEqual([{ cents: 200, key: result.approvals[0].args.key, ...converted }])
  })

  it('does not run arguments that would now convert to something else', async () => {
    let day = 0
    const b = spyTool('b', undefined, { inputSchema: z.object({ at: z.string().transform(() => new Date(++day)) }) })
    const { result, restore } = await paused(calling(['b', { at: 'now' }]), { tools: [b] })
    const { agent } = restore()
    await agent.invoke(approveAll(result))
    expect([b.runs, results(agent.messages)]).toEqual([[], [expect.stringMatching(/no longer convert/)]])
  })
})

describe('going on', () => {
  it('from a listener of approval:requested starts after the pause has ended', async () => {
    const { agent, events } = setup([calling('b'), 'ok'], { tools: [spyTool('b')], plugins: [asks('b')] })
    const resumed = []
    agent.events.on('approval:requested', () => resumed.push(agent.invoke(approveAll(agent))))
    await agent.invoke('go')
    expect((await resumed[0]).text).toBe('ok')
    const bounds = events.map(({ type }) => type).filter((type) => type.startsWith('invoke'))
    expect(bounds).toEqual(['invoke:start', 'invoke:end', 'invoke:start', 'invoke:end'])
  })

  it('gives new calls new ids each time that one snapshot is resumed', async () => {
    const { agent, result } = await paused(calling('b'))
    const options = { tools: [spyTool('a'), spyTool('b')], snapshot: stored(agent) }
    const copies = [1, 2].map(() => setup([calling('a'), 'ok'], options))
    for (const copy of copies) await copy.agent.invoke(approveAll(result))
    expect(new Set(copies.map(({ of }) => of('tool:end')[1].callId)).size).toBe(2)
  })

  it('needs no new message after the model failed on a result', async () => {
    const { agent } = setup([calling('b'), new Error('boom'), 'ok'], { tools: [spyTool('b')] })
    await expect(agent.invoke('go')).rejects.toThrow('boom')
    expect((await agent.invoke({ decisions: [] })).text).toBe('ok')
    await expect(agent.invoke({ decisions: [] })).rejects.toMatchObject({ code: 'UNKNOWN_APPROVAL' })
  })
})

describe('approve', () => {
  it('decides a pause that was restored', async () => {
    const { restore, runs } = await paused()
    await restore({ approve: ({ toolName }) => toolName === 'b' }).agent.invoke({ decisions: [] })
    expect(runs()).toEqual([1, 1, 0])
  })

  it.each([
    ['true', () => true, 1],
    ['a decision', async () => ({ approved: true, by: 'on-call' }), 1],
    ['false', () => false, 0],
    ['a truthy string', () => 'no', 0],
    ['nothing', () => {}, 0],
    ['null', () => null, 0],
    ['a throw', () => Promise.reject(new Error('offline')), 0],
  ])('decides in place by %s', async (_, approve, expected) => {
    const { result, runs } = await paused(calling('b'), { approve })
    expect([result.stopReason, runs()[1]]).toEqual(['endTurn', expected])
  })

  it('gets the approval and the request context', async () => {
    const approve = vi.fn(() => true)
    const { agent } = setup([calling(['b', { n: 1 }]), 'ok'], { tools: [spyTool('b')], plugins: [asks('b')], approve })
    await agent.invoke('go', { requestContext: { user: 'u1' } })
    expect(approve.mock.calls).toMatchObject([[{ toolName: 'b', args: { n: 1 } }, { requestContext: { user: 'u1' } }]])
  })
})
