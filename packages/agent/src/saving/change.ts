// What a session's records hold. This is a stored format: docs/sessions.md describes it.
import type { InvokeResult, Message, ToolCallPart } from '@org/agent-core'
import { type CallRecord, type ConversationData, isOwnCall, isSameValue } from '@org/agent-host'
import type { OpenReply } from '../thread'

export type Note = ConversationData['notes'][number]

/** A message, with the metadata that the transcript shows. */
export interface SavedMessage {
  readonly message: Message
  readonly id: string
  /** Milliseconds since 1970. */
  readonly at: number
  /** The number of the record that added it. */
  readonly seq: number
  readonly plugin?: string | undefined
  /** For a reply, our ids of its calls, in order. */
  readonly callIds?: readonly string[] | undefined
}

/** One change to the messages. */
export type Edit =
  /** Without `message`, adds the open reply (the reply that waited for its tool results) from an earlier record. */
  | (Omit<SavedMessage, 'message' | 'seq'> & { readonly type: 'add'; readonly message?: Message | undefined })
  | (Pick<SavedMessage, 'id' | 'at' | 'plugin'> & {
      readonly type: 'compact'
      readonly cut: number
      readonly summary: string
    })
  | { readonly type: 'mask'; readonly message: number; readonly part: number; readonly text: string }
  /**
   * Goes back to before the message `id`, which record `seq` added. Keeps the first `keep` messages, and then adds
   * `restore`: the messages that a later compaction had removed.
   */
  | {
      readonly type: 'rewind'
      readonly id: string
      readonly seq: number
      readonly keep: number
      readonly restore: readonly SavedMessage[]
    }

/** Remembers a user message that had a `messageId`, and its answer, so that a repeated request is not run twice. */
export interface Receipt {
  readonly id: string
  /** A hash of the message as it was sent. */
  readonly digest: string
  /** The number of the record that added it. */
  readonly seq: number
  readonly result?: Pick<InvokeResult, 'text' | 'stopReason' | 'usage' | 'stoppedBy'> | undefined
}

/** What one record changes. A field that is absent is unchanged. */
export interface Change {
  edits?: readonly Edit[] | undefined
  /** Retained context: keeps the first `from` notes, and then appends `add`. */
  notes?: { readonly from: number; readonly add: readonly Note[] } | undefined
  binding?: ConversationData['binding'] | undefined
  lastMessage?: string | undefined
  /** A new open reply, or `null` once it has entered the messages. Either way the earlier calls are gone. */
  reply?: OpenReply | null | undefined
  /** New states of the open reply's calls, by `callId`. */
  calls?: readonly CallRecord[] | undefined
  state?: { readonly set: Readonly<Record<string, unknown>>; readonly delete: readonly string[] } | undefined
  /** True when the writer starts to answer, and false when it has ended. */
  claimed?: boolean | undefined
  /** The receipt of the newest user message, or `null` if that message had no `messageId`. */
  receipt?: Receipt | null | undefined
}

export interface LogRecord {
  readonly seq: number
  /** Random for each agent object, so that two workers never write the same bytes. */
  readonly writer: string
  /** Milliseconds since 1970, by the writer's clock. */
  readonly at: number
  readonly change: Change
}

/** Leaves out the arguments that the open reply holds already, so that large ones are stored once. */
export function withoutArgs(call: CallRecord): CallRecord {
  const pause = call.state === 'paused' &&
    isSameValue(call.pause.shown, call.input) && { pause: { ...call.pause, shown: undefined } }
  return { ...call, ...pause, input: undefined } as unknown as CallRecord
}

export function withArgs(call: CallRecord, reply: OpenReply | undefined): CallRecord {
  if (call.input) return call
  const written = reply?.message.content.find((part) => isOwnCall(part) && part.toolCallId === call.toolCallId)
  const input = (written as ToolCallPart).input as CallRecord['input']
  return call.state === 'paused'
    ? { ...call, input, pause: { ...call.pause, shown: call.pause.shown ?? input } }
    : { ...call, input }
}
