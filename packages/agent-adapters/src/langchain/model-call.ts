import type { AIMessage, ToolMessage } from '@langchain/core/messages'
import { isGraphBubbleUp } from '@langchain/langgraph'
import type { Turn, TurnResult } from '@org/agent-host'
import type { ModelRequest, WrapModelCallHandler } from 'langchain'
import { applyCheck, checkedStructure, type StructuredReply, withoutText } from './checked-reply'
import { readableBy, withInstructions } from './messages'
import type { Models } from './models'
import { withEveryResult } from './open-calls'
import { CheckedReply } from './replay'
import { readReply } from './reply'
import { modelInfoOf, specOf } from './request'
import type { Thread } from './threads'
import { TokenWatch } from './token-watch'

/** A model call that has reached the middleware. */
export interface ModelCall {
  readonly request: ModelRequest
  readonly handler: WrapModelCallHandler
  readonly models: Models
  /** True if a plugin may retry. The adapter must then track whether tokens have already been streamed. */
  readonly mayRetry: boolean
}

type Response = AIMessage | StructuredReply

export interface Replied {
  readonly response: Response
  readonly result: TurnResult
}

/** Makes attempts at `turn` until one has a reply, and returns that as the plugins left it. */
export async function callModel(thread: Thread, turn: Turn, call: ModelCall): Promise<Replied> {
  const { request, handler, models, mayRetry } = call
  for (;;) {
    const model = await models.get(turn.modelName, request.model)
    const plan = thread.hosted.attempt(turn, { model: await modelInfoOf(model), system: request.systemMessage.text })
    const send = async (): Promise<Response> =>
      handler({
        ...request,
        model,
        messages: readableBy(plan.model, withEveryResult(plan.messages)),
        systemMessage: withInstructions(request.systemMessage, plan.instructions),
        tools: offeredOf(request, turn),
      })
    const watch = mayRetry || turn.holdsText ? new TokenWatch() : undefined
    try {
      const replied = await check(thread, turn, request, await (watch ? watch.around(send, turn.holdsText) : send()))
      if (turn.holdsText) await new CheckedReply(messagesOf(replied.response)[0], plan.model).invoke(plan.messages)
      return replied
    } catch (error) {
      // A reply that does not fit its schema reaches us only inside the error, and was paid for like any other.
      const { aiMessage } = Object(error)
      const usage = aiMessage && readReply(aiMessage).usage
      if (usage) turn.invocation.count({ source: 'turn', model: plan.model, usage })
      if (turn.holdsText) dropUncheckedReply(error)
      if (isGraphBubbleUp(error) || !(await turn.failed(error, watch?.progress))) throw error
    }
  }
}

function offeredOf({ tools }: ModelRequest, turn: Turn): ModelRequest['tools'] {
  const names = new Set(turn.tools.map(({ name }) => name))
  return tools.filter((tool) => names.has(specOf(tool).name))
}

/** The reply, and `createAgent`'s own answer to it if it is a call that holds structured output. */
function messagesOf(response: Response): [AIMessage, ToolMessage?] {
  return ('messages' in response ? response.messages : [response]) as [AIMessage, ToolMessage?]
}

async function check({ hosted }: Thread, turn: Turn, request: ModelRequest, given: Response): Promise<Replied> {
  const [first, answer] = messagesOf(given)
  const reply = answer && turn.holdsText ? withoutText(first) : first
  const result = await hosted.replied(turn, readReply(reply, answer?.tool_call_id))
  if (!result) throw request.runtime.signal?.reason ?? new Error('The run was cancelled.')
  if ('messages' in given) {
    const unchanged = { ...given, messages: given.messages.with(0, reply) }
    return { result, response: result.isChanged ? checkedStructure(given, reply, result) : unchanged }
  }
  if (result.isChanged) {
    // `createAgent` has already answered a call with structured output that did not fit, so that call must stay.
    const isOutput = (name: string): boolean =>
      !!request.responseFormat && !request.tools.some((tool) => specOf(tool).name === name)
    applyCheck(
      reply,
      result,
      reply.tool_calls?.flatMap((call) => (isOutput(call.name) ? { ...call, args: {} } : [])),
    )
  }
  return { result, response: reply }
}

/** Removes the unchecked reply that LangChain attaches to errors for a cut stream or invalid structured output. */
function dropUncheckedReply(error: unknown): void {
  for (const field of ['partialOutput', 'aiMessage']) Reflect.deleteProperty(Object(error), field)
}
