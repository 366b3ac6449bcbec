import type { FilePart, Message, TextPart, ToolOutput } from '@org/agent-core'
import type { Dialect } from '@org/agent-host'
import { convertDataContentToBase64String } from 'ai'
import { callPart, outputOf } from '../shared/parts'
import type { Output, PromptMessage, PromptPart } from './sdk-types'

type Part = Message['content'][number]
type OutputPart = Extract<Output, { type: 'content' }>['value'][number]

export const dialect: Dialect<PromptMessage> = {
  read({ role, content }) {
    if (typeof content === 'string') return []
    const parts = (content as readonly PromptPart[]).flatMap(readPart)
    return parts.length > 0 ? [{ role, content: parts } as Message] : []
  },

  replaceParts(message, replacements) {
    let index = 0
    const content = (message.content as readonly PromptPart[]).flatMap((part) => {
      const isRead = [readPart(part)].flat().length > 0
      const replacement = isRead ? replacements.get(index++) : undefined
      if (!replacement) return part
      // In a reply, these options may point to a copy stored by the provider, which would then ignore the new text.
      const providerOptions = message.role === 'assistant' ? undefined : part.providerOptions
      return replacement.map((added, at) => ({ ...writePart(added), ...(at === 0 && { providerOptions }) }))
    })
    return content.every(isMessageStart) ? undefined : ({ ...message, content } as PromptMessage)
  },

  create: (role, text) => ({ role, content: [{ type: 'text', text }] }),

  addText(messages, texts, place) {
    const parts = texts.map((text) => ({ type: 'text', text }) as const)
    const last = messages.at(-1)
    const result = last?.role === 'tool' && last.content.findLast((part) => part.type === 'tool-result')
    // A message's cache marker applies to its last part. Context changes, so it must not become that part.
    if (place === 'user' && last?.role === 'user' && !last.providerOptions) {
      messages[messages.length - 1] = { ...last, content: [...last.content, ...parts] }
    } else if (place === 'result' && result) {
      const content = last.content.map((part) =>
        part === result ? { ...result, output: extend(result.output, parts) } : part,
      )
      messages[messages.length - 1] = { ...last, content }
    } else messages.push({ role: 'user', content: parts })
  },
}

/** Our parts have the SDK's form, except that it wants a file's address as a `URL`. */
function writePart(part: Part): PromptPart {
  if (part.type !== 'file' || part.data.type !== 'url') return part as PromptPart
  return { type: 'file', mediaType: part.mediaType, data: { type: 'url', url: new URL(part.data.url) } }
}

function readPart(part: PromptPart): Part | Part[] {
  switch (part.type) {
    case 'text':
    case 'reasoning':
      return { type: part.type, text: part.text }
    case 'file':
      return readContent(part)
    case 'tool-call':
      return {
        ...callPart(part.toolCallId, part.toolName, part.input),
        ...(part.providerExecuted && { providerExecuted: true }),
      }
    case 'tool-result':
      return { type: part.type, toolCallId: part.toolCallId, toolName: part.toolName, output: readOutput(part.output) }
    default:
      return []
  }
}

/** JSON becomes the text that the model reads, so that a result looks the same in every host. */
export function readOutput(output: Output): ToolOutput {
  if (output.type === 'content') return outputOf(output.value.flatMap(readContent), false)
  if (output.type === 'execution-denied')
    return { type: 'error-text', value: output.reason ?? 'This call was not approved.' }
  const value = output.type.endsWith('text') ? String(output.value) : JSON.stringify(output.value)
  return { type: output.type.startsWith('error') ? 'error-text' : 'text', value }
}

function readContent(part: OutputPart): (TextPart | FilePart)[] {
  if (part.type === 'text') return [{ type: 'text', text: part.text }]
  if (part.type !== 'file') {
    // What a tool's `toModelOutput` returns may still be in the older forms, `image-data` and `file-data`.
    const { data, mediaType } = part as { data?: unknown; mediaType?: string }
    return typeof data === 'string' && mediaType ? [{ type: 'file', mediaType, data: { type: 'data', data } }] : []
  }
  const { mediaType, data } = part
  if (data.type === 'text') return [{ type: 'text', text: data.text }]
  if (data.type === 'url') return [{ type: 'file', mediaType, data: { type: 'url', url: String(data.url) } }]
  if (data.type !== 'data') return []
  return [{ type: 'file', mediaType, data: { type: 'data', data: convertDataContentToBase64String(data.data) } }]
}

function extend(output: Output, parts: readonly { type: 'text'; text: string }[]): Output {
  if (output.type === 'content') return { ...output, value: [...output.value, ...parts] }
  const { type, value } = readOutput(output)
  return { type: type as 'text' | 'error-text', value: [value, ...parts.map(({ text }) => text)].join('\n\n') }
}

/** Splits off the system messages at the start. */
export function splitPrompt(prompt: readonly PromptMessage[]): [system: PromptMessage[], rest: PromptMessage[]] {
  const first = prompt.findIndex(({ role }) => role !== 'system')
  return first < 0 ? [[...prompt], []] : [prompt.slice(0, first), prompt.slice(first)]
}

/** Instructions join the last system message, so that a cache marker on it covers them. */
export function withInstructions(system: readonly PromptMessage[], instructions: string): readonly PromptMessage[] {
  if (!instructions) return system
  const last = system.at(-1)
  return [...system.slice(0, -1), { ...last, role: 'system', content: `${last?.content ?? ''}${instructions}` }]
}

/** True for the part that opens each streamed reply from Anthropic. It holds nothing that the model said. */
export function isMessageStart(part: { readonly type: string; readonly kind?: string }): boolean {
  return part.type === 'custom' && part.kind === 'anthropic.message_start'
}
