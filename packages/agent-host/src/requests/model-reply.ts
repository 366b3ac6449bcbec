import type { AssistantMessage, Message, ModelInfo, TextPart, ToolCallPart, Usage } from '@org/agent-core'
import type { ReportedFinish } from './finish-reasons'
import { isProviderSummary } from './providers'

/** A model's whole reply, as a host reads it. */
export interface ModelReply {
  readonly content: AssistantMessage['content']
  readonly usage: Usage | undefined
  readonly finishReason: ReportedFinish
  /** The model that the provider says answered. */
  readonly modelId?: string | undefined
  /** For each call whose arguments could not be read, by `toolCallId`, what to tell the model. */
  readonly problems?: ReadonlyMap<string, string> | undefined
}

type Part = Message['content'][number]

/** True for a call that the host answers, and false for one that the provider runs. */
export function isOwnCall(part: Part): part is ToolCallPart {
  return part.type === 'tool-call' && !part.providerExecuted
}

export function isProviderCall(part: Part): part is ToolCallPart {
  return part.type === 'tool-call' && part.providerExecuted === true
}

/** True for a text part that belongs to the model's answer. */
export function isAnswerText(part: Part): part is TextPart {
  return part.type === 'text' && !isProviderSummary(part)
}

export function answerOf(content: AssistantMessage['content']): string {
  return content.reduce((text, part) => (isAnswerText(part) ? text + part.text : text), '')
}

/** The model that answered. A gateway may use another model than was requested. A dated release counts as the same. */
export function answeringModel(named: ModelInfo, { modelId }: ModelReply): ModelInfo {
  if (!modelId || modelId === named.modelId) return named
  const undated = modelId.replace(/[-@]\d{4}-?\d\d-?\d\d$/, '')
  return named.modelId.replace(/-latest$/, '').endsWith(undated)
    ? named
    : Object.freeze({ provider: named.provider, modelId })
}
