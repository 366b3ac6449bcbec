import { context, type Histogram, type MeterProvider, metrics, type TracerProvider, trace } from '@opentelemetry/api'
import { type AgentHandle, checkOptions, is, type OptionRule, type Plugin } from '@org/agent-core'
import { HISTOGRAM, REDACTION_COUNTER, SCHEMA_URL, SCOPE } from './conventions'
import { InvocationTrace } from './invocation-trace'
import { type Instruments, Spans, type Telemetry } from './spans'

export interface OtelPluginOptions {
  /** The globally registered one by default. */
  readonly tracerProvider?: TracerProvider | undefined
  /** The globally registered one by default. */
  readonly meterProvider?: MeterProvider | undefined
  /** Puts prompts, replies, tools' arguments and results, and error messages on the spans. False by default. */
  readonly captureContent?: boolean | undefined
}

const OPTIONS: Record<keyof OtelPluginOptions, OptionRule> = {
  tracerProvider: ['a TracerProvider', (value) => is.function[1](Object(value).getTracer)],
  meterProvider: ['a MeterProvider', (value) => is.function[1](Object(value).getMeter)],
  captureContent: is.boolean,
}

/** Reports invocations, model calls and tool calls as OpenTelemetry spans and metrics. It never changes a run. */
export class OtelPlugin implements Plugin {
  readonly name: string = 'otel'
  readonly #options: OtelPluginOptions
  readonly #instruments = new WeakMap<MeterProvider, Instruments>()

  constructor(options: OtelPluginOptions = {}) {
    checkOptions('OtelPlugin', options, OPTIONS)
    this.#options = { ...options }
  }

  initAgent(agent: AgentHandle): void {
    const traces = new Map<string | undefined, InvocationTrace>()
    agent.events.on('*', (event) => {
      if (!('invocationId' in event)) return
      const { invocationId } = event
      if (event.type === 'invoke:start') {
        // Listeners run in the caller's async context, so the active span is the caller's.
        const spans = new Spans(this.#telemetry(), agent.id, context.active())
        traces.set(invocationId, new InvocationTrace(agent, event, spans))
      }
      const current = traces.get(invocationId)
      if (event.type === 'invoke:end') traces.delete(invocationId)
      current?.record(event)
    })
  }

  /** Looked up for each invocation, because an app may register its SDK after it has made the plugin. */
  #telemetry(): Telemetry {
    const {
      tracerProvider = trace.getTracerProvider(),
      meterProvider = metrics.getMeterProvider(),
      captureContent = false,
    } = this.#options
    const instruments = this.#instruments.get(meterProvider) ?? createInstruments(meterProvider)
    this.#instruments.set(meterProvider, instruments)
    const tracer = tracerProvider.getTracer(SCOPE, undefined, { schemaUrl: SCHEMA_URL })
    return { tracer, instruments, captureContent }
  }
}

function createInstruments(provider: MeterProvider): Instruments {
  const meter = provider.getMeter(SCOPE, undefined, { schemaUrl: SCHEMA_URL })
  const create = (kind: keyof typeof HISTOGRAM): Histogram => {
    const { name, unit, buckets } = HISTOGRAM[kind]
    return meter.createHistogram(name, { unit, advice: { explicitBucketBoundaries: buckets } })
  }
  return {
    tokens: create('tokens'),
    turn: create('turn'),
    call: create('call'),
    invocation: create('invocation'),
    redactions: meter.createCounter(REDACTION_COUNTER.name, { unit: REDACTION_COUNTER.unit }),
  }
}
