import {
  type AgentHandle,
  type Message,
  type RequestContext,
  type StopReason,
  type ToolSpec,
  toolResult,
} from '@org/agent-core'
import { FrameworkBatch } from './calls/framework-batch'
import { type Answer, type FrameworkCall, frameworkTool, type GateState } from './calls/framework-call'
import { deepFreeze, isSameValue } from './freeze'
import { HOSTED_VERSION, type HostedState } from './hosted-state'
import type { Invocation } from './invocation'
import type { Approve, Ending, Progress } from './invocation-types'
import { type HandleOptions, PluginRunner, type PluginRunnerOptions } from './plugin-runner'
import type { ContextDelivery } from './requests/context-planner'
import type { Dialect } from './requests/dialect'
import { FrameworkHistory } from './requests/framework-history'
import { type FrameworkAttempt, type FrameworkPlan, FrameworkPlanner, type Origin } from './requests/framework-planner'
import type { ModelReply } from './requests/model-reply'
import type { Turn, TurnResult } from './turn'

export interface HostedAgentOptions<Native>
  extends Omit<PluginRunnerOptions, 'tools'>,
    Omit<HandleOptions, 'conversation'> {
  readonly dialect: Dialect<Native>
  /** The framework's own tools. */
  readonly tools: readonly ToolSpec[]
  /** What `toJSON` returned, after `checkHostedState`. */
  readonly stored?: HostedState | undefined
  /**
   * A function that decides approvals during the run, or `'pause'` to use the framework's own pause. Without this
   * option, calls that need approval are refused.
   */
  readonly approve?: Approve | 'pause' | undefined
  readonly contextDelivery?: ContextDelivery | undefined
  /** Recognises the error that the framework throws to pause a run. */
  readonly isInterrupt?: ((error: unknown) => boolean) | undefined
}

/** The request that a step belongs to. Another `requestContext` object means another request. */
export interface Caller {
  readonly requestContext: RequestContext
  readonly signal: AbortSignal | undefined
}

/** Limits `continueWith`, because a framework may reset its own turn limit with each continuation. */
const MAX_TURNS_TO_CONTINUE = 100

/**
 * Runs one conversation's plugins inside a loop that a framework owns. The adapter reports each step of the framework:
 *
 *     startTurn -> attempt -> replied -> answer (for each tool call) -> startTurn -> ... -> end
 *
 * There is no method to begin an invocation: the first step after `end` begins one. The first step after `suspend`
 * resumes the suspended one. "Writing an adapter" in the README lists all steps.
 */
export class HostedAgent<Native> {
  readonly handle: AgentHandle

  readonly #options: HostedAgentOptions<Native>
  readonly #runner: PluginRunner
  #history!: FrameworkHistory<Native>
  #planner!: FrameworkPlanner<Native>
  #calls!: FrameworkBatch
  #origin: Origin | undefined
  #invocation: Invocation | undefined
  /** An invocation that the next step resumes. */
  #suspended: Progress | undefined
  #turn: Turn | undefined
  #provider = ''
  #lastMessage: string | undefined
  /** The turn whose `continueWith` text has already been returned. */
  #continued: Turn | undefined
  /** The conversation with its final reply, which the framework shows us only in its next request. */
  #finished: readonly Message[] | undefined
  #tools: readonly ToolSpec[]
  #ending: Promise<void> | undefined
  /** Removes the listener from the caller's abort signal. */
  #unfollow: (() => void) | undefined

  constructor(options: HostedAgentOptions<Native>) {
    const { tools, lacks = [], stored, id } = options
    const messages = (): readonly Message[] => this.#finished ?? this.#history.conversation.messages
    this.#options = options
    this.#tools = tools
    this.#runner = new PluginRunner({
      ...options,
      tools: tools.map((spec) => frameworkTool(spec)),
      lacks: [...lacks, 'onDelete'],
    })
    this.restore(stored ?? { version: HOSTED_VERSION, id, placement: null })
    this.handle = this.#runner.attach({
      ...options,
      conversation: {
        get messages() {
          return messages()
        },
      },
    })
  }

  /** The newest turn of the open or suspended invocation. */
  get turn(): Turn | undefined {
    return this.#turn
  }

  get isOpen(): boolean {
    return this.#invocation !== undefined
  }

  get isSuspended(): boolean {
    return this.#suspended !== undefined
  }

  /** True while the model or a call is running. */
  get isBusy(): boolean {
    return this.#turn?.state === 'calling' || this.#turn?.state === 'waiting' || this.#calls.isRunning
  }

  /** Where the newest reply's calls stand. */
  get calls(): Pick<FrameworkBatch, 'isRunning' | 'isWaiting' | 'settled' | 'approvals'> {
    return this.#calls
  }

  /** Everything to store besides `appState`, including pending approvals. Fields may be `undefined`. */
  toJSON(): HostedState {
    const progress = this.#invocation?.progress ?? this.#suspended
    const pending = progress ? { ...progress, calls: this.#calls.toJSON() } : null
    return {
      version: HOSTED_VERSION,
      id: this.handle.id,
      ...this.#history.toJSON(),
      origin: this.#origin ?? null,
      pending,
    }
  }

  /** Goes back to a stored state of this conversation. Call it only while no invocation is open. */
  restore(stored: HostedState): void {
    const { dialect, contextDelivery } = this.#options
    const { calls, ...progress } = stored.pending ?? {}
    this.#history = new FrameworkHistory(dialect, stored)
    this.#planner = new FrameworkPlanner(this.#history, dialect, contextDelivery)
    this.#calls = new FrameworkBatch(deepFreeze(structuredClone(calls)), () => this.#origin !== undefined)
    this.#origin = stored.origin ?? undefined
    this.#suspended = stored.pending ? (progress as Progress) : undefined
    this.#turn = this.#finished = this.#lastMessage = undefined
  }

  /** Loads the history into a new `HostedAgent`, so that hooks before its first turn can see `agent.messages`. */
  async follow(caller: Caller, messages: readonly Native[]): Promise<void> {
    if (this.#history.sources.length > 0 || messages.length === 0) return
    await this.#step(caller, (invocation) => this.#history.follow(invocation, messages, false))
  }

  /**
   * Runs `onInput` on a new user message before the framework stores it, and resolves to the message to store. A
   * blocked one becomes a short note, and the next `startTurn` stops. Without this step, `startTurn` runs the hook.
   */
  input(caller: Caller, message: Native): Promise<Native> {
    return this.#step(caller, (invocation) => this.#history.review(invocation, message))
  }

  /**
   * Reads the framework's history and runs `onBeforeTurn`, which is skipped when this is the retry of a failed turn.
   * Resolves to the turn. If a plugin stopped the run, resolves to a string instead, which the adapter must return as
   * the model's reply. Rejects after a cancel.
   */
  startTurn(caller: Caller, messages: readonly Native[], tools: readonly ToolSpec[]): Promise<Turn | string> {
    return this.#step(
      caller,
      async (invocation) => {
        const history = this.#history
        const { conversation } = history
        const failed = this.#turn?.state === 'replied' ? undefined : this.#turn
        this.#turn = this.#finished = undefined
        await history.follow(invocation, messages, invocation.turn === 0)
        const { block } = history
        if (block) invocation.stop(block.plugin, block.message)
        // A framework may summarise the user's message away in the middle of an invocation.
        this.#lastMessage ??= history.lastMessage
        conversation.setLastMessage(this.#lastMessage)
        await this.#calls.catchUp(invocation, conversation.log)

        if (!block) failed?.reopen(invocation)
        const turn = (!block && failed) || (await invocation.nextTurn(conversation))
        invocation.cancellation.signal.throwIfAborted()
        if (typeof turn === 'string') return invocation.stoppedBy?.reason || 'Stopped.'
        this.#turn = turn
        return turn
      },
      tools,
    )
  }

  /** Plans and starts an attempt of `turn`. Follow it with `turn.text`, and then `replied` or `turn.failed`. */
  attempt(turn: Turn, attempt: FrameworkAttempt): FrameworkPlan<Native> {
    this.#provider = attempt.model.provider
    return turn.start(this.#planner.plan(turn, attempt, this.#origin))
  }

  /** As `turn.replied`, and notes the reply's calls. */
  async replied(turn: Turn, reply: ModelReply): Promise<TurnResult | undefined> {
    const result = await turn.replied(reply)
    if (!result || this.#turn !== turn) return result
    this.#calls.expect(result.calls)
    const { length } = this.#history.conversation.log
    const since =
      this.#origin?.provider === this.#provider ? Math.min(this.#origin.since, length) : this.#origin ? length : 0
    this.#origin = { provider: this.#provider, since }
    return result
  }

  /** Gates a call ahead of `answer`, for a framework that must know of a pause, or store it, before it runs tools. */
  async gate(caller: Caller, call: FrameworkCall<unknown>): Promise<GateState> {
    return this.#calls.gate(await this.#ready(caller), call)
  }

  /** Takes a call through the plugins. Rejects with the framework's interrupt, or if a plugin could not be set up. */
  async answer<Result>(caller: Caller, call: FrameworkCall<Result>): Promise<Answer<Result>> {
    if (caller.signal?.aborted && !this.#invocation) {
      return { result: toolResult({ content: 'The run was cancelled.', isError: true }), unchanged: false }
    }
    return this.#calls.answer(await this.#ready(caller), call)
  }

  /**
   * The text from `continueWith`, if the invocation may continue. It is returned only once, because the framework may
   * refuse to run that turn.
   */
  async takeContinuation(): Promise<string | undefined> {
    const invocation = this.#invocation
    const continuation = this.#continued === this.#turn ? undefined : this.#turn?.result?.continuation
    if (!continuation || !invocation || invocation.obstacle || invocation.turn >= MAX_TURNS_TO_CONTINUE)
      return undefined
    this.#continued = this.#turn
    await this.#history.expect(continuation)
    return continuation.text
  }

  /**
   * Ends the open invocation, and forgets a suspended one. `unfinished` is the stop reason if the model had more to
   * do. With a `failure`, or after a model call that failed, it ends with that error.
   */
  end(unfinished: StopReason = 'limit', failure?: { readonly error: unknown }): Promise<void> {
    const turn = this.#turn
    const invocation = this.#leave()
    this.#turn = this.#suspended = this.#lastMessage = undefined
    if (invocation) this.#ending = this.#close(invocation, turn, unfinished, failure)
    // Keep the paused calls, so that the next turn can tell the plugins that they were never approved.
    else if (!this.#calls.isRunning) this.#calls.expect(this.#calls.toJSON().filter(({ state }) => state === 'paused'))
    return this.#ending ?? Promise.resolve()
  }

  /** Emits `invoke:end` for an invocation that the framework may resume: after a pause, or to retry a failed turn. */
  suspend(): Promise<void> {
    const turn = this.#turn
    const invocation = this.#leave()
    if (invocation) {
      this.#suspended = invocation.progress
      this.#calls.suspend()
      const hasFailed = turn !== undefined && turn.state !== 'replied'
      const ending: Ending = hasFailed
        ? { error: turn.cause }
        : { stopReason: 'approval', approvals: this.#calls.approvals }
      this.#ending = invocation.finish(ending).then(ignore, ignore)
    }
    return this.#ending ?? Promise.resolve()
  }

  /** Runs a step that leads up to a model call. If it fails, the invocation ends with that error. */
  async #step<T>(caller: Caller, work: (invocation: Invocation) => Promise<T>, tools = this.#tools): Promise<T> {
    try {
      if (!isSameValue(tools, this.#tools)) this.#runner.setTools(tools.map((spec) => frameworkTool(spec)))
      this.#tools = tools
      return await work(await this.#ready(caller))
    } catch (error) {
      await this.end('cancelled', { error })
      throw error
    }
  }

  async #ready(caller: Caller): Promise<Invocation> {
    // The framework paused the run without telling the adapter, and another request has resumed it.
    if (this.#invocation && this.#invocation.requestContext !== caller.requestContext) void this.suspend()
    await this.#ending
    const invocation = this.#enter(caller)
    await invocation.ready()
    return invocation
  }

  #enter({ requestContext, signal }: Caller): Invocation {
    const { approve, isInterrupt } = this.#options
    const deciding = approve === 'pause' ? {} : { approve, canPause: false }
    this.#invocation ??= this.#runner.begin({ requestContext, isInterrupt, resume: this.#suspended, ...deciding })
    this.#suspended = undefined
    const invocation = this.#invocation
    // Frameworks make a new signal for each step, so the newest is the one to follow.
    const cancel = (): void => {
      invocation.cancellation.cancel(signal?.reason)
      queueMicrotask(() => void (this.#invocation === invocation && this.end()))
    }
    if (signal) {
      this.#unfollow?.()
      this.#unfollow = () => signal.removeEventListener('abort', cancel)
      if (signal.aborted) cancel()
      else signal.addEventListener('abort', cancel)
    }
    return invocation
  }

  #leave(): Invocation | undefined {
    const invocation = this.#invocation
    this.#unfollow?.()
    this.#invocation = this.#unfollow = undefined
    return invocation
  }

  async #close(
    invocation: Invocation,
    turn: Turn | undefined,
    unfinished: StopReason,
    failure?: { readonly error: unknown },
  ): Promise<void> {
    const { cancellation } = invocation
    const failed = failure ?? (turn?.state === 'failed' ? { error: turn.cause } : undefined)
    if (!failed && (turn?.state === 'calling' || unfinished === 'cancelled')) cancellation.cancel()
    turn?.abort()
    const result = turn?.result
    if (result?.calls.length === 0) this.#finished = Object.freeze([...this.#history.conversation.log, result.message])
    await this.#calls.abandon(invocation)

    const stopReason = invocation.stoppedBy ? 'stopped' : (result?.stopReason ?? unfinished)
    await invocation
      .finish(cancellation.cancelled ? { stopReason: 'cancelled' } : (failed ?? { stopReason }))
      .catch(ignore)
  }
}

/** The framework reports a failure to its caller by itself. */
function ignore(): void {}
