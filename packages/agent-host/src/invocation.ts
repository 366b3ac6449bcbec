import type {
  AgentEvent,
  AgentHandle,
  Approval,
  AssistantMessage,
  Awaitable,
  BeforeTurnEvent,
  Decision,
  HookEvent,
  InvokeResult,
  Message,
  ModelInfo,
  ModelRequest,
  PluginText,
  RequestContext,
  StopReason,
  Usage,
} from '@org/agent-core'
import { Cancellation } from './cancellation'
import type { ContextEntry, TurnContext } from './context-ledger'
import type { Conversation } from './conversation'
import { deepFreeze } from './freeze'
import { HookDispatcher } from './hook-dispatcher'
import type { PluginRunner } from './plugin-runner'
import { textOf } from './tool-output'
import { addUsage, NO_USAGE } from './usage'

/** Decides in place. Only `true`, or a decision with `approved: true`, approves. A throw rejects the call. */
export type Approve = (
  approval: Approval,
  context: { readonly requestContext: RequestContext; readonly cancelSignal: AbortSignal },
) => Awaitable<boolean | Omit<Decision, 'id'>>

export interface InvocationOptions {
  readonly requestContext?: RequestContext | undefined
  /** Made from the caller's signal. By default, only `invocation.cancellation.cancel()` cancels. */
  readonly cancellation?: Cancellation | undefined
  readonly approve?: Approve | undefined
  /** Goes on with an invocation that was paused. */
  readonly resume?: { readonly invocationId: string; readonly turn: number; readonly usage: Usage } | undefined
}

/** A model's whole reply. */
export interface Reply {
  readonly message: AssistantMessage
  readonly usage: Usage | undefined
  readonly model: ModelInfo
  readonly durationMs: number
  /** The provider paused its own work, and goes on when the reply is sent back. */
  readonly unfinished?: boolean
}

/** One invocation's way through the hooks. Each turn is `beforeTurn`, `startTurn`, `afterTurn`, then its `ToolCall`s. */
export class Invocation {
  readonly runner: PluginRunner
  readonly agent: AgentHandle
  readonly id: string
  readonly requestContext: RequestContext
  readonly approve: Approve | undefined
  readonly cancellation: Cancellation
  readonly hooks: HookDispatcher
  turn: number
  usage: Usage
  /** The newest reply, whose text is the result's. */
  lastReply: AssistantMessage | undefined
  stoppedBy: InvokeResult['stoppedBy']
  /** Starts the ids of new calls. A snapshot can be resumed twice, so the invocation's own id would not do. */
  readonly callPrefix: string
  readonly #requests: AgentEvent[] = []

  constructor(
    runner: PluginRunner,
    { requestContext = {}, cancellation = new Cancellation(), approve, resume }: InvocationOptions,
  ) {
    this.runner = runner
    this.agent = runner.agent
    this.id = resume?.invocationId ?? crypto.randomUUID()
    this.callPrefix = resume ? crypto.randomUUID() : this.id
    this.turn = resume?.turn ?? 0
    this.usage = resume?.usage ?? NO_USAGE
    this.requestContext = requestContext
    this.approve = approve
    this.cancellation = cancellation
    this.hooks = new HookDispatcher(runner, this.cancellation, this)
    this.#claimState()
    runner.events.emit({ type: 'invoke:start', invocationId: this.id, resumed: resume !== undefined })
  }

  /** Waits for the plugins' set-up, or for a cancel. Rejects with `PLUGIN_FAILED`. */
  async ready(): Promise<void> {
    await this.runner.prepare(this.cancellation)
    this.#claimState()
  }

  /** Runs `onBeforeTurn`. Call the model only if `stoppedBy` is still unset. */
  async beforeTurn(conversation: Conversation, isUserTurn: boolean): Promise<TurnContext> {
    const { agent, id: invocationId, requestContext, runner } = this
    const turn = ++this.turn
    const entries: ContextEntry[] = []
    const kept: TurnContext['kept'][number][] = []
    await this.hooks.dispatch(
      'onBeforeTurn',
      (plugin, whileOpen) =>
        withMessages({
          agent,
          invocationId,
          turn,
          requestContext,
          cancelSignal: this.cancellation.signal,
          tools: runner.tools.specs,
          isUserTurn,
          lastMessage: conversation.lastMessage,
          addContext: whileOpen((text, { key = '', withdrawal } = {}) => {
            if (!checkText('addContext', text).trim()) return
            entries.push({ plugin, key, text: text.toWellFormed(), withdrawal: withdrawal?.toWellFormed() })
          }),
          keepContext: whileOpen((key = '') => void kept.push({ plugin, key })),
          canCompact: conversation.canCompact,
          compact: whileOpen(({ before, summary }) => {
            const removed = conversation.compact(before, checkText('compact', summary))
            if (removed === undefined)
              this.warn(`Plugin "${plugin}" asked to compact, which this host cannot do.`, plugin)
            else if (removed > 0)
              runner.events.emit({ type: 'messages:compacted', invocationId, turn, plugin, removed, summary })
          }),
          stop: whileOpen((reason) => {
            this.stoppedBy ??= { plugin, reason }
          }),
        }),
      (plugin) => kept.push({ plugin }),
    )
    return { entries, kept }
  }

  /** Emits `turn:start`, with the request as it is sent and the context that is new in it. */
  startTurn(model: ModelInfo, request: ModelRequest, context: readonly PluginText[]): void {
    const { instructions, events } = this.runner
    events.emit({ type: 'turn:start', invocationId: this.id, turn: this.turn, model, request, instructions, context })
  }

  /** Emits `turn:abort`, for a model call that gave no reply. */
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

  /** Counts the reply, emits `turn:end` and runs `onAfterTurn`. Gives the text to continue with, if any. */
  async afterTurn({ message, usage, model, durationMs, unfinished }: Reply): Promise<string | undefined> {
    const { agent, id: invocationId, turn, requestContext } = this
    this.lastReply = message
    if (usage) this.usage = addUsage(this.usage, usage)
    this.runner.events.emit({ type: 'turn:end', invocationId, turn, model, message, usage, durationMs })

    const isFinal = !unfinished && !message.content.some((part) => part.type === 'tool-call' && !part.providerExecuted)
    let more: string | undefined
    await this.hooks.dispatch('onAfterTurn', (_, whileOpen) => ({
      agent,
      invocationId,
      turn,
      requestContext,
      cancelSignal: this.cancellation.signal,
      message,
      usage,
      model,
      durationMs,
      isFinal,
      continueWith: whileOpen((text) => {
        if (checkText('continueWith', text).trim() && isFinal) more = more ? `${more}\n\n${text}` : text
      }),
    }))
    return more?.toWellFormed()
  }

  /** A pause is announced at the end, once it is saved and a decision can be made. `approve` needs no such wait. */
  requestApproval(event: AgentEvent<'approval:requested'>): void {
    if (this.approve) this.runner.events.emit(event)
    else this.#requests.push(event)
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

  /** Emits `invoke:end` with the result, and gives it. */
  end(stopReason: StopReason, approvals: readonly Approval[] = []): InvokeResult {
    const text = textOf(this.lastReply?.content ?? [], '')
    const stoppedBy = stopReason === 'stopped' && { stoppedBy: this.stoppedBy }
    const fields = { text, stopReason, usage: this.usage, approvals, ...stoppedBy }
    const result: InvokeResult = deepFreeze(Object.defineProperty(fields, 'toString', { value: () => text }))
    if (stopReason === 'approval') for (const event of this.#requests) this.runner.events.emit(event)
    this.#close({ result })
    return result
  }

  /** Emits `invoke:end` with the error. */
  fail(error: unknown): void {
    this.#close({ error })
  }

  #close(outcome: { result: InvokeResult } | { error: unknown }): void {
    this.cancellation.dispose()
    if (this.runner.state.writer === 'invocation') this.runner.state.writer = 'caller'
    this.runner.events.emit({ type: 'invoke:end', invocationId: this.id, ...outcome })
  }

  #claimState(): void {
    if (this.runner.state.writer === 'caller') this.runner.state.writer = 'invocation'
  }
}

function checkText(method: string, text: unknown): string {
  if (typeof text !== 'string') throw new TypeError(`${method} takes a string, not ${typeof text}`)
  return text
}

// One getter serves every event. Written in the object literal, it would cost more than most hooks do.
const MESSAGES = {
  enumerable: true,
  get(this: HookEvent): readonly Message[] {
    return this.agent.messages
  },
}

function withMessages(event: Omit<BeforeTurnEvent, 'messages'>): BeforeTurnEvent {
  return Object.defineProperty(event, 'messages', MESSAGES) as BeforeTurnEvent
}
