import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { z } from 'zod'

export const pathArg = z
  .string()
  .min(1)
  // Writing there would make a folder named "~", which is dangerous to clean up.
  .refine((path) => !/^~(?:\/|$)/.test(path), '"~" is not expanded. Give the full path, which `echo ~` shows')
  .describe('Absolute, or relative to the working directory. "~" is not expanded.')

/** The text of a file in UTF-8, or in UTF-16 with a byte-order mark. Bytes that do not decode become U+FFFD. */
export function decode(path: string, bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes)
  if (!text.includes('\0')) return text
  throw new Error(`${path} is not text: it is binary, or UTF-16 with no byte-order mark (${bytes.length} bytes).`)
}

/** `text` in the encoding of `original`, with its byte-order mark if it had one. */
export function encodeLike(original: Uint8Array, text: string): Buffer {
  const marked = getBOMEncoding(original)
  if (!marked) return Buffer.from(text)
  const bytes = Buffer.from(`\uFEFF${text}`, marked === 'utf-8' ? 'utf8' : 'utf16le')
  return marked === 'utf-16be' ? bytes.swap16() : bytes
}

/**
 * `text` with the line ends of `file` turned into LF. A lone CR ends a line only in a file with no LF. Elsewhere it is
 * content, as in a progress bar, and lines are numbered as grep and compilers number them.
 */
export function withLf(text: string, file: string = text): string {
  return text.replace(file.includes('\n') ? /\r\n/g : /\r\n?/g, '\n')
}
