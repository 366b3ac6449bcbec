import type { Message, PluginText, ToolOutput, UserMessage } from '@org/agent-core'
import { textOf } from '../calls/tool-output'
import { deepFreeze } from '../freeze'
import { ContextLedger, type Note } from './context-ledger'

/**
 * Tracks which replies' reasoning can still be sent. Some models bind their reasoning to the request that it answered,
 * and refuse the reasoning if anything before it has changed. See `ContextPlanner`.
 */
export interface Binding {
  /** A fingerprint of the last request's system text and tools. */
  readonly prefix: string
  /** The history, system text or tools changed after the replies before this index. Their reasoning is left out. */
  readonly staleBefore: number
  /** Replies before this index may have seen ephemeral context, which later requests no longer hold. */
  readonly unboundBefore: number
}

/** A conversation as a snapshot or a session stores it. */
export interface ConversationData {
  readonly messages: readonly Message[]
  readonly lastMessage: string
  readonly notes: readonly Note[]
  readonly binding: Binding
  /** The plugin that wrote a message, by the message's index. */
  readonly authors?: Readonly<Record<number, string>> | undefined
}

/** One change to a conversation's messages. */
export type ConversationEdit =
  | { readonly type: 'append'; readonly message: Message; readonly plugin?: string | undefined }
  | { readonly type: 'compact'; readonly cut: number; readonly summary: string; readonly plugin?: string | undefined }
  | { readonly type: 'mask'; readonly message: number; readonly part: number; readonly text: string }

type Part = Message['content'][number]

const NO_TEXTS: readonly PluginText[] = Object.freeze([])

export function userMessage(text: string): UserMessage {
  return { role: 'user', content: [{ type: 'text', text: text.toWellFormed() }] }
}

/** A conversation's messages as the model gets them, and what is kept beside them to build its next request. */
export class Conversation {
  /** The text of the newest user message. */
  lastMessage = ''
  ledger = new ContextLedger()
  binding: Binding = { prefix: '', staleBefore: 0, unboundBefore: 0 }
  /**
   * Increases on every change of the messages or notes except an append. Caches compare it to see if they are valid.
   */
  epoch = 0
  /** Set it to false in a host that cannot honour `compact` and `mask`. */
  canCompact = true

  readonly #onEdit: ((edit: ConversationEdit) => void) | undefined
  #log: Message[] = []
  #copy: readonly Message[] | undefined
  #authors = new Map<number, string>()
  #standing: { readonly epoch: number; readonly notes: number; readonly texts: readonly PluginText[] } | undefined

  /** `onEdit` is called for every change to the messages, except `reset`. */
  constructor(onEdit?: (edit: ConversationEdit) => void) {
    this.#onEdit = onEdit
  }

  /** A frozen copy, made only when someone asks, so that a turn's work does not grow with the history. */
  get messages(): readonly Message[] {
    this.#copy ??= Object.freeze(this.#log.slice())
    return this.#copy
  }

  /** The messages without a copy. Read the array at once and do not keep it, because it changes. */
  get log(): readonly Message[] {
    return this.#log
  }

  /** True when the newest message is a user's, and not a plugin's. */
  get endsWithUser(): boolean {
    return this.#log.at(-1)?.role === 'user' && !this.#authors.has(this.#log.length - 1)
  }

  /** The plugins' text that stays in the conversation: their messages, and retained context. */
  get standing(): readonly PluginText[] {
    const { notes } = this.ledger
    if (notes.length + this.#authors.size === 0) return NO_TEXTS
    const kept = this.#standing?.epoch === this.epoch ? this.#standing : undefined
    if (kept?.notes === notes.length) return kept.texts
    const earlier =
      kept?.texts ??
      Array.from(this.#authors, ([index, plugin]) => ({ plugin, text: textOf(this.#log[index]?.content ?? []) }))
    const added = notes.slice(kept?.notes).flatMap(({ plugin, text }) => (text.trim() ? { plugin, text } : []))
    this.#standing = { epoch: this.epoch, notes: notes.length, texts: Object.freeze(earlier.concat(added)) }
    return this.#standing.texts
  }

  /** Freezes the message and adds it. `plugin` names its author, if that is not the user or the model. */
  append(message: Message, plugin?: string): void {
    if (plugin !== undefined) {
      this.#authors.set(this.#log.length, plugin)
      this.#standing = undefined
    }
    this.#log.push(deepFreeze(message))
    this.#copy = undefined
    this.#onEdit?.({ type: 'append', message, plugin })
  }

  /** Adds a user's message, and makes it `lastMessage`. */
  addInput(message: UserMessage): void {
    this.lastMessage = textOf(message.content)
    this.append(message)
  }

  /** Adds a reply together with its calls' results, or with the text that a plugin continues with. */
  addReply(reply: Message, next?: Message | PluginText): void {
    // Providers refuse a reply that says nothing, so one with only reasoning stays out.
    const isResults = next && 'role' in next
    if (isResults || reply.content.some(({ type }) => !type.startsWith('reasoning'))) this.append(reply)
    if (isResults) this.append(next)
    else if (next) this.append(userMessage(next.text), next.plugin)
  }

  /** Replaces the whole conversation. Without `binding`, all reasoning in `messages` counts as stale. */
  reset(data: Partial<ConversationData> & Pick<ConversationData, 'messages'>): void {
    const { messages, lastMessage = '', notes, binding, authors = {} } = data
    this.#log = messages.map((message) => deepFreeze(message))
    this.#authors = new Map(Object.entries(authors).map(([index, plugin]) => [Number(index), plugin]))
    this.ledger = new ContextLedger(notes)
    this.lastMessage = lastMessage
    this.#rewritten()
    if (binding) this.binding = binding
  }

  /** Returns the number of messages that the summary replaced, or `undefined` if this conversation cannot compact. */
  compact(before: number, summary: string, plugin?: string): number | undefined {
    const log = this.#log
    if (!Number.isInteger(before) || before < 0 || before > log.length) {
      throw new RangeError(`compact: "before" must be a whole number from 0 to ${log.length}, not ${before}`)
    }
    if (!summary.trim()) throw new TypeError('compact: "summary" must not be empty')
    if (!this.canCompact) return undefined

    let cut = before
    while (cut > 0 && dependsOnPrevious(log, cut)) cut--
    if (cut === 0) return 0
    const kept = [...this.#authors].flatMap(([index, author]) =>
      index < cut ? [] : [[index - cut + 1, author] as const],
    )
    this.#authors = new Map(plugin === undefined ? kept : [[0, plugin], ...kept])
    this.#log = [deepFreeze(userMessage(summary)), ...log.slice(cut)]
    this.ledger = this.ledger.compacted(cut)
    this.#rewritten()
    this.#onEdit?.({ type: 'compact', cut, summary, plugin })
    return cut
  }

  /** Replaces one text, file or tool result with `text`. Returns how many characters it had. */
  mask(at: { readonly message: number; readonly part: number }, text: string): number {
    const message = Number.isInteger(at?.message) ? this.#log[at.message] : undefined
    const part = Number.isInteger(at?.part) ? message?.content[at.part] : undefined
    const where = `part ${at?.part} of message ${at?.message}`
    if (!message || !part) throw new RangeError(`mask: there is no ${where}. There are ${this.#log.length} messages`)
    if (!text.trim()) throw new TypeError('mask: the text must not be empty')
    if (!this.canCompact) throw new Error('mask: this host cannot change its history')
    if (!maskedPart(message.role, part, text)) {
      throw new TypeError(
        `mask: ${where} is a ${part.type}, and only a text, a file or the result of one of our tools can be masked`,
      )
    }

    this.#log[at.message] = maskMessage(message, at.part, text)
    this.#rewritten()
    this.#onEdit?.({ type: 'mask', message: at.message, part: at.part, text })
    return charsOf(part)
  }

  /** Forgets retained context, for a conversation that now uses ephemeral delivery. */
  dropNotes(): void {
    this.ledger = new ContextLedger()
    this.#rewritten()
  }

  setLastMessage(text: string): void {
    this.lastMessage = text
  }

  bind(binding: Binding): void {
    this.binding = binding
  }

  markNextReplyStale(): void {
    this.binding = { ...this.binding, staleBefore: this.#log.length + 1 }
  }

  toJSON(): ConversationData {
    const { messages, lastMessage, ledger, binding } = this
    const authors = this.#authors.size > 0 && { authors: Object.fromEntries(this.#authors) }
    return { messages, lastMessage, notes: [...ledger.notes], binding, ...authors }
  }

  /** Earlier requests can no longer be sent, so the reasoning that is bound to them is stale. */
  #rewritten(): void {
    this.#copy = undefined
    this.binding = { prefix: this.binding.prefix, staleBefore: this.#log.length, unboundBefore: 0 }
    this.epoch++
  }
}

/** A copy of `message` with one part masked, as `Conversation.mask` makes it. */
export function maskMessage(message: Message, index: number, text: string): Message {
  const content = (message.content as Part[]).map((part, at) =>
    at === index ? (maskedPart(message.role, part, text) ?? part) : part,
  )
  return deepFreeze({ ...message, content } as Message)
}

/** The masked `part`, or `undefined` if a provider would refuse the change. A result keeps its call's id. */
export function maskedPart(role: Message['role'], part: Part, text: string): Part | undefined {
  if (part.type === 'text' || part.type === 'file') return { type: 'text', text }
  if (part.type !== 'tool-result' || role !== 'tool') return undefined
  return { ...part, output: { type: part.output.type.startsWith('error') ? 'error-text' : 'text', value: text } }
}

function charsOf(part: Part | ToolOutput): number {
  if (part.type === 'tool-result') return charsOf(part.output)
  if (part.type === 'content') return part.value.reduce((sum, inner) => sum + charsOf(inner), 0)
  if (part.type === 'file') return (part.data.type === 'data' ? part.data.data : part.data.url).length
  const value = 'value' in part ? part.value : 'text' in part ? part.text : ''
  return (typeof value === 'string' ? value : JSON.stringify(value)).length
}

/** True if a cut must not fall before `index`: tool results need their call, and a resumed reply its paused start. */
function dependsOnPrevious(log: readonly Message[], index: number): boolean {
  const role = log[index]?.role
  return role === 'tool' || (role === 'assistant' && log[index - 1]?.role === 'assistant')
}
