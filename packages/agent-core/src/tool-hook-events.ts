import type { HookEvent } from './hook-events'
import type { ToolStatus } from './outcomes'
import type { ResultPart, ToolArgs, ToolResult } from './tool'

interface CallEvent extends HookEvent {
  readonly toolName: string
  /** The host's id for the call. Unlike the provider's id, it is unique in the conversation. */
  readonly callId: string
  /** What to put in events and logs: `args`, or after a private rewrite the arguments before it. */
  readonly publicArgs: ToolArgs
  /** The name of the subagent that made the call. `undefined` for the agent's own calls. */
  readonly subagent: string | undefined
}

export interface ToolInputEvent extends CallEvent {
  /** What the model wrote, or what an earlier plugin made of it. Not validated yet. */
  readonly args: ToolArgs
  /**
   * With `private`, only later hooks, the tool and the approver get the new arguments. Events keep the earlier ones.
   */
  replace(args: ToolArgs, options?: { readonly private?: boolean }): void
}

export interface ToolCallEvent extends CallEvent {
  /** Exactly what the tool receives. */
  readonly args: ToolArgs
  /** What the model wrote. */
  readonly originalArgs: ToolArgs
  /** True when an earlier plugin has blocked the call. */
  readonly blocked: boolean
  /**
   * True when this call has passed `onToolCall` before: it was approved since, or it waited for a sequential call in a
   * framework. Do not count it twice.
   */
  readonly resumed: boolean
  /** The tool never runs, and the model gets `message` as an error. A block is final, and the first message wins. */
  block(message: string): void
  /** Asks for a person's decision. Any block wins over it, and it does nothing when `resumed`. */
  requireApproval(reason: string): void
  /**
   * Answers in place of the tool, with any value that a tool may return. It takes effect only if no plugin blocks the
   * call and any approval is granted. The first `respond` wins.
   */
  respond(result: unknown): void
}

/** How one run of a tool ended. */
export interface ToolAttempt {
  /** Not yet seen by `onToolResult`, so nothing in it is redacted. */
  readonly result: ToolResult
  /** Set whenever the result is an error: what the tool threw, or else an `Error` with the result's text. */
  readonly error: unknown
  /** Resolves once the tool has really ended. That is later than `run` if the tool ignored its signal. */
  readonly settled: Promise<void>
}

export interface ToolRunEvent extends CallEvent {
  /** Exactly what the tool receives. */
  readonly args: ToolArgs
  /**
   * Runs the tool. It may be called again after it settles, 100 times at most, and the last attempt is the call's
   * outcome. If the hook never calls `run`, the tool runs once after the hook. When `signal` fires, `run` resolves to
   * an error result that says the outcome is unknown. A tool's failure never rejects. A framework's interrupt does
   * reject, and the hook should not catch it.
   */
  run(options?: { readonly signal?: AbortSignal | undefined }): Promise<ToolAttempt>
}

export interface ToolResultEvent extends CallEvent {
  /** What the gate saw. For a call that never reached it, what the model wrote. */
  readonly args: ToolArgs
  readonly status: ToolStatus
  /** True if the tool asks that its results stay whole. A redactor ignores this. */
  readonly keepResult: boolean
  /** The plugin that called `respond` to answer in place of the tool, if one did. */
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
