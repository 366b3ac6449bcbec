import { AgentError, type Message } from '@org/agent-core'
import { deepFreeze, userMessage } from '@org/agent-host'
import { textOfMessage } from '../history'
import type { Change, SavedMessage } from './change'
import { SavedState } from './saved-state'
import type { SessionFolder } from './session-folder'
import { applyRecords } from './session-log'

/** A message as it was written, before any mask. */
export type TranscriptMessage = Message & {
  /** The caller's `messageId`, or else random. It never changes. */
  readonly id: string
  /** When it entered the conversation, in ISO 8601. */
  readonly createdAt: string
  /** The plugin that wrote it, if one did. */
  readonly plugin?: string
  /** For a reply, the `callId` of each of its calls that the provider did not run, in order. */
  readonly callIds?: readonly string[]
}

/** Reads the whole log up to record `last`. A summary stands after the last message that it replaced. */
export async function readTranscript(folder: SessionFolder, last: number): Promise<TranscriptMessage[]> {
  const state = new SavedState()
  const written: Omit<SavedMessage, 'seq'>[] = []
  const indexOf = (id: string | undefined): number => {
    const index = written.findLastIndex((message) => message.id === id)
    return index < 0 ? written.length : index
  }
  await applyRecords(folder, state, last, (edit) => {
    if (edit.type === 'add') written.push({ ...edit, message: edit.message ?? (state.reply?.message as Message) })
    else if (edit.type === 'rewind') written.length = indexOf(edit.id)
    else if (edit.type === 'compact')
      written.splice(indexOf(state.messages[edit.cut]?.id), 0, { ...edit, message: userMessage(edit.summary) })
  })
  return written.map(({ message, id, at, plugin, callIds }) =>
    deepFreeze({
      ...message,
      id,
      createdAt: new Date(at).toISOString(),
      ...(plugin && { plugin }),
      ...(callIds && { callIds }),
    }),
  )
}

/** The change that takes a session back to just before the user message `id`. */
export async function rewindTo(folder: SessionFolder, state: SavedState, id: string): Promise<Change> {
  const keep = state.messages.findLastIndex((message) => message.id === id)
  const past = keep < 0 ? await beforeCompacted(folder, state, id) : undefined
  const target = past?.target ?? state.messages[keep]
  if (!target || !isInput(target)) {
    throw new AgentError(
      'INVALID_INPUT',
      `rewind: the session has no user message with the id "${id}". transcript() lists them.`,
    )
  }

  const messages = past?.messages ?? state.messages.slice(0, keep)
  return {
    edits: [{ type: 'rewind', id, seq: target.seq, keep: past ? 0 : keep, restore: past ? messages : [] }],
    // After a compaction, the positions of retained context are lost. Context that still applies is sent again.
    notes: { from: past ? 0 : state.notes.filter(({ at }) => at <= keep).length, add: [] },
    binding: { prefix: '', staleBefore: messages.length, unboundBefore: 0 },
    lastMessage: textOfMessage(messages.findLast(isInput)?.message),
    reply: null,
    receipt: null,
    claimed: false,
  }
}

const isInput = ({ message, plugin }: Pick<SavedMessage, 'message' | 'plugin'>): boolean =>
  message.role === 'user' && plugin === undefined

/** For a message that compaction has removed: replays the log to find the message and the history just before it. */
async function beforeCompacted(
  folder: SessionFolder,
  { last }: SavedState,
  id: string,
): Promise<{ readonly target: SavedMessage; readonly messages: readonly SavedMessage[] } | undefined> {
  const replay = new SavedState()
  const seen: string[] = []
  let found: { target: SavedMessage; messages: readonly SavedMessage[] } | undefined
  await applyRecords(folder, replay, last.seq, (edit, seq) => {
    if (edit.type === 'rewind') seen.length = Math.max(0, seen.lastIndexOf(edit.id))
    if (edit.type !== 'add') return
    seen.push(edit.id)
    if (edit.id === id && edit.message)
      found = { target: { ...edit, message: edit.message, seq }, messages: replay.messages.slice() }
  })
  return seen.includes(id) ? found : undefined
}
