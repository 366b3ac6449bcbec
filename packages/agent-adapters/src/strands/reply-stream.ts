import type { AttemptProgress, HostedAgent, Turn, TurnResult } from '@org/agent-host'
import {
  type AgentStreamEvent,
  type ContentBlock,
  type ContentBlockDelta,
  ContentBlockEvent,
  type InvokeModelContext,
  type InvokeModelResult,
  type Message,
  type Model,
  ModelContentBlockDeltaEvent,
  ModelContentBlockStartEvent,
  ModelContentBlockStopEvent,
  ModelMessageStopEvent,
  ModelMetadataEvent,
  ModelRedactionEvent,
  type ModelStreamEvent,
  ModelStreamUpdateEvent,
  TextBlock,
  ToolUseBlock,
} from '@strands-agents/sdk'
import { textOfParts } from '../shared/parts'
import { type Reply, readReply, replyCutBy } from './models'
import { STRUCTURED_OUTPUT_TOOL } from './unexported'

type Events<Result> = AsyncGenerator<AgentStreamEvent, Result, undefined>

/**
 * Passes one attempt's events on to Strands' hooks, printer and stream. If a plugin has `onOutput`, only checked text
 * is sent once the reply's text begins. The other events wait until the whole reply has passed.
 */
export class ReplyStream {
  /** Strands' error for a reply that reached its token limit. */
  limitError: unknown

  readonly #hosted: HostedAgent<Message>
  readonly #turn: Turn
  readonly #source: Pick<InvokeModelContext, 'agent' | 'invocationState'>
  readonly #model: Model
  #held: AgentStreamEvent[] | undefined
  #shown = ''
  #began = false

  constructor(hosted: HostedAgent<Message>, turn: Turn, { agent, invocationState }: InvokeModelContext, model: Model) {
    this.#hosted = hosted
    this.#turn = turn
    this.#source = { agent, invocationState }
    this.#model = model
  }

  get progress(): AttemptProgress {
    return { began: this.#began, streamed: this.#shown !== '' }
  }

  /** Returns the reply as the plugins left it, or `undefined` after a cancel. */
  async *read(events: Events<InvokeModelResult>): Events<Reply | undefined> {
    let reply: Reply
    try {
      reply = yield* this.#follow(events)
    } catch (error) {
      reply = replyCutBy(error)
      this.limitError = error
    }
    if (this.#turn.holdsText) return yield* this.#release(reply)
    await this.#hosted.replied(this.#turn, readReply(reply, this.#model))
    return reply
  }

  async *#follow(events: Events<InvokeModelResult>): Events<Reply> {
    const turn = this.#turn
    try {
      for (;;) {
        const { done, value } = await events.next()
        if (done) return value.result
        const delta = deltaOf(value)
        this.#began = true
        if (turn.holdsText && startsAnswer(value)) this.#held ??= []
        if (delta?.type === 'reasoningContentDelta') turn.reasoning(delta.text ?? '')
        if (delta?.type === 'textDelta') {
          const text = await turn.text(delta.text)
          this.#shown += text
          if (!this.#held) yield value
          else if (text) yield this.#textEvent(text)
        } else if (this.#held) this.#held.push(value)
        else yield value
      }
    } finally {
      await events.return(undefined as never)
    }
  }

  /** Runs the plugins on the whole reply. Then sends the held events, or new events if the reply was changed. */
  async *#release(reply: Reply): Events<Reply | undefined> {
    const { message } = reply
    const written = message.content
    const held = this.#held ?? []
    const read = readReply(reply, this.#model)
    const structured = written.find(isStructuredOutput)
    // The run's traces and a `MaxTokensError` hold this very object, so it is changed in place.
    Object.assign(message, { content: [] })
    if (structured) await this.#turn.text(JSON.stringify(structured.input))
    const result = await this.#hosted.replied(this.#turn, read)
    if (!result) return undefined

    // The provider's own guardrail has replaced the text that the plugins were shown.
    const redaction = held
      .map(modelEventOf)
      .find((event) => event?.type === 'modelRedactionEvent' && event.outputRedaction)
    const isRedacted = redaction?.type === 'modelRedactionEvent' && !result.isBlocked
    const content = result.isChanged && !isRedacted ? changedContent(written, result) : written
    const lostCalls = reply.stopReason === 'toolUse' && !content.some(({ type }) => type === 'toolUseBlock')
    const stopReason = result.isBlocked || lostCalls ? 'endTurn' : reply.stopReason
    Object.assign(message, { content })

    const text = content.flatMap((block) => (block.type === 'textBlock' ? block.text : [])).join('')
    const rest = structured && !result.isBlocked ? text.slice(this.#shown.length) : result.rest
    if (rest && !isRedacted) yield this.#textEvent(rest)
    if (!result.isChanged) yield* held
    else {
      yield* this.#closingEvents(content, held)
      yield this.#event(new ModelMessageStopEvent({ type: 'modelMessageStopEvent', stopReason }))
      yield* this.#trailingEvents(held)
    }
    return { ...reply, stopReason }
  }

  /** Ends the text, and sends the blocks of a changed reply that have not gone out yet. */
  *#closingEvents(content: readonly ContentBlock[], held: readonly AgentStreamEvent[]): Generator<AgentStreamEvent> {
    const stop = (): AgentStreamEvent =>
      this.#event(new ModelContentBlockStopEvent({ type: 'modelContentBlockStopEvent' }))
    const waiting = new Set(held.map((event) => event.type === 'contentBlockEvent' && event.contentBlock))
    for (const contentBlock of content) {
      if (contentBlock.type === 'toolUseBlock' && (waiting.has(contentBlock) || isStructuredOutput(contentBlock))) {
        const { name, toolUseId, input } = contentBlock
        const start = { type: 'toolUseStart', name, toolUseId } as const
        yield this.#event(new ModelContentBlockStartEvent({ type: 'modelContentBlockStartEvent', start }))
        yield this.#deltaEvent({ type: 'toolUseInputDelta', input: JSON.stringify(input) })
      } else if (contentBlock.type !== 'textBlock' && !waiting.has(contentBlock)) continue
      yield stop()
      yield new ContentBlockEvent({ ...this.#source, contentBlock })
    }
  }

  /** The events after a changed reply's end, without the fields in which a provider's guardrail quotes the reply. */
  *#trailingEvents(held: readonly AgentStreamEvent[]): Generator<AgentStreamEvent> {
    for (const event of held.map(modelEventOf)) {
      if (event?.type === 'modelMetadataEvent')
        yield this.#event(new ModelMetadataEvent({ ...event, trace: undefined }))
      if (event?.type !== 'modelRedactionEvent') continue
      const outputRedaction = event.outputRedaction && { replaceContent: event.outputRedaction.replaceContent }
      yield this.#event(new ModelRedactionEvent({ ...event, outputRedaction }))
    }
  }

  #textEvent(text: string): AgentStreamEvent {
    return this.#deltaEvent({ type: 'textDelta', text })
  }

  #deltaEvent(delta: ContentBlockDelta): AgentStreamEvent {
    return this.#event(new ModelContentBlockDeltaEvent({ type: 'modelContentBlockDeltaEvent', delta }))
  }

  #event(event: ModelStreamEvent): AgentStreamEvent {
    return new ModelStreamUpdateEvent({ ...this.#source, event })
  }
}

function modelEventOf(event: AgentStreamEvent): ModelStreamEvent | undefined {
  return event.type === 'modelStreamUpdateEvent' ? event.event : undefined
}

function deltaOf(given: AgentStreamEvent): ContentBlockDelta | undefined {
  const event = modelEventOf(given)
  return event?.type === 'modelContentBlockDeltaEvent' ? event.delta : undefined
}

/** True for the first event that may hold text for `onOutput`. */
function startsAnswer(given: AgentStreamEvent): boolean {
  const event = modelEventOf(given)
  if (event?.type === 'modelContentBlockStartEvent') return event.start?.name === STRUCTURED_OUTPUT_TOOL
  if (event?.type === 'modelContentBlockDeltaEvent') return ['textDelta', 'citationsDelta'].includes(event.delta.type)
  return event?.type === 'modelMessageStopEvent'
}

function isStructuredOutput(block: ContentBlock): block is ToolUseBlock {
  return block.type === 'toolUseBlock' && block.name === STRUCTURED_OUTPUT_TOOL
}

/** The reply's blocks with the plugins' text in place of the model's. The other blocks keep their signatures. */
function changedContent(written: readonly ContentBlock[], { message, isBlocked }: TurnResult): ContentBlock[] {
  const whole = textOfParts(message.content.filter((part) => part.type === 'text'))
  if (isBlocked) return [new TextBlock(whole)]
  const structured = written.find(isStructuredOutput)
  const [text, input] = structured ? splitAtJson(whole) : [whole]
  const isText = (block: ContentBlock): boolean =>
    block.type === 'textBlock' || block.type === 'citationsBlock' || isStructuredOutput(block)
  const blocks = [
    ...(text.trim() ? [new TextBlock(text)] : []),
    ...(structured && input ? [new ToolUseBlock({ ...structured, input })] : []),
  ]
  return written.filter((block) => !isText(block)).toSpliced(Math.max(written.findIndex(isText), 0), 0, ...blocks)
}

/** Splits a reply's text from the structured output at its end. A plugin may have left no valid JSON there. */
function splitAtJson(text: string): [text: string, json?: ToolUseBlock['input']] {
  for (const { index } of text.matchAll(/\{/g)) {
    try {
      return [text.slice(0, index), JSON.parse(text.slice(index))]
    } catch {
      // This brace is part of the text.
    }
  }
  return [text]
}
