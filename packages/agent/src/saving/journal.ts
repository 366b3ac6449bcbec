import type { StateStore } from '@org/agent-core'
import type { CallRecord, ConversationEdit } from '@org/agent-host'
import type { Thread } from '../thread'
import { type Change, type Edit, withoutArgs } from './change'
import type { SavedState } from './saved-state'

/** The thread's state at one moment, as references and counts. Comparing two costs the same for any history length. */
interface Mark extends Pick<Thread, 'reply' | 'records'>, Pick<Thread['conversation'], 'ledger' | 'lastMessage'> {
  readonly notes: number
  readonly binding: Change['binding']
}

/** Collects what happens to a thread between two records. */
export class Journal {
  readonly #thread: Thread
  #edits: Edit[] = []
  #mark: Mark
  #inputId: string | undefined

  constructor(thread: Thread) {
    this.#thread = thread
    this.#mark = { ...this.#now(), binding: undefined, lastMessage: '' }
    // The `messages` option, which seeds an empty log.
    for (const message of thread.conversation.log) this.#note({ type: 'append', message })
    thread.listen((edit) => this.#note(edit))
  }

  /** Sets the id of the next message that a user writes. */
  nameInput(id: string | undefined): void {
    this.#inputId = id
  }

  /** Forgets what has happened, because the thread has just been set to what the log says. */
  clear(): void {
    this.#edits = []
    this.#mark = this.#now()
  }

  /** What has happened since the last `take` or `clear`. */
  take(saved: SavedState, values: StateStore): Change {
    const [before, now] = [this.#mark, this.#now()]
    // The open reply is in an earlier record, and is not written again when it enters the messages.
    const edits = this.#edits.map((edit) =>
      edit.type === 'add' && edit.message === saved.reply?.message ? { ...edit, message: undefined } : edit,
    )
    const from = now.ledger === before.ledger ? before.notes : 0
    const isNew = (call: CallRecord, index: number): boolean =>
      now.reply !== before.reply || call !== before.records[index]
    const calls = now.records.filter(isNew).map(withoutArgs)
    this.clear()
    return {
      edits: edits.length > 0 ? edits : undefined,
      notes: from < now.notes || from < before.notes ? { from, add: now.ledger.notes.slice(from) } : undefined,
      binding: now.binding === before.binding ? undefined : now.binding,
      lastMessage: now.lastMessage === before.lastMessage ? undefined : now.lastMessage,
      reply: now.reply === before.reply ? undefined : (now.reply ?? null),
      calls: calls.length > 0 ? calls : undefined,
      state: stateChange(saved.values, values),
    }
  }

  #now(): Mark {
    const { conversation, reply, records } = this.#thread
    const { ledger, binding, lastMessage } = conversation
    return { ledger, notes: ledger.notes.length, binding, lastMessage, reply, records }
  }

  #note(edit: ConversationEdit): void {
    const stamp = { id: crypto.randomUUID() as string, at: Date.now() }
    if (edit.type === 'append') {
      const { message, plugin } = edit
      const { reply, records } = this.#thread
      const callIds = message === reply?.message ? records.map(({ callId }) => callId) : undefined
      const isInput = message.role === 'user' && plugin === undefined
      this.#edits.push({
        type: 'add',
        ...stamp,
        ...(isInput && this.#inputId && { id: this.#inputId }),
        message,
        plugin,
        callIds,
      })
    } else this.#edits.push(edit.type === 'compact' ? { ...edit, ...stamp } : edit)
  }
}

function stateChange(saved: ReadonlyMap<string, string>, values: StateStore): Change['state'] {
  const set = [...values.keys()].filter((key) => saved.get(key) !== values.get(key))
  const gone = [...saved.keys()].filter((key) => values.get(key) === undefined)
  if (set.length + gone.length === 0) return undefined
  return { set: Object.fromEntries(set.map((key) => [key, JSON.parse(values.get(key) as string)])), delete: gone }
}
