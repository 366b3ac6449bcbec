import {
  type AfterTurnEvent,
  AgentError,
  type AgentHandle,
  type BeforeTurnEvent,
  checkOptions,
  is,
  type ModelErrorEvent,
  type ModelRequest,
  type Plugin,
  type RequestEvent,
  requireSupport,
} from '@org/agent-core'
import { listedWindow, statedSize, statedWindow } from './context-window'
import { budgetFor, economize, fit } from './policy'
import { RequestEditor } from './request-editor'
import { countOf, measure, readState, type State, updateState, windowKey } from './state'

declare module '@org/agent-core' {
  interface AgentEvents {
    /** The request was made smaller. The sizes are estimates, scaled to the provider's last count. */
    'compaction:applied': {
      readonly invocationId: string
      readonly turn: number
      /** `'overflow'` if the provider had refused the request. */
      readonly reason: 'size' | 'overflow'
      /** Old results that a note replaced. */
      readonly masked: number
      /** Texts that lost their middle, and files that were removed. */
      readonly clipped: number
      /** Messages that a summary replaced. */
      readonly summarized: number
      /** Messages that an excerpt replaced, because the summariser failed and the request did not fit. */
      readonly dropped: number
      readonly tokensBefore: number
      readonly tokensAfter: number
    }
  }
}

export interface CompactionPluginOptions {
  /** The most that a request may hold. By default it is looked up, and learned from the provider's refusals. */
  readonly contextTokens?: number | undefined
  /** The summariser, as a key of the host's `models` option. The agent's own model by default. */
  readonly model?: string | undefined
  /** Summarise from this size on, or from 70% of the window if that is less. 64,000 by default. */
  readonly summarizeAtTokens?: number | undefined
  /** How many of the newest turns, and of the newest results, stay word for word. 10 by default. */
  readonly keepTurns?: number | undefined
  /** `'overflow'` does nothing until the provider refuses a request. `'size'` by default. */
  readonly trigger?: 'size' | 'overflow' | undefined
}

/** What is known of an agent's current turn. */
interface TurnNotes {
  lastMessage: string
  /** The request that was sent last. */
  request?: ModelRequest
  refusals: number
  /** Another plugin has edited the conversation since the request was sent. */
  isEditedByOther: boolean
}

const ASSUMED_WINDOW_TOKENS = 200_000
/** A request may fill this much of the window. The rest is for the reply and for errors of estimate. */
const USABLE = 0.9
/** Below this size, a request fits nearly every listed model, so the list is not loaded. */
const LOOK_UP_FROM_TOKENS = 5000

/** Keeps a conversation inside the context window: masks old results in batches, summarises, and recovers from an overflow. */
export class CompactionPlugin implements Plugin {
  readonly name: string = 'compaction'
  readonly #contextTokens: number | undefined
  readonly #model: string | undefined
  readonly #summarizeAtTokens: number
  readonly #keepTurns: number
  readonly #watchesSize: boolean
  readonly #turns = new WeakMap<AgentHandle, TurnNotes>()

  constructor(options: CompactionPluginOptions = {}) {
    checkOptions('CompactionPlugin', options, {
      contextTokens: is.count,
      model: is.text,
      summarizeAtTokens: is.limit,
      keepTurns: is.count,
      trigger: is.oneOf('size', 'overflow'),
    })
    this.#contextTokens = options.contextTokens
    this.#model = options.model
    this.#summarizeAtTokens = options.summarizeAtTokens ?? 64_000
    this.#keepTurns = options.keepTurns ?? 10
    this.#watchesSize = options.trigger !== 'overflow'
  }

  initAgent(agent: AgentHandle): void {
    requireSupport(agent, ['onModelError', 'retry', 'mask', 'compact', 'generate'])
    if (this.#model !== undefined && !agent.models?.includes(this.#model)) {
      const known = agent.models?.join(', ') || 'none'
      const problem = `"model" must be a key of the "models" option, not "${this.#model}". The keys are: ${known}`
      throw new AgentError('INVALID_OPTION', `CompactionPlugin: ${problem}.`)
    }
    const notes = this.#notesOf(agent)
    for (const type of ['messages:masked', 'messages:compacted'] as const) {
      agent.events.on(type, ({ plugin }) => {
        notes.isEditedByOther ||= plugin !== this.name
      })
    }
    agent.events.on('turn:start', ({ request }) => Object.assign(notes, { request, isEditedByOther: false }))
    agent.events.on('turn:retry', () => Object.assign(notes, { isEditedByOther: false }))
  }

  onBeforeTurn(event: BeforeTurnEvent): Promise<void> | undefined {
    const notes = Object.assign(this.#notesOf(event.agent), { lastMessage: event.lastMessage, refusals: 0 })
    if (!this.#watchesSize) return
    const state = readState(event.agent)
    const { tokens, isCounted } = measure(event, state, notes.request)
    // This estimate stands if the provider reports no usage. Before the first request it would lack the system text.
    updateState(event.agent, { count: isCounted || notes.request ? countOf(event.messages, tokens) : undefined })
    if (!isCounted || tokens >= Math.min(state.reviewAtTokens, this.#limit)) return this.#review(event, state, tokens)
  }

  onAfterTurn({ agent, usage, model, message }: AfterTurnEvent): void {
    if (!this.#watchesSize) return
    const { windows, count } = readState(agent)
    // A provider adds up the requests of its own tools' steps, so such a reply says nothing of this request's size.
    const tokens = message.content.some(({ type }) => type === 'tool-result') ? undefined : usage?.inputTokens
    const key = windowKey(model)
    updateState(agent, {
      model,
      count: tokens ? countOf(agent.messages, tokens) : count,
      windows: tokens && tokens > (windows[key] ?? Infinity) ? { ...windows, [key]: tokens } : windows,
    })
  }

  async onModelError(event: ModelErrorEvent): Promise<void> {
    const { agent, error, model, modelName, canRetry } = event
    if (error.code !== 'CONTEXT_TOO_LONG' || !canRetry) return
    const notes = this.#notesOf(agent)
    if (notes.isEditedByOther) return event.retry()

    const state = readState(agent)
    const { tokens } = measure(event, state, notes.request)
    const stated = statedWindow(error.message)
    // HTTP 413 is a limit on bytes, which a few images can reach.
    if (this.#watchesSize && (stated || !error.message.includes('(HTTP 413)'))) {
      const key = windowKey(model)
      const learned = stated ?? Math.min(tokens, state.windows[key] ?? Infinity)
      updateState(agent, { model, windows: { ...state.windows, [key]: learned } })
    }
    // The estimate may be far too low, so each refusal takes a larger share off, whatever the window is said to be.
    const window = Math.min(stated ?? Infinity, this.#contextTokens ?? Infinity)
    // If a fallback refused, the usual summariser may be the model that is down.
    const editor = this.#editor(event, tokens, modelName === undefined ? [] : [modelName])
    const { fixedTokens } = editor
    const limit = Math.min(window * USABLE, fixedTokens + (tokens - fixedTokens) * 0.8 ** ++notes.refusals)
    editor.clipTextFiles(limit, (window === Infinity ? limit : window) / 4)
    if (!editor.hasEdited) await fit(editor, limit, this.#keepTurns)
    if (!editor.hasEdited) return
    this.#report(event, editor, 'overflow', statedSize(error.message))
    event.retry()
  }

  /** Only the option and a refusal prove that recent text cannot fit: a router may send this turn to a larger model. */
  get #limit(): number {
    return (this.#contextTokens ?? Infinity) * USABLE
  }

  async #review(event: BeforeTurnEvent, state: State, tokens: number): Promise<void> {
    const budget = budgetFor(await this.#windowFor(state, tokens), this.#summarizeAtTokens, this.#keepTurns)
    const editor = this.#editor(event, tokens)
    if (tokens > this.#limit) await fit(editor, this.#limit, this.#keepTurns)
    else await economize(editor, budget)
    if (editor.hasEdited) this.#report(event, editor, 'size')
    const wait = budget.batchTokens / (editor.summarizerFailed ? 2 : 10)
    updateState(event.agent, { reviewAtTokens: Math.round(editor.tokens + wait) })
  }

  async #windowFor({ model, windows }: State, tokens: number): Promise<number> {
    const learned = model && windows[windowKey(model)]
    const isListed = model && !this.#contextTokens && tokens >= LOOK_UP_FROM_TOKENS
    const given = isListed ? await listedWindow(model) : this.#contextTokens
    return Math.min(given ?? learned ?? ASSUMED_WINDOW_TOKENS, learned ?? Infinity)
  }

  #editor(event: RequestEvent, tokens: number, standIns: readonly string[] = []): RequestEditor {
    const { lastMessage, request } = this.#notesOf(event.agent)
    return new RequestEditor(event, { tokens, lastMessage, request, models: [...new Set([this.#model, ...standIns])] })
  }

  #report(event: RequestEvent, editor: RequestEditor, reason: 'size' | 'overflow', statedTokens?: number): void {
    const { agent, invocationId, turn } = event
    const { done, tokens } = editor
    const tokensBefore = statedTokens ?? editor.tokensBefore
    // If the estimate was too high, what is left is smaller too. If it was too low, the cause is most likely what was cut.
    const tokensAfter = Math.round(tokens * Math.min(1, tokensBefore / editor.tokensBefore))
    if (this.#watchesSize) updateState(agent, { count: countOf(event.messages, tokens), reviewAtTokens: 0 })
    agent.events.emit({ type: 'compaction:applied', invocationId, turn, reason, ...done, tokensBefore, tokensAfter })
  }

  #notesOf(agent: AgentHandle): TurnNotes {
    const notes = this.#turns.get(agent) ?? { lastMessage: '', refusals: 0, isEditedByOther: false }
    this.#turns.set(agent, notes)
    return notes
  }
}
