// Everything that the adapter reads from Strands' private API. A test checks each item against the real SDK.
import type { ModelInfo, Sandbox } from '@org/agent-core'
import type { Interrupt, LocalAgent, Model, Tool } from '@strands-agents/sdk'

export const STRUCTURED_OUTPUT_TOOL = 'strands_structured_output'

export function isInterrupt(error: unknown): error is Error & { interrupts: Interrupt[] } {
  return (error as Error | undefined)?.name === 'InterruptError'
}

interface InterruptState {
  readonly activated: boolean
  readonly interrupts: Readonly<Record<string, object>>
}

function interruptStateOf(agent: LocalAgent): InterruptState {
  return agent.takeSnapshot({ include: ['interrupts'] }).data.interrupts as unknown as InterruptState
}

/** True from an interrupt until the calls that it held up have their results. */
export function isInterrupted(agent: LocalAgent): boolean {
  return interruptStateOf(agent).activated
}

/** An interrupt that tool middleware has raised for this call, with its response if it has one. */
export function findInterrupt(agent: LocalAgent, toolUseId: string, name: string): object | undefined {
  return interruptStateOf(agent).interrupts[`middleware:executeTool:${toolUseId}:${name}`]
}

/** The zod schema of a tool that has one. The gate must see what it makes of the input. */
export function schemaOf(tool: Tool): unknown {
  const schema = (tool as { _inputSchema?: { type?: string } })._inputSchema
  return schema?.type === 'void' ? undefined : schema
}

/** The sandbox that the app passed, if any. Strands' default sandbox is only the local machine. */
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

/**
 * Strands has no per-call token limit, so this returns a copy of the model with another limit. Only Strands' own
 * classes are known to be safe to copy without changing the original. Any other model keeps its limit.
 */
export function withTokenLimit(model: Model, maxTokens: number): Model {
  const { name } = model.constructor
  if (!Object.hasOwn(PROVIDERS, name) && name !== 'VercelModel') return model
  const copy: Model = Object.assign(Object.create(Object.getPrototypeOf(model)), model)
  const { params } = model.getConfig() as { params?: object }
  const settings = name === 'GoogleModel' ? { params: { ...params, maxOutputTokens: maxTokens } } : {}
  copy.updateConfig({ maxTokens, ...settings })
  return copy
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
