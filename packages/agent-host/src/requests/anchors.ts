import type { PluginText, UserMessage } from '@org/agent-core'
import type { Block } from '../hooks/arguments'
import type { Part } from './dialect'
import { fingerprint } from './fingerprint'

/** What plugins did to one user message, or to one part of another message, in a history that a framework owns. */
export interface Edit {
  /** The message's parts after `onInput`. A number means the original part at that index. */
  readonly input?: readonly (number | UserMessage['content'][number])[]
  readonly block?: Block
  /** The plugin that wrote the message. */
  readonly author?: string
  /** Masks, by the index of the part after `input`. */
  readonly masks?: Readonly<Record<number, string>>
  /** A summary that replaces the history up to and including this anchor. */
  readonly summary?: PluginText | undefined
}

/**
 * Identifies one user message, or one part of another message, from request to request, and holds the plugins' edits of
 * it. An index would not work, because frameworks trim their history. `key` is a hash, so equal messages may have the
 * same key.
 */
export interface Anchor {
  readonly key: string
  edit: Edit | undefined
  /** True once a user message has passed `onInput`. */
  isChecked: boolean
}

/** The stored form of a history's anchors. */
export interface StoredAnchors {
  /** The keys in order, joined by spaces. A key ends in `!` if its user message has passed `onInput`. */
  readonly keys: string
  readonly edits: Readonly<Record<number, Edit>>
}

export function storeAnchors(anchors: readonly Anchor[]): StoredAnchors | null {
  if (!anchors.some(({ edit, isChecked }) => edit || isChecked)) return null
  const edits: Record<number, Edit> = {}
  for (const [index, { edit }] of anchors.entries()) if (edit) edits[index] = edit
  return { keys: anchors.map(({ key, isChecked }) => (isChecked ? `${key}!` : key)).join(' '), edits }
}

export function restoreAnchors(stored: StoredAnchors | null | undefined): Anchor[] {
  return (stored?.keys.split(' ') ?? []).map((word, index) => ({
    key: word.replace('!', ''),
    edit: stored?.edits[index],
    isChecked: word.endsWith('!'),
  }))
}

/**
 * The hash of a user message. It must resist collisions (SHA-256), because a browser can send any history, and a user
 * message with a known hash skips `onInput`.
 */
export async function digestOf({ content }: Pick<UserMessage, 'content'>): Promise<string> {
  const parts = content.map((part) => (part.type === 'text' ? part.text : [part.mediaType, part.data]))
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(parts)))
  return btoa(String.fromCharCode(...new Uint8Array(digest, 0, 15)))
}

/**
 * The anchor key for a part of a reply, or for a tool result. A result's key ignores its content, so the result stays
 * masked when a framework shortens it. Reasoning has no key, because apps often drop it.
 */
export function keyOf(part: Part, messageId = ''): string | undefined {
  if (part.type === 'tool-result') return fingerprint(`${messageId} result ${part.toolCallId}`)
  if (part.type === 'tool-call')
    return fingerprint(`${messageId} call ${part.toolCallId} ${part.toolName} ${JSON.stringify(part.input)}`)
  if (part.type === 'text') return fingerprint(`${messageId} text ${part.text}`)
  return part.type === 'file' ? fingerprint(`${messageId} file ${JSON.stringify(part.data)}`) : undefined
}

/**
 * Finds the known anchors again in a history that may have been trimmed, rewritten or extended, as a diff does.
 * Returns, for each of `keys`, the index of its anchor in `known`, or -1 if the key is new:
 *
 *     known    yes A yes B
 *     keys           yes B  yes
 *     result         2   3  -1
 *
 * Equal keys are told apart by their neighbours. The longest sequence that both lists share is matched first, and then
 * the ranges before and after it, each on its own. So a new "yes" after that sequence never matches an old "yes" before
 * it.
 */
export function align(known: readonly Anchor[], keys: readonly string[]): number[] {
  if (known.every(({ key }, index) => key === keys[index]))
    return keys.map((_, index) => (index < known.length ? index : -1))

  const matches = keys.map(() => -1)
  const places = new Map<string, number[]>()
  for (const [index, { key }] of known.entries()) if (!places.get(key)?.push(index)) places.set(key, [index])

  const ranges = [{ knownFrom: 0, knownTo: known.length, from: 0, to: keys.length }]
  // `ranges` is a work queue: the loop also visits the ranges that it adds.
  for (const range of ranges) {
    const { length, knownEnd, end } = longestRun(places, keys, range)
    if (length === 0) continue
    for (let back = 1; back <= length; back++) matches[end - back] = knownEnd - back
    ranges.push(
      { ...range, knownTo: knownEnd - length, to: end - length },
      { ...range, knownFrom: knownEnd, from: end },
    )
  }
  return matches
}

/**
 * The longest sequence of keys that both ranges share (the longest common substring). In a tie, the later sequence in
 * `known` wins, because frameworks trim the oldest messages.
 */
function longestRun(
  places: ReadonlyMap<string, readonly number[]>,
  keys: readonly string[],
  { knownFrom, knownTo, from, to }: Readonly<Record<'knownFrom' | 'knownTo' | 'from' | 'to', number>>,
): { readonly length: number; readonly knownEnd: number; readonly end: number } {
  let best = { length: 0, knownEnd: 0, end: 0 }
  let lengths = new Map<number, number>()
  for (let index = from; index < to && knownFrom < knownTo; index++) {
    const next = new Map<number, number>()
    for (const place of places.get(keys[index] as string) ?? []) {
      if (place < knownFrom || place >= knownTo) continue
      const length = (lengths.get(place - 1) ?? 0) + 1
      next.set(place, length)
      if (length > best.length || (length === best.length && place >= best.knownEnd)) {
        best = { length, knownEnd: place + 1, end: index + 1 }
      }
    }
    lengths = next
  }
  return best
}

/**
 * Matches `fresh` anchors with the `known` ones. Returns the anchor to use for each fresh one, and the new list of
 * known anchors. An anchor with an edit keeps its position in that list even if its message is missing, because a
 * framework may hide a message for a while.
 */
export function merge(
  known: readonly Anchor[],
  fresh: readonly Anchor[],
  isNew: (anchor: Anchor) => boolean,
): { current: Anchor[]; known: Anchor[] } {
  const matches = align(
    known,
    fresh.map((anchor) => (isNew(anchor) ? '' : anchor.key)),
  )
  const current = fresh.map((anchor, index) => known[matches[index] as number] ?? anchor)
  const lastMatch = matches.findLast((match) => match >= 0)
  const merged: Anchor[] = []
  let added: Anchor[] = []
  let next = 0
  const flush = (until: number): void => {
    for (; next < until; next++) if (known[next]?.edit) merged.push(known[next] as Anchor)
    for (const anchor of added) merged.push(anchor)
    added = []
  }
  for (const [index, match] of matches.entries()) {
    if (match >= 0) {
      flush(match)
      merged.push(known[next++] as Anchor)
    } else added.push(fresh[index] as Anchor)
  }
  // The user rewound to a point that a summary covers. Drop the summary: it describes messages that were undone.
  for (const anchor of lastMatch === undefined ? [] : known.slice(next)) {
    if (anchor.edit?.summary) anchor.edit = { ...anchor.edit, summary: undefined }
  }
  flush(known.length)
  return { current, known: merged }
}
