import type { FilePart, ModelInfo, ProviderOptions, ToolCallPart, ToolResultPart } from '@org/agent-core'

/** Settings that go to the model with every request. */
export interface RequestSettings {
  readonly providerOptions?: ProviderOptions | undefined
  readonly reasoning?: string | undefined
  readonly maxOutputTokens?: number | undefined
}

/** What a request must look like for one model. */
export interface ModelTraits {
  /** Text may follow tool results as a user message. Otherwise it joins the last result. */
  readonly takesTextAfterResults?: boolean
  /** A user message must not follow tool results without a reply between them. */
  readonly needsReplyAfterResults?: boolean
  /** Calls and results are dropped from a request that offers no tool. */
  readonly needsToolsForHistory?: boolean
  /** False for a file that the provider refuses. Every file is sent by default. */
  readonly takesFile?: (file: FilePart) => boolean
  /** The media types that a result may hold, all by default. Other files follow the results, as a user message. */
  readonly resultFiles?: RegExp | undefined
  /** False for a reply's file, or a provider-run call or its result, that only another provider can take back. */
  readonly takesBack?: ((part: FilePart | ToolCallPart | ToolResultPart) => boolean) | undefined
  /** The service refuses a file name that is odd or repeats, and its package does not correct one. */
  readonly refusesFilenames?: boolean
  /** A message may not end in a file. */
  readonly needsTextAfterFiles?: boolean
  /** The longest base64 text and the longest side of an image. */
  readonly maxImage?: { readonly chars: number; readonly pixels: number } | undefined
  /** The provider package passes file URLs on, but lists no `supportedUrls` because it cannot know the server. */
  readonly ignoresSupportedUrls?: boolean
  /** What a past call's id must look like. It must then also be unique in the request. */
  readonly callIds?: RegExp | undefined
  /** Adds the settings that the provider's package should have chosen. The app's own win. */
  readonly withDefaults?: ((settings: RequestSettings) => RequestSettings) | undefined
  /** A past call may name its tool only in letters, digits, `_` and `-`, even if that tool is named otherwise. */
  readonly needsPlainNames?: boolean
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
  readonly traits: (modelId: string, provider: string) => ModelTraits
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

const IMAGE = /^image(?:\/(?:png|jpeg|gif|webp|\*))?$/
const BEDROCK_DOCUMENT = /\/(?:pdf|csv|html|plain|markdown|msword|vnd\.ms-excel|.*ml\.(?:document|sheet))$/
const BEDROCK_VIDEO = /^video\/(?:mp4|mpe?g|webm|quicktime|x-matroska|x-flv|(?:x-ms-)?wmv|3gpp)$/
const GEMINI_FILE = /^(?:image(?:\/(?:png|jpeg|webp|hei[cf]|\*))?$|audio|video|text)|\/(?:pdf|json)$/
const CLAUDE_IMAGE = { chars: 5 * 2 ** 20, pixels: 8000 }
const MISTRAL_ID = /^[a-zA-Z0-9]{9}$/
const NONE = /^$/

/** Everything that is known about particular providers. */
export const PROVIDERS: readonly Provider[] = [
  {
    id: /(^|\.)anthropic\b/,
    traits: (modelId) => ({
      takesTextAfterResults: true,
      takesFile: (file) => isImageOrPdf(file) || file.mediaType === 'text/plain',
      takesBack: (part) => part.type !== 'file' && /^(?:srvtoolu|mcp)/.test(part.toolCallId),
      resultFiles: /image|pdf/,
      maxImage: CLAUDE_IMAGE,
      callIds: /^[\w-]{1,64}$/,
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
      takesBack: () => false,
      takesTextAfterResults: isClaude(modelId),
      takesFile: ({ mediaType, data }) =>
        IMAGE.test(mediaType) || BEDROCK_VIDEO.test(mediaType)
          ? data.type === 'data' || data.url.startsWith('s3:')
          : data.type === 'data' && BEDROCK_DOCUMENT.test(mediaType),
      resultFiles: /claude|nova/.test(modelId) ? undefined : NONE,
      needsTextAfterFiles: true,
      maxImage: CLAUDE_IMAGE,
      // Older packages shorten Mistral's ids, which can make two of them equal.
      callIds: modelId.includes('mistral.') ? MISTRAL_ID : /^[\w-]{1,64}$/,
      withDefaults: isClaude(modelId) ? (settings) => withClaudeLimit(modelId, settings) : undefined,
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
    traits: (modelId, provider) => ({
      takesTextAfterResults: true,
      needsPlainNames: true,
      callIds: provider.endsWith('.chat') ? /^[\w-]{1,40}$/ : /^[\w-]{1,64}$/,
      withDefaults: provider.endsWith('.responses') ? withoutStore : undefined,
      takesFile: provider.endsWith('.chat') ? takesInChat : isImageOrPdf,
      cacheMark: isAtLeastGpt(modelId, 5, 6) ? { openai: { promptCacheBreakpoint: { mode: 'explicit' } } } : undefined,
    }),
    load: { prefix: 'openai', package: '@ai-sdk/openai', factory: 'createOpenAI', credentials: 'Set OPENAI_API_KEY.' },
  },
  {
    id: /^google\./,
    traits: (modelId) => ({
      takesBack: (part) => part.type === 'file' || /^(?:code_execution$|server:)/.test(part.toolName),
      takesFile: ({ mediaType }) => GEMINI_FILE.test(mediaType),
      resultFiles: /gemini-[3-9]/.test(modelId) ? /png|jpeg|webp|pdf|plain/ : NONE,
    }),
    load: {
      prefix: 'google',
      package: '@ai-sdk/google',
      factory: 'createGoogleGenerativeAI',
      settings: (env) => ({ baseURL: env.GOOGLE_GENERATIVE_AI_BASE_URL || undefined }),
      credentials: 'Set GOOGLE_GENERATIVE_AI_API_KEY.',
    },
  },
  {
    id: /^ollama\./,
    traits: () => ({
      takesFile: ({ mediaType, data }) => data.type === 'data' && /^image\/(?:png|jpe?g|webp)|^text\//.test(mediaType),
    }),
    load: {
      prefix: 'ollama',
      package: '@ai-sdk/openai-compatible',
      factory: 'createOpenAICompatible',
      settings: (env) => ({
        name: 'ollama',
        baseURL: `${(env.OLLAMA_BASE_URL || 'http://127.0.0.1:11434').replace(/(?:\/v1)?\/?$/, '')}/v1`,
        apiKey: env.OLLAMA_API_KEY,
        includeUsage: true,
      }),
      credentials: 'Set OLLAMA_API_KEY, or OLLAMA_BASE_URL for another server.',
    },
  },
]

export function traitsOf(model: ModelInfo & { readonly specificationVersion?: string }): ModelTraits {
  const { provider, modelId } = model
  // Strict alternation of roles and bound reasoning depend on the model, whichever provider serves it.
  const alternates = /mi[sx]tral|(?:magi|mini|code|dev|pix|vox)s?tral|llama/i.test(modelId)
  return {
    bindsReasoning: isClaude(modelId) && !/claude-(?:[a-z]+-)?(?:[34]\b|v?2\b|instant)/.test(modelId),
    // Chat Completions has only text for a result, and its providers would write a file's base64 into that text.
    resultFiles: provider.endsWith('.chat') ? NONE : undefined,
    takesBack: provider.endsWith('.chat') ? () => false : undefined,
    ignoresSupportedUrls: provider.endsWith('.chat') && !/^(?:openai|azure|mistral|groq|xai)\./.test(provider),
    callIds: provider.startsWith('mistral.') ? MISTRAL_ID : undefined,
    ...PROVIDERS.find(({ id }) => id.test(provider))?.traits(modelId, provider),
    ...(alternates && { needsReplyAfterResults: true, takesTextAfterResults: false }),
    // Most releases of the v3 packages do not know `dropStale`'s option.
    ...(model.specificationVersion === 'v3' && {
      dropStale: undefined,
      refusesFilenames: provider === 'amazon-bedrock',
    }),
  }
}

/** True for a text part that is the provider's summary of the conversation, and no part of the answer. */
export function isProviderSummary({
  providerOptions,
}: {
  readonly providerOptions?: ProviderOptions | undefined
}): boolean {
  return providerOptions?.anthropic?.type === 'compaction'
}

/** By default OpenAI's package sends earlier replies as ids, and OpenAI deletes the stored replies after 30 days. */
function withoutStore(settings: RequestSettings): RequestSettings {
  const own = settings.providerOptions?.openai
  if (own?.previousResponseId || own?.conversation) return settings
  return { ...settings, providerOptions: { ...settings.providerOptions, openai: { store: false, ...own } } }
}

/** With no limit Bedrock cuts Claude's replies short, so it gets the one that Anthropic's package sends. */
function withClaudeLimit(modelId: string, settings: RequestSettings): RequestSettings {
  const isOlder = /-4-(?:[015]\b|20\d{6})/.test(modelId)
  // The package adds a thinking budget to the limit. For older models `reasoning` makes one of a size that it picks.
  if (
    settings.maxOutputTokens !== undefined ||
    /claude-(?:3|v2|instant)/.test(modelId) ||
    (isOlder && /min|low|med|high/.test(settings.reasoning ?? ''))
  )
    return settings
  const own = settings.providerOptions?.amazonBedrock ?? settings.providerOptions?.bedrock
  const { budgetTokens = 0 } = (own?.reasoningConfig ?? {}) as { budgetTokens?: number }
  const most = isOlder ? (/opus-4-(?!5)/.test(modelId) ? 32_000 : 64_000) : 128_000
  return budgetTokens < most ? { ...settings, maxOutputTokens: most - budgetTokens } : settings
}

function isImageOrPdf({ mediaType }: FilePart): boolean {
  return IMAGE.test(mediaType) || mediaType === 'application/pdf'
}

function takesInChat({ mediaType, data }: FilePart): boolean {
  return IMAGE.test(mediaType) || (data.type === 'data' && /\/pdf$|^audio\/(?:wav|mp3|mpeg)$/.test(mediaType))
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

/** The drop option works only with adaptive thinking. The AI SDK's `reasoning` setting writes its own `thinking`. */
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
  const fields = own?.additionalModelRequestFields as { thinking?: Thinking; anthropic_beta?: string[] } | undefined
  // The provider builds `thinking` anew from either kind of reasoning setting, which would lose the option.
  if (own?.reasoningConfig || !allowsDrop(undefined, settings) || !allowsDrop(fields?.thinking, {})) return undefined
  const thinking = { type: 'adaptive', ...fields?.thinking, block_binding: { prefix_mismatch_behavior: 'drop_block' } }
  const anthropicBeta = [
    ...((own?.anthropicBeta as string[] | undefined) ?? fields?.anthropic_beta ?? []),
    'thinking-binding-controls-2026-08-01',
  ]
  return {
    ...settings.providerOptions,
    [name]: { ...own, anthropicBeta, additionalModelRequestFields: { ...fields, thinking } },
  }
}
