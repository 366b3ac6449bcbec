import {
  type AgentHandle,
  type Plugin,
  type RequestContext,
  type StateStore,
  type StopReason,
  type ToolSpec,
  toolResult,
  type Usage,
} from '@org/agent-core'
import { type Approve, type Invocation, PluginRunner } from '@org/agent-host'
import { type Answer, Calls, type FrameworkCall } from './calls'
import { ContextPlacer, type FrameworkRequest, type PlacedRequest } from './context-placer'
import { frameworkTool } from './framework-tool'
import type { AdapterOptions } from './options'
import { type Stored, VERSION } from './stored'
import { Turn } from './turn'

export interface HostedSetup extends Omit<Stored, 'version'> {
  readonly name?: string | undefined
  readonly store: StateStore
  /** The framework's own tools. */
  readonly tools: readonly ToolSpec[]
  /** Tells the error with which the framework pauses a run. */
  readonly isInterrupt?: (error: unknown) => boolean
}

/** Whom a step of the framework works for. */
export interface Caller {
  readonly requestContext: RequestContext
  readonly signal: AbortSignal | undefined
}

/** How far an invocation has come. */
export interface Progress {
  readonly invocationId: string
  readonly turn: number
  readonly usage: Usage
}

export type TurnStart<Native> =
  | { readonly turn: Turn; readonly placed: PlacedRequest<Native> }
  | { readonly turn?: undefined; readonly stopped: string }

/** As in our loop. A framework's own limits may start again with each continuation. */
const MAX_TURNS_TO_CONTINUE = 100

const refuse: Approve = ({ reason }) => ({ approved: false, reason: `Nobody can be asked to approve it. ${reason}` })

/**
 * One conversation's plugins, in a loop that someone else runs. An adapter reports the framework's steps, and the
 * first step after an `end` begins an invocation.
 */
export class HostedAgent {
  readonly handle: AgentHandle
  readonly runner: PluginRunner
  readonly placer: ContextPlacer
  readonly calls: Calls
  turn: Turn | undefined
  /** An invocation that the next step goes on with. */
  suspended: Progress | undefined

  readonly #approve: Approve
  #invocation: Invocation | undefined
  #ask: string | undefined
  #continued: Turn | undefined
  #tools: string
  #ending: Promise<void> | undefined
  #unfollow: (() => void) | undefined

  constructor(plugins: readonly Plugin[], options: AdapterOptions, setup: HostedSetup) {
    const { approve = refuse, hookTimeoutMs, contextDelivery, sandbox, onAgent } = options
    const { id, name = 'agent', store, tools, placement, isInterrupt = () => false } = setup
    const runner = new PluginRunner({ plugins, store, hookTimeoutMs, tools: tools.map((spec) => frameworkTool(spec)) })
    const placer = new ContextPlacer(placement, contextDelivery)
    this.runner = runner
    this.placer = placer
    this.calls = new Calls(isInterrupt)
    this.#tools = JSON.stringify(tools)
    this.#approve = async (approval, context) => {
      try {
        return await approve(approval, context)
      } catch (error) {
        return this.calls.rethrow(approval.id, error)
      }
    }
    this.handle = Object.freeze({
      id,
      name,
      sandbox,
      appState: runner.appState,
      events: runner.events,
      get messages() {
        return placer.conversation.messages
      },
      get tools() {
        return runner.tools.specs
      },
    })
    runner.init(this.handle)
    onAgent?.(this.handle)
  }

  get stored(): Stored {
    return { version: VERSION, id: this.handle.id, placement: this.placer.placement }
  }

  get isOpen(): boolean {
    return this.#invocation !== undefined
  }

  /** True while the model or a call is at work. */
  get isBusy(): boolean {
    return this.turn?.state === 'calling' || this.calls.running
  }

  get progress(): Progress | undefined {
    const invocation = this.#invocation
    return invocation ? { invocationId: invocation.id, turn: invocation.turn, usage: invocation.usage } : this.suspended
  }

  /** A plugin's text to continue with, if the invocation may go on. Given once, as the framework may refuse that turn. */
  takeContinuation(): string | undefined {
    const invocation = this.#invocation
    if (!invocation || invocation.cancellation.cancelled || invocation.turn >= MAX_TURNS_TO_CONTINUE) return undefined
    if (this.#continued === this.turn) return undefined
    this.#continued = this.turn
    return this.turn?.more
  }

  /** Runs `onBeforeTurn`, unless the turn before failed and this is its retry. Rejects after a cancel. */
  async startTurn<Native>(
    caller: Caller,
    tools: readonly ToolSpec[],
    request: FrameworkRequest<Native>,
  ): Promise<TurnStart<Native>> {
    await this.#ending
    const invocation = this.#enter(caller)
    const failed = this.turn?.state === 'replied' ? undefined : this.turn
    this.turn = undefined
    try {
      this.#offer(tools)
      await invocation.ready()
      const { conversation } = this.placer
      const history = this.placer.follow(request, this.#ask)
      this.#ask = conversation.lastMessage
      await this.calls.catchUp(invocation, history.messages)
      const isUserTurn = invocation.turn === 0 && history.messages.at(-1)?.role === 'user'
      const context = failed?.context ?? (await invocation.beforeTurn(conversation, isUserTurn))
      invocation.cancellation.signal.throwIfAborted()
      if (invocation.stoppedBy) return { stopped: invocation.stoppedBy.reason || 'Stopped.' }

      const placed = this.placer.place(invocation, request, history, context)
      const hasStarted = failed?.state === 'failed'
      failed?.retry(invocation, request.model)
      this.turn = failed ?? new Turn(invocation, request.model, context, this.calls)
      if (!hasStarted) invocation.startTurn(request.model, placed.request, placed.added)
      return { turn: this.turn, placed }
    } catch (error) {
      await this.end('cancelled', { error })
      throw error
    }
  }

  /** Takes a call through the plugins. Rejects with the framework's interrupt, or if a plugin could not be set up. */
  async answer<Native>(caller: Caller, call: FrameworkCall<Native>): Promise<Answer<Native>> {
    if (caller.signal?.aborted && !this.#invocation) {
      return { result: toolResult({ content: 'The run was cancelled.', isError: true }), unchanged: false }
    }
    const invocation = this.#enter(caller)
    await invocation.ready()
    return this.calls.answer(invocation, call)
  }

  /**
   * Ends the open invocation, if any. `unfinished` is its stop reason when the model had more to do. With a `failure`,
   * or after a model call that failed, it ends with that error.
   */
  end(unfinished: StopReason = 'limit', failure?: { readonly error: unknown }): Promise<void> {
    const { turn } = this
    const invocation = this.#leave()
    this.turn = this.suspended = this.#ask = undefined
    if (invocation) this.#ending = this.#close(invocation, turn, unfinished, failure)
    return this.#ending ?? Promise.resolve()
  }

  /** Emits `invoke:end` for an invocation that the framework may take up again: after an interrupt, or to retry. */
  suspend(): void {
    const { turn, progress } = this
    const invocation = this.#leave()
    if (!invocation) return
    this.suspended = progress
    turn?.abort()
    if (turn?.state === 'aborted') invocation.fail(turn.error)
    else invocation.end('approval')
  }

  #enter({ requestContext, signal }: Caller): Invocation {
    // The run was paused without a word to us, and another request has taken it up.
    if (this.#invocation && this.#invocation.requestContext !== requestContext) this.suspend()
    this.#invocation ??= this.runner.begin({ requestContext, approve: this.#approve, resume: this.suspended })
    this.suspended = undefined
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
    const { cancellation, stoppedBy } = invocation
    const failed = failure ?? (turn?.state === 'failed' ? turn : undefined)
    const isLeft = !failed && (turn?.state === 'calling' || unfinished === 'cancelled')
    if (isLeft) cancellation.cancel()
    turn?.abort()
    if (turn?.reply && turn.isFinal) this.placer.conversation.append(turn.reply.message)
    await this.calls.abandon(invocation)

    if (cancellation.cancelled) invocation.end('cancelled')
    else if (failed) invocation.fail(failed.error)
    else if (stoppedBy) invocation.end('stopped')
    else invocation.end(turn?.reply?.cutBy ?? (turn?.isFinal && !turn.more ? 'endTurn' : unfinished))
  }

  #offer(tools: readonly ToolSpec[]): void {
    const listed = JSON.stringify(tools)
    if (listed !== this.#tools) this.runner.setTools(tools.map((spec) => frameworkTool(spec)))
    this.#tools = listed
  }
}
