import type { Attributes, Span } from '@opentelemetry/api'
import type { AgentEvent, ModelInfo, Usage } from '@org/agent-core'
import { replyContent, requestContent } from './content'
import {
  ATTRIBUTE,
  finishReasonName,
  OPERATION,
  providerName,
  SETTING_ATTRIBUTE,
  SPAN_EVENT,
  USAGE_ATTRIBUTE,
} from './conventions'
import type { Spans } from './spans'

/** Token counts under their attributes' names. */
export type UsageAttributes = Record<string, number>

export function addUsage(sum: UsageAttributes, usage: Usage): void {
  for (const [field, name] of Object.entries(USAGE_ATTRIBUTE))
    sum[name] = (sum[name] ?? 0) + usage[field as keyof Usage]
}

/** One `chat` span and its measurements: a request to one model, with the retries that send the same request. */
export class ModelCallTrace {
  readonly #spans: Spans
  readonly #span: Span
  readonly #labels: Attributes
  readonly #startedAt: number
  readonly #usage: UsageAttributes = {}
  #retry: { readonly error: unknown; readonly at: number } | undefined

  private constructor(spans: Spans, model: ModelInfo, attributes: Attributes, startedAt?: number) {
    this.#spans = spans
    this.#startedAt = startedAt ?? performance.now()
    this.#labels = {
      [ATTRIBUTE.operation]: OPERATION.turn,
      [ATTRIBUTE.provider]: providerName(model),
      [ATTRIBUTE.model]: model.modelId,
    }
    this.#span = spans.start(model.modelId, { ...this.#labels, ...attributes }, startedAt)
  }

  static start(spans: Spans, { model, request, turn }: AgentEvent<'turn:start' | 'turn:attempt'>): ModelCallTrace {
    const attributes: Attributes = { [ATTRIBUTE.turn]: turn, [ATTRIBUTE.source]: 'turn' }
    for (const [setting, name] of Object.entries(SETTING_ATTRIBUTE)) {
      if (typeof request[setting] === 'number') attributes[name] = request[setting]
    }
    const call = new ModelCallTrace(spans, model, attributes)
    spans.capture(call.#span, () => requestContent(request))
    return call
  }

  /** Records a call of `generate`, which is only reported once it is over. */
  static generated(spans: Spans, { model, usage, turn, source, plugin, durationMs = 0 }: AgentEvent<'usage'>): void {
    const attributes = { [ATTRIBUTE.turn]: turn, [ATTRIBUTE.source]: source, [ATTRIBUTE.plugin]: plugin }
    const call = new ModelCallTrace(spans, model, attributes, performance.now() - durationMs)
    call.used(model, usage)
    call.#close('ok', { [ATTRIBUTE.responseModel]: model.modelId })
  }

  used({ modelId }: ModelInfo, usage: Usage): void {
    addUsage(this.#usage, usage)
    const labels = { ...this.#labels, [ATTRIBUTE.responseModel]: modelId }
    const { tokens } = this.#spans.instruments
    tokens.record(usage.inputTokens, { ...labels, [ATTRIBUTE.tokenType]: 'input' })
    tokens.record(usage.outputTokens, { ...labels, [ATTRIBUTE.tokenType]: 'output' })
  }

  retried({ attempt, plugin, error }: AgentEvent<'turn:retry'>): void {
    this.#retry = { error, at: performance.now() }
    this.#span.addEvent(SPAN_EVENT.retry, {
      [ATTRIBUTE.attempt]: attempt,
      ...(plugin && { [ATTRIBUTE.plugin]: plugin }),
    })
  }

  replied({ model, message, finishReason }: AgentEvent<'turn:end'>): void {
    const reason = finishReason && finishReasonName(finishReason)
    if (reason) this.#span.setAttribute(ATTRIBUTE.finishReasons, [reason])
    this.#spans.capture(this.#span, () => replyContent(message, reason))
    this.#close('ok', { [ATTRIBUTE.responseModel]: model.modelId })
  }

  aborted({ status, error }: Pick<AgentEvent<'turn:abort'>, 'status' | 'error'>): void {
    this.#close(status, status === 'error' ? this.#spans.fail(this.#span, error) : {})
  }

  /** The turn continues with another model or request, so this span ends at its last failure. */
  replaced(): void {
    this.#close('error', this.#spans.fail(this.#span, this.#retry?.error), this.#retry?.at)
  }

  #close(status: string, given: Attributes, endedAt?: number): void {
    const outcome = { ...given, [ATTRIBUTE.status]: status }
    const seconds = ((endedAt ?? performance.now()) - this.#startedAt) / 1000
    this.#spans.instruments.turn.record(seconds, { ...this.#labels, ...outcome })
    this.#span.setAttributes({ ...outcome, ...this.#usage }).end(endedAt)
  }
}
