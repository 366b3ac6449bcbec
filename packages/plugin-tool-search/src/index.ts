export { ToolSearchPlugin, type ToolSearchPluginOptions } from './tool-search-plugin'
