import { HumanMessage } from '@langchain/core/messages'
import { Command, MessagesAnnotation, StateGraph } from '@langchain/langgraph'
import { pluginMiddleware } from '@org/agent-adapters/langchain'
import { MetricsPlugin } from '@org/plugin-metrics'
import { humanInTheLoopMiddleware, modelCallLimitMiddleware, ToolMessage, toolStrategy } from 'langchain'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { setUp, thread, toolOf } from './support/langchain-app'
import { call } from './support/model-server'

const go = { messages: 'Go.' }

test('a continuation goes straight to the model, past beforeModel hooks', async () => {
  const again = { name: 'again', onAfterTurn: ({ turn, continueWith }) => turn === 1 && continueWith('Again.') }
  const before = [modelCallLimitMiddleware({ runLimit: 1, exitBehavior: 'end' })]
  const { agent, endings } = await setUp(['Draft.', 'Final.'], [again], { before })
  expect((await agent.invoke(go, thread)).messages.at(-1).text).toBe('Final.')
  expect(endings()).toEqual(['endTurn'])
})

test.each([{}, { title: 'Answer' }])(
  'structured output that needs a second try is one invocation (%o)',
  async (meta) => {
    const answering = (count) => (request) => [call(request.tools[0], { count })]
    const finals = []
    const watch = { name: 'watch', onAfterTurn: ({ isFinal }) => void finals.push(isFinal) }
    const responseFormat = toolStrategy(z.object({ count: z.number() }).meta(meta))
    const app = await setUp([answering('three'), answering(3)], [watch, new MetricsPlugin()], { responseFormat })
    expect((await app.agent.invoke(go, thread)).structuredResponse).toEqual({ count: 3 })
    expect(finals).toEqual([false, true])
    expect(app.endings()).toEqual(['endTurn'])
    expect((await app.stored()).appState.metrics.totalTurns).toBe(2)
  },
)

test.each([
  { type: 'search_result', source: 'wiki', title: 'Keys', content: [{ type: 'text', text: 'hunter2' }] },
  { type: 'document', source: { type: 'text', media_type: 'text/plain', data: 'hunter2' } },
  { type: 'row', password: 'hunter2' },
])('plugins read, and can redact, a block of type $type', async (block) => {
  const redact = { name: 'redact', onToolResult: ({ text, replace }) => replace(text.replace('hunter2', '[secret]')) }
  const { agent, requests } = await setUp([[call('find')], 'Ok.'], [redact], { tools: [toolOf('find', () => [block])] })
  await agent.invoke(go, thread)
  expect(requests[1].results[0]).toContain('[secret]')
  expect(JSON.stringify(requests[1].body)).not.toContain('hunter2')
})

test('a handoff to the parent graph ends the invocation', async () => {
  const handOff = (_, { toolCall }) => {
    const messages = [new ToolMessage({ content: 'Handed over.', tool_call_id: toolCall.id })]
    return new Command({ graph: Command.PARENT, goto: 'billing', update: { messages } })
  }
  const { agent, endings } = await setUp([[call('transfer')]], [], { tools: [toolOf('transfer', handOff)] })
  const graph = new StateGraph(MessagesAnnotation)
    .addNode('sales', agent.graph, { ends: ['billing'] })
    .addNode('billing', () => ({ messages: [{ role: 'assistant', content: 'Billing here.' }] }))
    .addEdge('__start__', 'sales')
  expect((await graph.compile().invoke(go, thread)).messages.at(-1).text).toBe('Billing here.')
  expect(endings()).toEqual(['endTurn'])
})

test("LangChain's own middleware is refused as a plugin, where it would do nothing", () => {
  const review = humanInTheLoopMiddleware({ interruptOn: { refund: true } })
  expect(() => pluginMiddleware([review])).toThrow('is LangChain middleware')
})

test("a result that follows another tool's extra message is the only result of its call", async () => {
  const look = toolOf('look', (_, { toolCall }) => {
    const messages = [new ToolMessage({ tool_call_id: toolCall.id, content: 'See below.' }), new HumanMessage('A cat.')]
    return new Command({ update: { messages } })
  })
  const app = await setUp([[call('look'), call('count')], 'Ok.'], [], { tools: [look, toolOf('count', () => '3')] })
  await app.agent.invoke({ messages: 'Go.' }, thread)
  expect(app.requests[1].results).toEqual(['See below.', '3'])
})
