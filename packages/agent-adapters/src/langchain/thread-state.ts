import { AIMessage, type BaseMessage } from '@langchain/core/messages'
import { ReducedValue, StateSchema } from '@langchain/langgraph'
import { is, type ToolArgs, type ToolSpec } from '@org/agent-core'
import { type CallRecord, checkHostedState, type Progress } from '@org/agent-host'
import { z } from 'zod'
import { callPart } from '../shared/parts'
import type { StateWithValues } from '../shared/state'

export const VERSION = 2

/** What a thread's checkpoints hold. */
export interface ThreadState extends StateWithValues {
  /** A random id, new for each invocation and each reply with calls. It matches a checkpoint to an agent in memory. */
  readonly step: string
  /** The app's tools in the newest turn. LangChain shows them to a middleware only in a model call. */
  readonly tools: readonly Pick<ToolSpec, 'name' | 'keepResult'>[]
  /** The id of the newest message at this step. The user messages after it have yet to pass `onInput`. */
  readonly lastMessageId?: string | undefined
  /** The `revision` of the newest `Changes` in this step. */
  readonly revision?: number | undefined
}

/** Version 1 has these in place of `pending` and `tools`. */
interface Version1 {
  readonly progress: Progress | null
  /** Our ids for the newest reply's calls, in order, and the names of the tools that it was offered. */
  readonly calls: { readonly ids: readonly string[]; readonly tools: readonly string[] } | null
}

/** The keys of `appState` that have changed in this step, when a call ends. */
export interface Changes {
  readonly set: ThreadState['appState']
  readonly unset: readonly string[]
  /** Lets `reduce` skip older changes. LangGraph applies writes in call order, but a paused call finishes later. */
  readonly revision?: number
}

export type ThreadUpdate = ThreadState | Changes

export function reduce(current: ThreadState, update: ThreadUpdate): ThreadState {
  if (!('set' in update)) return update
  const { set, unset, revision = 0 } = update
  if (revision < (current.revision ?? 0)) return current
  const kept = Object.entries(current.appState).filter(([key]) => !unset.includes(key))
  return { ...current, revision, appState: { ...Object.fromEntries(kept), ...set } }
}

/** The underscore keeps the field out of what `invoke` takes and returns. */
export function createStateSchema(): StateSchema<{ _plugins: ReducedValue<ThreadState, ThreadUpdate> }> {
  // `readState` does the checking, with errors that say what is wrong.
  const [value, inputSchema]: [z.ZodType<ThreadState>, z.ZodType<ThreadUpdate>] = [z.any(), z.any()]
  return new StateSchema({ _plugins: new ReducedValue(value, { inputSchema, reducer: reduce }) })
}

/** The thread's state, or a new one. A state of version 1 gets today's fields, and keeps its `version`. */
export function readState(state: { readonly messages: readonly BaseMessage[] }, threadId: unknown): ThreadState {
  const stored = (state as { _plugins?: ThreadState & Version1 })._plugins
  if (stored === undefined) {
    const id = String(threadId ?? crypto.randomUUID())
    return { version: VERSION, id, placement: null, appState: {}, step: crypto.randomUUID(), tools: [] }
  }
  const { version, appState, step, tools, calls, progress } = stored ?? {}
  const ofVersion: Record<string, boolean> =
    version === 1
      ? {
          calls: calls === null || [calls?.ids, calls?.tools].every(Array.isArray),
          progress: progress === null || (typeof progress?.invocationId === 'string' && is.object[1](progress.usage)),
        }
      : { tools: Array.isArray(tools) && tools.every((tool) => typeof tool?.name === 'string') }
  const checks = { appState: is.object[1](appState), step: typeof step === 'string', ...ofVersion }
  checkHostedState('The thread state "_plugins"', stored, checks)
  return version === 1 ? migrate(stored, state.messages) : stored
}

function migrate({ progress, calls, ...same }: ThreadState & Version1, messages: readonly BaseMessage[]): ThreadState {
  const requested = messages.findLast(AIMessage.isInstance)?.tool_calls ?? []
  const records = requested.flatMap(({ id: toolCallId = '', name: toolName, args }, index): CallRecord[] => {
    const callId = calls?.ids[index]
    const input = callPart(toolCallId, toolName, args).input as ToolArgs
    return callId ? [{ callId, toolCallId, toolName, input, state: 'waiting' }] : []
  })
  const tools = (calls?.tools ?? []).map((name) => ({ name }))
  return { ...same, tools, pending: progress && { ...progress, calls: records } }
}

/** `state` without the calls that `messages` answer. The plugins saw those results when they were made. */
export function withoutAnswered(state: ThreadState, messages: readonly unknown[]): ThreadState {
  const { pending } = state
  if (!pending) return state
  const answered = new Set(messages.map((message) => Object(message).tool_call_id))
  return {
    ...state,
    pending: { ...pending, calls: pending.calls.filter(({ toolCallId }) => !answered.has(toolCallId)) },
  }
}

/** What has changed since `before`, if anything. */
export function changesSince(before: ThreadState['appState'], now: ThreadState['appState']): Changes | undefined {
  const set = Object.entries(now).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]))
  const unset = Object.keys(before).filter((key) => !Object.hasOwn(now, key))
  return set.length + unset.length > 0 ? { set: Object.fromEntries(set), unset } : undefined
}
