import type { Message, UserMessage } from '@org/agent-core'
import { ContextLedger, type Note } from './context-ledger'
import { deepFreeze } from './freeze'

/** What is known of the requests that earlier replies answered, for models that bind their reasoning to them. */
export interface Binding {
  /** A fingerprint of the last request's system text and tools. */
  readonly prefix: string
  /** Replies before this index answered a request that can no longer be sent. */
  readonly staleBefore: number
  /** Replies before this index may have seen ephemeral text. */
  readonly unboundBefore: number
}

/** The JSON that a conversation leaves in a snapshot or a session. */
export interface ConversationData {
  readonly messages: readonly Message[]
  readonly lastMessage: string
  readonly notes: readonly Note[]
  readonly binding: Binding
}

export function userMessage(text: string): UserMessage {
  return { role: 'user', content: [{ type: 'text', text: text.toWellFormed() }] }
}

/** A conversation's messages, and what is kept beside them to build its next request. */
export class Conversation {
  /** The text of the newest ask. */
  lastMessage = ''
  ledger = new ContextLedger()
  binding: Binding = { prefix: '', staleBefore: 0, unboundBefore: 0 }
  /** Changes whenever the messages or notes change other than by growing. */
  epoch = 0
  /** False in a host whose framework owns the history. */
  canCompact = true

  #log: Message[] = []
  #copy: readonly Message[] | undefined

  /** A frozen copy, made only when someone asks, so that a turn's work does not grow with the history. */
  get messages(): readonly Message[] {
    this.#copy ??= Object.freeze(this.#log.slice())
    return this.#copy
  }

  /** The live list, for a host to read at once and not to keep. */
  get log(): readonly Message[] {
    return this.#log
  }

  /** Freezes the message and adds it. */
  append(message: Message): void {
    this.#log.push(deepFreeze(message))
    this.#copy = undefined
  }

  /** Starts again from `messages`. With no `binding`, the requests behind their replies count as lost. */
  reset({
    messages,
    lastMessage = '',
    notes,
    binding,
  }: Partial<ConversationData> & Pick<ConversationData, 'messages'>): void {
    this.#replace(
      messages.map((message) => deepFreeze(message)),
      new ContextLedger(notes),
    )
    this.lastMessage = lastMessage
    if (binding) this.binding = binding
  }

  /** Gives the number of messages that the summary replaced, or `undefined` if this conversation cannot compact. */
  compact(before: number, summary: string): number | undefined {
    const log = this.#log
    if (!Number.isInteger(before) || before < 0 || before > log.length) {
      throw new RangeError(`compact: "before" must be a whole number from 0 to ${log.length}, not ${before}`)
    }
    if (!summary.trim()) throw new TypeError('compact: "summary" must not be empty')
    if (!this.canCompact) return undefined

    let cut = before
    while (cut > 0 && dependsOnPrevious(log, cut)) cut--
    if (cut > 0) this.#replace([deepFreeze(userMessage(summary)), ...log.slice(cut)], this.ledger.compacted(cut))
    return cut
  }

  toJSON(): ConversationData {
    return {
      messages: this.messages,
      lastMessage: this.lastMessage,
      notes: [...this.ledger.notes],
      binding: this.binding,
    }
  }

  #replace(log: Message[], ledger: ContextLedger): void {
    this.#log = log
    this.#copy = undefined
    this.ledger = ledger
    this.binding = { prefix: this.binding.prefix, staleBefore: log.length, unboundBefore: 0 }
    this.epoch++
  }
}

/** Results answer the message before them, and a reply that goes on after a provider's pause may do so too. */
function dependsOnPrevious(log: readonly Message[], index: number): boolean {
  const role = log[index]?.role
  return role === 'tool' || (role === 'assistant' && log[index - 1]?.role === 'assistant')
}
