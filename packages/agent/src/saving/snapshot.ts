import { type AppState, errorMessage, is, type Message } from '@org/agent-core'
import { type CallRecord, type ConversationData, deepFreeze, isCallRecord, isOwnCall } from '@org/agent-host'
import { readHistory, readMessage } from '../history'
import type { OpenReply, Thread } from '../thread'
import { checkVersion, damaged } from './format'

const VERSION = 1

/** A conversation as JSON. Store it whole: the fields that are not listed here belong to the format. */
export interface Snapshot {
  readonly version: number
  readonly id: string
  readonly messages: readonly Message[]
  readonly appState: Readonly<Record<string, unknown>>
}

interface SnapshotV1 extends Snapshot, ConversationData {
  readonly pending: (OpenReply & { readonly calls: readonly CallRecord[] }) | null
}

export function takeSnapshot(id: string, thread: Thread, appState: AppState): Snapshot {
  const snapshot: SnapshotV1 = {
    version: VERSION,
    id,
    ...thread.conversation.toJSON(),
    appState: appState.getAll(),
    pending: thread.reply ? { ...thread.reply, calls: thread.records } : null,
  }
  return JSON.parse(JSON.stringify(snapshot))
}

/** Puts a copy of the snapshot's conversation into `thread`, and returns the snapshot's id and `appState`. */
export function restoreSnapshot(given: Snapshot, thread: Thread): Pick<Snapshot, 'id' | 'appState'> {
  checkVersion('The snapshot', given.version, VERSION)
  try {
    const { id, appState, pending, ...conversation }: SnapshotV1 = JSON.parse(JSON.stringify(given))
    need('id', typeof id === 'string')
    need('appState', is.object[1](appState))
    checkConversation(conversation)
    thread.conversation.reset(conversation)
    if (pending !== null) {
      checkPending(pending)
      const { calls, ...reply } = deepFreeze(pending)
      thread.open(reply, calls)
    }
    return { id, appState }
  } catch (cause) {
    throw damaged('The snapshot', errorMessage(cause), cause)
  }
}

function need(field: string, holds: unknown): void {
  if (!holds) throw new TypeError(`"${field}" is missing or malformed`)
}

const isText = (...values: unknown[]): boolean => values.every((value) => typeof value === 'string')
const isNumber = (...values: unknown[]): boolean => values.every(Number.isFinite)

function checkConversation({ messages, lastMessage, notes, binding, authors = {} }: ConversationData): void {
  need('messages', Array.isArray(messages))
  const valid = readHistory(messages)
  const isWhole = (message: Message, index: number): boolean =>
    message.role === valid[index]?.role && message.content.length === valid[index].content.length
  if (valid.length !== messages.length || !messages.every(isWhole))
    throw new TypeError('its calls and results do not pair up')

  need('lastMessage', isText(lastMessage))
  need('binding', binding && isText(binding.prefix) && isNumber(binding.staleBefore, binding.unboundBefore))
  need('authors', is.object[1](authors) && isText(...Object.values(authors)))
  need('notes', Array.isArray(notes))
  for (const [index, note] of notes.entries()) {
    const inOrder = Number.isInteger(note?.at) && note.at >= (notes[index - 1]?.at ?? 1) && note.at <= messages.length
    need(`notes[${index}]`, inOrder && isText(note.plugin, note.key, note.text))
  }
}

function checkPending(pending: NonNullable<SnapshotV1['pending']>): void {
  need('pending', isText(pending?.invocationId) && Array.isArray(pending.calls))
  const { turn, usage, message, calls } = pending
  need('pending.usage', usage && isNumber(turn, usage.inputTokens, usage.outputTokens))
  readMessage(message, 'pending.message')
  const written = message.content.filter(isOwnCall)
  need('pending.calls', calls.length > 0 && calls.length === written.length)
  for (const [index, call] of calls.entries()) {
    const matches = call?.toolCallId === written[index]?.toolCallId && call.toolName === written[index]?.toolName
    need(`pending.calls[${index}]`, matches && isCallRecord(call))
  }
}
