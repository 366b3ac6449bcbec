import type { ToolContext } from '@org/agent-core'
import { pause } from '../pace'

/** Work on a longer result can take hundreds of megabytes, so the whole process does one such job at a time. */
const LARGE_CHARS = 1_000_000
const LARGE_JOBS = {}

/** The end of each queue. It never rejects. */
const tails = new WeakMap<object, Promise<unknown>>()

/**
 * Runs a conversation's searches and queries one at a time, however many the model asked for at once. Each
 * conversation has at most one job in the queue for large results, so a batch cannot push the others back.
 */
export function inTurn<Out>(context: ToolContext, chars: number, job: () => Promise<Out>): Promise<Out> {
  const start = async (): Promise<Out> => {
    await pause()
    context.cancelSignal.throwIfAborted()
    return job()
  }
  return enqueue(context.agent, chars > LARGE_CHARS ? () => enqueue(LARGE_JOBS, start) : start)
}

function enqueue<Out>(queue: object, job: () => Promise<Out>): Promise<Out> {
  const result = (tails.get(queue) ?? Promise.resolve()).then(job)
  const forget = (): void => {}
  tails.set(queue, result.then(forget, forget))
  return result
}
