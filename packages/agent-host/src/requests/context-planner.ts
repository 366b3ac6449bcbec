import type { PluginText, ProviderOptions, ToolSpec } from '@org/agent-core'
import type { Invocation } from '../invocation'
import { joinEntries, type TurnContext } from './context-ledger'
import type { Conversation } from './conversation'
import { fingerprint } from './fingerprint'
import type { ModelTraits, RequestSettings } from './providers'

export type ContextDelivery = 'ephemeral' | 'retained'

export interface PlanInput {
  readonly context: TurnContext
  /** The system prompt, followed by the plugins' instructions. */
  readonly system: string
  readonly tools: readonly ToolSpec[]
  readonly traits: ModelTraits
  readonly settings: RequestSettings
}

/** What one request holds besides the messages and `conversation.ledger.notes`, in no framework's shape. */
export interface ContextPlan {
  /** Ephemeral text, for the very end. */
  readonly tail: readonly PluginText[]
  /** The text that is new in this request, in either delivery. */
  readonly added: readonly PluginText[]
  /** Leave reasoning out of the messages before this index. */
  readonly omitReasoningBefore: number
  readonly providerOptions: ProviderOptions | undefined
}

const REASONING_DROPPED =
  'This model binds its reasoning to the request that it answered. Ephemeral context has changed that request, ' +
  "so earlier reasoning is dropped and the model will think again. contextDelivery: 'retained' avoids this."

/** Decides where the plugins' context goes, and what that means for reasoning that is bound to earlier requests. */
export class ContextPlanner {
  readonly #conversation: Conversation
  readonly #delivery: ContextDelivery
  #prefix: { system: string; tools: readonly ToolSpec[]; fingerprint: string } | undefined
  #scan = { epoch: -1, index: 0 }

  constructor(conversation: Conversation, delivery: ContextDelivery = 'ephemeral') {
    this.#conversation = conversation
    this.#delivery = delivery
  }

  /** Call it for each attempt, when the model is sure to be called. Retained text is recorded here, once. */
  plan(invocation: Invocation, { context, system, tools, traits, settings }: PlanInput): ContextPlan {
    const conversation = this.#conversation
    const { length } = conversation.log
    const prefix = traits.bindsReasoning ? this.#fingerprint(system, tools) : ''
    const dropsNotes = this.#delivery === 'ephemeral' && conversation.ledger.notes.length > 0
    if (dropsNotes) conversation.dropNotes()
    if (prefix !== conversation.binding.prefix) conversation.bind({ prefix, staleBefore: length, unboundBefore: 0 })

    const added = this.#deliver(context)
    const tail = this.#delivery === 'ephemeral' ? added : []
    if (!traits.bindsReasoning)
      return { tail, added, omitReasoningBefore: 0, providerOptions: settings.providerOptions }

    const { staleBefore, unboundBefore } = conversation.binding
    if (tail.length > 0) conversation.bind({ prefix, staleBefore, unboundBefore: length + 1 })
    const unbound = this.#firstReasoningFrom(staleBefore) < Math.min(unboundBefore, length)
    if (unbound) invocation.warnOnce(REASONING_DROPPED)
    const dropping = unbound ? traits.dropStale?.(settings) : undefined
    return {
      tail,
      added,
      omitReasoningBefore: unbound && !dropping ? Math.min(unboundBefore, length) : staleBefore,
      providerOptions: dropping ?? settings.providerOptions,
    }
  }

  #deliver(context: TurnContext): readonly PluginText[] {
    const { log, ledger } = this.#conversation
    // A reply that the provider paused goes back as the last message, with nothing after it.
    if (log.at(-1)?.role === 'assistant') return []
    const entries = this.#delivery === 'retained' ? ledger.record(log.length, context) : joinEntries(context.entries)
    return Object.freeze(
      entries.filter(({ text }) => text.trim()).map(({ plugin, text }) => Object.freeze({ plugin, text })),
    )
  }

  /** The index of the first message from `start` on that holds reasoning, else the length. Each is looked at once. */
  #firstReasoningFrom(start: number): number {
    const { log, epoch } = this.#conversation
    let index = this.#scan.epoch === epoch ? Math.max(this.#scan.index, start) : start
    while (index < log.length && !log[index]?.content.some(({ type }) => type === 'reasoning')) index++
    this.#scan = { epoch, index }
    return index
  }

  #fingerprint(system: string, tools: readonly ToolSpec[]): string {
    if (this.#prefix?.system !== system || this.#prefix.tools !== tools) {
      this.#prefix = { system, tools, fingerprint: fingerprint(JSON.stringify([system, tools])) }
    }
    return this.#prefix.fingerprint
  }
}
