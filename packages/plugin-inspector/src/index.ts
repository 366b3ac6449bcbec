export { type InspectorOptions, InspectorPlugin } from './inspector-plugin'
