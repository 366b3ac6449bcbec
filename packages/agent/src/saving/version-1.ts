import type { Message } from '@org/agent-core'
import { isSameValue } from '@org/agent-host'
import { textOfMessage } from '../history'
import type { Change, Edit, LogRecord } from './change'
import { type SavedState, UNKNOWN_PLUGIN } from './saved-state'

/** Version 1 cut the messages to `from` items and added to them. After a compaction it wrote them all again. */
interface ChangeV1 extends Change {
  readonly messages?: { readonly from: number; readonly add: readonly Message[] }
}

/**
 * Converts a version 1 record to the current format. `state` is the state just before the record. Version 1 had no
 * message ids, so they are made from each message's position.
 */
export function fromVersion1(record: LogRecord, state: SavedState): LogRecord {
  const { messages, ...change }: ChangeV1 = record.change
  if (!messages) return record
  const { seq, at } = record
  const { from, add } = messages
  const idOf = (index: number): string => `v1-${seq}-${index}`
  const edits: Edit[] = []
  let first = 0

  const old = state.messages.slice(from).map(({ message }) => message)
  const repeats = (cut: number, offset: number): boolean =>
    old.every((message, index) => index < cut || isSameValue(message, add[index - cut + offset]))
  if (repeats(0, 0)) first = old.length
  else {
    let cut = 1
    while (!repeats(cut, 1)) cut++
    edits.push({ type: 'compact', cut, summary: textOfMessage(add[0]), id: idOf(0), at, plugin: UNKNOWN_PLUGIN })
    first = 1 + old.length - cut
  }

  for (let index = first; index < add.length; index++) {
    const message = add[index] as Message
    const callIds = isSameValue(message, state.reply?.message) ? state.calls.map(({ callId }) => callId) : undefined
    edits.push({ type: 'add', message, id: idOf(index), at, callIds })
  }
  return { ...record, change: { ...change, edits } }
}
