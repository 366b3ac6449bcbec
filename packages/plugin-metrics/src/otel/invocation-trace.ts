import { type Attributes, type Span, SpanStatusCode } from '@opentelemetry/api'
import type { AgentEvent, AgentHandle } from '@org/agent-core'
import { UNKNOWN_TOOL } from '../metrics'
import { callContent } from './content'
import { ATTRIBUTE, OPERATION, providerName, SPAN_EVENT } from './conventions'
import { addUsage, ModelCallTrace, type UsageAttributes } from './model-call-trace'
import type { Spans } from './spans'

/** The event of `@org/plugin-redaction`, which this package does not import. */
interface RedactionFound {
  readonly type: 'redaction:found'
  readonly source: string
  readonly counts: Readonly<Record<string, number>>
}

/**
 * The `invoke:start` events that have a trace. A parent is passed the very events of its subagent, so this tells it
 * that the subagent has its own `OtelPlugin`, and that tracing it again would count its tokens twice.
 */
const traced = new WeakSet<AgentEvent>()

/** The spans and measurements of one invocation, from its start or resumption to its end or pause. */
export class InvocationTrace {
  readonly #agent: Pick<AgentHandle, 'name' | 'tools'>
  readonly #labels: Attributes
  readonly #span: Span
  readonly #spans: Spans
  readonly #startedAt = performance.now()
  /** Summed here, because the result's usage also holds the turns of the span before a pause. */
  readonly #usage: UsageAttributes = {}
  readonly #calls = new Map<string, { readonly span: Span; readonly startedAt: number }>()
  /** By the call that each is answering. */
  readonly #subagents = new Map<string, InvocationTrace>()
  #turn: ModelCallTrace | undefined
  #hasUsageEvents = false

  constructor(agent: Pick<AgentHandle, 'name' | 'tools'>, start: AgentEvent<'invoke:start'>, spans: Spans) {
    traced.add(start)
    this.#agent = agent
    this.#labels = { [ATTRIBUTE.operation]: OPERATION.invocation, [ATTRIBUTE.agentName]: agent.name }
    this.#span = spans.start(agent.name, {
      ...this.#labels,
      [ATTRIBUTE.invocationId]: start.invocationId,
      [ATTRIBUTE.resumed]: start.resumed,
    })
    this.#spans = spans.under(this.#span)
  }

  record(event: AgentEvent | RedactionFound): void {
    switch (event.type) {
      case 'turn:start':
      case 'turn:attempt':
        this.#span.setAttribute(ATTRIBUTE.provider, providerName(event.model))
        this.#span.setAttribute(ATTRIBUTE.model, event.model.modelId)
        this.#turn?.replaced()
        this.#turn = ModelCallTrace.start(this.#spans, event)
        break
      case 'turn:retry':
        this.#turn?.retried(event)
        break
      case 'usage':
        this.#hasUsageEvents = true
        this.#count(event)
        break
      case 'turn:end':
        // A 1.0 host reports usage only here.
        if (event.usage && !this.#hasUsageEvents)
          this.#count({ ...event, type: 'usage', source: 'turn', usage: event.usage })
        this.#turn?.replied(event)
        this.#turn = undefined
        break
      case 'turn:abort':
        this.#turn?.aborted(event)
        this.#turn = undefined
        break
      case 'tool:start':
        this.#calls.set(event.callId, { span: this.#startCall(event, true), startedAt: performance.now() })
        break
      case 'tool:retry': {
        const attributes = { [ATTRIBUTE.callAttempt]: event.attempt, [ATTRIBUTE.plugin]: event.plugin }
        this.#calls.get(event.callId)?.span.addEvent(SPAN_EVENT.callRetry, attributes)
        break
      }
      case 'tool:end':
        this.#endCall(event)
        break
      case 'subagent:event':
        this.#recordSubagent(event)
        break
      case 'approval:requested':
        this.#span.addEvent(SPAN_EVENT.approvalRequested, aboutApproval(event))
        break
      case 'approval:decided': {
        const attributes = { ...aboutApproval(event), [ATTRIBUTE.approved]: event.decision.approved }
        this.#span.addEvent(SPAN_EVENT.approvalDecided, attributes)
        break
      }
      case 'redaction:found':
        for (const [kind, count] of Object.entries(event.counts)) {
          const labels = { [ATTRIBUTE.redactionKind]: kind, [ATTRIBUTE.redactionSource]: event.source }
          this.#spans.instruments.redactions.add(count, labels)
        }
        break
      case 'plugin:error':
        this.#span.addEvent(SPAN_EVENT.pluginError, { [ATTRIBUTE.plugin]: event.plugin })
        break
      case 'invoke:end': {
        const { result, error } = event
        this.#end(result ? { [ATTRIBUTE.stopReason]: result.stopReason } : this.#spans.fail(this.#span, error))
      }
    }
  }

  /** A subagent's calls only add to the sum, because its own trace measures them. */
  #count(event: AgentEvent<'usage'>): void {
    addUsage(this.#usage, event.usage)
    if (event.source === 'turn') this.#turn?.used(event.model, event.usage)
    else if (event.source === 'plugin') ModelCallTrace.generated(this.#spansIn(event.callId), event)
  }

  #recordSubagent({ callId, subagent, event }: AgentEvent<'subagent:event'>): void {
    if (event.type === 'invoke:start' && !traced.has(event)) {
      // Its task may be a private argument, and its replies have not passed this agent's plugins.
      const spans = this.#spansIn(callId).withoutContent()
      this.#subagents.set(callId, new InvocationTrace({ name: subagent, tools: [] }, event, spans))
    }
    this.#subagents.get(callId)?.record(event)
    if (event.type === 'invoke:end') this.#subagents.delete(callId)
  }

  #spansIn(callId: string | undefined): Spans {
    const running = callId === undefined ? undefined : this.#calls.get(callId)
    return running ? this.#spans.under(running.span) : this.#spans
  }

  /** A name that the model invented is left out, because such names are unbounded and are content. */
  #startCall(event: AgentEvent<'tool:start' | 'tool:end'>, isKnown: boolean): Span {
    const { toolName, callId, turn } = event
    const name = isKnown || this.#agent.tools.some((tool) => tool.name === toolName) ? toolName : UNKNOWN_TOOL
    return this.#spans.start(name, {
      [ATTRIBUTE.operation]: OPERATION.call,
      [ATTRIBUTE.toolName]: name,
      [ATTRIBUTE.toolType]: 'function',
      ...idsOf(callId, event.toolCallId),
      [ATTRIBUTE.turn]: turn,
    })
  }

  #endCall(event: AgentEvent<'tool:end'>): void {
    const { callId, toolName, args, result, status, durationMs, blockedBy, respondedBy } = event
    const running = this.#calls.get(callId)
    this.#calls.delete(callId)
    const plugin = blockedBy ?? respondedBy
    const span = running?.span ?? this.#startCall(event, plugin !== undefined)
    const outcome = { [ATTRIBUTE.status]: status, ...(status === 'error' && { [ATTRIBUTE.errorType]: 'tool_error' }) }
    span.setAttributes({ ...outcome, [ATTRIBUTE.plugin]: plugin })
    if (status === 'error') span.setStatus({ code: SpanStatusCode.ERROR })
    this.#spans.capture(span, () => callContent(args, result))

    // Results are reported in call order, so this event can come long after the tool returned.
    span.end(running && Math.min(running.startedAt + durationMs, performance.now()))
    if (running) this.#spans.instruments.call.record(durationMs / 1000, { ...outcome, [ATTRIBUTE.toolName]: toolName })
  }

  #end(outcome: Attributes): void {
    // A cancelled parent can end before its subagent does.
    for (const subagent of this.#subagents.values()) subagent.#end({ [ATTRIBUTE.stopReason]: 'cancelled' })
    this.#turn?.aborted({ status: 'cancelled' })
    for (const { span } of this.#calls.values()) span.end()
    this.#span.setAttributes({ ...outcome, ...this.#usage }).end()
    const seconds = (performance.now() - this.#startedAt) / 1000
    this.#spans.instruments.invocation.record(seconds, { ...this.#labels, ...outcome })
  }
}

/** The conventions' id is the provider's, which messages hold. A 1.0 host reports only ours. */
function idsOf(callId: string, toolCallId: string = callId): Attributes {
  return { [ATTRIBUTE.toolCallId]: toolCallId, [ATTRIBUTE.callId]: callId }
}

function aboutApproval(event: AgentEvent<'approval:requested' | 'approval:decided'>): Attributes {
  const { approval, plugin } = event
  return {
    [ATTRIBUTE.toolName]: approval.toolName,
    ...idsOf(approval.id, event.toolCallId),
    [ATTRIBUTE.plugin]: plugin,
  }
}
