export type { AgentHandle, RequestContext } from './agent-handle'
export { type AppState, createAppState, type StateStore } from './app-state'
export { AgentError, type ErrorCode, errorMessage } from './errors'
export { createEventBus, type EventBus } from './event-bus'
export type { AgentEvent, AgentEvents, ModelRequest, PluginText } from './events'
export type { Generate, Generated, GenerateOptions } from './generate'
export type { HookEvent, InputEvent, InvokeEndEvent, OutputEvent } from './hook-events'
export type {
  AssistantMessage,
  FilePart,
  Json,
  Message,
  ProviderOptions,
  ReasoningPart,
  SystemMessage,
  TextPart,
  ToolCallPart,
  ToolMessage,
  ToolOutput,
  ToolResultPart,
  UserMessage,
} from './messages'
export { checkOptions, is, type OptionRule } from './options'
export type {
  Approval,
  Decision,
  FinishReason,
  InvokeResult,
  ModelInfo,
  StopReason,
  ToolStatus,
  Usage,
} from './outcomes'
export type { Awaitable, Plugin } from './plugin'
export type { ExecutionResult, FileEntry, Sandbox } from './sandbox'
export type { Storage } from './storage'
export { type Feature, requireSupport } from './support'
export {
  type HostToolContext,
  type ResultPart,
  type Tool,
  type ToolArgs,
  type ToolContext,
  type ToolResult,
  type ToolSchema,
  type ToolSpec,
  tool,
  toolResult,
} from './tool'
export type { ToolAttempt, ToolCallEvent, ToolInputEvent, ToolResultEvent, ToolRunEvent } from './tool-hook-events'
export type { AfterTurnEvent, BeforeTurnEvent, ContextOptions, ModelErrorEvent, RequestEvent } from './turn-hook-events'
