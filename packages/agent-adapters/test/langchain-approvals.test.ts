import { readFileSync } from 'node:fs'
import { Command, interrupt, MessagesAnnotation, StateGraph } from '@langchain/langgraph'
import { MetricsPlugin } from '@org/plugin-metrics'
import { createMiddleware, humanInTheLoopMiddleware } from 'langchain'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { setUp, thread, toolOf } from './support/langchain-app'
import { call } from './support/model-server'

const go = { messages: 'Go.' }
const resume = (agent, value, config = thread) => agent.invoke(new Command({ resume: value }), config)
const refunding = (usd = 500) => call('refund', { usd })

/** A shop whose rule asks only at night. `refunds` lists the arguments that the tool really got. */
async function shop(calls, approve, { plugins = [], run = () => 'Refunded.', schema = {}, ...config } = {}) {
  const clock = { isNight: true }
  const refunds = []
  const night = {
    name: 'night',
    onToolCall: ({ toolName, requireApproval }) => toolName === 'refund' && clock.isNight && requireApproval('Night.'),
  }
  const refund = (args) => {
    const result = run()
    refunds.push(args)
    return result
  }
  const tools = [
    toolOf('refund', refund, { schema: z.object({ usd: z.number(), ...schema }) }),
    toolOf('stock', () => '3'),
  ]
  const script = calls.length > 0 ? [calls, 'Ok.'] : ['Ok.']
  const app = await setUp(script, [night, ...plugins], { tools, options: { approve }, ...config })
  return { ...app, clock, refunds }
}

const changing = (change) =>
  createMiddleware({
    name: 'changing',
    wrapToolCall: (request, handler) => handler({ ...request, toolCall: { ...request.toolCall, args: change() } }),
  })

describe.each([
  ["'pause'", 'pause', (value) => value],
  ['interrupt(approval)', (approval) => interrupt(approval), (value) => value],
  ['an interrupt with a value of its own', (ask) => interrupt({ ask }), ({ ask }) => ask],
])('approve: %s', (_, approve, approvalIn) => {
  const shownBy = ({ __interrupt__ }) => __interrupt__.map(({ value }) => approvalIn(value))

  describe.each([
    ['a call as the model made it', []],
    ['a call that another middleware changed', [changing(() => ({ usd: 400 }))]],
  ])('%s', (_, before) => {
    test.each([
      [{ approved: false, reason: 'Too much.' }, 0, 'Too much.'],
      [false, 0, 'not approved'],
      [true, 1, 'Refunded.'],
    ])('follows %j in another process, where no rule asks any more', async (decision, runs, result) => {
      const app = await shop([refunding()], approve, { before })
      const [{ args }] = shownBy(await app.agent.invoke(go, thread))
      app.clock.isNight = false
      await resume(app.restart(), decision)
      expect(app.refunds).toEqual(Array(runs).fill(args))
      expect(app.requests[1].results).toEqual([expect.stringContaining(result)])
      expect(app.endings()).toEqual(['approval', 'endTurn'])
    })

    test('stays pending after a decision that edits it', async () => {
      const app = await shop([refunding()], approve, { before })
      const [approval] = shownBy(await app.agent.invoke(go, thread))
      const [again] = shownBy(await resume(app.restart(), { approved: true, args: { usd: 50 } }))
      expect(again).toMatchObject({ id: approval.id, args: approval.args })
      expect(again.reason).toContain('Reject it with a reason instead')
      expect([app.refunds, app.eventsOf('approval:decided')]).toEqual([[], []])
      await resume(app.restart(), { approved: true, args: approval.args })
      expect(app.refunds).toEqual([approval.args])
    })
  })

  test('a call that changes between the question and the answer is refused', async () => {
    let usd = 400
    const app = await shop([refunding()], approve, { before: [changing(() => ({ usd }))] })
    await app.agent.invoke(go, thread)
    usd = 4000
    await resume(app.restart(), true)
    expect([app.refunds, app.requests[1].results]).toEqual([[], [expect.stringContaining('with these arguments')]])
  })

  test('the tool gets the random default that was shown', async () => {
    const app = await shop([refunding()], approve, { schema: { key: z.string().default(() => crypto.randomUUID()) } })
    const [{ args }] = shownBy(await app.agent.invoke(go, thread))
    await resume(app.restart(), true)
    expect(app.refunds).toEqual([{ usd: 500, key: args.key }])
  })

  test("the answer to a tool's own interrupt approves nothing", async () => {
    const app = await shop([refunding()], approve, { run: () => `${interrupt('By card?')}` })
    app.clock.isNight = false
    await app.agent.invoke(go, thread)
    app.clock.isNight = true
    await resume(app.restart(), true)
    expect([app.refunds, app.requests[1].results]).toEqual([[], [expect.stringContaining('not approved')]])
  })

  test.each([true, false])("a tool's own interrupt gets its own answer (approved first: %s)", async (isNight) => {
    const app = await shop([refunding()], approve, { run: () => `By card: ${interrupt('By card?')}` })
    app.clock.isNight = isNight
    await app.agent.invoke(go, thread)
    if (isNight) await resume(app.restart(), true)
    await resume(app.restart(), false)
    expect(app.requests[1].results).toEqual(['By card: false'])
  })

  test('two workers each decide one call, and every call is counted once', async () => {
    const app = await shop([refunding(1), call('stock'), refunding(2)], approve, { plugins: [new MetricsPlugin()] })
    const [first, second] = (await app.agent.invoke(go, thread)).__interrupt__
    await resume(app.restart(), { [second.id]: true })
    await resume(app.agent, { [first.id]: false })
    expect(app.refunds).toEqual([{ usd: 2 }])
    expect(app.eventsOf('tool:end').map(({ status }) => status)).toEqual(['ok', 'ok', 'blocked'])
    expect((await app.stored()).appState.metrics.totalToolCalls).toBe(3)
  })

  test('where all calls share one task, each gets its own answer', async () => {
    const app = await shop([refunding(1), refunding(2)], approve, { version: 'v1' })
    await app.agent.invoke(go, thread)
    expect(shownBy(await resume(app.agent, true))).toMatchObject([{ args: { usd: 2 } }])
    app.clock.isNight = false
    await resume(app.agent, false)
    expect(app.refunds).not.toContainEqual({ usd: 2 })
    expect(app.requests[1].results[1]).toContain('not approved')
  })

  test("a call that LangChain's own review edited is gated again, and its rejection holds", async () => {
    const before = [humanInTheLoopMiddleware({ interruptOn: { refund: true } })]
    const app = await shop([refunding()], approve, { before })
    await app.agent.invoke(go, thread)
    const edit = { type: 'edit', editedAction: { name: 'refund', args: { usd: 50 } } }
    expect(shownBy(await resume(app.restart(), { decisions: [edit] }))).toMatchObject([{ args: { usd: 50 } }])
    app.clock.isNight = false
    await resume(app.restart(), false)
    expect([app.refunds, app.requests.length]).toEqual([[], 2])
  })

  test('a rejection holds in an agent that is a node of another graph', async () => {
    const app = await shop([refunding()], approve, {
      before: [changing(() => ({ usd: 400 }))],
      checkpointer: undefined,
    })
    const parent = () =>
      new StateGraph(MessagesAnnotation)
        .addNode('sales', app.restart().graph)
        .addEdge('__start__', 'sales')
        .compile({ checkpointer: app.checkpointer })
    await parent().invoke(go, thread)
    app.clock.isNight = false
    await resume(parent(), false)
    expect([app.refunds, app.requests.length]).toEqual([[], 2])
  })
})

test('pausing adds no graph step', async () => {
  const stepsWith = async (approve) => {
    const app = await shop([call('stock')], approve)
    await app.agent.invoke(go, thread)
    return (await app.agent.graph.getState(thread)).metadata.step
  }
  expect(await stepsWith('pause')).toBe(await stepsWith(undefined))
})

test('an approve that answers in place is asked once, and its edit rejects the call', async () => {
  const approve = vi.fn(() => ({ approved: true, args: { usd: 50 } }))
  const app = await shop([refunding()], approve)
  await app.agent.invoke(go, thread)
  expect([approve.mock.calls.length, app.refunds]).toEqual([1, []])
})

describe.each([
  ['langchain-paused-v1.json', 'chat-7', (approval) => interrupt(approval), 'Refund me.'],
  ['langchain-paused-v1.json', 'chat-7', 'pause', 'Refund me.'],
  ['langchain-paused-v1.json', 'own-value', ({ reason }) => interrupt({ question: reason }), 'Refund me.'],
  ['langchain-paused-v2.json', 'chat-7', 'pause', 'Masked.'],
])('the paused thread in %s (%s, %#)', (file, id, approve, firstText) => {
  const config = { configurable: { thread_id: id } }
  const counter = {
    name: 'counter',
    onToolResult: ({ agent }) => agent.appState.set('results', agent.appState.get('results') + 1),
  }

  async function open() {
    const app = await shop([], approve, { plugins: [counter] })
    const saved = JSON.parse(readFileSync(new URL(`fixtures/${file}`, import.meta.url), 'utf8'))[id]
    const { checkpoint, metadata, pendingWrites } = await app.checkpointer.serde.loadsTyped(
      'json',
      JSON.stringify(saved),
    )
    const at = await app.checkpointer.put({ configurable: { thread_id: id, checkpoint_ns: '' } }, checkpoint, metadata)
    for (const task of new Set(pendingWrites.map(([task]) => task))) {
      const writes = pendingWrites.flatMap(([each, ...write]) => (each === task ? [write] : []))
      await app.checkpointer.putWrites(at, writes, task)
    }
    const { progress, pending } = checkpoint.channel_values._plugins
    return { ...app, invocationId: (progress ?? pending).invocationId }
  }

  test.each([true, false])('runs its call when approved (night: %s)', async (isNight) => {
    const app = await open()
    app.clock.isNight = isNight
    await resume(app.agent, { approved: true }, config)
    expect([app.requests[0].lines[0], app.requests[0].results]).toEqual([`user: ${firstText}`, ['3', 'Refunded.']])
    expect(app.eventsOf('tool:end')).toMatchObject([{ callId: `${app.invocationId}-1-2` }])
    expect(app.eventsOf('invoke:end')).toMatchObject([{ invocationId: app.invocationId }])
    const { _plugins } = (await app.agent.graph.getState(config)).values
    expect(_plugins).toMatchObject({ version: 2, appState: { results: 2 }, pending: null })
  })

  test('never runs it when rejected, though no rule asks any more', async () => {
    const app = await open()
    app.clock.isNight = false
    await resume(app.agent, { approved: false }, config)
    expect([app.refunds, app.requests[0].results[1]]).toEqual([[], expect.stringContaining('not approved')])
  })
})
