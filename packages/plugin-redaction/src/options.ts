import { checkOptions, is, type OptionRule } from '@org/agent-core'
import { BUILT_IN, patternDetector, type RedactionKind, valueDetector } from './detectors'
import type { Detector } from './detectors/detector'

export interface RedactionPluginOptions {
  /** What to look for. By default `['secrets', 'email', 'phone', 'card', 'iban']`. */
  readonly find?: readonly RedactionKind[] | undefined
  /** Values to hide wherever they appear, such as those of your environment variables. They count as `secrets`. */
  readonly values?: readonly string[] | undefined
  /** More shapes to hide. Those in an array count as `custom`, and those in an object under their key. */
  readonly patterns?: readonly RegExp[] | Readonly<Record<string, RegExp>> | undefined
  /** The tools that get the real values. With any, the values are kept in the conversation's state. */
  readonly restoreFor?: readonly string[] | undefined
  /** A secret that you keep outside the conversation's store. Without it, a reader of the store can test guesses. */
  readonly hashKey?: string | undefined
}

export interface Settings {
  readonly detectors: readonly Detector[]
  readonly restoreFor: ReadonlySet<string>
  readonly hashKey: string
}

const DEFAULT_KINDS: readonly RedactionKind[] = ['secrets', 'email', 'phone', 'card', 'iban']
const KINDS = Object.keys(BUILT_IN) as RedactionKind[]

const listOf = ([expected, test]: OptionRule): OptionRule => [
  `an array in which each item is ${expected}`,
  (value) => Array.isArray(value) && value.every(test),
]

/** Each value becomes a part of a regular expression, whose size the engine limits. */
const valueRule: OptionRule = [
  'a non-empty string of up to 10,000 characters',
  (value) => is.text[1](value) && (value as string).length <= 10_000,
]

const patternsRule: OptionRule = [
  'an array of regular expressions, or an object of them under names of up to 40 letters, digits and "_"',
  (value) =>
    (Array.isArray(value) || (is.object[1](value) && !(value instanceof RegExp))) &&
    Object.entries(value as object).every(
      ([name, pattern]) => pattern instanceof RegExp && (Array.isArray(value) || /^[a-z]\w{0,39}$/i.test(name)),
    ),
]

export function settingsOf(options: RedactionPluginOptions): Settings {
  // An error shows a wrong option's text, which here would be the secret.
  const shown = is.object[1](options) && typeof options.values === 'string' ? { ...options, values: '…' } : options
  checkOptions('RedactionPlugin', shown, {
    find: listOf(is.oneOf(...KINDS)),
    values: listOf(valueRule),
    patterns: patternsRule,
    restoreFor: listOf(is.text),
    hashKey: is.text,
  })
  const { find = DEFAULT_KINDS, values = [], patterns = [], restoreFor = [], hashKey = '' } = options
  const detectors = [
    // A value read from a file often ends in a line break, which it lacks where it is used.
    ...values.map((value) => valueDetector(value.trim())),
    ...Object.entries(patterns).map(([name, each]) => patternDetector(Array.isArray(patterns) ? 'custom' : name, each)),
    ...KINDS.filter((kind) => find.includes(kind)).flatMap((kind) => BUILT_IN[kind]),
  ]
  return { detectors, restoreFor: new Set(restoreFor), hashKey }
}
