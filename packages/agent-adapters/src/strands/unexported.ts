// What the adapter needs of Strands and cannot get from its public types. A test holds each against the real SDK.
import type { ModelInfo, Sandbox } from '@org/agent-core'
import type { LocalAgent, Model, Tool } from '@strands-agents/sdk'

export const STRUCTURED_OUTPUT_TOOL = 'strands_structured_output'

export function isInterrupt(error: unknown): boolean {
  return (error as Error | undefined)?.name === 'InterruptError'
}

/** The zod schema of a tool that has one. The gate must see what it makes of the input. */
export function schemaOf(tool: Tool): unknown {
  const schema = (tool as { _inputSchema?: { type?: string } })._inputSchema
  return schema?.type === 'void' ? undefined : schema
}

/** Only one that the app gave: the default stands for the local machine. */
export function sandboxOf(agent: LocalAgent): Sandbox | undefined {
  return (agent as { _sandbox?: Sandbox | false })._sandbox || undefined
}

/** Without a session manager, `sessionId` is too short to keep conversations apart in a shared store. */
export function sessionIdOf(agent: LocalAgent): string | undefined {
  return 'sessionManager' in agent && agent.sessionManager ? agent.sessionId : undefined
}

/** By class name, because importing a model's class loads its provider's SDK. */
const PROVIDERS: Readonly<Record<string, string>> = {
  AnthropicModel: 'anthropic.messages',
  BedrockModel: 'amazon-bedrock',
  OpenAIModel: 'openai',
  GoogleModel: 'google.generative-ai',
}

function classNameOf(model: object | null): string | undefined {
  if (!model) return undefined
  const { name } = model.constructor
  return Object.hasOwn(PROVIDERS, name) ? name : classNameOf(Object.getPrototypeOf(model))
}

export function modelInfoOf(model: Model): ModelInfo {
  const wrapped = (model as { _provider?: { provider?: string } })._provider?.provider
  return { provider: PROVIDERS[classNameOf(model) ?? ''] ?? wrapped ?? 'strands', modelId: model.modelId ?? 'unknown' }
}

/** This model leaves cached tokens out of both `inputTokens` and `totalTokens`, so the numbers do not show it. */
export function omitsCachedTokens(model: Model): boolean {
  return classNameOf(model) === 'AnthropicModel'
}

/** The tools that a model's own settings give to its provider. */
export function providerToolsOf(model: Model): string[] {
  type Listed = readonly Readonly<Record<string, unknown>>[] | undefined
  const config = model.getConfig() as { anthropicTools?: Listed; builtInTools?: Listed; params?: { tools?: Listed } }
  const tools = [config.anthropicTools, config.builtInTools, config.params?.tools].flatMap((list) => list ?? [])
  return tools.map((tool) => String(tool.name ?? tool.type ?? Object.keys(tool)[0]))
}
