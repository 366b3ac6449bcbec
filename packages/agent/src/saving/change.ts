import type { Message, StateStore } from '@org/agent-core'
import { type CallRecord, type ConversationData, deepFreeze } from '@org/agent-host'
import type { OpenReply, Thread } from '../thread'

/** Cuts a list to its first `from` items, then adds to it. */
interface Splice<Item> {
  readonly from: number
  readonly add: readonly Item[]
}

/** What one record of a session changes. A field that is absent is unchanged. */
export interface Change {
  messages?: Splice<Message>
  notes?: Splice<ConversationData['notes'][number]>
  binding?: ConversationData['binding']
  lastMessage?: string
  /** A new open reply, or `null` once it has entered `messages`. Either way the earlier calls are gone. */
  reply?: OpenReply | null
  /** New states of the open reply's calls, by `callId`. */
  calls?: readonly CallRecord[]
  state?: { readonly set: Readonly<Record<string, unknown>>; readonly delete: readonly string[] }
}

/** Just enough of a saved moment to tell what has changed since, at a cost that does not grow with the history. */
export interface Mark {
  readonly epoch: number
  readonly messages: number
  readonly notes: number
  readonly binding: ConversationData['binding'] | undefined
  readonly lastMessage: string
  readonly reply: OpenReply | undefined
  readonly calls: readonly CallRecord[]
  readonly state: ReadonlyMap<string, string>
}

export const NOTHING_SAVED: Mark = {
  epoch: -1,
  messages: 0,
  notes: 0,
  binding: undefined,
  lastMessage: '',
  reply: undefined,
  calls: [],
  state: new Map(),
}

export function copyState(store: StateStore): Map<string, string> {
  return new Map(Array.from(store.keys(), (key) => [key, store.get(key) as string]))
}

export function markOf({ conversation, reply, records }: Thread, state: Mark['state']): Mark {
  const { epoch, log, ledger, binding, lastMessage } = conversation
  return { epoch, messages: log.length, notes: ledger.notes.length, binding, lastMessage, reply, calls: records, state }
}

/** What leads from `saved` to `now`, which is where `thread` stands. */
export function changeBetween(saved: Mark, now: Mark, { conversation }: Thread): Change {
  const change: Change = {}
  const splice = <Item>(items: readonly Item[], length: number): Splice<Item> | undefined => {
    if (saved.epoch !== now.epoch) return { from: 0, add: items.slice() }
    return items.length > length ? { from: length, add: items.slice(length) } : undefined
  }
  change.messages = splice(conversation.log, saved.messages)
  change.notes = splice(conversation.ledger.notes, saved.notes)
  if (now.binding !== saved.binding) change.binding = now.binding
  if (now.lastMessage !== saved.lastMessage) change.lastMessage = now.lastMessage
  if (now.reply !== saved.reply) change.reply = now.reply ?? null

  const calls = now.calls.filter((call, index) => now.reply !== saved.reply || call !== saved.calls[index])
  if (calls.length > 0) change.calls = calls

  const set = [...now.state].filter(([key, json]) => saved.state.get(key) !== json)
  const gone = [...saved.state.keys()].filter((key) => !now.state.has(key))
  if (set.length + gone.length > 0) {
    change.state = { set: Object.fromEntries(set.map(([key, json]) => [key, JSON.parse(json)])), delete: gone }
  }
  return change
}

/** Applies changes to `thread`. Gives what they do to the state: each key's JSON, or `undefined` if it is deleted. */
export function applyChanges(changes: readonly Change[], thread: Thread): Map<string, string | undefined> {
  const { conversation } = thread
  const calls = new Map(thread.records.map((call) => [call.callId, call]))
  const state = new Map<string, string | undefined>()
  let { binding, lastMessage } = conversation
  let { reply } = thread

  for (const change of changes) {
    applySplices(change, conversation)
    binding = change.binding ?? binding
    lastMessage = change.lastMessage ?? lastMessage
    if (change.reply !== undefined) {
      reply = deepFreeze(change.reply) ?? undefined
      calls.clear()
    }
    for (const call of change.calls ?? []) calls.set(call.callId, deepFreeze(call))
    for (const [key, value] of Object.entries(change.state?.set ?? {})) state.set(key, JSON.stringify(value))
    for (const key of change.state?.delete ?? []) state.set(key, undefined)
  }

  Object.assign(conversation, { binding, lastMessage })
  thread.open(reply, [...calls.values()])
  return state
}

/** Most records only add, and then what was rendered for earlier requests stays good. */
function applySplices({ messages, notes }: Change, conversation: Thread['conversation']): void {
  const { log, ledger } = conversation
  if ((messages && messages.from < log.length) || (notes && notes.from < ledger.notes.length)) {
    conversation.reset({ messages: log.slice(0, messages?.from), notes: ledger.notes.slice(0, notes?.from) })
  }
  for (const message of messages?.add ?? []) conversation.append(message)
  for (const note of notes?.add ?? []) conversation.ledger.add(note)
}
