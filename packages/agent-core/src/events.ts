import type { AssistantMessage, Message, SystemMessage } from './messages'
import type { Approval, Decision, InvokeResult, ModelInfo, ToolStatus, Usage } from './outcomes'
import type { ToolArgs, ToolResult, ToolSpec } from './tool'

/** Text that a plugin put before the model. */
export interface PluginText {
  readonly plugin: string
  readonly text: string
}

/** What a model is sent for one turn, in the AI SDK's shape. */
export interface ModelRequest {
  readonly prompt: readonly (SystemMessage | Message)[]
  readonly tools?: readonly ToolSpec[] | undefined
  readonly [setting: string]: unknown
}

interface OfInvocation {
  readonly invocationId: string
}

interface OfTurn extends OfInvocation {
  readonly turn: number
}

interface OfCall extends OfTurn {
  readonly callId: string
  readonly toolName: string
  readonly args: ToolArgs
}

/**
 * What each event carries, by type. Later releases may add events and fields. A plugin adds its own:
 *
 * ```ts
 * declare module '@org/agent-core' {
 *   interface AgentEvents { 'budget:spent': { readonly usd: number } }
 * }
 * ```
 */
export interface AgentEvents {
  /** Fires again, with the same id and `resumed` set, when decisions continue an invocation. */
  'invoke:start': OfInvocation & { readonly resumed: boolean }
  /** Always fires, with `result` or `error`. */
  'invoke:end': OfInvocation & { readonly result?: InvokeResult; readonly error?: unknown }
  /** Holds the whole request, so logging it logs the prompt. `context` is the text that this turn adds. */
  'turn:start': OfTurn & {
    readonly model: ModelInfo
    readonly request: ModelRequest
    readonly instructions: readonly PluginText[]
    readonly context: readonly PluginText[]
  }
  /** The model is called again after `delayMs`. Discard the deltas that this turn has given so far. */
  'turn:retry': OfTurn & {
    readonly model: ModelInfo
    readonly attempt: number
    readonly delayMs: number
    readonly error: unknown
  }
  /** The model call failed for good, or was cancelled. It fires in place of `turn:end`. */
  'turn:abort': OfTurn & {
    readonly model: ModelInfo
    readonly status: 'error' | 'cancelled'
    readonly error?: unknown
    readonly durationMs: number
  }
  /** A whole reply has arrived. */
  'turn:end': OfTurn & {
    readonly model: ModelInfo
    readonly message: AssistantMessage
    readonly usage: Usage | undefined
    readonly durationMs: number
  }
  'text:delta': OfTurn & { readonly text: string }
  'reasoning:delta': OfTurn & { readonly text: string }
  /** A tool is about to run. A call that is blocked, invalid or answered by a plugin has no start. */
  'tool:start': OfCall
  /** Fires for every call, with the result that the model gets. */
  'tool:end': OfCall & {
    readonly status: ToolStatus
    readonly result: ToolResult
    readonly durationMs: number
    /** The plugin that blocked the call, or that asked for the approval that was refused. */
    readonly blockedBy?: string | undefined
    /** The plugin that stood in for the tool. */
    readonly respondedBy?: string | undefined
    /** The plugins that replaced or withheld the result, in order. */
    readonly replacedBy?: readonly string[] | undefined
    /** The length of the result's text before any plugin replaced it. */
    readonly originalChars: number
  }
  'approval:requested': OfTurn & { readonly approval: Approval; readonly plugin: string }
  'approval:decided': OfTurn & { readonly approval: Approval; readonly plugin: string; readonly decision: Decision }
  /** A plugin replaced the first `removed` messages with a summary. */
  'messages:compacted': OfTurn & { readonly plugin: string; readonly removed: number; readonly summary: string }
  /** A hook threw or timed out. Goes to `console.warn` unless something listens for this very type. */
  'plugin:error': Partial<OfTurn> & {
    readonly message: string
    readonly plugin: string
    readonly hook: string
    readonly error: unknown
  }
  /** Goes to `console.warn` unless something listens for this very type. */
  warning: Partial<OfTurn> & { readonly message: string; readonly plugin?: string; readonly error?: unknown }
}

/** An event of the given type, or of any type. */
export type AgentEvent<Type extends keyof AgentEvents = keyof AgentEvents> = {
  [Each in Type]: { readonly type: Each } & AgentEvents[Each]
}[Type]
