import type { FilePart, ResultPart, TextPart } from '@org/agent-core'
import {
  type ContentBlock,
  DocumentBlock,
  type DocumentFormat,
  ImageBlock,
  type ImageFormat,
  TextBlock,
  type ToolResultContent,
  VideoBlock,
  type VideoFormat,
} from '@strands-agents/sdk'

const IMAGES: Record<ImageFormat, string> = {
  png: 'image/png',
  jpeg: 'image/jpeg',
  jpg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
}

const VIDEOS: Record<VideoFormat, string> = {
  mp4: 'video/mp4',
  webm: 'video/webm',
  mov: 'video/quicktime',
  mkv: 'video/x-matroska',
  flv: 'video/x-flv',
  mpeg: 'video/mpeg',
  mpg: 'video/mpeg',
  wmv: 'video/x-ms-wmv',
  '3gp': 'video/3gpp',
}

const DOCUMENTS: Record<DocumentFormat, string> = {
  pdf: 'application/pdf',
  txt: 'text/plain',
  md: 'text/markdown',
  csv: 'text/csv',
  html: 'text/html',
  json: 'application/json',
  xml: 'application/xml',
  doc: 'application/msword',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  xls: 'application/vnd.ms-excel',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
}

/** A block's text or file. A text document counts as text, so that plugins can redact or offload it. */
export function readContent(block: ContentBlock | ToolResultContent): (TextPart | FilePart)[] {
  if (block.type === 'textBlock') return [{ type: 'text', text: block.text }]
  if (block.type === 'jsonBlock') return [{ type: 'text', text: JSON.stringify(block.json) }]
  if (block.type === 'citationsBlock') return block.content.map(({ text }) => ({ type: 'text', text }))
  if (block.type === 'guardContentBlock' && block.text) return [{ type: 'text', text: block.text.text }]
  if (block.type === 'guardContentBlock' && block.image) return readContent(new ImageBlock(block.image))
  if (block.type !== 'imageBlock' && block.type !== 'videoBlock' && block.type !== 'documentBlock') return []

  const { source, format } = block
  const mediaType = { ...IMAGES, ...VIDEOS, ...DOCUMENTS }[format]
  if ('text' in source) return [{ type: 'text', text: source.text }]
  if ('content' in source) return source.content.flatMap(readContent)
  if ('bytes' in source)
    return [{ type: 'file', mediaType, data: { type: 'data', data: Buffer.from(source.bytes).toString('base64') } }]
  return [{ type: 'file', mediaType, data: { type: 'url', url: 'url' in source ? source.url : source.location.uri } }]
}

export function blockOf(part: ResultPart): TextBlock | ImageBlock | VideoBlock | DocumentBlock {
  if (part.type === 'text') return new TextBlock(part.text)
  const source = { bytes: new Uint8Array(Buffer.from(part.data, 'base64')) }
  const image = formatIn(IMAGES, part.mediaType)
  if (image) return new ImageBlock({ format: image, source })
  const video = formatIn(VIDEOS, part.mediaType)
  if (video) return new VideoBlock({ format: video, source })
  const format = formatIn(DOCUMENTS, part.mediaType)
  // Bedrock refuses two documents of one name in a conversation.
  if (format) return new DocumentBlock({ name: `document-${crypto.randomUUID().slice(0, 8)}`, format, source })
  return new TextBlock(`[${part.mediaType} file left out]`)
}

/** As `blockOf`, for a part of a message. Strands accepts a URL only for images, so other URLs become a note. */
export function blockOfPart(part: TextPart | FilePart): TextBlock | ImageBlock | VideoBlock | DocumentBlock {
  if (part.type === 'text') return new TextBlock(part.text)
  const { mediaType, data } = part
  if (data.type === 'data') return blockOf({ type: 'file', mediaType, data: data.data })
  const format = formatIn(IMAGES, mediaType)
  return format ? new ImageBlock({ format, source: { url: data.url } }) : new TextBlock(`[${mediaType} file left out]`)
}

function formatIn<Format extends string>(table: Record<Format, string>, mediaType: string): Format | undefined {
  return (Object.keys(table) as Format[]).find((format) => table[format] === mediaType)
}
