import { is } from '@org/agent-core'
import { checkHostedState, type HostedAgent } from '@org/agent-host'
import type { StateWithValues } from '../shared/state'
import type { PromptMessage } from './sdk-types'

/** The plugins' part of a conversation, as JSON. Store it whole, beside the messages, and keep it on the server. */
export interface PluginSnapshot {
  readonly version: number
  readonly id: string
  readonly appState: Readonly<Record<string, unknown>>
}

export function takeSnapshot(hosted: HostedAgent<PromptMessage>): PluginSnapshot {
  return JSON.parse(JSON.stringify({ ...hosted.toJSON(), appState: hosted.handle.appState.getAll() }))
}

/** Throws `FORMAT_TOO_NEW` or `RECORD_DAMAGED`. */
export function readSnapshot(snapshot: PluginSnapshot): StateWithValues {
  const stored: StateWithValues = JSON.parse(JSON.stringify(snapshot))
  checkHostedState('The snapshot', stored, { appState: is.object[1](stored.appState) })
  return stored
}
