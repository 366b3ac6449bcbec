import type { FinishReason, Usage } from './outcomes'
import type { ToolSchema } from './tool'

export interface GenerateOptions<Output = undefined> {
  readonly prompt: string
  readonly system?: string | undefined
  /** A key of the host's `models` option. The agent's own model by default. */
  readonly model?: string | undefined
  /** Asks for JSON that fits this schema. A reply that does not fit rejects with `OUTPUT_INVALID`. */
  readonly output?: ToolSchema<Output> | undefined
  readonly maxOutputTokens?: number | undefined
}

export interface Generated<Output = undefined> {
  readonly text: string
  readonly output: Output
  /** `undefined` when the provider reported none. */
  readonly usage: Usage | undefined
  /** `'length'` means that `text` was cut short. */
  readonly finishReason: FinishReason
}

/**
 * Makes one model call outside the conversation. No hook fires for it, and it counts towards the invocation's usage
 * and limits. Rejects with an `AgentError`, such as `CONTEXT_TOO_LONG`.
 */
export type Generate = <Output = undefined>(options: GenerateOptions<Output>) => Promise<Generated<Output>>
