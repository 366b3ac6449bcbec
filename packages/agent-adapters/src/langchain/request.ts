import { toJsonSchema } from '@langchain/core/utils/json_schema'
import type { ModelInfo, ToolSpec } from '@org/agent-core'

/** What a chat model, a binding of one, or one that was given by name may have. */
export interface ModelLike {
  readonly bound?: ModelLike
  readonly model?: unknown
  /** Private to LangChain. It returns the provider's model behind one that was given by name. */
  _getModelInstance?(): Promise<ModelLike>
  getLsParams?(options: object): { ls_provider?: string; ls_model_name?: string }
}

/** LangChain's names for the providers that the AI SDK names otherwise. */
const PROVIDERS: Readonly<Record<string, string>> = {
  anthropic: 'anthropic.messages',
  amazon_bedrock: 'amazon-bedrock',
  google_genai: 'google.generative-ai',
  google_vertexai: 'google.vertex',
}

export async function modelInfoOf(given: object): Promise<ModelInfo> {
  const model: ModelLike = given
  const inner = model.bound ?? (await model._getModelInstance?.())
  if (inner) return modelInfoOf(inner)
  const { ls_provider: provider = 'langchain', ls_model_name: modelId = model.model } = model.getLsParams?.({}) ?? {}
  return { provider: PROVIDERS[provider] ?? provider, modelId: typeof modelId === 'string' ? modelId : 'unknown' }
}

export interface ToolLike {
  readonly name?: unknown
  readonly type?: unknown
  readonly description?: unknown
  readonly schema?: unknown
  readonly metadata?: unknown
  readonly invoke?: unknown
}

/** True for a tool that LangChain runs. Any other tool is only a definition, which is sent to the provider as it is. */
export const isRunHere = (tool: ToolLike): boolean => typeof tool.invoke === 'function'

const specs = new WeakMap<ToolLike, ToolSpec>()

export function specOf(tool: ToolLike): ToolSpec {
  const spec = specs.get(tool) ?? {
    name: String(tool.name ?? tool.type ?? Object.keys(tool)[0]),
    description: typeof tool.description === 'string' ? tool.description : '',
    inputSchema: tool.schema ? { ...toJsonSchema(tool.schema as never) } : {},
    ...(Object(tool.metadata).keepResult === true && { keepResult: true }),
  }
  specs.set(tool, spec)
  return spec
}
