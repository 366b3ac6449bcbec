import { AgentError, type AppState } from '@org/agent-core'

export interface State {
  readonly version: 1
  /** The tools that searches have found in this conversation. */
  readonly found: readonly string[]
  /** The tools that earlier plugins took off offer in the newest turn. It is stored, since a search may wait for approval. */
  readonly withheld: readonly string[]
}

const KEY = 'tool-search'

export function loadState(appState: AppState): State {
  const stored = appState.get(KEY) ?? { version: 1, found: [], withheld: [] }
  if (stored.version > 1) {
    const message = `appState "${KEY}" has format ${stored.version}, and this release reads 1. Upgrade @org/plugin-tool-search.`
    throw new AgentError('FORMAT_TOO_NEW', message)
  }
  if (!Array.isArray(stored.found) || !Array.isArray(stored.withheld)) {
    throw new AgentError('INVALID_STATE', `appState "${KEY}" holds something else. Keep that under another key.`)
  }
  return stored
}

export function saveState(appState: AppState, state: State): void {
  appState.set(KEY, state)
}
