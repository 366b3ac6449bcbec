import type {
  Approval,
  AssistantMessage,
  Awaitable,
  Decision,
  ModelInfo,
  RequestContext,
  StopReason,
  Usage,
} from '@org/agent-core'
import type { Cancellation } from './cancellation'
import type { Parent } from './parent'

/** Decides an approval without pausing. Only `true` or `{ approved: true }` approves. A throw rejects the call. */
export type Approve = (
  approval: Approval,
  context: { readonly requestContext: RequestContext; readonly cancelSignal: AbortSignal },
) => Awaitable<boolean | Omit<Decision, 'id'>>

/** How far an invocation has come: what a host stores to resume it. */
export interface Progress {
  readonly invocationId: string
  readonly turn: number
  readonly usage: Usage
}

export interface InvocationOptions {
  readonly requestContext?: RequestContext | undefined
  /** Made from the caller's signal. By default, only `invocation.cancellation.cancel()` cancels. */
  readonly cancellation?: Cancellation | undefined
  readonly approve?: Approve | undefined
  /** Without `approve`, whether a call that needs approval pauses (the default) or is refused. */
  readonly canPause?: boolean | undefined
  /** Resumes an invocation that was paused. */
  readonly resume?: Progress | undefined
  /** Checked before each turn. None by default. */
  readonly limits?: { readonly turns?: number | undefined; readonly totalTokens?: number | undefined } | undefined
  /** How often the host retries a failed model call by itself. Leave it out if a framework does that. */
  readonly maxRetries?: number | undefined
  /** Recognises the error that a framework throws to pause a run. That error is not reported as a failure. */
  readonly isInterrupt?: ((error: unknown) => boolean) | undefined
  /** Makes this the invocation of a subagent. */
  readonly parent?: Parent | undefined
}

/** How an invocation ends. `output` is a typed answer, for the result. */
export type Ending =
  | { readonly stopReason: StopReason; readonly approvals?: readonly Approval[]; readonly output?: unknown }
  | { readonly error: unknown }

/** @deprecated The argument of `afterTurn`. `Turn.replied` takes a `ModelReply`. */
export interface Reply {
  readonly message: AssistantMessage
  readonly usage: Usage | undefined
  readonly model: ModelInfo
  readonly durationMs: number
  /** The provider paused its own work, and continues when the reply is sent back. */
  readonly unfinished?: boolean
}
