import { errorMessage } from '@org/agent-core'
import { pace, type Work } from '../pace'
import { readDrawnTable } from './drawn'
import { type JsonData, quoteLongIntegers, readJson } from './json'
import { belowPreamble, MAX_MARGIN_LINES, unfenced } from './margins'
import type { Table } from './table'

/** Parsed values take tens of bytes each, however short they were as text. More than this could exhaust the heap. */
const MAX_VALUES = 10_000_000

const BATCH_CHARS = 262_144

export const NULS = 'NUL characters, like UTF-16 that the tool did not decode'

export type Data =
  | (JsonData & { readonly notes: readonly string[] })
  | { readonly format: 'table'; readonly table: Table }
  /** `why` finishes the sentence "It cannot be queried, because …". */
  | { readonly format: 'text'; readonly why: string }

interface ReadOptions {
  readonly exactIntegers?: boolean
  readonly cancelSignal?: AbortSignal
}

/** Finds out what a result holds. A byte-order mark, blank lines and a code fence around it make no difference. */
export async function readData(saved: string, { exactIntegers, cancelSignal }: ReadOptions = {}): Promise<Data> {
  if (saved.includes('\0')) return { format: 'text', why: `it has ${NULS}` }
  if (saved.length > MAX_VALUES && (await pace(countValues(saved), cancelSignal)) > MAX_VALUES) {
    return { format: 'text', why: `it holds more than ${MAX_VALUES} values` }
  }
  const { text, notes } = unfenced(saved)
  let why = 'it is not JSON, JSON Lines, or a table with a header in its first lines and rows to match'
  if (!text.trim()) return { format: 'text', why: 'it is empty' }
  const candidate = belowPreamble(text) ?? { text, notes: [] }
  if (/^\s*[[{]/.test(candidate.text)) {
    try {
      const trimmed = candidate.text.trim()
      const json = exactIntegers ? await pace(quoteLongIntegers(trimmed), cancelSignal) : trimmed
      return { ...(await pace(readJson(json), cancelSignal)), notes: [...notes, ...candidate.notes] }
    } catch (error) {
      if (error instanceof RangeError) return { format: 'text', why: error.message }
      why = `it is not valid JSON (${errorMessage(error)})`
    }
  }
  // A table's header has a delimiter. Other text need not wait for the parser to load.
  const head = text.trimStart().split(/[\r\n]+/, MAX_MARGIN_LINES + 1)
  if (!head.some((line) => /[,;\t|│┃]/.test(line))) return { format: 'text', why }
  try {
    const lines = await pace(plainLines(text), cancelSignal)
    const table =
      (await pace(readDrawnTable(lines), cancelSignal)) ??
      (await pace((await import('./csv')).readCsv(lines), cancelSignal))
    if (table) return { format: 'table', table: { ...table, notes: [...notes, ...table.notes] } }
    return { format: 'text', why }
  } catch (error) {
    return { format: 'text', why: errorMessage(error) }
  }
}

/** With LF line ends and no byte-order mark. Files that were joined have several marks. */
function* plainLines(text: string): Work<string> {
  if (!text.includes('\r') && !text.includes('\ufeff')) return text
  const parts: string[] = []
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + BATCH_CHARS + (text[start + BATCH_CHARS] === '\n' ? 1 : 0)
    parts.push(text.slice(start, end).replace(/\r\n?/g, '\n').replaceAll('\ufeff', ''))
    yield
  }
  return parts.join('')
}

/** An upper bound: every value but one follows a separator or an opening bracket. */
function* countValues(text: string): Work<number> {
  const starts = new Uint8Array(128)
  for (const character of ',;\t|\n[{') starts[character.charCodeAt(0)] = 1
  let count = 0
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index)
    if (code < 128 && starts[code]) count++
    if (index % BATCH_CHARS === 0) yield
  }
  return count
}
