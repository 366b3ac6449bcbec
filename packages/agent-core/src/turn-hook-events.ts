import type { AgentError } from './errors'
import type { HookEvent } from './hook-events'
import type { AssistantMessage, Message } from './messages'
import type { FinishReason, ModelInfo, Usage } from './outcomes'
import type { ToolSpec } from './tool'

export interface ContextOptions {
  /** Tells one plugin's texts apart. Texts with the same key in one turn are joined. */
  readonly key?: string
  /**
   * With `contextDelivery: 'retained'`, sent once when the plugin stops adding the text, to say it no longer applies.
   */
  readonly withdrawal?: string
}

/** What a plugin can read and change of the next request. A wrong name or index throws. */
export interface RequestEvent extends HookEvent {
  /** The conversation as the model gets it. Read it again after `mask` or `compact`. */
  readonly messages: readonly Message[]
  /** The tools on offer, as earlier plugins left them. */
  readonly tools: readonly ToolSpec[]
  /** Chooses this turn's model, by a key of the host's `models` option. Within one hook, the first plugin wins. */
  useModel(name: string): void
  /**
   * Narrows the tools on offer for this turn. A call of another tool is answered as unknown. This is not a security
   * check: use `onToolCall` for that.
   */
  offerTools(names: readonly string[]): void
  /** From now on, replaces one text, file or tool result with `text`. The indexes are into `messages` and `content`. */
  mask(at: { readonly message: number; readonly part: number }, text: string): void
  /** False only in a host whose `compact` just warns. */
  readonly canCompact: boolean
  /**
   * Replaces the messages before the index `before` with a user message that holds `summary`. The cut moves earlier
   * where a call would lose its result.
   */
  compact(options: { readonly before: number; readonly summary: string }): void
}

export interface BeforeTurnEvent extends RequestEvent {
  /** True when the newest message is a user message, and not a tool result or a plugin's text. */
  readonly isUserTurn: boolean
  /** The text of the newest user message. It stays the same through the tool loop. */
  readonly lastMessage: string
  /** Adds text to the prompt, unwrapped and unescaped. It never enters the system prompt or `agent.messages`. */
  addContext(text: string, options?: ContextOptions): void
  /** Keeps the retained text under `key` for this turn, for when the plugin cannot tell whether it still applies. */
  keepContext(key?: string): void
  /** Ends the invocation before this model call. The first `stop` wins, and later plugins still run. */
  stop(reason: string): void
}

export interface ModelErrorEvent extends RequestEvent {
  /** Its `code` is one of ours, such as `CONTEXT_TOO_LONG`, and its `cause` is the provider's error. */
  readonly error: AgentError
  /** True if the model is overloaded, rate-limited, down or stalled, so that another model might answer. */
  readonly isOutage: boolean
  /** The model that failed. */
  readonly model: ModelInfo
  /** Its key in `models`, or `undefined` for the agent's own model. */
  readonly modelName: string | undefined
  /** Counts from 1 in each turn. */
  readonly attempt: number
  /** False after ten retries, once the provider may have run a tool, or once streamed text cannot be taken back. */
  readonly canRetry: boolean
  /** Makes another attempt at this turn, if `canRetry`. The first plugin's delay wins. */
  retry(options?: { readonly delayMs?: number | undefined }): void
}

export interface AfterTurnEvent extends HookEvent {
  /** The reply. It enters `agent.messages` afterwards, together with its calls' results. */
  readonly message: AssistantMessage
  /** `undefined` when the provider reported none. */
  readonly usage: Usage | undefined
  readonly model: ModelInfo
  readonly durationMs: number
  readonly finishReason: FinishReason
  /** True when the reply has no calls. */
  readonly isFinal: boolean
  /** After a final reply, adds a user message and runs another turn, within the limits. Several texts are joined. */
  continueWith(text: string): void
}
