import type { Message } from '@org/agent-core'
import { clip } from './notes'

/** Text that a summary carries word for word: a `keepResult` result, or with no `toolName` the newest user message. */
export interface Kept {
  readonly toolName?: string | undefined
  readonly text: string
}

export interface Summary {
  readonly text: string
  readonly kept: readonly Kept[]
}

// The next summary is built from this message and not from plugin state, so it stays right after a rewind or another
// plugin's mask. Each section states its length, so no text inside one can pass for a tag. Sessions store this format.
const HEADER = 'The earlier part of this conversation was replaced to save context. Continue from here.'
const OPENING = /^\n\n<(summary|latest_user_message|tool_result)(?: tool="([^"\n]*)")? chars="(\d+)">\n/

export function writeSummary({ text, kept }: Summary): string {
  const sections = kept.map(({ toolName, text }) =>
    toolName === undefined ? section('latest_user_message', text) : section('tool_result', text, ` tool="${toolName}"`),
  )
  return [HEADER, section('summary', text), ...sections].join('')
}

/** Returns `undefined` for any message that `writeSummary` did not write. */
export function readSummary(message: Message | undefined): Summary | undefined {
  const part = message?.role === 'user' && message.content.length === 1 ? message.content[0] : undefined
  if (part?.type !== 'text' || !part.text.startsWith(HEADER)) return undefined
  const sections: Kept[] = []
  for (let rest = part.text.slice(HEADER.length); rest; ) {
    const [opening, tag, toolName, chars] = OPENING.exec(rest) ?? []
    if (!opening) return undefined
    const end = opening.length + Number(chars)
    const closing = `\n</${tag}>`
    if (!rest.startsWith(closing, end)) return undefined
    sections.push({ toolName, text: rest.slice(opening.length, end) })
    rest = rest.slice(end + closing.length)
  }
  const [first, ...kept] = sections
  return first && { text: first.text, kept }
}

/** Clips the longest sections, so that together they have about `chars` characters. */
export function clipSummary({ text, kept }: Summary, chars: number): string {
  const most = fairShare([text.length, ...kept.map((each) => each.text.length)], chars)
  return writeSummary({ text: clip(text, most), kept: kept.map((each) => ({ ...each, text: clip(each.text, most) })) })
}

/** The highest cap on `sizes` that brings their sum down to `total`. Sizes below it lose nothing. */
export function fairShare(sizes: readonly number[], total: number): number {
  let left = total
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = left / (sizes.length - index)
    if (size > share) return share
    left -= size
  }
  return Infinity
}

function section(tag: string, text: string, attributes = ''): string {
  return `\n\n<${tag}${attributes} chars="${text.length}">\n${text}\n</${tag}>`
}
