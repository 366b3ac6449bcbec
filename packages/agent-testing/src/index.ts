export {
  type RecordedRequest,
  type ScriptedCall,
  type ScriptedModel,
  type ScriptedModelOptions,
  type ScriptedReply,
  type ScriptStep,
  scriptedModel,
} from './scripted-model'
