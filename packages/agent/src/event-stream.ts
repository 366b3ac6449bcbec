import type { AgentEvent } from '@org/agent-core'
import type { Cancellation } from '@org/agent-host'

/** What a run needs of the consumer of `stream()`. */
export interface Follower {
  /** Takes each event of the run. */
  push(event: AgentEvent): void
  /** Sets what to cancel if the consumer stops reading. */
  follow(cancellation: Cancellation): void
  /** Resolves once the consumer has taken every event and asks for the next. */
  caughtUp(): Promise<void>
}

type Step = IteratorResult<AgentEvent, undefined>

const DONE: Step = { done: true, value: undefined }

/**
 * One invocation's events as an async iterator. The run starts at the first `next`, and leaving cancels it. A
 * generator would not do: it cannot be left while a `next` is waiting.
 */
export function eventStream(start: (follower: Follower) => Promise<unknown>): AsyncIterableIterator<AgentEvent> {
  let queue: AgentEvent[] = []
  let taken = 0
  const waiting: ((step: Step | Promise<Step>) => void)[] = []
  const wait = (take: (typeof waiting)[number]): void => void waiting.push(take)
  let onCaughtUp: (() => void) | undefined
  let cancellation: Cancellation | undefined
  let invocationId: string | undefined
  let run: Promise<void> | undefined
  let state: 'open' | 'ended' | 'left' = 'open'
  let failure: { readonly error: unknown } | undefined

  const follower: Follower = {
    push(event) {
      if (state !== 'open') return
      // Work that an earlier invocation left behind may still emit.
      if (event.type === 'invoke:start') invocationId ??= event.invocationId
      if (((event as { invocationId?: string }).invocationId ?? invocationId) !== invocationId) return
      const take = waiting.shift()
      if (take) take({ done: false, value: event })
      else queue.push(event)
    },
    follow(current) {
      cancellation = current
    },
    caughtUp: () =>
      new Promise((resolve) => {
        if (waiting.length > 0) resolve()
        else onCaughtUp = resolve
      }),
  }

  function last(): Promise<Step> {
    const thrown = failure
    failure = undefined
    return thrown && state === 'ended' ? Promise.reject(thrown.error) : Promise.resolve(DONE)
  }

  function end(): void {
    if (state === 'open') state = 'ended'
    for (const take of waiting.splice(0)) take(last())
  }

  return {
    [Symbol.asyncIterator]() {
      return this
    },
    next() {
      const value = queue[taken]
      if (value) {
        if (++taken === queue.length) [queue, taken] = [[], 0]
        return Promise.resolve({ done: false, value })
      }
      if (state !== 'open') return last()
      const step = new Promise<Step>(wait)
      run ??= start(follower).then(end, (error: unknown) => {
        failure = { error }
        end()
      })
      onCaughtUp?.()
      onCaughtUp = undefined
      return step
    },
    async return() {
      state = 'left'
      queue = []
      cancellation?.cancel()
      // Wait for the run, so that after the consumer's `break` the agent is idle and its history is complete.
      await run
      return DONE
    },
  }
}
