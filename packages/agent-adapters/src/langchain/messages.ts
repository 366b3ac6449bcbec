import {
  AIMessage,
  type BaseMessage,
  type ContentBlock,
  HumanMessage,
  SystemMessage,
  ToolMessage,
} from '@langchain/core/messages'
import { type AssistantMessage, type ModelInfo, type ToolResult, toolResult } from '@org/agent-core'
import { callPart, type Dialect } from '../hosted/history'
import { outputOf, resultOfOutput, textOfParts } from '../hosted/results'
import { blockOf, readContent, readResult } from './media'

/** Stored messages hold each provider's own blocks as well as the standard ones. */
const REASONING = new Set(['reasoning', 'reasoning_content', 'thinking', 'redacted_thinking'])

export function dialectOf({ provider }: ModelInfo): Dialect<BaseMessage> {
  if (provider !== 'amazon-bedrock') return dialect
  // Its package sends results and the text after them as two user messages, where Bedrock wants the roles to alternate.
  return {
    ...dialect,
    addText: (messages, texts) => dialect.addText(messages, texts, { takesTextAfterResults: false }),
  }
}

const dialect: Dialect<BaseMessage> = {
  read(message) {
    if (AIMessage.isInstance(message)) return [readAssistant(message)]
    if (ToolMessage.isInstance(message)) {
      const output = outputOf(readResult(message), message.status === 'error')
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

/** The call `answerId` holds structured output, and is read as text. */
export function readAssistant(message: AIMessage, answerId?: string): AssistantMessage {
  const said = blocksOf(message).flatMap((block): AssistantMessage['content'] => {
    if (REASONING.has(block.type)) return [{ type: 'reasoning', text: String(block.reasoning ?? block.thinking ?? '') }]
    return block.type === 'text' && block.text ? [{ type: 'text', text: String(block.text) }] : []
  })
  const calls = (message.tool_calls ?? []).map(({ id = '', name, args }) =>
    id === answerId ? ({ type: 'text', text: JSON.stringify(args) } as const) : callPart(id, name, args),
  )
  return { role: 'assistant', content: [...said, ...calls] }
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
  const { content } = resultOfOutput({ type: 'content', value: readResult(message) })
  return toolResult({ content, isError: message.status === 'error' })
}

/** A message for `result`, which keeps what else the tool's own had, such as its artifact. */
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
