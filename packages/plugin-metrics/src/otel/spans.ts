import {
  type Attributes,
  type Context,
  type Counter,
  type Histogram,
  type Span,
  SpanKind,
  SpanStatusCode,
  type Tracer,
  trace,
} from '@opentelemetry/api'
import { errorMessage } from '@org/agent-core'
import { ATTRIBUTE, type HISTOGRAM, OPERATION } from './conventions'

export type Instruments = Readonly<Record<keyof typeof HISTOGRAM, Histogram> & { redactions: Counter }>

export interface Telemetry {
  readonly tracer: Tracer
  readonly instruments: Instruments
  readonly captureContent: boolean
}

/** Makes and marks the spans of one conversation that have the same parent. */
export class Spans {
  readonly #telemetry: Telemetry
  readonly #conversationId: string
  readonly #parent: Context

  constructor(telemetry: Telemetry, conversationId: string, parent: Context) {
    this.#telemetry = telemetry
    this.#conversationId = conversationId
    this.#parent = parent
  }

  get instruments(): Instruments {
    return this.#telemetry.instruments
  }

  under(span: Span): Spans {
    return new Spans(this.#telemetry, this.#conversationId, trace.setSpan(this.#parent, span))
  }

  withoutContent(): Spans {
    return new Spans({ ...this.#telemetry, captureContent: false }, this.#conversationId, this.#parent)
  }

  start(subject: string, given: Attributes, startTime?: number): Span {
    const operation = given[ATTRIBUTE.operation]
    const kind = operation === OPERATION.turn ? SpanKind.CLIENT : SpanKind.INTERNAL
    const attributes = { ...given, [ATTRIBUTE.conversationId]: this.#conversationId }
    return this.#telemetry.tracer.startSpan(`${operation} ${subject}`, { kind, attributes, startTime }, this.#parent)
  }

  /** Marks the span as failed, and returns the label that says how. */
  fail(span: Span, error: unknown): Attributes {
    const { code, name } = Object(error)
    const failure = { [ATTRIBUTE.errorType]: [code, name].find((word) => typeof word === 'string') ?? '_OTHER' }
    // A provider's error can quote the prompt.
    const message = this.#telemetry.captureContent ? errorMessage(error) : undefined
    span.setAttributes(failure).setStatus({ code: SpanStatusCode.ERROR, message })
    return failure
  }

  capture(span: Span, content: () => Attributes): void {
    if (this.#telemetry.captureContent && span.isRecording()) span.setAttributes(content())
  }
}
