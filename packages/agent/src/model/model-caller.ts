import {
  CANCELLED,
  Cancellation,
  type Conversation,
  deepFreeze,
  type GenerateRequest,
  type HostModel,
  type HostModels,
  type ModelReply,
  RequestPlanner,
  type Turn,
  type TurnResult,
  userMessage,
} from '@org/agent-host'
import type { AgentOptions } from '../options'
import type { LanguageModel, ModelSettings } from './language-model'
import { loadModel } from './load-model'
import { ModelAttempt, ModelStream, type StreamOptions } from './model-stream'

interface Loaded {
  readonly model: LanguageModel
  readonly supportedUrls: Awaited<LanguageModel['supportedUrls']>
}

/** One agent's models: loads each on first use, and calls it for a turn or for a plugin's `generate`. */
export class ModelCaller implements HostModels {
  readonly names: readonly string[]
  readonly #options: AgentOptions
  readonly #loaded = new Map<string | undefined, Loaded>()
  readonly #planner: RequestPlanner
  readonly #settings: ModelSettings
  readonly #streamOptions: StreamOptions
  readonly #stream: ModelStream

  constructor(conversation: Conversation, options: AgentOptions) {
    const { models = {}, modelSettings, stallTimeoutMs = 300_000 } = options
    const { headers, ...settings } = modelSettings ?? {}
    this.names = Object.freeze(Object.keys(models))
    this.#options = options
    this.#planner = new RequestPlanner(conversation, options)
    this.#settings = modelSettings ? deepFreeze(structuredClone(settings)) : settings
    this.#streamOptions = { stallTimeoutMs, headers }
    this.#stream = new ModelStream(this.#streamOptions)
  }

  /** Loads the agent's own model and every named one, so that a wrong name fails now and not during an outage. */
  async load(): Promise<void> {
    for (const name of [undefined, ...this.names]) {
      if (this.#loaded.has(name)) continue
      const model = await loadModel(name === undefined ? this.#options.model : this.#options.models?.[name])
      this.#loaded.set(name, { model, supportedUrls: await model.supportedUrls })
    }
  }

  /** Calls the model, with retries. Resolves to `undefined` after a cancel. `instructions` follow the system prompt. */
  async call(turn: Turn, instructions: string | undefined): Promise<TurnResult | undefined> {
    const { invocation } = turn
    const { cancellation } = invocation
    const own = this.#options.systemPrompt
    const systemPrompt = own && instructions ? `${own}\n\n${instructions}` : (instructions ?? own)
    for (;;) {
      const { model, supportedUrls } = this.#loaded.get(turn.modelName) as Loaded
      const { request } = turn.start(
        this.#planner.plan(turn, { model, supportedUrls, systemPrompt, settings: this.#settings }),
      )
      const attempt = new ModelAttempt((message) =>
        invocation.warnOnce(`The model "${model.modelId}" warns: ${message}`),
      )
      try {
        const reply = await this.#stream.read(model, request, attempt, cancellation, turn)
        if (reply === CANCELLED) return undefined
        if (!reply.usage && this.#options.limits?.totalTokens !== undefined && invocation.turn === 1) {
          invocation.warn(`The model "${model.modelId}" reported no usage, so limits.totalTokens cannot hold it.`)
        }
        return await turn.replied(reply)
      } catch (error) {
        if (await turn.failed(error, attempt)) continue
        if (cancellation.cancelled) return undefined
        throw turn.error
      }
    }
  }

  async get(name: string | undefined): Promise<HostModel> {
    // `onInvokeEnd` also runs for an invocation that failed before its models were loaded.
    await this.load()
    const { model } = this.#loaded.get(name) as Loaded
    const info = Object.freeze({ provider: model.provider, modelId: model.modelId })
    return { info, generate: (request) => this.#generate(model, request) }
  }

  /** Releases the timer and the abort signal that are reused between the turns of an invocation. */
  release(): void {
    this.#stream.release()
  }

  /** Of `modelSettings` only the headers apply: the others are about the conversation's turns. */
  async #generate(
    model: LanguageModel,
    { system, prompt, maxOutputTokens, signal }: GenerateRequest,
  ): Promise<ModelReply> {
    const request = {
      prompt: [...(system ? [{ role: 'system', content: system }] : []), userMessage(prompt)],
      ...RequestPlanner.settingsFor(model, { maxOutputTokens }),
    }
    const [stream, cancellation] = [new ModelStream(this.#streamOptions), new Cancellation(signal)]
    try {
      const reply = await stream.read(model, request, new ModelAttempt(), cancellation)
      if (reply === CANCELLED) throw signal.reason
      return reply
    } finally {
      stream.release()
      cancellation.dispose()
    }
  }
}
