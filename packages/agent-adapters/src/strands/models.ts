import type { Usage } from '@org/agent-core'
import type { GenerateRequest, HostModels, ModelReply } from '@org/agent-host'
import { type InvokeModelResult, type LocalAgent, MaxTokensError, type Model } from '@strands-agents/sdk'
import { dialect, readReplyBlock } from './messages'
import { modelInfoOf, omitsCachedTokens, STRUCTURED_OUTPUT_TOOL, withTokenLimit } from './unexported'

export type Models = Readonly<Record<string, Model>>
export type Reply = InvokeModelResult['result']

export function hostModelsOf(agent: LocalAgent, models: Models): HostModels {
  return {
    names: Object.keys(models),
    get(name) {
      const model = name === undefined ? agent.model : (models[name] as Model)
      return { info: modelInfoOf(model), generate: (request) => generate(model, request) }
    },
  }
}

/** Goes straight to the model, so that none of the agent's hooks or streams sees the call. */
async function generate(model: Model, request: GenerateRequest): Promise<ModelReply> {
  const { system, prompt, maxOutputTokens, signal } = request
  const limited = maxOutputTokens === undefined ? model : withTokenLimit(model, maxOutputTokens)
  const events = limited.streamAggregated([dialect.create('user', prompt)], {
    systemPrompt: system,
    cancelSignal: signal,
  })
  try {
    for (;;) {
      const { done, value } = await events.next()
      if (done) return readReply(value, model)
    }
  } catch (error) {
    return readReply(replyCutBy(error), model)
  }
}

/**
 * Strands reports a reply that reached its token limit as an error. Returns that reply, and rethrows any other error.
 */
export function replyCutBy(error: unknown): Reply {
  if (error instanceof MaxTokensError) return { message: error.partialMessage, stopReason: 'maxTokens' }
  throw error
}

export function readReply({ message, stopReason, metadata }: Reply, model: Model): ModelReply {
  // Structured output is the model's answer, though it comes in the form of a call.
  const content = message.content.flatMap((block) =>
    block.type === 'toolUseBlock' && block.name === STRUCTURED_OUTPUT_TOOL
      ? { type: 'text' as const, text: JSON.stringify(block.input) }
      : readReplyBlock(block),
  )
  const usage = readUsage((metadata ?? message.metadata)?.usage, model)
  return { content, usage, finishReason: { unified: stopReason } }
}

function readUsage(usage: (Partial<Usage> & { totalTokens: number }) | undefined, model: Model): Usage | undefined {
  // Strands' models give zeros when their provider reported nothing.
  if (!usage?.inputTokens && !usage?.outputTokens) return undefined
  const { inputTokens = 0, outputTokens = 0, cacheReadInputTokens = 0, cacheWriteInputTokens = 0 } = usage
  const cached = cacheReadInputTokens + cacheWriteInputTokens
  const isApart =
    omitsCachedTokens(model) || cached > inputTokens || usage.totalTokens === inputTokens + cached + outputTokens
  return Object.freeze({
    inputTokens: inputTokens + (isApart ? cached : 0),
    outputTokens,
    cacheReadInputTokens,
    cacheWriteInputTokens,
  })
}
