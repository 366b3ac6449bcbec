import type { wrapLanguageModel } from 'ai'

// `ai` does not export the model specification's types, and its own copy is the one that must fit.
export type GivenModel = Parameters<typeof wrapLanguageModel>[0]['model']
export type Model = ReturnType<typeof wrapLanguageModel>
export type CallOptions = Parameters<Model['doGenerate']>[0]
export type PromptMessage = CallOptions['prompt'][number]
export type Generated = Awaited<ReturnType<Model['doGenerate']>>
export type Streamed = Awaited<ReturnType<Model['doStream']>>
export type StreamPart = Streamed['stream'] extends ReadableStream<infer Part> ? Part : never
export type PromptPart = Exclude<PromptMessage['content'], string>[number]
export type Output = Extract<PromptPart, { type: 'tool-result' }>['output']
export type FinishPart = Extract<StreamPart, { type: 'finish' }>
