export type { AdapterOptions } from '../shared/options'
export type { MiddlewareOptions } from './options'
export { pluginMiddleware } from './plugin-middleware'
