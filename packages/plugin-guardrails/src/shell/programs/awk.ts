import type { Program } from '../reader'
import { undecidable, writesFiles } from '../refusal'
import { sourceOf } from '../word'
import { leadingOptions } from './leading-options'

const MAX_CHARS = 10_000

/** An awk program can run commands with `system` or a pipe, and write files with `print >`. This errs towards yes. */
export const awk: Program = (words, { policy }) => {
  const [program] = leadingOptions(words, '-F= -v= --version').operands
  if (!program) return
  const text = program.value
  if (text === undefined || text.length > MAX_CHARS)
    throw undecidable(sourceOf(words), 'its program is computed or too long')

  // A quote inside a /regex/ or a comment starts no string, so strings are trusted only up to one that may be such.
  let isSure = true
  const code = text
    .replaceAll('\\\n', '')
    .replace(/"(?:\\.|[^"\\])*("?)/gs, (string, closing: string, at: number, whole: string) => {
      // Matching an unclosed string too keeps the search from starting again at each quote in it.
      if (!closing) return string
      isSure &&= !/[/\n]/.test(string) || !/[/#]/.test(whole.slice(0, at))
      return isSure ? '""' : string
    })
  const afterPrint = code.slice(code.includes('print') ? code.indexOf('print') : code.length)
  const pipes = /(?<!\|)\|(?!\|)/.test(code.includes('getline') ? code : afterPrint)
  if (pipes || /system\s*\(|@\s*\w+\s*["(]/.test(code))
    throw undecidable(sourceOf(words), 'its program may run a command')

  // In parentheses, > compares.
  const outside = code.replace(/\([^()/#]*\)/g, '').replace(/\([^()/#]*\)/g, '')
  const writes = isSure ? /print[^;}/#]*(>|[/#].*>)/s.test(outside) : afterPrint.includes('>')
  if (policy.strict && writes) throw writesFiles(sourceOf(words))
}
