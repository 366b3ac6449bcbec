import { createAppState, type StateStore } from '@org/agent-core'
import type { HostedState } from '@org/agent-host'

/** The stored form in a framework that has no state of its own for the plugins to use. */
export interface StateWithValues extends HostedState {
  readonly appState: Readonly<Record<string, unknown>>
}

export function storeOf(appState: StateWithValues['appState']): StateStore {
  const store = new Map<string, string>()
  const { set } = createAppState(store)
  for (const [key, value] of Object.entries(appState)) set(key, value)
  return store
}
