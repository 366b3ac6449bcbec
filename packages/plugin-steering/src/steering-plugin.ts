import {
  type Awaitable,
  type BeforeTurnEvent,
  checkOptions,
  is,
  type OptionRule,
  type Plugin,
  type ToolCallEvent,
} from '@org/agent-core'
import { ConditionalRules } from './conditional-rules'
import { checkRules, type SteeringRule, wrapRule } from './rule'
import { ToolGuidance } from './tool-guidance'

declare module '@org/agent-core' {
  interface AgentEvents {
    /** Before each turn: the names of the `always` rules, then of the `when` rules that hold. */
    'steering:active': { readonly invocationId: string; readonly turn: number; readonly rules: readonly string[] }
    /** A call was blocked to show the model these `beforeTool` rules. */
    'steering:guided': {
      readonly invocationId: string
      readonly turn: number
      readonly callId: string
      readonly toolName: string
      readonly rules: readonly string[]
    }
  }
}

export interface SteeringPluginOptions {
  readonly rules: readonly SteeringRule[]
  /** How long an async `when` may take before its rule is skipped. 10,000 by default. Keep it below `hookTimeoutMs`. */
  readonly timeoutMs?: number | undefined
}

const OPTIONS: Record<keyof SteeringPluginOptions, OptionRule> = {
  rules: ['an array of rules (await it, if it is a promise)', Array.isArray],
  timeoutMs: is.limit,
}

/** Gives the model rules: on every turn, while a condition holds, or just before it uses a tool. */
export class SteeringPlugin implements Plugin {
  readonly name: string = 'steering'
  readonly #always: readonly string[]
  readonly #instructions: string
  readonly #conditional: ConditionalRules
  readonly #guidance: ToolGuidance

  constructor(options: SteeringPluginOptions) {
    checkOptions('SteeringPlugin', options === undefined ? {} : options, OPTIONS, ['rules'])
    const { rules, timeoutMs = 10_000 } = options
    checkRules(rules)
    const always = rules.filter((rule) => rule.always)
    this.#always = always.map(({ name }) => name)
    this.#instructions = always.map(({ name, content }) => wrapRule(name, content)).join('\n\n')
    this.#conditional = new ConditionalRules(rules, this.name, timeoutMs)
    this.#guidance = new ToolGuidance(rules, this.name)
  }

  getInstructions(): string | undefined {
    return this.#instructions || undefined
  }

  onBeforeTurn(event: BeforeTurnEvent): Awaitable<void> {
    this.#guidance.warnOfMissingTools(event)
    const holding = this.#conditional.apply(event)
    if (Array.isArray(holding)) return this.#announce(event, holding)
    return holding.then((names) => this.#announce(event, names))
  }

  onToolCall(call: ToolCallEvent): void {
    this.#guidance.gate(call)
  }

  #announce({ agent, invocationId, turn, cancelSignal }: BeforeTurnEvent, holding: readonly string[]): void {
    if (cancelSignal.aborted) return
    const rules = Object.freeze([...this.#always, ...holding])
    agent.events.emit({ type: 'steering:active', invocationId, turn, rules })
  }
}
