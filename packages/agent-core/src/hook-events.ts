import type { AgentHandle, RequestContext } from './agent-handle'
import type { Generate } from './generate'
import type { Message, UserMessage } from './messages'
import type { InvokeResult } from './outcomes'

/** What every hook's event has. An event's methods do nothing once its hook has ended. */
export interface HookEvent {
  readonly agent: AgentHandle
  readonly invocationId: string
  /** Counts from 1 in each invocation. It is 0 before the first turn. */
  readonly turn: number
  readonly requestContext: RequestContext
  /** Fires when the invocation is cancelled, and when this hook times out. */
  readonly cancelSignal: AbortSignal
  /** The plugin's own model call. Its time does not count against `hookTimeoutMs`. */
  readonly generate: Generate
}

export interface InputEvent extends HookEvent {
  /** The message's parts, as earlier plugins left them. */
  readonly content: UserMessage['content']
  /** The text parts, joined by newlines. */
  readonly text: string
  /** True when an earlier plugin has blocked the message. */
  readonly blocked: boolean
  /** A string replaces the text and keeps the files. Parts replace everything. */
  replace(content: string | UserMessage['content']): void
  /** Ends the invocation with `'stopped'`. `message` is for the user. A block is final, and the first message wins. */
  block(message: string): void
}

export interface OutputEvent extends HookEvent {
  /** The reply's text as earlier plugins left it: all of it, or with `splitOutput` the next piece. */
  readonly text: string
  /** True when an earlier plugin has blocked the reply. */
  readonly blocked: boolean
  replace(text: string): void
  /** Ends the invocation with `'stopped'`. `message` takes the reply's place, and the reply's calls do not run. */
  block(message: string): void
}

export interface InvokeEndEvent extends HookEvent {
  /** Missing if the invocation failed. */
  readonly result: InvokeResult | undefined
  readonly error: unknown
  readonly messages: readonly Message[]
}
