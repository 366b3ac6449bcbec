import type { AgentError, Awaitable, ToolCallEvent } from '@org/agent-core'
import type { Ledger } from './ledger'
import { hasPrivateArgs, namesTool, type Rule, ruleFailure } from './rule'

export type Verdict =
  | { readonly decision: 'allow'; readonly rule: string; readonly message?: undefined }
  | { readonly decision: 'block' | 'ask'; readonly rule: string; readonly message: string }

/** Puts one call before the rules in order, up to the first that blocks it. Synchronous while the conditions are. */
export class Judgement {
  /** The strongest thing that a rule has said. Among equals, the first. */
  verdict: Verdict | undefined
  /** The rules whose `maxCalls` the call uses up if it goes ahead. */
  readonly limits: Rule[] = []
  /** Set when a condition threw, which is a block. */
  failure: AgentError | undefined

  readonly #call: ToolCallEvent
  readonly #ledger: Ledger

  constructor(call: ToolCallEvent, ledger: Ledger) {
    this.#call = call
    this.#ledger = ledger
  }

  /** Gives a promise only if it has to wait, and never fails. */
  hear(rules: readonly Rule[], from = 0): Promise<void> | undefined {
    const call = this.#call
    for (let index = from; index < rules.length && this.verdict?.decision !== 'block'; index++) {
      const rule = rules[index] as Rule
      if (!rule.toolNames.some((glob) => namesTool(glob, call.toolName))) continue
      try {
        const answer = rule.condition ? rule.condition(call.args, call) : true
        if (isThenable(answer)) return this.#await(rule, answer).then(() => this.hear(rules, index + 1))
        this.#weigh(rule, answer)
      } catch (cause) {
        this.#fail(rule, cause)
      }
    }
    return undefined
  }

  /** While a later condition was awaited, a subagent's call may have taken the last place under a limit. */
  recheckLimits(): void {
    for (const rule of this.limits) if (this.verdict?.decision !== 'block') this.#blockAtLimit(rule, rule.message)
  }

  async #await(rule: Rule, answer: Awaitable<unknown>): Promise<void> {
    try {
      this.#weigh(rule, await answer)
    } catch (cause) {
      this.#fail(rule, cause)
    }
  }

  #weigh(rule: Rule, answer: unknown): void {
    if (!answer) return
    const { toolName } = this.#call
    const { name, action, maxCalls } = rule
    const words = typeof answer === 'string' ? answer : rule.message

    if (maxCalls !== undefined) {
      if (this.#blockAtLimit(rule, words)) return
      if (maxCalls !== Infinity) this.limits.push(rule)
      if (action === 'block') return
    }

    if (action === 'allow') this.verdict ??= { decision: 'allow', rule: name }
    else if (action === 'block') {
      const message = words ?? `This call of ${toolName} is not allowed. Do not retry it; tell the user.`
      this.verdict = { decision: 'block', rule: name, message }
    } else if (this.verdict?.decision !== 'ask') {
      // A question goes into events, and one that a condition wrote may quote private arguments.
      const question = hasPrivateArgs(this.#call) ? rule.message : words
      this.verdict = { decision: 'ask', rule: name, message: question ?? `This call of ${toolName} needs approval.` }
    }
  }

  #blockAtLimit(rule: Rule, words: string | undefined): boolean {
    const { name, action, maxCalls = Infinity } = rule
    if (this.#ledger.used(this.#call, rule) < maxCalls) return false
    const calls = maxCalls === 1 ? '1 call' : `${maxCalls} calls`
    const atLimit = `${this.#call.toolName} has reached its limit of ${calls} for this request. Go on without it.`
    // The words of an ask are meant for a person, and would mislead the model here.
    this.verdict = { decision: 'block', rule: name, message: action === 'ask' ? atLimit : (words ?? atLimit) }
    return true
  }

  #fail({ name }: Rule, cause: unknown): void {
    // The error may hold secrets, so the model is told only that there was one.
    const message = 'This call was blocked, because a guardrail failed while checking it.'
    this.verdict = { decision: 'block', rule: name, message }
    this.failure = ruleFailure(name, cause, hasPrivateArgs(this.#call))
  }
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function'
}
