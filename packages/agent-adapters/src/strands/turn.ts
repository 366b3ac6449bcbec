import type { ToolSpec } from '@org/agent-core'
import type { FrameworkPlan, HostedAgent, Turn, TurnResult } from '@org/agent-host'
import {
  type AgentStreamEvent,
  type ContentBlock,
  type InvokeModelContext,
  type InvokeModelResult,
  type InvokeModelStage,
  type Message,
  type MiddlewareNextOf,
  type Model,
  TextBlock,
} from '@strands-agents/sdk'
import { dialect, systemTextOf, withContent, withInstructions } from './messages'
import type { Models, Reply } from './models'
import { ReplyStream } from './reply-stream'
import { modelInfoOf, STRUCTURED_OUTPUT_TOOL } from './unexported'

export interface TurnSetup {
  /** The agent's own tools. */
  readonly tools: readonly ToolSpec[]
  readonly models: Models
  /** Stores the adapter's record. */
  readonly save: () => void
}

/** One of Strands' model calls: the plugins' hooks, and as many attempts as they ask for. */
export async function* takeTurn(
  hosted: HostedAgent<Message>,
  { tools, models, save }: TurnSetup,
  context: InvokeModelContext,
  next: MiddlewareNextOf<typeof InvokeModelStage>,
): AsyncGenerator<AgentStreamEvent, InvokeModelResult, undefined> {
  const signal = context.agent.cancelSignal
  const [history, passing] = splitPassing(context.messages, context.dynamicTrailingBlocks ?? 0)
  const turn = await hosted
    .startTurn({ requestContext: context.invocationState, signal }, history, tools)
    .catch((error: unknown) => {
      if (!signal.aborted) throw error
    })
  if (turn === undefined) return cancelled()
  if (typeof turn === 'string') {
    save()
    return { result: { message: dialect.create('assistant', turn), stopReason: 'endTurn' } }
  }

  for (;;) {
    const model = turn.modelName === undefined ? context.model : (models[turn.modelName] as Model)
    const plan = hosted.attempt(turn, { model: modelInfoOf(model), system: systemTextOf(context.systemPrompt) })
    const stream = new ReplyStream(hosted, turn, context, model)
    let reply: Reply | undefined
    try {
      reply = yield* stream.read(next({ ...requestOf(context, turn, plan, passing), model }))
    } catch (error) {
      // After a cancel, the error is the one that Strands ends its run with.
      if (signal.aborted) throw error
      if (await turn.failed(error, stream.progress)) continue
      if (!signal.aborted) throw turn.cause ?? error
    } finally {
      save()
    }
    const { result } = turn
    if (!reply || !result) return cancelled()
    if (stream.limitError && !result.continuation && !result.isBlocked) throw stream.limitError
    return { result: reply.stopReason === 'toolUse' ? reply : withoutCalls(reply, result) }
  }
}

function requestOf(
  context: InvokeModelContext,
  turn: Turn,
  { messages, instructions, ephemeral }: FrameworkPlan<Message>,
  passing: readonly ContentBlock[],
): InvokeModelContext {
  const end = messages.at(-1)
  const offered = new Set([STRUCTURED_OUTPUT_TOOL, ...turn.tools.map(({ name }) => name)])
  return {
    ...context,
    messages: end && passing.length > 0 ? messages.with(-1, withContent(end, [...end.content, ...passing])) : messages,
    systemPrompt: withInstructions(context.systemPrompt, instructions),
    toolSpecs: context.toolSpecs.filter(({ name }) => offered.has(name)),
    dynamicTrailingBlocks: passing.length + (end?.content.at(-1)?.type === 'textBlock' ? ephemeral : 0),
  }
}

/** Splits off the blocks that Strands' own plugins add for one model call. They are not history, and must stay last. */
function splitPassing(
  messages: readonly Message[],
  count: number,
): [history: readonly Message[], passing: ContentBlock[]] {
  const last = messages.at(-1)
  if (!last || count === 0) return [messages, []]
  return [messages.with(-1, withContent(last, last.content.slice(0, -count))), last.content.slice(-count)]
}

/**
 * Removes the tool calls of a reply that was cut short. Strands would store them without results, and a provider would
 * then refuse every later request.
 */
function withoutCalls(reply: Reply, { calls }: TurnResult): Reply {
  if (calls.length === 0) return reply
  const content = reply.message.content.filter(({ type }) => type !== 'toolUseBlock')
  const note = content.some(({ type }) => type === 'textBlock') ? [] : [new TextBlock('(interrupted)')]
  return { ...reply, message: withContent(reply.message, [...content, ...note]) }
}

function cancelled(): InvokeModelResult {
  return { result: { message: dialect.create('assistant', 'Cancelled by user'), stopReason: 'cancelled' } }
}
