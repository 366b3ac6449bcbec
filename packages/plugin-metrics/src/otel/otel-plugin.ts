import { type Histogram, type MeterProvider, metrics, type TracerProvider, trace } from '@opentelemetry/api'
import { type AgentHandle, checkOptions, is, type OptionRule, type Plugin } from '@org/agent-core'
import { HISTOGRAM, SCOPE } from './conventions'
import { type Histograms, InvocationTrace, type Telemetry } from './invocation-trace'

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

/** Reports invocations, turns and tool calls as OpenTelemetry spans and metrics. It never changes a run. */
export class OtelPlugin implements Plugin {
  readonly name: string = 'otel'
  readonly #options: OtelPluginOptions
  readonly #histograms = new WeakMap<MeterProvider, Histograms>()

  constructor(options: OtelPluginOptions = {}) {
    checkOptions('OtelPlugin', options, OPTIONS)
    this.#options = { ...options }
  }

  initAgent(agent: AgentHandle): void {
    const traces = new Map<string | undefined, InvocationTrace>()
    agent.events.on('*', (event) => {
      if (!('invocationId' in event)) return
      const { invocationId } = event
      if (event.type === 'invoke:start') traces.set(invocationId, new InvocationTrace(agent, event, this.#telemetry()))
      const current = traces.get(invocationId)
      if (event.type === 'invoke:end') traces.delete(invocationId)
      current?.record(event)
    })
  }

  /** Looked up for each invocation, because an app may register its SDK after it has made the plugin. */
  #telemetry(): Telemetry {
    const { tracerProvider = trace, meterProvider = metrics.getMeterProvider(), captureContent = false } = this.#options
    const histograms = this.#histograms.get(meterProvider) ?? createHistograms(meterProvider)
    this.#histograms.set(meterProvider, histograms)
    return { tracer: tracerProvider.getTracer(SCOPE), histograms, captureContent }
  }
}

function createHistograms(provider: MeterProvider): Histograms {
  const meter = provider.getMeter(SCOPE)
  const create = (kind: keyof Histograms): Histogram => {
    const { name, unit, buckets } = HISTOGRAM[kind]
    return meter.createHistogram(name, { unit, advice: { explicitBucketBoundaries: buckets } })
  }
  return { tokens: create('tokens'), turn: create('turn'), call: create('call'), invocation: create('invocation') }
}
