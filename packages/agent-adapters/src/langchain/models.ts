import type { LanguageModelLike } from '@langchain/core/language_models/base'
import { type AIMessage, HumanMessage, SystemMessage } from '@langchain/core/messages'
import { Runnable } from '@langchain/core/runnables'
import { AgentError } from '@org/agent-core'
import type { GenerateRequest, HostModels, ModelReply } from '@org/agent-host'
import { initChatModel } from 'langchain'
import { readReply } from './reply'
import { type ModelLike, modelInfoOf } from './request'

/** A chat model, or a name such as `'anthropic:claude-sonnet-4-5'`, as `createAgent` takes it. */
export type Model = LanguageModelLike | string

const NO_OWN_MODEL =
  "generate cannot use the agent's own model here, because LangChain shows it to a middleware only in a model call, and this thread has made none in this process. Pass it to pluginMiddleware as `model`, or name one of `models`."

/** The models of a middleware's options. One that is given by name is loaded once, when it is first used. */
export class Models {
  readonly #named: Readonly<Record<string, Model>>
  readonly #own: Model | undefined
  readonly #loaded = new Map<string, LanguageModelLike>()

  constructor(named: Readonly<Record<string, Model>> = {}, own?: Model) {
    this.#named = { ...named }
    this.#own = own
  }

  /** Returns the model of that name, or the agent's own: `seen`, if the thread has seen it. */
  async get(name: string | undefined, seen: LanguageModelLike | undefined): Promise<LanguageModelLike> {
    const model = name === undefined ? (seen ?? this.#own) : this.#named[name]
    if (model === undefined) throw new AgentError('HOST_UNSUPPORTED', NO_OWN_MODEL)
    if (typeof model !== 'string') return model
    const asCreateAgentDoes = model.startsWith('openai:') ? { useResponsesApi: true } : undefined
    const loaded = this.#loaded.get(model) ?? (await initChatModel(model, asCreateAgentDoes))
    this.#loaded.set(model, loaded)
    return loaded
  }

  forHost(seen: () => LanguageModelLike | undefined): HostModels {
    return {
      names: Object.keys(this.#named),
      get: async (name) => {
        const model = await this.get(name, seen())
        return { info: await modelInfoOf(model), generate: (request) => generate(model, request) }
      },
    }
  }
}

async function generate(model: LanguageModelLike, request: GenerateRequest): Promise<ModelReply> {
  const { system, prompt, maxOutputTokens, signal } = request
  const limited = maxOutputTokens ? ((await withLimit(model, maxOutputTokens)) as LanguageModelLike) : model
  const messages = [...(system ? [new SystemMessage(system)] : []), new HumanMessage(prompt)]
  // Without `callbacks`, the call would inherit the run's, which feed its streams.
  return readReply((await limited.invoke(messages, { signal, callbacks: [] })) as AIMessage)
}

/** Where providers' models keep the limit on a reply's length. */
const LIMITS = ['maxTokens', 'maxOutputTokens', 'numPredict']
/** The fields in which a model holds an inner model: `bound` in a binding, and the other two in OpenAI's. */
const INNER = ['bound', 'completions', 'responses']

/** LangChain has no call option for a reply's length, so this makes a copy of the model that shares its client. */
async function withLimit(model: object, limit: number): Promise<object> {
  const named = await (model as ModelLike)._getModelInstance?.()
  if (named) return withLimit(named, limit)
  const copy = Object.create(Object.getPrototypeOf(model), Object.getOwnPropertyDescriptors(model))
  for (const field of LIMITS) if (field in copy) copy[field] = limit
  for (const field of INNER) if (Runnable.isRunnable(copy[field])) copy[field] = await withLimit(copy[field], limit)
  return [...LIMITS, 'bound'].some((field) => field in copy) ? copy : model
}
