import {
  type AfterTurnEvent,
  type AgentHandle,
  checkOptions,
  errorMessage,
  is,
  type ModelInfo,
  type OptionRule,
  type Plugin,
  type ToolResultEvent,
  type Usage,
} from '@org/agent-core'
import {
  countCall,
  countedName,
  countRetry,
  countTurn,
  emptyMetrics,
  loadMetrics,
  type Metrics,
  STATE_KEY,
} from './metrics'

/** What one turn cost in US dollars, or `undefined` if that is not known. */
export type Pricing = (model: ModelInfo, usage: Usage) => number | undefined

export interface MetricsPluginOptions {
  /** Such as `priceList()` from `@org/plugin-metrics/cost`. Without it, cost is unknown. */
  readonly pricing?: Pricing | undefined
}

const OPTIONS: Record<keyof MetricsPluginOptions, OptionRule> = {
  pricing: ['a function, such as priceList() from @org/plugin-metrics/cost', is.function[1]],
}

/** Counts turns, tool calls, tokens, time and cost in `appState`, under `metrics`. It never changes a run. */
export class MetricsPlugin implements Plugin {
  readonly name: string = 'metrics'
  readonly #pricing: Pricing | undefined
  readonly #warned = new WeakMap<AgentHandle, Set<string>>()

  constructor(options: MetricsPluginOptions = {}) {
    checkOptions('MetricsPlugin', options, OPTIONS)
    this.#pricing = options.pricing
  }

  initAgent(agent: AgentHandle): void {
    agent.appState.set(STATE_KEY, emptyMetrics())
    // A model call that gives no reply reaches no hook.
    agent.events.on('turn:retry', ({ invocationId, model }) =>
      this.#update(agent, invocationId, (metrics) => countRetry(metrics, model.modelId)),
    )
    agent.events.on('turn:abort', ({ invocationId, model, status, durationMs }) =>
      this.#update(agent, invocationId, (metrics) =>
        countTurn(metrics, { modelId: model.modelId, status, durationMs }),
      ),
    )
  }

  onAfterTurn(event: AfterTurnEvent): void {
    const { agent, invocationId, model, usage, durationMs } = event
    const costUsd = this.#costOf(event)
    this.#update(agent, invocationId, (metrics) =>
      countTurn(metrics, { modelId: model.modelId, status: 'ok', durationMs, usage, costUsd }),
    )
  }

  onToolResult({ agent, invocationId, toolName, status, durationMs }: ToolResultEvent): void {
    this.#update(agent, invocationId, (metrics) =>
      countCall(metrics, { toolName: countedName(agent, toolName), status, durationMs }),
    )
  }

  #update(agent: AgentHandle, invocationId: string, count: (metrics: Metrics) => void): void {
    // A throw from onToolResult would withhold the tool's result from the model.
    try {
      const metrics = loadMetrics(agent.appState)
      count(metrics)
      agent.appState.set(STATE_KEY, metrics)
    } catch (error) {
      this.#warnOnce(agent, invocationId, `MetricsPlugin is not counting: ${errorMessage(error)}`, error)
    }
  }

  #costOf({ agent, invocationId, model, usage }: AfterTurnEvent): number | undefined {
    if (!this.#pricing || !usage) return undefined
    try {
      const cost = this.#pricing(model, usage)
      if (cost !== undefined && Number.isFinite(cost) && cost >= 0) return cost
      if (cost !== undefined) throw new TypeError(`it must give a number from 0 on, or undefined, not ${cost}`)
      const message = `MetricsPlugin has no price for "${model.modelId}" from ${model.provider}, so its cost is unknown. Give its rates, with those for the cache, in priceList({ prices }).`
      this.#warnOnce(agent, invocationId, message)
    } catch (error) {
      const message = `MetricsPlugin: "pricing" failed for "${model.modelId}", so its cost is unknown: ${errorMessage(error)}`
      this.#warnOnce(agent, invocationId, message, error, model.modelId)
    }
    return undefined
  }

  #warnOnce(agent: AgentHandle, invocationId: string, message: string, error?: unknown, topic: string = message): void {
    const topics = this.#warned.get(agent) ?? new Set()
    if (topics.has(topic)) return
    this.#warned.set(agent, topics.add(topic))
    agent.events.emit({ type: 'warning', invocationId, plugin: this.name, message, error })
  }
}
