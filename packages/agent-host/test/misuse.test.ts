import { requireSupport, tool } from '@org/agent-core'
import { scriptedModel } from '@org/agent-testing'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { CallBatch, Conversation, PluginRunner, ReplyReader, RequestPlanner, ToolCall, userMessage } from '../src'

const REFUSED = { code: 'INVALID_STATE', message: expect.stringContaining('README') }
const thrownBy = async (action) =>
  Promise.resolve()
    .then(action)
    .then(
      () => 'nothing',
      (error) => error,
    )
const asking = { name: 'ask', onToolCall: ({ requireApproval }) => requireApproval('Sure?') }
const waiting = { callId: '1', toolCallId: 'a', toolName: 'pay', input: { usd: 500 }, state: 'waiting' }
const reply = ReplyReader.read({ content: [{ type: 'text', text: 'Hi.' }], finishReason: { unified: 'stop' } })

function host(plugins = [], options = {}) {
  const pay = vi.fn(() => 'Paid.')
  const tools = [tool({ name: 'pay', description: 'Pays.', inputSchema: z.object({ usd: z.number() }), callback: pay })]
  const runner = new PluginRunner({ plugins, tools, ...options })
  const conversation = new Conversation()
  conversation.addInput(userMessage('Pay.'))
  runner.attach({ id: 'c', conversation })
  const invocation = runner.begin()
  const plan = (turn) => new RequestPlanner(conversation).plan(turn, { model: scriptedModel([]) })
  return { runner, conversation, invocation, pay, plan }
}

describe('a turn', () => {
  it.each([
    ['a reply before start', ({ turn }) => turn.replied(reply)],
    ['a second start', ({ turn, plan }) => [turn.start(plan(turn)), turn.start(plan(turn))]],
    [
      'a second reply',
      ({ turn, plan }) => turn.start(plan(turn)) && turn.replied(reply).then(() => turn.replied(reply)),
    ],
    ['a next turn before its reply', ({ invocation, conversation }) => invocation.nextTurn(conversation)],
    [
      'a start after a failure that is not retried',
      ({ turn, plan }) => turn.start(plan(turn)) && turn.failed(new Error('No.')).then(() => turn.start(plan(turn))),
    ],
    [
      'a start after the invocation has ended',
      ({ turn, plan, invocation }) => invocation.finish({ stopReason: 'cancelled' }).then(() => turn.start(plan(turn))),
    ],
  ])('refuses %s', async (_, misuse) => {
    const made = host()
    const turn = await made.invocation.nextTurn(made.conversation)
    expect(await thrownBy(() => misuse({ ...made, turn }))).toMatchObject(REFUSED)
  })

  it('does not start for a host that ignores a blocked input', async () => {
    const { invocation, conversation } = host([{ name: 'guard', onInput: ({ block }) => block('No.') }])
    expect([await invocation.input(userMessage('Hi.')), await invocation.nextTurn(conversation)]).toEqual([
      'stopped',
      'stopped',
    ])
  })
})

describe('an invocation that has ended', () => {
  it.each([
    ['input', ({ invocation }) => invocation.input(userMessage('Hi.'))],
    ['nextTurn', ({ invocation, conversation }) => invocation.nextTurn(conversation)],
    ['finish', ({ invocation }) => invocation.finish({ stopReason: 'endTurn' })],
    ['to run calls', ({ invocation }) => new CallBatch(invocation, [waiting]).answer()],
  ])('refuses %s', async (_, misuse) => {
    const made = host()
    await made.invocation.finish({ stopReason: 'endTurn' })
    expect([await thrownBy(() => misuse(made)), made.pay.mock.calls]).toMatchObject([REFUSED, []])
  })
})

describe('calls', () => {
  it('do not run again from the same batch, or from a stored one', async () => {
    const { invocation, pay } = host()
    const batch = new CallBatch(invocation, [waiting])
    const results = await batch.answer()
    expect([await batch.answer(), await new CallBatch(invocation, batch.toJSON()).answer()]).toEqual([results, results])
    expect(pay).toHaveBeenCalledOnce()
  })

  it('do not run again if they were stored while running', async () => {
    const { invocation, pay } = host()
    const { content } = await new CallBatch(invocation, [{ ...waiting, state: 'running' }]).answer()
    expect([content[0].output.value, pay.mock.calls]).toEqual([expect.stringContaining('unknown'), []])
  })

  it('cannot be answered twice at once', async () => {
    const { invocation, pay } = host()
    const batch = new CallBatch(invocation, [waiting])
    const [, second] = await Promise.all([batch.answer(), thrownBy(() => batch.answer())])
    expect([second, pay.mock.calls.length]).toMatchObject([REFUSED, 1])
  })

  it('wait for an async initAgent, in a host that resumes without calling ready', async () => {
    let isFrozen = false
    async function initAgent() {
      await new Promise(setImmediate)
      isFrozen = true
    }
    const { invocation, pay } = host([
      { name: 'freeze', initAgent, onToolCall: ({ block }) => isFrozen && block('No.') },
    ])
    await thrownBy(() => new CallBatch(invocation, [waiting]).answer())
    expect(pay).not.toHaveBeenCalled()
  })

  it.each([
    ['an unknown id', { id: '2', approved: true }, 'UNKNOWN_APPROVAL'],
    ['other arguments', { id: '1', approved: true, args: { usd: 50 } }, 'INVALID_INPUT'],
  ])('stay pending after a decision with %s', async (_, decision, code) => {
    const { invocation, pay } = host([asking])
    const batch = new CallBatch(invocation, [waiting])
    await batch.answer()
    expect(await thrownBy(() => batch.answer({ decisions: [decision] }))).toMatchObject({ code })
    expect([batch.approvals.length, pay.mock.calls]).toEqual([1, []])
  })

  it.each(['false', 1, undefined])('are not approved by %j', async (approved) => {
    const { invocation, pay } = host([asking])
    const batch = new CallBatch(invocation, [waiting])
    await batch.answer()
    await thrownBy(() => batch.answer({ decisions: [{ id: '1', approved }] }))
    expect(pay).not.toHaveBeenCalled()
  })

  it.each(['done', 'running'])('are refused by ToolCall when restored as %s', async (state) => {
    const { invocation, pay } = host()
    const call = new ToolCall(invocation, { ...waiting, state, result: { content: [], isError: false } })
    expect(await thrownBy(() => call.gate())).toMatchObject(REFUSED)
    await call.run()
    expect(pay).not.toHaveBeenCalled()
  })

  it('do not run by ToolCall before the gate', async () => {
    const { invocation, pay } = host()
    await new ToolCall(invocation, waiting).run()
    expect(pay).not.toHaveBeenCalled()
  })
})

describe('a runner', () => {
  it('refuses to begin before attach', () => {
    expect(() => new PluginRunner().begin()).toThrow('attach')
  })

  it.each([
    ['what the host says that it lacks', 'mask', { lacks: ['mask'] }],
    ['generate without models', 'generate', {}],
  ])('makes requireSupport refuse %s', (_, feature, options) => {
    const plugin = { name: 'p', initAgent: (agent) => requireSupport(agent, ['onInput', feature]) }
    expect(() => host([plugin], options)).toThrow(`does not support ${feature}.`)
  })
})
