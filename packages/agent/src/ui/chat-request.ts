import { AgentError, type Decision, is } from '@org/agent-core'
import type { InputPart } from '../input'

/** The one new thing in a request. Of the history that comes with it, only the ids are read. */
export type ChatRequest = MessageRequest | { readonly type: 'resume'; readonly decisions: readonly Decision[] }

export interface MessageRequest {
  readonly type: 'send' | 'edit' | 'regenerate'
  readonly id: string
  readonly parts: readonly InputPart[]
  /** The ids of all messages that the page holds. */
  readonly shownIds: readonly unknown[]
}

type Fields = Readonly<Record<string, unknown>>

const MAX_ID_CHARS = 256

const invalid = (message: string): AgentError => new AgentError('INVALID_INPUT', message)
const fieldsOf = (value: unknown): Fields => (is.object[1](value) ? (value as Fields) : {})

/** Reads the body that the AI SDK's chat transport posts. Throws `INVALID_INPUT`, in words that the browser may see. */
export function readRequest(body: unknown): ChatRequest {
  const { messages, trigger, messageId } = fieldsOf(body)
  const all = Array.isArray(messages) ? messages.map(fieldsOf) : []
  // A decision names the message that holds its call, which need not be the last one.
  const decided = all.find(({ id, role }) => role === 'assistant' && id !== undefined && id === messageId)
  const { id, role, parts } = decided ?? all.at(-1) ?? {}
  if (!Array.isArray(parts) || (role !== 'user' && role !== 'assistant'))
    throw invalid('The body must be JSON whose "messages" end with a user or assistant message that has "parts".')
  if (role === 'assistant') return { type: 'resume', decisions: parts.map(fieldsOf).flatMap(readDecision) }

  if (typeof id !== 'string' || !id.trim() || id.length > MAX_ID_CHARS)
    throw invalid(`A message needs an "id" of 1 to ${MAX_ID_CHARS} characters.`)
  const input = parts.map(fieldsOf).map(readPart)
  // The agent checks this too, but an edit would have removed the old message by then.
  if (input.every((part) => part.type === 'text' && !part.text.trim())) throw invalid('The message is empty.')
  const type = trigger === 'regenerate-message' ? 'regenerate' : messageId === id ? 'edit' : 'send'
  return { type, id, parts: input, shownIds: all.map((message) => message.id) }
}

function readPart({ type, text, mediaType, url, filename }: Fields): InputPart {
  if (type === 'text' && typeof text === 'string') return { type, text }
  if (type !== 'file' || typeof mediaType !== 'string' || typeof url !== 'string')
    throw invalid('A user message can hold only text and file parts.')
  // An address would be fetched with the rights of the server or of its provider account.
  const start = /^data:[^,]*;base64,/.exec(url)?.[0]
  const data = start && url.slice(start.length)
  if (!data || /[^A-Za-z\d+/=]/.test(data)) throw invalid('A file must be a base64 data URL, and not empty.')
  return {
    type,
    mediaType: mediaType || 'application/octet-stream',
    data,
    ...(typeof filename === 'string' && { filename }),
  }
}

function readDecision({ state, approval }: Fields): Decision[] {
  if (state !== 'approval-responded') return []
  const { id, approved, reason } = fieldsOf(approval)
  if (typeof id !== 'string' || typeof approved !== 'boolean')
    throw invalid('A decision needs an "id", and "approved" as true or false.')
  return [{ id, approved, ...(typeof reason === 'string' && { reason }) }]
}
