import {
  type Awaitable,
  type BeforeTurnEvent,
  checkOptions,
  is,
  type OptionRule,
  type Plugin,
  type Tool,
  type ToolCallEvent,
} from '@org/agent-core'
import { ConditionalRules } from './conditional-rules'
import { PathRules } from './path-rules'
import { listRequested, readRuleTool } from './requested-rules'
import { checkRules, type SteeringRule, wrapRule } from './rule'
import { ToolGuidance } from './tool-guidance'

declare module '@org/agent-core' {
  interface AgentEvents {
    /** Before each turn: the names of the `always` rules, then of the `when` and `paths` rules that hold. */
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
  /** The project's folder as tools name it, where globs start. Without it, a glob may match any end of an absolute path. */
  readonly root?: string | undefined
}

const OPTIONS: Record<keyof SteeringPluginOptions, OptionRule> = {
  rules: ['an array of rules (await it, if it is a promise)', Array.isArray],
  timeoutMs: is.limit,
  root: is.text,
}

/** Gives the model rules: on every turn, while a condition holds, for some files, before a tool, or on request. */
export class SteeringPlugin implements Plugin {
  readonly name: string = 'steering'
  readonly #always: readonly string[]
  readonly #instructions: string
  readonly #conditional: ConditionalRules
  readonly #paths: PathRules
  readonly #tools: readonly Tool[]
  readonly #guidance: ToolGuidance

  constructor(options: SteeringPluginOptions) {
    checkOptions('SteeringPlugin', options === undefined ? {} : options, OPTIONS, ['rules'])
    const { rules, timeoutMs = 10_000, root } = options
    checkRules(rules)
    const always = rules.filter((rule) => rule.always)
    this.#always = always.map(({ name }) => name)
    const requested = rules.filter((rule) => rule.onRequest)
    const texts = always.map(({ name, content }) => wrapRule(name, content))
    this.#instructions = (requested.length > 0 ? [...texts, listRequested(requested)] : texts).join('\n\n')
    this.#tools = requested.length > 0 ? [readRuleTool(requested)] : []
    this.#paths = new PathRules(rules, root)
    this.#conditional = new ConditionalRules(rules, this.name, timeoutMs)
    this.#guidance = new ToolGuidance(rules, this.name)
  }

  getTools(): readonly Tool[] {
    return this.#tools
  }

  getInstructions(): string | undefined {
    return this.#instructions || undefined
  }

  onBeforeTurn(event: BeforeTurnEvent): Awaitable<void> {
    this.#guidance.warnOfMissingTools(event)
    if (event.isUserTurn) this.#paths.notice(event.agent, event.lastMessage)
    const holding = this.#conditional.apply(event, this.#paths.matched(event.agent))
    if (Array.isArray(holding)) return this.#announce(event, holding)
    return holding.then((names) => this.#announce(event, names))
  }

  onToolCall(call: ToolCallEvent): void {
    // A subagent has its own conversation. What it reads or is told says nothing about what this agent knows.
    if (call.subagent !== undefined) return
    this.#paths.notice(call.agent, call.args)
    this.#guidance.gate(call)
  }

  #announce({ agent, invocationId, turn, cancelSignal }: BeforeTurnEvent, holding: readonly string[]): void {
    if (cancelSignal.aborted) return
    const rules = Object.freeze([...this.#always, ...holding])
    agent.events.emit({ type: 'steering:active', invocationId, turn, rules })
  }
}
