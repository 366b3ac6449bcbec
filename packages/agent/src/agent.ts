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
  type Storage,
  type ToolSpec,
} from '@org/agent-core'
import { Cancellation, type Ending, type Invocation, JsonAnswer, PluginRunner, type Progress } from '@org/agent-host'
import { eventStream, type Follower } from './event-stream'
import { readHistory, textOfMessage } from './history'
import {
  checkInvokeOptions,
  type InvokeInput,
  type InvokeOptions,
  parentIn,
  readInput,
  type TypedInvokeOptions,
  type TypedResult,
} from './input'
import { runLoop } from './loop'
import { ModelCaller } from './model/model-caller'
import { type AgentOptions, checkAgentOptions } from './options'
import { Session } from './saving/session'
import { restoreSnapshot, type Snapshot, takeSnapshot } from './saving/snapshot'
import { Thread } from './thread'

/** One conversation with a model, its tools and its plugins. */
export class Agent implements AgentHandle {
  readonly id: string
  readonly name: string
  readonly appState: AppState
  readonly events: EventBus
  readonly sandbox: Sandbox | undefined
  readonly storage: Storage | undefined
  readonly supports: readonly string[]
  readonly models: readonly string[]

  readonly #options: AgentOptions
  readonly #runner: PluginRunner
  readonly #thread = new Thread()
  readonly #session: Session | undefined
  readonly #model: ModelCaller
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
    this.#model = new ModelCaller(this.#thread.conversation, this.#options)
    this.#runner = new PluginRunner({ plugins, tools, hookTimeoutMs, store, models: this.#model })
    this.#session = session && new Session(session, this.#thread, this.#runner.state)
    this.id = session?.id ?? restored?.id ?? crypto.randomUUID()
    this.name = options.name ?? 'agent'
    this.appState = this.#runner.appState
    this.events = this.#runner.events
    this.sandbox = options.sandbox
    this.storage = session?.storage
    this.supports = this.#runner.supports
    this.models = this.#model.names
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

  /** As the plain `invoke`, and returns the final reply as a validated `output`. An invalid one gets one repair turn. */
  invoke<Output>(input: InvokeInput, options: TypedInvokeOptions<Output>): Promise<TypedResult<Output>>
  /** Answers a user message, or resumes after decisions. Rejects with an `AgentError`, such as `AGENT_BUSY` during another. */
  invoke(input: InvokeInput, options?: InvokeOptions): Promise<InvokeResult>
  invoke(input: InvokeInput, options: InvokeOptions = {}): Promise<InvokeResult> {
    return this.#invoke(input, options, undefined)
  }

  /** As `invoke`, yielding its events up to `invoke:end`, after which a failure is thrown. Leaving the loop cancels. */
  stream(
    input: InvokeInput,
    options: InvokeOptions & Partial<TypedInvokeOptions<unknown>> = {},
  ): AsyncIterableIterator<AgentEvent> {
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

  async #invoke(
    given: InvokeInput,
    options: Partial<TypedInvokeOptions<unknown>>,
    follower: Follower | undefined,
  ): Promise<InvokeResult> {
    checkInvokeOptions(options)
    if (this.#busy) {
      const message = `The agent "${this.name}" is already answering. Wait for it, or use one agent per conversation.`
      throw new AgentError('AGENT_BUSY', message)
    }
    this.#busy = true
    const unsubscribe = follower && this.events.on('*', follower.push)
    const cancellation = new Cancellation(options.cancelSignal)
    follower?.follow(cancellation)
    const { approve, maxRetries = 3, limits: { turns = 100, totalTokens } = {} } = this.#options
    const settings = { approve, maxRetries, limits: { turns, totalTokens }, cancellation, parent: parentIn(options) }
    const begin = (resume?: Progress): Invocation =>
      this.#runner.begin({ ...settings, requestContext: options.requestContext, resume })
    const [thread, model] = [this.#thread, this.#model]

    let invocation: Invocation | undefined
    let session: Session | undefined
    let ending: Ending = { stopReason: 'cancelled' }
    try {
      const input = readInput(given)
      const answer = options.output && new JsonAnswer(options.output)
      await this.#runner.started(cancellation)
      if (this.#session && !cancellation.cancelled) await this.#session.acquire()
      invocation = begin(input.decisions && !cancellation.cancelled ? thread.awaiting(input.decisions) : undefined)
      await invocation.ready()
      await model.load()
      if (!cancellation.cancelled) {
        session = this.#session
        ending = await runLoop({ invocation, thread, model, session, follower, answer }, input)
      }
    } catch (error) {
      ending = { error }
    }

    const isPaused = 'stopReason' in ending && ending.stopReason === 'approval'
    try {
      return await (invocation ?? begin()).finish(
        isPaused ? { ...ending, approvals: this.approvals } : ending,
        async () => {
          try {
            if (session) await session.save()
          } finally {
            // Before `invoke:end`, whose listeners may start the next invocation.
            this.#busy = false
            model.release()
          }
        },
      )
    } finally {
      unsubscribe?.()
    }
  }

  #startFrom(given: readonly unknown[]): void {
    try {
      const messages = readHistory(given)
      const lastMessage = textOfMessage(messages.findLast(({ role }) => role === 'user'))
      this.#thread.conversation.reset({ messages, lastMessage })
    } catch (cause) {
      throw new AgentError('INVALID_OPTION', `Agent: ${errorMessage(cause)}.`, { cause })
    }
  }
}
