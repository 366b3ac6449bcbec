import { ReducedValue, StateSchema } from '@langchain/langgraph'
import { is } from '@org/agent-core'
import { z } from 'zod'
import type { Progress } from '../hosted/hosted-agent'
import { checkStored, type StoredWithState, VERSION } from '../hosted/stored'

/** What a thread's checkpoints hold. */
export interface ThreadState extends StoredWithState {
  /** New for each invocation and each reply with calls. It tells whether the agent in memory is at this checkpoint. */
  readonly step: string
  /** The invocation that is under way, if it has had a turn. */
  readonly progress: Progress | null
  /** What the newest reply's calls need in another process: their ids, and the names of the tools that it was offered. */
  readonly calls: { readonly ids: readonly string[]; readonly tools: readonly string[] } | null
}

/** A whole state, or the keys that a call changed. A turn's calls write in the same step, and none may undo another. */
export type ThreadUpdate = ThreadState | { readonly set: ThreadState['appState']; readonly unset: readonly string[] }

function reduce(current: ThreadState, update: ThreadUpdate): ThreadState {
  if (!('set' in update)) return update
  const kept = Object.entries(current.appState).filter(([key]) => !update.unset.includes(key))
  return { ...current, appState: { ...Object.fromEntries(kept), ...update.set } }
}

/** The underscore keeps the field out of what `invoke` takes and gives. */
export function createStateSchema(): StateSchema<{ _plugins: ReducedValue<ThreadState, ThreadUpdate> }> {
  // `readState` does the checking, with errors that say what is wrong.
  const [value, inputSchema]: [z.ZodType<ThreadState>, z.ZodType<ThreadUpdate>] = [z.any(), z.any()]
  return new StateSchema({ _plugins: new ReducedValue(value, { inputSchema, reducer: reduce }) })
}

/** The thread's state, or a new one. */
export function readState(state: object, threadId: unknown): ThreadState {
  const stored = (state as { _plugins?: ThreadState })._plugins
  if (stored === undefined) {
    const id = String(threadId ?? crypto.randomUUID())
    return {
      version: VERSION,
      id,
      placement: null,
      appState: {},
      step: crypto.randomUUID(),
      progress: null,
      calls: null,
    }
  }
  checkStored('The thread state "_plugins"', stored, {
    appState: is.object[1](stored?.appState),
    calls: stored?.calls === null || [stored?.calls?.ids, stored?.calls?.tools].every(Array.isArray),
    step: typeof stored?.step === 'string',
    progress:
      stored?.progress === null ||
      (typeof stored?.progress?.invocationId === 'string' && is.object[1](stored.progress.usage)),
  })
  return stored
}

/** What has changed since `before`, if anything. */
export function changesSince(before: ThreadState['appState'], now: ThreadState['appState']): ThreadUpdate | undefined {
  const set = Object.entries(now).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]))
  const unset = Object.keys(before).filter((key) => !Object.hasOwn(now, key))
  return set.length + unset.length > 0 ? { set: Object.fromEntries(set), unset } : undefined
}
