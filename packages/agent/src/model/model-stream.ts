import { errorMessage } from '@org/agent-core'
import {
  type AttemptProgress,
  CANCELLED,
  type Cancellation,
  interruption,
  type ModelReply,
  ReplyReader,
  type Turn,
} from '@org/agent-host'
import type { LanguageModel } from './language-model'
import { Watchdog } from './watchdog'

export interface StreamOptions {
  readonly stallTimeoutMs: number
  readonly headers: Readonly<Record<string, string>> | undefined
}

/** One model call, and how far it has come. */
export class ModelAttempt implements AttemptProgress {
  readonly reader: ReplyReader
  source: ReadableStreamDefaultReader<unknown> | undefined
  isAbandoned = false

  constructor(onWarning?: (message: string) => void) {
    this.reader = new ReplyReader({ onWarning })
  }

  get began(): boolean {
    return this.source !== undefined
  }

  get providerCall(): boolean {
    return this.reader.providerCall
  }
}

/** Reads model streams, one at a time. Stops waiting on a cancel or a stall, even if the model ignores its signal. */
export class ModelStream {
  readonly #options: StreamOptions
  readonly #watchdog: Watchdog
  /** Reused until it is aborted, because creating one costs as much as the rest of a turn. */
  #controller: AbortController | undefined

  constructor(options: StreamOptions) {
    this.#options = options
    this.#watchdog = new Watchdog(options.stallTimeoutMs)
  }

  /** Sends `request`. The reply's text and reasoning go to `turn` as they come. */
  async read(
    model: LanguageModel,
    request: object,
    attempt: ModelAttempt,
    cancellation: Cancellation,
    turn?: Turn,
  ): Promise<ModelReply | typeof CANCELLED> {
    let unwatch: (() => void) | undefined
    let reply: ModelReply | typeof CANCELLED | undefined
    try {
      reply = await new Promise<ModelReply | typeof CANCELLED>((resolve, reject) => {
        const onStall = (): void => {
          if (attempt.reader.isFinished) resolve(attempt.reader.end())
          else reject(interruption(`it sent nothing for ${this.#options.stallTimeoutMs} ms (stallTimeoutMs)`))
        }
        unwatch = cancellation.watch(() => resolve(CANCELLED))
        this.#watchdog.watch(onStall)
        if (!cancellation.cancelled) this.#pump(model, request, attempt, turn, onStall).then(resolve, reject)
      })
      return reply
    } finally {
      unwatch?.()
      this.#watchdog.rest()
      if (reply === undefined || reply === CANCELLED) {
        attempt.isAbandoned = true
        this.#controller?.abort()
        this.#controller = undefined
        attempt.source?.cancel().catch(() => {})
      }
    }
  }

  /** Releases the timer and the signal that are reused between calls. */
  release(): void {
    this.#watchdog.stop()
    this.#controller = undefined
  }

  async #pump(
    model: LanguageModel,
    request: object,
    attempt: ModelAttempt,
    turn: Turn | undefined,
    onStall: () => void,
  ): Promise<ModelReply> {
    const { reader } = attempt
    this.#controller ??= new AbortController()
    // Raw chunks include the pings of a model that thinks in silence, which is not a stall.
    const options = { headers: this.#options.headers, abortSignal: this.#controller.signal, includeRawChunks: true }
    const source = (await model.doStream(Object.assign(options, request) as never)).stream.getReader()
    attempt.source = source
    while (!attempt.isAbandoned) {
      let next: Awaited<ReturnType<typeof source.read>>
      try {
        next = await source.read()
      } catch (cause) {
        // A connection that resets after the reply's last event has lost nothing.
        if (reader.isFinished) return reader.end()
        throw interruption(`its stream broke off: ${errorMessage(cause)}`, cause)
      }
      if (next.done || attempt.isAbandoned || turn?.invocation.cancellation.cancelled) return reader.end()
      this.#watchdog.feed()
      reader.read(next.value)

      const part = next.value as { type: string; delta: string }
      if (part.type === 'reasoning-delta') turn?.reasoning(part.delta)
      const released = part.type === 'text-delta' && !reader.isInSummary ? turn?.text(part.delta) : undefined
      if (typeof released !== 'object') continue
      // Time spent in `onOutput` does not count towards the model's stall time-out.
      this.#watchdog.rest()
      await released
      if (!attempt.isAbandoned) this.#watchdog.watch(onStall)
    }
    await source.cancel()
    throw interruption('it answered too late')
  }
}
