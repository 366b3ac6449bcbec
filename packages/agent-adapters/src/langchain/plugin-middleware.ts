import { AIMessage, HumanMessage } from '@langchain/core/messages'
import { DynamicStructuredTool } from '@langchain/core/tools'
import { Command, isCommand } from '@langchain/langgraph'
import { AgentError, type Plugin, type RequestContext } from '@org/agent-core'
import { PluginRunner } from '@org/agent-host'
import { type AgentMiddleware, createMiddleware, type Runtime } from 'langchain'
import { refuseDirectCall, thaw, ungatedWarning, validatorOf } from '../hosted/framework-tool'
import type { Caller, HostedAgent } from '../hosted/hosted-agent'
import { type AdapterOptions, checkArguments } from '../hosted/options'
import { dialectOf, withInstructions } from './messages'
import { isRetryingOutput, readReply } from './reply'
import { isRunHere, modelInfoOf, specOf } from './request'
import { changesSince, createStateSchema, readState, type ThreadState } from './thread-state'
import { Threads } from './threads'
import { replyOf, resultOfReply, type ToolReply } from './tool-reply'

const NO_CONTEXT: RequestContext = Object.freeze({})

function callerOf({ context, signal }: Pick<Runtime<unknown>, 'signal'> & { context?: unknown }): Caller {
  return { requestContext: (context as RequestContext | undefined) ?? NO_CONTEXT, signal }
}

function stateOf(state: object, { configurable }: Pick<Runtime<unknown>, 'configurable'>): ThreadState {
  return readState(state, configurable?.thread_id)
}

const MIDDLEWARE_HOOKS = ['beforeAgent', 'beforeModel', 'wrapModelCall', 'afterModel', 'wrapToolCall', 'afterAgent']

/** LangChain's middleware has a name and none of our hooks, so it would pass for a plugin and do nothing. */
function refuseMiddleware(plugins: readonly Plugin[]): void {
  const found = plugins.find((plugin) => MIDDLEWARE_HOOKS.some((hook) => hook in Object(plugin)))
  if (!found) return
  const message = `pluginMiddleware: "${found.name}" is LangChain middleware. List it in \`middleware\`, beside pluginMiddleware().`
  throw new AgentError('INVALID_OPTION', message)
}

/**
 * Makes one LangChain middleware of our plugins, which may serve many threads. Their state is in each thread's
 * checkpoints, and the run's `context` reaches them as `requestContext`.
 */
export function pluginMiddleware(
  plugins: readonly Plugin[],
  options: AdapterOptions = {},
): AgentMiddleware<undefined, undefined> {
  checkArguments('pluginMiddleware', plugins, options)
  refuseMiddleware(plugins)
  const threads = new Threads(plugins, options)
  const tools = new PluginRunner({ plugins }).tools.specs.map(
    ({ name, description, inputSchema }) =>
      new DynamicStructuredTool({ name, description, schema: thaw(inputSchema), func: () => refuseDirectCall(name) }),
  )
  const pluginTools = new Set<unknown>(tools)
  const warned = new Set<string>()

  function warnOfUngated({ handle }: HostedAgent, names: readonly string[]): void {
    const fresh = names.filter((name) => !warned.has(name))
    for (const name of fresh) warned.add(name)
    if (fresh.length > 0) handle.events.emit({ type: 'warning', message: ungatedWarning(fresh) })
  }

  const middleware = createMiddleware({
    name: 'agent-plugins',
    stateSchema: createStateSchema(),
    tools,

    beforeAgent: async (state, runtime) => ({ _plugins: await threads.begin(stateOf(state, runtime)) }),

    async wrapModelCall(request, handler) {
      const { messages, systemMessage, runtime } = request
      const state = stateOf(request.state, runtime)
      const own = request.tools.filter((tool) => !pluginTools.has(tool))
      const specs = own.map(specOf)
      const hosted = threads.forTurn(state, specs)
      warnOfUngated(
        hosted,
        own.flatMap((tool) => (isRunHere(tool) ? [] : specOf(tool).name)),
      )

      const model = await modelInfoOf(request.model)
      const started = await hosted.startTurn(callerOf(runtime), specs, {
        model,
        system: systemMessage.text,
        messages,
        dialect: dialectOf(model),
      })
      if (!started.turn) return new AIMessage(started.stopped)
      const { turn, placed } = started
      try {
        const response = await handler({
          ...request,
          messages: placed.messages,
          systemMessage: withInstructions(systemMessage, placed.instructions),
        })
        await turn.finish(readReply(response))
        // After a final reply `afterAgent` writes the state, and a command here would lose the structured output.
        return turn.isFinal || !AIMessage.isInstance(response)
          ? response
          : new Command({ update: { _plugins: threads.advance(state, hosted, specs) } })
      } catch (error) {
        turn.fail(error)
        // Nothing says whether a retry will follow, and `invoke:end` must not depend on one.
        hosted.suspend()
        throw error
      }
    },

    async wrapToolCall(request, handler) {
      const { toolCall, tool, runtime } = request
      const state = stateOf(request.state, runtime)
      const isOwn = tool !== undefined && !pluginTools.has(tool)
      const hosted = threads.forCall(state)
      // A tool that another middleware adds for one turn is offered, and that middleware supplies it further in.
      const isOffered = !tool && state.calls?.tools.includes(toolCall.name)
      const siblings = request.state.messages.findLast(AIMessage.isInstance)?.tool_calls ?? []
      try {
        const answer = await hosted.answer<ToolReply>(callerOf(runtime), {
          toolCallId: toolCall.id ?? '',
          toolName: isOwn ? specOf(tool).name : toolCall.name,
          input: toolCall.args,
          callId: state.calls?.ids[siblings.findIndex(({ id }) => id === toolCall.id)],
          tool:
            !isOwn && !isOffered
              ? undefined
              : {
                  validate: validatorOf(tool?.schema),
                  execute: async (_, args) => handler({ ...request, toolCall: { ...toolCall, args } }),
                  read: (reply) => resultOfReply(reply, toolCall),
                },
        })
        // A handoff leaves this graph without `afterAgent`. If other calls are under way, LangGraph aborts them instead.
        const isHandoff = isCommand(answer.ran?.native) && answer.ran.native.graph === Command.PARENT
        if (isHandoff && !hosted.isBusy && !hosted.calls.waiting) await hosted.end('endTurn')
        return replyOf(answer, toolCall, changesSince(state.appState, hosted.handle.appState.getAll()))
      } catch (error) {
        await hosted.calls.settled
        hosted.suspend()
        throw error
      }
    },

    afterAgent: {
      canJumpTo: ['model'],
      async hook(graphState, runtime) {
        const state = stateOf(graphState, runtime)
        if (isRetryingOutput(graphState.messages, state.calls?.tools ?? [])) return
        const hosted = threads.find(state)
        const continuation = hosted?.takeContinuation()
        if (continuation !== undefined) {
          return {
            _plugins: threads.advance(state, hosted),
            messages: [new HumanMessage(continuation)],
            jumpTo: 'model',
          }
        }
        // A tool with `returnDirect` ends the run with its result.
        await hosted?.end(hosted.turn?.more ? 'limit' : 'endTurn')
        const saved = threads.advance(state, hosted)
        if (runtime.configurable?.thread_id === undefined) threads.forget(saved)
        return { _plugins: saved }
      },
    },
  })
  // The state is private, so the agent's input and output types are left as they were.
  return middleware as unknown as AgentMiddleware<undefined, undefined>
}
