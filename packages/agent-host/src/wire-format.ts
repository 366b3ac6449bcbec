import type { FilePart, Message, ToolOutput } from '@org/agent-core'
import { deepFreeze } from './freeze'

type Part = Message['content'][number]

/** The versions of the AI SDK's model specification that requests are built for. */
export type SpecificationVersion = 'v3' | 'v4'

/**
 * A message as a model of this specification takes it. History is JSON in the shape of v4, so addresses become `URL`
 * objects, and for v3 file data loses its tag and the parts that v3 lacks are left out.
 */
export function toWire(message: Message, version: SpecificationVersion): Message {
  const parts: readonly Part[] = message.content
  if (parts.every(isSameInBoth)) return message
  const content = parts.flatMap((part): object | object[] => {
    if (part.type === 'file') return wireFile(part, version)
    if (part.type === 'tool-result') return { ...part, output: wireOutput(part.output, version) }
    return version === 'v3' && !isSameInBoth(part) ? [] : part
  })
  return deepFreeze({ ...message, content }) as Message
}

function isSameInBoth(part: Part): boolean {
  if (part.type === 'tool-result') return part.output.type !== 'content'
  return part.type === 'text' || part.type === 'reasoning' || part.type === 'tool-call'
}

function wireFile(part: FilePart, version: SpecificationVersion): object {
  const { data } = part
  if (data.type === 'url')
    return { ...part, data: version === 'v3' ? new URL(data.url) : { ...data, url: new URL(data.url) } }
  return version === 'v3' ? { ...part, data: data.data } : part
}

function wireOutput(output: ToolOutput, version: SpecificationVersion): object {
  if (output.type !== 'content') return output
  const value = output.value.map((part) => {
    if (part.type !== 'file') return part
    if (version === 'v4') return wireFile(part, version)
    const kind = part.mediaType.startsWith('image/') ? 'image' : 'file'
    return part.data.type === 'url'
      ? { type: `${kind}-url`, url: part.data.url }
      : { type: `${kind}-data`, data: part.data.data, mediaType: part.mediaType }
  })
  return { ...output, value }
}
