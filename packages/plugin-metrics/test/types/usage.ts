import { Agent } from '@org/agent'
import { formatMetrics, type Metrics, MetricsPlugin, type Pricing, readMetrics } from '@org/plugin-metrics'
import { priceList } from '@org/plugin-metrics/cost'
import { OtelPlugin } from '@org/plugin-metrics/otel'

const flat: Pricing = (model, usage) => (model.modelId === 'local' ? usage.outputTokens / 1e6 : undefined)
const pricing = priceList({ prices: { local: { inputPerMillion: 0, outputPerMillion: 0 } } })
new MetricsPlugin({ pricing: flat })

const agent = new Agent({ plugins: [new MetricsPlugin({ pricing }), new OtelPlugin({ captureContent: true })] })
agent.appState.get('metrics').totalTurns++
agent.appState.get<Metrics>('metrics')?.toolCallsByName satisfies Record<string, number> | undefined
formatMetrics(agent) satisfies string

// @ts-expect-error: a cost may be unknown
readMetrics(agent).turns.costUsd satisfies number
// @ts-expect-error: a misspelt option
new MetricsPlugin({ prices: pricing })
// @ts-expect-error: priceList has to be called
new MetricsPlugin({ pricing: priceList })
// @ts-expect-error: a price needs both rates
priceList({ prices: { local: { inputPerMillion: 1 } } })
// @ts-expect-error: a misspelt option
new OtelPlugin({ captureContents: true })
