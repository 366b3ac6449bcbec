import type { Message } from '@org/agent-core'
import type { Conversation, ConversationData } from './conversation'
import { Fingerprint } from './fingerprint'

/**
 * The positions of retained context in a history that a framework owns. Positions are message indexes, so they are
 * valid only while the history starts with the same messages. `Outline.fits` checks that.
 */
export interface Placement extends Pick<ConversationData, 'notes' | 'binding'> {
  /** How many messages the last request had, and a fingerprint of them. */
  readonly length: number
  readonly outline: string
}

/** A running fingerprint of a conversation, which changes when a framework trims or rewrites its messages. */
export class Outline {
  readonly #conversation: Conversation
  #read = { epoch: -1, length: 0, fingerprint: new Fingerprint() }

  constructor(conversation: Conversation) {
    this.#conversation = conversation
  }

  /** True if `messages` start with the ones that `placement` was made for. */
  static fits({ length, outline }: Placement, messages: readonly Message[]): boolean {
    return String(extend(new Fingerprint(), messages.slice(0, length))) === outline
  }

  get placement(): Placement {
    const { log, epoch, ledger, binding } = this.#conversation
    const from = this.#read.epoch === epoch ? this.#read : { length: 0, fingerprint: new Fingerprint() }
    this.#read = { epoch, length: log.length, fingerprint: extend(from.fingerprint, log.slice(from.length)) }
    return { length: log.length, outline: String(this.#read.fingerprint), notes: [...ledger.notes], binding }
  }
}

/** Hashes only each text's length and first 32 characters, for speed. Changing this changes the stored format. */
function extend(fingerprint: Fingerprint, messages: readonly Message[]): Fingerprint {
  for (const { role, content } of messages) {
    fingerprint.add(role)
    for (const part of content) {
      const text = part.type === 'tool-result' ? part.output.value : 'text' in part ? part.text : part.type
      fingerprint.add(typeof text === 'string' ? `${text.length}:${text.slice(0, 32)}` : part.type)
    }
  }
  return fingerprint
}
