import {
  type Attributes,
  type Context,
  context,
  type Histogram,
  type Span,
  SpanKind,
  SpanStatusCode,
  type Tracer,
  trace,
} from '@opentelemetry/api'
import { type AgentEvent, type AgentHandle, errorMessage, type ModelInfo, type Usage } from '@org/agent-core'
import { countedName } from '../metrics'
import { callContent, replyContent, requestContent } from './content'
import {
  ATTRIBUTE,
  type HISTOGRAM,
  OPERATION,
  providerName,
  SETTING_ATTRIBUTE,
  SPAN_EVENT,
  USAGE_ATTRIBUTE,
} from './conventions'

export type Histograms = Readonly<Record<keyof typeof HISTOGRAM, Histogram>>

export interface Telemetry {
  readonly tracer: Tracer
  readonly histograms: Histograms
  readonly captureContent: boolean
}

const USAGE_FIELDS = Object.keys(USAGE_ATTRIBUTE) as (keyof Usage)[]

/** The spans and measurements of one invocation, from its start or resumption to its end or pause. */
export class InvocationTrace {
  readonly #agent: AgentHandle
  readonly #telemetry: Telemetry
  readonly #labels: Attributes
  readonly #span: Span
  readonly #parent: Context
  readonly #startedAt = performance.now()
  /** Summed here, because the result's usage also holds the turns of the span before a pause. */
  readonly #usage: Record<string, number> = {}
  readonly #calls = new Map<string, { readonly span: Span; readonly startedAt: number }>()
  #turn: Span | undefined

  constructor(agent: AgentHandle, { invocationId, resumed }: AgentEvent<'invoke:start'>, telemetry: Telemetry) {
    this.#agent = agent
    this.#telemetry = telemetry
    this.#labels = { [ATTRIBUTE.operation]: OPERATION.invocation, [ATTRIBUTE.agentName]: agent.name }
    // Listeners run in the caller's async context, so the active span is the caller's.
    this.#parent = context.active()
    this.#span = this.#start(agent.name, SpanKind.INTERNAL, {
      ...this.#labels,
      [ATTRIBUTE.invocationId]: invocationId,
      [ATTRIBUTE.resumed]: resumed,
    })
    this.#parent = trace.setSpan(this.#parent, this.#span)
  }

  record(event: AgentEvent): void {
    switch (event.type) {
      case 'turn:start':
        this.#startTurn(event)
        break
      case 'turn:retry':
        this.#turn?.addEvent(SPAN_EVENT.retry, { [ATTRIBUTE.attempt]: event.attempt })
        break
      case 'turn:end':
        this.#endTurn(event)
        break
      case 'turn:abort':
        this.#closeTurn(event, event.status, event.status === 'error' ? this.#fail(this.#turn, event.error) : {})
        break
      case 'tool:start':
        this.#calls.set(event.callId, { span: this.#startCall(event), startedAt: performance.now() })
        break
      case 'tool:end':
        this.#endCall(event)
        break
      case 'approval:requested':
        this.#span.addEvent(SPAN_EVENT.approvalRequested, aboutApproval(event))
        break
      case 'approval:decided': {
        const attributes = { ...aboutApproval(event), [ATTRIBUTE.approved]: event.decision.approved }
        this.#span.addEvent(SPAN_EVENT.approvalDecided, attributes)
        break
      }
      case 'plugin:error':
        this.#span.addEvent(SPAN_EVENT.pluginError, { [ATTRIBUTE.plugin]: event.plugin })
        break
      case 'invoke:end':
        this.#end(event)
    }
  }

  #startTurn({ model, request, turn }: AgentEvent<'turn:start'>): void {
    const attributes: Attributes = { ...labelsOf(model), [ATTRIBUTE.turn]: turn }
    for (const [setting, name] of Object.entries(SETTING_ATTRIBUTE)) {
      if (typeof request[setting] === 'number') attributes[name] = request[setting]
    }
    this.#span.setAttributes({ [ATTRIBUTE.provider]: providerName(model), [ATTRIBUTE.model]: model.modelId })
    this.#turn?.end()
    this.#turn = this.#start(model.modelId, SpanKind.CLIENT, attributes)
    this.#capture(this.#turn, () => requestContent(request))
  }

  #endTurn(event: AgentEvent<'turn:end'>): void {
    const { model, message, usage } = event
    if (usage) {
      for (const field of USAGE_FIELDS) {
        const name = USAGE_ATTRIBUTE[field]
        this.#turn?.setAttribute(name, usage[field])
        this.#usage[name] = (this.#usage[name] ?? 0) + usage[field]
      }
      const { tokens } = this.#telemetry.histograms
      tokens.record(usage.inputTokens, { ...labelsOf(model), [ATTRIBUTE.tokenType]: 'input' })
      tokens.record(usage.outputTokens, { ...labelsOf(model), [ATTRIBUTE.tokenType]: 'output' })
    }
    this.#capture(this.#turn, () => replyContent(message))
    this.#closeTurn(event, 'ok', {})
  }

  #closeTurn({ model, durationMs }: AgentEvent<'turn:end' | 'turn:abort'>, status: string, failure: Attributes): void {
    const labels = { ...labelsOf(model), ...failure, [ATTRIBUTE.status]: status }
    this.#telemetry.histograms.turn.record(durationMs / 1000, labels)
    this.#turn?.setAttribute(ATTRIBUTE.status, status).end()
    this.#turn = undefined
  }

  #startCall({ toolName, callId, turn }: AgentEvent<'tool:start' | 'tool:end'>): Span {
    const name = countedName(this.#agent, toolName)
    return this.#start(name, SpanKind.INTERNAL, {
      [ATTRIBUTE.operation]: OPERATION.call,
      [ATTRIBUTE.toolName]: name,
      [ATTRIBUTE.toolType]: 'function',
      [ATTRIBUTE.callId]: callId,
      [ATTRIBUTE.turn]: turn,
    })
  }

  #endCall(event: AgentEvent<'tool:end'>): void {
    const { callId, toolName, args, result, status, durationMs, blockedBy, respondedBy } = event
    const running = this.#calls.get(callId)
    this.#calls.delete(callId)
    const span = running?.span ?? this.#startCall(event)
    const outcome = { [ATTRIBUTE.status]: status, ...(status === 'error' && { [ATTRIBUTE.errorType]: 'tool_error' }) }
    span.setAttributes({ ...outcome, [ATTRIBUTE.plugin]: blockedBy ?? respondedBy })
    if (status === 'error') span.setStatus({ code: SpanStatusCode.ERROR })
    this.#capture(span, () => callContent(args, result))

    // Results are reported in call order, so this event can come long after the tool returned.
    span.end(running && Math.min(running.startedAt + durationMs, performance.now()))
    if (running)
      this.#telemetry.histograms.call.record(durationMs / 1000, { ...outcome, [ATTRIBUTE.toolName]: toolName })
  }

  #end({ result, error }: AgentEvent<'invoke:end'>): void {
    this.#turn?.end()
    for (const { span } of this.#calls.values()) span.end()
    const outcome = result ? { [ATTRIBUTE.stopReason]: result.stopReason } : this.#fail(this.#span, error)
    this.#span.setAttributes({ ...outcome, ...this.#usage }).end()
    const seconds = (performance.now() - this.#startedAt) / 1000
    this.#telemetry.histograms.invocation.record(seconds, { ...this.#labels, ...outcome })
  }

  #start(subject: string, kind: SpanKind, given: Attributes): Span {
    const attributes = { ...given, [ATTRIBUTE.conversationId]: this.#agent.id }
    const name = `${given[ATTRIBUTE.operation]} ${subject}`
    return this.#telemetry.tracer.startSpan(name, { kind, attributes }, this.#parent)
  }

  /** Marks the span as failed, and gives the label that says how. */
  #fail(span: Span | undefined, error: unknown): Attributes {
    const { code, name } = Object(error)
    const failure = { [ATTRIBUTE.errorType]: [code, name].find((word) => typeof word === 'string') ?? '_OTHER' }
    // A provider's error can quote the prompt.
    const message = this.#telemetry.captureContent ? errorMessage(error) : undefined
    span?.setAttributes(failure).setStatus({ code: SpanStatusCode.ERROR, message })
    return failure
  }

  #capture(span: Span | undefined, content: () => Attributes): void {
    if (this.#telemetry.captureContent && span?.isRecording()) span.setAttributes(content())
  }
}

function labelsOf(model: ModelInfo): Attributes {
  return {
    [ATTRIBUTE.operation]: OPERATION.turn,
    [ATTRIBUTE.provider]: providerName(model),
    [ATTRIBUTE.model]: model.modelId,
  }
}

function aboutApproval({ approval, plugin }: AgentEvent<'approval:requested' | 'approval:decided'>): Attributes {
  return { [ATTRIBUTE.toolName]: approval.toolName, [ATTRIBUTE.callId]: approval.id, [ATTRIBUTE.plugin]: plugin }
}
