import type { Message, ToolResultPart } from '@org/agent-core'
import { isOwnCall, OUTCOME_UNKNOWN, toFileData } from '@org/agent-host'

type Part = Message['content'][number]
type Fields = Record<string, unknown>

const PARTS: Readonly<Record<string, readonly string[]>> = {
  user: ['text', 'file'],
  assistant: ['text', 'file', 'reasoning', 'reasoning-file', 'custom', 'tool-call', 'tool-result'],
  tool: ['tool-result'],
}

/** A copy of messages from outside, made valid to send. Throws a `TypeError` that names a message it cannot read. */
export function readHistory(messages: readonly unknown[]): Message[] {
  return pairCalls(messages.map((message, index) => readMessage(message, `messages[${index}]`)))
}

/** A JSON copy of one message, with well-formed text and without empty text. */
export function readMessage(message: unknown, label: string): Message {
  try {
    const { role, content, providerOptions } = (message ?? {}) as Fields
    if (role === 'system') throw new TypeError('it is a system message. Pass that text as systemPrompt')
    const allowed = Object.hasOwn(PARTS, role as string) && PARTS[role as string]
    if (!allowed) throw new TypeError('its role must be "user", "assistant" or "tool"')
    const parts: unknown = typeof content === 'string' ? [{ type: 'text', text: content }] : content
    if (!Array.isArray(parts)) throw new TypeError('its content must be text or an array of parts')
    const read = { role, content: parts.flatMap((part) => readPart(part, allowed)), providerOptions }
    return JSON.parse(JSON.stringify(read))
  } catch (cause) {
    throw new TypeError(`${label} cannot be used: ${(cause as Error).message}`, { cause })
  }
}

function readPart(given: Fields | undefined, allowed: readonly string[]): Fields | Fields[] {
  const part = given ?? {}
  const need = (field: string): string => {
    if (typeof part[field] === 'string') return part[field]
    throw new TypeError(`a ${part.type} part needs the string "${field}"`)
  }
  if (!allowed.includes(part.type as string)) {
    throw new TypeError(`a part's type must be ${allowed.join(' or ')}, not ${JSON.stringify(part.type)}`)
  }
  switch (part.type) {
    case 'text':
      return need('text').trim() ? { ...part, text: need('text').toWellFormed() } : []
    case 'reasoning':
      return { ...part, text: need('text') }
    case 'file':
      return { ...part, mediaType: need('mediaType'), data: toFileData(part.data) }
    case 'tool-call':
      return { ...part, toolCallId: need('toolCallId'), toolName: need('toolName'), input: part.input ?? {} }
    case 'tool-result':
      return { ...part, toolCallId: need('toolCallId'), toolName: need('toolName'), output: readOutput(part.output) }
    default:
      return part
  }
}

function readOutput(output: unknown): Fields {
  const { type, value, reason, ...rest } = (output ?? {}) as Fields
  if (type === 'execution-denied') return { type: 'error-text', value: reason || 'This call was not approved.' }
  if ((type === 'json' || type === 'error-json') && value !== undefined) return { type, value, ...rest }
  if ((type === 'text' || type === 'error-text') && typeof value === 'string') {
    return { type, value: value.trim() ? value.toWellFormed() : '(no output)', ...rest }
  }
  if (type === 'content' && Array.isArray(value)) {
    const parts = value.flatMap((part) => readPart(part, ['text', 'file']))
    return parts.length > 0 ? { type, value: parts, ...rest } : readOutput({ type: 'text', value: '' })
  }
  throw new TypeError(
    "a tool result's output must be { type: 'text' | 'json' | 'error-text' | 'error-json' | 'content', value }",
  )
}

/** Gives every call exactly one result, straight after its reply. Results that answer no call are left out. */
function pairCalls(messages: readonly Message[]): Message[] {
  const paired: Message[] = []
  for (const [index, message] of messages.entries()) {
    if (message.role === 'tool' || message.content.length === 0) continue
    paired.push(message)
    const calls = (message.content as readonly Part[]).filter(isOwnCall)
    if (calls.length === 0) continue

    const results = resultsAfter(messages, index)
    const content = calls.map(
      ({ toolCallId, toolName }): ToolResultPart =>
        results.get(toolCallId)?.shift() ?? {
          type: 'tool-result',
          toolCallId,
          toolName,
          output: { type: 'error-text', value: OUTCOME_UNKNOWN },
        },
    )
    const next = messages[index + 1]
    paired.push({ ...(next?.role === 'tool' && next), role: 'tool', content })
  }
  return paired
}

/** The results between a reply and the next one, by the provider's id. */
function resultsAfter(messages: readonly Message[], index: number): Map<string, ToolResultPart[]> {
  const results = new Map<string, ToolResultPart[]>()
  for (let at = index + 1; at < messages.length && messages[at]?.role !== 'assistant'; at++) {
    const message = messages[at]
    if (message?.role !== 'tool') continue
    for (const result of message.content) {
      if (!results.get(result.toolCallId)?.push(result)) results.set(result.toolCallId, [result])
    }
  }
  return results
}

export function textOfMessage(message: Message | undefined, separator = '\n'): string {
  return message?.content.flatMap((part) => (part.type === 'text' ? part.text : [])).join(separator) ?? ''
}
