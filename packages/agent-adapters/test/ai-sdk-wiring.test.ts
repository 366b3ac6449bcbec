import { tool as ourTool } from '@org/agent'
import { withPlugins } from '@org/agent-adapters/ai-sdk'
import { scriptedModel } from '@org/agent-testing'
import { TodosPlugin } from '@org/plugin-todos'
import { generateText, isStepCount, jsonSchema, streamText } from 'ai'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'

const toolOf = (execute) => ({ inputSchema: z.object({}), execute })
const calling = (...names) => ({ calls: names.map((toolName) => ({ toolName })) })
const stopWhen = isStepCount(5)

const own = { stock: toolOf(() => '3'), price: { inputSchema: jsonSchema({ type: 'object' }), execute: () => '9' } }

test.each([
  ['the tools that came back', (tools) => tools, []],
  ['a copy with another description', (tools) => ({ stock: { ...tools.stock, description: 'Counts.' } }), []],
  ['the tools that went in', () => own, ['stock', 'price']],
  ['one more beside them', (tools) => ({ ...tools, deploy: toolOf(() => 'Live.') }), ['deploy']],
])('each tool without a gate is warned of once, when the SDK gets %s', async (_, pick, expected) => {
  const { model, tools, agent } = withPlugins({
    model: scriptedModel(['One.', 'Two.']),
    tools: own,
    plugins: [new TodosPlugin()],
  })
  const named = []
  agent.events.on('warning', ({ message }) => named.push(/"(\w+)".*did not come from withPlugins/.exec(message)[1]))
  await generateText({ model, tools: pick(tools), prompt: 'Go.' })
  expect(named).toEqual(expected)
  await streamText({ model, tools: pick(tools), prompt: 'Go.' }).text
  expect(named).toEqual(expected)
})

test('a tool may hand the gated tools to a model of its own, whose calls are gated too', async () => {
  const remove = vi.fn()
  const helper = scriptedModel([calling('stock', 'remove'), 'Three left.'])
  const research = async () => (await generateText({ model: helper, tools, prompt: 'Look.', stopWhen })).text
  const { model, tools, agent } = withPlugins({
    model: scriptedModel([calling('research'), 'Done.']),
    tools: { stock: own.stock, remove: toolOf(remove), research: toolOf(research) },
    plugins: [{ name: 'guard', onToolCall: ({ toolName, block }) => toolName === 'remove' && block('No.') }],
  })
  const ended = {}
  agent.events.on('tool:end', ({ toolName, status }) => Object.assign(ended, { [toolName]: status }))
  expect((await generateText({ model, tools, prompt: 'Go.', stopWhen })).text).toBe('Done.')
  expect(ended).toEqual({ stock: 'ok', remove: 'blocked', research: 'ok' })
  expect(remove).not.toHaveBeenCalled()
})

test.each([
  [ourTool({ name: 'stock', description: 'Counts.', inputSchema: z.object({}), callback: () => '3' }), 'no execute'],
  [{ inputSchema: { type: 'object' }, execute: () => '3' }, 'jsonSchema()'],
])('a tool that the SDK could not run is refused by name (%#)', (stock, words) => {
  const wrap = () => withPlugins({ model: scriptedModel([]), tools: { stock }, plugins: [] })
  expect(wrap).toThrow('"stock"')
  expect(wrap).toThrow(words)
})
