import type { BaseMessage, ContentBlock } from '@langchain/core/messages'
import { AgentError, type Message, type ReasoningPart, type ToolCallPart, type ToolResultPart } from '@org/agent'
import type * as LangChain from 'langchain'
import { type ContentPart, outputOf, partsOf } from './prompt'

type Classes = Pick<typeof LangChain, 'AIMessage' | 'HumanMessage' | 'ToolMessage'>

export function toLangChain(sdk: Classes, messages: readonly Message[]): BaseMessage[] {
  return messages.flatMap((message): BaseMessage[] => {
    if (message.role === 'tool') return message.content.map((result) => toolMessageOf(sdk, result))
    if (message.role === 'user') return [new sdk.HumanMessage({ content: message.content.map(toBlock) })]
    const content = message.content.filter(({ type }) => type !== 'tool-call').map(toBlock)
    const calls = message.content
      .filter((part) => part.type === 'tool-call')
      .map(({ toolCallId, toolName, input }) => ({ id: toolCallId, name: toolName, args: Object(input) }))
    return [new sdk.AIMessage({ content, tool_calls: calls })]
  })
}

export function toolMessageOf(sdk: Classes, { toolCallId, toolName, output }: ToolResultPart): BaseMessage {
  const parts = partsOf(output)
  const [first] = parts
  return new sdk.ToolMessage({
    tool_call_id: toolCallId,
    name: toolName,
    status: output.type.startsWith('error') ? 'error' : 'success',
    content: parts.length === 1 && first?.type === 'text' ? first.text : parts.map(toBlock),
  })
}

function toBlock(part: Message['content'][number]): ContentBlock {
  if (part.type === 'text') return { type: 'text', text: part.text }
  if (part.type === 'reasoning') return { type: 'reasoning', reasoning: part.text }
  if (part.type !== 'file') {
    throw new AgentError('INVALID_INPUT', `The host "langchain" cannot take a part of the type ${part.type}.`)
  }
  const { mediaType, data } = part
  const source = data.type === 'url' ? { url: data.url } : { data: data.data }
  return { type: mediaType.startsWith('image/') ? 'image' : 'file', mimeType: mediaType, ...source }
}

export function fromLangChain(sdk: Classes, messages: readonly BaseMessage[]): Message[] {
  // Only a user message turns every older form of block into the standard one.
  const contentOf = ({ content }: BaseMessage): ContentPart[] =>
    new sdk.HumanMessage({ content }).contentBlocks.flatMap(partsOfBlock)

  return messages.flatMap((message): Message[] => {
    if (sdk.ToolMessage.isInstance(message)) {
      const output = outputOf(contentOf(message), message.status === 'error')
      const { tool_call_id: toolCallId, name: toolName = '' } = message
      return [{ role: 'tool', content: [{ type: 'tool-result', toolCallId, toolName, output }] }]
    }
    if (!sdk.AIMessage.isInstance(message)) {
      return message.type === 'system' ? [] : [{ role: 'user', content: contentOf(message) }]
    }
    const reasoning = message.contentBlocks.flatMap((block): ReasoningPart[] =>
      block.type === 'reasoning' ? [{ type: 'reasoning', text: block.reasoning }] : [],
    )
    const calls = (message.tool_calls ?? []).map(
      ({ id = '', name, args }): ToolCallPart => ({ type: 'tool-call', toolCallId: id, toolName: name, input: args }),
    )
    const said = contentOf(message).filter((part) => part.type !== 'text' || part.text)
    return [{ role: 'assistant', content: [...reasoning, ...said, ...calls] }]
  })
}

function partsOfBlock(block: ContentBlock.Standard): ContentPart[] {
  if (block.type === 'text') return [{ type: 'text', text: block.text }]
  const { mimeType: mediaType = '', url, data } = block as { mimeType?: string; url?: string; data?: string }
  if (url) return [{ type: 'file', mediaType, data: { type: 'url', url } }]
  return data ? [{ type: 'file', mediaType, data: { type: 'data', data } }] : []
}
