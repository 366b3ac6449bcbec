import type {
  AgentEvent,
  AgentHandle,
  Awaitable,
  BeforeTurnEvent,
  Plugin,
  ToolCallEvent,
  ToolResultEvent,
} from '@org/agent-core'
import { Judgement, type Verdict } from './judgement'
import { Ledger } from './ledger'
import { findMistakes } from './mistakes'
import { type GuardrailRule, type GuardrailsOptions, readOptions } from './options'
import { type Rule, toRule } from './rule'

/** Blocks tool calls, or asks for approval, by rules. It sees the arguments exactly as the tool would get them. */
export class GuardrailsPlugin implements Plugin {
  readonly name: string

  readonly #rules: readonly Rule[]
  readonly #blocksByDefault: boolean
  readonly #enforced: boolean
  readonly #ledger: Ledger
  readonly #reviewed = new WeakSet<AgentHandle>()

  constructor(rulesOrOptions: readonly GuardrailRule[] | GuardrailsOptions = []) {
    const options = readOptions(rulesOrOptions)
    this.name = options.name ?? 'guardrails'
    this.#rules = (options.rules ?? []).map(toRule)
    this.#blocksByDefault = options.default === 'block'
    this.#enforced = options.mode !== 'report'
    this.#ledger = new Ledger(this.name)
  }

  initAgent(agent: AgentHandle): void {
    agent.events.on('approval:decided', (event) => this.#reportApproval(agent, event))
  }

  // Not in initAgent, because some hosts learn their tools only with the first request.
  onBeforeTurn({ agent, tools, invocationId }: BeforeTurnEvent): void {
    if (this.#reviewed.has(agent)) return
    this.#reviewed.add(agent)
    for (const mistake of findMistakes(this.#rules, this.#blocksByDefault, tools)) {
      this.#warn(agent, invocationId, mistake)
    }
  }

  onToolCall(call: ToolCallEvent): Awaitable<void> {
    const judgement = new Judgement(call, this.#ledger)
    const waiting = judgement.hear(this.#rules)
    return waiting ? waiting.then(() => this.#carryOut(call, judgement)) : this.#carryOut(call, judgement)
  }

  /** A call that a later plugin blocks, or a person rejects, gives its place under a limit back. */
  onToolResult({ agent, callId, status }: ToolResultEvent): void {
    if (status === 'blocked') this.#ledger.uncount(agent.appState, callId)
  }

  #carryOut(call: ToolCallEvent, { verdict = this.#defaultFor(call), limits, failure }: Judgement): void {
    const { agent, invocationId, turn, callId, toolName, args } = call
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
      args,
      decision,
      rule,
      message,
      enforced,
    })
    if (failure && enforced) throw failure
    if (failure) this.#warn(agent, invocationId, failure.message)
  }

  #defaultFor({ toolName }: ToolCallEvent): Verdict {
    if (!this.#blocksByDefault) return { decision: 'allow', rule: 'default' }
    const message = `No rule allows this call of ${toolName}. Do not retry it; tell the user.`
    return { decision: 'block', rule: 'default', message }
  }

  #reportApproval(
    agent: AgentHandle,
    { invocationId, turn, approval, decision }: AgentEvent<'approval:decided'>,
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
