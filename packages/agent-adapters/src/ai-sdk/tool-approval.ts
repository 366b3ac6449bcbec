import type { RequestContext } from '@org/agent-core'
import type { HostedAgent } from '@org/agent-host'
import { asSchema, type Tool, type ToolApprovalConfiguration, type ToolApprovalStatus, type ToolSet } from 'ai'
import { resumedApproval } from './approval-messages'
import type { PromptMessage } from './sdk-types'
import type { GatedTool } from './tools'

type Configuration = ToolApprovalConfiguration<ToolSet, unknown>
type Question = Parameters<Extract<Configuration, (...args: never[]) => unknown>>[0]
type Status = Exclude<ToolApprovalStatus, string | undefined>

export interface ToolApprovalOptions {
  readonly requestContext: RequestContext
  readonly gated: ReadonlyMap<string, GatedTool>
  /** The app's own `toolApproval`. */
  readonly own: Configuration | undefined
}

/**
 * The SDK's `toolApproval` for `approve: 'pause'`. The SDK calls it for each new tool call, and again just before it
 * runs an approved call. The SDK never runs a rejected call, so the plugins learn of a rejection in the next turn.
 */
export function toolApprovalOf(
  hosted: HostedAgent<PromptMessage>,
  { requestContext, gated, own }: ToolApprovalOptions,
): (question: Question) => Promise<ToolApprovalStatus> {
  return async (question) => {
    const { toolCall, tools, messages } = question
    const { toolCallId, toolName, input, providerExecuted } = toolCall
    const ours = gated.get(toolName)
    const resumed = resumedApproval(messages, toolCallId)
    const status = await appStatus(own, question)
    const isGated = ours && !providerExecuted && tools?.[toolName]?.inputSchema === ours.tool.inputSchema
    if (!isGated || status.type === 'denied') return status
    const call = {
      ...ours.callOf(input, { toolCallId, messages }),
      displayed: input,
      askedByApp: status.type === 'user-approval' ? (status.reason ?? 'This call needs approval.') : undefined,
      response: resumed && { approved: resumed.response.approved, reason: resumed.response.reason },
    }
    try {
      const gate = await hosted.gate({ requestContext, signal: undefined }, call)
      if (gate.state === 'paused') return { type: 'user-approval', reason: gate.reason }
      // A call that a plugin blocked or answered continues to `execute`, which returns that result and runs nothing.
      return gate.state === 'ready' && status.type === 'approved' ? status : undefined
    } catch (error) {
      await hosted.suspend()
      throw error
    }
  }
}

/** What the SDK would decide without plugins. The SDK skips `needsApproval` when `toolApproval` is a function. */
async function appStatus(own: Configuration | undefined, question: Question): Promise<Status> {
  const { toolCall, tools, toolsContext, messages, runtimeContext } = question
  const { toolCallId, toolName, input } = toolCall
  const tool = ownField(tools, toolName)
  const context = (): Promise<unknown> => contextOf(tool, ownField(toolsContext, toolName))

  const rule = typeof own === 'function' ? await own(question) : ownField(own, toolName)
  const said: ToolApprovalStatus =
    typeof rule === 'function'
      ? await rule(input, { toolCallId, messages, runtimeContext, toolContext: (await context()) as never })
      : rule
  const status = typeof said === 'string' ? { type: said } : (said ?? { type: 'not-applicable' })
  if (status.type === 'denied' || status.type === 'user-approval') return status

  const needsApproval =
    typeof tool?.needsApproval === 'function'
      ? await tool.needsApproval(input, { toolCallId, messages, context: await context() })
      : tool?.needsApproval
  return needsApproval ? { type: 'user-approval' } : status
}

async function contextOf(tool: Tool | undefined, context: unknown): Promise<unknown> {
  const outcome = tool?.contextSchema && (await asSchema(tool.contextSchema).validate?.(context))
  if (!outcome) return context
  if (outcome.success) return outcome.value
  throw outcome.error
}

/** Ignores inherited fields, because on resume a browser chooses the tool's name, and could send `constructor`. */
function ownField<Value>(record: Readonly<Record<string, Value>> | undefined, name: string): Value | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined
}
