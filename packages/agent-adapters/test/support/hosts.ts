import { createAnthropic } from '@ai-sdk/anthropic'
import { ChatAnthropic } from '@langchain/anthropic'
import { MemorySaver } from '@langchain/langgraph'
import { Agent, tool } from '@org/agent'
import { withPlugins } from '@org/agent-adapters/ai-sdk'
import { pluginMiddleware } from '@org/agent-adapters/langchain'
import { strandsPlugin } from '@org/agent-adapters/strands'
import { Agent as StrandsAgent, tool as strandsTool } from '@strands-agents/sdk'
import { AnthropicModel } from '@strands-agents/sdk/models/anthropic'
import { isStepCount, ToolLoopAgent } from 'ai'
import { createAgent, tool as langchainTool } from 'langchain'
import { onTestFinished, vi } from 'vitest'
import { z } from 'zod'
import { modelServer } from './model-server'

const OLDER = 'claude-sonnet-4-5'
/** A model that binds its reasoning to the request that it answered. */
export const BINDING = 'claude-sonnet-5-5'
export const SYSTEM = 'You run the shop.'

const apiKey = 'dummy'
export const sdkModel = (url, modelId = OLDER) => createAnthropic({ apiKey, baseURL: `${url}/v1` })(modelId)
export const strandsModel = (url, modelId = OLDER, more = {}) =>
  new AnthropicModel({ apiKey, modelId, maxTokens: 1000, clientConfig: { baseURL: url, maxRetries: 0 }, ...more })
export const langchainModel = (url, model = OLDER, more = {}) =>
  new ChatAnthropic({ apiKey, model, maxTokens: 1000, anthropicApiUrl: url, maxRetries: 0, ...more })

const viaJson = (value) => JSON.parse(JSON.stringify(value))

// Each host takes the same set-up, and gives a function that opens a conversation: a new one, or one that was saved.

function loop({ url, modelId, tools, plugins, options: { onAgent, ...options } }) {
  return (snapshot) => {
    const agent = new Agent({
      model: sdkModel(url, modelId),
      systemPrompt: SYSTEM,
      tools: tools.map(({ run, ...spec }) => tool({ ...spec, callback: run })),
      maxRetries: 0,
      plugins,
      snapshot,
      ...options,
    })
    onAgent(agent)
    return {
      agent,
      ask: async (text, { requestContext, signal }) =>
        (await agent.invoke(text, { requestContext, cancelSignal: signal })).text,
      history: async () => agent.messages,
      save: async () => agent.snapshot(),
    }
  }
}

function aiSdk({ url, modelId, tools: given, plugins, options, streamed }) {
  // A stream prints its error as well as failing.
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => printed.mockRestore())
  return (saved) => {
    const messages = saved?.messages ?? []
    const requestContext = {}
    const { model, tools, agent, snapshot, onEnd } = withPlugins({
      model: sdkModel(url, modelId),
      tools: Object.fromEntries(given.map(({ name, run, ...spec }) => [name, { ...spec, execute: run }])),
      snapshot: saved?.snapshot,
      plugins,
      requestContext,
      ...options,
    })
    const settings = { instructions: SYSTEM, stopWhen: isStepCount(100), maxRetries: 0, maxOutputTokens: 1000 }
    const sdkAgent = new ToolLoopAgent({ model, tools, onEnd, ...settings })
    async function ask(content, { signal: abortSignal, ...caller }) {
      Object.assign(requestContext, caller.requestContext)
      messages.push({ role: 'user', content })
      const result = await sdkAgent[streamed ? 'stream' : 'generate']({ messages, abortSignal })
      messages.push(...(await result.responseMessages))
      return result.text
    }
    return { agent, ask, history: async () => messages, save: async () => viaJson({ messages, snapshot: snapshot() }) }
  }
}

function strands({ url, modelId, tools, plugins, options, streamed, handles }) {
  const plugin = strandsPlugin(plugins, options)
  return (saved) => {
    const agent = new StrandsAgent({
      model: strandsModel(url, modelId),
      systemPrompt: SYSTEM,
      tools: tools.map(({ run, ...spec }) => strandsTool({ ...spec, callback: run })),
      plugins: [plugin],
      printer: false,
    })
    if (saved) agent.loadSnapshot(saved)
    async function ask(text, { requestContext, signal }) {
      const invoked = { invocationState: requestContext, cancelSignal: signal }
      let { lastMessage } = streamed ? {} : await agent.invoke(text, invoked)
      if (streamed) for await (const event of agent.stream(text, invoked)) lastMessage = event.result?.lastMessage
      return lastMessage.content.map((block) => (block.type === 'textBlock' ? block.text : '')).join('')
    }
    return {
      get agent() {
        return handles.get(agent.appState.get('agent-plugins').id)
      },
      ask,
      history: async () => agent.messages,
      save: async () => viaJson(agent.takeSnapshot({ preset: 'session' })),
    }
  }
}

const checkpointer = new MemorySaver()

function langchain({ url, modelId, tools, plugins, options, streamed, handles }) {
  const agent = createAgent({
    model: langchainModel(url, modelId),
    systemPrompt: SYSTEM,
    tools: tools.map(({ run, inputSchema, ...spec }) => langchainTool(run, { ...spec, schema: inputSchema })),
    middleware: [pluginMiddleware(plugins, options)],
    checkpointer,
  })
  return (threadId = crypto.randomUUID()) => {
    const thread = { configurable: { thread_id: threadId }, recursionLimit: 200 }
    const history = async () => (await agent.graph.getState(thread)).values.messages
    async function ask(messages, { requestContext: context, signal }) {
      const config = { ...thread, context, signal }
      if (streamed) for await (const _ of await agent.stream({ messages }, { ...config, streamMode: 'messages' }));
      else await agent.invoke({ messages }, config)
      return (await history()).at(-1).text
    }
    return {
      get agent() {
        return handles.get(threadId)
      },
      ask,
      history,
      save: async () => threadId,
    }
  }
}

export const ADAPTERS = [
  { name: 'AI SDK', column: 'AI SDK', create: aiSdk },
  { name: 'AI SDK, streamed', column: 'AI SDK', create: aiSdk, streamed: true },
  { name: 'Strands', column: 'Strands', create: strands },
  { name: 'Strands, streamed', column: 'Strands', create: strands, streamed: true },
  { name: 'LangChain', column: 'LangChain', create: langchain },
  { name: 'LangChain, streamed', column: 'LangChain', create: langchain, streamed: true },
]

export const HOSTS = [{ name: 'our loop', column: 'Our loop', create: loop }, ...ADAPTERS]

/**
 * Starts a model server and an app in `host`. `tools` maps a name to a function, or to `[schema, function]`.
 * `ran` lists the tools that really ran, and `restart` gives the same app as after a restart of the process.
 */
export async function startApp(host, { script, tools = {}, plugins, modelId, ...options }) {
  const server = await modelServer(script)
  const ran = []
  const events = []
  const handles = new Map()
  const onAgent = (agent) => {
    handles.set(agent.id, agent)
    for (const type of ['warning', 'plugin:error']) agent.events.on(type, () => {})
    agent.events.on('*', (event) => events.push(event))
  }
  const specs = Object.entries(tools).map(([name, given]) => {
    const [inputSchema, body] = Array.isArray(given) ? given : [ANY, given]
    const run = (args) => {
      ran.push([name, structuredClone(args)])
      return body(args)
    }
    return { name, description: `The ${name} tool.`, inputSchema, run }
  })
  const restart = () => {
    const open = host.create({
      ...host,
      url: server.url,
      modelId,
      tools: specs,
      plugins,
      handles,
      options: { ...options, onAgent },
    })
    return (saved) => {
      const conversation = open(saved)
      const { ask } = conversation
      return Object.assign(conversation, { ask: (text, caller = {}) => ask(text, caller) })
    }
  }
  const open = restart()
  const eventsOf = (wanted) => events.filter(({ type }) => type === wanted)
  return { ...server, ran, events, eventsOf, open, restart, chat: open() }
}

const ANY = z.object(Object.fromEntries(['env', 'query', 'path', 'n'].map((key) => [key, z.any().optional()])))
