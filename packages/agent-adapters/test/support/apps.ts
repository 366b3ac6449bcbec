// The same app in each host. This file does not import vitest, so that another process can load it too.
import { createAnthropic } from '@ai-sdk/anthropic'
import { ChatAnthropic } from '@langchain/anthropic'
import { RemoveMessage } from '@langchain/core/messages'
import { Command, MemorySaver } from '@langchain/langgraph'
import { Agent, tool } from '@org/agent'
import { withPlugins } from '@org/agent-adapters/ai-sdk'
import { pluginMiddleware } from '@org/agent-adapters/langchain'
import { strandsPlugin } from '@org/agent-adapters/strands'
import { InterruptResponseContent, Agent as StrandsAgent, tool as strandsTool } from '@strands-agents/sdk'
import { AnthropicModel } from '@strands-agents/sdk/models/anthropic'
import { isStepCount, ToolLoopAgent } from 'ai'
import { createAgent, tool as langchainTool } from 'langchain'
import { SmallAgent } from '../../../agent-host/examples/small-agent'

const OLDER = 'claude-sonnet-4-5'
export const SYSTEM = 'You run the shop.'

const apiKey = 'dummy'
export const sdkModel = (url, modelId = OLDER) => createAnthropic({ apiKey, baseURL: `${url}/v1` })(modelId)
export const strandsModel = (url, modelId = OLDER, more = {}) =>
  new AnthropicModel({ apiKey, modelId, maxTokens: 1000, clientConfig: { baseURL: url, maxRetries: 0 }, ...more })
export const langchainModel = (url, model = OLDER, more = {}) =>
  new ChatAnthropic({ apiKey, model, maxTokens: 1000, anthropicApiUrl: url, maxRetries: 0, ...more })

const viaJson = (value) => JSON.parse(JSON.stringify(value))

// Each host takes the same set-up, and returns a function that opens a conversation: a new one, or one that was saved.
// A conversation has `ask`, `history` and `save`, `pending` for the ids of paused calls, and `decide` to answer them.
// An adapter's also has `trim`, which drops the oldest messages as a framework would. Streams are copied to `shown`.

function ownLoop(open) {
  return ({ tools, shown, options: { onAgent, approve, ...options }, model, plugins }) =>
    (saved) => {
      const { agent, invoke, save } = open(saved, {
        model,
        systemPrompt: SYSTEM,
        tools: tools.map(({ run, ...spec }) =>
          tool({ ...spec, callback: (args, { cancelSignal }) => run(args, cancelSignal) }),
        ),
        plugins,
        approve: approve === 'pause' ? undefined : approve,
        ...options,
      })
      onAgent(agent)
      agent.events.on('text:delta', ({ text }) => shown.push(text))
      let result = null
      async function run(input, caller = {}) {
        result = await invoke(input, caller)
        return result.text
      }
      return {
        agent,
        ask: run,
        decide: run,
        pending: () => result.approvals.map(({ id }) => id),
        history: async () => agent.messages,
        save: async () => viaJson(await save()),
      }
    }
}

const loop = ownLoop((snapshot, options) => {
  const agent = new Agent({ ...options, snapshot, maxRetries: 0 })
  const invoke = (input, { requestContext, signal }) =>
    agent.invoke(Array.isArray(input) ? { decisions: input } : input, { requestContext, cancelSignal: signal })
  return { agent, invoke, save: () => agent.snapshot() }
})

const small = ownLoop((saved, options) => {
  const agent = new SmallAgent({ ...options, saved })
  const invoke = (input, { requestContext, signal }) => agent.invoke(input, requestContext, signal)
  return { agent: agent.handle, invoke, save: () => agent }
})

function aiSdk({ model: given, tools: specs, plugins, options, streamed, shown }) {
  return (saved) => {
    const messages = structuredClone(saved?.messages ?? [])
    const requestContext = {}
    const { model, tools, toolApproval, agent, snapshot, onEnd } = withPlugins({
      model: given,
      tools: Object.fromEntries(
        specs.map(({ name, run, ...spec }) => [
          name,
          { ...spec, execute: (args, { abortSignal }) => run(args, abortSignal) },
        ]),
      ),
      snapshot: saved?.snapshot,
      plugins,
      requestContext,
      ...options,
    })
    const settings = { instructions: SYSTEM, stopWhen: isStepCount(100), maxRetries: 0, maxOutputTokens: 1000 }
    const sdkAgent = new ToolLoopAgent({ model, tools, toolApproval, onEnd, ...settings })
    const partsOf = (wanted) => messages.flatMap(({ content }) => content).filter(({ type }) => type === wanted)

    async function run(abortSignal) {
      const result = await sdkAgent[streamed ? 'stream' : 'generate']({ messages, abortSignal })
      const parts = []
      if (streamed) for await (const part of result.stream) parts.push(part)
      else shown.push(result.content)
      shown.push(...parts)
      const failure = parts.find(({ type }) => type === 'error')
      if (parts.some(({ type }) => type === 'finish-step') || !failure)
        messages.push(...(await result.responseMessages))
      if (failure) throw failure.error
      return result.text
    }
    function ask(content, { signal, ...caller }) {
      Object.assign(requestContext, caller.requestContext)
      messages.push({ role: 'user', content })
      return run(signal)
    }
    function decide(decisions) {
      // A response has no arguments here, so a browser that wants others has to edit the call.
      for (const { id, args } of decisions.filter(({ args }) => args)) {
        const { toolCallId } = partsOf('tool-approval-request').find(({ approvalId }) => approvalId === id)
        partsOf('tool-call').findLast((part) => part.toolCallId === toolCallId).input = args
      }
      const content = decisions.map(({ id, approved, reason }) => ({
        type: 'tool-approval-response',
        approvalId: id,
        approved,
        reason,
      }))
      messages.push({ role: 'tool', content })
      return run()
    }
    function pending() {
      const answered = partsOf('tool-approval-response').map(({ approvalId }) => approvalId)
      return partsOf('tool-approval-request').flatMap(({ approvalId }) =>
        answered.includes(approvalId) ? [] : approvalId,
      )
    }
    return {
      agent,
      ask,
      decide,
      pending,
      trim: (count) => void messages.splice(0, count),
      history: async () => messages,
      save: async () => viaJson({ messages, snapshot: snapshot() }),
    }
  }
}

function strands({ model, tools, plugins, options, streamed, handles, shown }) {
  const plugin = strandsPlugin(plugins, options)
  return (saved) => {
    const agent = new StrandsAgent({
      model,
      systemPrompt: SYSTEM,
      tools: tools.map(({ run, keepResult, ...spec }) =>
        Object.assign(
          strandsTool({ ...spec, callback: (args, context) => run(args, context.cancelSignal) }),
          keepResult && { keepResult },
        ),
      ),
      plugins: [plugin],
      printer: false,
    })
    if (saved) agent.loadSnapshot(saved)
    let result = null
    async function ask(input, { requestContext, signal } = {}) {
      const invoked = { invocationState: requestContext, cancelSignal: signal }
      if (!streamed) result = await agent.invoke(input, invoked)
      else
        for await (const event of agent.stream(input, invoked)) {
          shown.push(viaJson(event))
          result = event.result
        }
      shown.push(result.lastMessage)
      return result.lastMessage.content.map((block) => (block.type === 'textBlock' ? block.text : '')).join('')
    }
    return {
      get agent() {
        return handles.get(agent.appState.get('agent-plugins').id)
      },
      ask,
      decide: (decisions) =>
        ask(decisions.map(({ id, ...response }) => new InterruptResponseContent({ interruptId: id, response }))),
      pending: () => (result.interrupts ?? []).map(({ id }) => id),
      trim: (count) => void agent.messages.splice(0, count),
      history: async () => agent.messages,
      save: async () => viaJson(agent.takeSnapshot({ preset: 'session' })),
    }
  }
}

/** Stands for the database that LangChain's processes share. */
export const checkpointer = new MemorySaver()

function langchain({ model, tools, plugins, options, streamed, handles, shown }) {
  const agent = createAgent({
    model,
    systemPrompt: SYSTEM,
    tools: tools.map(({ run, inputSchema, keepResult, ...spec }) =>
      langchainTool((args, { signal }) => run(args, signal), {
        ...spec,
        schema: inputSchema,
        metadata: { keepResult },
      }),
    ),
    middleware: [pluginMiddleware(plugins, { model, ...options })],
    checkpointer,
  })
  return (threadId = crypto.randomUUID()) => {
    const thread = { configurable: { thread_id: threadId }, recursionLimit: 200 }
    const state = () => agent.graph.getState(thread)
    const history = async () => (await state()).values.messages
    async function run(input, { requestContext: context, signal } = {}) {
      const config = { ...thread, context, signal }
      if (!streamed) shown.push(await agent.invoke(input, config))
      else
        for await (const [chunk] of await agent.stream(input, { ...config, streamMode: 'messages' })) shown.push(chunk)
      return (await history()).at(-1).text
    }
    return {
      get agent() {
        return handles.get(threadId)
      },
      ask: (messages, caller) => run({ messages }, caller),
      decide: (decisions) =>
        run(new Command({ resume: Object.fromEntries(decisions.map(({ id, ...response }) => [id, response])) })),
      pending: async () =>
        (await state()).tasks.flatMap(({ interrupts, result }) => (result ? [] : interrupts.map(({ id }) => id))),
      async trim(count) {
        const messages = (await history()).slice(0, count).map(({ id }) => new RemoveMessage({ id }))
        await agent.graph.updateState(thread, { messages })
      },
      history,
      save: async () => threadId,
    }
  }
}

const bothWays = (name, create, modelAt) => [
  { name, column: name, create, modelAt },
  { name: `${name}, streamed`, column: name, create, modelAt, streamed: true },
]

export const ADAPTERS = [
  ...bothWays('AI SDK', aiSdk, sdkModel),
  ...bothWays('Strands', strands, strandsModel),
  ...bothWays('LangChain', langchain, langchainModel),
]

export const HOSTS = [
  { name: 'our loop', column: 'Our loop', create: loop, modelAt: sdkModel },
  { name: "the host README's example", column: 'Our loop', create: small, modelAt: sdkModel },
  ...ADAPTERS,
]
