import type { AgentEvent, ToolArgs, ToolResult, ToolStatus } from '@org/agent-core'
import type { CallIdentity } from './call-record'
import type { Invocation } from './invocation'
import { makeResult, textOf } from './tool-output'

/** How a call ended, before any plugin has seen its result. */
export interface Outcome {
  readonly status: ToolStatus
  readonly result: ToolResult
  /** True if the result came from the tool, or from a plugin in its place, and is not the host's own message. */
  readonly answered?: boolean
  readonly durationMs?: number
  readonly blockedBy?: string | undefined
  readonly respondedBy?: string
}

/** Runs `onToolResult`, and gives the `tool:end` event, with the result that the model gets. */
export async function reviewResult(
  invocation: Invocation,
  { callId, toolName }: CallIdentity,
  args: ToolArgs,
  outcome: Outcome,
): Promise<AgentEvent<'tool:end'>> {
  const { id: invocationId, turn } = invocation
  const { status, durationMs = 0, blockedBy, respondedBy } = outcome
  let result = outcome.result
  let text = textOf(result.content)
  let replacedBy: readonly string[] | undefined
  const originalChars = text.length

  function replace(plugin: string, replacement: ToolResult): void {
    result = replacement
    text = textOf(result.content)
    if (replacedBy?.at(-1) !== plugin) replacedBy = Object.freeze([...(replacedBy ?? []), plugin])
  }

  await invocation.hooks.dispatch(
    'onToolResult',
    (plugin, whileOpen) => ({
      agent: invocation.agent,
      invocationId,
      turn,
      requestContext: invocation.requestContext,
      cancelSignal: invocation.cancellation.signal,
      toolName,
      callId,
      args,
      status,
      respondedBy,
      result,
      text,
      durationMs,
      replace: whileOpen((content) => {
        const files = result.content.filter((part) => part.type === 'file')
        const parts = typeof content === 'string' ? [{ type: 'text', text: content } as const, ...files] : content
        replace(plugin, makeResult(parts, result.isError))
      }),
    }),
    (plugin) => {
      if (!outcome.answered) return
      const notice = `The tool ran, but its result was withheld because the plugin "${plugin}" failed. Do not run it again to see the result.`
      replace(plugin, makeResult(notice, true))
    },
  )

  return {
    type: 'tool:end',
    invocationId,
    turn,
    callId,
    toolName,
    args,
    status,
    result,
    durationMs,
    blockedBy,
    respondedBy,
    replacedBy,
    originalChars,
  }
}
