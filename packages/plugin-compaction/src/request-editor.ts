import { errorMessage, type ModelRequest, type RequestEvent, type ToolResultPart } from '@org/agent-core'
import { clip, maskNote } from './notes'
import { Outline, type Slot } from './outline'
import {
  attachedText,
  estimateMessages,
  estimateSystem,
  estimateText,
  estimateTools,
  filesOf,
  sum,
  textOf,
} from './parts'
import { excerpt, type SummaryJob, summarize } from './summarizer'
import { clipSummary, fairShare, writeSummary } from './summary-message'

/** Clipping leaves at least this much of a part. */
const MIN_CLIP_TOKENS = 100
const MIN_CLIP_CHARS = 200

export interface EditorOptions {
  /** The size of the request, in the provider's tokens. */
  readonly tokens: number
  readonly lastMessage: string
  /** The request that was sent last. */
  readonly request: ModelRequest | undefined
  /** The summarisers to try in order, as keys of the host's `models`. `undefined` is the agent's own model. */
  readonly models: readonly (string | undefined)[]
}

/** Makes the three kinds of edit to one request, and follows its size. Every size here is in the provider's tokens. */
export class RequestEditor {
  readonly done = { masked: 0, clipped: 0, summarized: 0, dropped: 0 }
  readonly tokensBefore: number
  /** The tools and the system text, which no edit changes. */
  readonly fixedTokens: number
  readonly #event: RequestEvent
  readonly #options: EditorOptions
  /** The provider's tokens for each estimated one. */
  readonly #scale: number
  #outline: Outline
  #summarizerFailed = false

  constructor(event: RequestEvent, options: EditorOptions) {
    this.#event = event
    this.#options = options
    this.#outline = new Outline(event, options.lastMessage)
    this.tokensBefore = options.tokens
    const fixed = estimateTools(event.tools) + estimateSystem(options.request)
    this.#scale = options.tokens / (fixed + estimateMessages(event.messages))
    this.fixedTokens = Math.round(this.#scale * fixed)
  }

  get outline(): Outline {
    return this.#outline
  }

  get tokens(): number {
    return this.fixedTokens + Math.round(this.#scale * estimateMessages(this.#outline.messages))
  }

  get hasEdited(): boolean {
    return Object.values(this.done).some((count) => count > 0)
  }

  get summarizerFailed(): boolean {
    return this.#summarizerFailed
  }

  sizeOf(slots: readonly Slot[]): number {
    return this.#scale * sum(slots, ({ tokens }) => tokens)
  }

  /** What `summarize(cut)` would free, less the new summary itself. */
  freedBySummary(cut: number): number {
    const outline = this.#outline
    const pinned = outline.slots.filter(({ at, isPinned }) => isPinned && at.message < cut)
    return this.#scale * estimateMessages(outline.toSummarize(cut)) - this.sizeOf(pinned)
  }

  /** The size of the request if `slots` were clipped as far as they can be. */
  smallestWith(slots: readonly Slot[]): number {
    return this.tokens - this.#scale * sum(slots, ({ tokens }) => Math.max(0, tokens - MIN_CLIP_TOKENS))
  }

  mask(results: readonly Slot[]): void {
    for (const { at, part } of results) this.#event.mask(at, maskNote(part as ToolResultPart))
    this.done.masked += results.length
    this.#reread()
  }

  /** Clips the largest of `slots` to one size, so that together they have `tokens`. */
  clip(slots: readonly Slot[], tokens: number): void {
    const sizes = slots.map((slot) => slot.tokens)
    const most = Math.max(MIN_CLIP_TOKENS, fairShare(sizes, tokens / this.#scale))
    for (const { at, part } of slots.filter((slot) => slot.tokens > most)) {
      const text = textOf(part)
      const chars = Math.max(MIN_CLIP_CHARS, (text.length * most) / estimateText(text))
      const summary = at.message === 0 && this.#outline.summary
      const clipped = summary ? clipSummary(summary, chars) : clip(text, chars)
      if (clipped.length >= text.length && filesOf(part).length === 0) continue
      this.#event.mask(at, clipped)
      this.done.clipped++
    }
    this.#reread()
  }

  /**
   * Replaces each attached text file of over `overTokens` with its start and end. The estimate counts little for a file,
   * since some providers are never sent it.
   */
  clipTextFiles(overTokens: number, toTokens: number): void {
    for (const { at, part } of this.#outline.slots) {
      const text = attachedText(part)
      const tokens = estimateText(text)
      if (tokens <= Math.max(overTokens, toTokens, MIN_CLIP_TOKENS)) continue
      this.#event.mask(at, clip(text, (text.length * toTokens) / tokens))
      this.done.clipped++
    }
    this.#reread()
  }

  /** Replaces the messages before `cut` with a summary. If every summariser fails, it warns and removes nothing. */
  async summarize(cut: number, roomTokens: number): Promise<boolean> {
    if (this.#summarizerFailed) return false
    const { generate, cancelSignal, agent, invocationId, turn } = this.#event
    let error: unknown
    for (const model of this.#options.models) {
      const text = await summarize(generate, model, this.#job(cut, roomTokens)).catch((cause) => {
        cancelSignal.throwIfAborted()
        error = cause
      })
      if (text === undefined) continue
      this.#replace(cut, text)
      this.done.summarized += cut
      return true
    }
    this.#summarizerFailed = true
    const message = `Compaction could not summarise the conversation: ${errorMessage(error)}`
    agent.events.emit({ type: 'warning', invocationId, turn, plugin: 'compaction', message, error })
    return false
  }

  /** Replaces the messages before `cut` with a note and an excerpt. */
  drop(cut: number, roomTokens: number): void {
    this.#replace(cut, excerpt(this.#job(cut, roomTokens)))
    this.done.dropped += cut
  }

  #job(cut: number, roomTokens: number): SummaryJob {
    return { earlier: this.#outline.summary?.text, messages: this.#outline.toSummarize(cut), roomTokens }
  }

  #replace(cut: number, text: string): void {
    this.#event.compact({ before: cut, summary: writeSummary({ text, kept: this.#outline.keptBefore(cut) }) })
    this.#reread()
  }

  #reread(): void {
    this.#outline = new Outline(this.#event, this.#options.lastMessage)
  }
}
