import type { Message, PluginText, UserMessage } from '@org/agent-core'
import { textOf } from '../calls/tool-output'
import { deepFreeze, isSameValue } from '../freeze'
import type { Block } from '../hooks/arguments'
import { reviewInput } from '../hooks/input'
import type { Invocation } from '../invocation'
import {
  type Anchor,
  digestOf,
  type Edit,
  keyOf,
  merge,
  restoreAnchors,
  type StoredAnchors,
  storeAnchors,
} from './anchors'
import { Conversation, type ConversationEdit, userMessage } from './conversation'
import type { Dialect, Part } from './dialect'
import { fingerprint } from './fingerprint'
import {
  addReplacements,
  edited,
  inputEdit,
  project,
  REMOVED,
  summaryEntry,
  type Unit,
  type ViewEntry,
} from './history-view'
import { isProviderCall } from './model-reply'
import { Outline, type Placement } from './outline'

/** One message of the framework (`native`), the same content in our format (`messages`), and its editable pieces. */
export interface Source<Native> {
  native: Native
  readonly messages: readonly Message[]
  readonly units: readonly Unit[]
}

/** The JSON that is stored for a history. The framework stores the messages themselves. */
export interface StoredHistory {
  /** `null` before the first turn. */
  readonly placement: Placement | null
  readonly anchors?: StoredAnchors | null | undefined
}

/**
 * Applies the plugins' edits (`onInput`, `mask` and `compact`) to a history that a framework owns. The framework's
 * messages are never changed. The edits are kept beside them, and `conversation` holds the result for the model:
 *
 *     framework:     user "My key is sk-1"    assistant: call    tool: 900 lines
 *     edits:         onInput replaced it      none               masked
 *     conversation:  user "My key is [key]"   assistant: call    tool: "[cleared]"
 *
 * Each framework message (`Source`) is split into the pieces that a plugin can edit (`Unit`). A unit's edits are kept
 * on its `Anchor`, which has a hash to find the unit again after the framework has copied, trimmed or restored its
 * history. Usually the history has only grown, and `follow` converts only the new messages. Otherwise `follow` matches
 * the anchors again and rebuilds the conversation.
 */
export class FrameworkHistory<Native> {
  readonly conversation = new Conversation((edit) => this.#record(edit))
  readonly #dialect: Dialect<Native>
  readonly #outline = new Outline(this.conversation)
  /**
   * User messages that the framework is about to store, and that must not go through `onInput` when they arrive:
   * `review` has checked them already, or a plugin wrote them. Maps a message's digest to the edit that it will get.
   */
  readonly #expected = new Map<string, Edit | undefined>()
  /** Tool names by call id, because some frameworks omit the name from a result. The newest call of an id wins. */
  readonly #toolNames = new Map<string, string>()
  #sources: Source<Native>[] = []
  /** One entry for each message of `conversation`, to map a plugin's message index back to units. */
  #view: ViewEntry[] = []
  #hasProviderCalls = false
  #anchors: Anchor[]
  #summaryAnchor: Anchor | undefined
  /** The placement that was read from storage. It is `undefined` once the conversation has been built from it. */
  #restored: Placement | null | undefined

  constructor(dialect: Dialect<Native>, { placement, anchors }: StoredHistory) {
    this.#dialect = dialect
    this.#restored = placement
    this.#anchors = restoreAnchors(anchors)
  }

  get sources(): readonly Source<Native>[] {
    return this.#sources
  }

  /** True once the history has held a call of a tool that the provider runs itself. */
  get hasProviderCalls(): boolean {
    return this.#hasProviderCalls
  }

  get summary(): PluginText | undefined {
    return this.#summaryAnchor?.edit?.summary
  }

  /** The text of the newest message that a user wrote, as `onInput` left it. */
  get lastMessage(): string {
    const unit = this.#newestInput()
    return unit && !unit.anchor?.edit?.block ? textOf(edited(unit)) : ''
  }

  /** Set if a plugin blocked the newest user message. */
  get block(): Block | undefined {
    return this.#newestInput()?.anchor?.edit?.block
  }

  toJSON(): StoredHistory {
    return { placement: this.#placement, anchors: storeAnchors(this.#anchors) }
  }

  /** Runs `onInput` on a message that the framework has not stored yet, and returns the message to store instead. */
  async review(invocation: Invocation, native: Native): Promise<Native> {
    const unit = unitsOf(this.#dialect.read(native)).find(({ role }) => role === 'user')
    if (!unit || invocation.runner.plugins.onInput.length === 0) return native
    if (this.#expected.has(await digestOf(messageOf(unit)))) return native
    const { message, block } = await reviewInput(invocation, messageOf(unit))
    invocation.cancellation.signal.throwIfAborted()

    const replacements = new Map<number, readonly Part[]>()
    addReplacements(replacements, unit, block ? [REMOVED] : message.content)
    const stored = replacements.size > 0 ? (this.#dialect.replaceParts(native, replacements) as Native) : native
    const asStored = this.#dialect.read(stored).find(({ role }) => role === 'user') as UserMessage
    this.#expected.set(await digestOf(asStored), block && { block })
    return stored
  }

  /** Notes that the framework is about to store a plugin's text as a user message, which must skip `onInput`. */
  async expect({ plugin, text }: PluginText): Promise<void> {
    this.#expected.set(await digestOf(userMessage(text)), { author: plugin })
  }

  /**
   * Updates `conversation` from the framework's current messages. New user messages go through `onInput`. With
   * `isNewInput`, a user message at the very end counts as new, even if an equal message was in that position before.
   */
  async follow(invocation: Invocation, natives: readonly Native[], isNewInput: boolean): Promise<void> {
    const known = this.#sources
    const kept = this.#countKept(natives, isNewInput)
    const fresh = await this.#read(natives.slice(kept))
    const units = fresh.flatMap((source) => source.units)
    const isExtension = this.#restored === undefined && kept === known.length
    const sources = [...known.slice(0, kept), ...fresh]
    const newest = isNewInput && units.at(-1)?.role === 'user' ? units.at(-1)?.anchor : undefined
    const anchors = isExtension ? this.#anchors.concat(anchorsOf(units)) : this.#realign(sources, newest)

    await this.#check(invocation, isExtension ? units : sources.flatMap((source) => source.units))
    this.#sources = sources
    this.#anchors = anchors
    // Appending is not enough in two cases: tool results may belong to the previous message, and a blocked user message
    // also hides the reply after it.
    const dependsOnEarlier = units[0]?.role === 'tool' || known.at(-1)?.units.at(-1)?.anchor?.edit?.block
    if (!isExtension || dependsOnEarlier) return this.#rebuild()
    for (const entry of project(units, this.#view.length)) {
      this.#view.push(entry)
      this.conversation.append(entry.message, entry.author)
    }
  }

  get #placement(): Placement | null {
    return this.#restored === undefined ? this.#outline.placement : this.#restored
  }

  #newestInput(): Unit | undefined {
    const isInput = ({ role, anchor }: Unit): boolean => role === 'user' && !anchor?.edit?.author
    return this.#sources.findLast(({ units }) => units.some(isInput))?.units.findLast(isInput)
  }

  /**
   * How many messages at the start are unchanged since the last `follow`. It compares content, because frameworks copy
   * their messages and apps move cache markers between them.
   */
  #countKept(natives: readonly Native[], isNewInput: boolean): number {
    const dialect = this.#dialect
    const most = Math.min(this.#sources.length, natives.length - (isNewInput ? 1 : 0))
    for (let index = 0; index < most; index++) {
      const source = this.#sources[index] as Source<Native>
      const native = natives[index] as Native
      const isSame =
        isSameValue(source.native, native) ||
        (dialect.idOf?.(source.native) === dialect.idOf?.(native) && isSameValue(source.messages, dialect.read(native)))
      if (!isSame) return index
      source.native = native
    }
    return Math.max(most, 0)
  }

  #read(natives: readonly Native[]): Promise<Source<Native>[]> {
    return Promise.all(
      natives.map(async (native) => {
        const messages = deepFreeze(this.#dialect.read(native))
        const units = unitsOf(messages.map((message) => this.#withToolNames(message)))
        this.#hasProviderCalls ||= messages.some(({ content }) => content.some(isProviderCall))
        const id = this.#dialect.idOf?.(native)
        for (const unit of units) {
          const key =
            unit.role === 'user'
              ? `${await digestOf(messageOf(unit))}.${id ? fingerprint(id) : ''}`
              : keyOf(unit.parts[0] as Part, id)
          if (key) unit.anchor = { key, edit: undefined, isChecked: false }
        }
        return { native, messages, units }
      }),
    )
  }

  #withToolNames(message: Message): Message {
    for (const part of message.content)
      if (part.type === 'tool-call') this.#toolNames.set(part.toolCallId, part.toolName)
    if (message.role !== 'tool' || message.content.every(({ toolName }) => toolName)) return message
    const content = message.content.map((part) => ({
      ...part,
      toolName: part.toolName || (this.#toolNames.get(part.toolCallId) ?? ''),
    }))
    return { role: 'tool', content }
  }

  /** Reconnects each unit to its earlier anchor, and so to its edits. Returns the new list of known anchors. */
  #realign(sources: readonly Source<Native>[], newest: Anchor | undefined): Anchor[] {
    const units = anchored(sources.flatMap((source) => source.units))
    const fresh = anchorsOf(units).map((anchor) =>
      anchor === newest ? anchor : { key: anchor.key, edit: undefined, isChecked: false },
    )
    const { current, known } = merge(this.#anchors, fresh, (anchor) => anchor === newest)
    for (const [index, unit] of units.entries()) unit.anchor = current[index]
    return known
  }

  /** Runs `onInput` on the user messages that have not passed it. Rejects after a cancel, which skips hooks. */
  async #check(invocation: Invocation, units: readonly Unit[]): Promise<void> {
    const hasHooks = invocation.runner.plugins.onInput.length > 0
    for (const unit of units) {
      const { anchor } = unit
      if (unit.role !== 'user' || !anchor || anchor.isChecked || anchor.edit?.author) continue
      const [digest = ''] = anchor.key.split('.')
      if (this.#expected.has(digest)) anchor.edit = this.#expected.get(digest)
      else if (hasHooks) {
        const given = messageOf(unit)
        const { message, block } = await reviewInput(invocation, given)
        invocation.cancellation.signal.throwIfAborted()
        if (block) anchor.edit = { ...anchor.edit, block }
        else if (message !== given) anchor.edit = { ...anchor.edit, input: inputEdit(unit.parts, message) }
      }
      anchor.isChecked = hasHooks
    }
    this.#expected.clear()
  }

  /**
   * Rebuilds the conversation from the units and their edits. If the result no longer starts with the messages of the
   * last request, the positions of retained context are invalid. That context is then sent again, and earlier reasoning
   * counts as stale.
   */
  #rebuild(): void {
    const placement = this.#placement
    const units = this.#sources.flatMap((source) => source.units)
    const boundary = this.#anchors.findLastIndex(({ edit }) => edit?.summary)
    const covered = new Set(this.#anchors.slice(0, boundary + 1))
    let first = units.findLastIndex(({ anchor }) => anchor && covered.has(anchor)) + 1
    // The summary also covers the rest of its last message, and the results of any call that it replaced.
    while (boundary >= 0 && units[first] && (!units[first]?.opens || units[first]?.role === 'tool')) first++
    for (const unit of units.slice(0, first)) Object.assign(unit, { shown: [], count: 1 })

    this.#summaryAnchor = this.#anchors[boundary]
    const head = this.summary ? [summaryEntry(this.summary)] : []
    this.#view = [...head, ...project(units.slice(first), head.length)]
    const messages = this.#view.map(({ message }) => message)
    const authors = Object.fromEntries(this.#view.flatMap(({ author }, index) => (author ? [[index, author]] : [])))
    const { notes, binding } = placement && Outline.fits(placement, messages) ? placement : ({} as Partial<Placement>)
    this.conversation.reset({ messages, authors, notes, binding, lastMessage: this.conversation.lastMessage })
    this.#restored = undefined
  }

  /** Turns a plugin's `mask` or `compact` of the conversation into edits of the framework's messages. */
  #record(edit: ConversationEdit): void {
    if (edit.type === 'compact') this.#summarise(edit.cut, { plugin: edit.plugin ?? '', text: edit.summary })
    else if (edit.type === 'mask') this.#mask(edit)
  }

  #mask({ message, part, text }: Extract<ConversationEdit, { type: 'mask' }>): void {
    const units = this.#view[message]?.units ?? []
    // A user message is one unit with many parts. Any other message has one unit for each part.
    const [unit, index] = units[0]?.role === 'user' ? [units[0], part] : [units[part], 0]
    if (unit?.anchor) {
      unit.anchor.edit = { ...unit.anchor.edit, masks: { ...unit.anchor.edit?.masks, [index]: text } }
      unit.shown = unit.shown.with(index, this.conversation.log[message]?.content[part] as Part)
    } else if (this.summary) this.#summarise(1, { plugin: this.summary.plugin, text })
  }

  /** Stores `summary` on the last anchor of the first `cut` messages, and hides those messages. */
  #summarise(cut: number, summary: PluginText): void {
    const replaced = this.#view.slice(0, cut).flatMap(({ units }) => units)
    const earlier = this.#summaryAnchor
    const anchor = anchorsOf(replaced).at(-1) ?? earlier
    if (earlier?.edit) earlier.edit = { ...earlier.edit, summary: undefined }
    if (anchor) anchor.edit = { ...anchor.edit, summary }
    this.#summaryAnchor = anchor
    this.#view = [summaryEntry(summary), ...this.#view.slice(cut)]
    for (const unit of replaced) unit.shown = []
    for (const { units } of this.#sources) for (const unit of units) unit.count = Math.max(1, unit.count - cut + 1)
  }
}

function unitsOf(messages: readonly Message[]): Unit[] {
  const units: Unit[] = []
  let offset = 0
  for (const { role, content } of messages) {
    const groups: readonly (readonly Part[])[] =
      role === 'user' && content.length > 0 ? [content] : content.map((part) => [part])
    for (const [index, parts] of groups.entries()) {
      units.push({ role, parts, offset, opens: index === 0, anchor: undefined, shown: parts, count: 0 })
      offset += parts.length
    }
  }
  return units
}

function anchorsOf(units: readonly Unit[]): Anchor[] {
  return anchored(units).map(({ anchor }) => anchor as Anchor)
}

/**
 * The units that have an anchor. A turn's results are sorted by key, because a framework may store them in any order.
 */
function anchored(units: readonly Unit[]): Unit[] {
  const runs: Unit[][] = []
  for (const unit of units) {
    const last = runs.at(-1)
    if (unit.role === 'tool' && last?.[0]?.role === 'tool') last.push(unit)
    else if (unit.anchor) runs.push([unit])
  }
  const key = ({ anchor }: Unit): string => anchor?.key ?? ''
  return runs.flatMap((run) => run.sort((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b))))
}

function messageOf({ parts }: Unit): UserMessage {
  return { role: 'user', content: parts as UserMessage['content'] }
}
