import { errorMessage } from './errors'
import type { AgentEvent, AgentEvents } from './events'

/** For observing. Listeners run synchronously, in the order they were added, and cannot change or break a run. */
export interface EventBus {
  /** Returns a function that unsubscribes. A listener's throw or rejection becomes a `warning`. */
  on<Type extends keyof AgentEvents>(type: Type, listener: (event: AgentEvent<Type>) => unknown): () => void
  on(type: '*', listener: (event: AgentEvent) => unknown): () => void
  /** Freezes the event and delivers it. */
  emit(event: AgentEvent): void
}

interface Subscription {
  readonly type: string
  readonly listener: (event: never) => unknown
}

export function createEventBus(): EventBus {
  // Replaced and never changed, so that a listener may subscribe or leave during a delivery.
  let subscriptions: readonly Subscription[] = []

  function emit(event: AgentEvent, isReport = false): void {
    let heard = false
    for (const { type, listener } of subscriptions) {
      if (type === event.type) heard = true
      else if (type !== '*') continue
      try {
        const returned = listener(Object.freeze(event) as never) as PromiseLike<unknown> | undefined
        returned?.then?.(undefined, (error) => report(event, error, isReport))
      } catch (error) {
        report(event, error, isReport)
      }
    }
    if (!heard && (event.type === 'warning' || event.type === 'plugin:error')) console.warn(event.message)
  }

  function report(event: AgentEvent, error: unknown, wasReport: boolean): void {
    const message = `A listener for "${event.type}" failed: ${errorMessage(error)}`
    // A listener that fails on every event would fail on each new warning too, without end.
    if (!wasReport) emit({ type: 'warning', message, error }, true)
  }

  return {
    emit: (event) => emit(event),
    on(type: string, listener: Subscription['listener']) {
      const subscription: Subscription = { type, listener }
      subscriptions = [...subscriptions, subscription]
      return () => {
        subscriptions = subscriptions.filter((other) => other !== subscription)
      }
    },
  }
}
