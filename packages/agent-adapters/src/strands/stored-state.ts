import type { StateStore } from '@org/agent-core'
import { checkHostedState, type HostedState } from '@org/agent-host'
import type { LocalAgent } from '@strands-agents/sdk'

/** The key of the adapter's own record in Strands' `appState`. Plugins do not see it. */
const RECORD_KEY = 'agent-plugins'

export function readRecord(agent: LocalAgent): HostedState | undefined {
  const stored = agent.appState.get(RECORD_KEY) as HostedState | undefined
  if (stored !== undefined) checkHostedState(`The appState key "${RECORD_KEY}"`, stored)
  return stored
}

/** Returns the record as JSON. */
export function writeRecord(agent: LocalAgent, record: HostedState): string {
  // Strands refuses a field that is `undefined`, which JSON leaves out.
  const json = JSON.stringify(record)
  agent.appState.set(RECORD_KEY, JSON.parse(json))
  return json
}

export function storeOf(agent: LocalAgent): StateStore {
  const keys = (): string[] => agent.appState.keys().filter((key) => key !== RECORD_KEY)
  return {
    keys,
    get: (key) => (keys().includes(key) ? JSON.stringify(agent.appState.get(key)) : undefined),
    set: (key, json) => agent.appState.set(key, JSON.parse(json)),
    delete: (key) => agent.appState.delete(key),
  }
}
