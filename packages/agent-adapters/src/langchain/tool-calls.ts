import { Command, isCommand } from '@langchain/langgraph'
import { type Caller, type CallRecord, type FrameworkCall, validatorOf } from '@org/agent-host'
import type { ToolCallHandler, ToolCallRequest } from 'langchain'
import { approvalFields } from './approvals'
import { isRunHere, specOf, type ToolLike } from './request'
import type { ThreadState } from './thread-state'
import type { Thread, Threads } from './threads'
import { replyOf, resultOfReply, type ToolReply } from './tool-reply'
import { nextAnswer, readWrites, type Write } from './unexported'

/** Takes the calls of a middleware's threads through the plugins. */
export class ToolCalls {
  readonly #threads: Threads
  readonly #pluginTools: ReadonlySet<unknown>
  /** The calls of a step share one read, which also keeps them in order. */
  readonly #reading = new Map<string, Promise<readonly Write[]>>()

  constructor(threads: Threads, pluginTools: ReadonlySet<unknown>) {
    this.#threads = threads
    this.#pluginTools = pluginTools
  }

  /** Gates a reply's calls in the model's step, because a step that LangGraph interrupts stores nothing. */
  async gateAhead(
    { hosted }: Thread,
    caller: Caller,
    calls: readonly CallRecord[],
    tools: readonly ToolLike[],
  ): Promise<void> {
    for (const { toolCallId, toolName, input } of calls) {
      const tool = tools.find((each) => specOf(each).name === toolName)
      if (!tool || !isRunHere(tool)) continue
      // Gating needs only the validator. `answer` supplies `execute` later.
      const known = this.#pluginTools.has(tool) ? undefined : { validate: validatorOf(tool.schema) }
      await hosted.gate(caller, { toolCallId, toolName, input, tool: known as FrameworkCall<unknown>['tool'] })
    }
  }

  async answer(
    state: ThreadState,
    caller: Caller,
    request: ToolCallRequest,
    handler: ToolCallHandler,
  ): Promise<ToolReply> {
    const { toolCall, tool } = request
    const isResumed = !this.#threads.find(state)?.hosted.isOpen || nextAnswer() !== undefined
    const writes = isResumed ? await this.#readWrites(state) : []
    const thread = this.#threads.openForCall(state, writes)
    const { hosted } = thread

    const toolCallId = toolCall.id ?? ''
    const record = state.pending?.calls.find((call) => call.toolCallId === toolCallId)
    const callId = record?.callId ?? `${state.step}-${toolCallId}`
    const isOwn = tool !== undefined && !this.#pluginTools.has(tool)
    // Another middleware may offer a tool for one turn. `tool` is then missing here, and `handler` supplies it.
    const isOffered = !tool && state.tools.some(({ name }) => name === toolCall.name)
    const call: FrameworkCall<ToolReply> = {
      toolCallId,
      callId,
      toolName: isOwn ? specOf(tool).name : toolCall.name,
      input: toolCall.args,
      tool:
        !isOwn && !isOffered
          ? undefined
          : {
              validate: validatorOf(tool?.schema),
              validatesAgain: true,
              execute: async (args) => handler({ ...request, toolCall: { ...toolCall, args } }),
              read: (reply) => resultOfReply(reply, toolCall),
            },
    }
    const isPaused = hosted.calls.approvals.some(({ id }) => id === callId)
    try {
      const fields = approvalFields({ callId, isPaused, isVersion1: state.version === 1 }, writes)
      const answer = await hosted.answer(caller, { ...call, ...fields })
      // A handoff leaves this graph without `afterAgent`. If other calls are under way, LangGraph aborts them instead.
      const isHandoff = isCommand(answer.ran?.native) && answer.ran.native.graph === Command.PARENT
      if (isHandoff && !hosted.isBusy && !hosted.calls.isWaiting) await hosted.end('endTurn')
      return replyOf(answer, toolCall, thread.changesSince(state))
    } catch (error) {
      await hosted.calls.settled
      await hosted.suspend()
      throw error
    }
  }

  #readWrites({ step }: ThreadState): Promise<readonly Write[]> {
    const reading = this.#reading.get(step) ?? readWrites().finally(() => this.#reading.delete(step))
    this.#reading.set(step, reading)
    return reading
  }
}
