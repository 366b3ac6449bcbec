import { type BaseMessage, type ContentBlock, HumanMessage, type ToolMessage } from '@langchain/core/messages'
import type { FilePart, ResultPart, TextPart } from '@org/agent-core'

/** The standard types of block that hold a file, and the providers' own. */
const FILES = new Set([
  'image',
  'image_url',
  'audio',
  'input_audio',
  'video',
  'media',
  'file',
  'text-plain',
  'document',
])

export function readContent(message: BaseMessage): (TextPart | FilePart)[] {
  if (typeof message.content === 'string') return [{ type: 'text', text: message.content }]
  return message.contentBlocks.flatMap(readBlock)
}

/** The model also reads blocks that are neither text nor a file, such as search results, so plugins must see them. */
export function readResult({ content }: ToolMessage): (TextPart | FilePart)[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }]
  return content.flatMap((block) => {
    const source = block.source as { type?: string; data?: string } | undefined
    if (source?.type === 'text') return [{ type: 'text', text: String(source.data) }]
    if (block.type === 'text' || FILES.has(block.type)) return readContent(new HumanMessage({ content: [block] }))
    return [{ type: 'text', text: JSON.stringify(block) }]
  })
}

function readBlock(block: ContentBlock.Standard): (TextPart | FilePart)[] {
  const { text, url, data, mimeType } = block as ContentBlock.Multimodal.PlainText & {
    url?: string
    data?: string | Uint8Array
  }
  const mediaType = mimeType ?? 'application/octet-stream'
  if (typeof text === 'string') return [{ type: 'text', text }]
  if (!FILES.has(block.type)) return []
  if (url) return [{ type: 'file', mediaType, data: { type: 'url', url } }]
  if (!data) return []
  const base64 = typeof data === 'string' ? data : Buffer.from(data).toString('base64')
  return [{ type: 'file', mediaType, data: { type: 'data', data: base64 } }]
}

export function blockOf(part: ResultPart): ContentBlock {
  if (part.type === 'text') return { ...part }
  const { mediaType, data } = part
  if (mediaType.startsWith('image/'))
    return { type: 'image_url', image_url: { url: `data:${mediaType};base64,${data}` } }
  // The older form, because Bedrock's package sends the newer one as JSON. Bedrock takes each name only once.
  const filename = `document-${crypto.randomUUID().slice(0, 8)}`
  return { type: 'file', source_type: 'base64', mime_type: mediaType, data, metadata: { filename } }
}
