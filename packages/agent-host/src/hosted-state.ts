import { AgentError, is } from '@org/agent-core'
import { type CallRecord, isCallRecord } from './calls/call-record'
import type { Progress } from './invocation-types'
import type { StoredAnchors } from './requests/anchors'
import type { StoredHistory } from './requests/framework-history'
import type { Origin } from './requests/framework-planner'
import type { Placement } from './requests/outline'

/** Version 1 has only `id` and `placement`, and reads as version 2 with nothing else. */
export const HOSTED_VERSION = 2

/** What every adapter stores of a conversation, beside `appState`. */
export interface HostedState extends StoredHistory {
  readonly version: number
  readonly id: string
  readonly origin?: Origin | null | undefined
  /** The invocation that is under way, and its newest reply's calls that have no result yet. */
  readonly pending?: (Progress & { readonly calls: readonly CallRecord[] }) | null | undefined
}

/** Throws `FORMAT_TOO_NEW` or `RECORD_DAMAGED`, naming `what`. `more` holds an adapter's checks of its own fields. */
export function checkHostedState(
  what: string,
  stored: HostedState,
  more: Readonly<Record<string, boolean>> = {},
): void {
  const { version, id, placement, anchors, origin, pending } = stored ?? {}
  if (version > HOSTED_VERSION) {
    const message = `${what} has format version ${version}, and this release reads up to ${HOSTED_VERSION}. Upgrade @org/agent-adapters.`
    throw new AgentError('FORMAT_TOO_NEW', message)
  }
  const checks = {
    version: is.count[1](version),
    id: typeof id === 'string',
    placement: placement === null || isPlacement(placement),
    anchors: anchors == null || areAnchors(anchors),
    origin: origin == null || (typeof origin.provider === 'string' && Number.isInteger(origin.since)),
    pending: pending == null || isPending(pending),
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
  const texts = [outline, binding.prefix, ...notes.flatMap((note) => [note?.plugin, note?.key, note?.text])]
  return (
    [length, binding.staleBefore, binding.unboundBefore, ...notes.map((note) => note?.at)].every(Number.isInteger) &&
    texts.every((value) => typeof value === 'string')
  )
}

function areAnchors({ keys, edits }: StoredAnchors): boolean {
  return typeof keys === 'string' && is.object[1](edits) && Object.values(edits).every(is.object[1])
}

function isPending({ invocationId, turn, usage, calls }: NonNullable<HostedState['pending']>): boolean {
  return (
    typeof invocationId === 'string' &&
    Number.isInteger(turn) &&
    is.object[1](usage) &&
    Array.isArray(calls) &&
    calls.every(isCallRecord)
  )
}
