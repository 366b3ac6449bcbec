import {
  type AgentEvent,
  type AgentHandle,
  type AppState,
  createAppState,
  createEventBus,
  type EventBus,
  type Feature,
  type Message,
  type Plugin,
  type PluginText,
  type Sandbox,
  type StateStore,
  type Tool,
} from '@org/agent-core'
import { CANCELLED, Cancellation } from './cancellation'
import { deepFreeze } from './freeze'
import { AgentState } from './hooks/agent-state'
import { FEATURES } from './hooks/features'
import type { HostModels } from './hooks/generate'
import {
  collectTools,
  type Hook,
  pluginFailure,
  pluginsByHook,
  type Toolbox,
  type ToolSource,
  toolsOf,
} from './hooks/registry'
import { Invocation } from './invocation'
import type { InvocationOptions } from './invocation-types'
import { isThenable, withTimeout } from './waiting'

export interface PluginRunnerOptions {
  readonly plugins?: readonly Plugin[] | undefined
  /** The host's own tools. The plugins' follow them. */
  readonly tools?: readonly Tool[] | undefined
  /** Where `appState` lives. What it already holds wins over `initAgent`. A new `Map` by default. */
  readonly store?: StateStore | undefined
  /** 60,000 by default. */
  readonly hookTimeoutMs?: number | undefined
  /** The models for `useModel` and `generate`. Without them, the host lacks those two. */
  readonly models?: HostModels | undefined
  /** What this host cannot do, so that `requireSupport` refuses plugins that need it. */
  readonly lacks?: readonly Feature[] | undefined
}

/** What `attach` needs to make an `AgentHandle`. */
export interface HandleOptions {
  readonly id: string
  readonly name?: string | undefined
  readonly sandbox?: Sandbox | undefined
  /** Where `agent.messages` comes from: usually the host's `Conversation`. */
  readonly conversation: { readonly messages: readonly Message[] }
}

/**
 * Runs one agent's plugins by the rules of the contract. A host calls `attach` once, and then `begin` for each
 * invocation.
 */
export class PluginRunner {
  readonly appState: AppState
  readonly events: EventBus
  readonly state: AgentState
  readonly plugins: Readonly<Record<Hook, readonly Plugin[]>>
  readonly hookTimeoutMs: number
  readonly models: HostModels | undefined
  /** The value for `AgentHandle.supports`. */
  readonly supports: readonly Feature[]
  /** The value for `AgentHandle.pluginNames`. */
  readonly pluginNames: readonly string[]
  tools: Toolbox
  /** The plugins' instructions, once `prepare` has settled. */
  instructions: readonly PluginText[] = []

  readonly #pluginTools: readonly ToolSource[]
  /** What each `getInstructions` returned, kept so that a cancel does not make it run twice. */
  readonly #asked = new Map<Plugin, unknown>()
  readonly #starting: (readonly [Plugin, PromiseLike<unknown>])[] = []
  readonly #warnings = new Set<string>()
  #agent: AgentHandle | undefined
  #constructing = false
  #held: AgentEvent[] = []
  #failure: Error | undefined
  #prepared = false

  constructor(options: PluginRunnerOptions = {}) {
    const { plugins = [], tools = [], store = new Map(), hookTimeoutMs = 60_000, models, lacks = [] } = options
    const lacking: readonly Feature[] = models ? lacks : [...lacks, 'useModel', 'generate']
    const bus = createEventBus()
    // Nobody can listen to an agent that is still being constructed, so its first events wait.
    this.events = { on: bus.on, emit: (event) => void (this.#constructing ? this.#held.push(event) : bus.emit(event)) }
    this.state = new AgentState(store)
    this.appState = createAppState(this.state)
    this.plugins = pluginsByHook(plugins)
    this.pluginNames = Object.freeze(plugins.map(({ name }) => name))
    this.hookTimeoutMs = hookTimeoutMs
    this.models = models
    this.supports = Object.freeze(FEATURES.filter((feature) => !lacking.includes(feature)))
    this.#pluginTools = this.plugins.getTools.map(toolsOf)
    this.tools = collectTools([[undefined, tools], ...this.#pluginTools])
  }

  get agent(): AgentHandle {
    if (!this.#agent) throw new Error('Call PluginRunner.attach() or init() first.')
    return this.#agent
  }

  get isPrepared(): boolean {
    return this.#prepared
  }

  /** Makes the agent's handle, and calls `init` with it. */
  attach({ id, name = 'agent', sandbox, conversation }: HandleOptions): AgentHandle {
    const { appState, events, supports, pluginNames } = this
    const specs = (): AgentHandle['tools'] => this.tools.specs
    const agent: AgentHandle = Object.freeze({
      id,
      name,
      sandbox,
      appState,
      events,
      supports,
      pluginNames,
      models: this.models?.names ?? [],
      get messages() {
        return conversation.messages
      },
      get tools() {
        return specs()
      },
    })
    this.init(agent)
    return agent
  }

  /** For a host whose own tools change between turns. */
  setTools(tools: readonly Tool[]): void {
    this.tools = collectTools([[undefined, tools], ...this.#pluginTools])
  }

  /** Calls each `initAgent`, for a host that makes its own handle. Throws `PLUGIN_FAILED` if one throws. */
  init(agent: AgentHandle): void {
    this.#agent = agent
    // This microtask runs before any that an async initAgent can queue. Writes before it count as the caller's, and
    // writes after it as initAgent's.
    if (this.plugins.initAgent.length > 0) queueMicrotask(() => this.#guardWhileStarting())
    this.#constructing = true
    this.state.enterInit()
    for (const plugin of this.plugins.initAgent) {
      try {
        const returned = plugin.initAgent?.(agent)
        if (!isThenable(returned)) continue
        returned.then(undefined, () => {}) // `started` reports it.
        this.#starting.push([plugin, returned])
      } catch (cause) {
        throw pluginFailure(plugin, 'initAgent', cause)
      }
    }
    this.#constructing = false
    this.state.leaveInit()
  }

  /** Waits for every async `initAgent`, or for a cancel. A host awaits this before it restores state. */
  async started(cancellation: Cancellation = new Cancellation()): Promise<void> {
    for (const [plugin, work] of this.#starting) {
      if (this.#failure) break
      await withTimeout(cancellation.race(work), this.hookTimeoutMs).catch((cause: unknown) => {
        this.#failure = pluginFailure(plugin, 'initAgent', cause)
      })
    }
    if (this.#failure) throw this.#failure
    if (!cancellation.cancelled) this.state.leaveInit()
  }

  /** Waits for `started` and collects the instructions. After a failure, the next call asks that plugin again. */
  async prepare(cancellation: Cancellation): Promise<void> {
    if (this.#prepared) return
    await this.started(cancellation)
    const instructions: PluginText[] = []
    for (const plugin of this.plugins.getInstructions) {
      if (cancellation.cancelled) return
      try {
        if (!this.#asked.has(plugin)) this.#asked.set(plugin, plugin.getInstructions?.(this.agent))
        const answer = this.#asked.get(plugin)
        const text = isThenable(answer) ? await withTimeout(cancellation.race(answer), this.hookTimeoutMs) : answer
        if (text === CANCELLED || text == null) continue
        if (typeof text !== 'string') throw new TypeError('it must give a string or undefined')
        if (text.trim()) instructions.push({ plugin: plugin.name, text: text.toWellFormed() })
      } catch (cause) {
        this.#asked.delete(plugin)
        throw pluginFailure(plugin, 'getInstructions', cause)
      }
    }
    this.#prepared = !cancellation.cancelled
    this.instructions = deepFreeze(instructions)
  }

  /** Emits `invoke:start`. The host must call `finish` on the invocation, whatever happens. */
  begin(options: InvocationOptions = {}): Invocation {
    for (const event of this.#held.splice(0)) this.events.emit(event)
    return new Invocation(this, options)
  }

  /** Runs every `onDelete`, and then rejects with `PLUGIN_FAILED` if one of them failed. */
  async deleted(): Promise<void> {
    let failure: Error | undefined
    for (const plugin of this.plugins.onDelete) {
      try {
        await withTimeout(Promise.resolve(plugin.onDelete?.(this.agent)), this.hookTimeoutMs)
      } catch (cause) {
        failure ??= pluginFailure(plugin, 'onDelete', cause)
      }
    }
    if (failure) throw failure
  }

  /** True the first time that it is called with `message`. */
  isNewWarning(message: string): boolean {
    return this.#warnings.size < this.#warnings.add(message).size
  }

  #guardWhileStarting(): void {
    if (this.#starting.length === 0) return
    this.state.enterInit()
    void Promise.allSettled(this.#starting.map(([, work]) => work)).then(() => this.state.leaveInit())
  }
}
