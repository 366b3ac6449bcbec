import { readFileSync } from 'node:fs'
import { BeforeToolCallEvent, SessionManager } from '@strands-agents/sdk'
import { InMemoryStorage } from '@strands-agents/sdk/storage'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { call } from './support/model-server'
import { respond, snapshotOf, strandsApp, toolOf } from './support/strands-app'

const ask = {
  name: 'ask',
  onToolCall: ({ toolName, requireApproval }) => toolName === 'refund' && requireApproval('Refund it?'),
}
const halve = { name: 'halve', onToolInput: ({ args, replace }) => replace({ usd: args.usd / 2 }) }

async function setUp({ calls = [call('refund', { usd: 500 })], plugins = [ask], shape, body, ...config } = {}) {
  const paid = []
  const pay = (args, context) => {
    body?.(context)
    return `Payment ${paid.push(args)}.`
  }
  const tools = [toolOf('refund', pay, { usd: z.number(), ...shape }), toolOf('stock', () => `${paid.push('stock')}`)]
  const script = (_, index) => (index === 0 ? calls : 'Ok.')
  return { paid, ...(await strandsApp(script, plugins, { tools, options: { approve: 'pause' }, ...config })) }
}

function withoutPause(agent) {
  const snapshot = snapshotOf(agent)
  delete snapshot.data.state['agent-plugins']
  return snapshot
}

test('a pause is an interrupt that shows the approval, and a session resumes the same invocation', async () => {
  const storage = new InMemoryStorage()
  const app = await setUp({ calls: [call('refund', { usd: 500 }), call('stock')] })
  const open = () => app.create({ config: { sessionManager: new SessionManager({ sessionId: 'chat', storage }) } })
  const { stopReason, interrupts } = await open().invoke('Go.')
  expect([stopReason, app.paid]).toEqual(['interrupt', ['stock']])
  expect(interrupts).toMatchObject([
    { name: 'approval', reason: { toolName: 'refund', args: { usd: 500 }, reason: 'Refund it?' } },
  ])
  expect(app.eventsOf('invoke:end')[0].result.approvals).toEqual([interrupts[0].reason])

  await respond(open(), interrupts[0], true)
  expect([app.paid, app.endings()]).toEqual([
    ['stock', { usd: 500 }],
    ['approval', 'endTurn'],
  ])
  const [first, second] = app.eventsOf('invoke:start')
  expect(second).toMatchObject({ invocationId: first.invocationId, resumed: true })
  expect([app.eventsOf('approval:requested').length, app.eventsOf('approval:decided').length]).toEqual([1, 1])
})

test('every paused call of a reply is reported at once, and each waits for its own response', async () => {
  const { agent, paid, requests } = await setUp({ calls: [call('refund', { usd: 1 }), call('refund', { usd: 2 })] })
  const { interrupts } = await agent.invoke('Go.')
  expect(interrupts.map(({ reason }) => reason.args.usd)).toEqual([1, 2])
  const second = await respond(agent, interrupts[1], { approved: true })
  expect([second.interrupts, paid]).toEqual([[interrupts[0]], [{ usd: 2 }]])
  await respond(agent, interrupts[0], { approved: false, reason: 'Too small.' })
  expect([paid.length, requests[1].results]).toEqual([1, [expect.stringContaining('Too small.'), 'Payment 1.']])
})

describe.each([
  ['stored', snapshotOf],
  ['lost', withoutPause],
])('in a new object whose rule no longer asks, with the pause %s', (_, save) => {
  test.each([
    [false, 'pause'],
    [{ approved: false }, 'pause'],
    ['yes', 'pause'],
    [false, undefined],
    [false, () => true],
  ])('the response %j does not run the call (approve: %s)', async (response, approve) => {
    const { agent, restart, paid, requests } = await setUp()
    const { interrupts } = await agent.invoke('Go.')
    await respond(restart(save(agent), { plugins: [], options: { approve } }), interrupts[0], response)
    expect([paid, requests[1].results]).toEqual([[], [expect.stringContaining('not approved')]])
  })

  test('an approved call runs once', async () => {
    const { agent, restart, paid } = await setUp()
    const { interrupts } = await agent.invoke('Go.')
    await respond(restart(save(agent), { plugins: [] }), interrupts[0], true)
    expect(paid).toEqual([{ usd: 500 }])
  })

  test('a response that edits the call is refused, and the call stays pending', async () => {
    const { agent, restart, paid } = await setUp()
    const { interrupts } = await agent.invoke('Go.')
    const resumed = restart(save(agent), { plugins: [] })
    const again = await respond(resumed, interrupts[0], { approved: true, args: { usd: 50 } })
    expect([again.stopReason, paid]).toEqual(['interrupt', []])
    expect(again.interrupts).toMatchObject([
      { reason: { args: { usd: 500 }, reason: expect.stringContaining('cannot edit a call') } },
    ])
    await respond(restart(save(resumed), { plugins: [] }), again.interrupts[0], true)
    expect(paid).toEqual([{ usd: 500 }])
  })
})

describe('an approved call runs with the arguments that were shown, or not at all', () => {
  test.each([
    ['stored', snapshotOf, [{ usd: 250 }]],
    ['lost', withoutPause, []],
  ])('after the plugin that rewrote them is gone, with the pause %s', async (_, save, expected) => {
    const { agent, restart, paid } = await setUp({ plugins: [halve, ask] })
    const { interrupts } = await agent.invoke('Go.')
    expect(interrupts[0].reason.args).toEqual({ usd: 250 })
    await respond(restart(save(agent), { plugins: [ask] }), interrupts[0], true)
    expect(paid).toEqual(expected)
  })

  test('with a random default', async () => {
    const { agent, restart, paid } = await setUp({ shape: { key: z.string().default(() => crypto.randomUUID()) } })
    const { interrupts } = await agent.invoke('Go.')
    await respond(restart(snapshotOf(agent)), interrupts[0], true)
    expect(paid).toEqual([{ usd: 500, key: interrupts[0].reason.args.key }])
  })

  test('when a Strands hook changes them on resume', async () => {
    const { agent, paid, requests } = await setUp()
    const { interrupts } = await agent.invoke('Go.')
    agent.addHook(BeforeToolCallEvent, ({ toolUse }) => void Object.assign(toolUse, { input: { usd: 9000 } }))
    await respond(agent, interrupts[0], true)
    expect([paid, requests[1].results]).toEqual([[], [expect.stringContaining('other arguments')]])
  })
})

test('in a new object, the gate of a resumed call and onInput see the conversation', async () => {
  const seen = []
  const look = ({ agent }) => void seen.push(agent.messages.length)
  const plugins = [{ name: 'look', onToolCall: look, onInput: look }]
  const { agent, restart } = await setUp({ plugins: [ask, { name: 'input', onInput() {} }] })
  const { interrupts } = await agent.invoke('Go.')
  const resumed = restart(snapshotOf(agent), { plugins })
  await respond(resumed, interrupts[0], true)
  await restart(snapshotOf(resumed), { plugins }).invoke('Thanks.')
  expect(seen).toEqual([1, 4])
})

test('a user message that Strands refuses during a pause leaves the pause stored', async () => {
  const { agent, paid, eventsOf } = await setUp({ plugins: [ask, { name: 'input', onInput() {} }] })
  const { interrupts } = await agent.invoke('Go.')
  await expect(agent.invoke('Hello?')).rejects.toThrow('interrupted state')
  await respond(agent, interrupts[0], true)
  expect([paid.length, eventsOf('invoke:start').map(({ resumed }) => resumed)]).toEqual([1, [false, true]])
})

test("an approved tool's own interrupt needs no second approval", async () => {
  const { agent, paid } = await setUp({ body: ({ interrupt }) => interrupt({ name: 'code' }) })
  const { interrupts } = await respond(agent, (await agent.invoke('Go.')).interrupts[0], true)
  expect(interrupts).toMatchObject([{ name: 'code' }])
  expect([(await respond(agent, interrupts[0], '1234')).stopReason, paid.length]).toEqual(['endTurn', 1])
})

test('a background call that needs approval is refused', async () => {
  const { agent, paid, requests } = await setUp({ backgroundTasks: { always: ['refund'] } })
  await agent.invoke('Go.')
  expect([paid, requests.at(-1).lines.join()]).toEqual([[], expect.stringContaining('could not be paused')])
})

describe('stored snapshots', () => {
  const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'))
  const interruptIn = ({ data }) => Object.values(data.interrupts.interrupts)[0]

  test('version 1, interrupted in a tool, resumes with its state and retained text', async () => {
    const snapshot = fixture('strands-interrupted-v1')
    const { restart, paid, requests } = await strandsResuming({ contextDelivery: 'retained' })
    const agent = restart(snapshot)
    await respond(agent, interruptIn(snapshot), '1234')
    expect(paid).toEqual([{ usd: 500 }])
    expect(requests[0].lines.slice(0, 2)).toEqual(['user: Go.', 'user: Visit 1'])
    expect(requests[0].results).toEqual(['Paid.', '3'])
    expect(agent.appState.getAll()).toMatchObject({
      visits: 1,
      'agent-plugins': { version: 2, id: snapshot.data.state['agent-plugins'].id },
    })
  })

  test('version 2, paused for approval, resumes with its rewritten arguments and its mask', async () => {
    const snapshot = fixture('strands-paused-v2')
    const { restart, paid, requests, eventsOf } = await strandsResuming({ approve: 'pause' }, false)
    await respond(restart(snapshot), interruptIn(snapshot), true)
    expect([paid, requests[0].lines[0]]).toEqual([[{ usd: 250 }], 'user: Masked.'])
    expect(eventsOf('invoke:start')).toMatchObject([{ resumed: true }])
  })

  async function strandsResuming(options, asksForCode = true) {
    const paid = []
    const pay = (args, { interrupt }) => {
      if (asksForCode) interrupt({ name: 'code' })
      paid.push(args)
      return 'Paid.'
    }
    const tools = [toolOf('refund', pay, { usd: z.number() }), toolOf('stock', () => 'ran again')]
    return { paid, ...(await strandsApp(['Ok.'], [], { tools, options })) }
  }
})
