import type { FilePart, Message, TextPart, ToolOutput } from '@org/agent-core'
import { textOf } from '../calls/tool-output'
import { deepFreeze } from '../freeze'
import { isProviderCall } from './model-reply'
import type { ModelTraits } from './providers'
import { checkFile, type SupportedUrls } from './wire-files'

type Part = Message['content'][number]

/** The versions of the AI SDK's model specification that requests are built for. */
export type SpecificationVersion = 'v3' | 'v4'

/** The model that a message is rendered for. */
export interface Recipient {
  readonly version: SpecificationVersion
  readonly traits: ModelTraits
  readonly supportedUrls: SupportedUrls | undefined
  /** True for the name of one of the agent's tools. */
  readonly isTool: (name: string) => boolean
  readonly warn: (message: string) => void
}

/**
 * Converts a message for this model. History is JSON in the AI SDK's v4 shape, so URL strings become `URL` objects. For
 * v3, file data loses its `type` tag, and parts that v3 lacks are left out. Files that the model accepts only in a user
 * message are removed from tool results and added to `moved`.
 */
export function toWire(message: Message, recipient: Recipient, moved: (TextPart | FilePart)[]): Message {
  const parts: readonly Part[] =
    message.role === 'assistant' ? takenBack(message.content, recipient.traits) : message.content
  if (parts === message.content && parts.every(isSameInBoth)) return message
  const content = parts.flatMap((part): object | object[] => {
    if (part.type === 'file') {
      const checked = fileOrNote(part, recipient)
      return checked.type === 'file' ? wireFile(checked, recipient.version) : checked
    }
    if (part.type === 'tool-result')
      return { ...part, output: wireOutput(part.output, part.toolName, recipient, moved) }
    return recipient.version === 'v3' && !isSameInBoth(part) ? [] : part
  })
  if (recipient.traits.needsTextAfterFiles && parts.at(-1)?.type === 'file') content.push(textPart('(attached)'))
  return deepFreeze({ ...message, content }) as Message
}

/** A reply without what another provider made and this one would refuse. Reasoning cannot stand alone. */
function takenBack(parts: readonly Part[], { takesBack }: ModelTraits): readonly Part[] {
  const isForeign = (part: Part): boolean =>
    (isProviderCall(part) || part.type === 'tool-result' || part.type === 'file') && takesBack?.(part) === false
  if (!parts.some(isForeign)) return parts
  const kept = parts.filter((part) => !isForeign(part))
  return kept.every(({ type }) => type === 'reasoning') ? [] : kept
}

export function textPart(text: string): TextPart {
  return { type: 'text', text }
}

/** A file that the provider refuses would fail this request and every later one, so a note stands in for it. */
function fileOrNote(file: FilePart, { traits, supportedUrls, warn }: Recipient): FilePart | TextPart {
  const checked = checkFile(file, traits, supportedUrls)
  if (typeof checked !== 'string') return checked
  warn(checked)
  return textPart(`[${checked.toWellFormed()}]`)
}

function isSameInBoth(part: Part): boolean {
  if (part.type === 'tool-result') return part.output.type !== 'content'
  return part.type === 'text' || part.type === 'reasoning' || part.type === 'tool-call'
}

function wireFile(part: FilePart, version: SpecificationVersion): { type: string; data: unknown } {
  const { data } = part
  if (data.type === 'url')
    return { ...part, data: version === 'v3' ? new URL(data.url) : { ...data, url: new URL(data.url) } }
  return version === 'v3' ? { ...part, data: data.data } : part
}

function wireOutput(
  output: ToolOutput,
  toolName: string,
  recipient: Recipient,
  moved: (TextPart | FilePart)[],
): object {
  if (output.type !== 'content') return output
  const value = output.value.map((given) => {
    const part = given.type === 'file' ? fileOrNote(given, recipient) : given
    if (part.type !== 'file') return part
    if (recipient.traits.resultFiles?.test(part.mediaType) === false) {
      moved.push(textPart(`A file that the tool ${toolName} returned:`), part)
      return textPart(`[The ${part.mediaType} file follows the results.]`)
    }
    if (recipient.version === 'v4') return wireFile(part, 'v4')
    const kind = part.mediaType.startsWith('image/') ? 'image' : 'file'
    return part.data.type === 'url'
      ? { type: `${kind}-url`, url: part.data.url }
      : { type: `${kind}-data`, data: part.data.data, mediaType: part.mediaType }
  })
  // Given as parts, text alone would reach some models as JSON, and Gemini 2 as one result for each part.
  return value.every(({ type }) => type === 'text') ? { type: 'text', value: textOf(value) } : { ...output, value }
}
