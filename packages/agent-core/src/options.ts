import { AgentError } from './errors'

/**
 * A rule for one option: the text that follows "must be" in the error, and the test. `rule[1](value)` runs the test.
 */
export type OptionRule = readonly [expected: string, test: (value: unknown) => boolean]

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The usual rules for `checkOptions`. */
export const is = {
  text: ['a non-empty string', (value) => typeof value === 'string' && value.trim() !== ''] as OptionRule,
  boolean: ['true or false', (value) => typeof value === 'boolean'] as OptionRule,
  function: ['a function', (value) => typeof value === 'function'] as OptionRule,
  object: ['an object', isObject] as OptionRule,
  array: ['an array', Array.isArray] as OptionRule,
  count: ['a whole number above 0', (value) => Number.isInteger(value) && (value as number) > 0] as OptionRule,
  limit: ['a whole number above 0, or Infinity', (value) => value === Infinity || is.count[1](value)] as OptionRule,
  oneOf: (...allowed: readonly string[]): OptionRule => [
    `one of ${allowed.map(show).join(', ')}`,
    (value) => allowed.includes(value as string),
  ],
}

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60))
  if (typeof value === 'function') return 'a function'
  return Array.isArray(value) ? 'an array' : isObject(value) ? 'an object' : String(value)
}

/**
 * Throws `INVALID_OPTION`, naming `owner`, the option and what is allowed, for an option that is unknown, wrong, or
 * `required` and missing. An option set to `undefined` counts as missing.
 */
export function checkOptions(
  owner: string,
  options: unknown,
  rules: Readonly<Record<string, OptionRule>>,
  required: readonly string[] = [],
): void {
  const refuse = (problem: string): AgentError => new AgentError('INVALID_OPTION', `${owner}: ${problem}.`)
  if (!isObject(options)) throw refuse(`the options must be an object, not ${show(options)}`)
  for (const name of Object.keys(options)) {
    if (!Object.hasOwn(rules, name)) {
      throw refuse(`there is no option "${name}". The options are: ${Object.keys(rules).join(', ') || 'none'}`)
    }
  }
  for (const name in rules) {
    const [expected, test] = rules[name] as OptionRule
    const value = options[name]
    if (value === undefined ? required.includes(name) : !test(value)) {
      throw refuse(`"${name}" must be ${expected}, not ${show(value)}`)
    }
  }
}
