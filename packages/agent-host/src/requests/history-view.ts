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
  /** The index of its first part among all the parts of its native message. */
  readonly offset: number
  /** True if it is the first unit of one of our messages. */
  readonly opens: boolean
  anchor: Anchor | undefined
  /** What the model gets of it: `parts` itself if nothing is edited, and nothing if it is left out. */
  shown: readonly Part[]
  /** How many messages of the view there are, up to and including the one that shows it. */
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

/** Applies each unit's edit, and joins the units into messages that follow `before` earlier ones. */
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

/** A blocked message goes with the reply that announced the block. A reply with calls stays, and needs a message before it. */
function hideBlocked(unit: Unit, next: readonly Unit[] = []): void {
  const reply = next[0]?.role === 'assistant' ? next : []
  const hasCalls = reply.some(({ parts }) => parts.some(isOwnCall))
  unit.shown = hasCalls ? [REMOVED] : []
  if (!hasCalls) for (const part of reply) part.shown = []
}

/** The stored form of what `onInput` made of a message. Parts that it kept, such as large files, are not copied. */
export function inputEdit(
  original: readonly Part[],
  { content }: UserMessage,
): (number | UserMessage['content'][number])[] {
  return content.map((part) => (original.includes(part) ? original.indexOf(part) : part))
}

/** Adds to `replacements` what turns `unit` into `shown`. Parts that both have stay as the framework made them. */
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
