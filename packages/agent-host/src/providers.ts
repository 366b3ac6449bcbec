import type { ModelInfo, ProviderOptions } from '@org/agent-core'

/** Settings that go to the model with every request. */
export interface RequestSettings {
  readonly providerOptions?: ProviderOptions | undefined
  readonly reasoning?: string | undefined
}

/** What a request must look like for one model. */
export interface ModelTraits {
  /** Text may follow tool results as a user message. Otherwise it joins the last result. */
  readonly takesTextAfterResults?: boolean
  /** A user's ask may not follow tool results without a reply between them. */
  readonly needsReplyAfterResults?: boolean
  /** Calls and results are dropped from a request that offers no tool. */
  readonly needsToolsForHistory?: boolean
  /** Marks the end of what should be cached. */
  readonly cacheMark?: ProviderOptions | undefined
  /** Reasoning is refused when anything before it differs from the request that it answered. */
  readonly bindsReasoning?: boolean
  /** The provider options that ask the model to drop such reasoning itself, where those settings allow it. */
  readonly dropStale?: ((settings: RequestSettings) => ProviderOptions | undefined) | undefined
}

export interface Provider {
  /** Matches the `provider` of its AI SDK models. */
  readonly id: RegExp
  readonly traits: (modelId: string) => ModelTraits
  /** How a model string such as `anthropic/claude-sonnet-4-5` is loaded. */
  readonly load: {
    readonly prefix: string
    readonly package: string
    /** The package's function that makes a provider, and its settings. */
    readonly factory: string
    readonly settings?: (env: Readonly<Record<string, string | undefined>>) => object
    /** What to do when the service refuses the credentials, or there are none. */
    readonly credentials: string
  }
}

/** Everything that is known about particular providers. */
export const PROVIDERS: readonly Provider[] = [
  {
    id: /(^|\.)anthropic\b/,
    traits: (modelId) => ({
      takesTextAfterResults: true,
      cacheMark: { anthropic: { cacheControl: { type: 'ephemeral' } } },
      dropStale: offersDrop(modelId) ? dropOnAnthropic : undefined,
    }),
    load: {
      prefix: 'anthropic',
      package: '@ai-sdk/anthropic',
      factory: 'createAnthropic',
      credentials: 'Set ANTHROPIC_API_KEY.',
    },
  },
  {
    id: /^amazon-bedrock/,
    traits: (modelId) => ({
      needsToolsForHistory: true,
      takesTextAfterResults: isClaude(modelId),
      cacheMark: cachesOnBedrock(modelId) ? { bedrock: { cachePoint: { type: 'default' } } } : undefined,
      dropStale: offersDrop(modelId) ? dropOnBedrock : undefined,
    }),
    load: {
      prefix: 'bedrock',
      package: '@ai-sdk/amazon-bedrock',
      factory: 'createAmazonBedrock',
      credentials: 'Set AWS_REGION, and AWS_BEARER_TOKEN_BEDROCK or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.',
    },
  },
  {
    id: /^openai(\.|$)/,
    traits: (modelId) => ({
      takesTextAfterResults: true,
      cacheMark: isAtLeastGpt(modelId, 5, 6) ? { openai: { promptCacheBreakpoint: { mode: 'explicit' } } } : undefined,
    }),
    load: { prefix: 'openai', package: '@ai-sdk/openai', factory: 'createOpenAI', credentials: 'Set OPENAI_API_KEY.' },
  },
  {
    id: /^google\./,
    traits: () => ({}),
    load: {
      prefix: 'google',
      package: '@ai-sdk/google',
      factory: 'createGoogleGenerativeAI',
      credentials: 'Set GOOGLE_GENERATIVE_AI_API_KEY.',
    },
  },
  {
    id: /^ollama\./,
    traits: () => ({}),
    load: {
      prefix: 'ollama',
      package: '@ai-sdk/openai-compatible',
      factory: 'createOpenAICompatible',
      settings: (env) => ({
        name: 'ollama',
        baseURL: env.OLLAMA_BASE_URL ?? 'http://127.0.0.1:11434/v1',
        apiKey: env.OLLAMA_API_KEY,
        includeUsage: true,
      }),
      credentials: 'Set OLLAMA_API_KEY, or OLLAMA_BASE_URL for another server.',
    },
  },
]

export function traitsOf({ provider, modelId }: ModelInfo): ModelTraits {
  return {
    // These two go with the model, by whatever route it is reached.
    bindsReasoning: isClaude(modelId) && !/claude-(?:[a-z]+-)?(?:[34]\b|v?2\b|instant)/.test(modelId),
    needsReplyAfterResults: /mi[sx]tral|(?:magi|mini|code|dev|pix|vox)s?tral|llama/i.test(modelId),
    ...PROVIDERS.find(({ id }) => id.test(provider))?.traits(modelId),
  }
}

function isClaude(modelId: string): boolean {
  return modelId.includes('claude')
}

function offersDrop(modelId: string): boolean {
  return !modelId.includes('haiku')
}

/** Bedrock refuses a cache point for a model without caching. Claude has it from 3.5 Haiku and 3.7 Sonnet on. */
function cachesOnBedrock(modelId: string): boolean {
  return isClaude(modelId) && !/claude-(?:v2|instant|3-(?:haiku|sonnet|opus|5-sonnet))/.test(modelId)
}

function isAtLeastGpt(modelId: string, major: number, minor: number): boolean {
  const [, first = 0, second = 0] =
    /^gpt-(\d)(?:\.(\d+))?(?!\d)/.exec(modelId)?.map((digits) => Number(digits ?? 0)) ?? []
  return first > major || (first === major && second >= minor)
}

type Thinking = { readonly type?: string } | undefined

/** The option goes with adaptive thinking alone. The portable `reasoning` setting writes its own `thinking`. */
function allowsDrop(thinking: Thinking, { reasoning }: RequestSettings): boolean {
  return thinking
    ? (thinking.type ?? 'adaptive') === 'adaptive'
    : (reasoning ?? 'provider-default') === 'provider-default'
}

function dropOnAnthropic(settings: RequestSettings): ProviderOptions | undefined {
  const own = settings.providerOptions?.anthropic
  const thinking = own?.thinking as Thinking
  if (!allowsDrop(thinking, settings)) return undefined
  const blockBinding = { prefixMismatchBehavior: 'drop_block' }
  return { ...settings.providerOptions, anthropic: { ...own, thinking: { ...thinking, blockBinding } } }
}

function dropOnBedrock(settings: RequestSettings): ProviderOptions | undefined {
  const name = settings.providerOptions?.amazonBedrock ? 'amazonBedrock' : 'bedrock'
  const own = settings.providerOptions?.[name]
  const fields = own?.additionalModelRequestFields as { readonly thinking?: Thinking } | undefined
  // The provider builds `thinking` anew from either kind of reasoning setting, which would lose the option.
  if (own?.reasoningConfig || !allowsDrop(undefined, settings) || !allowsDrop(fields?.thinking, {})) return undefined
  const thinking = { ...fields?.thinking, block_binding: { prefix_mismatch_behavior: 'drop_block' } }
  const anthropicBeta = [
    ...((own?.anthropicBeta as string[] | undefined) ?? []),
    'thinking-binding-controls-2026-08-01',
  ]
  return {
    ...settings.providerOptions,
    [name]: { ...own, anthropicBeta, additionalModelRequestFields: { ...fields, thinking } },
  }
}
