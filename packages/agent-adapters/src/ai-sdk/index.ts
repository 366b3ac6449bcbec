export type { AdapterOptions } from '../hosted/options'
export { type PluginSnapshot, type WithPlugins, type WithPluginsOptions, withPlugins } from './with-plugins'
