import type { Message } from '@org/agent-core'
import { type CallRecord, type ConversationData, deepFreeze, maskMessage, userMessage } from '@org/agent-host'
import type { OpenReply } from '../thread'
import {
  type Change,
  type Edit,
  type LogRecord,
  type Note,
  type Receipt,
  type SavedMessage,
  withArgs,
  withoutArgs,
} from './change'

/** A key that the log deleted must not come back from the `appState` option. The newest this many are remembered. */
const MAX_DELETED_KEYS = 200

/** Version 1 did not record which plugin wrote a summary. Only the transcript uses this name. */
export const UNKNOWN_PLUGIN = 'unknown'

/** The first and the last record that a rewind undid. */
type Range = readonly [from: number, to: number]

/** A saved state without its messages and notes, as a checkpoint holds it. It is not a compaction's summary. */
export interface Summary extends LogRecord {
  readonly rewound: readonly Range[]
}

/** The state that results from replaying a session's log up to one record. Only `apply` changes it. */
export class SavedState {
  #last: Omit<LogRecord, 'change'> = { seq: 0, writer: '', at: 0 }
  #messages: SavedMessage[] = []
  #notes: Note[] = []
  #binding: ConversationData['binding'] | undefined
  #lastMessage = ''
  #reply: OpenReply | undefined
  #claimed = false
  #receipt: Receipt | undefined
  #rewound: readonly Range[] = []
  #untouched = { messages: Infinity, notes: Infinity }
  readonly #calls = new Map<string, CallRecord>()
  readonly #values = new Map<string, string>()
  readonly #deletedKeys = new Set<string>()

  static restore(summary: Summary, messages: SavedMessage[], notes: Note[]): SavedState {
    const state = new SavedState()
    state.apply(summary)
    state.#messages = messages
    state.#notes = notes
    state.#rewound = summary.rewound
    return state
  }

  /** The newest record. */
  get last(): Omit<LogRecord, 'change'> {
    return this.#last
  }

  get messages(): readonly SavedMessage[] {
    return this.#messages
  }

  get conversation(): Partial<ConversationData> & Pick<ConversationData, 'messages'> {
    const authors = Object.fromEntries(
      this.#messages.flatMap(({ plugin }, index) =>
        plugin === undefined || plugin === UNKNOWN_PLUGIN ? [] : [[index, plugin]],
      ),
    )
    const messages = this.#messages.map(({ message }) => message)
    return { messages, authors, notes: this.#notes, binding: this.#binding, lastMessage: this.#lastMessage }
  }

  get notes(): readonly Note[] {
    return this.#notes
  }

  get reply(): OpenReply | undefined {
    return this.#reply
  }

  get calls(): CallRecord[] {
    return [...this.#calls.values()]
  }

  /** Each key of `appState`, as JSON. */
  get values(): ReadonlyMap<string, string> {
    return this.#values
  }

  get deletedKeys(): ReadonlySet<string> {
    return this.#deletedKeys
  }

  /** True if the newest record's writer was still answering. */
  get claimed(): boolean {
    return this.#claimed
  }

  get receipt(): Receipt | undefined {
    return this.#receipt
  }

  get summary(): Summary {
    const set = Object.fromEntries(Array.from(this.#values, ([key, json]) => [key, JSON.parse(json)]))
    const change: Change = {
      binding: this.#binding,
      lastMessage: this.#lastMessage,
      reply: this.#reply,
      calls: this.calls.map(withoutArgs),
      state: { set, delete: [...this.#deletedKeys] },
      claimed: this.#claimed,
      receipt: this.#receipt,
    }
    return { ...this.#last, change, rewound: this.#rewound }
  }

  /** True if a rewind has undone the record `seq`. */
  wasRewound(seq: number): boolean {
    return this.#rewound.some(([from, to]) => from <= seq && seq <= to)
  }

  /** How many messages and notes at the start have not changed since the last call. */
  takeUntouched(): { readonly messages: number; readonly notes: number } {
    const untouched = this.#untouched
    this.#untouched = { messages: Infinity, notes: Infinity }
    return untouched
  }

  /** `beforeEdit` sees the messages as they are before each edit. */
  apply({ seq, writer, at, change }: LogRecord, beforeEdit?: (edit: Edit) => void): void {
    for (const edit of change.edits ?? []) {
      beforeEdit?.(edit)
      this.#edit(edit, seq)
    }
    if (change.notes) {
      if (change.notes.from < this.#notes.length) this.#touch('notes', change.notes.from)
      this.#notes.length = change.notes.from
      for (const note of change.notes.add) this.#notes.push(note)
    }
    if (change.reply !== undefined) {
      this.#reply = deepFreeze(change.reply) ?? undefined
      this.#calls.clear()
    }
    for (const call of change.calls ?? []) this.#calls.set(call.callId, deepFreeze(withArgs(call, this.#reply)))
    if (change.state) this.#applyState(change.state)
    if (change.receipt !== undefined) this.#receipt = change.receipt ?? undefined
    this.#binding = change.binding ?? this.#binding
    this.#lastMessage = change.lastMessage ?? this.#lastMessage
    this.#claimed = change.claimed ?? this.#claimed
    this.#last = { seq, writer, at }
  }

  #edit(edit: Edit, seq: number): void {
    const messages = this.#messages
    if (edit.type === 'add') {
      const { id, at, plugin, callIds, message = this.#reply?.message as Message } = edit
      messages.push({ message, id, at, seq, plugin, callIds })
    } else if (edit.type === 'compact') {
      const { id, at, plugin, cut, summary } = edit
      messages.splice(0, cut, { message: userMessage(summary), id, at, seq, plugin })
      this.#touch('messages', 0)
    } else if (edit.type === 'mask') {
      const saved = messages[edit.message] as SavedMessage
      messages[edit.message] = { ...saved, message: maskMessage(saved.message, edit.part, edit.text) }
      this.#touch('messages', edit.message)
    } else {
      this.#messages = messages.slice(0, edit.keep).concat(edit.restore)
      this.#rewound = [...this.#rewound.filter(([from]) => from < edit.seq), [edit.seq, seq]]
      this.#touch('messages', edit.keep)
    }
  }

  #touch(list: 'messages' | 'notes', index: number): void {
    this.#untouched[list] = Math.min(this.#untouched[list], index)
  }

  #applyState(state: NonNullable<Change['state']>): void {
    for (const [key, value] of Object.entries(state.set)) {
      this.#values.set(key, JSON.stringify(value))
      this.#deletedKeys.delete(key)
    }
    for (const key of state.delete) {
      this.#values.delete(key)
      this.#deletedKeys.add(key)
    }
    for (const key of this.#deletedKeys) {
      if (this.#deletedKeys.size <= MAX_DELETED_KEYS) break
      this.#deletedKeys.delete(key)
    }
  }
}
