import type { Plugin } from '@org/agent-core'
import { type Caller, HostedAgent, type HostedState, type Turn } from '@org/agent-host'
import {
  AfterInvocationEvent,
  AfterToolsEvent,
  BeforeInvocationEvent,
  BeforeToolsEvent,
  ExecuteToolStage,
  HookOrder,
  type Interrupt,
  InvokeModelStage,
  type LocalAgent,
  type Message,
  MessageAddedEvent,
} from '@strands-agents/sdk'
import type { AdapterOptions } from '../shared/options'
import { ungatedWarning } from '../shared/ungated'
import { answerCall, type CallSetup, specsOf } from './calls'
import { reuseCopies } from './message-copies'
import { dialect, isResult } from './messages'
import { hostModelsOf, type Models } from './models'
import { readRecord, storeOf, writeRecord } from './stored-state'
import { takeTurn } from './turn'
import { isInterrupt, isInterrupted, providerToolsOf, sandboxOf, sessionIdOf } from './unexported'

export interface Setup extends CallSetup {
  readonly plugins: readonly Plugin[]
  readonly options: AdapterOptions
  readonly models: Models
}

/**
 * Our plugins in one Strands agent: reports the agent's steps to the host, and keeps the host's record in `appState`.
 */
export class Attachment {
  readonly #agent: LocalAgent
  readonly #setup: Setup
  #hosted!: HostedAgent<Message>
  /** The record as we last wrote it. If `appState` holds a different one, `loadSnapshot` put it there. */
  #saved = ''
  /** The history as the newest model call got it. */
  #copies: readonly Message[] = []
  #isInvoking = false
  /** The newest turn for which Strands has finished running tools. */
  #answeredTurn: Turn | undefined
  /** The `invocationState` of a run that was about to continue. */
  #continuing: object | undefined
  /** The interrupts that the newest reply's calls have raised. */
  #raised: Interrupt[] = []

  constructor(agent: LocalAgent, setup: Setup) {
    this.#agent = agent
    this.#setup = setup
    this.#host(readRecord(agent))

    agent.addHook(BeforeInvocationEvent, (event) => this.#begin(event))
    // Both come ahead of the session manager's hooks, so that it saves what the plugins leave.
    agent.addHook(AfterInvocationEvent, (event) => this.#end(event), { order: HookOrder.SDK_FIRST })
    if (setup.plugins.some(({ onInput }) => onInput)) {
      agent.addHook(MessageAddedEvent, (event) => this.#review(event), { order: Number.MIN_SAFE_INTEGER })
    }
    agent.addHook(BeforeToolsEvent, (event) => this.#beginCalls(event))
    agent.addHook(AfterToolsEvent, () => {
      this.#answeredTurn = this.#hosted.turn
    })
    agent.addMiddleware(InvokeModelStage, (context, next) => {
      const tools = specsOf(agent, context.toolSpecs, setup)
      this.#copies = reuseCopies(this.#copies, context.messages)
      const request = { ...context, messages: this.#copies }
      return takeTurn(this.#hosted, { tools, models: setup.models, save: () => this.#save() }, request, next)
    })
    agent.addMiddleware(ExecuteToolStage, (context, next) => {
      const answering = answerCall(this.#hosted, setup, context, next)
      return context.cancelSignal === agent.cancelSignal ? this.#gatherInterrupts(answering) : answering
    })
  }

  #host(stored: HostedState | undefined): void {
    const agent = this.#agent
    const { plugins, models, options } = this.#setup
    const { approve, contextDelivery, hookTimeoutMs, sandbox = sandboxOf(agent), onAgent } = options
    const specs = agent.toolRegistry.list().map(({ toolSpec }) => toolSpec)
    const hosted = new HostedAgent({
      id: stored?.id ?? sessionIdOf(agent) ?? crypto.randomUUID(),
      name: 'name' in agent ? String(agent.name) : undefined,
      store: storeOf(agent),
      tools: specsOf(agent, specs, this.#setup),
      models: hostModelsOf(agent, models),
      plugins,
      stored,
      dialect,
      isInterrupt,
      approve,
      contextDelivery,
      hookTimeoutMs,
      sandbox,
    })
    onAgent?.(hosted.handle)
    this.#hosted = hosted
    this.#save()
    const ungated = new Set([agent.model, ...Object.values(models)].flatMap(providerToolsOf))
    if (ungated.size > 0) hosted.handle.events.emit({ type: 'warning', message: ungatedWarning([...ungated]) })
  }

  /** Stores the record. Strands can resume only after an interrupt, so only a suspended invocation is included. */
  #save(): void {
    const record = this.#hosted.toJSON()
    this.#saved = writeRecord(this.#agent, this.#hosted.isSuspended ? record : { ...record, pending: null })
  }

  async #begin({ invocationState }: BeforeInvocationEvent): Promise<void> {
    // `loadSnapshot` may have put another conversation, or an earlier point of this one, in the agent.
    const stored = readRecord(this.#agent)
    const wasLoaded = JSON.stringify(stored) !== this.#saved
    // A run that failed, or was closed, just as it was to continue has left its invocation open.
    if (this.#hosted.isOpen && (wasLoaded || invocationState !== this.#continuing)) await this.#hosted.end()
    if (stored?.id !== this.#hosted.handle.id) this.#host(stored)
    else if (wasLoaded) this.#hosted.restore(stored)
    if (this.#hosted.isSuspended && !isInterrupted(this.#agent)) await this.#hosted.end()
    this.#isInvoking = true
  }

  async #end(event: AfterInvocationEvent): Promise<void> {
    const hosted = this.#hosted
    const { calls, turn } = hosted
    this.#isInvoking = false
    this.#continuing = event.invocationState
    if (isInterrupted(this.#agent) && !calls.isRunning) await hosted.suspend()
    else {
      // Strands does not say why the run ended. An end during a turn's calls means that the consumer stopped reading.
      const isUnanswered = calls.isWaiting && turn !== this.#answeredTurn && turn?.state === 'replied'
      const isLeft = calls.isRunning || (isUnanswered && !turn.result?.stopReason)
      const continuation = event.resume === undefined ? await hosted.takeContinuation() : undefined
      if (continuation === undefined) await hosted.end(isLeft ? 'cancelled' : 'limit')
      else event.resume = continuation
    }
    this.#save()
  }

  async #beginCalls({ invocationState: requestContext }: BeforeToolsEvent): Promise<void> {
    this.#raised = []
    // Calls that resume after an interrupt come before any model call.
    await this.#follow({ requestContext, signal: this.#agent.cancelSignal }, this.#agent.messages)
  }

  /** Shows the history to hooks that come before this object's first model call. */
  async #follow(caller: Caller, messages: readonly Message[]): Promise<void> {
    if (this.#hosted.handle.messages.length > 0) return
    const copies = messages.map((message) => message.clone())
    await this.#hosted.follow(caller, copies).catch((error: unknown) => {
      if (!caller.signal?.aborted) throw error
    })
  }

  /** Runs `onInput` on a user message that Strands has just added, before any other hook or the stream has it. */
  async #review(event: MessageAddedEvent): Promise<void> {
    const { message: given, invocationState: requestContext } = event
    if (!this.#isInvoking || given.role !== 'user' || given.content.every(isResult)) return
    const { messages, cancelSignal: signal } = this.#agent
    // Remove the message until it has passed `onInput`, so that a failure or cancel does not store it unchecked.
    const index = messages.lastIndexOf(given)
    messages.splice(index, 1)
    try {
      await this.#follow({ requestContext, signal }, messages.slice(0, index))
      const message = await this.#hosted.input({ requestContext, signal }, given)
      messages.splice(index, 0, message)
      Object.assign(event, { message })
    } catch (error) {
      if (!signal.aborted) throw error
      Object.assign(event, { message: dialect.create('user', '[This message was removed.]') })
    }
  }

  /** When several calls interrupt, Strands reports only the last error. So each error lists all the interrupts. */
  async *#gatherInterrupts<Event, Result>(
    answering: AsyncGenerator<Event, Result, undefined>,
  ): AsyncGenerator<Event, Result, undefined> {
    try {
      return yield* answering
    } catch (error) {
      if (isInterrupt(error)) {
        this.#raised.push(...error.interrupts)
        error.interrupts = this.#raised
      }
      throw error
    }
  }
}
