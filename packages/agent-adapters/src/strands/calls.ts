import { type ToolResult, type ToolSpec, toolResult } from '@org/agent-core'
import { type HostedAgent, resultOfOutput, validatorOf } from '@org/agent-host'
import {
  type AgentStreamEvent,
  type ExecuteToolContext,
  type ExecuteToolResult,
  type ExecuteToolStage,
  type JSONValue,
  type LocalAgent,
  type Message,
  type MiddlewareNextOf,
  type ToolSpec as StrandsToolSpec,
  type Tool,
  ToolResultBlock,
} from '@strands-agents/sdk'
import { relay } from '../shared/relay'
import { approvalOf } from './approval'
import { blockOf, readContent } from './media'
import { STRUCTURED_OUTPUT_TOOL, schemaOf } from './unexported'

export interface CallSetup {
  /** The names of the plugins' tools, which the host runs. */
  readonly pluginTools: ReadonlySet<string>
  /** True with `approve: 'pause'`. */
  readonly pauses: boolean
  /** True if a plugin has `onToolRun`, and so may give a tool a signal of its own. */
  readonly wrapsTools: boolean
}

/** The agent's own tools among `specs`. */
export function specsOf(agent: LocalAgent, specs: readonly StrandsToolSpec[], { pluginTools }: CallSetup): ToolSpec[] {
  return specs
    .filter(({ name }) => !pluginTools.has(name) && name !== STRUCTURED_OUTPUT_TOOL)
    .map(({ name, description, inputSchema }) => {
      const { keepResult } = (agent.toolRegistry.get(name) ?? {}) as Pick<ToolSpec, 'keepResult'>
      return { name, description, inputSchema: { ...inputSchema }, ...(keepResult === true && { keepResult }) }
    })
}

/** Answers one tool call. This stage runs after every `BeforeToolCallEvent` hook, so no such hook can undo a block. */
export async function* answerCall(
  hosted: HostedAgent<Message>,
  { pluginTools, pauses, wrapsTools }: CallSetup,
  context: ExecuteToolContext,
  next: MiddlewareNextOf<typeof ExecuteToolStage>,
): AsyncGenerator<AgentStreamEvent, ExecuteToolResult, undefined> {
  const { agent, tool, toolUse, invocationState, cancelSignal } = context
  const { toolUseId } = toolUse
  // A hook may have selected another tool than the one that the model named.
  const toolName = tool?.name ?? toolUse.name
  if (toolName === STRUCTURED_OUTPUT_TOOL) return yield* next(context)
  const inBackground = cancelSignal !== agent.cancelSignal
  const caller = { requestContext: invocationState, signal: inBackground ? undefined : cancelSignal }
  // Strands cannot restore a background call's interrupt, so such a call does not pause.
  const approval = approvalOf(context, pauses && !inBackground)
  const call = { toolCallId: toolUseId, toolName, input: toolUse.input, inBackground, ...approval }

  const { result, ran, unchanged } = yield* relay((emit: (event: AgentStreamEvent) => Promise<boolean>) => {
    if (!tool || pluginTools.has(toolName)) return hosted.answer<ToolResultBlock>(caller, call)
    const validate = validatorOf(schemaOf(tool))
    const execute = (input: unknown, signal: AbortSignal): Promise<ToolResultBlock> => {
      const events = next({
        ...context,
        tool: wrapsTools ? withSignal(tool, signal) : tool,
        toolUse: { ...toolUse, input: input as JSONValue },
      })
      // Nobody waits for the progress of an attempt that was given up.
      return drain(events, async (event) => signal.aborted || emit(event))
    }
    return hosted.answer(caller, {
      ...call,
      tool: {
        validate,
        validatesAgain: validate !== undefined,
        execute,
        read: resultOfBlock,
        errorOf: ({ error }) => error,
      },
    })
  })
  if (unchanged && ran?.native) return { result: ran.native }
  const status = result.isError ? 'error' : 'success'
  return { result: new ToolResultBlock({ toolUseId, status, content: result.content.map(blockOf) }) }
}

/**
 * Wraps the tool to pass `signal`. Middleware can replace the context's tool, but Strands ignores a replaced signal.
 */
function withSignal(tool: Tool, signal: AbortSignal): Tool {
  const stream: Tool['stream'] = (context) =>
    tool.stream({ ...context, cancelSignal: AbortSignal.any([context.cancelSignal, signal]) })
  return new Proxy(tool, { get: (_, key) => (key === 'stream' ? stream : Reflect.get(tool, key)) })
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
