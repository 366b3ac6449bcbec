import type {
  Approval,
  AssistantMessage,
  ToolArgs,
  ToolResult,
  ToolResultPart,
  ToolSpec,
  ToolStatus,
} from '@org/agent-core'
import { isPlainObject } from '../freeze'
import { isOwnCall } from '../requests/model-reply'
import { toToolOutput } from './tool-output'

export interface CallIdentity {
  /** Our id for the call, which is unique in the conversation. */
  readonly callId: string
  /** The provider's id for the call, which may repeat. */
  readonly toolCallId: string
  readonly toolName: string
  /** What the model wrote. */
  readonly input: ToolArgs
  /** Why the call cannot run at all, in words for the model. */
  readonly problem?: string | undefined
  /** True if the only problem is that the arguments could not be read. */
  readonly isUnreadable?: boolean | undefined
}

/** What a plugin answered with in place of the tool. */
export interface Response {
  readonly plugin: string
  readonly result: ToolResult
}

/** What `onToolInput` did to a call. */
export interface Rewriting {
  /** The arguments for events, kept only after a private rewrite. */
  readonly publicArgs?: ToolArgs | undefined
  readonly rewrittenBy?: readonly string[] | undefined
}

/** What is stored of a call while it waits for approval. */
export interface Pause extends Rewriting {
  readonly plugin: string
  readonly reason: string
  /** The validated arguments, as JSON. */
  readonly shown: ToolArgs
  /** The input to validate again, kept only when the arguments are not plain JSON. */
  readonly rewritten?: ToolArgs | undefined
  /** The input that plain arguments were made from, if it differs. A framework that validates again may need it. */
  readonly input?: ToolArgs | undefined
  /** The arguments that a framework shows in its own request for approval. */
  readonly displayed?: ToolArgs | undefined
  readonly response?: Response | undefined
}

/**
 * A call as a snapshot or a session stores it. A call stays `running` until its result has passed `onToolResult`, so a
 * tool's result is never stored unredacted. A `closed` call will not run, and has not passed `onToolResult` yet.
 */
export type CallRecord = CallIdentity & CallState

export type CallState =
  | { readonly state: 'waiting' }
  | { readonly state: 'paused'; readonly pause: Pause }
  | { readonly state: 'running'; readonly ended?: ToolStatus }
  | { readonly state: 'closed'; readonly status: ToolStatus; readonly message: string; readonly blockedBy?: string }
  | { readonly state: 'done'; readonly result: ToolResult }

export const OUTCOME_UNKNOWN =
  'Outcome unknown: this call was interrupted, and may or may not have taken effect. Check before repeating it.'

interface ReplyFacts {
  /** The prefix of each `callId`. */
  readonly prefix: string
  readonly problems: ReadonlyMap<string, string> | undefined
  /** The provider's reason, if it cut the reply short. */
  readonly cutShort: string | undefined
  /** The tools that were on offer, if plugins narrowed them. */
  readonly offered: readonly ToolSpec[] | undefined
}

/** A record, with our own id, for each of a reply's calls. */
export function recordsOf(
  { content }: AssistantMessage,
  { prefix, problems, cutShort, offered }: ReplyFacts,
): CallRecord[] {
  const problemOf = (toolCallId: string, toolName: string): string | undefined => {
    if (cutShort)
      return `This call did not run, because the reply was cut short (${cutShort}) and it may be incomplete.`
    if (offered && !offered.some(({ name }) => name === toolName)) return unknownTool(toolName, offered)
    return problems?.get(toolCallId)
  }
  const records: CallRecord[] = []
  for (const part of content) {
    if (!isOwnCall(part)) continue
    const { toolCallId, toolName } = part
    const callId = `${prefix}-${records.length + 1}`
    const problem = problemOf(toolCallId, toolName)
    const unreadable = problem !== undefined && problem === problems?.get(toolCallId) && { isUnreadable: true }
    records.push({
      callId,
      toolCallId,
      toolName,
      input: part.input as ToolArgs,
      problem,
      ...unreadable,
      state: 'waiting',
    })
  }
  return records
}

export function unknownTool(toolName: string, offered: readonly ToolSpec[]): string {
  const offer =
    offered.length > 0 ? `The tools are: ${offered.map(({ name }) => name).join(', ')}.` : 'There are no tools.'
  return `There is no tool named "${toolName}". ${offer}`
}

/** True if `record` is a whole `CallRecord`. Use it on what comes out of storage. */
export function isCallRecord(record: CallRecord | undefined): boolean {
  const isText = (...values: unknown[]): boolean => values.every((value) => typeof value === 'string')
  if (!record || !isText(record.callId, record.toolCallId, record.toolName) || !isPlainObject(record.input))
    return false
  if (record.state === 'paused')
    return isText(record.pause?.plugin, record.pause?.reason) && record.pause.shown !== undefined
  if (record.state === 'closed') return isText(record.status, record.message)
  if (record.state === 'done') return Array.isArray(record.result?.content)
  return record.state === 'waiting' || record.state === 'running'
}

const publicApprovals = new WeakMap<Approval, Approval>()

export function approvalOf({ callId, toolName }: CallIdentity, { shown, reason, publicArgs }: Pause): Approval {
  const approval = Object.freeze({ id: callId, toolName, args: shown, reason })
  if (publicArgs) publicApprovals.set(approval, Object.freeze({ ...approval, args: publicArgs }))
  return approval
}

/** An approval as events may carry it: without private arguments. */
export function publicApproval(approval: Approval): Approval {
  return publicApprovals.get(approval) ?? approval
}

/** The approvals of the records that are paused. */
export function approvalsOf(records: readonly CallRecord[]): readonly Approval[] {
  return Object.freeze(records.flatMap((call) => (call.state === 'paused' ? approvalOf(call, call.pause) : [])))
}

export function resultPartOf({ toolCallId, toolName }: CallIdentity, result: ToolResult): ToolResultPart {
  return { type: 'tool-result', toolCallId, toolName, output: toToolOutput(result) }
}
