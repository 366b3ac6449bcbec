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

/** What one request holds besides the messages and the retained context. It is the same for every framework. */
export interface ContextPlan {
  /** Ephemeral context, which goes at the very end of this request only. */
  readonly tail: readonly PluginText[]
  /** The context that is new in this request, whether ephemeral or retained. */
  readonly added: readonly PluginText[]
  /** Leave reasoning out of the messages before this index. */
  readonly omitReasoningBefore: number
  readonly providerOptions: ProviderOptions | undefined
}

const REASONING_DROPPED =
  'This model binds its reasoning to the request that it answered. Ephemeral context has changed that request, ' +
  "so earlier reasoning is dropped and the model will think again. contextDelivery: 'retained' avoids this."

/**
 * Decides where the text from `addContext` goes, and which earlier reasoning can still be sent.
 *
 * The two are linked because some models bind their reasoning to the request that it answered: they refuse the
 * reasoning if anything before it has changed. Ephemeral context causes such a change, because it is sent only once:
 *
 *     request 1:  user, context            the model answers with reasoning and a call
 *     request 2:  user, reply, result      the context is gone, so the reply's reasoning would be refused
 *
 * The planner then asks the provider to drop that reasoning (`dropStale`), or else leaves it out of the request.
 * Retained context stays in place in every later request, so the reasoning stays valid.
 */
export class ContextPlanner {
  readonly #conversation: Conversation
  readonly #delivery: ContextDelivery
  #prefix: { system: string; tools: readonly ToolSpec[]; fingerprint: string } | undefined
  /** Where `#firstReasoningFrom` stopped, so that the next search continues from there. */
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
    // The system text or the tools have changed, so all reasoning so far is stale.
    if (prefix !== conversation.binding.prefix) conversation.bind({ prefix, staleBefore: length, unboundBefore: 0 })

    const added = this.#deliver(context)
    const tail = this.#delivery === 'ephemeral' ? added : []
    if (!traits.bindsReasoning)
      return { tail, added, omitReasoningBefore: 0, providerOptions: settings.providerOptions }

    const { staleBefore, unboundBefore } = conversation.binding
    // The coming reply, at index `length`, will have seen ephemeral text too.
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
    // To resume a reply that the provider paused, that reply must be the last message, with no context after it.
    if (log.at(-1)?.role === 'assistant') return []
    const entries = this.#delivery === 'retained' ? ledger.record(log.length, context) : joinEntries(context.entries)
    return Object.freeze(
      entries.filter(({ text }) => text.trim()).map(({ plugin, text }) => Object.freeze({ plugin, text })),
    )
  }

  /** The index of the first message with reasoning from `start` on, or the number of messages if there is none. */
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
