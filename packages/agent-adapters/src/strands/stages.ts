import { type ToolResult, type ToolSpec, toolResult } from '@org/agent-core'
import {
  type AgentStreamEvent,
  type ContentBlock,
  type ExecuteToolContext,
  type ExecuteToolResult,
  type ExecuteToolStage,
  type InvokeModelContext,
  type InvokeModelResult,
  type InvokeModelStage,
  Message,
  type MiddlewareNextOf,
  type ToolSpec as StrandsToolSpec,
  TextBlock,
  ToolResultBlock,
} from '@strands-agents/sdk'
import { validatorOf } from '../hosted/framework-tool'
import type { HostedAgent } from '../hosted/hosted-agent'
import { relay } from '../hosted/relay'
import { resultOfOutput } from '../hosted/results'
import type { Turn } from '../hosted/turn'
import { blockOf, readContent } from './media'
import { createDialect, readReply, systemTextOf, withContent, withInstructions } from './messages'
import { modelInfoOf, STRUCTURED_OUTPUT_TOOL, schemaOf } from './unexported'

/** The agent's own tools. */
export function specsOf(specs: readonly StrandsToolSpec[], pluginTools: ReadonlySet<string>): ToolSpec[] {
  return specs
    .filter(({ name }) => !pluginTools.has(name) && name !== STRUCTURED_OUTPUT_TOOL)
    .map(({ name, description, inputSchema }) => ({ name, description, inputSchema: { ...inputSchema } }))
}

/** One model call. `save` is called once the plugins' context has its place. */
export async function* takeTurn(
  hosted: HostedAgent,
  { tools, save }: { readonly tools: readonly ToolSpec[]; readonly save: () => void },
  context: InvokeModelContext,
  next: MiddlewareNextOf<typeof InvokeModelStage>,
): AsyncGenerator<AgentStreamEvent, InvokeModelResult, undefined> {
  const { model, systemPrompt, dynamicTrailingBlocks = 0 } = context
  const signal = context.agent.cancelSignal
  const [messages, passing] = splitPassing(context.messages, dynamicTrailingBlocks)
  const info = modelInfoOf(model)
  const request = { model: info, system: systemTextOf(systemPrompt), messages, dialect: createDialect(info) }
  const started = await hosted
    .startTurn({ requestContext: context.invocationState, signal }, tools, request)
    .catch((error: unknown) => {
      if (!signal.aborted) throw error
    })
  if (!started) return replyWith('Cancelled by user', 'cancelled')
  if (!started.turn) return replyWith(started.stopped, 'endTurn')
  save()

  const { turn, placed } = started
  const end = placed.messages.at(-1)
  const ownBlocks = end?.content.at(-1)?.type === 'textBlock' ? placed.ephemeral : 0
  try {
    const events = next({
      ...context,
      messages:
        end && passing.length > 0
          ? placed.messages.with(-1, withContent(end, [...end.content, ...passing]))
          : placed.messages,
      systemPrompt: withInstructions(systemPrompt, placed.instructions),
      dynamicTrailingBlocks: dynamicTrailingBlocks + ownBlocks,
    })
    const replied = yield* watchDeltas(events, turn)
    await turn.finish(readReply(replied.result, model))
    return replied
  } catch (error) {
    turn.fail(error)
    throw error
  }
}

/** Blocks that Strands' own plugins add for this one call are no part of the history, and must stay at the very end. */
function splitPassing(
  messages: readonly Message[],
  count: number,
): [history: readonly Message[], passing: ContentBlock[]] {
  const last = messages.at(-1)
  if (!last || count === 0) return [messages, []]
  return [messages.with(-1, withContent(last, last.content.slice(0, -count))), last.content.slice(-count)]
}

function replyWith(text: string, stopReason: 'endTurn' | 'cancelled'): InvokeModelResult {
  return { result: { message: new Message({ role: 'assistant', content: [new TextBlock(text)] }), stopReason } }
}

async function* watchDeltas<Result>(
  events: AsyncGenerator<AgentStreamEvent, Result, undefined>,
  turn: Turn,
): AsyncGenerator<AgentStreamEvent, Result, undefined> {
  try {
    for (;;) {
      const { done, value } = await events.next()
      if (done) return value
      if (value.type === 'modelStreamUpdateEvent' && value.event.type === 'modelContentBlockDeltaEvent') {
        const { delta } = value.event
        if (delta.type === 'textDelta') turn.delta('text', delta.text)
        else if (delta.type === 'reasoningContentDelta') turn.delta('reasoning', delta.text ?? '')
      }
      yield value
    }
  } finally {
    await events.return(undefined as never)
  }
}

/** One call. This stage comes after every `BeforeToolCallEvent` hook, so none of them can undo what the gate says. */
export async function* answerCall(
  hosted: HostedAgent,
  pluginTools: ReadonlySet<string>,
  context: ExecuteToolContext,
  next: MiddlewareNextOf<typeof ExecuteToolStage>,
): AsyncGenerator<AgentStreamEvent, ExecuteToolResult, undefined> {
  const { agent, tool, toolUse, invocationState } = context
  const { toolUseId } = toolUse
  // A hook may have selected another tool than the one that the model named.
  const toolName = tool?.name ?? toolUse.name
  if (toolName === STRUCTURED_OUTPUT_TOOL) return yield* next(context)
  const inBackground = context.cancelSignal !== agent.cancelSignal
  const caller = { requestContext: invocationState, signal: inBackground ? undefined : context.cancelSignal }
  const call = { toolCallId: toolUseId, toolName, input: toolUse.input, inBackground }

  const { result, ran, unchanged } = yield* relay((emit: (event: AgentStreamEvent) => Promise<boolean>) => {
    if (!tool || pluginTools.has(toolName)) return hosted.answer<ToolResultBlock>(caller, call)
    return hosted.answer(caller, {
      ...call,
      tool: {
        validate: validatorOf(schemaOf(tool)),
        execute: (_, input) => drain(next({ ...context, toolUse: { ...toolUse, input } }), emit),
        read: resultOfBlock,
      },
    })
  })
  if (unchanged && ran?.native) return { result: ran.native }
  const status = result.isError ? 'error' : 'success'
  return { result: new ToolResultBlock({ toolUseId, status, content: result.content.map(blockOf) }) }
}

function resultOfBlock({ content, status }: ToolResultBlock): ToolResult {
  const { content: parts } = resultOfOutput({ type: 'content', value: content.flatMap(readContent) })
  return toolResult({ content: parts, isError: status === 'error' })
}

async function drain(
  events: AsyncGenerator<AgentStreamEvent, ExecuteToolResult, undefined>,
  emit: (event: AgentStreamEvent) => Promise<boolean>,
): Promise<ToolResultBlock> {
  for (;;) {
    const { done, value } = await events.next()
    if (done) return value.result
    if (await emit(value)) continue
    await events.return(undefined as never)
    throw new Error('the run was closed before it finished')
  }
}
