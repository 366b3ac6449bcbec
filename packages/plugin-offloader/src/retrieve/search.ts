import { errorMessage } from '@org/agent-core'
import { RE2JS } from 're2js'
import { pause } from '../pace'
import { clip, codePointStart, countNewlines, cutPoint, cutPointFrom } from '../text'
import { Refusal } from './request'

// A search costs its text's length times its pattern's size. To look at the clock now and then, it goes window by
// window, and each window reads an eighth past its end: the longest match that is sure to be found.
const WINDOW_CHARS = { smallPattern: 524_288, largePattern: 32_768 }
const SMALL_PROGRAM_SIZE = 40
const MAX_PROGRAM_SIZE = 600
const MAX_WINDOW_COST = 100_000_000

/** What would also match where a window merely stops. */
const LOOKS_AHEAD = /\$|\\[bBz]/

const SEARCH_MS = 5000
const PAUSE_EVERY_MS = 20

const CONTEXT_CHARS = 120
const SHOWN_MATCH_CHARS = 400

export interface Search {
  readonly pattern: string
  readonly offset: number
  /** The room for matches. The first is shown even if it needs more, in up to `maxChars`. */
  readonly limit: number
  readonly maxChars: number
  /** The start of the advice on how to go on, which an offset completes. */
  readonly again: string
  readonly cancelSignal: AbortSignal
}

interface Match {
  readonly start: number
  readonly end: number
}

/** Lists the matches from `offset` on, for as long as they fit in `limit`, and says where to go on from. */
export async function search(text: string, request: Search): Promise<string> {
  const { pattern, offset, limit, maxChars, again, cancelSignal } = request
  const regex = compile(pattern)
  const windowChars = WINDOW_CHARS[regex.programSize() <= SMALL_PROGRAM_SIZE ? 'smallPattern' : 'largePattern']
  const entries: string[] = []
  const reply = (note: string): string => {
    const found = `${entries.length || 'No'} ${entries.length === 1 ? 'match' : 'matches'}`
    return [...entries, `[${found}${offset > 0 ? ` from offset ${offset}` : ''}${note}]`].join('\n\n')
  }
  const startedAt = performance.now()
  let pausedAt = startedAt
  let room = limit
  let last = { start: 0, line: 1 }

  // A byte-order mark is no part of the first line.
  let from = offset === 0 && text.startsWith('\ufeff') ? 1 : codePointStart(text, offset)
  while (from < text.length) {
    const to = codePointStart(text, Math.min(text.length, from + windowChars))
    let next = to
    for (const match of matchesIn(text, regex, from, to, windowChars / 8)) {
      last = { start: match.start, line: last.line + countNewlines(text, last.start, match.start) }
      const entry = `Offset ${match.start}, line ${last.line}:\n${excerpt(text, match)}`
      if (entries.length > 0 && entry.length > room) return reply(`. For more, ${again} offset ${match.start}.`)
      entries.push(clip(entry, maxChars))
      room -= entry.length + 2
      next = Math.max(to, match.end)
      if (performance.now() - startedAt > SEARCH_MS) {
        next = Math.max(match.end, cutPointFrom(text, match.start + 1))
        break
      }
    }
    from = next

    const now = performance.now()
    if (from < text.length && now - startedAt > SEARCH_MS) {
      return reply(` so far: time ran out at ${from} of ${text.length} characters. To go on, ${again} offset ${from}.`)
    }
    if (now - pausedAt > PAUSE_EVERY_MS) {
      await pause()
      cancelSignal.throwIfAborted()
      pausedAt = performance.now()
    }
  }
  const hint = ' The pattern is a regular expression: escape ( [ . * + ? $ with \\, and start with (?i) to ignore case.'
  return reply(` in ${text.length} characters.${entries.length === 0 ? hint : ''}`)
}

function compile(pattern: string): RE2JS {
  let regex: RE2JS
  try {
    regex = RE2JS.compile(pattern, RE2JS.MULTILINE)
  } catch (error) {
    const advice = 'Escape ( [ { * + ? with \\ to match them as text. Lookaround and backreferences are not available.'
    throw new Refusal(`The pattern is not valid: ${clip(errorMessage(error), 200)}. ${advice}`)
  }
  if (regex.programSize() <= MAX_PROGRAM_SIZE) return regex
  throw new Refusal('The pattern is too large. Shorten it, or use * or + in place of a count such as {500}.')
}

/** The matches that start between `from` and `to`. */
function* matchesIn(text: string, regex: RE2JS, from: number, to: number, overlap: number): Generator<Match> {
  // One character before the window lets ^ and \b judge its start.
  const base = from === 1 && text.startsWith('\ufeff') ? 1 : codePointStart(text, Math.max(0, from - 1))
  const saved = text.slice(base, codePointStart(text, to + overlap))
  // RE2 knows only LF, and `$` should find the end of a line however the file was saved.
  const window = regex.pattern().includes('\\r') ? saved : saved.replaceAll('\r\n', '\n')
  // Asking whether there is a match is many times faster than asking where.
  if (!regex.test(window)) return

  const offsetOf = offsetsIn(saved, window.length < saved.length)
  const matcher = regex.matcher(window)
  for (let found = matcher.find(from - base); found; found = matcher.find()) {
    const start = base + offsetOf(matcher.start())
    if (start >= to) return
    const end = base + offsetOf(matcher.end())
    if (end === base + saved.length && end < text.length && LOOKS_AHEAD.test(regex.pattern())) {
      if (overlap * 2 * regex.programSize() <= MAX_WINDOW_COST) {
        return yield* matchesIn(text, regex, start, to, overlap * 2)
      }
      throw new Refusal(`From offset ${start} the pattern runs on too far to check. Leave out its $ or \\b.`)
    }
    yield { start, end }
  }
}

/** Turns rising indexes of a window into indexes of the text that it was made from, by dropping CRs or not. */
function offsetsIn(saved: string, droppedCr: boolean): (index: number) => number {
  let dropped = 0
  let next = droppedCr ? saved.indexOf('\r\n') : -1
  return (index) => {
    for (; next !== -1 && next - dropped < index; dropped++) next = saved.indexOf('\r\n', next + 2)
    return index + dropped
  }
}

/** The match and what surrounds it. Lines other than the match's own are shown whole or not at all. */
function excerpt(text: string, { start, end }: Match): string {
  const from = cutPoint(text, start - CONTEXT_CHARS)
  const shownEnd = Math.min(end, start + SHOWN_MATCH_CHARS)
  const to = cutPoint(text, shownEnd + CONTEXT_CHARS)
  let before = text.slice(from, start)
  let after = text.slice(shownEnd, to)
  if (from > 0) before = before.includes('\n') ? before.slice(before.indexOf('\n') + 1) : `…${before}`
  if (to < text.length) after = after.includes('\n') ? after.slice(0, after.lastIndexOf('\n')) : `${after}…`
  return (before + text.slice(start, shownEnd) + after).replace(/^\ufeff|\r(?=\n|$)/g, '').trimEnd()
}
