import { CREDENTIALS } from './credentials'
import type { Detector } from './detector'
import { KEYS } from './keys'
import { card, email, IPS, iban, PHONES, ssn } from './personal-data'

export type RedactionKind = 'secrets' | 'email' | 'phone' | 'card' | 'iban' | 'ip' | 'ssn'

/** When two detectors find the very same text, the earlier one names its kind. */
export const BUILT_IN: Readonly<Record<RedactionKind, readonly Detector[]>> = {
  email: [email],
  card: [card],
  iban: [iban],
  ssn: [ssn],
  phone: PHONES,
  ip: IPS,
  secrets: [...KEYS, ...CREDENTIALS],
}

/** A value as it is, inside a JSON string and, unless it is too long for one, inside a URL. */
export function spellingsOf(value: string): string[] {
  const inUrl = value.length <= 1000 ? encodeURIComponent(value.toWellFormed()) : value
  return [...new Set([value, JSON.stringify(value).slice(1, -1), inUrl])]
}

export function valueDetector(identity: string): Detector {
  const longestFirst = spellingsOf(identity).sort((a, b) => b.length - a.length)
  return {
    kind: 'secrets',
    pattern: new RegExp(longestFirst.map((each) => each.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'), 'g'),
    read: ([value]) => ({ value, identity }),
  }
}

export function patternDetector(kind: string, { source, flags }: RegExp): Detector {
  return { kind, pattern: new RegExp(source, `${flags.replace(/[gy]/g, '')}g`) }
}
