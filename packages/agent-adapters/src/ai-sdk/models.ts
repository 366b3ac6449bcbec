import type { ModelInfo } from '@org/agent-core'
import { type GenerateRequest, type HostModels, type ModelReply, ReplyReader } from '@org/agent-host'
import { wrapLanguageModel } from 'ai'
import { dialect } from './messages'
import type { Generated, GivenModel, Model, PromptMessage } from './sdk-types'

/** The `models` option, in the SDK's newest model specification. */
export function namedModels(models: Readonly<Record<string, GivenModel>> = {}): ReadonlyMap<string, Model> {
  return new Map(Object.entries(models).map(([name, model]) => [name, upgraded(model)]))
}

export function hostModels(own: GivenModel, named: ReadonlyMap<string, Model>): HostModels {
  return {
    names: [...named.keys()],
    get(name) {
      const model = name === undefined ? upgraded(own) : (named.get(name) as Model)
      return { info: infoOf(model), generate: (request) => generate(model, request) }
    },
  }
}

export function infoOf({ provider, modelId }: Model): ModelInfo {
  return { provider, modelId }
}

export function readGenerated(generated: Generated): ModelReply {
  const { unified, raw = unified } = generated.finishReason
  // In a stream, a missing reason means that it was cut. A reply that came in one piece is whole.
  return ReplyReader.read({ ...generated, finishReason: { unified, raw } }, { keepIds: true })
}

function upgraded(model: GivenModel): Model {
  return wrapLanguageModel({ model, middleware: [] })
}

async function generate(model: Model, request: GenerateRequest): Promise<ModelReply> {
  const { system, maxOutputTokens, signal } = request
  const prompt: PromptMessage[] = system ? [{ role: 'system', content: system }] : []
  prompt.push(dialect.create('user', request.prompt))
  return readGenerated(await model.doGenerate({ prompt, maxOutputTokens, abortSignal: signal }))
}
