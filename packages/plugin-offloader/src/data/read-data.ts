import { errorMessage } from '@org/agent-core'
import type { Table } from './csv'
import { type JsonData, quoteLongIntegers, readJson } from './json'

/** Parsed values take tens of bytes each, however short they were as text. More than this could exhaust the heap. */
const MAX_VALUES = 10_000_000

export const NULS = 'NUL characters, like UTF-16 that the tool did not decode'

export type Data =
  | JsonData
  | { readonly format: 'CSV'; readonly table: Table }
  /** `why` finishes the sentence "It cannot be queried, because …". */
  | { readonly format: 'text'; readonly why: string }

/** Finds out what a result holds. A byte-order mark and blank lines around it make no difference. */
export async function readData(saved: string, { exactIntegers = false } = {}): Promise<Data> {
  if (saved.includes('\0')) return { format: 'text', why: `it has ${NULS}` }
  if (saved.length > MAX_VALUES && countValues(saved) > MAX_VALUES) {
    return { format: 'text', why: `it holds more than ${MAX_VALUES} values` }
  }
  let why = 'it is not JSON, JSON Lines, or CSV with a header on its first line and rows to match'
  if (/^\s*[[{]/.test(saved)) {
    try {
      return readJson(exactIntegers ? quoteLongIntegers(saved.trim()) : saved.trim())
    } catch (error) {
      why = `it is not valid JSON (${errorMessage(error)})`
    }
  }
  // A table's first line has a delimiter. Other text need not wait for the parser to load.
  if (!/^[^\r\n]*[,;\t|]/.test(saved.trimStart())) return { format: 'text', why }
  const { readTable } = await import('./csv')
  try {
    const table = readTable(saved.replace(/^\ufeff/, ''))
    return table ? { format: 'CSV', table } : { format: 'text', why }
  } catch (error) {
    return { format: 'text', why: errorMessage(error) }
  }
}

/** An upper bound: every value but one follows a separator or an opening bracket. */
function countValues(text: string): number {
  const starts = new Uint8Array(128)
  for (const character of ',;\t|\n[{') starts[character.charCodeAt(0)] = 1
  let count = 0
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index)
    if (code < 128 && starts[code]) count++
  }
  return count
}
