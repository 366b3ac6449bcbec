export { formatMetrics } from './format-metrics'
export type { Metrics, ModelCounts, ToolCounts } from './metrics'
export { MetricsPlugin, type MetricsPluginOptions, type Pricing } from './metrics-plugin'
export { type CallStats, type MetricsReport, readMetrics, type TurnStats } from './report'
