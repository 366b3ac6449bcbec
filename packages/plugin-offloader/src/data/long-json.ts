import type { Work } from '../pace'
import { setKey } from '../set-key'

const PIECE_CHARS = 262_144

/** Listing an object's keys cannot be interrupted, and takes seconds for several million. */
const MAX_KEYS = 1_000_000

/** Anything deeper is parsed in one piece. */
const MAX_DEPTH = 64

/** An array or object whose closing bracket has not been reached. */
interface Open {
  readonly start: number
  /** Where the members that are not parsed yet begin. */
  from: number
  /** The last comma, or the opening bracket. */
  comma: number
  /** The members that are parsed. */
  value?: unknown[] | Record<string, unknown>
  keys: number
}

/**
 * `JSON.parse` for an array or object of any length. One call on millions of values would hold the process for
 * seconds, so this finds the commas between members and hands `JSON.parse` a few members at a time.
 */
export function* parseJson(text: string, pieceChars = PIECE_CHARS): Work<unknown> {
  if (text.length <= pieceChars) return JSON.parse(text)
  const stack: Open[] = []
  let depth = 0
  let inString = false
  for (let at = 0, yieldAt = 0; at < text.length; at++) {
    if (at > yieldAt) {
      yieldAt = at + PIECE_CHARS
      yield
    }
    const character = text[at]
    if (inString) {
      if (character === '\\') at++
      else if (character === '"') inString = false
    } else if (character === '"') inString = true
    else if (character === '[' || character === '{') {
      if (++depth <= MAX_DEPTH) stack.push({ start: at, from: at + 1, comma: at, keys: 0 })
    } else if (character === ',' && depth <= MAX_DEPTH) {
      const open = stack[depth - 1] as Open
      open.comma = at
      if (at - open.from > pieceChars) parseMembers(text, open, at)
    } else if ((character === ']' || character === '}') && depth-- <= MAX_DEPTH) {
      const open = stack.pop() as Open
      const parent = stack.at(-1)
      if (parent && at - open.start <= pieceChars) continue
      if (character !== closing(text, open) || (!parent && at + 1 < text.length)) throw unexpected(at)
      parseMembers(text, open, at)
      if (!parent) return open.value
      parseMembers(text, parent, at + 1, open)
    }
  }
  throw new SyntaxError('it ends before its closing bracket')
}

/** Parses the members up to `to`. The last may be a `child` that is parsed already, for which `null` stands in. */
function parseMembers(text: string, open: Open, to: number, child?: Open): void {
  const isArray = text[open.start] === '['
  // A later piece starts at a comma, so it needs a member before it. Data is not expected to have this key.
  const spare = crypto.randomUUID()
  const first = open.value === undefined ? '' : isArray ? 'null' : `"${spare}":null`
  const members = child ? `${text.slice(open.from, child.start)}null` : text.slice(open.from, to)
  let piece: unknown[] | Record<string, unknown>
  try {
    piece = JSON.parse(`${text[open.start]}${first}${members}${closing(text, open)}`)
  } catch (cause) {
    throw new SyntaxError(`there is a mistake between characters ${open.from} and ${to}`, { cause })
  }
  if (text[to] === ',' && !first && !members.trim()) throw unexpected(to)
  open.from = to
  open.value ??= isArray ? [] : {}

  if (Array.isArray(piece)) {
    const items = open.value as unknown[]
    if (child) piece[piece.length - 1] = child.value
    for (let index = first ? 1 : 0; index < piece.length; index++) items.push(piece[index])
    return
  }
  const object = open.value as Record<string, unknown>
  const keys = Object.keys(piece).filter((key) => key !== spare)
  open.keys += keys.length
  if (open.keys > MAX_KEYS) throw new RangeError(`it has an object with more than ${MAX_KEYS} keys`)
  for (const key of keys) setKey(object, key, piece[key])
  if (child) setKey(object, JSON.parse(text.slice(open.comma + 1, text.lastIndexOf(':', child.start))), child.value)
}

function closing(text: string, { start }: Open): string {
  return text[start] === '[' ? ']' : '}'
}

function unexpected(at: number): SyntaxError {
  return new SyntaxError(`there is a mistake at character ${at}`)
}
