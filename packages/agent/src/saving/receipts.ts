import { AgentError, type InvokeResult, type UserMessage } from '@org/agent-core'
import type { Receipt } from './change'
import type { SavedState } from './saved-state'
import { type SessionFolder, sha256 } from './session-folder'
import { recordName } from './session-log'

// A session's state holds only the newest message's receipt. Older ones have a key each, which a load never reads.

const prefixOf = async (id: string): Promise<string> => `messages/${await sha256(JSON.stringify(id))}/`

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
  const stored = state.receipt?.id === id ? state.receipt : await readFiled(folder, id)
  const receipt = stored && !state.wasRewound(stored.seq) ? stored : undefined
  if (receipt ? receipt.digest === digest : !state.messages.some((message) => message.id === id)) return receipt
  const message = `The messageId "${id}" already belongs to another message. Use a new id, or rewind to it first.`
  throw new AgentError('INVALID_INPUT', message)
}

/**
 * Call it before a new message takes the place of the newest one. The key names the record that the receipt was read
 * at, so a slow worker that is about to lose the race cannot overwrite a newer receipt.
 */
export async function fileReceipt(folder: SessionFolder, { receipt, last }: SavedState): Promise<void> {
  if (receipt) await folder.write(`${await prefixOf(receipt.id)}${recordName(last.seq)}`, await folder.seal(receipt))
}

async function readFiled(folder: SessionFolder, id: string): Promise<Receipt | undefined> {
  const newest = (await folder.list(await prefixOf(id))).sort().at(-1)
  return newest === undefined ? undefined : (await folder.read<Receipt>(newest))?.entry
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
