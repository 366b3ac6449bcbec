import { context, metrics, propagation, trace } from '@opentelemetry/api'
import { OTLPMetricExporter } from '@opentelemetry/exporter-metrics-otlp-http'
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http'
import { MeterProvider, PeriodicExportingMetricReader } from '@opentelemetry/sdk-metrics'
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node'
import { onTestFinished } from 'vitest'
import { serve } from './loopback'

const plain = (item) => ({
  ...item,
  attributes: Object.fromEntries((item.attributes ?? []).map(({ key, value }) => [key, Object.values(value)[0]])),
})

/** The real SDK, exporting OTLP to a receiver on loopback. `received` shuts it down and gives what arrived. */
export async function startCollector({ global = true } = {}) {
  const bodies = { '/v1/traces': [], '/v1/metrics': [] }
  const url = await serve((path, body) => {
    bodies[path].push(JSON.parse(body))
    return { type: 'application/json', body: '{}' }
  })
  const tracerProvider = new NodeTracerProvider({
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter({ url: `${url}/v1/traces` }))],
  })
  const exporter = new OTLPMetricExporter({ url: `${url}/v1/metrics` })
  const meterProvider = new MeterProvider({ readers: [new PeriodicExportingMetricReader({ exporter })] })
  if (global) {
    tracerProvider.register()
    metrics.setGlobalMeterProvider(meterProvider)
    onTestFinished(() => {
      for (const api of [trace, metrics, context, propagation]) api.disable()
    })
  }

  async function received() {
    await Promise.all([tracerProvider.shutdown(), meterProvider.shutdown()])
    const scopes = bodies['/v1/traces'].flatMap((body) => body.resourceSpans).flatMap(({ scopeSpans }) => scopeSpans)
    const measured = bodies['/v1/metrics'].at(-1)?.resourceMetrics[0].scopeMetrics[0].metrics ?? []
    return {
      spans: scopes.flatMap(({ spans }) => spans).map((span) => ({ ...plain(span), events: span.events.map(plain) })),
      points: Object.fromEntries(
        measured.map(({ name, histogram, sum }) => [name, (histogram ?? sum).dataPoints.map(plain)]),
      ),
      raw: JSON.stringify(bodies),
    }
  }
  return { tracerProvider, meterProvider, received }
}
