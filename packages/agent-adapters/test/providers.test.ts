import { BedrockRuntimeClient } from '@aws-sdk/client-bedrock-runtime'
import { ChatBedrockConverse } from '@langchain/aws'
import { ChatOpenAI } from '@langchain/openai'
import { tool as pluginTool, toolResult } from '@org/agent'
import { pluginMiddleware } from '@org/agent-adapters/langchain'
import { strandsPlugin } from '@org/agent-adapters/strands'
import { NodeHttpHandler } from '@smithy/node-http-handler'
import { Agent, BedrockModel, tool as strandsTool } from '@strands-agents/sdk'
import { OpenAIModel } from '@strands-agents/sdk/models/openai'
import { createAgent, tool as langchainTool } from 'langchain'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { bedrock } from '../../agent/test/providers/service/bedrock'
import { openAiChat } from '../../agent/test/providers/service/chat-completions'
import { openAiResponses } from '../../agent/test/providers/service/openai-responses'
import { blocksOf } from '../../agent/test/providers/service/rules'
import { startService } from '../../agent/test/providers/service/service'

const CLAUDE = 'us.anthropic.claude-opus-5-5'
const region = 'us-east-1'
const credentials = { accessKeyId: 'dummy', secretAccessKey: 'dummy' }
const awsAt = (endpoint) => ({ endpoint, credentials, requestHandler: new NodeHttpHandler(), maxAttempts: 1 })
const schema = z.object({ path: z.string() })

const inStrands = (modelAt) => (url, plugins, callback) =>
  new Agent({
    model: modelAt(url),
    tools: [strandsTool({ name: 'remove', description: 'Removes.', inputSchema: schema, callback })],
    plugins: [strandsPlugin(plugins)],
    printer: false,
  }).invoke('Go.')

const inLangChain = (modelAt) => async (url, plugins, run) => {
  const tools = [langchainTool(run, { name: 'remove', description: 'Removes.', schema })]
  const agent = createAgent({ model: modelAt(url), tools, middleware: [pluginMiddleware(plugins)] })
  for await (const _ of await agent.stream({ messages: 'Go.' }, { streamMode: 'messages' }));
}

const strandsOpenAi = (api) =>
  inStrands((baseURL) => new OpenAIModel({ api, modelId: 'gpt-5.6', apiKey: 'dummy', clientConfig: { baseURL } }))
const strandsBedrock = inStrands((url) => new BedrockModel({ modelId: CLAUDE, region, clientConfig: awsAt(url) }))
const langchainOpenAi = inLangChain(
  (baseURL) =>
    new ChatOpenAI({ model: 'gpt-4.1', apiKey: 'dummy', useResponsesApi: false, configuration: { baseURL } }),
)
// This package overwrites the endpoint in `clientOptions`, so only a whole client keeps it on loopback.
const langchainBedrock = inLangChain(
  (url) =>
    new ChatBedrockConverse({
      model: CLAUDE,
      region,
      credentials,
      client: new BedrockRuntimeClient({ region, ...awsAt(url) }),
    }),
)

const removing = (path, more) => ({ text: 'On it.', calls: [{ name: 'remove', args: { path } }], ...more })

/** Strands sends an empty text beside a reply's calls, with or without plugins. */
const takingEmptyText = {
  ...openAiChat,
  read: (body) =>
    openAiChat.read({ ...body, messages: body.messages.map((each) => ({ ...each, content: each.content || null })) }),
}

describe.each([
  ['Strands, OpenAI Responses', openAiResponses, strandsOpenAi('responses')],
  ['Strands, OpenAI Chat', takingEmptyText, strandsOpenAi('chat')],
  ['Strands, Bedrock', bedrock, strandsBedrock],
  ['LangChain, OpenAI Chat', openAiChat, langchainOpenAi],
  ['LangChain, Bedrock', bedrock, langchainBedrock],
])('%s', (_, format, ask) => {
  test('a call is blocked, context follows its result, and usage includes cached tokens', async () => {
    const usage = { input: 100, read: 60, write: 0, output: 5 }
    const service = await startService(format, [removing('/', { usage }), { text: 'Done.', usage }])
    const remove = vi.fn()
    const counted = []
    const plugin = {
      name: 'all',
      onBeforeTurn: ({ addContext }) => addContext('Note'),
      onAfterTurn: ({ usage }) => void counted.push([usage.inputTokens, usage.cacheReadInputTokens]),
      onToolCall: ({ block }) => block('No.'),
    }
    await ask(service.url, [plugin], remove)
    expect(service.rejections).toEqual([])
    expect(remove).not.toHaveBeenCalled()
    const texts = blocksOf(service.requests[1]).flatMap(({ text }) => text ?? [])
    expect(texts.join(' ')).toMatch(/^Go\. (On it\. )?(\[ERROR\] )?No\.\s+Note$/)
    expect(counted).toEqual(Array(2).fill([100, 60]))
  })
})

describe('in LangChain', () => {
  const cutOff = {
    ...openAiChat,
    write(...given) {
      const { frames, ending } = openAiChat.write(...given)
      return { frames: given[0].finish ? frames.slice(0, -1) : frames, ending }
    },
  }

  test.each([
    ['Bedrock', bedrock, langchainBedrock],
    ['OpenAI Chat', cutOff, langchainOpenAi],
  ])('a streamed call that the output limit cut does not run (%s)', async (_, format, ask) => {
    const service = await startService(format, [removing('/srv/shop/cache/old', { finish: 'length' }), 'Sorry.'])
    const remove = vi.fn(() => 'Removed.')
    await ask(service.url, [], remove)
    expect(remove).not.toHaveBeenCalled()
    expect(service.requests).toHaveLength(1)
  })

  test("a plugin's PDF reaches Bedrock as a document", async () => {
    const pdf = { type: 'file', mediaType: 'application/pdf', data: 'JVBERi0xLjQKJSVFT0YK' }
    const callback = () => toolResult({ content: [{ type: 'text', text: 'Here.' }, pdf] })
    const invoice = pluginTool({ name: 'invoice', description: 'Gives it.', inputSchema: z.object({}), callback })
    const service = await startService(bedrock, [{ calls: [{ name: 'invoice' }] }, 'Thanks.'])
    await langchainBedrock(service.url, [{ name: 'billing', getTools: () => [invoice] }], vi.fn())
    expect(blocksOf(service.requests[1]).at(-1)).toMatchObject(pdf)
  })
})
