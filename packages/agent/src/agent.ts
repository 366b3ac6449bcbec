import {
  AgentError,
  type AgentEvent,
  type AgentHandle,
  type Approval,
  type AppState,
  createAppState,
  type EventBus,
  errorMessage,
  type InvokeResult,
  type Message,
  type Sandbox,
  type StopReason,
  type Storage,
  type ToolSpec,
} from '@org/agent-core'
import { Cancellation, deepFreeze, type Invocation, PluginRunner, RequestBuilder } from '@org/agent-host'
import { eventStream, type Follower } from './event-stream'
import { readHistory, textOfAsk } from './history'
import { checkInvokeOptions, type InvokeInput, type InvokeOptions, readInput } from './input'
import { type Run, runLoop } from './loop'
import { loadModel } from './model/load-model'
import { ModelCaller } from './model/model-caller'
import { type AgentOptions, checkAgentOptions } from './options'
import { Session } from './saving/session'
import { restoreSnapshot, type Snapshot, takeSnapshot } from './saving/snapshot'
import { Thread } from './thread'

type Setup = Omit<Run, 'invocation' | 'follower'>

/** One conversation with a model, its tools and its plugins. */
export class Agent implements AgentHandle {
  readonly id: string
  readonly name: string
  readonly appState: AppState
  readonly events: EventBus
  readonly sandbox: Sandbox | undefined
  readonly storage: Storage | undefined

  readonly #options: AgentOptions
  readonly #runner: PluginRunner
  readonly #thread = new Thread()
  readonly #session: Session | undefined
  #setup: Setup | undefined
  #busy = false

  constructor(options: AgentOptions = {}) {
    checkAgentOptions(options)
    const { plugins, tools, hookTimeoutMs, messages, snapshot, session } = options
    const store = new Map<string, string>()
    const given = createAppState(store)
    const restored = snapshot && restoreSnapshot(snapshot, this.#thread)
    for (const [key, value] of Object.entries({ ...options.appState, ...restored?.appState })) {
      if (value !== undefined) given.set(key, value)
    }
    if (messages) this.#startFrom(messages)

    this.#options = { ...options }
    this.#runner = new PluginRunner({ plugins, tools, hookTimeoutMs, store })
    this.#session = session && new Session(session, this.#thread, this.#runner.state)
    this.id = session?.id ?? restored?.id ?? crypto.randomUUID()
    this.name = options.name ?? 'agent'
    this.appState = this.#runner.appState
    this.events = this.#runner.events
    this.sandbox = options.sandbox
    this.storage = session?.storage
    this.#runner.init(this)
  }

  /** The history: frozen, and valid to send. A reply enters together with its calls' results. */
  get messages(): readonly Message[] {
    return this.#thread.conversation.messages
  }

  get tools(): readonly ToolSpec[] {
    return this.#runner.tools.specs
  }

  /** The calls that wait for a decision. With a session, `load()` first. */
  get approvals(): readonly Approval[] {
    return this.#thread.approvals
  }

  /** Answers an ask, or goes on after decisions. Rejects with an `AgentError`, such as `AGENT_BUSY` during another. */
  invoke(input: InvokeInput, options: InvokeOptions = {}): Promise<InvokeResult> {
    return this.#invoke(input, options, undefined)
  }

  /** As `invoke`, giving its events up to `invoke:end`, after which a failure is thrown. Leaving the loop cancels. */
  stream(input: InvokeInput, options: InvokeOptions = {}): AsyncIterableIterator<AgentEvent> {
    return eventStream((follower) => this.#invoke(input, options, follower))
  }

  /** A JSON copy of the conversation, its state and any pending calls, for the `snapshot` option. */
  snapshot(): Snapshot {
    return takeSnapshot(this.id, this.#thread, this.appState)
  }

  /** Reads what the session holds, so that `messages`, `approvals` and `appState` are current. `invoke` does it too. */
  async load(): Promise<void> {
    if (!this.#session || this.#busy) return
    await this.#runner.started()
    if (this.#busy) return
    const setBefore = [...this.#runner.state.touched]
    await this.#session.load()
    for (const key of setBefore) this.#runner.state.touched.delete(key)
  }

  async #invoke(given: InvokeInput, options: InvokeOptions, follower: Follower | undefined): Promise<InvokeResult> {
    checkInvokeOptions(options)
    if (this.#busy) {
      const message = `The agent "${this.name}" is already answering. Wait for it, or use one agent per conversation.`
      throw new AgentError('AGENT_BUSY', message)
    }
    this.#busy = true
    const unsubscribe = follower && this.events.on('*', follower.push)
    const cancellation = new Cancellation(options.cancelSignal)
    follower?.follow(cancellation)
    const begin = (resume?: Thread['reply']): Invocation =>
      this.#runner.begin({
        requestContext: options.requestContext,
        cancellation,
        approve: this.#options.approve,
        resume,
      })

    let invocation: Invocation | undefined
    try {
      const input = readInput(given)
      await this.#runner.started(cancellation)
      if (this.#session && !cancellation.cancelled) await this.#session.acquire()
      invocation = begin(
        input.decisions && !cancellation.cancelled ? this.#thread.awaiting(input.decisions) : undefined,
      )
      await invocation.ready()
      this.#setup ??= await this.#setUp()
      const run: Run = { invocation, follower, ...this.#setup }
      const stopReason = cancellation.cancelled ? 'cancelled' : await this.#saving(run, runLoop(run, input))
      this.#busy = false
      return invocation.end(stopReason, stopReason === 'approval' ? this.approvals : [])
    } catch (error) {
      invocation ??= begin()
      this.#busy = false
      invocation.fail(error)
      throw error
    } finally {
      unsubscribe?.()
      this.#setup?.model.release()
    }
  }

  /** Saves the session however the loop ends. If both fail, the loop's error is the one to throw. */
  async #saving({ session, invocation }: Run, loop: Promise<StopReason>): Promise<StopReason> {
    if (!session) return loop
    const stopReason = await loop.catch(async (error: unknown) => {
      await session.save().catch((also: AgentError) => {
        if (also.code !== (error as AgentError).code) invocation.warn(also.message)
      })
      throw error
    })
    await session.save()
    return stopReason
  }

  async #setUp(): Promise<Setup> {
    const { systemPrompt, contextDelivery, promptCaching, limits = {}, modelSettings } = this.#options
    const { maxRetries = 3, stallTimeoutMs = 300_000 } = this.#options
    const { headers, ...settings } = modelSettings ?? {}
    const model = await loadModel(this.#options.model)
    return {
      thread: this.#thread,
      session: this.#session,
      model: new ModelCaller(model, { maxRetries, stallTimeoutMs, headers }),
      requests: new RequestBuilder(this.#thread.conversation, { model, contextDelivery, promptCaching }),
      systemPrompt,
      settings: modelSettings ? deepFreeze(structuredClone(settings)) : settings,
      limits,
    }
  }

  #startFrom(given: readonly unknown[]): void {
    try {
      const messages = readHistory(given)
      const lastMessage = textOfAsk(messages.findLast(({ role }) => role === 'user'))
      this.#thread.conversation.reset({ messages, lastMessage })
    } catch (cause) {
      throw new AgentError('INVALID_OPTION', `Agent: ${errorMessage(cause)}.`, { cause })
    }
  }
}
