import { AgentError, type RequestContext, type ToolSpec } from '@org/agent-core'
import type { HostedAgent, TurnResult } from '@org/agent-host'
import { wrapLanguageModel } from 'ai'
import { generateStep } from './generate'
import { splitPrompt } from './messages'
import type { OfferedTool } from './offered-tools'
import type { CallOptions, GivenModel, Model, PromptMessage } from './sdk-types'
import { Step } from './step'
import { stoppedReply, stoppedStream } from './stopped-reply'
import { streamStep } from './stream'
import type { Holding } from './stream-outlet'

export interface StepsOptions {
  readonly requestContext: RequestContext
  readonly models: ReadonlyMap<string, Model>
  readonly readTools: (offered: readonly OfferedTool[]) => ToolSpec[]
  readonly holding: Omit<Holding, 'text'>
}

/** The SDK waits at most a minute for a `retry-after`. The same prompt after that is a new run, with fresh context. */
const RETRY_WINDOW_MS = 65_000

const MISSED_TURN =
  'A step used a model that did not come from withPlugins(), so the plugins missed that turn: its input, output and cost went unchecked. If prepareStep returns a model, pass it through wrapModel().'

/**
 * Turns each call of a wrapped model into a turn. The SDK does not tell a model when a run starts or ends, so this
 * class infers it: an invocation begins with a prompt that ends in a user message, and ends with a reply that has no
 * tool calls.
 */
export class Steps {
  readonly #hosted: HostedAgent<PromptMessage>
  readonly #options: StepsOptions
  readonly #wrapped = new WeakSet<GivenModel>()
  #newest: Step | undefined
  #isStarting = false
  /** How many steps have started since the last `endRun`. */
  #count = 0
  #hasWarned = false

  constructor(hosted: HostedAgent<PromptMessage>, options: StepsOptions) {
    this.#hosted = hosted
    this.#options = options
  }

  /** The newest step's reply, also after its invocation has ended. */
  get reply(): TurnResult | undefined {
    return this.#newest?.turn.result
  }

  wrap(given: GivenModel): Model {
    if (this.#wrapped.has(given)) return given as Model
    const wrapped = wrapLanguageModel({
      model: given,
      middleware: {
        wrapGenerate: async ({ params, model }) => {
          const step = await this.#start(params, model)
          return typeof step === 'string' ? stoppedReply(step) : generateStep(step)
        },
        wrapStream: async ({ params, model }) => {
          const step = await this.#start(params, model)
          return typeof step === 'string' ? stoppedStream(step) : streamStep(step, this.#options.holding)
        },
      },
    })
    this.#wrapped.add(wrapped)
    return wrapped
  }

  /**
   * Ends the invocation of a run that took `stepCount` steps, or suspends it if calls wait for a person or a browser.
   */
  endRun(stepCount: number): Promise<void> {
    const hosted = this.#hosted
    if (stepCount > this.#count) this.warnOfMissedTurn()
    this.#count = 0
    return hosted.calls.isWaiting ? hosted.suspend() : hosted.end('limit')
  }

  warnOfMissedTurn(): void {
    if (!this.#hasWarned) this.#hosted.handle.events.emit({ type: 'warning', message: MISSED_TURN })
    this.#hasWarned = true
  }

  /** Resolves to the step, or to the text of the reply if a plugin has stopped the run. */
  async #start(params: CallOptions, wrapped: Model): Promise<Step | string> {
    const hosted = this.#hosted
    const { requestContext, models, readTools } = this.#options
    if (this.#isStarting || hosted.isBusy) {
      const message = 'This model is already answering. Call withPlugins() once for each conversation.'
      throw new AgentError('AGENT_BUSY', message)
    }
    this.#isStarting = true
    this.#count++
    try {
      if (!this.#continuesInvocation(params.prompt)) await hosted.end()
      const [system, messages] = splitPrompt(params.prompt)
      const caller = { requestContext, signal: params.abortSignal }
      const turn = await hosted.startTurn(caller, messages, readTools(params.tools ?? []))
      if (typeof turn === 'string') return await hosted.end().then(() => turn)
      const modelOf = (name: string | undefined): Model => (name === undefined ? wrapped : (models.get(name) as Model))
      this.#newest = new Step(hosted, turn, { params, system, modelOf })
      return this.#newest
    } finally {
      this.#isStarting = false
    }
  }

  #continuesInvocation(prompt: CallOptions['prompt']): boolean {
    const { turn } = this.#hosted
    if (!turn || turn.state === 'replied') return prompt.at(-1)?.role !== 'user'
    // After a failure, only the SDK's retry of the same prompt continues the invocation.
    const failed = this.#newest?.failedPrompt(RETRY_WINDOW_MS)
    return failed !== undefined && (prompt === failed || JSON.stringify(prompt) === JSON.stringify(failed))
  }
}
