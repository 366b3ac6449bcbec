// Everything that we read from LangGraph's private API: a task's resume values, and a step's saved writes.

import { type BaseCheckpointSaver, getConfig } from '@langchain/langgraph'

/** What a task has written, and LangGraph has saved, before its step is complete. */
export type Write = readonly [taskId: string, channel: string, value: unknown]

interface Configurable {
  readonly thread_id?: string
  readonly checkpoint_ns?: string
  readonly checkpoint_map?: Readonly<Record<string, string>>
  readonly __pregel_task_id?: string
  readonly __pregel_checkpointer?: BaseCheckpointSaver
  readonly __pregel_scratchpad?: {
    readonly interruptCounter: number
    readonly resume: readonly unknown[]
    readonly nullResume?: unknown
  }
}

const configurable = (): Configurable => getConfig()?.configurable ?? {}

/** An object that identifies the running task, for use as a `WeakMap` key. */
export function currentTask(): object {
  return configurable().__pregel_scratchpad ?? {}
}

/** How often the running task has called `interrupt`. */
export function countInterrupts(): number {
  return (configurable().__pregel_scratchpad?.interruptCounter ?? -1) + 1
}

/** What the running task's next `interrupt` would return, or `undefined` if it would pause. */
export function nextAnswer(): unknown {
  const { resume = [], nullResume } = configurable().__pregel_scratchpad ?? {}
  const index = countInterrupts()
  return index < resume.length ? resume[index] : nullResume
}

/** The writes that are saved for the running task's step. */
export async function readWrites(): Promise<readonly Write[]> {
  const { thread_id, checkpoint_ns: task = '', checkpoint_map, __pregel_checkpointer: checkpointer } = configurable()
  const checkpoint_ns = task.split('|').slice(0, -1).join('|')
  const checkpoint_id = checkpoint_map?.[checkpoint_ns]
  const saved = await checkpointer?.getTuple({ configurable: { thread_id, checkpoint_ns, checkpoint_id } })
  return saved?.pendingWrites ?? []
}

/** The interrupt at which the running task last paused. */
export function lastInterrupt(writes: readonly Write[]): object | undefined {
  const { __pregel_task_id: task } = configurable()
  const found = writes.findLast(([taskId, channel]) => taskId === task && channel === '__interrupt__')
  return [found?.[2]].flat()[0] as object | undefined
}
