import { AgentError, type AssistantMessage, type Message, type ToolResultPart } from '@org/agent'
import type * as Strands from '@strands-agents/sdk'
import { type ContentPart, outputOf, partsOf } from './prompt'

/** Strands names a file's kind and format, where we have a media type. */
const FILES: readonly (readonly [mediaType: string, kind: string, format: string])[] = [
  ['image/png', 'image', 'png'],
  ['image/jpeg', 'image', 'jpeg'],
  ['image/gif', 'image', 'gif'],
  ['image/webp', 'image', 'webp'],
  ['video/mp4', 'video', 'mp4'],
  ['application/pdf', 'document', 'pdf'],
  ['application/json', 'document', 'json'],
  ['text/plain', 'document', 'txt'],
  ['text/markdown', 'document', 'md'],
  ['text/csv', 'document', 'csv'],
  ['text/html', 'document', 'html'],
]

export function toStrands(messages: readonly Message[]): Strands.MessageData[] {
  return messages.map(({ role, content }) => ({
    role: role === 'assistant' ? role : 'user',
    content: content.map(toBlock) as Strands.ContentBlockData[],
  }))
}

/** A part as the data of a Strands block. */
export function toBlock(part: Message['content'][number]): object {
  if (part.type === 'text') return { text: part.text }
  if (part.type === 'reasoning') return { reasoning: { text: part.text } }
  if (part.type === 'tool-call')
    return { toolUse: { name: part.toolName, toolUseId: part.toolCallId, input: part.input } }
  if (part.type === 'tool-result') {
    const status = part.output.type.startsWith('error') ? 'error' : 'success'
    return { toolResult: { toolUseId: part.toolCallId, status, content: partsOf(part.output).map(toBlock) } }
  }
  const [, kind, format] = FILES.find(([mediaType]) => mediaType === part.mediaType) ?? []
  if (part.type !== 'file' || !kind) {
    throw new AgentError(
      'INVALID_INPUT',
      `The host "strands" cannot take a part of the type ${part.mediaType ?? part.type}.`,
    )
  }
  const { data, filename = 'file' } = part
  const source = data.type === 'url' ? { url: data.url } : { bytes: new Uint8Array(Buffer.from(data.data, 'base64')) }
  return { [kind]: { name: filename, format, source } }
}

export function fromStrands(messages: readonly Strands.Message[]): Message[] {
  const blocks = messages.flatMap(({ content }) => content)
  const names = new Map(
    blocks.flatMap((block) => (block.type === 'toolUseBlock' ? [[block.toolUseId, block.name]] : [])),
  )
  const resultOf = ({ toolUseId, content, status }: Strands.ToolResultBlock): ToolResultPart => ({
    type: 'tool-result',
    toolCallId: toolUseId,
    toolName: names.get(toolUseId) ?? '',
    output: outputOf(content.flatMap(contentOf), status === 'error'),
  })
  return messages.flatMap(({ role, content }): Message[] => {
    if (role === 'assistant') return [{ role, content: content.flatMap(replyPartsOf) }]
    return [
      { role: 'tool', content: content.flatMap((block) => (block.type === 'toolResultBlock' ? resultOf(block) : [])) },
      { role: 'user', content: content.flatMap(contentOf) },
    ]
  })
}

function replyPartsOf(block: Strands.ContentBlock): AssistantMessage['content'] {
  if (block.type === 'reasoningBlock') return [{ type: 'reasoning', text: block.text ?? '' }]
  if (block.type !== 'toolUseBlock') return contentOf(block)
  return [{ type: 'tool-call', toolCallId: block.toolUseId, toolName: block.name, input: block.input }]
}

function contentOf(block: Strands.ContentBlock | Strands.ToolResultContent): ContentPart[] {
  if (block.type === 'textBlock') return [{ type: 'text', text: block.text }]
  if (block.type === 'jsonBlock') return [{ type: 'text', text: JSON.stringify(block.json) }]
  if (!('format' in block)) return []
  const { source } = block
  const mediaType = FILES.find(([, , format]) => format === block.format)?.[0] ?? `application/${block.format}`
  if ('url' in source) return [{ type: 'file', mediaType, data: { type: 'url', url: source.url } }]
  if (!('bytes' in source)) return []
  return [{ type: 'file', mediaType, data: { type: 'data', data: Buffer.from(source.bytes).toString('base64') } }]
}
