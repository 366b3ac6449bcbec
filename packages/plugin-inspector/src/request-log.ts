import type { AgentEvent, Message, ModelRequest, PluginText, SystemMessage } from '@org/agent-core'
import { editsBetween } from './edits'
import { partsOfMessage, partsOfTools, withoutEnding } from './parts'
import { type Part, type RecordedRequest, type Source, type StoredPart, sourceOf } from './recording'

/** Who is behind a text that the next request is expected to hold. */
type Credit = Pick<Part, 'plugin' | 'savedChars'>

interface ReadMessage {
  /** Kept only if frozen: meeting the same object again then proves that nothing has changed. */
  readonly message: SystemMessage | Message | undefined
  readonly parts: readonly StoredPart[]
}

/**
 * Stores each request as edits to the one before, and finds out who wrote each part. Parts are told apart by their
 * content, because a framework may build every message anew for each turn.
 */
export class RequestLog {
  readonly parts: StoredPart[] = []

  readonly #textIds = new Map<string, number>()
  readonly #partsByKey = new Map<string, StoredPart>()
  /** How each message that ended in plugins' text was split. Retained text is announced once and then stays. */
  readonly #splits = new Map<string, readonly StoredPart[]>()
  readonly #credits = new Map<string, Credit[]>()
  #tools: { readonly specs: ModelRequest['tools']; readonly parts: readonly StoredPart[] } | undefined
  #messages: readonly ReadMessage[] = []
  #previous: readonly StoredPart[] = []
  #chars: ReadonlyMap<Source, number> = new Map()

  /** Says who is behind a result or a summary, for when it turns up in a request. */
  credit(part: Part, credit: Credit): void {
    const key = this.#creditKey(part)
    this.#credits.set(key, [...(this.#credits.get(key) ?? []), credit])
  }

  add({ request: { prompt, tools }, instructions, context }: AgentEvent<'turn:start'>): RecordedRequest {
    const firstNew = this.parts.length
    const parts = [...this.#toolParts(tools)]
    const lastSystem = instructions.length > 0 ? lastLeadingSystem(prompt) : -1

    this.#messages = prompt.map((message, index) => {
      const ending = index === lastSystem ? instructions : index === prompt.length - 1 ? context : []
      const known = this.#messages[index]
      const read = known?.message === message && ending !== context ? known : this.#read(message, ending, parts.at(-1))
      for (const part of read.parts) parts.push(part)
      return read
    })

    const change = editsBetween(this.#previous, parts, firstNew)
    const chars = new Map(this.#chars)
    for (const part of change.added) count(chars, part, 1)
    for (const part of change.dropped) count(chars, part, -1)
    this.#previous = parts
    this.#chars = chars
    this.#credits.clear()
    return { ...change, chars }
  }

  /** The newest text of the last request that no plugin wrote. */
  get ask(): string | undefined {
    return this.#previous.findLast(({ kind, text }) => kind === 'user' && text)?.text
  }

  #toolParts(specs: ModelRequest['tools']): readonly StoredPart[] {
    if (!this.#tools || this.#tools.specs !== specs || !Object.isFrozen(specs)) {
      this.#tools = { specs, parts: partsOfTools(specs).map((part) => this.#store(part)) }
    }
    return this.#tools.parts
  }

  #read(message: SystemMessage | Message, ending: readonly PluginText[], before: StoredPart | undefined): ReadMessage {
    const whole = partsOfMessage(message)
    const rest = withoutEnding(whole, ending)
    let parts = this.#splits.get(this.#splitKey(rest, before)) ?? rest.map((part) => this.#store(part))
    if (ending.length > 0) {
      const kind = message.role === 'system' ? 'instructions' : 'context'
      parts = [...parts, ...ending.map(({ plugin, text }) => this.#store({ kind, plugin, text }))]
      // If a text was not where hosts put it, the message would be taken for its own split from here on.
      if (charsOf(rest) < charsOf(whole)) this.#splits.set(this.#splitKey(whole, before), parts)
    }
    return { message: Object.isFrozen(message) ? message : undefined, parts }
  }

  #store(part: Part): StoredPart {
    const key = this.#key(part)
    let stored = this.#partsByKey.get(key)
    if (!stored) {
      const credit = this.#credits.get(this.#creditKey(part))?.shift()
      const kind = credit && part.kind === 'user' ? 'summary' : part.kind
      stored = { ...part, ...credit, kind, id: this.parts.length }
      this.parts.push(stored)
      this.#partsByKey.set(key, stored)
    }
    return stored
  }

  #key({ kind, name, toolCallId, plugin, text }: Part): string {
    const id = this.#textIds.get(text) ?? this.#textIds.size
    this.#textIds.set(text, id)
    return JSON.stringify([kind, name, toolCallId, plugin, id])
  }

  /** Events carry our call ids and requests the provider's, so a result is known by its tool and its text. */
  #creditKey({ kind, name, text }: Part): string {
    return this.#key({ kind, name, text })
  }

  /** With what stands before it, so that a user who types a plugin's words is not taken for that plugin. */
  #splitKey(parts: readonly Part[], before: StoredPart | undefined): string {
    const anchor = before?.kind === 'result' || before?.kind === 'reply' ? before.id : ''
    return `${anchor}${parts.map((part) => this.#key(part))}`
  }
}

function lastLeadingSystem(prompt: ModelRequest['prompt']): number {
  let index = -1
  while (prompt[index + 1]?.role === 'system') index++
  return index
}

function charsOf(parts: readonly Part[]): number {
  return parts.reduce((sum, { text }) => sum + text.length, 0)
}

function count(chars: Map<Source, number>, part: Part, sign: 1 | -1): void {
  const source = sourceOf(part)
  chars.set(source, (chars.get(source) ?? 0) + sign * part.text.length)
  if (part.savedChars) chars.set('saved', (chars.get('saved') ?? 0) + sign * part.savedChars)
}
