export { EnvironmentPlugin, type EnvironmentPluginOptions } from './environment-plugin'
