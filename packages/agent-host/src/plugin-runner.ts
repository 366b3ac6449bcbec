import {
  type AgentEvent,
  type AgentHandle,
  type AppState,
  createAppState,
  createEventBus,
  type EventBus,
  type Plugin,
  type PluginText,
  type StateStore,
  type Tool,
} from '@org/agent-core'
import { AgentState } from './agent-state'
import { CANCELLED, Cancellation } from './cancellation'
import { deepFreeze } from './freeze'
import { Invocation, type InvocationOptions } from './invocation'
import {
  collectTools,
  type Hook,
  pluginFailure,
  pluginsByHook,
  type Toolbox,
  type ToolSource,
  toolsOf,
} from './registry'
import { isThenable, withTimeout } from './waiting'

export interface PluginRunnerOptions {
  readonly plugins?: readonly Plugin[] | undefined
  /** The host's own tools. The plugins' follow them. */
  readonly tools?: readonly Tool[] | undefined
  /** Where `appState` lives. What it already holds wins over `initAgent`. A new `Map` by default. */
  readonly store?: StateStore | undefined
  /** 60,000 by default. */
  readonly hookTimeoutMs?: number | undefined
}

/**
 * Runs one agent's plugins by the rules of the contract. A host builds its `AgentHandle` from `appState`, `events`
 * and `tools.specs`, calls `init` with it once, and then `begin` for each invocation.
 */
export class PluginRunner {
  readonly appState: AppState
  readonly events: EventBus
  readonly state: AgentState
  readonly plugins: Readonly<Record<Hook, readonly Plugin[]>>
  readonly hookTimeoutMs: number
  tools: Toolbox
  /** The plugins' instructions, once `prepare` has settled. */
  instructions: readonly PluginText[] = []

  readonly #pluginTools: readonly ToolSource[]
  /** What each `getInstructions` returned, kept so that a cancel does not make it run twice. */
  readonly #asked = new Map<Plugin, unknown>()
  readonly #starting: (readonly [Plugin, PromiseLike<unknown>])[] = []
  #agent: AgentHandle | undefined
  #constructing = false
  #held: AgentEvent[] = []
  #failure: Error | undefined
  #prepared = false

  constructor({ plugins = [], tools = [], store = new Map(), hookTimeoutMs = 60_000 }: PluginRunnerOptions = {}) {
    const bus = createEventBus()
    // Nobody can listen to an agent that is still being constructed, so its first events wait.
    this.events = { on: bus.on, emit: (event) => void (this.#constructing ? this.#held.push(event) : bus.emit(event)) }
    this.state = new AgentState(store)
    this.appState = createAppState(this.state)
    this.plugins = pluginsByHook(plugins)
    this.hookTimeoutMs = hookTimeoutMs
    this.#pluginTools = this.plugins.getTools.map(toolsOf)
    this.tools = collectTools([['the agent', tools], ...this.#pluginTools])
  }

  get agent(): AgentHandle {
    if (!this.#agent) throw new Error('Call PluginRunner.init() first.')
    return this.#agent
  }

  /** For a host whose own tools change between turns. */
  setTools(tools: readonly Tool[]): void {
    this.tools = collectTools([['the agent', tools], ...this.#pluginTools])
  }

  /** Calls each `initAgent`. Throws `PLUGIN_FAILED` if one throws. */
  init(agent: AgentHandle): void {
    this.#agent = agent
    // Queued ahead of anything that an async initAgent can queue: the caller's own writes until then stay theirs.
    if (this.plugins.initAgent.length > 0) queueMicrotask(() => this.#guardWhileStarting())
    this.#constructing = true
    this.state.writer = 'init'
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
    this.state.writer = 'caller'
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
    if (!cancellation.cancelled) this.#endGuard()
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

  /** Emits `invoke:start`. The host must call `end` on what it gets, whatever happens. */
  begin(options: InvocationOptions = {}): Invocation {
    for (const event of this.#held.splice(0)) this.events.emit(event)
    return new Invocation(this, options)
  }

  #guardWhileStarting(): void {
    if (this.#starting.length === 0) return
    this.state.writer = 'init'
    void Promise.allSettled(this.#starting.map(([, work]) => work)).then(() => this.#endGuard())
  }

  #endGuard(): void {
    if (this.state.writer === 'init') this.state.writer = 'caller'
  }
}
