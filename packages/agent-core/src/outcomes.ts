import type { ToolArgs } from './tool'

/** Token counts. `inputTokens` includes those read from and written to the cache. */
export interface Usage {
  readonly inputTokens: number
  readonly outputTokens: number
  readonly cacheReadInputTokens: number
  readonly cacheWriteInputTokens: number
}

/** A model as the AI SDK names it, such as `anthropic.messages` and `claude-sonnet-4-5`. */
export interface ModelInfo {
  readonly provider: string
  readonly modelId: string
}

/** How a call ended. Later releases may add statuses. */
export type ToolStatus = 'ok' | 'error' | 'blocked' | 'cancelled'

/** Why an invocation ended. Later releases may add reasons. */
export type StopReason = 'endTurn' | 'approval' | 'cancelled' | 'limit' | 'stopped' | 'maxTokens' | 'contentFiltered'

/**
 * Why a model ended its reply. After `'paused'` the provider continues in the next turn. Later releases may add more.
 */
export type FinishReason = 'stop' | 'tool-calls' | 'length' | 'content-filter' | 'paused' | 'other'

/** A call that waits for a person's decision. */
export interface Approval {
  /** The call's `callId`. */
  readonly id: string
  readonly toolName: string
  /** The validated arguments: what runs if the call is approved. */
  readonly args: ToolArgs
  readonly reason: string
}

export interface Decision {
  /** The approval's id. */
  readonly id: string
  readonly approved: boolean
  /** Told to the model when the call is rejected. */
  readonly reason?: string
  /** Who decided, for the record. The model is not told. */
  readonly by?: string
}

export interface InvokeResult {
  /** The text of the invocation's last reply. */
  readonly text: string
  readonly stopReason: StopReason
  /** The sum over every model call of the invocation: turns, plugins' own calls and subagents, before a pause too. */
  readonly usage: Usage
  /** What waits for a decision, when `stopReason` is `'approval'`. */
  readonly approvals: readonly Approval[]
  /** Present when `stopReason` is `'stopped'`. */
  readonly stoppedBy?: { readonly plugin: string; readonly reason: string }
  /** Returns `text`. */
  toString(): string
}
