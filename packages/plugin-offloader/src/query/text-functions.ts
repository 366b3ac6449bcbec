import type { Work } from '../pace'
import { type Budget, MAX_PIECES } from './budget'
import { looping, type QueryFunction, quick } from './signature'
import type { Run } from './values'

export const SURROGATE = /[\ud800-\udfff]/

export const TEXT_FUNCTIONS: Record<string, QueryFunction> = {
  lower: changeCase((text) => text.toLowerCase()),
  upper: changeCase((text) => text.toUpperCase()),
  starts_with: textTest((text, part) => text.startsWith(part)),
  ends_with: textTest((text, part) => text.endsWith(part)),
  find_first: find((text, part) => text.indexOf(part)),
  find_last: find((text, part) => text.lastIndexOf(part)),
  pad_left: pad((text, width, letter) => text.padStart(width, letter)),
  pad_right: pad((text, width, letter) => text.padEnd(width, letter)),
  trim: trim({ left: true, right: true }),
  trim_left: trim({ left: true, right: false }),
  trim_right: trim({ left: false, right: true }),
  split: quick('string string number?', split),
  join: quick('string array', join),
  replace: quick('string string string number?', (run, text: string, part: string, by: string, count?: number) =>
    join(run, by, split(run, text, part, count)),
  ),
}

/** The code points of `text`. */
export function lettersOf(text: string, budget: Budget): string[] {
  budget.pieces(text.length)
  return [...text]
}

function changeCase(change: (text: string) => string): QueryFunction {
  return quick('string', ({ budget }, text: string) => {
    budget.text(text.length)
    return change(text)
  })
}

/** By the standard, one missing cell would fail the whole query. */
function textTest(test: (text: string, part: string) => boolean): QueryFunction {
  return quick('string|null string', ({ doubts }, text: string | null, part: string) => {
    if (text !== null && test(text, part)) return true
    doubts.missed(text, part)
    return false
  })
}

function find(search: (text: string, part: string) => number): QueryFunction {
  return quick('string string number? number?', ({ budget }, text: string, part: string, start = 0, end = Infinity) => {
    const from = Math.max(0, start < 0 ? text.length + start : start)
    const within = text.slice(from, end)
    budget.search(within, part)
    const index = part ? search(within, part) : -1
    return index < 0 ? null : from + index
  })
}

function pad(fill: (text: string, width: number, letter: string) => string): QueryFunction {
  return quick('string number string?', ({ budget }, text: string, width: number, letter: string = ' ') => {
    if (letter.length !== 1) throw new Error('Invalid value: the padding must be one character')
    budget.text(checkCount(width))
    return fill(text, width, letter)
  })
}

function trim({ left, right }: { left: boolean; right: boolean }): QueryFunction {
  return looping('string string?', function* ({ budget }, text: string, letters: string = ''): Work<string> {
    const isTrimmed = (letter: string): boolean => (letters ? letters.includes(letter) : /[\s\x85]/.test(letter))
    let [start, end] = [0, text.length]
    for (; left && start < end && isTrimmed(text.charAt(start)); start++) if (budget.isDue(letters)) yield
    for (; right && start < end && isTrimmed(text.charAt(end - 1)); end--) if (budget.isDue(letters)) yield
    budget.item()
    return text.slice(start, end)
  })
}

/** Cuts at most `count` times. The last piece holds the rest. */
function split({ budget }: Run, text: string, separator: string, count?: number): string[] {
  const cuts = count === undefined ? Infinity : checkCount(count)
  budget.search(text, separator)
  const pieces = separator ? text.split(separator, Math.min(cuts, MAX_PIECES) + 1) : lettersOf(text, budget)
  budget.pieces(pieces.length)
  if (pieces.length <= cuts) return pieces
  const before = pieces.slice(0, cuts)
  return [...before, text.slice(before.reduce((end, piece) => end + piece.length + separator.length, 0))]
}

function join({ budget }: Run, separator: string, pieces: readonly unknown[]): string {
  if (pieces.length > MAX_PIECES) budget.pieces(pieces.length)
  let chars = 0
  for (const piece of pieces) {
    if (typeof piece !== 'string') throw new Error('Invalid type: join() takes strings. Use to_string() on each item')
    chars += piece.length
  }
  budget.text(chars + separator.length * Math.max(0, pieces.length - 1))
  return pieces.join(separator)
}

function checkCount(count: number): number {
  if (Number.isInteger(count) && count >= 0) return count
  throw new Error(`Invalid value: ${count} is not a whole number from 0 on`)
}
