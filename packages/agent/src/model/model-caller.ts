import { errorMessage, type ModelInfo, type ModelRequest } from '@org/agent-core'
import { CANCELLED, type Invocation, type Reply } from '@org/agent-host'
import type { LanguageModel } from './language-model'
import { interruption, modelError, retryDelayMs } from './model-errors'
import { type ReadReply, ReplyReader, type StreamPart } from './reply-reader'
import { Watchdog } from './watchdog'

export interface ModelCallerOptions {
  readonly maxRetries: number
  readonly stallTimeoutMs: number
  readonly headers: Readonly<Record<string, string>> | undefined
}

export type ModelReply = Reply & ReadReply

/** Calls one agent's model: streams its reply, gives up on a stall, and retries what is worth retrying. */
export class ModelCaller {
  readonly info: ModelInfo
  readonly #model: LanguageModel
  readonly #options: ModelCallerOptions
  readonly #warned = new Set<string>()
  readonly #watchdog: Watchdog
  /** Kept through an invocation until it is used, because making one costs as much as the rest of a turn. */
  #controller: AbortController | undefined

  constructor(model: LanguageModel, options: ModelCallerOptions) {
    this.info = Object.freeze({ provider: model.provider, modelId: model.modelId })
    this.#model = model
    this.#options = options
    this.#watchdog = new Watchdog(options.stallTimeoutMs)
  }

  async call(invocation: Invocation, request: ModelRequest): Promise<ModelReply | typeof CANCELLED> {
    const { id: invocationId, turn, cancellation } = invocation
    const startedAt = performance.now()
    const model = this.info
    for (let attempt = 1; !cancellation.cancelled; attempt++) {
      try {
        const reply = await this.#attempt(invocation, request)
        if (reply !== CANCELLED) return Object.assign(reply, { model, durationMs: performance.now() - startedAt })
      } catch (error) {
        const delayMs = attempt <= this.#options.maxRetries ? retryDelayMs(error, attempt) : undefined
        if (delayMs === undefined) {
          const failure = modelError(error, model, attempt)
          invocation.abortTurn(model, performance.now() - startedAt, failure)
          throw failure
        }
        invocation.agent.events.emit({ type: 'turn:retry', invocationId, turn, model, attempt, delayMs, error })
        await pause(delayMs, cancellation)
      }
    }
    invocation.abortTurn(model, performance.now() - startedAt)
    return CANCELLED
  }

  /** Lets go of what is kept between the turns of an invocation. */
  release(): void {
    this.#watchdog.stop()
    this.#controller = undefined
  }

  /** One try. It ends at a cancel or a stall whether or not the model heeds its signal. */
  async #attempt(invocation: Invocation, request: ModelRequest): Promise<ReadReply | typeof CANCELLED> {
    const progress: Progress = { abandoned: false, source: undefined, ranTool: false }
    let unwatch: (() => void) | undefined
    let reply: ReadReply | typeof CANCELLED | undefined
    try {
      reply = await new Promise<ReadReply | typeof CANCELLED>((resolve, reject) => {
        unwatch = invocation.cancellation.watch(() => resolve(CANCELLED))
        this.#watchdog.watch(() =>
          reject(interruption(`it sent nothing for ${this.#options.stallTimeoutMs} ms (stallTimeoutMs)`)),
        )
        this.#read(invocation, request, progress).then(resolve, reject)
      })
      return reply
    } catch (error) {
      if (!progress.ranTool && !(progress.source && resumesProviderCall(request))) throw error
      throw interruption(`${errorMessage(error)}. Its provider may have run a tool, so it is not retried`, error, false)
    } finally {
      unwatch?.()
      this.#watchdog.rest()
      if (reply === undefined || reply === CANCELLED) {
        progress.abandoned = true
        this.#controller?.abort()
        this.#controller = undefined
        progress.source?.cancel().catch(() => {})
      }
    }
  }

  async #read(invocation: Invocation, request: ModelRequest, progress: Progress): Promise<ReadReply> {
    const { id: invocationId, turn, cancellation } = invocation
    const { events } = invocation.agent
    const reader = new ReplyReader(`${invocation.callPrefix}-${turn}`, {
      delta: (type, text) => events.emit({ type, invocationId, turn, text }),
      warning: (message) => {
        if (!this.#warned.has(message)) invocation.warn(`The model "${this.info.modelId}" warns: ${message}`)
        this.#warned.add(message)
      },
    })

    this.#controller ??= new AbortController()
    // Raw chunks include the pings of a model that thinks in silence, which is not a stall.
    const options = { headers: this.#options.headers, abortSignal: this.#controller.signal, includeRawChunks: true }
    const source = (await this.#model.doStream(Object.assign(options, request) as never)).stream.getReader()
    progress.source = source
    while (!progress.abandoned) {
      let next: Awaited<ReturnType<typeof source.read>>
      try {
        next = await source.read()
      } catch (cause) {
        throw interruption(`its stream broke off: ${errorMessage(cause)}`, cause)
      }
      const { done, value } = next
      if (done || progress.abandoned || cancellation.cancelled) return reader.end(this.#model.specificationVersion)
      this.#watchdog.feed()
      progress.ranTool ||= isProviderCall(value)
      reader.read(value as StreamPart)
    }
    await source.cancel()
    throw interruption('it answered too late')
  }
}

/** How far the reading of one attempt has come. */
interface Progress {
  abandoned: boolean
  source: ReadableStreamDefaultReader<unknown> | undefined
  /** The provider has started a call of its own. */
  ranTool: boolean
}

function isProviderCall(part: unknown): boolean {
  return (part as { providerExecuted?: boolean }).providerExecuted === true
}

/** A provider may put off its own call until it gets the paused reply back, or the results of our calls. */
function resumesProviderCall({ prompt }: ModelRequest): boolean {
  const reply = prompt.findLast(({ role }) => role !== 'tool')
  return reply?.role === 'assistant' && reply.content.some(isProviderCall)
}

async function pause(delayMs: number, cancellation: Invocation['cancellation']): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined
  const elapsed = new Promise((resolve) => {
    timer = setTimeout(resolve, delayMs)
  })
  await cancellation.race(elapsed)
  clearTimeout(timer)
}
