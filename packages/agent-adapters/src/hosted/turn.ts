import type { AssistantMessage, ModelInfo, Usage } from '@org/agent-core'
import { deepFreeze, type Invocation } from '@org/agent-host'
import type { Calls } from './calls'
import type { TurnContext } from './context-placer'

/** A reply, as an adapter reads it. */
export interface FrameworkReply {
  readonly message: AssistantMessage
  readonly usage: Usage | undefined
  /** Set when the provider ended the reply before the model did. */
  readonly cutBy?: 'maxTokens' | 'contentFiltered' | undefined
  /** The provider goes on when the reply is sent back. */
  readonly unfinished?: boolean
}

/** One turn, from its first model call to its reply. A framework's retries belong to the same turn. */
export class Turn {
  state: 'calling' | 'failed' | 'aborted' | 'replied' = 'calling'
  error: unknown
  reply: FrameworkReply | undefined
  /** The text that a plugin wants to continue with. */
  more: string | undefined
  readonly context: TurnContext
  #invocation: Invocation
  #model: ModelInfo
  #attempt = 0
  #streamed = false
  readonly #calls: Calls
  readonly #startedAt = performance.now()

  constructor(invocation: Invocation, model: ModelInfo, context: TurnContext, calls: Calls) {
    this.#invocation = invocation
    this.#model = model
    this.context = context
    this.#calls = calls
  }

  /** True once there is a reply that needs no further turn. */
  get isFinal(): boolean {
    const content = this.reply?.message.content
    return (
      !!content &&
      !this.reply?.unfinished &&
      !content.some((part) => part.type === 'tool-call' && !part.providerExecuted)
    )
  }

  /** Emits `turn:retry`, unless `turn:abort` has already told of the failure. */
  retry(invocation: Invocation, model: ModelInfo): void {
    const { id: invocationId, turn, agent } = invocation
    const { error, state } = this
    this.#invocation = invocation
    this.#model = model
    this.state = 'calling'
    this.error = undefined
    if (state !== 'failed') return
    // The framework has done the waiting.
    agent.events.emit({ type: 'turn:retry', invocationId, turn, model, attempt: ++this.#attempt, delayMs: 0, error })
  }

  delta(type: 'text' | 'reasoning', text: string): void {
    const { id: invocationId, turn, agent } = this.#invocation
    if (!text || this.state !== 'calling') return
    this.#streamed = true
    agent.events.emit({ type: `${type}:delta`, invocationId, turn, text })
  }

  fail(error: unknown): void {
    if (this.state !== 'calling') return
    this.state = 'failed'
    this.error = error
  }

  /** Emits `turn:abort`, unless the turn has ended. */
  abort(): void {
    if (this.state !== 'calling' && this.state !== 'failed') return
    this.state = 'aborted'
    this.#invocation.abortTurn(this.#model, performance.now() - this.#startedAt, this.error)
  }

  /** Runs `onAfterTurn`. A reply that was not streamed gives one delta for each of its texts first. */
  async finish(reply: FrameworkReply): Promise<void> {
    if (this.state !== 'calling') return
    const message = deepFreeze(reply.message)
    for (const part of this.#streamed ? [] : message.content) {
      if (part.type === 'text' || part.type === 'reasoning') this.delta(part.type, part.text)
    }
    this.state = 'replied'
    this.reply = reply
    this.#calls.expect(this.#invocation, message, reply.cutBy !== undefined)
    const durationMs = performance.now() - this.#startedAt
    this.more = await this.#invocation.afterTurn({ ...reply, model: this.#model, durationMs })
  }
}
