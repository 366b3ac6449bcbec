import type { Awaitable, Json, ProviderOptions } from '@org/agent-core'

/** An AI SDK language model, specification v3 or v4. Typed by shape, so that no SDK package is needed. */
export interface LanguageModel {
  readonly specificationVersion: 'v3' | 'v4'
  readonly provider: string
  readonly modelId: string
  readonly supportedUrls?: Awaitable<Readonly<Record<string, readonly RegExp[]>>> | undefined
  doStream(options: never): PromiseLike<{ readonly stream: ReadableStream<unknown> }>
}

/** The AI SDK's call settings, sent with every turn. */
export interface ModelSettings {
  readonly maxOutputTokens?: number
  readonly temperature?: number
  readonly topP?: number
  readonly topK?: number
  readonly presencePenalty?: number
  readonly frequencyPenalty?: number
  readonly stopSequences?: readonly string[]
  readonly seed?: number
  /** How hard to think, such as `'low'` or `'high'`. For v4 models. */
  readonly reasoning?: string
  readonly toolChoice?: Json
  readonly responseFormat?: Json
  /** Sent to the provider, and left out of the `turn:start` event because they may hold credentials. */
  readonly headers?: Readonly<Record<string, string>>
  readonly providerOptions?: ProviderOptions
}
