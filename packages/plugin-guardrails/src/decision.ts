import type { ToolArgs } from '@org/agent-core'

/** What the guardrails, or the person they asked, made of one call. */
export interface GuardrailDecision {
  readonly invocationId: string
  readonly turn: number
  /** The name of the `GuardrailsPlugin` that decided. */
  readonly plugin: string
  readonly callId: string
  readonly toolName: string
  readonly args: ToolArgs
  /** An `'ask'` is followed by `'approved'` or `'rejected'`. Later releases may add decisions. */
  readonly decision: 'allow' | 'block' | 'ask' | 'approved' | 'rejected'
  /** The rule's name, or `'default'` when no rule matched. */
  readonly rule: string
  /** The message of a block or an ask, or the reason that a person gave. */
  readonly message?: string | undefined
  /** Who approved or rejected the call, if their decision said so. */
  readonly by?: string | undefined
  /** False in report mode. */
  readonly enforced: boolean
}

declare module '@org/agent-core' {
  interface AgentEvents {
    /** Fires for every call that reaches the gate, and again when a person decides on it. */
    'guardrails:decision': GuardrailDecision
  }
}
