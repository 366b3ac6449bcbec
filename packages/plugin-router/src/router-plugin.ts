import {
  AgentError,
  type AgentHandle,
  type Awaitable,
  type BeforeTurnEvent,
  checkOptions,
  is,
  type ModelErrorEvent,
  type OptionRule,
  type Plugin,
  requireSupport,
} from '@org/agent-core'

/** Models are named by their keys in the host's `models` option. */
export interface RouterOptions {
  /** Chooses each turn's model. Return nothing for the agent's own. */
  readonly route?: ((turn: BeforeTurnEvent) => Awaitable<string | null | undefined>) | undefined
  /** Tried in order, at once, when a model is overloaded, rate-limited, down or stalled. */
  readonly fallbacks?: readonly string[] | undefined
}

/** A host lets plugins retry a turn this often. */
const MAX_FALLBACKS = 10

/** In `appState`: the named models that were down in the newest turn that had a failure. */
const DOWN = 'router:down'

const OPTIONS: Record<keyof RouterOptions, OptionRule> = {
  route: is.function,
  fallbacks: [
    `an array of up to ${MAX_FALLBACKS} names from the "models" option`,
    (value) => Array.isArray(value) && value.length <= MAX_FALLBACKS && value.every(is.text[1]),
  ],
}

/** Chooses the model for each turn, and falls back to another when one is down. */
export class RouterPlugin implements Plugin {
  readonly name = 'router'

  readonly #route: RouterOptions['route']
  readonly #fallbacks: readonly string[]

  constructor(options: RouterOptions) {
    checkOptions('RouterPlugin', options, OPTIONS)
    if (!options.route && !options.fallbacks) {
      throw new AgentError('INVALID_OPTION', 'RouterPlugin: give "route", "fallbacks" or both.')
    }
    this.#route = options.route
    this.#fallbacks = [...(options.fallbacks ?? [])]
  }

  initAgent(agent: AgentHandle): void {
    requireSupport(agent, ['useModel', 'onModelError', 'retry'])
    const known = agent.models ?? []
    const unknown = this.#fallbacks.find((name) => !known.includes(name))
    if (unknown === undefined) return
    const message = `RouterPlugin: the fallback "${unknown}" is not in the "models" option, which has: ${known.join(', ') || 'none'}.`
    throw new AgentError('INVALID_OPTION', message)
  }

  async onBeforeTurn(turn: BeforeTurnEvent): Promise<void> {
    const name = await this.#route?.(turn)
    if (name != null) turn.useModel(name)
  }

  onModelError({ agent, attempt, modelName, isOutage, canRetry, useModel, retry }: ModelErrorEvent): void {
    if (this.#fallbacks.length === 0) return
    const earlier = attempt > 1 ? (agent.appState.get<string[]>(DOWN) ?? []) : []
    const down = isOutage && modelName !== undefined ? [...earlier, modelName] : earlier
    agent.appState.set(DOWN, down)

    const next = this.#fallbacks.find((name) => !down.includes(name))
    if (!isOutage || !canRetry || next === undefined) return
    useModel(next)
    retry()
  }
}
