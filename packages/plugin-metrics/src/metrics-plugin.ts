import {
  type AfterTurnEvent,
  type AgentEvent,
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
  type Charge,
  countCall,
  countedName,
  countOtherCall,
  countRetry,
  countToolRetry,
  countTurn,
  emptyMetrics,
  loadMetrics,
  type Metrics,
  type OtherCall,
  STATE_KEY,
  UNKNOWN_TOOL,
} from './metrics'

/** What one model call cost in US dollars, or `undefined` if that is not known. */
export type Pricing = (model: ModelInfo, usage: Usage) => number | undefined

export interface MetricsPluginOptions {
  /** Such as `priceList()` from `@org/plugin-metrics/cost`. Without it, cost is unknown. */
  readonly pricing?: Pricing | undefined
}

const OPTIONS: Record<keyof MetricsPluginOptions, OptionRule> = {
  pricing: ['a function, such as priceList() from @org/plugin-metrics/cost', is.function[1]],
}

interface ModelCall {
  readonly invocationId: string
  readonly model: ModelInfo
  readonly usage?: Usage | undefined
}

/** Counts model calls, tool calls, tokens, time and cost in `appState`, under `metrics`. It never changes a run. */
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
    this.#watchModelCalls(agent)
    this.#watchSubagents(agent)
    agent.events.on('tool:retry', ({ invocationId, toolName }) =>
      this.#update(agent, invocationId, (metrics) => countToolRetry(metrics, countedName(agent, toolName))),
    )
  }

  onAfterTurn(event: AfterTurnEvent): void {
    const { agent, invocationId, durationMs } = event
    const charge = this.#chargeOf(agent, event)
    this.#update(agent, invocationId, (metrics) => countTurn(metrics, charge, 'ok', durationMs))
  }

  onToolResult({ agent, invocationId, toolName, subagent, status, durationMs }: ToolResultEvent): void {
    // A subagent's tools are not listed here, but a call that ran or reached the gate names a real one.
    const isReal = durationMs > 0 || status === 'ok' || status === 'blocked'
    const name = subagent ? `${subagent}/${isReal ? toolName : UNKNOWN_TOOL}` : countedName(agent, toolName)
    this.#update(agent, invocationId, (metrics) => countCall(metrics, { toolName: name, status, durationMs }))
  }

  /**
   * An attempt's `usage` event comes before its outcome, so it waits for that. A reply is counted in `onAfterTurn`,
   * which has the same usage, and which also fires in a host that has no `usage` event.
   */
  #watchModelCalls(agent: AgentHandle): void {
    const waiting = new Map<string, ModelCall>()
    const take = (invocationId: string): ModelCall | undefined => {
      const attempt = waiting.get(invocationId)
      waiting.delete(invocationId)
      return attempt
    }
    agent.events.on('usage', (event) => {
      if (event.source === 'turn') waiting.set(event.invocationId, event)
      else this.#countOther(agent, event, event.source === 'subagent' ? 'subagentCalls' : 'pluginCalls')
    })
    agent.events.on('turn:end', ({ invocationId }) => void take(invocationId))
    agent.events.on('turn:retry', ({ invocationId, model }) => {
      const attempt = take(invocationId)
      if (attempt) this.#countOther(agent, attempt, 'failedAttempts')
      this.#update(agent, invocationId, (metrics) => countRetry(metrics, model.modelId))
    })
    agent.events.on('turn:abort', (event) => {
      const { invocationId, status, durationMs } = event
      const charge = this.#chargeOf(agent, take(invocationId) ?? event)
      this.#update(agent, invocationId, (metrics) => countTurn(metrics, charge, status, durationMs))
    })
  }

  /** Counts what `usage` and `onToolResult` do not report of a subagent: turns of unknown cost, and tools' retries. */
  #watchSubagents(agent: AgentHandle): void {
    const paid = new Set<string>()
    const watch = (invocationId: string, { subagent, event }: AgentEvent<'subagent:event'>): void => {
      if (event.type === 'subagent:event') watch(invocationId, event)
      else if (event.type === 'usage' && event.source === 'turn') paid.add(event.invocationId)
      else if (event.type === 'turn:retry') paid.delete(event.invocationId)
      else if (event.type === 'turn:end' || event.type === 'turn:abort') {
        if (paid.delete(event.invocationId)) return
        this.#countOther(agent, { invocationId, model: event.model }, 'subagentCalls')
      } else if (event.type === 'tool:retry') {
        this.#update(agent, invocationId, (metrics) => countToolRetry(metrics, `${subagent}/${event.toolName}`))
      }
    }
    agent.events.on('subagent:event', (event) => watch(event.invocationId, event))
  }

  #countOther(agent: AgentHandle, call: ModelCall, kind: OtherCall): void {
    const charge = this.#chargeOf(agent, call)
    this.#update(agent, call.invocationId, (metrics) => countOtherCall(metrics, charge, kind))
  }

  #chargeOf(agent: AgentHandle, call: ModelCall): Charge {
    return { modelId: call.model.modelId, usage: call.usage, costUsd: this.#costOf(agent, call) }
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

  #costOf(agent: AgentHandle, { invocationId, model, usage }: ModelCall): number | undefined {
    if (!this.#pricing || !usage) return undefined
    try {
      const cost = this.#pricing(model, usage)
      if (cost !== undefined && Number.isFinite(cost) && cost >= 0) return cost
      if (cost !== undefined) throw new TypeError(`it must return a number from 0 on, or undefined, not ${cost}`)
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
