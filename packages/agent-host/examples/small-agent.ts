import type { AgentHandle, Decision, InvokeResult, Message, ModelInfo, Plugin, Tool } from '@org/agent-core'
import {
  type Approve,
  CallBatch,
  type CallRecord,
  Cancellation,
  type ContextDelivery,
  Conversation,
  type ConversationData,
  type Ending,
  type HostModel,
  type Invocation,
  PluginRunner,
  type Progress,
  ReplyReader,
  RequestPlanner,
  type Turn,
  type TurnResult,
  userMessage,
} from '@org/agent-host'

/** An AI SDK language model. */
interface Model extends ModelInfo {
  readonly specificationVersion: 'v3' | 'v4'
  doStream(request: object): PromiseLike<{ stream: AsyncIterable<{ type: string; delta?: string }> }>
}

/** A reply whose calls wait for a decision. It enters the conversation only together with their results. */
interface Pause {
  readonly progress: Progress
  readonly reply: Message
  readonly calls: readonly CallRecord[]
}

interface Saved {
  readonly id: string
  readonly conversation: ConversationData
  readonly state: readonly (readonly [string, string])[]
  readonly pause: Pause | undefined
}

interface Options {
  readonly model: Model
  readonly models?: Readonly<Record<string, Model>>
  readonly systemPrompt?: string
  readonly tools?: readonly Tool[]
  readonly plugins?: readonly Plugin[]
  readonly approve?: Approve
  readonly contextDelivery?: ContextDelivery
  readonly hookTimeoutMs?: number
  readonly saved?: Saved
}

/** A whole host, for one caller at a time. */
export class SmallAgent {
  readonly handle: AgentHandle
  readonly #options: Options
  readonly #conversation = new Conversation()
  readonly #store: Map<string, string>
  readonly #runner: PluginRunner
  readonly #planner: RequestPlanner
  #pause: Pause | undefined

  constructor(options: Options) {
    const { saved, models = {} } = options
    const conversation = this.#conversation
    if (saved) conversation.reset(saved.conversation)
    this.#options = options
    this.#pause = saved?.pause
    this.#store = new Map(saved?.state)
    this.#planner = new RequestPlanner(conversation, options)
    this.#runner = new PluginRunner({
      ...options,
      store: this.#store,
      models: { names: Object.keys(models), get: (name) => forGenerate(this.#model(name)) },
      lacks: ['onDelete'],
    })
    this.handle = this.#runner.attach({ id: saved?.id ?? crypto.randomUUID(), conversation })
  }

  toJSON(): Saved {
    return {
      id: this.handle.id,
      conversation: this.#conversation.toJSON(),
      state: [...this.#store],
      pause: this.#pause,
    }
  }

  /** Answers a user message, or resumes a pause with decisions. */
  async invoke(input: string | readonly Decision[], requestContext = {}, signal?: AbortSignal): Promise<InvokeResult> {
    const isMessage = typeof input === 'string'
    if (!isMessage) CallBatch.checkDecisions(this.#pause?.calls ?? [], input)
    const invocation = this.#runner.begin({
      requestContext,
      cancellation: new Cancellation(signal),
      approve: this.#options.approve,
      resume: isMessage ? undefined : this.#pause?.progress,
      limits: { turns: 100 },
    })
    return invocation.finish(await this.#loop(invocation, input).catch((error: unknown) => ({ error })))
  }

  async #loop(invocation: Invocation, input: string | readonly Decision[]): Promise<Ending> {
    const conversation = this.#conversation
    const pause = this.#pause
    if (typeof input === 'string') {
      const message = await invocation.input(userMessage(input))
      if (typeof message === 'string') return { stopReason: message }
      if (pause) conversation.addReply(pause.reply, await new CallBatch(invocation, pause.calls).abandon())
      this.#pause = undefined
      conversation.addInput(message)
    } else if (pause) {
      await invocation.ready()
      const paused = await this.#answer(invocation, pause.reply, pause.calls, input)
      if (paused) return paused
    }

    for (;;) {
      const turn = await invocation.nextTurn(conversation)
      if (typeof turn === 'string') return { stopReason: turn }
      const reply = await this.#callModel(turn)
      if (!reply) return { stopReason: 'cancelled' }
      if (reply.calls.length > 0) {
        const paused = await this.#answer(invocation, reply.message, reply.calls)
        if (paused) return paused
      } else conversation.addReply(reply.message, reply.continuation)
      if (reply.stopReason) return { stopReason: reply.stopReason }
    }
  }

  /** Makes attempts until one is answered. Resolves to `undefined` after a cancel. */
  async #callModel(turn: Turn): Promise<TurnResult | undefined> {
    const { cancellation } = turn.invocation
    for (;;) {
      const model = this.#model(turn.modelName)
      const { request } = turn.start(this.#planner.plan(turn, { model, systemPrompt: this.#options.systemPrompt }))
      const reader = new ReplyReader()
      try {
        const { stream } = await model.doStream({ ...request, abortSignal: cancellation.signal })
        for await (const part of stream) {
          reader.read(part)
          if (part.type === 'text-delta') await turn.text(part.delta ?? '')
          if (part.type === 'reasoning-delta') turn.reasoning(part.delta ?? '')
        }
        return await turn.replied(reader.end())
      } catch (error) {
        if (cancellation.cancelled) return undefined
        if (await turn.failed(error, { providerCall: reader.providerCall })) continue
        if (cancellation.cancelled) return undefined
        throw turn.error
      }
    }
  }

  /** Answers a reply's calls. Resolves to the invocation's ending if some wait for a decision. */
  async #answer(
    invocation: Invocation,
    reply: Message,
    calls: readonly CallRecord[],
    decisions?: readonly Decision[],
  ): Promise<Ending | undefined> {
    const batch = new CallBatch(invocation, calls)
    const results = await batch.answer({ decisions })
    this.#pause = results ? undefined : { progress: invocation.progress, reply, calls: batch.toJSON() }
    if (!results) return { stopReason: 'approval', approvals: batch.approvals }
    this.#conversation.addReply(reply, results)
    return undefined
  }

  #model(name: string | undefined): Model {
    return (name && this.#options.models?.[name]) || this.#options.model
  }
}

function forGenerate(model: Model): HostModel {
  return {
    info: { provider: model.provider, modelId: model.modelId },
    async generate({ system, prompt, maxOutputTokens, signal }) {
      const messages = [...(system ? [{ role: 'system', content: system }] : []), userMessage(prompt)]
      const { stream } = await model.doStream({ prompt: messages, maxOutputTokens, abortSignal: signal })
      const reader = new ReplyReader()
      for await (const part of stream) reader.read(part)
      return reader.end()
    },
  }
}
