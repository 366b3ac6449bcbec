export type { AdapterOptions } from '../hosted/options'
export { pluginMiddleware } from './plugin-middleware'
