export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined }

/** Data that only one provider understands, such as a reasoning signature, by provider name. */
export type ProviderOptions = { readonly [provider: string]: { readonly [key: string]: Json | undefined } }

interface WithProviderOptions {
  readonly providerOptions?: ProviderOptions
}

/** A file's content: base64, or an address. Bytes and `URL` objects would not survive JSON. */
export type FileData = { readonly type: 'data'; readonly data: string } | { readonly type: 'url'; readonly url: string }

export interface TextPart extends WithProviderOptions {
  readonly type: 'text'
  readonly text: string
}

export interface FilePart extends WithProviderOptions {
  readonly type: 'file'
  readonly mediaType: string
  readonly data: FileData
  readonly filename?: string
}

export interface ReasoningPart extends WithProviderOptions {
  readonly type: 'reasoning'
  readonly text: string
}

export interface ToolCallPart extends WithProviderOptions {
  readonly type: 'tool-call'
  /** The provider's id, which may repeat in a conversation. */
  readonly toolCallId: string
  readonly toolName: string
  readonly input: unknown
  readonly providerExecuted?: boolean
}

export type ToolOutput =
  | { readonly type: 'text' | 'error-text'; readonly value: string }
  | { readonly type: 'json' | 'error-json'; readonly value: Json }
  | { readonly type: 'content'; readonly value: readonly (TextPart | FilePart)[] }

export interface ToolResultPart extends WithProviderOptions {
  readonly type: 'tool-result'
  readonly toolCallId: string
  readonly toolName: string
  readonly output: ToolOutput
}

/** A part that means something to its provider alone, and goes back to it unchanged. */
export interface ProviderPart extends WithProviderOptions {
  readonly type: 'custom' | 'reasoning-file'
  readonly [field: string]: unknown
}

export interface UserMessage extends WithProviderOptions {
  readonly role: 'user'
  readonly content: readonly (TextPart | FilePart)[]
}

export interface AssistantMessage extends WithProviderOptions {
  readonly role: 'assistant'
  readonly content: readonly (TextPart | FilePart | ReasoningPart | ToolCallPart | ToolResultPart | ProviderPart)[]
}

export interface ToolMessage extends WithProviderOptions {
  readonly role: 'tool'
  readonly content: readonly ToolResultPart[]
}

export interface SystemMessage extends WithProviderOptions {
  readonly role: 'system'
  readonly content: string
}

/** One message of a conversation: the JSON-safe subset of the AI SDK's prompt messages. Always frozen. */
export type Message = UserMessage | AssistantMessage | ToolMessage
