import type { AgentEvent, ToolResult, ToolStatus } from '@org/agent-core'
import { withPlugin } from '../hooks/arguments'
import type { Invocation } from '../invocation'
import type { Scope } from '../parent'
import type { CallView } from './gate'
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
  /** What the tool threw. */
  readonly error?: unknown
}

/**
 * Runs `onToolResult`, and returns the `tool:end` event, with the result that the model gets. For a subagent's call the
 * parent's plugins go first, so that the subagent's plugins cannot store text that the parent's would redact.
 */
export async function reviewResult(
  { id: invocationId, turn, scopes }: Invocation,
  { callId, toolCallId, toolName, args, publicArgs, rewrittenBy }: CallView,
  outcome: Outcome,
  keepResult: boolean,
): Promise<AgentEvent<'tool:end'>> {
  const { status, durationMs = 0, blockedBy, respondedBy } = outcome
  let result = outcome.result
  let text = textOf(result.content)
  let replacedBy: readonly string[] | undefined
  const originalChars = text.length

  function replace(plugin: string, replacement: ToolResult): void {
    result = replacement
    text = textOf(result.content)
    replacedBy = withPlugin(replacedBy, plugin)
  }

  for (let depth = scopes.length - 1; depth >= 0; depth--) {
    const { invocation, subagent } = scopes[depth] as Scope
    if (invocation.runner.plugins.onToolResult.length === 0) continue
    await invocation.hooks.dispatch(
      'onToolResult',
      (plugin, whileOpen) => ({
        toolName,
        callId,
        subagent,
        args,
        publicArgs,
        status,
        keepResult,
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
  }

  return {
    type: 'tool:end',
    invocationId,
    turn,
    callId,
    toolCallId,
    toolName,
    args: publicArgs,
    rewrittenBy,
    status,
    result,
    durationMs,
    blockedBy,
    respondedBy,
    replacedBy,
    originalChars,
    // The error may hold what a plugin took out of the result, or the private arguments.
    error: replacedBy || publicArgs !== args ? undefined : outcome.error,
  }
}
