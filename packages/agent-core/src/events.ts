import type { AssistantMessage, Message, SystemMessage } from './messages'
import type { Approval, Decision, FinishReason, InvokeResult, ModelInfo, ToolStatus, Usage } from './outcomes'
import type { ToolArgs, ToolResult, ToolSpec } from './tool'

/** Text that a plugin added to the model's prompt. */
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
  /** The provider's id, which is in the reply's `tool-call` part and may repeat. */
  readonly toolCallId?: string | undefined
  readonly toolName: string
  /** The validated arguments. After `replace(args, { private: true })`, the arguments from before that rewrite. */
  readonly args: ToolArgs
  /** The plugins that rewrote the arguments, in order. */
  readonly rewrittenBy?: readonly string[] | undefined
}

interface OfApproval extends OfTurn, Pick<OfCall, 'toolCallId'> {
  readonly approval: Approval
  readonly plugin: string
}

/** One attempt at a model call. */
interface OfAttempt extends OfTurn {
  readonly model: ModelInfo
  readonly request: ModelRequest
  /** The plugin whose `useModel` chose the model. */
  readonly modelChosenBy?: string | undefined
  /** The plugins whose `offerTools` narrowed the tools, in order. */
  readonly toolsNarrowedBy?: readonly string[] | undefined
}

/** What plugins did to a text. It never holds the text that they replaced or blocked. */
interface OfReview {
  readonly replacedBy: readonly string[]
  readonly blockedBy?: { readonly plugin: string; readonly message: string } | undefined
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
  'turn:start': OfAttempt & {
    readonly instructions: readonly PluginText[]
    readonly context: readonly PluginText[]
    /** The plugins' text that stays in the conversation: retained context, summaries and `continueWith` messages. */
    readonly standing?: readonly PluginText[] | undefined
    /** For each tool that a plugin provides, that plugin's name. */
    readonly toolOwners?: Readonly<Record<string, string>> | undefined
  }
  /** A retry is about to send another request than the attempt before, because a plugin changed it. */
  'turn:attempt': OfAttempt & { readonly attempt: number }
  /** The model is called again after `delayMs`. Discard the deltas that this turn has given so far. */
  'turn:retry': OfTurn & {
    readonly model: ModelInfo
    readonly attempt: number
    readonly delayMs: number
    readonly error: unknown
    /** The plugin that called `retry`. Missing when the host retries by itself. */
    readonly plugin?: string | undefined
  }
  /** The model call failed with no retry left, or was cancelled. It fires in place of `turn:end`. */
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
    readonly finishReason?: FinishReason | undefined
  }
  /** A plugin called `continueWith` after a final reply. */
  'turn:continue': OfTurn & PluginText
  /** One paid model call, under the model that answered. Add these up for the whole bill. */
  usage: OfTurn & {
    readonly source: 'turn' | 'plugin' | 'subagent'
    readonly model: ModelInfo
    readonly usage: Usage
    /** For `generate` in a hook, the plugin. */
    readonly plugin?: string | undefined
    /** For `generate` in a tool and for a subagent, the tool's call. */
    readonly callId?: string | undefined
    /** For `generate`, how long it took. */
    readonly durationMs?: number | undefined
  }
  /** Plugins replaced or blocked a user message. */
  'input:changed': OfInvocation & OfReview
  /** Plugins replaced or blocked a reply's text. It fires once for the reply, before `turn:end`. */
  'output:changed': OfTurn & OfReview
  'text:delta': OfTurn & { readonly text: string }
  'reasoning:delta': OfTurn & { readonly text: string }
  /** A tool is about to run. A call that is blocked, invalid or answered by a plugin has no start. */
  'tool:start': OfCall
  /** A plugin's `onToolRun` is about to run the tool again. */
  'tool:retry': OfCall & { readonly plugin: string; readonly attempt: number }
  /** A running tool called `progress`. */
  'tool:progress': OfTurn & { readonly callId: string; readonly toolName: string; readonly text: string }
  /** Fires for every call, with the result that the model gets. */
  'tool:end': OfCall & {
    readonly status: ToolStatus
    readonly result: ToolResult
    readonly durationMs: number
    /** The plugin that blocked the call, or that asked for the approval that was refused. */
    readonly blockedBy?: string | undefined
    /** The plugin that called `respond` to answer in place of the tool. */
    readonly respondedBy?: string | undefined
    /** The plugins that replaced or withheld the result, in order. */
    readonly replacedBy?: readonly string[] | undefined
    /** The length of the result's text before any plugin replaced it. */
    readonly originalChars: number
    /**
     * What the tool threw. Omitted after a replaced result or a private rewrite, because it may hold the hidden text.
     */
    readonly error?: unknown
  }
  'approval:requested': OfApproval
  'approval:decided': OfApproval & { readonly decision: Decision }
  /** A plugin replaced the first `removed` messages with a summary. */
  'messages:compacted': OfTurn & { readonly plugin: string; readonly removed: number; readonly summary: string }
  /** A plugin replaced one part of a message, of `removedChars` characters, with `text`. */
  'messages:masked': OfTurn &
    PluginText & { readonly message: number; readonly part: number; readonly removedChars: number }
  /** An event of the subagent that is answering the call `callId`. */
  'subagent:event': OfTurn & { readonly callId: string; readonly subagent: string; readonly event: AgentEvent }
  /** A hook threw or timed out. Goes to `console.warn` unless this type has a listener. `'*'` does not count. */
  'plugin:error': Partial<OfTurn> & {
    readonly message: string
    readonly plugin: string
    readonly hook: string
    readonly error: unknown
  }
  /** Goes to `console.warn` unless this type has a listener. `'*'` does not count. */
  warning: Partial<OfTurn> & { readonly message: string; readonly plugin?: string; readonly error?: unknown }
}

/** An event of the given type, or of any type. */
export type AgentEvent<Type extends keyof AgentEvents = keyof AgentEvents> = {
  [Each in Type]: { readonly type: Each } & AgentEvents[Each]
}[Type]
