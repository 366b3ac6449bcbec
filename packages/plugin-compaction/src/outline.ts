import type { Message, RequestEvent } from '@org/agent-core'
import { isMasked } from './notes'
import { estimatePart, filesOf, type Part, textOf } from './parts'
import { type Kept, readSummary, type Summary } from './summary-message'

/** A part that `mask` can replace. */
export interface Slot {
  readonly at: { readonly message: number; readonly part: number }
  readonly part: Part
  readonly tokens: number
  /** True for the newest user message and for `keepResult` results, which a summary carries word for word. */
  readonly isPinned: boolean
}

/** A smaller result is hardly longer than the note that would replace it. */
const MIN_MASK_TOKENS = 100
/** A clipped message still starts as it did, for at least this long. */
const MATCH_CHARS = 100

/** One reading of the conversation: what is old, and what must stay word for word. */
export class Outline {
  readonly messages: readonly Message[]
  readonly slots: readonly Slot[]
  readonly summary: Summary | undefined
  /** The index of the newest user message, or -1 if it is not among the messages. */
  readonly #request: number
  readonly #results: readonly Slot[]

  constructor({ messages, agent }: RequestEvent, lastMessage: string) {
    this.messages = messages
    this.summary = readSummary(messages[0])
    this.#request = this.#findRequest(lastMessage)
    const keptTools = new Set(agent.tools.flatMap(({ name, keepResult }) => (keepResult ? name : [])))
    this.slots = messages.flatMap(({ role, content }, message) =>
      content.flatMap((part, index) => {
        if (role !== 'tool' && part.type !== 'text' && part.type !== 'file') return []
        const isPinned = part.type === 'tool-result' ? keptTools.has(part.toolName) : message === this.#request
        return { at: { message, part: index }, part, tokens: estimatePart(part), isPinned }
      }),
    )
    this.#results = this.slots.filter(({ part }) => part.type === 'tool-result')
  }

  /** The index of the newest reply. The model has not read what follows it. */
  get lastReply(): number {
    return this.messages.findLastIndex(({ role }) => role === 'assistant')
  }

  /** The results that are worth masking, apart from the newest `count` and the others of their turns. */
  oldResults(count: number): Slot[] {
    const before = this.#startOfResults(count)
    return this.#results.filter(
      ({ at, part, tokens, isPinned }) =>
        at.message < before && !isPinned && tokens >= MIN_MASK_TOKENS && part.type === 'tool-result' && !isMasked(part),
    )
  }

  /**
   * Where to cut so that the newest `turns` replies, the newest `turns` results and every pinned file stay. A result
   * holds the cut back for at most twice as many turns, or one early call would stop a chat's summaries for good.
   */
  safeCut(turns: number): number {
    const pinnedFile = this.slots.find(({ part, isPinned }) => isPinned && filesOf(part).length > 0)
    const results = Math.max(this.#startOfResults(turns), this.startOfTurns(2 * turns))
    const cut = Math.min(this.startOfTurns(turns), results, pinnedFile?.at.message ?? Infinity)
    return this.#startOfTurn(cut)
  }

  /** The index at which the newest `turns` turns begin. */
  startOfTurns(turns: number): number {
    if (turns === 0) return this.messages.length - (this.messages.at(-1)?.role === 'user' ? 1 : 0)
    const replies = this.messages.flatMap(({ role }, index) => (role === 'assistant' ? index : []))
    return this.#startOfTurn(replies.at(-turns) ?? 0)
  }

  /** What a summary of the messages before `cut` must carry word for word. */
  keptBefore(cut: number): Kept[] {
    const pinned = this.slots.filter(({ at, isPinned }) => isPinned && at.message < cut)
    const carried = this.summary?.kept ?? []
    const results = [
      ...carried.filter(({ toolName }) => toolName !== undefined),
      ...pinned.flatMap(({ part }) =>
        part.type === 'tool-result' ? { toolName: part.toolName, text: textOf(part) } : [],
      ),
    ]
    const distinct = new Map(results.map((result) => [`${result.toolName}\n${result.text}`, result]))
    const request = this.messages[this.#request]
    if (!request) return [...distinct.values(), ...carried.filter(({ toolName }) => toolName === undefined)]
    return [...distinct.values(), ...(this.#request < cut ? [{ text: request.content.map(textOf).join('\n') }] : [])]
  }

  /** The messages before `cut` for the summariser. A carried user message joins them once a newer one has arrived. */
  toSummarize(cut: number): Message[] {
    if (!this.summary) return this.messages.slice(0, cut)
    const carried = this.summary.kept.filter(({ toolName }) => toolName === undefined && this.#request >= 0)
    const released = carried.map(({ text }): Message => ({ role: 'user', content: [{ type: 'text', text }] }))
    return [...released, ...this.messages.slice(1, cut)]
  }

  /** Plugins write user messages too, so the newest user message is told by its text. */
  #findRequest(lastMessage: string): number {
    const start = lastMessage.slice(0, MATCH_CHARS)
    const isUser = ({ role }: Message, index: number): boolean => role === 'user' && !(index === 0 && this.summary)
    const typed = ({ content }: Message): string =>
      content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n')
    const found = this.messages.findLastIndex((each, index) => isUser(each, index) && typed(each).startsWith(start))
    if (found >= 0 || this.summary?.kept.some((kept) => !kept.toolName && kept.text.includes(start))) return found
    return this.messages.findLastIndex(isUser)
  }

  #startOfResults(count: number): number {
    return (this.#results.at(-count) ?? this.#results[0])?.at.message ?? this.messages.length
  }

  /** A result stays with its call, and a reply with the user message that it answers. */
  #startOfTurn(index: number): number {
    const { messages } = this
    let start = index
    if (messages[start]?.role === 'tool') start--
    while (messages[start]?.role === 'assistant' && start > 0 && messages[start - 1]?.role !== 'tool') start--
    return start
  }
}
