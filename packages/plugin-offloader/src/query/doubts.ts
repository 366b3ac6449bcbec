import { quoted } from '../text'

/** Longer text is no number and no date. */
const MAX_VALUE_CHARS = 64

/** A number with whatever people write around one: `1,200`, `$5`, `12 %`, `(300)`, `3 kB`, `EUR 5`, `1.10.2`. */
const AMOUNT = /^[(+\u2212-]?(?:\p{Sc} ?|[A-Z]{3} |v)?-?\.?\d[\d.,'’\s]*(?:e[+-]?\d+)?(?:[%\p{Sc})-]|°?\p{L}{1,4})?$/u
const DAY = /^\d{4}-\d\d-\d\d$/
const YEAR = /^(?:19|20)\d\d$/

/** Dates and times whose text order is their order in time. */
const SORTABLE = /^\d{4}([-/.])\d\d(?:\1\d\d(?:([T ])\d\d:\d\d[\d:.]*)?)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/
const MONTH =
  '(?:jan(?:uary?)?|feb(?:ruary?)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sep|nov|dec)(?:t|t?ember)?|oct(?:ober)?)'
const DATE = new RegExp(
  String.raw`^(?:\p{L}{2,9},? )?(?:\d{1,4}[-/.年] ?\d{1,2}[-/.月] ?\d|\d{1,2}[-/]\d{4}$|\d{1,2}\S{0,2}[ -](?:\p{L}{3,10}\.?[ -]\d\d|${MONTH}$)|${MONTH}\.?[ -]\d|\d:\d\d|\d\d?(?::\d\d)* ?[ap]m$)`,
  'iu',
)

/**
 * Notices the slips that JMESPath lets pass. Without a word, `length([?status == "open"])` would count 0, because
 * double quotes make a name, and so would a comparison of a column of text with a number.
 */
export class Doubts {
  /** Each name that was looked up, and whether anything had it. */
  readonly #names = new Map<string, boolean>()
  /** The first note of each kind. */
  readonly #notes: { types?: string; order?: string; dates?: string; unread?: string; rounded?: string } = {}

  lookedUp(name: string, holder: unknown): void {
    if (holder === null || this.#names.get(name)) return
    this.#names.set(name, typeof holder === 'object' && !Array.isArray(holder) && Object.hasOwn(holder, name))
  }

  compared(left: unknown, right: unknown): void {
    const [text, other] = typeof left === 'string' ? [left, right] : [right, left]
    if (typeof text !== 'string') return
    if (typeof other === 'string') this.#comparedDates(text, other)
    if (typeof other !== 'number' && typeof other !== 'boolean') return
    const remedy = typeof other === 'number' ? 'use to_number(), or a string' : 'compare it with a string'
    this.#notes.types ??= `The query compared the string ${quoted(text)} with the ${typeof other} ${other}, which never matches: ${remedy}.`
  }

  /** As text, "9" comes after "10", and "28/02/2023" after "02/11/2024". */
  ordered(one: unknown, other: unknown): void {
    if (!isShort(one) || !isShort(other) || one === other || (DAY.test(one) && DAY.test(other))) return
    this.#comparedDates(one, other)
    const unsortable = [one, other].find((text) => !SORTABLE.test(text) && DATE.test(text))
    if (unsortable) {
      this.#notes.dates ??= `Dates or times are written like ${quoted(unsortable)}, and were ordered as text, not by time. Order by their parts, with split() or a slice.`
    } else if ([one, other].every((text) => AMOUNT.test(text) && !SORTABLE.test(text))) {
      this.#notes.order ??= `Values such as ${quoted(one)} are strings, and were ordered as text: use to_number().`
    }
  }

  /** A test such as `starts_with(day, '2024-06')` was false. */
  missed(text: string | null, part: string): void {
    if (!isShort(text) || !isShort(part)) return
    const hasYearElsewhere = YEAR.test(part) && text.includes(part) && DATE.test(text)
    if (hasYearElsewhere || differInForm(text, part)) this.#noteForms(text, part)
  }

  notANumber(text: string): void {
    this.#notes.unread ??= `to_number() could not read ${quoted(text)}, so it counted as null.`
  }

  counted(number: number): void {
    if (Math.abs(number) <= Number.MAX_SAFE_INTEGER) return
    this.#notes.rounded ??= `A number such as ${number} is too large to be exact.`
  }

  all(): string[] {
    const [unknown] = [...this.#names].find(([, found]) => !found) ?? []
    const missing = unknown === undefined ? [] : [`The name ${quoted(unknown)} was not found, so it counted as null.`]
    return [...missing, ...Object.values(this.#notes)]
  }

  #comparedDates(one: string, other: string): void {
    if (this.#notes.dates || !isShort(one) || !isShort(other) || one === other) return
    if (differInForm(one, other)) this.#noteForms(one, other)
  }

  #noteForms(one: string, other: string): void {
    this.#notes.dates ??= `The dates ${quoted(one)} and ${quoted(other)} are written differently, and were compared as text, not by time.`
  }
}

function isShort(value: unknown): value is string {
  return typeof value === 'string' && value.length <= MAX_VALUE_CHARS
}

/** Whether both are dates, and a difference in how they are written could decide their comparison. */
function differInForm(one: string, other: string): boolean {
  if (!/\d\d/.test(one) || !/\d\d/.test(other) || (DAY.test(one) && DAY.test(other))) return false
  const [a, b] = [SORTABLE.exec(one), SORTABLE.exec(other)]
  if (!a || !b) return a ? DATE.test(other) : b !== null && DATE.test(one)
  const [hasTime, otherHasTime] = [a[2], b[2]]
  if (a[1] !== b[1]) return true
  if (hasTime && otherHasTime) return hasTime !== otherHasTime || zoneOf(a) !== zoneOf(b)
  // "2024-06-01T10:00" is neither equal to nor up to "2024-06-01".
  return Boolean(hasTime ?? otherHasTime) && one.slice(0, 10) === other.slice(0, 10)
}

function zoneOf([, , , zone = '']: RegExpExecArray): string {
  return zone.replace(/^(?:Z|UTC|\+[0:]+)$/, '')
}
