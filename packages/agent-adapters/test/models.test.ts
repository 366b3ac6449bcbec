import { fakeModel } from '@langchain/core/testing'
import { pluginMiddleware } from '@org/agent-adapters/langchain'
import { strandsPlugin } from '@org/agent-adapters/strands'
import { scriptedModel } from '@org/agent-testing'
import { Agent, BedrockModel, tool } from '@strands-agents/sdk'
import { VercelModel } from '@strands-agents/sdk/models/vercel'
import { AIMessage, createAgent, initChatModel } from 'langchain'
import { expect, test } from 'vitest'
import { modelInfoOf as langchainInfo } from '../src/langchain/request'
import { modelInfoOf as strandsInfo } from '../src/strands/unexported'
import { langchainModel } from './support/hosts'
import { toolOf } from './support/langchain-app'

const note = { name: 'note', getInstructions: () => 'Be brief.', onBeforeTurn: ({ addContext }) => addContext('Note') }

test('in Strands, context joins the last result of an unknown model, whose missing usage is not zero', async () => {
  const provider = scriptedModel([{ calls: [{ toolName: 'stock' }] }, 'Ok.'])
  const usages = []
  const watch = { name: 'watch', onAfterTurn: ({ usage }) => void usages.push(usage) }
  const tools = [tool({ name: 'stock', description: 'Counts.', callback: () => '3' })]
  await new Agent({
    model: new VercelModel({ provider }),
    tools,
    plugins: [strandsPlugin([note, watch])],
    printer: false,
  }).invoke('Go.')
  const { prompt } = provider.requests[1]
  expect(prompt[0]).toEqual({ role: 'system', content: 'Be brief.' })
  expect(prompt.at(-1).content[0].output.value.map(({ text }) => text)).toEqual(['3', '\n\nNote'])
  expect(usages).toEqual([undefined, undefined])
})

test('in LangChain, context joins the last result of an unknown model, whose missing usage is not zero', async () => {
  const model = fakeModel()
    .respondWithTools([{ name: 'stock', args: {} }])
    .respond(new AIMessage('Ok.'))
  const usages = []
  const watch = { name: 'watch', onAfterTurn: ({ usage }) => void usages.push(usage) }
  await createAgent({
    model,
    tools: [toolOf('stock', () => '3')],
    middleware: [pluginMiddleware([note, watch])],
  }).invoke({ messages: 'Go.' })
  expect(model.calls[1].messages.map(({ type, text }) => [type, text]).toSpliced(1, 2)).toEqual([
    ['system', 'Be brief.'],
    ['tool', '3\n\nNote'],
  ])
  expect(usages).toEqual([undefined, undefined])
})

test("a Strands model is named by its provider, through a subclass or the AI SDK's too", () => {
  class Traced extends BedrockModel {}
  const clientConfig = { credentials: { accessKeyId: 'dummy', secretAccessKey: 'dummy' } }
  const modelId = 'us.anthropic.claude-sonnet-5-5'
  expect(strandsInfo(new Traced({ modelId, region: 'us-east-1', clientConfig }))).toEqual({
    provider: 'amazon-bedrock',
    modelId,
  })
  const named = { provider: 'openai.responses', modelId: 'gpt-5' }
  expect(strandsInfo(new VercelModel({ provider: scriptedModel([], named) }))).toEqual(named)
})

test('a LangChain model is named by its provider, through a binding or a name too', async () => {
  const bound = langchainModel('http://127.0.0.1').withConfig({ tags: ['a'] })
  const byName = await initChatModel('anthropic:claude-sonnet-4-5', { apiKey: 'dummy' })
  for (const model of [bound, byName]) {
    expect(await langchainInfo(model)).toEqual({ provider: 'anthropic.messages', modelId: 'claude-sonnet-4-5' })
  }
})
