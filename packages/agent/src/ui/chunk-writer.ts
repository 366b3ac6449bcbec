import type { AgentEvent, InvokeResult, StopReason } from '@org/agent-core'
import {
  type Call,
  type CallPart,
  callOf,
  endedCall,
  outputOf,
  type Part,
  partsOf,
  pausedCall,
  type ViewOptions,
} from './parts'

/** One chunk of the AI SDK's UI message stream. */
export interface Chunk {
  readonly type: string
  readonly [field: string]: unknown
}

const FINISH_REASONS: Partial<Record<StopReason, string>> = {
  endTurn: 'stop',
  approval: 'tool-calls',
  maxTokens: 'length',
  contentFiltered: 'content-filter',
}

/** Turns one invocation's events into the chunks of one assistant message. It sends nothing until work has begun. */
export class ChunkWriter {
  readonly #sink: (chunk: Chunk) => void
  readonly #view: ViewOptions
  readonly #messageId: string | undefined
  readonly #running = new Set<string>()
  #saved: readonly Part[] = []
  #hasStarted = false
  /** False while a new message closes the calls of the reply before it, which the page shows in another message. */
  #ownsCalls: boolean
  #step: 'none' | 'due' | 'open' = 'none'
  #streaming: { readonly type: 'text' | 'reasoning'; readonly id: string } | undefined
  #textParts = 0

  /** Without `messageId`, the chunks continue the message that the page already has. */
  constructor(sink: (chunk: Chunk) => void, view: ViewOptions, messageId: string | undefined) {
    this.#sink = sink
    this.#view = view
    this.#messageId = messageId
    this.#ownsCalls = messageId === undefined
  }

  get isToolRunning(): boolean {
    return this.#running.size > 0
  }

  /** The page builds the reply to a repeated message from nothing, so that reply starts with what was saved. */
  startWith(saved: readonly Part[]): void {
    this.#saved = saved
    this.#ownsCalls = true
  }

  write(event: AgentEvent): void {
    switch (event.type) {
      case 'input:changed':
        if (!event.blockedBy) break
        this.#writePart({ type: 'step-start' })
        this.#writePart({ type: 'text', text: event.blockedBy.message })
        break
      case 'turn:start':
        this.#ownsCalls = true
        this.#start()
        this.#writePart({ type: 'step-start' })
        break
      case 'text:delta':
        this.#writeText('text', event.text)
        break
      case 'reasoning:delta':
        if (this.#view.reasoning !== false) this.#writeText('reasoning', event.text)
        break
      case 'turn:retry':
        this.#resetStep()
        this.#sink({ type: 'data-retry', data: { attempt: event.attempt, delayMs: event.delayMs }, transient: true })
        break
      case 'turn:abort':
        this.#resetStep()
        break
      case 'output:changed':
        // The block's message follows as a delta.
        if (event.blockedBy) this.#resetStep()
        break
      case 'turn:end':
        this.#endTurn(partsOf(event.message, this.#view))
        break
      case 'invoke:end':
        if (event.result) this.#finish(event.result)
        break
      default:
        if (this.#ownsCalls) this.#writeCallEvent(event)
    }
  }

  /** Files and the provider's own calls have no events. A reply with any is sent again, to put them in their places. */
  #endTurn(parts: readonly Part[]): void {
    this.#endText()
    if (parts.every((part) => 'text' in part)) return
    this.#resetStep()
    for (const part of parts) this.#writePart(part)
  }

  #writeCallEvent(event: AgentEvent): void {
    if (event.type === 'tool:start') {
      this.#running.add(event.callId)
      this.#writeInput(callOf(event.callId, event.toolName, event.args))
    } else if (event.type === 'tool:progress' && this.#running.has(event.callId))
      this.#send({ type: 'tool-output-available', toolCallId: event.callId, output: event.text, preliminary: true })
    else if (event.type === 'tool:end') {
      const call = callOf(event.callId, event.toolName, event.args)
      this.#writeCall(endedCall(call, outputOf(event.result), this.#view))
    }
  }

  #finish({ stopReason, approvals }: InvokeResult): void {
    this.#start()
    // The pause is saved only now. A call that the agent's `approve` decides is never shown for approval.
    for (const approval of approvals) this.#writeCall(pausedCall(approval))
    this.#endStep()
    this.#send({ type: 'finish', finishReason: FINISH_REASONS[stopReason] ?? 'other', messageMetadata: { stopReason } })
  }

  #writePart(part: Part): void {
    if ('toolCallId' in part) this.#writeCall(part)
    else if (part.type === 'file') this.#send(part)
    else if (part.type === 'step-start') {
      this.#endStep()
      this.#step = 'due'
    } else {
      this.#writeText(part.type, part.text)
      this.#endText()
    }
  }

  /** The page updates a call that its current step already has, so this is safe to repeat. */
  #writeInput({ type, toolCallId, input, providerExecuted }: Call): void {
    const toolName = type.slice('tool-'.length)
    this.#send({ type: 'tool-input-available', toolCallId, toolName, input, providerExecuted })
  }

  #writeCall(part: CallPart): void {
    const { toolCallId } = part
    if (!this.#running.delete(toolCallId)) this.#writeInput(part)
    const request = { type: 'tool-approval-request', toolCallId, approvalId: toolCallId }
    if (part.state === 'output-available')
      this.#send({ type: 'tool-output-available', toolCallId, output: part.output })
    else if (part.state === 'output-error')
      this.#send({ type: 'tool-output-error', toolCallId, errorText: part.errorText })
    else if (part.state === 'approval-requested') this.#send({ ...request, reason: part.approval.requestReason })
    else if (part.state === 'output-denied') {
      // A denied part must have its approval, also when the page was never asked.
      this.#send(request)
      this.#send({ type: 'tool-approval-response', approvalId: toolCallId, approved: false })
      this.#send({ type: 'tool-output-denied', toolCallId })
    }
  }

  #writeText(type: 'text' | 'reasoning', delta: string): void {
    if (this.#streaming?.type !== type) {
      this.#endText()
      this.#streaming = { type, id: String(++this.#textParts) }
      this.#send({ type: `${type}-start`, id: this.#streaming.id })
    }
    this.#send({ type: `${type}-delta`, id: this.#streaming.id, delta })
  }

  #endText(): void {
    if (this.#streaming) this.#send({ type: `${this.#streaming.type}-end`, id: this.#streaming.id })
    this.#streaming = undefined
  }

  /** Takes back what this turn has streamed. */
  #resetStep(): void {
    this.#streaming = undefined
    if (this.#step === 'open') this.#send({ type: 'reset-step' })
  }

  #endStep(): void {
    if (this.#step === 'open') this.#send({ type: 'finish-step' })
    this.#step = 'none'
  }

  #start(): void {
    if (this.#hasStarted) return
    this.#hasStarted = true
    this.#sink({ type: 'start', messageId: this.#messageId })
    for (const part of this.#saved) this.#writePart(part)
  }

  /** A step starts with its first chunk, so that a turn that fails at once leaves no empty step. */
  #send(chunk: Chunk): void {
    this.#start()
    if (this.#step === 'due') {
      this.#step = 'open'
      this.#sink({ type: 'start-step' })
    }
    this.#sink(chunk)
  }
}
