import type { ModelInfo, ModelRequest, PluginText, ToolSpec } from '@org/agent-core'
import { deepFreeze } from '../freeze'
import type { Plan, Turn } from '../turn'
import { type ContextDelivery, ContextPlanner } from './context-planner'
import type { Conversation } from './conversation'
import { portableSchema } from './portable-schema'
import { markForCache, placeText, systemText } from './prompt-layout'
import { PromptRenderer } from './prompt-renderer'
import { type ModelTraits, type RequestSettings, traitsOf } from './providers'
import type { SupportedUrls } from './wire-files'
import type { SpecificationVersion } from './wire-format'

export interface RequestPlannerOptions {
  readonly contextDelivery?: ContextDelivery | undefined
  /** True by default. */
  readonly promptCaching?: boolean | undefined
}

/** An AI SDK language model, as far as planning needs it. */
export type PlannedModel = ModelInfo & { readonly specificationVersion: SpecificationVersion }

export interface Attempt {
  readonly model: PlannedModel
  readonly systemPrompt?: string | undefined
  readonly settings?: RequestSettings | undefined
  /** The model's `supportedUrls`, awaited. A file at any other URL is replaced by a note. */
  readonly supportedUrls?: SupportedUrls | undefined
}

interface Target {
  readonly info: ModelInfo
  readonly traits: ModelTraits
  readonly renderer: PromptRenderer
}

const PLACEHOLDER_TOOLS = asFunctions([
  {
    name: 'no_tools',
    description: 'No tools are available. Do not call this.',
    inputSchema: { type: 'object', properties: {} },
  },
])

/** Plans each attempt's request for an AI SDK model, in a host that owns its conversation. */
export class RequestPlanner {
  readonly #conversation: Conversation
  readonly #context: ContextPlanner
  readonly #caching: boolean
  readonly #targets = new WeakMap<PlannedModel, Target>()
  #system: { prompt: string | undefined; instructions: readonly PluginText[]; text: string } | undefined
  #offered: { specs: readonly ToolSpec[]; tools: readonly ToolSpec[] } | undefined

  constructor(conversation: Conversation, { contextDelivery, promptCaching = true }: RequestPlannerOptions = {}) {
    this.#conversation = conversation
    this.#context = new ContextPlanner(conversation, contextDelivery)
    this.#caching = promptCaching
  }

  /** `settings` with what this model needs by default, for a request outside the conversation. */
  static settingsFor(model: PlannedModel, settings: RequestSettings): RequestSettings {
    return traitsOf(model).withDefaults?.(settings) ?? settings
  }

  /** Returns a frozen request for `turn.start`. The model and the tools may differ from one attempt to the next. */
  plan(turn: Pick<Turn, 'invocation' | 'context' | 'tools'>, attempt: Attempt): Plan {
    const { model, systemPrompt, supportedUrls } = attempt
    const { invocation, context } = turn
    const { info, traits, renderer } = this.#targetFor(model)
    const settings = traits.withDefaults?.(attempt.settings ?? {}) ?? attempt.settings ?? {}
    const system = this.#systemText(systemPrompt, invocation.runner.instructions)
    const tools = this.#tools(turn.tools, traits)
    const plan = this.#context.plan(invocation, { context, system, tools, traits, settings })

    const recipient = {
      version: model.specificationVersion,
      traits,
      supportedUrls: traits.ignoresSupportedUrls ? undefined : supportedUrls,
      isTool: (name: string) => invocation.runner.tools.byName.has(name),
      warn: (text: string) => invocation.warn(text),
    }
    const prompt = renderer.render(recipient, system, plan.omitReasoningBefore)
    if (this.#caching && traits.cacheMark) markForCache(prompt, traits.cacheMark)
    placeText(prompt, plan.tail, traits)

    const request: ModelRequest = Object.assign({} as Record<string, unknown>, settings, {
      prompt: Object.freeze(prompt),
      tools: tools.length > 0 ? tools : undefined,
      providerOptions: deepFreeze(plan.providerOptions),
    })
    return { model: info, request: Object.freeze(request), added: plan.added }
  }

  #targetFor(model: PlannedModel): Target {
    let target = this.#targets.get(model)
    if (!target) {
      const info = Object.freeze({ provider: model.provider, modelId: model.modelId })
      target = { info, traits: traitsOf(model), renderer: new PromptRenderer(this.#conversation) }
      this.#targets.set(model, target)
    }
    return target
  }

  #systemText(prompt: string | undefined, instructions: readonly PluginText[]): string {
    if (this.#system?.instructions !== instructions || this.#system.prompt !== prompt) {
      this.#system = { prompt, instructions, text: systemText(prompt, instructions) }
    }
    return this.#system.text
  }

  #tools(specs: readonly ToolSpec[], { needsToolsForHistory }: ModelTraits): readonly ToolSpec[] {
    if (specs.length === 0 && needsToolsForHistory && this.#conversation.log.some(({ role }) => role === 'tool')) {
      return PLACEHOLDER_TOOLS
    }
    if (this.#offered?.specs !== specs) this.#offered = { specs, tools: asFunctions(specs) }
    return this.#offered.tools
  }
}

function asFunctions(specs: readonly ToolSpec[]): readonly ToolSpec[] {
  return Object.freeze(
    specs.map(({ name, description, inputSchema }) =>
      Object.freeze({
        type: 'function',
        name,
        description: description?.toWellFormed(),
        inputSchema: portableSchema(inputSchema),
      }),
    ),
  )
}
