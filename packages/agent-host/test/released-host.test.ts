// Hosts that were written against 1.0, with nothing but its exports.
import { requireSupport, tool } from '@org/agent-core'
import { scriptedModel } from '@org/agent-testing'
import { expect, it } from 'vitest'
import { z } from 'zod'
import { Conversation, PluginRunner, RequestBuilder, readUsage, resultPartOf, ToolCall, userMessage } from '../src'

const deploy = tool({ name: 'deploy', description: 'Deploys.', inputSchema: z.object({}), callback: () => 'Deployed.' })
const record = { callId: '1', toolCallId: 'a', toolName: 'deploy', input: {}, state: 'waiting' }

function start(...plugins) {
  const runner = new PluginRunner({ plugins, tools: [deploy] })
  const { appState, events, tools } = runner
  runner.init({ id: 'c1', name: 'mine', appState, events, tools: tools.specs, messages: [] })
  return runner
}

it('runs the example from the README of 1.0', async () => {
  const invocation = start({ name: 'freeze', onToolCall: (call) => call.block('Deploys are frozen.') }).begin()
  await invocation.ready()
  const call = new ToolCall(invocation, record)
  await call.gate()
  await call.run()
  const result = await call.finish()
  expect(result.content).toEqual([{ type: 'text', text: 'Deploys are frozen.' }])
  expect(resultPartOf(call.record, result)).toMatchObject({ toolCallId: 'a', output: { type: 'error-text' } })
  expect(invocation.end('endTurn').stopReason).toBe('endTurn')
})

it('takes a turn through beforeTurn, RequestBuilder and afterTurn', async () => {
  const runner = start({
    name: 'p',
    getInstructions: () => 'Be brief.',
    onBeforeTurn: ({ addContext }) => addContext('Note'),
    onAfterTurn: ({ continueWith }) => continueWith('Check it.'),
  })
  const events = []
  runner.events.on('*', ({ type }) => events.push(type))
  const model = scriptedModel([])
  const conversation = new Conversation()
  conversation.append(userMessage('Hi.'))

  const invocation = runner.begin()
  await invocation.ready()
  const context = await invocation.beforeTurn(conversation, true)
  const { request, added } = new RequestBuilder(conversation, { model }).build(invocation, {
    context,
    systemPrompt: 'Help.',
    settings: {},
  })
  invocation.startTurn(model, request, added)
  const message = { role: 'assistant', content: [{ type: 'text', text: 'Hello.' }] }
  const usage = readUsage({ inputTokens: { total: 9 }, outputTokens: { total: 2 } })
  const continuation = await invocation.afterTurn({ message, usage, model, durationMs: 1 })

  expect(JSON.stringify(request.prompt)).toMatch(/Help\.\\n\\nBe brief\..*Hi\..*Note/)
  expect([request.tools.map(({ name }) => name), continuation]).toEqual([['deploy'], 'Check it.'])
  expect(invocation.end('endTurn')).toMatchObject({ text: 'Hello.', usage: { inputTokens: 9, outputTokens: 2 } })
  expect(events).toEqual(['invoke:start', 'turn:start', 'usage', 'turn:end', 'invoke:end'])
})

it('refuses a plugin that needs a newer hook, which this host would never call', () => {
  const needing = (feature) => ({ name: 'guard', initAgent: (agent) => requireSupport(agent, [feature]) })
  expect(() => start(needing('onToolCall'))).not.toThrow()
  expect(() => start(needing('onInput'))).toThrow(/"guard".*does not support onInput\. Upgrade/)
})
