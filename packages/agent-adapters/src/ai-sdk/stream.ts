import { ReplyReader } from '@org/agent-host'
import type { FinishPart, Streamed, StreamPart } from './sdk-types'
import { finishReasonOf, type Step } from './step'
import { type Holding, StreamOutlet } from './stream-outlet'

type Source = ReadableStreamDefaultReader<StreamPart>

/** Answers `doStream`. The reply is read without waiting for the consumer, so the turn ends even if nobody reads. */
export async function streamStep(step: Step, holding: Omit<Holding, 'text'>): Promise<Streamed> {
  const streamed = await open(step)
  const pump = new Pump(step, { ...holding, text: step.turn.holdsText }, streamed.stream.getReader())
  const stream = new ReadableStream<StreamPart>({
    start: (controller) => void pump.run(controller),
    cancel: (reason) => pump.cancel(reason),
  })
  return { ...streamed, stream }
}

function open(step: Step): Promise<Streamed> {
  return step.send((model, params) => model.doStream(params))
}

/** Moves the parts of one attempt after another into the one stream that the SDK reads. */
class Pump {
  readonly #step: Step
  readonly #holding: Holding
  #source: Source
  #isLeft = false
  /** The current attempt's last part, once it has come. */
  #finish: FinishPart | undefined

  constructor(step: Step, holding: Holding, source: Source) {
    this.#step = step
    this.#holding = holding
    this.#source = source
  }

  async run(controller: ReadableStreamDefaultController<StreamPart>): Promise<void> {
    const send = (part: StreamPart): void => void (this.#isLeft || controller.enqueue(part))
    try {
      while (!(await this.#attempt(new StreamOutlet(send, this.#holding))));
      if (!this.#isLeft) controller.close()
    } catch (error) {
      controller.error(error)
    }
  }

  async cancel(reason: unknown): Promise<void> {
    this.#isLeft = true
    await Promise.all([this.#step.leave(), this.#source.cancel(reason).catch(ignore)])
  }

  /** Resolves to false if another attempt has begun. Rejects if the provider's stream broke, and none follows. */
  async #attempt(outlet: StreamOutlet): Promise<boolean> {
    const step = this.#step
    const reader = new ReplyReader({ keepIds: true })
    // Pass a failure to the SDK in the form in which it arrived: as an `error` part, or as a broken stream.
    let isBroken = true
    this.#finish = undefined
    try {
      for (let part = await this.#next(); part && part.type !== 'finish'; part = await this.#next()) {
        if (part.type === 'error') {
          isBroken = false
          throw part.error
        }
        reader.read(part)
        outlet.take(part)
        if (part.type === 'reasoning-delta') step.turn.reasoning(part.delta)
        if (part.type === 'text-delta') outlet.release(await step.turn.text(part.delta))
      }
      isBroken = false
      await this.#end(reader, outlet)
      return true
    } catch (error) {
      if (this.#isLeft) return true
      try {
        await step.failed(error, { began: true, providerCall: reader.providerCall, streamed: outlet.hasSentContent })
        this.#source.cancel().catch(ignore)
        this.#source = (await open(step)).stream.getReader()
        if (this.#isLeft) await this.#source.cancel()
        return false
      } catch (failure) {
        if (isBroken || step.turn.invocation.cancellation.cancelled) throw failure
        outlet.fail(failure)
        // The provider may still report its usage. The finish reason keeps the SDK from running the reply's calls.
        await this.#drain()
        if (this.#finish) outlet.finishFailed(this.#finish)
        return true
      }
    }
  }

  async #end(reader: ReplyReader, outlet: StreamOutlet): Promise<void> {
    if (this.#finish) reader.read(this.#finish)
    const result = await this.#step.replied(reader.end())
    // `replied` rejects a reply that has no last part.
    const finish = this.#finish as FinishPart
    outlet.finish({ ...finish, finishReason: finishReasonOf(result, finish.finishReason) }, result)
    void this.#drain()
  }

  async #next(): Promise<StreamPart | undefined> {
    const { value } = await this.#source.read()
    if (value?.type === 'finish') this.#finish = value
    return value
  }

  /** Reads the provider's stream to its end, to free the connection. The outcome is known, so errors are ignored. */
  async #drain(): Promise<void> {
    while (await this.#next().catch(ignore));
  }
}

function ignore(): undefined {}
