import { readFileSync } from 'node:fs'
import { tool as pluginTool } from '@org/agent'
import { generateText } from 'ai'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { RUNS, startChat, viaJson, wrap } from './support/ai-sdk-app'
import { sdkModel } from './support/hosts'
import { call, modelServer } from './support/model-server'

const asking = (when = () => true) => ({
  name: 'asker',
  onToolCall: ({ toolName, requireApproval }) => toolName === 'refund' && when() && requireApproval('Check it.'),
})
const doubling = { name: 'doubler', onToolInput: ({ args, replace }) => replace({ usd: args.usd * 2 }) }

async function shop(script, { refund, ...options } = {}) {
  const { url, requests } = await modelServer(script)
  const ran = []
  const execute = (args) => `Refund ${ran.push(args)} made.`
  const stock = vi.fn(() => '3')
  const tools = {
    refund: { inputSchema: z.object({ usd: z.number() }), execute, ...refund },
    stock: { inputSchema: z.object({}), execute: stock },
  }
  const all = { model: sdkModel(url), tools, approve: 'pause', plugins: [asking()], ...options }
  return { ran, stock, requests, options: all }
}

const REFUND = [[call('refund', { usd: 500 })], 'Done.']

describe('a useChat app', () => {
  async function paused(options, script = REFUND) {
    const made = await shop(script, options)
    const app = await startChat(made.options)
    await app.chat.sendMessage({ text: 'Refund me.' })
    const part = () => app.chat.lastMessage.parts.find(({ type }) => type === 'tool-refund')
    expect([part().state, made.ran]).toEqual(['approval-requested', []])
    async function respond(response) {
      await app.chat.addToolApprovalResponse({ id: part().approval.id, ...response })
      await app.chat.sendMessage()
    }
    return Object.assign(app, made, { part, respond })
  }

  test('an approved call runs once, in the same invocation, and the call beside it does not wait', async () => {
    const app = await paused({}, [[call('refund', { usd: 500 }), call('stock')], 'Done.'])
    expect(JSON.stringify(app.part().approval)).toContain('Check it.')
    expect(app.stock).toHaveBeenCalledOnce()
    expect(app.eventsOf('invoke:end')[0].result).toMatchObject({
      stopReason: 'approval',
      approvals: [{ toolName: 'refund', args: { usd: 500 } }],
    })

    await app.respond({ approved: true })
    expect([app.ran, app.chat.lastMessage.parts.at(-1).text]).toEqual([[{ usd: 500 }], 'Done.'])
    expect(app.stock).toHaveBeenCalledOnce()
    const [first, second] = app.eventsOf('invoke:start')
    expect(second).toEqual({ ...first, resumed: true })
    expect(app.events.map(({ type }) => type).filter((type) => type.startsWith('approval'))).toEqual([
      'approval:requested',
      'approval:decided',
    ])
    expect(app.snapshot.pending).toBeNull()
  })

  test.each([true, false])('a rejected call never runs, though its rule no longer asks (stored: %s)', async (kept) => {
    let isNight = true
    const app = await paused({ plugins: [asking(() => isNight)] })
    isNight = false
    if (!kept) app.snapshot = undefined
    await app.respond({ approved: false, reason: 'Too much.' })
    expect([app.ran, app.requests[1].results]).toEqual([[], ['Too much.']])
    expect(app.eventsOf('tool:end').map(({ status }) => status)).toEqual(kept ? ['blocked'] : [])
  })

  test('rewritten arguments are in the reason, and the tool gets those', async () => {
    const app = await paused({ plugins: [doubling, asking()] })
    expect(JSON.stringify(app.part().approval)).toContain('usd\\":1000')
    await app.respond({ approved: true })
    expect(app.ran).toEqual([{ usd: 1000 }])
  })

  test.each([
    ['runs if the tool gets what was shown', [asking()], [{ usd: 500 }], 'Refund 1 made.'],
    ['is refused if it would not', [doubling, asking()], [], 'no longer on record'],
  ])('with a lost snapshot, an approved call %s', async (_, plugins, ran, words) => {
    const app = await paused({ plugins })
    app.snapshot = undefined
    await app.respond({ approved: true })
    expect([app.ran, app.requests[1].results]).toEqual([ran, [expect.stringContaining(words)]])
  })

  test('an edit by the browser is refused, and the call stays pending', async () => {
    const app = await paused()
    const before = viaJson(app.chat.messages)
    app.part().input = { usd: 50 }
    await app.respond({ approved: true })
    expect([app.ran, app.chat.error.message]).toEqual([[], expect.stringContaining('Reject it with a reason')])
    expect(app.snapshot.pending.calls).toMatchObject([{ state: 'paused' }])

    app.chat.messages = before
    await app.respond({ approved: true })
    expect(app.ran).toEqual([{ usd: 500 }])
  })

  test('a block that comes after the approval still holds', async () => {
    const closing = { name: 'closing', onToolCall: ({ resumed, block }) => resumed && block('The till is closed.') }
    const app = await paused({ plugins: [asking(), closing] })
    await app.respond({ approved: true })
    expect([app.ran, app.requests[1].results]).toEqual([[], ['The till is closed.']])
  })

  test('a new message instead of a decision starts a new invocation', async () => {
    const app = await paused()
    await app.chat.sendMessage({ text: 'Never mind.' })
    expect([app.ran, app.chat.lastMessage.parts.at(-1).text, app.snapshot.pending]).toEqual([[], 'Done.', null])
    expect(app.eventsOf('invoke:start').map(({ resumed }) => resumed)).toEqual([false, false])
  })
})

const requestOf = ({ content }) => content.find((part) => part.type === 'tool-approval-request' && !part.isAutomatic)
const approving = (result) => [
  { role: 'user', content: 'Go.' },
  ...viaJson(result.responseMessages),
  {
    role: 'tool',
    content: [{ type: 'tool-approval-response', approvalId: requestOf(result).approvalId, approved: true }],
  },
]

describe.each(RUNS)('%s', (_, run) => {
  const blocking = { name: 'blocker', onToolCall: ({ block }) => block('No.') }

  test.each([
    ['nobody objects', {}, 'runs'],
    ['needsApproval', { refund: { needsApproval: true } }, 'asks'],
    ['needsApproval as a function', { refund: { needsApproval: ({ usd }) => usd > 100 } }, 'asks'],
    ['needsApproval against the app', { refund: { needsApproval: true }, toolApproval: () => 'approved' }, 'asks'],
    ['the app, by name', { toolApproval: { refund: ({ usd }) => (usd > 100 ? 'user-approval' : undefined) } }, 'asks'],
    ['a plugin against the app', { plugins: [asking()], toolApproval: { refund: 'approved' } }, 'asks'],
    ["the app's denial", { plugins: [asking()], toolApproval: () => 'denied' }, 'refused'],
    ["a plugin's block", { plugins: [blocking], refund: { needsApproval: true } }, 'refused'],
  ])('the strictest wins: %s', async (_, more, expected) => {
    const { options, ran } = await shop(REFUND, { plugins: [], ...more })
    const first = wrap(options)
    const result = await run({ ...first.settings, prompt: 'Go.' })
    expect([ran.length, Boolean(requestOf(result))]).toEqual([expected === 'runs' ? 1 : 0, expected === 'asks'])
    if (expected !== 'asks') return
    await run({ ...wrap({ ...options, snapshot: first.snapshot() }).settings, messages: approving(result) })
    expect(ran).toEqual([{ usd: 500 }])
  })

  test.each(['the same object', 'a snapshot', 'nothing'])('a schema converts once, resumed from %s', async (from) => {
    const inputSchema = z.object({ usd: z.number().overwrite((usd) => usd * 100) })
    const plugins = [{ name: 'idle', onToolInput() {} }, asking()]
    const { options, ran } = await shop(REFUND, { refund: { inputSchema }, plugins })
    const first = wrap(options)
    const result = await run({ ...first.settings, prompt: 'Go.', onEnd: undefined })
    const snapshot = from === 'a snapshot' ? first.snapshot() : undefined
    const second = from === 'the same object' ? first : wrap({ ...options, snapshot })
    await run({ ...second.settings, messages: approving(result) })
    expect(ran).toEqual([{ usd: 50_000 }])
  })

  test('a call whose input the app refines is approved with that input', async () => {
    const { options, ran } = await shop([[call('refund', { usd: 5.5 })], 'Done.'])
    const refining = { experimental_refineToolInput: { refund: ({ usd }) => ({ usd: Math.round(usd) }) } }
    const first = wrap(options)
    const result = await run({ ...first.settings, ...refining, prompt: 'Go.' })
    const second = wrap({ ...options, snapshot: first.snapshot() })
    await run({ ...second.settings, ...refining, messages: approving(result) })
    expect(ran).toEqual([{ usd: 6 }])
  })

  test("an approval that the SDK asked for before the app had approve: 'pause' counts, once", async () => {
    const { options, ran } = await shop([...REFUND, 'Done.'], { plugins: [], refund: { needsApproval: true } })
    let last = wrap({ ...options, approve: undefined })
    const messages = approving(await run({ ...last.settings, prompt: 'Go.' }))
    for (const _ of ['sent', 'sent again']) {
      last = wrap({ ...options, snapshot: last.snapshot() })
      await run({ ...last.settings, messages })
      expect(ran).toEqual([{ usd: 500 }])
    }
  })

  test('a call whose unreadable arguments the app repairs runs', async () => {
    const { options, ran } = await shop([[call('refund', [5])], 'Done.'], { plugins: [] })
    const repairToolCall = async ({ toolCall }) => ({ ...toolCall, input: '{"usd":5}' })
    await run({ ...wrap(options).settings, repairToolCall, prompt: 'Go.' })
    expect(ran).toEqual([{ usd: 5 }])
  })

  test("a plugin's own tool pauses too", async () => {
    const callback = vi.fn(() => 'Ok.')
    const refund = pluginTool({ name: 'refund', description: 'Refunds.', inputSchema: z.object({}), callback })
    const { options } = await shop(REFUND, { tools: {}, plugins: [{ ...asking(), getTools: () => [refund] }] })
    const first = wrap(options)
    const result = await run({ ...first.settings, prompt: 'Go.' })
    expect(callback).not.toHaveBeenCalled()
    await run({ ...wrap({ ...options, snapshot: first.snapshot() }).settings, messages: approving(result) })
    expect(callback).toHaveBeenCalledOnce()
  })

  test('an approval does not cover a later call with the same id', async () => {
    const again = [call('refund', { usd: 500 }, 'same')]
    const { options, ran } = await shop([again, again])
    const { settings } = wrap(options)
    const result = await run({ ...settings, messages: approving(await run({ ...settings, prompt: 'Go.' })) })
    expect([ran.length, Boolean(requestOf(result))]).toEqual([1, true])
  })

  test('nobody is asked about the call of a reply that was cut short', async () => {
    const { options, ran } = await shop([{ calls: [call('refund', { usd: 5 })], stop: 'max_tokens' }])
    const { settings, eventsOf } = wrap(options)
    expect([requestOf(await run({ ...settings, prompt: 'Go.' })), ran]).toEqual([undefined, []])
    expect(eventsOf('invoke:end').map(({ result }) => result.stopReason)).toEqual(['maxTokens'])
  })

  test('if the SDK does not get toolApproval, the call is refused', async () => {
    const { options, ran, requests } = await shop(REFUND)
    await run({ ...wrap(options).settings, prompt: 'Go.', toolApproval: undefined })
    expect([ran, requests[1].results]).toEqual([[], [expect.stringContaining('could not be paused')]])
  })
})

test("toolApproval goes in and comes back only with approve: 'pause'", async () => {
  const { options } = await shop([], { approve: () => true })
  expect(wrap(options)).not.toHaveProperty('toolApproval')
  expect(() => wrap({ ...options, toolApproval: {} })).toThrow("needs approve: 'pause'")
})

test('a version 2 snapshot opens, with its pause, summary, mask and replaced input', async () => {
  const { snapshot, messages } = JSON.parse(readFileSync(new URL('fixtures/ai-sdk-snapshot-v2.json', import.meta.url)))
  const { options, ran, requests } = await shop(['Done.'], { snapshot, plugins: [] })
  const { settings, agent } = wrap(options)
  await generateText({ ...settings, messages })
  expect([agent.id, agent.appState.get('visits'), ran]).toEqual([snapshot.id, 1, [{ usd: 1000 }]])
  expect(requests[0].lines).toEqual([
    'user: They said hello.',
    'user: My card is [card].',
    'call: stock {}',
    'result: [masked]',
    'call: refund {"usd":500}',
    'result: Refund 1 made.',
  ])
})
