import type { AgentEvent, Message, ModelRequest, PluginText, SystemMessage } from '@org/agent-core'
import { CacheWatch, type Choices } from './cache-watch'
import { editsBetween } from './edits'
import { KnownParts } from './known-parts'
import { haveSameContent, partsOfMessage, partsOfTools, withoutEnding } from './parts'
import { PluginTexts } from './plugin-texts'
import { type Part, type RecordedRequest, type Source, sourceOf } from './recording'

type PromptMessage = SystemMessage | Message

/** What `turn:start` says about a request. A 1.0 host has neither `standing` nor `toolOwners`. */
export type Sent = Choices &
  Pick<AgentEvent<'turn:start'>, 'request' | 'instructions' | 'context' | 'standing' | 'toolOwners'>

/** A text that the next request is expected to hold, and what is known about it. */
export interface Expected extends Pick<Part, 'plugin' | 'savedChars' | 'isMask'> {
  readonly kind?: 'result' | 'summary'
  readonly name?: string
  readonly toolCallId?: string | undefined
  readonly onSent?: (turn: number, text: string) => void
}

/** The tools, or one message, of the last request. */
interface Section {
  /** Kept only if frozen: meeting the same object again then proves that nothing has changed. */
  readonly source: object | undefined
  /** As the request has them, before plugins' texts are separated. */
  readonly raw: readonly Part[]
  /** The index of its first part in the request. */
  readonly start: number
}

/**
 * Stores each request as edits to the one before, and finds out who wrote each part. It holds only the last request.
 * Parts are compared by content, because a framework may build every message anew for each turn.
 */
export class RequestLog {
  readonly #sections: Section[] = []
  readonly #parts: Part[] = []
  readonly #pluginTexts = new PluginTexts()
  readonly #expected = new Map<string, Expected[]>()
  readonly #cache = new CacheWatch()
  #chars: ReadonlyMap<Source, number> = new Map()
  #turn = 0

  expect(text: string, expected: Expected): void {
    if (!this.#expected.get(text)?.push(expected)) this.#expected.set(text, [expected])
  }

  /** The newest text of the last request that no plugin wrote. */
  get userMessage(): string | undefined {
    return this.#parts.findLast(({ kind, text, plugin }) => kind === 'user' && text && plugin === undefined)?.text
  }

  /** `endsWithInput` says that the last user message is the one that started this invocation. */
  add(sent: Sent, turn: number, endsWithInput: boolean): RecordedRequest {
    this.#turn = turn
    const firstChanged = this.#firstChangedSection(sent.request)
    const kept = this.#sections[firstChanged]?.start ?? this.#parts.length
    const previous = this.#parts.splice(kept)
    this.#pluginTexts.update(sent.standing ?? contextOf(previous))
    this.#read(sent, firstChanged, previous, endsWithInput)
    this.#expected.clear()

    const next = this.#parts.slice(kept)
    const change = editsBetween(kept, previous, next)
    const chars = new Map(this.#chars)
    for (const part of change.added) count(chars, part, 1)
    for (const part of change.dropped) count(chars, part, -1)
    this.#chars = chars

    const reuse = this.#cache.compare(sent, this.#parts, kept, previous)
    return { ...change, chars, miss: reuse?.miss, repeatedChars: reuse && sentChars(chars) - reuse.newChars }
  }

  /** Section 0 is the tools, and the messages follow. Providers cache a request in this order. */
  #firstChangedSection({ prompt, tools }: ModelRequest): number {
    const changed = this.#sections.findIndex(({ source, raw }, index) => {
      if (index === 0) return !(source && source === tools) && !haveSameContent(raw, partsOfTools(tools))
      const message = prompt[index - 1]
      return !message || (message !== source && !haveSameContent(raw, partsOfMessage(message)))
    })
    return changed < 0 ? this.#sections.length : changed
  }

  /** Replaces the sections from `from` on. */
  #read(sent: Sent, from: number, previous: readonly Part[], endsWithInput: boolean): void {
    const { prompt, tools } = sent.request
    const known = new KnownParts(previous)
    const lastSystem = prompt.findLastIndex(({ role }) => role === 'system')
    const input = endsWithInput ? prompt.findLastIndex(({ role }) => role === 'user') : -1

    this.#sections.length = from
    for (let index = from - 1; index < prompt.length; index++) {
      const message = prompt[index]
      const source = message ?? tools
      const raw = message ? partsOfMessage(message) : partsOfTools(tools, sent.toolOwners)
      this.#sections.push({ source: Object.isFrozen(source) ? source : undefined, raw, start: this.#parts.length })
      const ending = index === lastSystem ? sent.instructions : index === prompt.length - 1 ? sent.context : []
      const parts = message ? this.#split(message, raw, ending, prompt[index - 1]) : raw
      for (const [at, piece] of parts.entries()) {
        const part = piece.kind === 'result' && parts[at + 1]?.kind === 'context' ? this.#withEnd(piece, known) : piece
        this.#parts.push(known.take(part) ?? this.#credit(part, index === input, index === lastSystem + 1))
      }
    }
  }

  /** Hosts put one to three line breaks before context, so a result's own last ones are told by its known text. */
  #withEnd(result: Part, known: KnownParts): Part {
    const endings = ['', '\n', '\n\n'].map((end) => result.text + end)
    return { ...result, text: endings.find((text) => this.#expected.has(text) || known.has(text)) ?? result.text }
  }

  /** Separates plugins' instructions and context from the message that they were added to. */
  #split(message: PromptMessage, raw: readonly Part[], ending: readonly PluginText[], before?: PromptMessage): Part[] {
    const own = withoutEnding(raw, ending).flatMap((part, index): Part | Part[] => {
      if (part.kind === 'result') return this.#pluginTexts.splitResult(withToolName(part, before))
      // Context follows a user's text or tool results. It never opens a user message anywhere else.
      const mayBeContext = part.kind === 'user' && (index > 0 || before?.role === 'tool')
      const text = part.text.replace(/^\n\n/, '')
      const plugin = mayBeContext ? this.#pluginTexts.authorOf(text) : undefined
      return plugin === undefined ? part : { kind: 'context', plugin, text }
    })
    const kind = message.role === 'system' ? 'instructions' : 'context'
    return [...own, ...ending.map(({ plugin, text }): Part => ({ kind, plugin, text }))]
  }

  /** Names the plugin behind a part that is new in this request. */
  #credit(part: Part, isInput: boolean, isFirstMessage: boolean): Part {
    if (part.kind !== 'user' && part.kind !== 'result' && part.kind !== 'reply') return part
    const expected = this.#takeExpected(part)
    if (expected) {
      const { kind = part.kind, plugin, savedChars, isMask, onSent } = expected
      onSent?.(this.#turn, part.text)
      return { ...part, kind, plugin, savedChars, isMask }
    }
    const mayBePlugins = part.kind === 'user' && !isInput
    const plugin = mayBePlugins ? this.#pluginTexts.authorOf(part.text) : undefined
    return plugin === undefined ? part : { ...part, plugin, kind: isFirstMessage ? 'summary' : 'continuation' }
  }

  /** Providers' ids repeat, so the text comes first. The id finds an error that a framework has put in its own words. */
  #takeExpected(part: Part): Expected | undefined {
    const fits = ({ kind, name }: Expected): boolean =>
      kind === undefined || (kind === 'summary' ? part.kind === 'user' : part.kind === kind && part.name === name)
    const take = (list: Expected[] = [], test = fits): Expected | undefined => {
      const index = list.findIndex(test)
      return index < 0 ? undefined : list.splice(index, 1)[0]
    }
    let found = take(this.#expected.get(part.text))
    if (found || part.toolCallId === undefined) return found
    for (const list of this.#expected.values()) found ??= take(list, (each) => each.toolCallId === part.toolCallId)
    return found
  }
}

export function sentChars(chars: ReadonlyMap<Source, number>): number {
  return [...chars].reduce((sum, [source, count]) => (source === 'saved' ? sum : sum + count), 0)
}

function contextOf(parts: readonly Part[]): PluginText[] {
  return parts.flatMap(({ kind, plugin, text }) => (kind === 'context' && plugin !== undefined ? { plugin, text } : []))
}

/** Strands names a result's tool only in the call. */
function withToolName(result: Part, reply: PromptMessage | undefined): Part {
  if (result.name || reply?.role !== 'assistant') return result
  const call = reply.content.find((part) => part.type === 'tool-call' && part.toolCallId === result.toolCallId)
  return call?.type === 'tool-call' ? { ...result, name: call.toolName } : result
}

function count(chars: Map<Source, number>, part: Part, sign: 1 | -1): void {
  const source = sourceOf(part)
  chars.set(source, (chars.get(source) ?? 0) + sign * part.text.length)
  if (part.savedChars) chars.set('saved', (chars.get('saved') ?? 0) + sign * part.savedChars)
}
