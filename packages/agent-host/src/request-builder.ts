import type { Message, ModelInfo, ModelRequest, PluginText, ToolSpec } from '@org/agent-core'
import type { TurnContext } from './context-ledger'
import { type ContextDelivery, ContextPlanner } from './context-planner'
import type { Conversation } from './conversation'
import { deepFreeze } from './freeze'
import type { Invocation } from './invocation'
import { markForCache, type PromptMessage, placeMessage, placeText, systemText, withoutReasoning } from './placement'
import { type ModelTraits, type RequestSettings, traitsOf } from './providers'
import type { SpecificationVersion } from './wire-format'

export interface RequestBuilderOptions {
  readonly model: ModelInfo & { readonly specificationVersion: SpecificationVersion }
  readonly contextDelivery?: ContextDelivery | undefined
  /** True by default. */
  readonly promptCaching?: boolean | undefined
}

export interface RequestInput {
  readonly context: TurnContext
  readonly systemPrompt: string | undefined
  readonly settings: RequestSettings
}

const PLACEHOLDER_TOOL: ToolSpec = {
  name: 'no_tools',
  description: 'No tools are available. Do not call this.',
  inputSchema: { type: 'object', properties: {} },
}

/**
 * Builds each turn's request for an AI SDK model. What lasts is rendered once and kept, so a turn costs one shallow
 * copy however long the conversation is.
 */
export class RequestBuilder {
  readonly #conversation: Conversation
  readonly #planner: ContextPlanner
  readonly #version: SpecificationVersion
  readonly #traits: ModelTraits
  readonly #caching: boolean

  /** The lasting part of the prompt: the system text, the messages and the retained notes. */
  #rendered: PromptMessage[] = []
  /** For each rendered message of the conversation, where it starts in `#rendered`, and its first note. */
  #starts: { readonly rendered: number; readonly note: number }[] = []
  #basis = { epoch: -1, system: '', omitReasoningBefore: 0, notes: 0 }
  #system: { prompt: string | undefined; instructions: readonly PluginText[]; text: string } | undefined
  #offered: { specs: readonly ToolSpec[]; tools: readonly ToolSpec[] } | undefined
  #searched = 0

  constructor(conversation: Conversation, { model, contextDelivery, promptCaching = true }: RequestBuilderOptions) {
    this.#conversation = conversation
    this.#planner = new ContextPlanner(conversation, contextDelivery)
    this.#version = model.specificationVersion
    this.#traits = traitsOf(model)
    this.#caching = promptCaching
  }

  /** Gives a frozen request, and the context that is new in it. */
  build(
    invocation: Invocation,
    { context, systemPrompt, settings }: RequestInput,
  ): { request: ModelRequest; added: readonly PluginText[] } {
    const traits = this.#traits
    const system = this.#systemText(systemPrompt, invocation.runner.instructions)
    const tools = this.#tools(invocation.runner.tools.specs)
    const plan = this.#planner.plan(invocation, { context, system, tools, traits, settings })

    const prompt = this.#render(invocation, system, plan.omitReasoningBefore).slice()
    if (this.#caching && traits.cacheMark) markForCache(prompt, traits.cacheMark)
    placeText(prompt, plan.tail, traits)

    const request: ModelRequest = Object.assign({} as Record<string, unknown>, settings, {
      prompt: Object.freeze(prompt),
      tools: tools.length > 0 ? tools : undefined,
      providerOptions: deepFreeze(plan.providerOptions),
    })
    return { request: Object.freeze(request), added: plan.added }
  }

  #systemText(prompt: string | undefined, instructions: readonly PluginText[]): string {
    if (this.#system?.instructions !== instructions || this.#system.prompt !== prompt) {
      this.#system = { prompt, instructions, text: systemText(prompt, instructions) }
    }
    return this.#system.text
  }

  #tools(specs: readonly ToolSpec[]): readonly ToolSpec[] {
    if (this.#offered?.specs !== specs) this.#offered = { specs, tools: asFunctions(specs) }
    if (this.#offered.tools.length === 0 && this.#traits.needsToolsForHistory && this.#hasNewResults()) {
      this.#offered.tools = asFunctions([PLACEHOLDER_TOOL])
    }
    return this.#offered.tools
  }

  #hasNewResults(): boolean {
    const { log, epoch } = this.#conversation
    const unseen = log.slice(epoch === this.#basis.epoch ? this.#searched : 0)
    this.#searched = log.length
    return unseen.some(({ role }) => role === 'tool')
  }

  #render(invocation: Invocation, system: string, omitReasoningBefore: number): readonly PromptMessage[] {
    const { log, ledger, epoch } = this.#conversation
    const basis = this.#basis
    if (basis.epoch !== epoch || basis.system !== system || omitReasoningBefore < basis.omitReasoningBefore) {
      this.#rendered = system ? [Object.freeze({ role: 'system', content: system })] : []
      this.#starts = []
      basis.notes = 0
    } else if (omitReasoningBefore > basis.omitReasoningBefore) this.#rewind(basis.omitReasoningBefore)
    // A turn that failed leaves no reply, so the next turn's notes may belong to a message that is already rendered.
    if (ledger.notes[basis.notes]?.at === this.#starts.length) this.#rewind(this.#starts.length - 1)

    const rendered = this.#rendered
    const reader = { version: this.#version, traits: this.#traits, warn: (text: string) => invocation.warn(text) }
    for (let index = this.#starts.length; index < log.length; index++) {
      const message = log[index] as Message
      this.#starts.push({ rendered: rendered.length, note: basis.notes })
      placeMessage(rendered, index < omitReasoningBefore ? withoutReasoning(message) : message, reader)

      const first = basis.notes
      while (ledger.notes[basis.notes]?.at === index + 1) basis.notes++
      if (basis.notes > first) {
        placeText(
          rendered,
          ledger.notes.slice(first, basis.notes).filter(({ text }) => text.trim()),
          this.#traits,
        )
      }
    }
    Object.assign(basis, { epoch, system, omitReasoningBefore })
    return rendered
  }

  /** Forgets the rendering of the messages from `index` on. */
  #rewind(index: number): void {
    const start = this.#starts[index]
    if (!start) return
    this.#rendered.length = start.rendered
    this.#basis.notes = start.note
    this.#starts.length = index
  }
}

function asFunctions(specs: readonly ToolSpec[]): readonly ToolSpec[] {
  return Object.freeze(specs.map((spec) => Object.freeze({ type: 'function', ...spec })))
}
