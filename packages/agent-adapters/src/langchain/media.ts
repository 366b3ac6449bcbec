import { type BaseMessage, type ContentBlock, HumanMessage } from '@langchain/core/messages'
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

export function readContent({ content }: BaseMessage): (TextPart | FilePart)[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content.flatMap(readBlock)
}

/** The model also reads blocks that are neither text nor a file, such as search results, so plugins must see them. */
export function readBlock(block: ContentBlock): (TextPart | FilePart)[] {
  const source = block.source as { type?: string; data?: string } | undefined
  if (source?.type === 'text') return [{ type: 'text', text: String(source.data) }]
  if (block.type === 'text') return [{ type: 'text', text: String(block.text ?? '') }]
  if (FILES.has(block.type)) return new HumanMessage({ content: [block] }).contentBlocks.flatMap(readFile)
  return 'cachePoint' in block ? [] : [{ type: 'text', text: JSON.stringify(block) }]
}

function readFile(block: ContentBlock.Standard): (TextPart | FilePart)[] {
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

export function blockOf(part: ResultPart | FilePart): ContentBlock {
  if (part.type === 'text') return { type: 'text', text: part.text }
  const { mediaType } = part
  const source = typeof part.data === 'string' ? ({ type: 'data', data: part.data } as const) : part.data
  if (source.type === 'url') {
    const { url } = source
    return mediaType.startsWith('image')
      ? { type: 'image_url', image_url: { url } }
      : { type: 'file', source_type: 'url', mime_type: mediaType, url }
  }
  const { data } = source
  if (mediaType.startsWith('image/'))
    return { type: 'image_url', image_url: { url: `data:${mediaType};base64,${data}` } }
  // Use LangChain's older file block, because Bedrock's package sends the newer one as JSON. Bedrock also refuses a
  // repeated file name.
  const filename = `document-${crypto.randomUUID().slice(0, 8)}`
  return { type: 'file', source_type: 'base64', mime_type: mediaType, data, metadata: { filename } }
}
