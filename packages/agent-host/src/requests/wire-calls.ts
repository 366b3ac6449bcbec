import type { Message } from '@org/agent-core'
import { deepFreeze } from '../freeze'
import { fingerprint } from './fingerprint'
import { isOwnCall } from './model-reply'
import type { ModelTraits } from './providers'

type Part = Message['content'][number]

const PLAIN_NAME = /^[a-zA-Z_][\w-]{0,63}$/

/**
 * Rewrites the names and ids of past tool calls into a form that one model accepts. A model may have invented a name,
 * or another provider may have chosen the ids. Either would make the provider refuse this request and every later one.
 * History is not changed.
 */
export class WireCalls {
  /** For each id, the index of the first reply that used it. */
  readonly #firstUse = new Map<string, number>()

  /** `index` is the message's place in the conversation. Results directly follow their reply. */
  fix(message: Message, index: number, traits: ModelTraits, isTool: (name: string) => boolean): Message {
    if (message.role === 'user') return message
    const reply = message.role === 'tool' ? index - 1 : index
    let content: Part[] | undefined
    for (let at = 0; at < message.content.length; at++) {
      const part = message.content[at] as Part
      if (!isOwnCall(part) && (part.type !== 'tool-result' || message.role !== 'tool')) continue
      // A provider that accepts a tool's odd name expects it back unchanged.
      const isNameFine = PLAIN_NAME.test(part.toolName) || (!traits.needsPlainNames && isTool(part.toolName))
      const toolName = isNameFine ? part.toolName : plainName(part.toolName)
      const toolCallId = this.#idFor(part.toolCallId, reply, traits.callIds)
      if (toolName === part.toolName && toolCallId === part.toolCallId) continue
      content ??= [...message.content]
      content[at] = { ...part, toolName, toolCallId }
    }
    return content ? (deepFreeze({ ...message, content }) as Message) : message
  }

  #idFor(id: string, reply: number, allowed: RegExp | undefined): string {
    if (!allowed) return id.toWellFormed()
    if (!this.#firstUse.has(id)) this.#firstUse.set(id, reply)
    if (this.#firstUse.get(id) === reply && allowed.test(id)) return id
    // Nine letters and digits, which is the one form that Mistral takes. The reply's index keeps them unique.
    const hash = Number.parseInt(fingerprint(id).split('-')[1] as string, 16).toString(36)
    return reply.toString(36).padStart(4, '0') + hash.padStart(5, '0').slice(-5)
  }
}

function plainName(name: string): string {
  return name
    .slice(0, 64)
    .replace(/[^\w-]/g, '_')
    .replace(/^(?![a-z_]).?/i, '_')
}
