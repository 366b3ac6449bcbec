import type { AIMessage, ToolMessage } from '@langchain/core/messages'
import { isGraphBubbleUp } from '@langchain/langgraph'
import type { Turn, TurnResult } from '@org/agent-host'
import type { ModelRequest, WrapModelCallHandler } from 'langchain'
import { applyCheck, checkedStructure, type StructuredReply, withoutText } from './checked-reply'
import { withInstructions } from './messages'
import type { Models } from './models'
import { readReply } from './reply'
import { modelInfoOf, specOf } from './request'
import type { Thread } from './threads'
import { TokenWatch } from './token-watch'

/** A model call that has reached the middleware. */
export interface ModelCall {
  readonly request: ModelRequest
  readonly handler: WrapModelCallHandler
  readonly models: Models
  /** True if a plugin may retry, and so must know whether tokens have left. */
  readonly mayRetry: boolean
}

export interface Replied {
  readonly response: AIMessage | StructuredReply
  readonly result: TurnResult
}

/** Makes attempts at `turn` until one has a reply, and returns that as the plugins left it. */
export async function callModel({ hosted }: Thread, turn: Turn, call: ModelCall): Promise<Replied> {
  const { request, handler, models, mayRetry } = call
  for (;;) {
    const model = await models.get(turn.modelName, request.model)
    const plan = hosted.attempt(turn, { model: await modelInfoOf(model), system: request.systemMessage.text })
    const offered = new Set(turn.tools.map(({ name }) => name))
    const send = (): ReturnType<WrapModelCallHandler> =>
      handler({
        ...request,
        model,
        messages: plan.messages,
        systemMessage: withInstructions(request.systemMessage, plan.instructions),
        tools: request.tools.filter((tool) => offered.has(specOf(tool).name)),
      })
    const watch = mayRetry || turn.holdsText ? new TokenWatch() : undefined
    try {
      const given = (await (watch ? watch.around(send, turn.holdsText) : send())) as Replied['response']
      const [first, answer] = ('messages' in given ? given.messages : [given]) as [AIMessage, ToolMessage?]
      const reply = answer && turn.holdsText ? withoutText(first) : first
      const result = await hosted.replied(turn, readReply(reply, answer?.tool_call_id))
      if (!result) throw request.runtime.signal?.reason ?? new Error('The run was cancelled.')
      if ('messages' in given) {
        if (result.isChanged) return { result, response: checkedStructure(given, reply, result) }
        return { result, response: { ...given, messages: given.messages.with(0, reply) } }
      }
      // `createAgent` has already answered a call with structured output that did not fit, so that call must stay.
      const answered = request.responseFormat && reply.tool_calls?.filter(({ name }) => !offered.has(name))
      if (result.isChanged)
        applyCheck(
          reply,
          result,
          answered?.map((kept) => ({ ...kept, args: {} })),
        )
      return { result, response: reply }
    } catch (error) {
      if (turn.holdsText) dropUncheckedReply(error)
      if (isGraphBubbleUp(error) || !(await turn.failed(error, watch?.progress))) throw error
    }
  }
}

/** LangChain's errors for a stream that was cut and for structured output that did not fit hold the reply. */
function dropUncheckedReply(error: unknown): void {
  for (const field of ['partialOutput', 'aiMessage']) Reflect.deleteProperty(Object(error), field)
}
