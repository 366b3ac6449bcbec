import type { AgentError, Storage, UserMessage } from '@org/agent-core'
import { readMessage } from '../history'
import { digestOf, findReceipt } from '../saving/receipts'
import { Replica } from '../saving/replica'
import { SessionFolder } from '../saving/session-folder'
import type { MessageRequest } from './chat-request'

/**
 * True if the session has accepted this very message under its id. Plugins may have changed the stored text, so only
 * the message's receipt can tell. It reads what a load reads, and changes nothing.
 */
export async function isRepeat(sessionId: string, storage: Storage, { id, parts }: MessageRequest): Promise<boolean> {
  const folder = new SessionFolder(sessionId, storage)
  const replica = new Replica(folder)
  await replica.catchUp()
  const message = readMessage({ role: 'user', content: parts }, 'The message') as UserMessage
  const receipt = await findReceipt(folder, replica.state, id, await digestOf(folder, message)).catch(unlessOtherText)
  return receipt !== undefined
}

function unlessOtherText(error: AgentError): undefined {
  if (error.code !== 'INVALID_INPUT') throw error
}
