import { AgentError, type InvokeResult, type UserMessage } from '@org/agent-core'
import type { Receipt } from './change'
import type { SavedState } from './saved-state'
import { type SessionFolder, sha256 } from './session-folder'

// A session's state holds only the newest message's receipt. Older ones have a key each, which a load never reads.

const nameOf = async (id: string): Promise<string> => `messages/${await sha256(JSON.stringify(id))}.json`

/** The session's id is mixed in, so that equal messages in two sessions do not look alike. */
export function digestOf(folder: SessionFolder, { content }: UserMessage): Promise<string> {
  return sha256(JSON.stringify([folder.id, content]))
}

/** The receipt for `id`, if the session has that message. Throws `INVALID_INPUT` if `id` belongs to another message. */
export async function findReceipt(
  folder: SessionFolder,
  state: SavedState,
  id: string,
  digest: string,
): Promise<Receipt | undefined> {
  const stored = state.receipt?.id === id ? state.receipt : (await folder.read<Receipt>(await nameOf(id)))?.entry
  const receipt = stored && !state.wasRewound(stored.seq) ? stored : undefined
  if (receipt ? receipt.digest === digest : !state.messages.some((message) => message.id === id)) return receipt
  const message = `The messageId "${id}" already belongs to another message. Use a new id, or rewind to it first.`
  throw new AgentError('INVALID_INPUT', message)
}

/** Stores `receipt` under its own key. Call it before a newer message's receipt replaces it in the state. */
export async function fileReceipt(folder: SessionFolder, receipt: Receipt): Promise<void> {
  await folder.write(await nameOf(receipt.id), await folder.seal(receipt))
}

/** What a receipt keeps of a result. A paused or cancelled invocation has no answer yet. */
export function answerIn({ text, stopReason, usage, stoppedBy }: InvokeResult): Receipt['result'] {
  return stopReason === 'approval' || stopReason === 'cancelled' ? undefined : { text, stopReason, usage, stoppedBy }
}

/** The result for a message that was still unanswered when a newer message arrived. */
export const UNANSWERED: NonNullable<Receipt['result']> = {
  text: '',
  stopReason: 'cancelled',
  usage: { inputTokens: 0, outputTokens: 0, cacheReadInputTokens: 0, cacheWriteInputTokens: 0 },
}
