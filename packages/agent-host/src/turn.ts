import type {
  AgentError,
  AssistantMessage,
  Awaitable,
  FinishReason,
  ModelInfo,
  ModelRequest,
  PluginText,
  StopReason,
  ToolSpec,
} from '@org/agent-core'
import { errorMessage } from '@org/agent-core'
import { type CallRecord, recordsOf } from './calls/call-record'
import { deepFreeze } from './freeze'
import { OutputPipeline } from './hooks/output'
import type { RequestChoices } from './hooks/request-choices'
import { joinTexts, type Retry, runModelError } from './hooks/turn-hooks'
import type { Invocation } from './invocation'
import { misuse } from './misuse'
import type { TurnContext } from './requests/context-ledger'
import type { Conversation } from './requests/conversation'
import { cutBy, readFinish } from './requests/finish-reasons'
import { interruption, isOutage, modelError, retryDelayMs } from './requests/model-errors'
import { answeringModel, answerOf, isAnswerText, isProviderCall, type ModelReply } from './requests/model-reply'

/** One attempt's request, as a planner returns it. */
export interface Plan {
  readonly model: ModelInfo
  readonly request: ModelRequest
  /** The plugins' context that is new in this request. */
  readonly added: readonly PluginText[]
}

/** How far a failed attempt had come. This decides whether it is safe to repeat. */
export interface AttemptProgress {
  /** The provider had begun to answer. */
  readonly began?: boolean
  /** The provider had started a call of its own. */
  readonly providerCall?: boolean
  /** Some of the reply has gone where the host cannot take it back. */
  readonly streamed?: boolean
}

/** A reply that has passed the plugins, and what follows from it. */
export interface TurnResult {
  readonly message: AssistantMessage
  /** True if `onOutput` replaced or blocked text. A host must then use `message`, and not the provider's reply. */
  readonly isChanged: boolean
  readonly isBlocked: boolean
  /** The text that was released only now, or the block's message. A host that streams sends it on. */
  readonly rest: string
  readonly finishReason: FinishReason
  /** The calls to answer. */
  readonly calls: readonly CallRecord[]
  /** The user message that plugins want the next turn to answer. */
  readonly continuation: PluginText | undefined
  /** Why the invocation ends once `calls` are answered, or `undefined` if another turn follows. */
  readonly stopReason: StopReason | undefined
}

const MAX_PLUGIN_RETRIES = 10

/**
 * One turn, from its first attempt at a model call to its reply. Each attempt is `start`, any `text` and `reasoning`,
 * and then `replied` or `failed`. `Invocation.nextTurn` makes it.
 */
export class Turn {
  readonly context: TurnContext
  readonly #conversation: Conversation
  readonly #choices: RequestChoices
  readonly #startedAt = performance.now()
  #invocation: Invocation
  #state: 'waiting' | 'calling' | 'failed' | 'aborted' | 'replied' = 'waiting'
  #attempt = 0
  #pluginRetries = 0
  #sent: { readonly model: ModelInfo; readonly epoch: number; readonly tools: readonly ToolSpec[] } | undefined
  #output: OutputPipeline | undefined
  #hasStreamed = false
  #failure: { readonly cause: unknown; readonly error: AgentError } | undefined
  #result: TurnResult | undefined

  constructor(invocation: Invocation, conversation: Conversation, choices: RequestChoices, context: TurnContext) {
    this.#invocation = invocation
    this.#conversation = conversation
    this.#choices = choices
    this.context = context
  }

  get invocation(): Invocation {
    return this.#invocation
  }

  get state(): 'waiting' | 'calling' | 'failed' | 'aborted' | 'replied' {
    return this.#state
  }

  /** The key in `models` of the model for the next attempt, or `undefined` for the agent's own. */
  get modelName(): string | undefined {
    return this.#choices.model?.name
  }

  /** The tools to offer in the next attempt. */
  get tools(): readonly ToolSpec[] {
    return this.#choices.tools
  }

  /** True if a plugin has `onOutput`. The host must then show only the text that `text` and `replied` return. */
  get holdsText(): boolean {
    return this.#invocation.runner.plugins.onOutput.length > 0
  }

  /** The last attempt's failure, with one of our codes. */
  get error(): AgentError | undefined {
    return this.#failure?.error
  }

  /** The same failure as the host reported it, for a framework that knows its own errors. */
  get cause(): unknown {
    return this.#failure?.cause
  }

  get result(): TurnResult | undefined {
    return this.#result
  }

  /** Begins an attempt, and returns `plan`. Emits `turn:start`, or `turn:attempt` for a retry with another request. */
  start<Given extends Plan>(plan: Given): Given {
    if (this.#state !== 'waiting') throw misuse(`Turn.start() was called on a turn that is ${this.#state}`)
    const { id: invocationId, turn, runner } = this.#invocation
    const { model, request, added } = plan
    const { epoch, standing } = this.#conversation
    const { tools, narrowedBy: toolsNarrowedBy } = this.#choices
    const modelChosenBy = this.#choices.model?.plugin
    const last = this.#sent
    this.#state = 'calling'
    this.#attempt++
    this.#sent = { model, epoch, tools }
    this.#output = this.holdsText ? new OutputPipeline(this.#invocation) : undefined
    this.#hasStreamed = false
    this.#failure = undefined

    if (!last) {
      const { instructions } = runner
      runner.events.emit({
        type: 'turn:start',
        invocationId,
        turn,
        model,
        request,
        instructions,
        context: added,
        standing,
        toolOwners: runner.tools.owners,
        modelChosenBy,
        toolsNarrowedBy,
      })
    } else if (last.epoch !== epoch || last.tools !== tools || JSON.stringify(last.model) !== JSON.stringify(model)) {
      const attempt = this.#attempt
      runner.events.emit({
        type: 'turn:attempt',
        invocationId,
        turn,
        attempt,
        model,
        request,
        modelChosenBy,
        toolsNarrowedBy,
      })
    }
    return plan
  }

  /**
   * Takes a piece of streamed text, and returns what may be shown now. If that is a promise, await it before the next.
   */
  text(delta: string): Awaitable<string> {
    if (this.#state !== 'calling' || !delta) return ''
    this.#hasStreamed = true
    const output = this.#output
    if (!output) return this.#emitDelta('text:delta', delta)
    // The attempt may fail while a hook runs. Its text must not appear in the next attempt.
    const isCurrent = (): boolean => this.#output === output && this.#state === 'calling'
    return output.push(delta).then((text) => (isCurrent() ? this.#emitDelta('text:delta', text) : ''))
  }

  reasoning(delta: string): void {
    if (this.#state !== 'calling' || !delta) return
    this.#hasStreamed = true
    this.#emitDelta('reasoning:delta', delta)
  }

  /**
   * Counts the reply and runs `onOutput` and `onAfterTurn`. Rejects if the finish reason says that the reply failed:
   * pass that error to `failed`. Resolves to `undefined` if the turn was cancelled before the reply could be checked.
   */
  async replied(reply: ModelReply): Promise<TurnResult | undefined> {
    if (this.#state === 'aborted') return undefined
    if (this.#state !== 'calling' || !this.#sent)
      throw misuse(`Turn.replied() was called on a turn that is ${this.#state}`)
    const invocation = this.#invocation
    const { usage } = reply
    const model = answeringModel(this.#sent.model, reply)
    if (usage) invocation.count({ source: 'turn', model, usage })
    const finishReason = this.#readFinish(reply, model)

    const written: AssistantMessage = deepFreeze({ role: 'assistant', content: reply.content })
    const output = this.#output
    if (!this.#hasStreamed) this.#replay(written)
    let rest = output ? await output.push(this.#hasStreamed ? '' : answerOf(written.content), true) : ''
    if (output && (invocation.cancellation.cancelled || this.#state !== 'calling')) return void this.abort()
    const message = output?.finish(written) ?? written
    const block = output?.block
    if (block) {
      invocation.stop(block.plugin, block.message)
      rest = block.message
    }
    this.#emitDelta('text:delta', rest)

    this.#state = 'replied'
    const cut = cutBy(finishReason)
    const calls = recordsOf(message, {
      prefix: `${invocation.callPrefix}-${invocation.turn}`,
      problems: reply.problems,
      cutShort: cut && (reply.finishReason.raw ?? reply.finishReason.unified),
      offered: this.#choices.narrowedBy && this.tools,
    })
    const isFinal = calls.length === 0 && (finishReason !== 'paused' || block !== undefined)
    const durationMs = performance.now() - this.#startedAt
    const texts = await invocation.endTurn({ message, usage, model, durationMs, finishReason, isFinal })
    const stopReason = block ? 'stopped' : this.#stopReason(texts.length > 0, isFinal, cut)
    const continuation = stopReason ? undefined : joinTexts(texts)
    this.#result = {
      message,
      isChanged: message !== written,
      isBlocked: block !== undefined,
      rest,
      finishReason,
      calls,
      continuation,
      stopReason,
    }
    for (const text of continuation ? texts : []) {
      invocation.agent.events.emit({
        type: 'turn:continue',
        invocationId: invocation.id,
        turn: invocation.turn,
        ...text,
      })
    }
    return this.#result
  }

  /**
   * Runs `onModelError`, and then the host's own retry policy. Resolves to true, after the delay, if the host is to
   * `start` another attempt. Otherwise the host throws `error`, unless the invocation was cancelled.
   */
  async failed(given: unknown, progress: AttemptProgress = {}): Promise<boolean> {
    if (this.#state === 'aborted') return false
    // An error after the reply has arrived comes from the host, and is not a model failure.
    if (this.#state !== 'calling' || !this.#sent) throw given
    const invocation = this.#invocation
    const { model, epoch } = this.#sent
    const attempt = this.#attempt
    const ranTool = progress.providerCall || (progress.began && this.#resumesProviderCall())
    const cause = ranTool
      ? interruption(`${errorMessage(given)}. Its provider may have run a tool, so it is not retried`, given, false)
      : given
    const error = modelError(cause, model, attempt)
    this.#state = 'failed'
    this.#failure = { cause: given, error }

    const isSafe = !ranTool && !progress.streamed
    const canRetry = isSafe && this.#pluginRetries < MAX_PLUGIN_RETRIES
    const failure = { error, isOutage: isOutage(cause), model, modelName: this.modelName, attempt, canRetry }
    const asked = await runModelError(invocation, this.#choices, failure)
    if (asked) this.#pluginRetries++
    // The app may keep what was streamed, whose reasoning is bound to the request from before the hook's edit.
    if (progress.streamed && epoch !== this.#conversation.epoch) this.#conversation.markNextReplyStale()
    const delayMs = isSafe && attempt <= invocation.maxRetries ? retryDelayMs(cause, attempt) : undefined
    const retry = asked ?? (delayMs === undefined ? undefined : { delayMs })
    if (!retry || invocation.cancellation.cancelled || this.#state !== 'failed') return false

    this.#announce(retry)
    if (retry.delayMs > 0) await invocation.cancellation.sleep(retry.delayMs)
    if (invocation.cancellation.cancelled || this.#state !== 'failed') return false
    this.#state = 'waiting'
    return true
  }

  /**
   * Makes a failed turn ready for `start`, because a framework retries by itself, perhaps in a resumed `invocation`.
   */
  reopen(invocation: Invocation): void {
    if (this.#state !== 'failed' && this.#state !== 'aborted')
      throw misuse(`A turn that is ${this.#state} cannot be retried`)
    this.#invocation = invocation
    // After `turn:abort`, listeners expect a new `turn:start`.
    if (this.#state === 'aborted') this.#sent = undefined
    else this.#announce({ delayMs: 0 })
    this.#state = 'waiting'
  }

  /** Emits `turn:abort`, unless the turn has ended. The invocation calls it for a turn that is open at its end. */
  abort(): void {
    if (this.#state === 'replied' || this.#state === 'aborted') return
    this.#state = 'aborted'
    if (!this.#sent) return
    const { id: invocationId, turn, cancellation, agent } = this.#invocation
    const { model } = this.#sent
    const durationMs = performance.now() - this.#startedAt
    const [status, error] = cancellation.cancelled ? (['cancelled'] as const) : (['error', this.error] as const)
    agent.events.emit({ type: 'turn:abort', invocationId, turn, model, status, error, durationMs })
  }

  #readFinish({ finishReason: reported }: ModelReply, { modelId }: ModelInfo): FinishReason {
    const reason = readFinish(reported)
    if (reason === 'other') {
      const word = reported.raw ?? reported.unified
      this.#invocation.warnOnce(
        `The model "${modelId}" ended a reply for the unknown reason "${word}". It is taken as whole.`,
      )
    }
    return reason
  }

  #stopReason(wantsMore: boolean, isFinal: boolean, cut: StopReason | undefined): StopReason | undefined {
    if (!wantsMore) return cut ?? (isFinal ? 'endTurn' : undefined)
    return this.#invocation.obstacle
  }

  /** A reply that was not streamed still emits deltas, so that listeners see the same events. */
  #replay({ content }: AssistantMessage): void {
    for (const part of content) {
      if (part.type === 'reasoning') this.#emitDelta('reasoning:delta', part.text)
      else if (isAnswerText(part) && !this.#output) this.#emitDelta('text:delta', part.text)
    }
  }

  #emitDelta(type: 'text:delta' | 'reasoning:delta', text: string): string {
    const { id: invocationId, turn, runner } = this.#invocation
    if (text) runner.events.emit({ type, invocationId, turn, text })
    return text
  }

  #announce(retry: Retry): void {
    const { id: invocationId, turn, agent } = this.#invocation
    const model = this.#sent?.model as ModelInfo
    agent.events.emit({
      type: 'turn:retry',
      invocationId,
      turn,
      model,
      attempt: this.#attempt,
      error: this.cause,
      ...retry,
    })
  }

  /** True if this request may resume a provider-run tool, which can wait for a paused reply or for our tool results. */
  #resumesProviderCall(): boolean {
    const reply = this.#conversation.log.findLast(({ role }) => role !== 'tool')
    return reply?.role === 'assistant' && reply.content.some(isProviderCall)
  }
}
