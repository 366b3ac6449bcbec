import type { FinishReason, ModelInfo } from '@org/agent-core'

// Every name that leaves the process. Those under `gen_ai` follow the version of the semantic conventions in
// `SCHEMA_URL`, except for the two histograms that say otherwise. Those under `agent` are ours.

export const SCHEMA_URL = 'https://opentelemetry.io/schemas/1.41.0'

export const SCOPE = '@org/plugin-metrics'

export const OPERATION = { invocation: 'invoke_agent', turn: 'chat', call: 'execute_tool' } as const

export const ATTRIBUTE = {
  operation: 'gen_ai.operation.name',
  agentName: 'gen_ai.agent.name',
  conversationId: 'gen_ai.conversation.id',
  provider: 'gen_ai.provider.name',
  model: 'gen_ai.request.model',
  responseModel: 'gen_ai.response.model',
  finishReasons: 'gen_ai.response.finish_reasons',
  tokenType: 'gen_ai.token.type',
  toolName: 'gen_ai.tool.name',
  toolType: 'gen_ai.tool.type',
  toolCallId: 'gen_ai.tool.call.id',
  errorType: 'error.type',

  instructions: 'gen_ai.system_instructions',
  input: 'gen_ai.input.messages',
  output: 'gen_ai.output.messages',
  args: 'gen_ai.tool.call.arguments',
  result: 'gen_ai.tool.call.result',

  invocationId: 'agent.invocation.id',
  resumed: 'agent.invocation.resumed',
  stopReason: 'agent.invocation.stop_reason',
  turn: 'agent.turn',
  attempt: 'agent.turn.attempt',
  callId: 'agent.call.id',
  callAttempt: 'agent.call.attempt',
  source: 'agent.usage.source',
  redactionKind: 'agent.redaction.kind',
  redactionSource: 'agent.redaction.source',
  status: 'agent.status',
  plugin: 'agent.plugin',
  approved: 'agent.approval.approved',
} as const

/** By the field of `Usage`. */
export const USAGE_ATTRIBUTE = {
  inputTokens: 'gen_ai.usage.input_tokens',
  outputTokens: 'gen_ai.usage.output_tokens',
  cacheReadInputTokens: 'gen_ai.usage.cache_read.input_tokens',
  cacheWriteInputTokens: 'gen_ai.usage.cache_creation.input_tokens',
} as const

/** By the field of the request. */
export const SETTING_ATTRIBUTE = {
  maxOutputTokens: 'gen_ai.request.max_tokens',
  temperature: 'gen_ai.request.temperature',
  topP: 'gen_ai.request.top_p',
  topK: 'gen_ai.request.top_k',
  presencePenalty: 'gen_ai.request.presence_penalty',
  frequencyPenalty: 'gen_ai.request.frequency_penalty',
  seed: 'gen_ai.request.seed',
} as const

export const SPAN_EVENT = {
  retry: 'agent.turn.retry',
  callRetry: 'agent.call.retry',
  approvalRequested: 'agent.approval.requested',
  approvalDecided: 'agent.approval.decided',
  pluginError: 'agent.plugin.error',
} as const

const SECONDS = [0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 1.28, 2.56, 5.12, 10.24, 20.48, 40.96, 81.92]
const LONG_SECONDS = [0.1, 0.2, 0.4, 0.8, 1.6, 3.2, 6.4, 12.8, 25.6, 51.2, 102.4, 204.8, 409.6]
const TOKENS = [1, 4, 16, 64, 256, 1024, 4096, 16384, 65536, 262144, 1048576, 4194304, 16777216, 67108864]

export const HISTOGRAM = {
  tokens: { name: 'gen_ai.client.token.usage', unit: '{token}', buckets: TOKENS },
  turn: { name: 'gen_ai.client.operation.duration', unit: 's', buckets: SECONDS },
  // Version 1.41.0 has no histogram for tools or agents. These two have the names of its successor.
  call: { name: 'gen_ai.execute_tool.duration', unit: 's', buckets: SECONDS },
  invocation: { name: 'gen_ai.invoke_agent.duration', unit: 's', buckets: LONG_SECONDS },
} as const

export const REDACTION_COUNTER = { name: 'agent.redaction.findings', unit: '{finding}' } as const

const FINISH_REASONS: Partial<Record<FinishReason, string>> = {
  'tool-calls': 'tool_call',
  'content-filter': 'content_filter',
}

export function finishReasonName(reason: FinishReason): string {
  return FINISH_REASONS[reason] ?? reason
}

/** AI SDK provider ids whose first word is not the conventions' name. */
const PROVIDERS: readonly (readonly [id: RegExp, name: string])[] = [
  [/^(amazon-)?bedrock\b/, 'aws.bedrock'],
  [/^(google.?)?vertex\b/i, 'gcp.vertex_ai'],
  [/^google\b/, 'gcp.gemini'],
  [/^azure\b/, 'azure.ai.openai'],
  [/^mistral\b/, 'mistral_ai'],
  [/^xai\b/, 'x_ai'],
]

export function providerName({ provider }: ModelInfo): string {
  return PROVIDERS.find(([id]) => id.test(provider))?.[1] ?? provider.replace(/\..*/, '')
}
