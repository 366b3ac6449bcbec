import type { Approval, ToolArgs, ToolResult, ToolResultPart, ToolStatus } from '@org/agent-core'
import { toToolOutput } from './tool-output'

export interface CallIdentity {
  /** Ours: unique in the conversation. */
  readonly callId: string
  /** The provider's. */
  readonly toolCallId: string
  readonly toolName: string
  /** What the model wrote. */
  readonly input: ToolArgs
  /** Why the call cannot run at all, in words for the model. */
  readonly problem?: string | undefined
}

/** What a plugin answered with in place of the tool. */
export interface Response {
  readonly plugin: string
  readonly result: ToolResult
}

export interface Pause {
  readonly plugin: string
  readonly reason: string
  /** The validated arguments, as JSON. */
  readonly shown: ToolArgs
  /** The input to validate again, kept only when the arguments are not plain JSON. */
  readonly rewritten?: ToolArgs | undefined
  readonly response?: Response | undefined
}

/**
 * The JSON that a call leaves in a snapshot or a session. A call stays `running` until its result has passed
 * `onToolResult`, so a tool's result is never stored unredacted. A `closed` call will not run, and has yet to pass it.
 */
export type CallRecord = CallIdentity & CallState

export type CallState =
  | { readonly state: 'waiting' }
  | { readonly state: 'paused'; readonly pause: Pause }
  | { readonly state: 'running' }
  | { readonly state: 'closed'; readonly status: ToolStatus; readonly message: string; readonly blockedBy?: string }
  | { readonly state: 'done'; readonly result: ToolResult }

export function approvalOf({ callId, toolName }: CallIdentity, { shown, reason }: Pause): Approval {
  return Object.freeze({ id: callId, toolName, args: shown, reason })
}

export function resultPartOf({ toolCallId, toolName }: CallIdentity, result: ToolResult): ToolResultPart {
  return { type: 'tool-result', toolCallId, toolName, output: toToolOutput(result) }
}
