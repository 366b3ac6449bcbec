import type { ToolArgs } from '@org/agent-core'

/** What the guardrails, or the person they asked, made of one call. */
export interface GuardrailDecision {
  readonly invocationId: string
  readonly turn: number
  /** The name of the `GuardrailsPlugin` that decided. */
  readonly plugin: string
  readonly callId: string
  readonly toolName: string
  /** After a private rewrite, the arguments before it. */
  readonly args: ToolArgs
  /** The subagent that made the call, if one did. */
  readonly subagent?: string | undefined
  /** An `'ask'` is followed by `'approved'` or `'rejected'`. Later releases may add decisions. */
  readonly decision: 'allow' | 'block' | 'ask' | 'approved' | 'rejected'
  /** The rule's name, or `'default'` when no rule matched. */
  readonly rule: string
  /** The message of a block or an ask, or the reason that a person gave. Left out if it could quote private arguments. */
  readonly message?: string | undefined
  /** Who approved or rejected the call, if their decision said so. */
  readonly by?: string | undefined
  /** False in report mode. */
  readonly enforced: boolean
}

/** What the guardrails made of a user message or a reply. It holds neither the text nor a message that could quote it. */
export interface TextDecision {
  readonly invocationId: string
  readonly turn: number
  /** The name of the `GuardrailsPlugin` that decided. */
  readonly plugin: string
  readonly on: 'input' | 'output'
  readonly decision: 'allow' | 'block'
  /** The rule's name, or `'default'` when no rule matched. */
  readonly rule: string
  /** False in report mode. */
  readonly enforced: boolean
}

declare module '@org/agent-core' {
  interface AgentEvents {
    /** Fires for every call that reaches the gate, and again when a person decides on it. */
    'guardrails:decision': GuardrailDecision
    /** Fires for every user message and every reply that rules have checked. */
    'guardrails:text': TextDecision
  }
}
