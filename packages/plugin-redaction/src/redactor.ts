import { spellingsOf } from './detectors'
import type { Detector } from './detectors/detector'
import { detect, type Finding, type Hide, merge, replaceFindings } from './findings'
import { redactDocument } from './json'
import type { KeptValue, Ledger } from './ledger'

/** A run of ASCII with no space, quote, bracket or separator. */
const WORD = /[\w!#$%&*+./?@^|~-]{6,}/g
const WORD_PART = /[^#&*/?@|]{6,}/g

/** A secret such as `postgres` is also an ordinary word, so only those with a letter and a digit are looked for again. */
const isDistinctive = (word: string): boolean => word.length >= 6 && /\d/.test(word) && /[A-Za-z]/.test(word)

/** Redacts a user message's or a result's text. */
export function redactText(text: string, detectors: readonly Detector[], ledger: Ledger): string {
  // A tool may repeat what it was given, without the label that the value was first found by.
  const restored = ledger.restoredValues()
  const find = (part: string): Finding[] => {
    const findings = [...detect(part, detectors), ...restored.flatMap((kept) => occurrencesOf(kept, part))]
    for (const finding of merge(part, findings)) remember(part, finding, ledger)
    return ledger.hasSecrets ? [...findings, ...wordsOf(part).flatMap((word) => recall(word, ledger))] : findings
  }
  return redactDocument(text, { find, hide: hideIn(ledger) })
}

/**
 * Redacts a piece of a reply. A secret is recognised again only after the place where it was found, since the text
 * before that may have left already, and the outcome must not depend on how the reply was cut.
 */
export function redactPiece(text: string, detectors: readonly Detector[], open: () => Ledger): string {
  const findings = merge(text, detect(text, detectors))
  const words = wordsOf(text)
  if (findings.length === 0 && words.length === 0) return text

  const ledger = open()
  let next = 0
  const rememberUpTo = (index: number): void => {
    while ((findings[next]?.end ?? Infinity) <= index) remember(text, findings[next++] as Finding, ledger)
  }
  const repeats = words.flatMap((word) => {
    rememberUpTo(word.index)
    return ledger.hasSecrets ? recall(word, ledger) : []
  })
  rememberUpTo(text.length)
  return replaceFindings(text, merge(text, [...findings, ...repeats]), hideIn(ledger))
}

const hideIn =
  (ledger: Ledger): Hide =>
  (value, { kind, identity = value }) =>
    ledger.hide(kind, value, identity)

function occurrencesOf({ kind, value, identity = value }: KeptValue, text: string): Finding[] {
  const findings: Finding[] = []
  for (const spelling of spellingsOf(value)) {
    for (let start = text.indexOf(spelling); start >= 0; start = text.indexOf(spelling, start + spelling.length)) {
      findings.push({ kind, start, end: start + spelling.length, identity })
    }
  }
  return findings
}

function wordsOf(text: string): RegExpExecArray[] {
  const words: RegExpExecArray[] = []
  for (const word of text.matchAll(WORD)) if (isDistinctive(word[0])) words.push(word)
  return words
}

function remember(text: string, { kind, start, end }: Finding, ledger: Ledger): void {
  const value = text.slice(start, end)
  if (kind === 'secrets' && isDistinctive(value) && value.match(WORD)?.[0] === value) ledger.rememberSecret(value)
}

/** Recognises an earlier secret by its hash: as a word, before a sentence's last mark, or as a part of a URL or of markup. */
function recall({ 0: word, index }: RegExpExecArray, ledger: Ledger): Finding[] {
  const findAt = (start: number, text: string): Finding[] => {
    const secret = [text, text.replace(/[.!?]$/, '')].find((each) => isDistinctive(each) && ledger.isSecret(each))
    return secret === undefined ? [] : [{ kind: 'secrets', start, end: start + secret.length }]
  }
  const whole = findAt(index, word)
  return whole.length > 0 ? whole : [...word.matchAll(WORD_PART)].flatMap((part) => findAt(index + part.index, part[0]))
}
