export type { SteeringContext, SteeringRule } from './rule'
export { SteeringPlugin, type SteeringPluginOptions } from './steering-plugin'
