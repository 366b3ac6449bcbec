import { countrySpecs, isValidIBAN } from 'ibantools'
import parsePhoneNumber from 'libphonenumber-js/min'
import isCreditCard from 'validator/lib/isCreditCard.js'
import isEmail from 'validator/lib/isEmail.js'
import isIP from 'validator/lib/isIP.js'
import { type Detector, digitsOf, notAfter, type Reading } from './detector'

/** A space, or one of the no-break spaces that word processors put between digits. */
const SPACE = String.raw` \u00a0\u202f`
/** A hyphen, or what word processors and models put in its place. It has to come last in a character class. */
const DASH = String.raw`\u2010-\u2013-`
/** A number starts and ends here only if it is no part of a longer id or of a decimal. */
const START = String.raw`${notAfter(String.raw`\w`)}(?<!\w-|\d\.)`
const END = String.raw`(?!\w|[.-]\d)`
/** What joins a label to its value, as in `phone: `, `"phone_number": "` or `phone is `. */
const AFTER_LABEL = String.raw`(?:[ _-]?(?:number|no|id))?(?: is)?[\\"'.:=#* ]{1,6}`
const NOT_AN_ID = `(?<!(?:order|invoice|tracking|ticket|sku|serial|[_"]id)${AFTER_LABEL})`

/** Latin, Greek and Cyrillic. Scripts that are written without spaces would pull their sentence into the address. */
const LETTER = String.raw`A-Za-z\u00c0-\u024f\u0370-\u052f`
const LOCAL = String.raw`${LETTER}\d_.%+-`
/** What follows the `@` of `pkg@1.2.3-beta.rc` or `icon@2x.png`. */
const VERSION_OR_FILE = /^v?\d+\.\d+\.|\.(?:png|jpe?g|gif|svg|webp|avif|[cm]?js|ts|css|json|patch|service)$/i
/** A URL from its scheme to its host, with a user and perhaps a password between them. */
const URL_USER = String.raw`://[@${LOCAL}]{0,200}(?::[^\s/",]{1,200})?`

export const email: Detector = {
  kind: 'email',
  pattern: new RegExp(
    // The first group takes the end of an escape such as `\n`. The last look-behind skips the user of a URL.
    String.raw`(?<![${LOCAL}])((?<=\\)[nrt]|(?<=\x1b\[[\d;]{0,12})\d{1,3}m|)([${LOCAL}]+(?:'[${LOCAL}]+)?)` +
      String.raw`(?:@|%40)((?:[${LETTER}\d-]{1,63}\.){1,8}[${LETTER}]{2,24})(?![${LETTER}])(?<!${URL_USER})`,
    'g',
  ),
  read([whole, lead = '', written = '', domain = '']) {
    // Dots and signs before an address are punctuation, as in "…ann@" or a line of a diff.
    const local = written.replace(/^(?:.*\.\.)?[._+-]*/, '')
    const address = `${local}@${domain}`
    if (local === 'git' || VERSION_OR_FILE.test(domain) || !isEmail(address)) return undefined
    const offset = lead.length + written.length - local.length
    return { offset, value: whole.slice(offset), identity: address.toLowerCase() }
  },
}

const DIGIT_GROUPS = String.raw`\d(?:[${SPACE}.${DASH}]?\(\d{1,4}\)|[${SPACE}.${DASH}]?\d){5,16}`

function readInternational(candidate: string): Reading | undefined {
  if (/^\+\d+\.\d+$/.test(candidate) && !candidate.startsWith('+1.')) return undefined
  // The last groups may belong to the next number, as in "+44 20 7946 0958 10 times".
  let possible: Reading | undefined
  for (let value = candidate; digitsOf(value).length >= 8; value = value.replace(/\D*\d*$/, '')) {
    const number = parsePhoneNumber(value, { extract: false })
    if (!number?.isPossible()) continue
    const reading = { value, identity: number.number }
    if (number.isValid()) return reading
    if (/^[ (-]/.test(value.slice(number.countryCallingCode.length + 1))) possible ??= reading
  }
  return possible
}

const internationalPhone: Detector = {
  kind: 'phone',
  isSlow: true,
  pattern: new RegExp(String.raw`\+(?<=${notAfter(String.raw`\w+`)}\+)(?!0)${DIGIT_GROUPS}(?!\w)`, 'g'),
  read: ([candidate]) => readInternational(candidate),
}

/** Ten digits alone are more often an id, so these need their usual punctuation. */
const northAmericanPhone: Detector = {
  kind: 'phone',
  isSlow: true,
  pattern: new RegExp(
    String.raw`(?=[\d(])${START}${NOT_AN_ID}(?:1[ .-])?` +
      String.raw`(?:\(\d{3}\)[${SPACE}]?\d{3}[${SPACE}.${DASH}]|(?:\d{3}[${DASH}]){2}|\d{3}\.\d{3}\.)\d{4}${END}`,
    'gi',
  ),
  read([value]) {
    const identity = `+1${digitsOf(value).slice(-10)}`
    return value.includes('(') || parsePhoneNumber(identity)?.isValid() ? { value, identity } : undefined
  },
}

/** A national number of any country, which only a label can tell from an id. */
const labelledPhone: Detector = {
  kind: 'phone',
  pattern: new RegExp(
    String.raw`((?:phone|mobile|\b(?:tel|t[eé]l[eé]fono?|my number|cell|fax|whatsapp|call(?: me| us)?(?: at| on)?))${AFTER_LABEL})((?:\(\d{1,5}\)[${SPACE}]?)?${DIGIT_GROUPS})(?!\w)`,
    'gi',
  ),
  read([, lead = '', value = '']) {
    const digits = digitsOf(value)
    // "call" also labels ids and times in logs.
    const isOther =
      /^\d{4}-\d\d-\d\d|^\d+\.\d+$/.test(value) || (/^call\b(?! me| us)|id\W+$/i.test(lead) && value === digits)
    if (isOther || digits.length < 7 || digits.length > 15) return undefined
    return { offset: lead.length, value, identity: /^1?[2-9]\d{9}$/.test(digits) ? `+1${digits.slice(-10)}` : digits }
  },
}

export const PHONES: readonly Detector[] = [internationalPhone, northAmericanPhone, labelledPhone]

const GAP = `[${SPACE}.${DASH}]`

/** The lengths are checked here, because `isCreditCard` takes any length for Mastercard, timestamps included. */
export const card: Detector = {
  kind: 'card',
  overlaps: true,
  pattern: new RegExp(
    String.raw`(?=[2-6]\d{3})${START}(?:${NOT_AN_ID}(?:\d{16}|3\d{13,14})|\d{4}(?:${GAP}\d{4}){3}(?:${GAP}\d{3})?|3\d{3}${GAP}\d{6}${GAP}\d{4,5})${END}`,
    'gi',
  ),
  read([candidate]) {
    // Three digits after the sixteenth are more often the security code than a part of the number.
    const value = [candidate.slice(0, 19), candidate].find((each) => isCreditCard(digitsOf(each)))
    return value === undefined ? undefined : { value, identity: digitsOf(value) }
  },
}

export const iban: Detector = {
  kind: 'iban',
  overlaps: true,
  pattern: new RegExp(
    String.raw`(?=[A-Z]{2}\d\d)${notAfter(String.raw`\w`)}[A-Z]{2}\d\d(?:[A-Z\d]{11,30}|(?:${GAP}[A-Z\d]{4}){2,7}(?:${GAP}[A-Z\d]{1,3})?)(?![A-Z\d])`,
    'gi',
  ),
  read([candidate]) {
    const length = countrySpecs[candidate.slice(0, 2).toUpperCase()]?.chars
    if (!length) return undefined
    // In groups of four, the next word may look like one more group. The country's length says where the number ends.
    const value = /\W/.test(candidate) ? candidate.slice(0, length + Math.floor((length - 1) / 4)) : candidate
    const identity = value.replace(/\W/g, '').toUpperCase()
    return isValidIBAN(identity) ? { value, identity } : undefined
  },
}

const ipv4: Detector = {
  kind: 'ip',
  pattern: new RegExp(
    String.raw`(?=\d{1,3}\.\d)${notAfter(String.raw`\w`)}(?<!\d\.|[a-z]/|==|version[\\"':=> ]{1,5})\d{1,3}(?:\.\d{1,3}){3}(?!\w|\.\d)`,
    'gi',
  ),
  // Loopback addresses and masks name nobody, and four single digits are more often a version.
  read: ([value]) => (isIP(value, 4) && !/^(?:0|127|255)\.|^.{7}$/.test(value) ? { value } : undefined),
}

const ipv6: Detector = {
  kind: 'ip',
  pattern: new RegExp(String.raw`${notAfter(String.raw`\w`)}[\da-f]{4}(?::{1,2}[\da-f]{1,4}){1,7}(?!\w)`, 'gi'),
  read: ([value]) => (isIP(value, 6) && /\d/.test(value) ? { value, identity: value.toLowerCase() } : undefined),
}

export const IPS: readonly Detector[] = [ipv4, ipv6]

export const ssn: Detector = {
  kind: 'ssn',
  pattern: new RegExp(
    String.raw`(?:((?:ssn|social security)${AFTER_LABEL})\d{3} ?\d\d ?|(?=\d{3}-)${START}${NOT_AN_ID}\d{3}-\d\d-)\d{4}${END}`,
    'gi',
  ),
  read([whole, lead = '']) {
    const value = whole.slice(lead.length)
    const identity = digitsOf(value)
    const isNeverIssued = /^(?:000|666|9|...00)|0000$/.test(identity)
    return isNeverIssued ? undefined : { offset: lead.length, value, identity }
  },
}
