import type { ModelInfo, ModelRequest, PluginText, ProviderOptions } from '@org/agent-core'
import { type ContextDelivery, ContextPlanner, Conversation, type Invocation, traitsOf } from '@org/agent-host'
import { type Dialect, type History, outlineOf, readHistory, textOfAsk } from './history'
import type { Placement } from './stored'

export type TurnContext = Awaited<ReturnType<Invocation['beforeTurn']>>

/** A model call as the framework was about to make it. */
export interface FrameworkRequest<Native> {
  readonly model: ModelInfo
  readonly system: string
  readonly messages: readonly Native[]
  readonly dialect: Dialect<Native>
  /** Given only where the adapter can send provider options. Elsewhere stale reasoning is left out. */
  readonly settings?: { readonly providerOptions?: ProviderOptions; readonly reasoning?: string }
}

/** What to send in its place. */
export interface PlacedRequest<Native> {
  /** To go at the end of the system text. It starts with a blank line if there is such text. */
  readonly instructions: string
  readonly messages: Native[]
  /** How many texts at the very end belong to this request alone. */
  readonly ephemeral: number
  readonly providerOptions: ProviderOptions | undefined
  /** For `turn:start`. */
  readonly added: readonly PluginText[]
  readonly request: ModelRequest
}

/** Follows a history that the framework owns, and puts the plugins' text into copies of it. */
export class ContextPlacer {
  readonly conversation = new Conversation()
  placement: Placement | null
  readonly #planner: ContextPlanner

  constructor(placement: Placement | null, delivery: ContextDelivery | undefined) {
    this.conversation.canCompact = false
    this.placement = placement
    this.#planner = new ContextPlanner(this.conversation, delivery)
  }

  /**
   * Takes the framework's messages as they are now. If they no longer start with those of the last request, retained
   * text has lost its place and is sent anew, and earlier reasoning counts as stale.
   */
  follow<Native>({ messages: natives, dialect }: FrameworkRequest<Native>, ask: string | undefined): History<Native> {
    const history = readHistory(natives, dialect)
    const { messages } = history
    const last = this.placement
    const kept = last && outlineOf(messages.slice(0, last.length)) === last.outline ? last : undefined
    const lastMessage = ask ?? textOfAsk(messages)
    this.conversation.reset({ messages, lastMessage, notes: kept?.notes, binding: kept?.binding })
    return history
  }

  place<Native>(
    invocation: Invocation,
    { model, system, dialect, settings }: FrameworkRequest<Native>,
    { natives, messages, counts }: History<Native>,
    context: TurnContext,
  ): PlacedRequest<Native> {
    const { conversation } = this
    const { runner } = invocation
    const traits = { ...traitsOf(model), ...(!settings && { dropStale: undefined }) }
    const texts = runner.instructions.map(({ text }) => text)
    const instructions = (system ? ['', ...texts] : texts).join('\n\n')
    const whole = system + instructions
    const tools = runner.tools.specs
    const plan = this.#planner.plan(invocation, { context, system: whole, tools, traits, settings: settings ?? {} })
    const { notes, binding } = conversation.toJSON()
    this.placement = { length: messages.length, outline: outlineOf(messages), notes, binding }

    const sent: Native[] = []
    const add = (entries: readonly PluginText[]): void => {
      const said = entries.flatMap(({ text }) => (text.trim() ? text : []))
      if (said.length > 0) dialect.addText(sent, said, traits)
    }
    let next = 0
    for (const [index, native] of natives.entries()) {
      const count = counts[index] as number
      const kept = count <= plan.omitReasoningBefore ? dialect.withoutReasoning(native) : native
      if (kept) sent.push(kept)
      if (counts[index + 1] === count) continue
      const first = next
      while ((notes[next]?.at ?? Infinity) <= count) next++
      add(notes.slice(first, next))
    }
    add(plan.tail)

    let prompt: ModelRequest['prompt'] | undefined
    const request: ModelRequest = Object.freeze({
      // Converted only if a listener looks.
      get prompt(): ModelRequest['prompt'] {
        prompt ??= [
          ...(whole ? [{ role: 'system', content: whole } as const] : []),
          ...readHistory(sent, dialect).messages,
        ]
        return prompt
      },
      tools,
    })
    const { added, tail, providerOptions } = plan
    return { instructions, messages: sent.slice(), ephemeral: tail.length, providerOptions, added, request }
  }
}
