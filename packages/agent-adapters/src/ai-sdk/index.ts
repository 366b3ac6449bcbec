export type { AdapterOptions } from '../shared/options'
export type { WithPluginsOptions } from './options'
export type { PluginSnapshot } from './snapshot'
export { type PausingPlugins, type WithPlugins, type WrappingPlugins, withPlugins } from './with-plugins'
