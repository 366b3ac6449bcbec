import type { Message, ModelRequest, ToolOutput, ToolSpec } from '@org/agent-core'
import { estimateTokenCount } from 'tokenx'

export type Part = Message['content'][number]

/** About what an image costs. A file's real cost is unknown until the provider has counted it. */
const FILE_TOKENS = 1500
const BASE64_CHARS_PER_TOKEN = 100
/** For the role, the call id and other framing. */
const PART_TOKENS = 4
/** The estimator counts nothing for white space, so a text that is mostly padding would never be clipped. */
const MAX_CHARS_PER_TOKEN = 16
const TEXT_TYPE = /^(?:text\/|application\/json)/i

/** Parts and tool specs are frozen, so each is estimated once. */
const estimates = new WeakMap<object, number>()

/** What a reader would see of a part. A file is only named. */
export function textOf(part: Part | ToolOutput): string {
  switch (part.type) {
    case 'text':
    case 'error-text':
    case 'reasoning':
      return 'text' in part ? part.text : part.value
    case 'json':
    case 'error-json':
      return JSON.stringify(part.value)
    case 'content':
      return part.value.map(textOf).join('\n')
    case 'tool-result':
      return textOf(part.output)
    case 'tool-call':
      return `${part.toolName}(${JSON.stringify(part.input)})`
    case 'file':
      return `[A file was removed to save context: ${part.filename ?? part.mediaType}]`
    default:
      return ''
  }
}

export function filesOf(part: Part): readonly Extract<Part, { type: 'file' }>[] {
  if (part.type === 'file') return [part]
  return part.type === 'tool-result' && part.output.type === 'content' ? part.output.value.flatMap(filesOf) : []
}

/** The content of an attached text file under its name, or `''` for any other part. */
export function attachedText(part: Part): string {
  if (part.type !== 'file' || part.data.type !== 'data' || !TEXT_TYPE.test(part.mediaType)) return ''
  try {
    const bytes = Uint8Array.from(atob(part.data.data), (character) => character.charCodeAt(0))
    return `[${part.filename ?? part.mediaType}]\n${new TextDecoder('utf-8', { fatal: true }).decode(bytes)}`
  } catch {
    return ''
  }
}

export function estimateText(text: string): number {
  return PART_TOKENS + Math.max(estimateTokenCount(text), Math.floor(text.length / MAX_CHARS_PER_TOKEN))
}

export function estimatePart(part: Part): number {
  return remembered(part, () => estimateText(textOf(part)) + sum(filesOf(part), estimateFile))
}

export function estimateMessages(messages: readonly Message[]): number {
  return sum(messages, ({ content }) => sum<Part>(content, estimatePart))
}

export function estimateTools(tools: readonly ToolSpec[]): number {
  return sum(tools, (spec) => remembered(spec, () => estimateText(JSON.stringify(spec))))
}

/** Plugins see the system text only in a request that was sent. An adapter builds `prompt` when it is first read. */
export function estimateSystem(request: ModelRequest | undefined): number {
  return sum(request?.prompt ?? [], (message) => (message.role === 'system' ? estimateText(message.content) : 0))
}

export function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0)
}

function estimateFile({ mediaType, data }: Extract<Part, { type: 'file' }>): number {
  if (data.type !== 'data' || mediaType.startsWith('image/')) return FILE_TOKENS
  return Math.max(FILE_TOKENS, Math.round(data.data.length / BASE64_CHARS_PER_TOKEN))
}

function remembered(key: object, estimate: () => number): number {
  const tokens = estimates.get(key) ?? estimate()
  estimates.set(key, tokens)
  return tokens
}
