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
import { PluginRunner } from '@org/agent-host'
import { eventStream, type Follower } from './event-stream'
import { readHistory, textOfMessage } from './history'
import {
  type AnyInvokeOptions,
  checkInvokeOptions,
  type InvokeInput,
  type InvokeOptions,
  type TypedInvokeOptions,
  type TypedResult,
} from './input'
import { invokeOnce } from './invoke'
import { ModelCaller } from './model/model-caller'
import { type AgentOptions, checkAgentOptions } from './options'
import { Session } from './saving/session'
import { deletedError } from './saving/session-folder'
import { restoreSnapshot, type Snapshot, takeSnapshot } from './saving/snapshot'
import type { TranscriptMessage } from './saving/transcript'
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
  readonly pluginNames: readonly string[]

  readonly #options: AgentOptions
  readonly #runner: PluginRunner
  readonly #thread = new Thread()
  readonly #session: Session | undefined
  readonly #model: ModelCaller
  #busy = false
  #isDeleted = false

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
    this.#session = session && new Session(session, this.#thread, this.#runner)
    this.id = session?.id ?? restored?.id ?? crypto.randomUUID()
    this.name = options.name ?? 'agent'
    this.appState = this.#runner.appState
    this.events = this.#runner.events
    this.sandbox = options.sandbox
    this.storage = session?.storage
    this.supports = this.#runner.supports
    this.models = this.#model.names
    this.pluginNames = this.#runner.pluginNames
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

  /**
   * As the plain `invoke`, and returns the final reply as a validated `output`. An invalid one gets one repair turn.
   */
  invoke<Output>(input: InvokeInput, options: TypedInvokeOptions<Output>): Promise<TypedResult<Output>>
  /**
   * Answers a user message, or resumes after decisions. Rejects with an `AgentError`, such as `AGENT_BUSY` if another
   * invocation is running.
   */
  invoke(input: InvokeInput, options?: InvokeOptions): Promise<InvokeResult>
  invoke(input: InvokeInput, options: InvokeOptions = {}): Promise<InvokeResult> {
    return this.#invoke(input, options, undefined)
  }

  /** As `invoke`, yielding its events up to `invoke:end`, after which a failure is thrown. Leaving the loop cancels. */
  stream(input: InvokeInput, options: AnyInvokeOptions = {}): AsyncIterableIterator<AgentEvent> {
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
    const session = this.#session
    await this.#runner.state.whileLoading(() => session.load()).finally(() => this.#forgetIfDeleted())
  }

  /** Every message of the session, with those that compaction removed. It reads the whole log. */
  async transcript(): Promise<TranscriptMessage[]> {
    return this.#sessionFor('transcript()').transcript()
  }

  /** Goes back to just before a user message, to edit it or to get another answer. `appState` is not rewound. */
  async rewind(messageId: string): Promise<void> {
    const session = this.#sessionFor('rewind()')
    this.#occupy()
    try {
      await this.#runner.started()
      await session.rewind(messageId)
    } finally {
      this.#vacate()
    }
  }

  /** Removes the session and calls each plugin's `onDelete`. This agent cannot be used afterwards. */
  async delete(): Promise<void> {
    if (this.#session) {
      // So that `onDelete` can read its state. A session that cannot be loaded must still be deleted.
      await this.load().catch(() => {})
      return this.#session.delete().finally(() => this.#forgetIfDeleted())
    }
    this.#occupy()
    this.#isDeleted = true
    await this.#runner.deleted().finally(() => this.#vacate())
  }

  async #invoke(given: InvokeInput, options: AnyInvokeOptions, follower: Follower | undefined): Promise<InvokeResult> {
    checkInvokeOptions(options)
    if (options.messageId !== undefined) this.#sessionFor('The option "messageId"')
    if (this.#isDeleted) throw deletedError(this.id)
    this.#occupy()
    const unsubscribe = follower && this.events.on('*', follower.push)
    const parts = { runner: this.#runner, thread: this.#thread, model: this.#model, session: this.#session, follower }
    try {
      return await invokeOnce(parts, this.#options, given, options, () => this.#vacate())
    } finally {
      unsubscribe?.()
    }
  }

  #occupy(): void {
    if (this.#busy) {
      const message = `The agent "${this.name}" is already answering. Wait for it, or use one agent per conversation.`
      throw new AgentError('AGENT_BUSY', message)
    }
    this.#busy = true
  }

  #vacate(): void {
    this.#busy = false
    this.#model.release()
    this.#forgetIfDeleted()
  }

  #forgetIfDeleted(): void {
    if (this.#busy || !(this.#isDeleted || this.#session?.isDeleted)) return
    this.#thread.clear()
    this.#runner.state.clear()
  }

  #sessionFor(feature: string): Session {
    if (this.#session) return this.#session
    throw new AgentError(
      'INVALID_OPTION',
      `${feature} needs a session. Pass the option "session", with a MemoryStorage if nothing else.`,
    )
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
