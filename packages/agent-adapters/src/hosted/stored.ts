import { AgentError, createAppState, is, type StateStore } from '@org/agent-core'
import type { ConversationData } from '@org/agent-host'

export const VERSION = 1

/** Where the plugins' context stands in a history that the framework keeps. */
export interface Placement extends Pick<ConversationData, 'notes' | 'binding'> {
  /** How many messages the last request had, and a fingerprint of them. */
  readonly length: number
  readonly outline: string
}

/** What every adapter stores of a conversation, beside `appState`. */
export interface Stored {
  readonly version: number
  readonly id: string
  /** `null` before the first turn. */
  readonly placement: Placement | null
}

export interface StoredWithState extends Stored {
  readonly appState: Readonly<Record<string, unknown>>
}

/** Throws `FORMAT_TOO_NEW` or `RECORD_DAMAGED`, naming `what`. `more` holds an adapter's checks of its own fields. */
export function checkStored(what: string, stored: Stored, more: Readonly<Record<string, boolean>> = {}): void {
  const version = stored?.version
  if (version > VERSION) {
    const message = `${what} has format version ${version}, and this release reads up to ${VERSION}. Upgrade @org/agent-adapters.`
    throw new AgentError('FORMAT_TOO_NEW', message)
  }
  const checks = {
    version: is.count[1](version),
    id: typeof stored?.id === 'string',
    placement: stored?.placement === null || isPlacement(stored?.placement),
    ...more,
  }
  const [field] = Object.entries(checks).find(([, holds]) => !holds) ?? []
  if (field) {
    const message = `${what} is damaged: "${field}" is missing or malformed. Nothing was changed. Restore it from a backup.`
    throw new AgentError('RECORD_DAMAGED', message)
  }
}

function isPlacement(placement: Placement | undefined): boolean {
  if (!placement?.binding || !Array.isArray(placement.notes)) return false
  const { length, outline, notes, binding } = placement
  return (
    [length, binding.staleBefore, binding.unboundBefore, ...notes.map((note) => note?.at)].every(Number.isInteger) &&
    [outline, binding.prefix, ...notes.flatMap(({ plugin, key, text }) => [plugin, key, text])].every(
      (value) => typeof value === 'string',
    )
  )
}

export function storeOf(appState: StoredWithState['appState']): StateStore {
  const store = new Map<string, string>()
  const { set } = createAppState(store)
  for (const [key, value] of Object.entries(appState)) set(key, value)
  return store
}
