import {
  AIMessage,
  type BaseMessage,
  type ContentBlock,
  HumanMessage,
  SystemMessage,
  ToolMessage,
} from '@langchain/core/messages'
import {
  type AssistantMessage,
  type FilePart,
  type TextPart,
  type ToolResult,
  toolResult,
  type Usage,
} from '@org/agent-core'
import { callPart, type Dialect } from '../hosted/history'
import { outputOf, resultOfOutput, textOfParts } from '../hosted/results'
import type { FrameworkReply } from '../hosted/turn'

/** Stored messages hold each provider's own blocks as well as the standard ones. */
const REASONING = new Set(['reasoning', 'reasoning_content', 'thinking', 'redacted_thinking'])

/** How `createAgent` names the tools through which a model gives structured output. */
export const isStructuredOutput = (toolName: string): boolean => toolName.startsWith('extract-')

export const dialect: Dialect<BaseMessage> = {
  read(message) {
    if (AIMessage.isInstance(message)) return [readAssistant(message, () => false)]
    if (ToolMessage.isInstance(message)) {
      const output = outputOf(readContent(message), message.status === 'error')
      return [
        {
          role: 'tool',
          content: [{ type: 'tool-result', toolCallId: message.tool_call_id, toolName: message.name ?? '', output }],
        },
      ]
    }
    return SystemMessage.isInstance(message) ? [] : [{ role: 'user', content: readContent(message) }]
  },

  withoutReasoning(message) {
    if (!AIMessage.isInstance(message) || typeof message.content === 'string') return message
    const content = message.content.filter(({ type }) => !REASONING.has(type))
    return content.length > 0 || message.tool_calls?.length
      ? new AIMessage({ ...fieldsOf(message), content })
      : undefined
  },

  addText(messages, texts, traits) {
    const last = messages.at(-1)
    const blocks = texts.map((text) => ({ type: 'text', text }))
    if (last && HumanMessage.isInstance(last)) {
      messages[messages.length - 1] = new HumanMessage({ ...fieldsOf(last), content: [...blocksOf(last), ...blocks] })
    } else if (last && ToolMessage.isInstance(last) && !traits.takesTextAfterResults) {
      const content =
        typeof last.content === 'string' ? [last.content, ...texts].join('\n\n') : [...last.content, ...blocks]
      messages[messages.length - 1] = new ToolMessage({ ...fieldsOf(last), content })
    } else messages.push(new HumanMessage({ content: blocks }))
  },
}

/** What a copy of a message is made from. */
function fieldsOf<Kind extends BaseMessage>(message: Kind): Kind {
  return Object.fromEntries(Object.entries(message).filter(([key]) => !key.startsWith('lc_') && key !== 'type')) as Kind
}

function blocksOf({ content }: BaseMessage): ContentBlock[] {
  if (typeof content !== 'string') return content
  return content ? [{ type: 'text', text: content }] : []
}

function readContent(message: BaseMessage): (TextPart | FilePart)[] {
  if (typeof message.content === 'string') return [{ type: 'text', text: message.content }]
  return message.contentBlocks.flatMap(readBlock)
}

function readBlock(block: ContentBlock.Standard): (TextPart | FilePart)[] {
  const {
    type,
    text,
    data,
    url,
    mimeType: mediaType = 'application/octet-stream',
  } = block as Partial<Record<string, string>>
  if (typeof text === 'string') return [{ type: 'text', text }]
  if (!['image', 'audio', 'video', 'file'].includes(type as string)) return []
  if (url) return [{ type: 'file', mediaType, data: { type: 'url', url } }]
  if (!data) return []
  return [
    {
      type: 'file',
      mediaType,
      data: { type: 'data', data: typeof data === 'string' ? data : Buffer.from(data).toString('base64') },
    },
  ]
}

function readAssistant(message: AIMessage, isAnswer: (toolName: string) => boolean): AssistantMessage {
  const said = blocksOf(message).flatMap((block): AssistantMessage['content'] => {
    if (REASONING.has(block.type)) return [{ type: 'reasoning', text: String(block.reasoning ?? block.thinking ?? '') }]
    return block.type === 'text' && block.text ? [{ type: 'text', text: String(block.text) }] : []
  })
  const calls = (message.tool_calls ?? []).map(({ id = '', name, args }) =>
    isAnswer(name) ? ({ type: 'text', text: JSON.stringify(args) } as const) : callPart(id, name, args),
  )
  return { role: 'assistant', content: [...said, ...calls] }
}

const CUT_BY: Readonly<Record<string, FrameworkReply['cutBy']>> = {
  max_tokens: 'maxTokens',
  length: 'maxTokens',
  max_output_tokens: 'maxTokens',
  content_filter: 'contentFiltered',
  content_filtered: 'contentFiltered',
  refusal: 'contentFiltered',
  safety: 'contentFiltered',
}

export function readReply(message: AIMessage): FrameworkReply {
  // Each provider's package has its own name and place for why a reply ended.
  const said: Record<string, unknown> = { ...message.additional_kwargs, ...message.response_metadata }
  const details = said.incomplete_details as { reason?: string } | undefined
  const reason = said.stop_reason ?? said.stopReason ?? said.finish_reason ?? said.finishReason ?? details?.reason
  return {
    message: readAssistant(message, isStructuredOutput),
    usage: readUsage(message),
    cutBy: CUT_BY[String(reason).toLowerCase()],
  }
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

/** Instructions join the last block of text, so that a cache marker on it covers them. */
export function withInstructions(system: SystemMessage, instructions: string): SystemMessage {
  if (!instructions) return system
  const blocks = blocksOf(system)
  const index = blocks.findLastIndex(({ type }) => type === 'text')
  const last = blocks[index]
  const content = last
    ? blocks.with(index, { ...last, text: `${last.text}${instructions}` })
    : [{ type: 'text', text: instructions }, ...blocks]
  return new SystemMessage({ ...fieldsOf(system), content })
}

export function resultOfMessage(message: ToolMessage): ToolResult {
  const { content } = resultOfOutput({ type: 'content', value: readContent(message) })
  return toolResult({ content, isError: message.status === 'error' })
}

/** A message for `result`, which keeps what else the tool's own had, such as its artifact. */
export function messageOfResult(
  { content, isError }: ToolResult,
  call: { id?: string; name: string },
  own?: ToolMessage,
): ToolMessage {
  const blocks = content.map((part) => {
    if (part.type === 'text') return { ...part }
    const { mediaType: mimeType, data } = part
    return mimeType.startsWith('image/')
      ? { type: 'image_url', image_url: { url: `data:${mimeType};base64,${data}` } }
      : { type: 'file', mimeType, data }
  })
  return new ToolMessage({
    ...(own && fieldsOf(own)),
    tool_call_id: call.id ?? '',
    name: call.name,
    status: isError ? 'error' : 'success',
    content: blocks.every(({ type }) => type === 'text') ? textOfParts(content) : blocks,
  })
}
