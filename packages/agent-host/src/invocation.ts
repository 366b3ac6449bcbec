import type {
  AgentEvent,
  AgentEvents,
  AgentHandle,
  Approval,
  AssistantMessage,
  Awaitable,
  InvokeResult,
  ModelInfo,
  ModelRequest,
  PluginText,
  RequestContext,
  StopReason,
  Usage,
  UserMessage,
} from '@org/agent-core'
import { publicApproval } from './calls/call-record'
import { Cancellation } from './cancellation'
import { deepFreeze } from './freeze'
import { HookDispatcher } from './hooks/hook-dispatcher'
import { reviewInput } from './hooks/input'
import { RequestChoices } from './hooks/request-choices'
import { joinTexts, runAfterTurn, runBeforeTurn } from './hooks/turn-hooks'
import type { Approve, Ending, InvocationOptions, Progress, Reply } from './invocation-types'
import { misuse } from './misuse'
import type { Parent, Scope } from './parent'
import type { PluginRunner } from './plugin-runner'
import type { TurnContext } from './requests/context-ledger'
import type { Conversation } from './requests/conversation'
import { answerOf, isOwnCall } from './requests/model-reply'
import { Turn } from './turn'
import { addUsage, NO_USAGE } from './usage'

/** Runs the hooks of one invocation: `input`, then `nextTurn` until it returns a stop reason, then `finish`. */
export class Invocation {
  readonly runner: PluginRunner
  readonly agent: AgentHandle
  readonly id: string
  readonly requestContext: RequestContext
  readonly approve: Approve | undefined
  readonly canPause: boolean
  readonly cancellation: Cancellation
  readonly hooks: HookDispatcher
  readonly maxRetries: number
  readonly generateRetries: number
  readonly isInterrupt: (error: unknown) => boolean
  /** The invocations whose tool hooks see this one's calls: itself, then its parent, and so on. */
  readonly scopes: readonly Scope[]
  /** The prefix of new calls' ids. A snapshot can be resumed twice, so the invocation's id would not be unique. */
  readonly callPrefix: string
  turn: number
  usage: Usage
  /** The newest reply, whose text is the result's. */
  lastReply: AssistantMessage | undefined
  stoppedBy: InvokeResult['stoppedBy']

  readonly #limits: NonNullable<InvocationOptions['limits']>
  readonly #parent: Parent | undefined
  #requests: AgentEvent<'approval:requested'>[] = []
  #current: Turn | undefined
  #blockMessage: string | undefined
  #hasEnded = false

  constructor(runner: PluginRunner, options: InvocationOptions) {
    const { requestContext = {}, cancellation = new Cancellation(), resume, parent, maxRetries } = options
    this.runner = runner
    this.agent = runner.agent
    this.id = resume?.invocationId ?? crypto.randomUUID()
    this.callPrefix = resume ? crypto.randomUUID() : this.id
    this.turn = resume?.turn ?? 0
    this.usage = resume?.usage ?? NO_USAGE
    this.requestContext = requestContext
    this.approve = parent ? parent.invocation.approve : options.approve
    this.canPause = !parent && options.canPause !== false
    this.cancellation = cancellation
    this.maxRetries = maxRetries ?? 0
    // A framework's own retries do not cover `generate`.
    this.generateRetries = maxRetries ?? 2
    this.isInterrupt = options.isInterrupt ?? isNever
    const outer = parent?.invocation.scopes.map(({ invocation }) => ({ invocation, subagent: parent.subagent }))
    this.scopes = [{ invocation: this, subagent: undefined }, ...(outer ?? [])]
    this.hooks = new HookDispatcher(this)
    this.#limits = options.limits ?? {}
    this.#parent = parent
    runner.state.enterInvocation()
    runner.events.emit({ type: 'invoke:start', invocationId: this.id, resumed: resume !== undefined })
  }

  get progress(): Progress {
    return { invocationId: this.id, turn: this.turn, usage: this.usage }
  }

  /** The text of the newest reply. */
  get text(): string {
    return answerOf(this.lastReply?.content ?? [])
  }

  /** True once this invocation, or one that it is a subagent of, has used up its tokens. */
  get isOutOfTokens(): boolean {
    const used = this.usage.inputTokens + this.usage.outputTokens
    return used >= (this.#limits.totalTokens ?? Infinity) || this.#parent?.invocation.isOutOfTokens === true
  }

  /** Why no further turn may start, if none may. */
  get obstacle(): StopReason | undefined {
    if (this.cancellation.cancelled) return 'cancelled'
    if (this.stoppedBy) return 'stopped'
    return this.turn >= (this.#limits.turns ?? Infinity) || this.isOutOfTokens ? 'limit' : undefined
  }

  /** True if `ready` has nothing to wait for or to refuse. */
  get isReady(): boolean {
    return this.runner.isPrepared && !this.#hasEnded
  }

  /** Waits for the plugins' set-up, or for a cancel. Rejects with `PLUGIN_FAILED`. Each step calls it. */
  async ready(): Promise<void> {
    if (this.#hasEnded) throw misuse('This invocation has ended')
    await this.runner.prepare(this.cancellation)
    this.runner.state.enterInvocation()
  }

  /** Runs `onInput`. Resolves to the message to store and send, or to why the invocation ends without it. */
  async input(given: UserMessage): Promise<UserMessage | 'stopped' | 'cancelled'> {
    if (!this.isReady) await this.ready()
    const { message, block } = await reviewInput(this, given)
    if (this.cancellation.cancelled) return 'cancelled'
    if (!block) return message
    this.stop(block.plugin, block.message)
    return 'stopped'
  }

  /** Runs `onBeforeTurn`. Resolves to the turn, or to why the invocation ends before it. */
  async nextTurn(conversation: Conversation): Promise<Turn | StopReason> {
    if (!this.isReady) await this.ready()
    const last = this.#current?.state
    if (last && last !== 'replied') throw misuse(`nextTurn() was called while the turn before is ${last}`)
    const before = this.obstacle
    if (before) return before

    const choices = new RequestChoices(conversation, this.runner.tools.specs)
    const isUserTurn = this.turn++ === 0 && conversation.endsWithUser
    const hasHooks = this.runner.plugins.onBeforeTurn.length > 0
    const context = hasHooks ? await this.#beforeTurn(conversation, choices, isUserTurn) : NO_CONTEXT
    if (this.cancellation.cancelled) return 'cancelled'
    if (this.stoppedBy) return 'stopped'
    // A hook's own model calls may have used the last tokens.
    if (this.isOutOfTokens) return 'limit'
    this.#current = new Turn(this, conversation, choices, context)
    return this.#current
  }

  /**
   * Runs `onInvokeEnd`, then `save`, and emits `invoke:end`. Resolves to the result, or rejects with the ending's
   * error. If only `save` fails, the invocation fails with that error.
   */
  async finish(given: Ending, save?: (result: InvokeResult | undefined) => Awaitable<void>): Promise<InvokeResult> {
    if (this.#hasEnded) throw misuse('This invocation has ended')
    this.#hasEnded = true
    this.#current?.abort()
    let ending = given
    if (this.runner.plugins.onInvokeEnd.length > 0) {
      const error = 'error' in given ? given.error : undefined
      await this.hooks.dispatch('onInvokeEnd', () => ({
        result: 'error' in given ? undefined : this.#resultOf(given),
        error,
      }))
    }
    try {
      if (save) await save('error' in given ? undefined : this.#resultOf(given))
    } catch (error) {
      if (!('error' in given)) ending = { error }
      else if (codeOf(error) !== codeOf(given.error)) this.warn((error as Error).message)
    }
    if (!('error' in ending)) return this.#succeed(ending)
    this.#close({ error: ending.error })
    throw ending.error
  }

  /** Adds a paid model call to the usage, the parent's included, and emits `usage`. */
  count(call: Omit<AgentEvents['usage'], 'invocationId' | 'turn'>): void {
    this.usage = addUsage(this.usage, call.usage)
    const { source, model, usage, plugin, callId, durationMs } = call
    const { id: invocationId, turn } = this
    this.runner.events.emit({ type: 'usage', invocationId, turn, source, model, usage, plugin, callId, durationMs })
    this.#parent?.invocation.count({ source: 'subagent', model, usage, callId: this.#parent.callId })
  }

  /** Tells the parent, if there is one, of a tool that a cancel has left running. */
  leaveRunning(work: unknown): void {
    this.#parent?.lingering.push(work)
  }

  /** Records a block of input or output. Its message becomes the result's text. */
  stop(plugin: string, message: string): void {
    this.stoppedBy ??= { plugin, reason: message }
    this.#blockMessage ??= message
  }

  /** Emits `turn:end` and runs `onAfterTurn`, for `Turn.replied`. Returns the texts to continue with. */
  endTurn(reply: Parameters<typeof runAfterTurn>[1]): Awaitable<readonly PluginText[]> {
    const { model, message, usage, durationMs, finishReason } = reply
    this.lastReply = message
    this.runner.events.emit({
      type: 'turn:end',
      invocationId: this.id,
      turn: this.turn,
      model,
      message,
      usage,
      durationMs,
      finishReason,
    })
    return this.runner.plugins.onAfterTurn.length > 0 ? runAfterTurn(this, reply) : []
  }

  /** Makes the reply of a resumed turn the result's text, until a newer one comes. */
  resumeReply(message: AssistantMessage): void {
    this.lastReply = message
  }

  /**
   * Emits `approval:requested`. If the invocation will pause, the event waits until the pause is saved, because only
   * then can a decision be sent.
   */
  requestApproval(event: AgentEvent<'approval:requested'>): void {
    if (this.approve || !this.canPause) this.runner.events.emit(event)
    else this.#requests.push(event)
  }

  /** Emits `approval:decided`, after the call's `approval:requested` if that was still waiting. */
  decideApproval(event: AgentEvent<'approval:decided'>): void {
    const request = this.#requests.find(({ approval }) => approval.id === event.approval.id)
    this.#requests = this.#requests.filter((other) => other !== request)
    if (request) this.runner.events.emit(request)
    this.runner.events.emit(event)
  }

  warn(message: string, plugin?: string): void {
    this.runner.events.emit({
      type: 'warning',
      invocationId: this.id,
      turn: this.turn,
      message,
      ...(plugin && { plugin }),
    })
  }

  /** As `warn`, unless this agent has given that warning before. */
  warnOnce(message: string): void {
    if (this.runner.isNewWarning(message)) this.warn(message)
  }

  /** @deprecated Use `nextTurn`. This runs `onBeforeTurn` without `useModel` and `offerTools` taking effect. */
  beforeTurn(conversation: Conversation, isUserTurn: boolean): Promise<TurnContext> {
    this.turn++
    return this.#beforeTurn(conversation, new RequestChoices(conversation, this.runner.tools.specs), isUserTurn)
  }

  /** @deprecated Use `Turn.start`. */
  startTurn(model: ModelInfo, request: ModelRequest, context: readonly PluginText[]): void {
    const { instructions, events } = this.runner
    events.emit({ type: 'turn:start', invocationId: this.id, turn: this.turn, model, request, instructions, context })
  }

  /** @deprecated Use `Turn.failed`. `finish` emits `turn:abort` for a turn that is still open. */
  abortTurn(model: ModelInfo, durationMs: number, error?: unknown): void {
    const status = this.cancellation.cancelled ? 'cancelled' : 'error'
    this.runner.events.emit({
      type: 'turn:abort',
      invocationId: this.id,
      turn: this.turn,
      model,
      status,
      error,
      durationMs,
    })
  }

  /** @deprecated Use `Turn.replied`, which also runs `onOutput`. */
  async afterTurn({ message, usage, model, durationMs, unfinished }: Reply): Promise<string | undefined> {
    if (usage) this.count({ source: 'turn', model, usage })
    const finishReason = unfinished ? 'paused' : message.content.some(isOwnCall) ? 'tool-calls' : 'stop'
    const isFinal = finishReason === 'stop'
    return joinTexts(await this.endTurn({ message, usage, model, durationMs, finishReason, isFinal }))?.text
  }

  /** @deprecated Use `finish`, which also runs `onInvokeEnd`. */
  end(stopReason: StopReason, approvals: readonly Approval[] = []): InvokeResult {
    return this.#succeed({ stopReason, approvals })
  }

  /** @deprecated Use `finish`, which also runs `onInvokeEnd`. */
  fail(error: unknown): void {
    this.#close({ error })
  }

  async #beforeTurn(conversation: Conversation, choices: RequestChoices, isUserTurn: boolean): Promise<TurnContext> {
    const said = await runBeforeTurn(this, choices, { isUserTurn, lastMessage: conversation.lastMessage })
    this.stoppedBy ??= said.stoppedBy
    return said
  }

  #resultOf({ stopReason, approvals = [], ...typed }: Exclude<Ending, { error: unknown }>): InvokeResult {
    const isStopped = stopReason === 'stopped'
    const text = (isStopped && this.#blockMessage) || this.text
    const fields = deepFreeze({
      text,
      stopReason,
      usage: this.usage,
      approvals,
      ...(isStopped && { stoppedBy: this.stoppedBy }),
    })
    // A typed answer is the caller's own to change, so it is not frozen.
    return Object.freeze(Object.defineProperty({ ...fields, ...typed }, 'toString', { value: () => text }))
  }

  #succeed(ending: Exclude<Ending, { error: unknown }>): InvokeResult {
    const result = this.#resultOf(ending)
    const approvals = result.approvals.map(publicApproval)
    const hasPrivateArgs = approvals.some((approval, index) => approval !== result.approvals[index])
    if (ending.stopReason === 'approval') for (const event of this.#requests) this.runner.events.emit(event)
    this.#close({ result: hasPrivateArgs ? this.#resultOf({ ...ending, approvals }) : result })
    return result
  }

  #close(outcome: { result: InvokeResult } | { error: unknown }): void {
    this.cancellation.dispose()
    this.runner.state.leaveInvocation()
    this.runner.events.emit({ type: 'invoke:end', invocationId: this.id, ...outcome })
  }
}

const NO_CONTEXT: TurnContext = { entries: [], kept: [] }

const isNever = (): boolean => false

const codeOf = (error: unknown): unknown => (error as { code?: unknown } | undefined)?.code
