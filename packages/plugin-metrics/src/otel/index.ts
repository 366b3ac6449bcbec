export { OtelPlugin, type OtelPluginOptions } from './otel-plugin'
