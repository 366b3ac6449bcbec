import { AIMessage, type AIMessageChunk, type BaseMessage, ToolMessage } from '@langchain/core/messages'
import type { Usage } from '@org/agent-core'
import { type ModelReply, parseArgs } from '@org/agent-host'
import { readAssistant } from './messages'

/** The call `answerId` holds structured output, and is read as text. */
export function readReply(message: AIMessage, answerId?: string): ModelReply {
  return {
    content: readAssistant(message, answerId).content,
    usage: readUsage(message),
    finishReason: { raw: finishReasonOf(message), unified: hasCutCall(message) ? 'length' : undefined },
  }
}

/** Each provider's package has its own name and place for why a reply ended. */
function finishReasonOf({ additional_kwargs, response_metadata }: AIMessage): string | undefined {
  const said: Record<string, unknown> = { ...additional_kwargs, ...response_metadata }
  const { stopReason, reason } = { ...Object(said.messageStop), ...Object(said.incomplete_details) }
  const words = [
    said.stop_reason,
    said.stopReason,
    stopReason,
    reason,
    said.finish_reason,
    said.finishReason,
    said.done_reason,
  ]
  return words.find((word) => word && typeof word === 'string')
}

/** A streamed reply may not say that it was cut, and LangChain then closes a call's half-written JSON by itself. */
function hasCutCall(message: AIMessage): boolean {
  const { tool_call_chunks: chunks = [], invalid_tool_calls: invalid = [] } = message as AIMessageChunk
  const last = chunks.at(-1)
  return !!last && !invalid.some(({ id }) => id === last.id) && parseArgs(last.args ?? '').problem !== undefined
}

/** True after invalid structured output. `createAgent` then calls the model again, and `afterAgent` in parallel. */
export function isRetryingOutput(messages: readonly BaseMessage[], toolNames: readonly string[]): boolean {
  const [reply, complaint] = messages.slice(-2)
  if (!AIMessage.isInstance(reply) || !ToolMessage.isInstance(complaint) || complaint.name) return false
  return !!reply.tool_calls?.some(({ id, name }) => id === complaint.tool_call_id && !toolNames.includes(name))
}

function readUsage({ usage_metadata: usage }: AIMessage): Usage | undefined {
  if (!usage?.input_tokens && !usage?.output_tokens) return undefined
  return Object.freeze({
    inputTokens: usage.input_tokens,
    outputTokens: usage.output_tokens,
    cacheReadInputTokens: usage.input_token_details?.cache_read ?? 0,
    cacheWriteInputTokens: usage.input_token_details?.cache_creation ?? 0,
  })
}
