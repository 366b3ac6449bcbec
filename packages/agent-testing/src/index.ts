export { checkPlugin } from './check-plugin/check-plugin'
export type { CheckPluginOptions, PluginCheck, PluginFault } from './check-plugin/options'
export { checkStorage } from './check-storage'
export type { HostName } from './hosts/test-agent'
export type { RecordedCall, RecordedTurn } from './recording'
export { type HostedRun, type HostedRunOptions, type PluginRun, type RunPluginOptions, runPlugin } from './run-plugin'
export {
  type RecordedRequest,
  type ScriptedCall,
  type ScriptedModel,
  type ScriptedModelOptions,
  type ScriptedReply,
  type ScriptStep,
  scriptedModel,
} from './scripted-model'
export type { StandInTools } from './stand-in-tools'
