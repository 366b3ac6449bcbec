import type { AgentHandle, RequestContext } from './agent-handle'
import type { AssistantMessage, Message } from './messages'
import type { ModelInfo, ToolStatus, Usage } from './outcomes'
import type { ResultPart, Tool, ToolArgs, ToolResult, ToolSpec } from './tool'

export type Awaitable<T> = T | PromiseLike<T>

/**
 * One concern of an agent: a class or a plain object. A turn is one model call, and an invocation is all the turns and
 * tool calls that answer one input.
 *
 * Each hook fires in the order of the `plugins` array. An async hook that outlasts `hookTimeoutMs` counts as having
 * thrown. One plugin object may serve many agents at once, so keep what changes in `agent.appState`.
 */
export interface Plugin {
  /** Unique in an agent. */
  readonly name: string
  /** Once, in the agent's constructor. A promise is awaited before the first turn. A throw fails the agent. */
  initAgent?(agent: AgentHandle): Awaitable<void>
  /** Once, before `initAgent`. A tool name that is already taken throws. */
  getTools?(): readonly Tool[]
  /**
   * Once per agent object, before its first turn. The text follows the system prompt on every turn, where it is
   * cached. A throw fails `invoke`.
   */
  getInstructions?(agent: AgentHandle): Awaitable<string | undefined>
  /** Before each model call, and not again for a retry. A throw is reported, and the call goes ahead. */
  onBeforeTurn?(event: BeforeTurnEvent): Awaitable<void>
  /** After each model call. A throw is reported. */
  onAfterTurn?(event: AfterTurnEvent): Awaitable<void>
  /** The first step of a tool call: rewriting. A throw blocks the call. */
  onToolInput?(event: ToolInputEvent): Awaitable<void>
  /** The gate: after all rewriting and validation. A throw blocks the call. */
  onToolCall?(event: ToolCallEvent): Awaitable<void>
  /** Once for every call, before its result enters history. A throw withholds the result from the model. */
  onToolResult?(event: ToolResultEvent): Awaitable<void>
}

/** What every hook's event has. An event's methods do nothing once its hook has ended. */
export interface HookEvent {
  readonly agent: AgentHandle
  readonly invocationId: string
  /** Counts from 1 in each invocation. */
  readonly turn: number
  readonly requestContext: RequestContext
  readonly cancelSignal: AbortSignal
}

export interface ContextOptions {
  /** Tells one plugin's texts apart. Texts with the same key in one turn are joined. */
  readonly key?: string
  /** In retained delivery, sent once when a turn passes without this text, to say that it no longer holds. */
  readonly withdrawal?: string
}

export interface BeforeTurnEvent extends HookEvent {
  readonly messages: readonly Message[]
  readonly tools: readonly ToolSpec[]
  /** True when the newest message is a user's ask, and not a tool result or a plugin's text. */
  readonly isUserTurn: boolean
  /** The text of the newest ask. It stays the same through the tool loop. */
  readonly lastMessage: string
  /** Puts text before the model, unwrapped and unescaped. It never enters the system prompt or `agent.messages`. */
  addContext(text: string, options?: ContextOptions): void
  /** For when a plugin cannot tell whether its text still holds: retained text under `key` is not withdrawn this turn. */
  keepContext(key?: string): void
  /** False in a framework that owns its history, where `compact` only gives a warning. */
  readonly canCompact: boolean
  /**
   * Replaces the messages before the index `before` with a user message that holds `summary`. The cut moves earlier
   * where a call would lose its result.
   */
  compact(options: { readonly before: number; readonly summary: string }): void
  /** Ends the invocation before this model call. The first `stop` wins, and later plugins still run. */
  stop(reason: string): void
}

export interface AfterTurnEvent extends HookEvent {
  /** The reply. It enters `agent.messages` afterwards, together with its calls' results. */
  readonly message: AssistantMessage
  /** `undefined` when the provider reported none. */
  readonly usage: Usage | undefined
  readonly model: ModelInfo
  readonly durationMs: number
  /** True when the reply has no calls. */
  readonly isFinal: boolean
  /** After a final reply, adds a user message and runs another turn, within the limits. Several texts are joined. */
  continueWith(text: string): void
}

export interface ToolInputEvent extends HookEvent {
  readonly toolName: string
  readonly callId: string
  /** What the model wrote, or what an earlier plugin made of it. Not validated yet. */
  readonly args: ToolArgs
  replace(args: ToolArgs): void
}

export interface ToolCallEvent extends HookEvent {
  readonly toolName: string
  /** Ours, and unique in the conversation. */
  readonly callId: string
  /** Exactly what the tool receives. */
  readonly args: ToolArgs
  /** What the model wrote. */
  readonly originalArgs: ToolArgs
  /** True when an earlier plugin has blocked the call. */
  readonly blocked: boolean
  /** True when the call was approved and meets the gate a second time. */
  readonly resumed: boolean
  /** The tool never runs, and the model gets `message` as an error. A block is final, and the first message wins. */
  block(message: string): void
  /** Asks for a person's decision. Any block wins over it, and it does nothing when `resumed`. */
  requireApproval(reason: string): void
  /** Stands in for the tool with what a tool may return, once every gate and any approval has passed. The first wins. */
  respond(result: unknown): void
}

export interface ToolResultEvent extends HookEvent {
  readonly toolName: string
  readonly callId: string
  /** What the gate saw. For a call that never reached it, what the model wrote. */
  readonly args: ToolArgs
  readonly status: ToolStatus
  /** The plugin that stood in for the tool, if one did. */
  readonly respondedBy: string | undefined
  /** The result, as earlier plugins left it. */
  readonly result: ToolResult
  /** The result's text parts, joined by newlines. */
  readonly text: string
  /** How long the tool ran: 0 if it did not. */
  readonly durationMs: number
  /** A string replaces the text and keeps the files. Parts replace everything. Both keep `isError`. */
  replace(content: string | readonly ResultPart[]): void
}
