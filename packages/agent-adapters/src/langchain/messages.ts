import {
  AIMessage,
  type BaseMessage,
  type ContentBlock,
  HumanMessage,
  SystemMessage,
  ToolMessage,
} from '@langchain/core/messages'
import { type AssistantMessage, type ModelInfo, type ToolResult, toolResult } from '@org/agent-core'
import { type Dialect, resultOfOutput } from '@org/agent-host'
import { callPart, outputOf, textOfParts } from '../shared/parts'
import { blockOf, readBlock, readContent } from './media'

type Replacements = Parameters<Dialect<BaseMessage>['replaceParts']>[1]

/** Stored messages hold each provider's own blocks as well as the standard ones. */
const REASONING = new Set(['reasoning', 'reasoning_content', 'thinking', 'redacted_thinking'])

export const dialect: Dialect<BaseMessage> = {
  read(message) {
    if (AIMessage.isInstance(message)) return [readAssistant(message)]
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

  idOf: ({ id }) => id,

  replaceParts(message, replacements) {
    if (ToolMessage.isInstance(message)) {
      const [part] = replacements.get(0) ?? []
      if (part?.type !== 'tool-result') return undefined
      return messageOfResult(resultOfOutput(part.output), { id: part.toolCallId, name: part.toolName }, message)
    }
    if (AIMessage.isInstance(message)) {
      const content = replaceBlocks(blocksOf(message), readSaid, replacements)
      // OpenAI's package would send this copy of the whole reply in place of the content.
      const { output: _, ...response_metadata } = message.response_metadata as Record<string, unknown>
      const isEmpty = content.length === 0 && !message.tool_calls?.length && !message.additional_kwargs.audio
      return isEmpty ? undefined : new AIMessage({ ...fieldsOf(message), content, response_metadata })
    }
    const isPlain = typeof message.content === 'string'
    const blocks = isPlain ? [{ type: 'text', text: message.content }] : blocksOf(message)
    const content = replaceBlocks(blocks, readBlock, replacements)
    const text = isPlain && content.length === 1 ? (content[0]?.text as string | undefined) : undefined
    return content.length > 0
      ? new HumanMessage({ ...fieldsOf(message as HumanMessage), content: text ?? content })
      : undefined
  },

  create: (role, text) => (role === 'user' ? new HumanMessage(text) : new AIMessage(text)),

  addText(messages, texts, place) {
    const last = messages.at(-1)
    const blocks = texts.map((text) => ({ type: 'text', text }))
    if (place === 'user' && HumanMessage.isInstance(last)) {
      messages[messages.length - 1] = new HumanMessage({ ...fieldsOf(last), content: [...blocksOf(last), ...blocks] })
    } else if (place === 'result' && ToolMessage.isInstance(last)) {
      const content =
        typeof last.content === 'string' ? [last.content, ...texts].join('\n\n') : [...last.content, ...blocks]
      messages[messages.length - 1] = new ToolMessage({ ...fieldsOf(last), content })
    } else messages.push(new HumanMessage({ content: blocks }))
  },

  // Bedrock's package sends results and the text after them as two user messages, where the roles must alternate.
  traitsOf: ({ provider }) => (provider === 'amazon-bedrock' ? { takesTextAfterResults: false } : undefined),
}

/** `read` returns a block's part, if it has one, so that parts are counted as the host counts them. */
function replaceBlocks(
  blocks: readonly ContentBlock[],
  read: (block: ContentBlock) => readonly unknown[],
  replacements: Replacements,
): ContentBlock[] {
  let index = 0
  return blocks.flatMap((block) => {
    const parts = read(block).length > 0 ? replacements.get(index++) : undefined
    return parts?.flatMap((part) => (part.type === 'text' || part.type === 'file' ? blockOf(part) : [])) ?? block
  })
}

/** The constructor fields for a copy of `message`. */
export function fieldsOf<Kind extends BaseMessage>(message: Kind): Kind {
  return Object.fromEntries(Object.entries(message).filter(([key]) => !key.startsWith('lc_') && key !== 'type')) as Kind
}

export function blocksOf({ content }: BaseMessage): ContentBlock[] {
  if (typeof content !== 'string') return content
  return content ? [{ type: 'text', text: content }] : []
}

/** The call `answerId` holds structured output, and is read as text. */
export function readAssistant(message: AIMessage, answerId?: string): AssistantMessage {
  const said = blocksOf(message).flatMap(readSaid)
  const calls = (message.tool_calls ?? []).map(({ id = '', name, args }) =>
    id === answerId ? ({ type: 'text', text: JSON.stringify(args) } as const) : callPart(id, name, args),
  )
  return { role: 'assistant', content: [...said, ...calls] }
}

function readSaid(block: ContentBlock): AssistantMessage['content'] {
  if (REASONING.has(block.type)) return [{ type: 'reasoning', text: String(block.reasoning ?? block.thinking ?? '') }]
  return block.type === 'text' && block.text ? [{ type: 'text', text: String(block.text) }] : []
}

/** Anthropic's package repeats a reply's calls in its content, as blocks that Bedrock's package refuses. */
export function readableBy({ provider }: ModelInfo, messages: BaseMessage[]): BaseMessage[] {
  if (provider !== 'amazon-bedrock') return messages
  return messages.map((message) => {
    if (typeof message.content === 'string' || !AIMessage.isInstance(message)) return message
    if (message.response_metadata.model_provider !== 'anthropic') return message
    const content = message.content.filter(({ type }) => type !== 'tool_use' && type !== 'input_json_delta')
    return new AIMessage({ ...fieldsOf(message), content })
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

/** A message for `result`. It keeps the other fields of the tool's `own` message, such as its artifact. */
export function messageOfResult(
  { content, isError }: ToolResult,
  call: { id?: string; name: string },
  own?: ToolMessage,
): ToolMessage {
  return new ToolMessage({
    ...(own && fieldsOf(own)),
    tool_call_id: call.id ?? '',
    name: call.name,
    status: isError ? 'error' : 'success',
    content: content.every(({ type }) => type === 'text') ? textOfParts(content) : content.map(blockOf),
  })
}
