import type { Usage } from '@org/agent-core'

export const NO_USAGE: Usage = Object.freeze({
  inputTokens: 0,
  outputTokens: 0,
  cacheReadInputTokens: 0,
  cacheWriteInputTokens: 0,
})

/** Usage as an AI SDK model reports it. Any number may be missing. */
export interface ModelUsage {
  readonly inputTokens?: {
    readonly total?: number | undefined
    readonly noCache?: number | undefined
    readonly cacheRead?: number | undefined
    readonly cacheWrite?: number | undefined
  }
  readonly outputTokens?: { readonly total?: number | undefined }
}

/** Returns `undefined` when the model reported no usage, which is not the same as zero tokens. */
export function readUsage(reported: ModelUsage | undefined): Usage | undefined {
  const { total, noCache, cacheRead = 0, cacheWrite = 0 } = reported?.inputTokens ?? {}
  const output = reported?.outputTokens?.total
  if (total == null && noCache == null && output == null) return undefined
  return Object.freeze({
    inputTokens: total ?? (noCache ?? 0) + cacheRead + cacheWrite,
    outputTokens: output ?? 0,
    cacheReadInputTokens: cacheRead,
    cacheWriteInputTokens: cacheWrite,
  })
}

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cacheReadInputTokens: a.cacheReadInputTokens + b.cacheReadInputTokens,
    cacheWriteInputTokens: a.cacheWriteInputTokens + b.cacheWriteInputTokens,
  }
}
