import type { PluginText, UserMessage } from '@org/agent-core'
import type { Block } from '../hooks/arguments'
import type { Part } from './dialect'
import { fingerprint } from './fingerprint'

/** What plugins did to one user message, or to one part of another message, in a history that a framework owns. */
export interface Edit {
  /** What `onInput` made of the message. A number stands for the original's part at that index. */
  readonly input?: readonly (number | UserMessage['content'][number])[]
  readonly block?: Block
  /** The plugin that wrote the message. */
  readonly author?: string
  /** Masks, by the index of the part after `input`. */
  readonly masks?: Readonly<Record<number, string>>
  /** Replaces everything up to and including this anchor. */
  readonly summary?: PluginText | undefined
}

/** Follows one message or part from request to request. Its `key` is a hash, and need not be unique. */
export interface Anchor {
  readonly key: string
  edit: Edit | undefined
  /** True once a user message has passed `onInput`. */
  isChecked: boolean
}

/** The stored form of a history's anchors. */
export interface StoredAnchors {
  /** The keys in order, joined by spaces. That of a checked user message ends in `!`. */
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

/** A browser can send any history, and a user message with a known key skips `onInput`. So this hash resists collisions. */
export async function digestOf({ content }: Pick<UserMessage, 'content'>): Promise<string> {
  const parts = content.map((part) => (part.type === 'text' ? part.text : [part.mediaType, part.data]))
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(parts)))
  return btoa(String.fromCharCode(...new Uint8Array(digest, 0, 15)))
}

/**
 * The key of a part of a reply, or of a result. A result goes by its call's id alone, so that a framework that
 * shortens it does not lift its mask. Reasoning has no key, because apps often drop it.
 */
export function keyOf(part: Part, messageId = ''): string | undefined {
  if (part.type === 'tool-result') return fingerprint(`${messageId} result ${part.toolCallId}`)
  if (part.type === 'tool-call')
    return fingerprint(`${messageId} call ${part.toolCallId} ${part.toolName} ${JSON.stringify(part.input)}`)
  if (part.type === 'text') return fingerprint(`${messageId} text ${part.text}`)
  return part.type === 'file' ? fingerprint(`${messageId} file ${JSON.stringify(part.data)}`) : undefined
}

/**
 * Finds the known anchors again in a history that may have been trimmed, rewritten or extended. Returns, for each of
 * `keys`, the index of its anchor in `known`, or -1 if it is new.
 *
 * Equal keys are told apart by their neighbours: the longest run that both lists share is matched first, and then
 * what lies to each side of it. A message after the end of that run can therefore never match one from before it.
 */
export function align(known: readonly Anchor[], keys: readonly string[]): number[] {
  if (known.every(({ key }, index) => key === keys[index]))
    return keys.map((_, index) => (index < known.length ? index : -1))

  const matches = keys.map(() => -1)
  const places = new Map<string, number[]>()
  for (const [index, { key }] of known.entries()) if (!places.get(key)?.push(index)) places.set(key, [index])

  const ranges = [{ knownFrom: 0, knownTo: known.length, from: 0, to: keys.length }]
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

/** Of two runs of one length, the later in `known` wins, because frameworks trim the oldest messages. */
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
 * Matches `fresh` anchors with the `known` ones. Returns the anchor to use for each, and the new list of known anchors.
 * That list keeps edits whose message is missing, in their place, because a framework may hide a message for a while.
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
  // The user went back to before the end of a summary, which would now tell of things that never happened.
  for (const anchor of lastMatch === undefined ? [] : known.slice(next)) {
    if (anchor.edit?.summary) anchor.edit = { ...anchor.edit, summary: undefined }
  }
  flush(known.length)
  return { current, known: merged }
}
