// The README groups these exports by who needs them: every host, a host with its own loop, or an adapter.

export { CallBatch } from './calls/call-batch'
export { approvalsOf, type CallRecord, isCallRecord, OUTCOME_UNKNOWN } from './calls/call-record'
export { type Answer, type FrameworkCall, validatorOf } from './calls/framework-call'
export { copyArgs, parseArgs, showArgs } from './calls/tool-args'
export { resultOfOutput } from './calls/tool-output'
export { CANCELLED, Cancellation } from './cancellation'
export * from './deprecated'
export { deepFreeze, isPlainObject, isSameValue, thaw } from './freeze'
export type { GenerateRequest, HostModel, HostModels } from './hooks/generate'
export { JsonAnswer } from './hooks/json-answer'
export { type Caller, HostedAgent } from './hosted-agent'
export { checkHostedState, type HostedState } from './hosted-state'
export type { Invocation } from './invocation'
export type { Approve, Ending, Progress } from './invocation-types'
export { type Parent, parentOf } from './parent'
export { PluginRunner } from './plugin-runner'
export type { ContextDelivery } from './requests/context-planner'
export {
  Conversation,
  type ConversationData,
  type ConversationEdit,
  maskMessage,
  userMessage,
} from './requests/conversation'
export type { Dialect } from './requests/dialect'
export { toFileData } from './requests/file-data'
export type { FrameworkPlan } from './requests/framework-planner'
export { interruption } from './requests/model-errors'
export { isOwnCall, type ModelReply } from './requests/model-reply'
export type { TextPlace } from './requests/prompt-layout'
export { type ModelTraits, PROVIDERS } from './requests/providers'
export { ReplyReader } from './requests/reply-reader'
export { RequestPlanner } from './requests/request-planner'
export type { AttemptProgress, Turn, TurnResult } from './turn'
