import { ChatAnthropic } from '@langchain/anthropic'
import { MemorySaver } from '@langchain/langgraph'
import { ChatOpenAI } from '@langchain/openai'
import { Agent, tool } from '@org/agent'
import { withPlugins } from '@org/agent-adapters/ai-sdk'
import { pluginMiddleware } from '@org/agent-adapters/langchain'
import { strandsPlugin } from '@org/agent-adapters/strands'
import { RouterPlugin } from '@org/plugin-router'
import { Agent as StrandsAgent, tool as strandsTool } from '@strands-agents/sdk'
import { AnthropicModel } from '@strands-agents/sdk/models/anthropic'
import { OpenAIModel } from '@strands-agents/sdk/models/openai'
import { isStepCount, streamText } from 'ai'
import { createAgent, tool as langchainTool } from 'langchain'
import { z } from 'zod'
import { routes } from '../../agent/test/providers/routes'
import { startService } from '../../agent/test/providers/service/service'

const apiKey = 'dummy'
const weather = { name: 'weather', description: 'Returns the weather.' }
const inputSchema = z.object({ city: z.string() })
const sdkModel = (provider, url, modelId) => routes[provider].model(url, modelId)

/** For each host: its own package's model for a provider, and an app that returns a function to send a message. */
const HOSTS = {
  loop: {
    modelOf: sdkModel,
    start({ run, streamed, ...options }) {
      const agent = new Agent({ ...options, tools: [tool({ ...weather, inputSchema, callback: run })] })
      return async (text) => (await agent.invoke(text)).text
    },
  },
  'ai-sdk': {
    modelOf: sdkModel,
    start({ run, streamed, ...options }) {
      const { model, tools } = withPlugins({
        ...options,
        tools: { weather: { ...weather, inputSchema, execute: run } },
      })
      const messages = []
      return async (content) => {
        messages.push({ role: 'user', content })
        const errors = []
        const settings = {
          model,
          tools,
          messages,
          stopWhen: isStepCount(9),
          onError: ({ error }) => errors.push(error),
        }
        const result = streamText(settings)
        messages.push(...(await result.responseMessages))
        if (errors.length > 0) throw errors[0]
        return result.text
      }
    },
  },
  strands: {
    modelOf(provider, baseURL, modelId) {
      const settings = { apiKey, modelId, clientConfig: { baseURL, maxRetries: 0 } }
      return provider === 'Anthropic'
        ? new AnthropicModel({ ...settings, maxTokens: 1000 })
        : new OpenAIModel({ ...settings, api: 'responses' })
    },
    start({ run, model, models, plugins }) {
      const tools = [strandsTool({ ...weather, inputSchema, callback: run })]
      const agent = new StrandsAgent({ model, tools, plugins: [strandsPlugin(plugins, { models })], printer: false })
      return async (text) => (await agent.invoke(text)).lastMessage.content.map((block) => block.text).join('')
    },
  },
  langchain: {
    // ChatOpenAI sends newer models to the Responses API, and with `streaming: true` it downloads a tokenizer.
    modelOf: (provider, baseURL, model) =>
      provider === 'Anthropic'
        ? new ChatAnthropic({
            apiKey,
            model,
            maxTokens: 1000,
            anthropicApiUrl: baseURL,
            maxRetries: 0,
            streaming: true,
          })
        : new ChatOpenAI({ apiKey, model: 'gpt-4.1', configuration: { baseURL }, maxRetries: 0 }),
    start({ run, model, models, plugins, streamed }) {
      const tools = [langchainTool(run, { ...weather, schema: inputSchema })]
      const middleware = [pluginMiddleware(plugins, { models })]
      const agent = createAgent({ model, tools, middleware, checkpointer: new MemorySaver() })
      const thread = { configurable: { thread_id: 'thread' } }
      return async (messages) => {
        if (streamed) for await (const _ of await agent.stream({ messages }, { ...thread, streamMode: 'messages' }));
        else await agent.invoke({ messages }, thread)
        return (await agent.graph.getState(thread)).values.messages.at(-1).text
      }
    },
  },
}

function formatOf(provider) {
  const { format } = routes[provider]
  function write(reply, request) {
    // Each service counts its replies from 1, and LangChain replaces a message whose id it already has.
    const { frames, ending } = format.write({ ...reply, id: crypto.randomUUID() }, request)
    // Anthropic's own SDK needs the empty `content` that the real service puts in its first frame.
    if (provider === 'Anthropic') frames[0] = frames[0].replace('"role"', '"content":[],"role"')
    return { frames, ending }
  }
  return { ...format, write }
}

/** An app whose two models are real provider packages, each with a strict local service. Only the replies are scripted. */
export async function startApp(
  host,
  [provider, script],
  [backupProvider, backupScript],
  { plugins = [], ...options } = {},
) {
  const { modelOf, start } = HOSTS[host]
  const own = await startService(formatOf(provider), script)
  const backup = await startService(formatOf(backupProvider), backupScript)
  const ran = []
  const send = start({
    model: modelOf(provider, own.url, routes[provider].modelId),
    models: { backup: modelOf(backupProvider, backup.url, routes[backupProvider].modelId) },
    plugins: [new RouterPlugin({ fallbacks: ['backup'] }), ...plugins],
    run: ({ city }) => ran.push(city) && `Sunny in ${city}`,
    streamed: true,
    ...options,
  })
  return { send, own, backup, ran }
}
