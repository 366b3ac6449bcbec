import { scriptedModel } from '@org/agent-testing'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { Agent, subagent } from '../src'
import { asks, calling, deferred, never, results, setup, spyTool } from './setup'

const delegating = calling(['helper', { task: 'Do it.' }])
const usage = { inputTokens: 10, outputTokens: 1 }

/** A parent that hands one task to a child, which plays `script`. */
function family(script, child = {}, parent = {}, parentScript = [delegating, 'Done.']) {
  const childModel = scriptedModel(script, { modelId: 'small' })
  const helper = subagent({
    name: 'helper',
    description: 'Helps.',
    agent: () => new Agent({ model: childModel, ...child }),
  })
  return { ...setup(parentScript, { tools: [helper], ...parent }), childModel }
}

describe('a subagent', () => {
  it("returns its answer, and its usage and events reach the parent's", async () => {
    const { agent, of, childModel } = family([{ text: 'Found.', usage }])
    const result = await agent.invoke('go')
    const { callId } = of('tool:start')[0]
    expect([results(agent.messages), result.usage.inputTokens]).toEqual([['Found.'], 10])
    expect(childModel.requests[0].prompt[0].content[0].text).toBe('Do it.')
    expect(of('usage')).toMatchObject([{ source: 'subagent', model: { modelId: 'small' }, callId }])
    expect(of('subagent:event').at(-1)).toMatchObject({ callId, subagent: 'helper', event: { type: 'invoke:end' } })
  })

  it("passes both agents' hooks: all rewriting, the child's first, before every gate", async () => {
    const order = []
    const tracing = (name) => ({
      name,
      ...Object.fromEntries(
        ['onToolInput', 'onToolCall', 'onToolRun', 'onToolResult'].map((hook) => [
          hook,
          (event) => {
            if (event.toolName !== 't') return
            order.push({ step: `${name} ${hook}`, ...event })
            if (hook === 'onToolInput') event.replace({ by: `${event.args.by ?? ''}${name}` })
          },
        ]),
      ),
    })
    const t = spyTool('t')
    const { agent, of } = family(
      [calling('t'), 'ok'],
      { tools: [t], plugins: [tracing('c')] },
      { plugins: [tracing('p')] },
    )
    await agent.invoke('go', { requestContext: { user: 'u' } })
    expect(order.map(({ step }) => step).join()).toBe(
      'c onToolInput,p onToolInput,c onToolCall,p onToolCall,p onToolRun,c onToolRun,p onToolResult,c onToolResult',
    )
    expect(t.runs).toEqual([{ by: 'cp' }])
    expect(order[2]).toMatchObject({ args: { by: 'cp' }, subagent: undefined, requestContext: { user: 'u' } })
    expect(order[3]).toMatchObject({ subagent: 'helper', invocationId: of('invoke:start')[0].invocationId })
    expect(order[3].agent).toBe(agent)
    expect(order[3].callId).not.toBe(of('tool:start')[0].callId)
  })

  it('cannot run what the parent forbids, at any depth', async () => {
    const t = spyTool('t')
    const inner = subagent({
      name: 'inner',
      description: 'Helps.',
      agent: () => new Agent({ model: scriptedModel([calling('t'), 'no']), tools: [t] }),
    })
    const guard = { name: 'guard', onToolCall: ({ toolName, block }) => toolName === 't' && block('Forbidden.') }
    const { agent } = family([calling(['inner', { task: 'x' }]), 'ok'], { tools: [inner] }, { plugins: [guard] })
    await agent.invoke('go')
    expect([t.runs, results(agent.messages)]).toEqual([[], ['ok']])
  })

  it("asks the parent's approve and never its own, and is told to report back without one", async () => {
    const t = spyTool('t')
    const child = { tools: [t], approve: () => true }
    const refused = family([calling('t'), 'ok'], child, { plugins: [asks('t')] })
    expect((await refused.agent.invoke('go')).stopReason).toBe('endTurn')
    expect([t.runs, results(refused.childModel.requests[1].prompt)]).toEqual([
      [],
      [expect.stringMatching(/Say in your answer/)],
    ])

    const approve = vi.fn(() => true)
    await family([calling('t'), 'ok'], child, { plugins: [asks('t')], approve }).agent.invoke('go')
    expect([t.runs.length, approve.mock.calls[0][0].toolName]).toEqual([1, 't'])
  })

  it("stops at the parent's token limit", async () => {
    const { agent, childModel } = family(
      () => ({ ...calling('t'), usage }),
      { tools: [spyTool('t')] },
      { limits: { totalTokens: 30 } },
    )
    expect((await agent.invoke('go')).stopReason).toBe('limit')
    expect([childModel.requests.length, results(agent.messages)]).toEqual([3, ['The subagent did not finish (limit).']])
  })

  it('is cancelled with its parent', async () => {
    const started = deferred()
    const controller = new AbortController()
    const t = spyTool('t', (_, { cancelSignal }) => started.resolve(cancelSignal) ?? never())
    const invoked = family([calling('t')], { tools: [t] }).agent.invoke('go', { cancelSignal: controller.signal })
    const signal = await started.promise
    controller.abort()
    expect([(await invoked).stopReason, signal.aborted]).toEqual(['cancelled', true])
  })

  it('has not settled while a tool of its own outlasts the signal, so that a retry cannot overlap', async () => {
    const [started, released] = [deferred(), deferred()]
    const order = []
    const t = spyTool('t', () => started.resolve() ?? released.promise.then(() => order.push('tool ended')))
    async function onToolRun({ toolName, run }) {
      if (toolName !== 'helper') return
      const controller = new AbortController()
      void started.promise.then(() => controller.abort())
      const { settled } = await run({ signal: controller.signal })
      setTimeout(released.resolve, 20)
      await settled
      order.push('settled')
    }
    await family([calling('t')], { tools: [t] }, { plugins: [{ name: 'timer', onToolRun }] }).agent.invoke('go')
    expect(order).toEqual(['tool ended', 'settled'])
  })

  it('is nested at most four deep', async () => {
    let made = 0
    const model = scriptedModel(({ prompt }) => results(prompt)[0] ?? delegating)
    const helper = subagent({
      name: 'helper',
      description: 'Helps.',
      agent: () => ++made && new Agent({ model, tools: [helper] }),
    })
    const { text } = await new Agent({ model, tools: [helper] }).invoke('go')
    expect([made, text]).toEqual([4, expect.stringContaining('may be nested 4 deep')])
  })

  it('refuses an object that would not honour its parent', async () => {
    const invoke = vi.fn()
    const helper = subagent({ name: 'helper', description: 'Helps.', agent: () => ({ invoke, stream: invoke }) })
    const { agent } = setup([delegating, 'ok'], { tools: [helper] })
    await agent.invoke('go')
    expect([invoke.mock.calls, results(agent.messages)]).toEqual([
      [],
      [expect.stringContaining('must return an Agent')],
    ])
  })
})

describe('a typed answer', () => {
  const output = z.object({ total: z.number() })

  it.each(['{"total":3}', '```json\n{"total":3}\n```'])('is read from %j', async (text) => {
    const { agent, model } = setup([calling('t'), text], { tools: [spyTool('t')], systemPrompt: 'Be brief.' })
    expect((await agent.invoke('go', { output })).output).toEqual({ total: 3 })
    expect(model.requests[0].prompt[0].content).toMatch(/^Be brief\.\n\n.*"total"/s)
  })

  it('is read after onOutput', async () => {
    const plugins = [{ name: 'p', onOutput: ({ text, replace }) => replace(text.replace('3', '4')) }]
    expect((await setup(['{"total":3}'], { plugins }).agent.invoke('go', { output })).output).toEqual({ total: 4 })
  })

  it('gets one repair turn, which skips onInput', async () => {
    const onInput = vi.fn()
    const { agent, model } = setup(['{"total":"3"}', '{"total":3}'], { plugins: [{ name: 'p', onInput }] })
    expect((await agent.invoke('go', { output })).output).toEqual({ total: 3 })
    expect([model.requests[1].prompt.at(-1).content[0].text, onInput.mock.calls.length]).toEqual([
      expect.stringContaining('- total:'),
      1,
    ])
    await expect(setup(['no', 'no']).agent.invoke('go', { output })).rejects.toMatchObject({ code: 'OUTPUT_INVALID' })
  })

  it('is missing at a pause, and comes after the resume', async () => {
    const { agent } = setup([calling('t'), '{"total":3}'], { tools: [spyTool('t')], plugins: [asks('t')] })
    const paused = await agent.invoke('go', { output })
    const decisions = [{ id: paused.approvals[0].id, approved: true }]
    expect([paused.output, (await agent.invoke({ decisions }, { output })).output]).toEqual([undefined, { total: 3 }])
  })
})
