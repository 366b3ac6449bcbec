import { errorMessage } from '@org/agent-core'
import type { AttemptProgress, HostedAgent, ModelReply, Turn, TurnResult } from '@org/agent-host'
import { APICallError } from 'ai'
import { withInstructions } from './messages'
import { infoOf } from './models'
import type { CallOptions, FinishPart, Model, PromptMessage } from './sdk-types'

/** The call that the SDK made of the wrapped model. */
export interface StepRequest {
  readonly params: CallOptions
  /** The system messages at the start of the prompt. */
  readonly system: readonly PromptMessage[]
  /** Returns the model of that name in `models`, or the wrapped one. */
  readonly modelOf: (name: string | undefined) => Model
}

/** One call of the wrapped model, which is a turn. It makes several attempts if plugins retry. */
export class Step {
  readonly turn: Turn
  readonly #hosted: HostedAgent<PromptMessage>
  readonly #request: StepRequest
  #failedAt: number | undefined

  constructor(hosted: HostedAgent<PromptMessage>, turn: Turn, request: StepRequest) {
    this.turn = turn
    this.#hosted = hosted
    this.#request = request
  }

  /** The SDK's prompt, if the step failed less than `withinMs` ago. */
  failedPrompt(withinMs: number): CallOptions['prompt'] | undefined {
    const isRecent = this.#failedAt !== undefined && performance.now() - this.#failedAt <= withinMs
    return isRecent ? this.#request.params.prompt : undefined
  }

  /** Makes attempts until `call` resolves. Rejects with the error for the SDK. */
  async send<Result>(call: (model: Model, params: CallOptions) => PromiseLike<Result>): Promise<Result> {
    for (;;) {
      try {
        const model = this.#request.modelOf(this.turn.modelName)
        return await call(model, this.#plan(model))
      } catch (error) {
        await this.failed(error, {})
      }
    }
  }

  /** Call it before the SDK has the whole reply, so that no tool starts earlier. Pass a rejection to `failed`. */
  async replied(reply: ModelReply): Promise<TurnResult> {
    const hosted = this.#hosted
    const result = await hosted.replied(this.turn, reply)
    if (!result) throw new DOMException('The run was cancelled.', 'AbortError')
    if (hosted.turn !== this.turn) return result
    if (result.continuation) {
      this.turn.invocation.warn('A plugin asked to continue after the final reply, which the AI SDK cannot do.')
    }
    if (result.stopReason || result.continuation) await hosted.end('endTurn')
    return result
  }

  /** Resolves if a plugin wants another attempt. Otherwise rejects with the error for the SDK. */
  async failed(error: unknown, progress: AttemptProgress): Promise<void> {
    const { turn } = this
    const hosted = this.#hosted
    const isModelFailure = turn.state === 'calling'
    if (isModelFailure && (await turn.failed(error, progress))) return
    this.#failedAt = performance.now()
    // The SDK does not say whether it will retry. Suspending emits `invoke:end` now, and still lets a retry resume.
    if (hosted.turn === turn) await (isModelFailure ? hosted.suspend() : hosted.end('cancelled', { error }))
    this.#request.params.abortSignal?.throwIfAborted()
    // The provider may have run a tool, so a retry is unsafe. The SDK might retry the original error, so throw ours.
    if (progress.providerCall) throw turn.error ?? error
    throw isInterruption(error) ? retryable(error) : error
  }

  /** Ends the invocation, because the SDK has stopped reading the reply. */
  async leave(): Promise<void> {
    if (this.#failedAt === undefined && !this.turn.result && this.#hosted.turn === this.turn) {
      await this.#hosted.end('cancelled')
    }
  }

  #plan(model: Model): CallOptions {
    const { params, system } = this.#request
    const plan = this.#hosted.attempt(this.turn, {
      model: infoOf(model),
      system: system.map(({ content }) => content).join('\n\n'),
      settings: { providerOptions: params.providerOptions, reasoning: params.reasoning },
    })
    return {
      ...params,
      ...narrowed(params, this.turn),
      prompt: [...withInstructions(system, plan.instructions), ...plan.messages],
      providerOptions: plan.providerOptions as CallOptions['providerOptions'],
    }
  }
}

/** The SDK runs calls only after `stop` and `tool-calls`, so it must get the reason that the host has read. */
export function finishReasonOf(result: TurnResult, given: FinishPart['finishReason']): FinishPart['finishReason'] {
  const { finishReason, isBlocked, calls } = result
  if (isBlocked) return { unified: 'stop', raw: 'stopped' }
  if (finishReason === 'length' || finishReason === 'content-filter') return { ...given, unified: finishReason }
  return calls.length > 0 && given.unified !== 'stop' ? { ...given, unified: 'tool-calls' } : given
}

/** The request's tools after `offerTools`. Also resets a `toolChoice` of a removed tool, which providers refuse. */
function narrowed({ tools = [], toolChoice }: CallOptions, turn: Turn): Partial<CallOptions> {
  const names = new Set(turn.tools.map(({ name }) => name))
  const offered = tools.filter(({ name }) => names.has(name))
  if (offered.length === tools.length) return {}
  if (offered.length === 0) return { tools: undefined, toolChoice: undefined }
  const isChoiceGone = toolChoice?.type === 'tool' && !names.has(toolChoice.toolName)
  return { tools: offered, toolChoice: isChoiceGone ? { type: 'auto' } : toolChoice }
}

function isInterruption(error: unknown): boolean {
  return (error as { code?: unknown } | undefined)?.code === 'MODEL_INTERRUPTED'
}

/** The SDK's `maxRetries` covers only its own class of error. */
function retryable(cause: unknown): APICallError {
  const message = `The model failed: ${errorMessage(cause)}`
  return new APICallError({ message, cause, isRetryable: true, url: '', requestBodyValues: undefined })
}
