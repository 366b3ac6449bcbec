import type { Message, PluginText, UserMessage } from '@org/agent-core'
import { deepFreeze } from '../freeze'
import type { Anchor } from './anchors'
import { maskedPart, userMessage } from './conversation'
import type { Part } from './dialect'
import { isOwnCall } from './model-reply'
import { textPart } from './wire-format'

/** What an edit applies to: a whole user message, or one part of another message. */
export interface Unit {
  readonly role: Message['role']
  readonly parts: readonly Part[]
  /** The index of the unit's first part among all the parts of the framework's message. */
  readonly offset: number
  /** True if this unit starts a message in our format. One framework message may convert to several of ours. */
  readonly opens: boolean
  anchor: Anchor | undefined
  /** The parts that the model gets: the same array as `parts` if nothing is edited, and empty if the unit is hidden. */
  shown: readonly Part[]
  /** The position, from 1, of this unit's message in the edited conversation. A hidden unit has the previous one's. */
  count: number
}

/** One message as the model gets it, and the units that it shows. A summary has none. */
export interface ViewEntry {
  readonly message: Message
  readonly units: readonly Unit[]
  readonly author: string | undefined
}

export const REMOVED = textPart('[This message was removed.]')

export function summaryEntry({ plugin, text }: PluginText): ViewEntry {
  return { message: deepFreeze(userMessage(text)), units: [], author: plugin }
}

/**
 * Applies each unit's edit, and joins the units into the messages that the model gets. Sets `shown` and `count` on each
 * unit. `before` is the number of messages that come before these.
 */
export function project(units: readonly Unit[], before: number): ViewEntry[] {
  const groups: Unit[][] = []
  for (const unit of units) {
    const last = groups.at(-1)
    // A turn's results are one message, however many the framework makes of them.
    if (last && (!unit.opens || (unit.role === 'tool' && last[0]?.role === 'tool'))) last.push(unit)
    else groups.push([unit])
    unit.shown = edited(unit)
  }
  for (const [index, [unit]] of groups.entries()) if (unit?.anchor?.edit?.block) hideBlocked(unit, groups[index + 1])

  const entries: ViewEntry[] = []
  for (const group of groups) {
    const { role, anchor } = group[0] as Unit
    const content = group.flatMap(({ shown }) => shown)
    if (content.length > 0)
      entries.push({ message: deepFreeze({ role, content } as Message), units: group, author: anchor?.edit?.author })
    for (const unit of group) unit.count = before + entries.length
  }
  return entries
}

/** A unit's parts after `onInput` and masks. */
export function edited({ role, parts, anchor }: Pick<Unit, 'role' | 'parts' | 'anchor'>): readonly Part[] {
  const { input, masks } = anchor?.edit ?? {}
  const replaced = input?.flatMap((item) => (typeof item === 'number' ? (parts[item] ?? []) : item)) ?? parts
  if (!masks) return replaced
  return replaced.map((part, index) =>
    masks[index] === undefined ? part : (maskedPart(role, part, masks[index]) ?? part),
  )
}

/**
 * Hides a blocked user message, and the reply that told the user about the block. A reply with tool calls must stay,
 * and needs a user message before it, so the blocked message then becomes a placeholder.
 */
function hideBlocked(unit: Unit, next: readonly Unit[] = []): void {
  const reply = next[0]?.role === 'assistant' ? next : []
  const hasCalls = reply.some(({ parts }) => parts.some(isOwnCall))
  unit.shown = hasCalls ? [REMOVED] : []
  if (!hasCalls) for (const part of reply) part.shown = []
}

/** The stored form of a message after `onInput`. An unchanged part, such as a large file, is stored as its index. */
export function inputEdit(
  original: readonly Part[],
  { content }: UserMessage,
): (number | UserMessage['content'][number])[] {
  return content.map((part) => (original.includes(part) ? original.indexOf(part) : part))
}

/**
 * Adds the entries for `Dialect.replaceParts` that turn the unit's `parts` into `shown`. Parts that are in both lists
 * stay as the framework made them.
 */
export function addReplacements(
  replacements: Map<number, readonly Part[]>,
  { parts, offset }: Pick<Unit, 'parts' | 'offset'>,
  shown: readonly Part[],
): void {
  if (shown.length === parts.length) {
    for (const [index, part] of shown.entries()) if (part !== parts[index]) replacements.set(offset + index, [part])
    return
  }
  const removed = parts.filter((part) => !shown.includes(part))
  const added = removed.length > 0 ? shown.filter((part) => !parts.includes(part)) : shown
  for (const [index, part] of (removed.length > 0 ? removed : parts).entries()) {
    replacements.set(offset + parts.indexOf(part), index === 0 ? added : [])
  }
}
