import { AIMessage, type BaseMessage, type ContentBlock, ToolMessage } from '@langchain/core/messages'
import { AgentError } from '@org/agent-core'
import type { TurnResult } from '@org/agent-host'
import { blocksOf, fieldsOf } from './messages'

/** What `createAgent`'s handler returns for structured output. With a tool strategy, two messages follow the reply. */
export interface StructuredReply {
  readonly structuredResponse: unknown
  readonly messages: readonly BaseMessage[]
}

/** Providers copy a reply's text into fields such as `output`, `logprobs` and `parsed`, so only these are kept. */
const METADATA = /^(?:id|model.*|.*usage|(?:stop|finish|done)_?reason|status|service_tier|output_version)$/i
/** What a provider needs to get its reasoning and calls back. */
const OF_OTHER_PARTS = /^(?:reasoning.*|tool_calls|signatures|__.*__)$/

const pick = (fields: object, names: RegExp): Record<string, unknown> =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => names.test(name)))

const textOf = ({ message }: TurnResult): string =>
  message.content.map((part) => (part.type === 'text' ? part.text : '')).join('')

/**
 * Applies the result of `onOutput` to `reply`, in place: when a middleware returns a command, `createAgent` stores the
 * same object that the model returned. A blocked reply keeps only `keptCalls`.
 */
export function applyCheck(reply: AIMessage, result: TurnResult, keptCalls: AIMessage['tool_calls'] = []): void {
  const text = textOf(result)
  const fields = result.isBlocked
    ? { content: text, tool_calls: keptCalls, invalid_tool_calls: [], additional_kwargs: {} }
    : {
        content: typeof reply.content === 'string' ? text : withText(reply.content, text),
        additional_kwargs: pick(reply.additional_kwargs, OF_OTHER_PARTS),
      }
  const response_metadata = pick(reply.response_metadata, METADATA)
  const checked = { ...fieldsOf(reply), ...fields, response_metadata, tool_call_chunks: [] }
  Object.assign(reply, Reflect.construct(reply.constructor, [checked]))
}

/** The text blocks become one, at the place of the first. */
function withText(blocks: readonly ContentBlock[], text: string): ContentBlock[] {
  const first = blocks.findIndex(({ type }) => type === 'text')
  const others = blocks.filter(({ type }) => type !== 'text')
  return others.toSpliced(Math.max(first, 0), 0, ...(text ? [{ type: 'text', text }] : []))
}

/** A reply whose structured output is a call, without the text beside it, so that `onOutput` gets only the JSON. */
export function withoutText(reply: AIMessage): AIMessage {
  return new AIMessage({
    ...fieldsOf(reply),
    content: withText(blocksOf(reply), ''),
    additional_kwargs: pick(reply.additional_kwargs, OF_OTHER_PARTS),
    response_metadata: pick(reply.response_metadata, METADATA),
  })
}

/** Rebuilds structured output from the text after `onOutput`. If it was blocked, returns only the block's message. */
export function checkedStructure(
  given: StructuredReply,
  reply: AIMessage,
  result: TurnResult,
): StructuredReply | AIMessage {
  const [, answer, closing] = given.messages
  applyCheck(reply, result)
  if (result.isBlocked) return reply
  const structuredResponse = parse(textOf(result))
  if (!ToolMessage.isInstance(answer)) return { structuredResponse, messages: [reply] }

  const json = JSON.stringify(structuredResponse)
  const { id, usage_metadata, response_metadata } = reply
  const tool_calls = [{ id: answer.tool_call_id, name: answer.name ?? '', args: structuredResponse }]
  const messages = [
    new AIMessage({ id, usage_metadata, response_metadata, content: '', tool_calls }),
    new ToolMessage({ ...fieldsOf(answer), content: json }),
    new AIMessage(closing?.text.replace(answer.text, () => json) ?? ''),
  ]
  return { structuredResponse, messages }
}

function parse(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text)
  } catch (cause) {
    const message = "A plugin's onOutput replaced the structured response with text that is not JSON."
    throw new AgentError('OUTPUT_INVALID', message, { cause })
  }
}
