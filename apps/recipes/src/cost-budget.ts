import {
  type AgentHandle,
  checkOptions,
  is,
  type OptionRule,
  type Plugin,
  requireSupport,
  type Usage,
} from '@org/agent-core'

/** Dollars per million tokens. Cached tokens cost as much as `input` unless they have a price of their own. */
export interface Prices {
  readonly input: number
  readonly output: number
  readonly cacheRead?: number
  readonly cacheWrite?: number
}

export interface CostBudgetOptions {
  /** For the whole conversation. The turn that crosses it is paid for, and is the last. */
  readonly maxUsd: number
  readonly prices: Prices
  /** By model id, for the models whose prices differ, such as a fallback's or a subagent's. */
  readonly pricesByModel?: Readonly<Record<string, Prices>>
}

const name = 'cost-budget'
const usd: OptionRule = ['a number of dollars from 0 on', (value) => typeof value === 'number' && value >= 0]

/** Stops a conversation once it has cost `maxUsd`. The dollars spent are in `appState` under `cost-budget`. */
export function costBudget(options: CostBudgetOptions): Plugin {
  checkOptions('costBudget', options, { maxUsd: usd, prices: is.object, pricesByModel: is.object }, [
    'maxUsd',
    'prices',
  ])
  const { maxUsd, prices } = options
  const byModel = new Map(Object.entries(options.pricesByModel ?? {}))
  const priceRules = { input: usd, output: usd, cacheRead: usd, cacheWrite: usd }
  for (const each of [prices, ...byModel.values()])
    checkOptions('costBudget prices', each, priceRules, ['input', 'output'])
  const spent = (agent: AgentHandle): number => agent.appState.get<number>(name) ?? 0

  return {
    name,
    initAgent(agent): void {
      // A host that has `generate` also has the `usage` event.
      requireSupport(agent, ['generate'])
      agent.events.on('usage', ({ model, usage }) => {
        agent.appState.set(name, spent(agent) + costOf(usage, byModel.get(model.modelId) ?? prices))
      })
    },
    onBeforeTurn({ agent, stop }): void {
      if (spent(agent) >= maxUsd) stop(`Spent $${spent(agent).toFixed(4)} of a budget of $${maxUsd}.`)
    },
    onAfterTurn({ agent, invocationId, model, usage }): void {
      if (usage) return
      const message = `The model "${model.modelId}" reported no usage, so the budget misses this turn.`
      agent.events.emit({ type: 'warning', plugin: name, invocationId, message })
    },
  }
}

function costOf(usage: Usage, { input, output, cacheRead = input, cacheWrite = input }: Prices): number {
  const { inputTokens, outputTokens, cacheReadInputTokens: read, cacheWriteInputTokens: written } = usage
  return (
    ((inputTokens - read - written) * input + read * cacheRead + written * cacheWrite + outputTokens * output) / 1e6
  )
}
