import type { AgentEvent, Message, ModelRequest, PluginText, SystemMessage } from '@org/agent-core'
import { type Choices, findCacheMiss, sharedStart } from './cache-miss'
import { editsBetween } from './edits'
import { haveSameContent, partsOfMessage, partsOfTools, withoutEnding } from './parts'
import { PluginTexts } from './plugin-texts'
import { charsOf, type Part, type RecordedRequest, type Source, sourceOf } from './recording'

type PromptMessage = SystemMessage | Message

/** What `turn:start` says about a request. A 1.0 host has neither `standing` nor `toolOwners`. */
export type Sent = Choices &
  Pick<AgentEvent<'turn:start'>, 'request' | 'instructions' | 'context' | 'standing' | 'toolOwners'>

/** A text that the next request is expected to hold, and what is known about it. */
export interface Expected extends Pick<Part, 'plugin' | 'savedChars' | 'isMask'> {
  readonly kind?: 'result' | 'summary'
  readonly name?: string
  readonly onSent?: (turn: number) => void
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
  #chars: ReadonlyMap<Source, number> = new Map()
  #choices: Choices | undefined
  #turn = 0

  expect(text: string, expected: Expected): void {
    addTo(this.#expected, text, expected)
  }

  /** The newest text of the last request that no plugin wrote. */
  get userMessage(): string | undefined {
    return this.#parts.findLast(({ kind, text, plugin }) => kind === 'user' && text && plugin === undefined)?.text
  }

  /** `endsWithInput` says that the last user message is the one that started this invocation. */
  add(sent: Sent, turn: number, endsWithInput: boolean): RecordedRequest {
    this.#turn = turn
    const { model, modelChosenBy, toolsNarrowedBy } = sent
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

    const earlier = this.#choices
    this.#choices = { model: { provider: model.provider, modelId: model.modelId }, modelChosenBy, toolsNarrowedBy }
    if (!earlier) return { ...change, chars, repeatedChars: undefined, miss: undefined }
    let same = 0
    while (same < next.length && next[same] === previous[same]) same++
    const rest = next.slice(same)
    const miss = findCacheMiss({ ...earlier, rest: previous.slice(same) }, { ...this.#choices, rest })
    const inPart = miss?.before && miss.after ? sharedStart(miss.before.text, miss.after.text) : 0
    return { ...change, chars, miss, repeatedChars: miss?.earlierModel ? 0 : sentChars(chars) - charsOf(rest) + inPart }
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

  /** Replaces the sections from `from` on. A part that `previous` has is used again, and so keeps its author. */
  #read(sent: Sent, from: number, previous: readonly Part[], endsWithInput: boolean): void {
    const { prompt, tools } = sent.request
    const known = new Map<string, Part[]>()
    for (const part of previous.toReversed()) addTo(known, part.text, part)
    const lastSystem = prompt.findLastIndex(({ role }) => role === 'system')
    const input = endsWithInput ? prompt.findLastIndex(({ role }) => role === 'user') : -1

    this.#sections.length = from
    for (let index = from - 1; index < prompt.length; index++) {
      const message = prompt[index]
      const source = message ?? tools
      const raw = message ? partsOfMessage(message) : partsOfTools(tools, sent.toolOwners)
      this.#sections.push({ source: Object.isFrozen(source) ? source : undefined, raw, start: this.#parts.length })
      const ending = index === lastSystem ? sent.instructions : index === prompt.length - 1 ? sent.context : []
      for (const part of message ? this.#split(message, raw, ending, prompt[index - 1]) : raw) {
        this.#parts.push(take(known, part) ?? this.#credit(part, index === input, index === lastSystem + 1))
      }
    }
  }

  /** Separates plugins' instructions and context from the message that they were added to. */
  #split(message: PromptMessage, raw: readonly Part[], ending: readonly PluginText[], before?: PromptMessage): Part[] {
    const own = withoutEnding(raw, ending).flatMap((part, index): Part | Part[] => {
      if (part.kind === 'result') return this.#pluginTexts.splitResult(part)
      // Context follows a user's text or tool results. It never opens a user message anywhere else.
      const mayBeContext = part.kind === 'user' && (index > 0 || before?.role === 'tool')
      const plugin = mayBeContext ? this.#pluginTexts.authorOf(part.text) : undefined
      return plugin === undefined ? part : { kind: 'context', plugin, text: part.text }
    })
    const kind = message.role === 'system' ? 'instructions' : 'context'
    return [...own, ...ending.map(({ plugin, text }): Part => ({ kind, plugin, text }))]
  }

  /** Names the plugin behind a part that is new in this request. */
  #credit(part: Part, isInput: boolean, isFirstMessage: boolean): Part {
    if (part.kind !== 'user' && part.kind !== 'result' && part.kind !== 'reply') return part
    // Events carry our call ids and requests the provider's, so a result is known by its tool and its text.
    const candidates = this.#expected.get(part.text) ?? []
    const found = candidates.findIndex(
      ({ kind, name }) => !kind || (kindInRequest(kind) === part.kind && name === part.name),
    )
    if (found >= 0) {
      const [{ onSent, ...credit }] = candidates.splice(found, 1) as [Expected]
      onSent?.(this.#turn)
      return { ...part, ...credit }
    }
    const mayBePlugins = part.kind === 'user' && !isInput
    const plugin = mayBePlugins ? this.#pluginTexts.authorOf(part.text) : undefined
    return plugin === undefined ? part : { ...part, plugin, kind: isFirstMessage ? 'summary' : 'continuation' }
  }
}

export function sentChars(chars: ReadonlyMap<Source, number>): number {
  return [...chars].reduce((sum, [source, count]) => (source === 'saved' ? sum : sum + count), 0)
}

function contextOf(parts: readonly Part[]): PluginText[] {
  return parts.flatMap(({ kind, plugin, text }) => (kind === 'context' && plugin !== undefined ? { plugin, text } : []))
}

function kindInRequest(kind: Part['kind']): Part['kind'] {
  return kind === 'summary' || kind === 'continuation' ? 'user' : kind
}

/** Removes and returns the earliest known part with the same content. Each list is in reverse order. */
function take(known: ReadonlyMap<string, Part[]>, part: Part): Part | undefined {
  const candidates = known.get(part.text)
  const index = candidates?.findLastIndex(
    ({ kind, name, toolCallId, plugin }) =>
      kindInRequest(kind) === part.kind &&
      name === part.name &&
      toolCallId === part.toolCallId &&
      (part.plugin ?? plugin) === plugin,
  )
  return index === undefined || index < 0 ? undefined : candidates?.splice(index, 1)[0]
}

function addTo<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key)
  if (list) list.push(value)
  else lists.set(key, [value])
}

function count(chars: Map<Source, number>, part: Part, sign: 1 | -1): void {
  const source = sourceOf(part)
  chars.set(source, (chars.get(source) ?? 0) + sign * part.text.length)
  if (part.savedChars) chars.set('saved', (chars.get('saved') ?? 0) + sign * part.savedChars)
}
