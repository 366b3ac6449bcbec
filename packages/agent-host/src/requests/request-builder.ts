import type { ModelRequest, PluginText } from '@org/agent-core'
import type { Invocation } from '../invocation'
import type { TurnContext } from './context-ledger'
import type { Conversation } from './conversation'
import type { RequestSettings } from './providers'
import { type PlannedModel, RequestPlanner, type RequestPlannerOptions } from './request-planner'

export interface RequestBuilderOptions extends RequestPlannerOptions {
  readonly model: PlannedModel
}

export interface RequestInput {
  readonly context: TurnContext
  readonly systemPrompt: string | undefined
  readonly settings: RequestSettings
}

/** @deprecated Use `RequestPlanner`, which takes the model and the tools for each attempt. */
export class RequestBuilder {
  readonly #planner: RequestPlanner
  readonly #model: PlannedModel

  constructor(conversation: Conversation, { model, ...options }: RequestBuilderOptions) {
    this.#planner = new RequestPlanner(conversation, options)
    this.#model = model
  }

  /** Returns a frozen request, and the context that is new in it. */
  build(
    invocation: Invocation,
    { context, systemPrompt, settings }: RequestInput,
  ): { request: ModelRequest; added: readonly PluginText[] } {
    const turn = { invocation, context, tools: invocation.runner.tools.specs }
    const { request, added } = this.#planner.plan(turn, { model: this.#model, systemPrompt, settings })
    return { request, added }
  }
}
