import {
  type AgentEvent,
  type AgentHandle,
  type Awaitable,
  type BeforeTurnEvent,
  type InputEvent,
  type OutputEvent,
  type Plugin,
  requireSupport,
  type ToolCallEvent,
  type ToolResultEvent,
} from '@org/agent-core'
import { Judgement, type Verdict } from './judgement'
import { Ledger } from './ledger'
import { findMistakes } from './mistakes'
import { type GuardrailRule, type GuardrailsOptions, readOptions, type TextRule } from './options'
import { hasPrivateArgs, type Rule, toRule } from './rule'
import { findBlock } from './text-rules'

const TEXT_HOOKS = { input: 'onInput', output: 'onOutput' } as const

/** Blocks user messages, replies and tool calls, or asks for approval, by rules. It sees what a tool would really get. */
export class GuardrailsPlugin implements Plugin {
  readonly name: string

  readonly #rules: readonly Rule[]
  readonly #textRules: readonly (TextRule & { readonly name: string })[]
  readonly #blocksByDefault: boolean
  readonly #enforced: boolean
  readonly #ledger: Ledger
  readonly #reviewed = new WeakSet<AgentHandle>()

  constructor(
    rulesOrOptions: readonly (GuardrailRule | TextRule)[] | GuardrailsOptions<GuardrailRule | TextRule> = [],
  ) {
    const options = readOptions(rulesOrOptions)
    this.name = options.name ?? 'guardrails'
    const { rules = [] } = options
    this.#rules = rules.flatMap((rule, index) => (rule.on ? [] : toRule(rule, index)))
    this.#textRules = rules.flatMap((rule, index) => (rule.on ? { ...rule, name: rule.name ?? `rules[${index}]` } : []))
    this.#blocksByDefault = options.default === 'block'
    this.#enforced = options.mode !== 'report'
    this.#ledger = new Ledger(this.name)
    for (const { on } of this.#textRules) {
      this[TEXT_HOOKS[on]] = (event: InputEvent | OutputEvent) => this.#checkText(on, event)
    }
  }

  // Each of these exists only with a rule that needs it: a host holds back the stream for any `onOutput`.
  onInput?(event: InputEvent): Awaitable<void>
  onOutput?(event: OutputEvent): Awaitable<void>

  initAgent(agent: AgentHandle): void {
    requireSupport(agent, [...new Set(this.#textRules.map(({ on }) => TEXT_HOOKS[on]))])
    agent.events.on('approval:decided', (event) => this.#reportApproval(agent, event))
    agent.events.on('subagent:event', ({ invocationId, turn, subagent, event }) => {
      // A subagent's approval is announced on its own bus, and arrives here wrapped once for each level.
      while (event.type === 'subagent:event') ({ subagent, event } = event)
      if (event.type === 'approval:decided') this.#reportApproval(agent, { ...event, invocationId, turn }, subagent)
    })
  }

  // Not in initAgent, because some hosts learn their tools only with the first request.
  onBeforeTurn({ agent, invocationId }: BeforeTurnEvent): void {
    if (this.#reviewed.has(agent)) return
    this.#reviewed.add(agent)
    if (this.#rules.length + this.#textRules.length === 0 && !this.#blocksByDefault) {
      this.#warn(agent, invocationId, 'there are no rules, so it guards nothing.')
    }
    for (const mistake of findMistakes(this.#rules, this.#blocksByDefault, agent.tools)) {
      this.#warn(agent, invocationId, mistake)
    }
  }

  onToolCall(call: ToolCallEvent): Awaitable<void> {
    const judgement = new Judgement(call, this.#ledger)
    const waiting = judgement.hear(this.#rules)
    if (!waiting) return this.#carryOut(call, judgement)
    return waiting.then(() => {
      judgement.recheckLimits()
      this.#carryOut(call, judgement)
    })
  }

  /** A call that a later plugin blocks, or a person rejects, gives its place under a limit back. */
  onToolResult({ agent, callId, status }: ToolResultEvent): void {
    if (status === 'blocked') this.#ledger.uncount(agent.appState, callId)
  }

  #carryOut(call: ToolCallEvent, { verdict = this.#defaultFor(call), limits, failure }: Judgement): void {
    const { agent, invocationId, turn, callId, toolName, subagent, publicArgs = call.args } = call
    const { decision, rule, message } = verdict
    const enforced = this.#enforced

    if (decision !== 'block' && !call.blocked) for (const limit of limits) this.#ledger.count(call, limit)
    // An approved call has been reported as such. Only a new block is news.
    if (call.resumed && decision !== 'block') return

    if (enforced && decision === 'block') call.block(message)
    if (enforced && decision === 'ask' && !call.blocked) {
      this.#ledger.openAsk(call, rule)
      call.requireApproval(message)
    }
    agent.events.emit({
      type: 'guardrails:decision',
      invocationId,
      turn,
      plugin: this.name,
      callId,
      toolName,
      args: publicArgs,
      ...(subagent !== undefined && { subagent }),
      decision,
      rule,
      message: hasPrivateArgs(call) ? undefined : message,
      enforced,
    })
    if (failure && enforced) throw failure
    if (failure) this.#warn(agent, invocationId, failure.message)
  }

  async #checkText(on: TextRule['on'], event: InputEvent | OutputEvent): Promise<void> {
    // A condition may ask a model, and blocked text must reach none.
    if (event.blocked) return
    const { agent, invocationId, turn } = event
    const enforced = this.#enforced
    const block = await findBlock(
      this.#textRules.filter((rule) => rule.on === on),
      event,
    )
    if (block && enforced) event.block(block.message)
    const [decision, rule] = block ? (['block', block.rule] as const) : (['allow', 'default'] as const)
    agent.events.emit({ type: 'guardrails:text', invocationId, turn, plugin: this.name, on, decision, rule, enforced })
    if (block?.failure && enforced) throw block.failure
    if (block?.failure) this.#warn(agent, invocationId, block.failure.message)
  }

  #defaultFor({ toolName }: ToolCallEvent): Verdict {
    if (!this.#blocksByDefault) return { decision: 'allow', rule: 'default' }
    const message = `No rule allows this call of ${toolName}. Do not retry it; tell the user.`
    return { decision: 'block', rule: 'default', message }
  }

  #reportApproval(
    agent: AgentHandle,
    { invocationId, turn, approval, decision }: AgentEvent<'approval:decided'>,
    subagent?: string,
  ): void {
    const rule = this.#ledger.closeAsk(agent.appState, approval.id)
    if (rule === undefined) return
    agent.events.emit({
      type: 'guardrails:decision',
      invocationId,
      turn,
      plugin: this.name,
      callId: approval.id,
      toolName: approval.toolName,
      args: approval.args,
      ...(subagent !== undefined && { subagent }),
      decision: decision.approved ? 'approved' : 'rejected',
      rule,
      message: decision.reason,
      by: decision.by,
      enforced: true,
    })
  }

  #warn(agent: AgentHandle, invocationId: string, problem: string): void {
    agent.events.emit({
      type: 'warning',
      invocationId,
      plugin: this.name,
      message: `Plugin "${this.name}": ${problem}`,
    })
  }
}
