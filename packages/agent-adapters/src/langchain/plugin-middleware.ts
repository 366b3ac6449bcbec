import { AIMessage, type BaseMessage, HumanMessage } from '@langchain/core/messages'
import { DynamicStructuredTool } from '@langchain/core/tools'
import { Command, isGraphBubbleUp } from '@langchain/langgraph'
import type { Plugin, RequestContext } from '@org/agent-core'
import { type Caller, PluginRunner, thaw } from '@org/agent-host'
import { type AgentMiddleware, createMiddleware, type Runtime } from 'langchain'
import { refuseDirectCall, ungatedWarning } from '../shared/ungated'
import { callModel } from './model-call'
import { Models } from './models'
import { checkMiddleware, type MiddlewareOptions } from './options'
import { isRetryingOutput } from './reply'
import { isRunHere, specOf } from './request'
import { enableRunConfig, runConfig } from './run-config'
import { createStateSchema, readState, type ThreadState } from './thread-state'
import { type Thread, Threads } from './threads'
import { ToolCalls } from './tool-calls'

const NO_CONTEXT: RequestContext = Object.freeze({})
const CUT_SHORT = 'The reply was cut short, so its tool calls did not run.'

function callerOf({ context, signal }: Pick<Runtime<unknown>, 'signal'> & { context?: unknown }): Caller {
  return { requestContext: (context as RequestContext | undefined) ?? NO_CONTEXT, signal }
}

function stateOf(state: { messages: BaseMessage[] }, runtime: Pick<Runtime<unknown>, 'configurable'>): ThreadState {
  return readState(state, runtime.configurable?.thread_id)
}

/** The user messages that came with this run. If the last known message was removed, the user messages at the end. */
function newInputs(messages: readonly BaseMessage[], { lastMessageId, placement }: ThreadState): BaseMessage[] {
  const known = lastMessageId === undefined ? -1 : messages.findLastIndex(({ id }) => id === lastMessageId)
  const last = known < 0 && placement ? messages.findLastIndex(({ type }) => type !== 'human') : known
  return messages.slice(last + 1).filter(HumanMessage.isInstance)
}

/**
 * Wraps our plugins in one LangChain middleware, which may serve many threads. The plugins' state is in each thread's
 * checkpoints, and they get the run's `context` as `requestContext`.
 */
export function pluginMiddleware(
  plugins: readonly Plugin[],
  options: MiddlewareOptions = {},
): AgentMiddleware<undefined, undefined> {
  checkMiddleware(plugins, options)
  enableRunConfig()
  const { tools: toolbox, plugins: byHook } = new PluginRunner({ plugins })
  const tools = toolbox.specs.map(
    ({ name, description, inputSchema }) =>
      new DynamicStructuredTool({ name, description, schema: thaw(inputSchema), func: () => refuseDirectCall(name) }),
  )
  const pluginTools = new Set<unknown>(tools)
  const models = new Models(options.models, options.model)
  const threads = new Threads(plugins, options, models)
  const calls = new ToolCalls(threads, pluginTools)
  const mayRetry = byHook.onModelError.length > 0
  const warned = new Set<string>()

  function warnOfUngated({ hosted }: Thread, names: readonly string[]): void {
    const fresh = names.filter((name) => !warned.has(name))
    for (const name of fresh) warned.add(name)
    if (fresh.length > 0) hosted.handle.events.emit({ type: 'warning', message: ungatedWarning(fresh) })
  }

  const middleware = createMiddleware({
    name: 'agent-plugins',
    stateSchema: createStateSchema(),
    tools,

    async beforeAgent(graphState, runtime) {
      const { messages } = graphState
      const before = stateOf(graphState, runtime)
      const state = await threads.begin(before, messages.at(-1)?.id)
      const inputs = byHook.onInput.length > 0 ? newInputs(messages, before) : []
      if (inputs.length === 0) return { _plugins: state }

      const { hosted } = threads.open(state, messages)
      // This hook's own `runtime` has only the context that the middleware declares.
      const caller = callerOf({ context: runConfig().context, signal: runtime.signal })
      const checked: BaseMessage[] = []
      for (const input of inputs) checked.push(await hosted.input(caller, input))
      // A message replaces the stored one with the same id. What `onInput` wrote is stored with it: the next step may fail.
      return { _plugins: { ...state, appState: hosted.handle.appState.getAll() }, messages: checked }
    },

    async wrapModelCall(request, handler) {
      const { messages, runtime } = request
      const state = stateOf(request.state, runtime)
      const caller = callerOf(runtime)
      const own = request.tools.filter((tool) => !pluginTools.has(tool))
      const specs = own.map(specOf)
      const thread = threads.open(state, messages, specs)
      const { hosted } = thread
      thread.see(request.model, specs)
      warnOfUngated(
        thread,
        own.flatMap((tool) => (isRunHere(tool) ? [] : specOf(tool).name)),
      )

      // After a reply's calls LangChain always calls the model, so a reply that was cut short is followed by a note.
      const last = hosted.turn?.result
      const isCut = last?.stopReason === 'maxTokens' || last?.stopReason === 'contentFiltered'
      if (isCut && last.calls.length > 0) return new AIMessage(CUT_SHORT)

      const turn = await hosted.startTurn(caller, messages, specs)
      if (typeof turn === 'string') return new AIMessage(turn)
      try {
        const { response, result } = await callModel(thread, turn, {
          request,
          handler: handler as never,
          models,
          mayRetry,
        })
        // After a final reply `afterAgent` writes the state, and a command here would lose the structured output.
        if (result.calls.length === 0 || !AIMessage.isInstance(response)) return response as AIMessage
        if (options.approve) await calls.gateAhead(thread, caller, result.calls, request.tools)
        return new Command({ update: { _plugins: threads.advance(state, thread, request.state.messages.at(-1)?.id) } })
      } catch (error) {
        // LangChain does not say whether it will retry. Suspending emits `invoke:end` now, and lets a retry resume.
        await (turn.state === 'failed' || isGraphBubbleUp(error)
          ? hosted.suspend()
          : hosted.end('cancelled', { error }))
        throw error
      }
    },

    wrapToolCall: (request, handler) =>
      calls.answer(stateOf(request.state, request.runtime), callerOf(request.runtime), request, handler as never),

    afterAgent: {
      canJumpTo: ['model'],
      async hook(graphState, runtime) {
        const { messages } = graphState
        const state = stateOf(graphState, runtime)
        if (
          isRetryingOutput(
            messages,
            state.tools.map(({ name }) => name),
          )
        )
          return
        const thread = threads.find(state)
        const continuation = await thread?.hosted.takeContinuation()
        if (continuation !== undefined) {
          const message = new HumanMessage({ id: crypto.randomUUID(), content: continuation })
          return { _plugins: threads.advance(state, thread, message.id), messages: [message], jumpTo: 'model' }
        }
        // A tool with `returnDirect` ends the run with its result.
        await thread?.hosted.end(thread.hosted.turn?.result?.continuation ? 'limit' : 'endTurn')
        const saved = threads.advance(state, thread, messages.at(-1)?.id)
        if (runtime.configurable?.thread_id === undefined) threads.forget(saved)
        return { _plugins: saved }
      },
    },
  })
  // The state is private, so the agent's input and output types are left as they were.
  return middleware as unknown as AgentMiddleware<undefined, undefined>
}
