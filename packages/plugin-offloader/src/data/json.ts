import type { Work } from '../pace'
import { parseJson } from './long-json'

export interface JsonData {
  readonly format: 'JSON' | 'JSON Lines'
  readonly value: unknown
}

/** Reads a JSON array or object, or one on each line. Throws the parser's error if `text` is neither. */
export function* readJson(text: string): Work<JsonData> {
  try {
    return { format: 'JSON', value: yield* parseJson(text) }
  } catch (error) {
    if (!/^[^\r\n]*[\]}][ \t]*[\r\n]/.test(text)) throw error
  }
  const rows: unknown[] = []
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) {
    try {
      rows.push(/^[[{]/.test(line) ? yield* parseJson(line.trimEnd()) : JSON.parse(line))
    } catch (cause) {
      throw new SyntaxError(`row ${rows.length + 1} is not JSON: ${(cause as Error).message}`, { cause })
    }
    if (rows.length % 100 === 0) yield
  }
  return { format: 'JSON Lines', value: rows }
}

/** Turns whole numbers that a double would round, such as 64-bit ids, into strings. */
export function* quoteLongIntegers(json: string): Work<string> {
  if (!/[:,[]\s*-?\d{16}/.test(json)) return json
  const pieces: string[] = []
  let copied = 0
  let inString = false
  let count = 0
  for (const { 0: token, index } of json.matchAll(/\\.|"|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/g)) {
    if (++count % 1000 === 0) yield
    if (token === '"') inString = !inString
    else if (!inString && !Number.isSafeInteger(Number(token))) {
      pieces.push(json.slice(copied, index), `"${token}"`)
      copied = index + token.length
    }
  }
  return pieces.join('') + json.slice(copied)
}
