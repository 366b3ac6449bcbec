import { type Awaitable, errorMessage, type Tool, type ToolArgs, type ToolSchema } from '@org/agent-core'
import { deepFreeze, frozenCopy, isPlainObject } from '../freeze'
import { isThenable } from '../waiting'

/** Arguments, or what is wrong with them in words for the model. */
export type Checked = { readonly args: ToolArgs; readonly problem?: undefined } | { readonly problem: string }

type Validation = Awaited<ReturnType<ToolSchema['~standard']['validate']>>

const MAX_ISSUES = 10

/** Reads the JSON text that a model wrote for a call. Empty text means `{}`. */
export function parseArgs(json: string): Checked {
  try {
    const args: unknown = JSON.parse(wellFormedJson(json.trim() || '{}'))
    if (!isPlainObject(args)) return { problem: 'The arguments must be a JSON object. Call the tool again.' }
    // A framework, or Google's package, may already have rounded such an integer, so none is trusted.
    if (/\d{16}/.test(json) && longIntegersIn(json).some((digits) => !Number.isSafeInteger(Number(digits)))) {
      return {
        problem:
          'The arguments hold an integer that is too large to pass exactly. Call the tool again, with it as a string.',
      }
    }
    // Count the depth from 100, to leave room for the messages and records that will hold these arguments.
    return { args: deepFreeze(args, 100) }
  } catch (error) {
    const cause = error instanceof RangeError ? 'they are nested more than 100 levels deep' : errorMessage(error)
    return { problem: `The arguments could not be read as JSON: ${cause}. Call the tool again.` }
  }
}

/** A frozen copy of arguments that a framework has parsed. */
export function copyArgs(input: unknown): Checked {
  return parseArgs(JSON.stringify(input ?? {}))
}

/** The integer parts of 16 digits or more in valid JSON. Escapes go first, so that a string is any text between quotes. */
function longIntegersIn(json: string): string[] {
  return (
    json
      .replace(/\\./g, '')
      .replace(/"[^"]*"/g, '')
      .match(/(?<![\d.])\d{16,}/g) ?? []
  )
}

/** Providers refuse a lone surrogate even as an escape. `JSON.stringify` escapes exactly the lone ones. */
function wellFormedJson(json: string): string {
  if (!/\\ud[89a-f]/i.test(json)) return json.toWellFormed()
  return JSON.stringify(JSON.parse(json)).replace(/\\(?:\\|ud[89a-f]..)/g, (found) =>
    found === '\\\\' ? found : '\ufffd',
  )
}

/** Never throws or rejects. It is synchronous when the schema is. */
export function validateArgs({ name, inputSchema }: Tool, input: ToolArgs): Awaitable<Checked> {
  const failed = (error: unknown): Checked => ({
    problem: `The arguments for ${name} could not be checked: ${errorMessage(error)}`,
  })
  try {
    const outcome = inputSchema['~standard'].validate(input)
    if (!isThenable(outcome)) return readOutcome(name, outcome)
    return Promise.resolve(outcome)
      .then((settled) => readOutcome(name, settled))
      .catch(failed)
  } catch (error) {
    return failed(error)
  }
}

function readOutcome(toolName: string, outcome: Validation): Checked {
  if (!outcome.issues) return { args: frozenCopy(outcome.value as ToolArgs) }
  return {
    problem: `Invalid arguments for ${toolName}:\n${listIssues(outcome.issues)}\nCorrect them and call it again.`,
  }
}

/** A schema's complaints, one to a line. */
export function listIssues(issues: NonNullable<Validation['issues']>): string {
  const lines = issues.slice(0, MAX_ISSUES).map(({ path = [], message }) => {
    const where = path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.')
    return where ? `- ${where}: ${message}` : `- ${message}`
  })
  if (issues.length > MAX_ISSUES) lines.push(`- and ${issues.length - MAX_ISSUES} more`)
  return lines.join('\n')
}

/** True if the value is unchanged by a JSON round trip. */
export function isPlainJson(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isPlainJson)
  if (isPlainObject(value)) return Object.values(value).every((item) => item === undefined || isPlainJson(item))
  return value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)
}

/** Arguments as JSON, to show to a person. Maps and sets become arrays. BigInts, NaN and Infinity become strings. */
export function showArgs(args: unknown): ToolArgs {
  const spell = (_: string, value: unknown): unknown => {
    if (value instanceof Map || value instanceof Set) return [...value]
    return typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value)) ? String(value) : value
  }
  return deepFreeze(JSON.parse(JSON.stringify(args, spell)))
}

/**
 * Rebuilds approved arguments that were not plain JSON. Plain values come from what was `shown`, so a default such as
 * a fresh id stays as approved. The others come from a `fresh` validation, and must look as they did.
 */
export function reviveArgs(shown: unknown, fresh: unknown): unknown {
  if (isPlainJson(fresh) || fresh === undefined) return shown
  if (Array.isArray(fresh) && Array.isArray(shown)) return shown.map((item, index) => reviveArgs(item, fresh[index]))
  if (isPlainObject(fresh) && isPlainObject(shown)) {
    return Object.fromEntries(Object.entries(shown).map(([key, item]) => [key, reviveArgs(item, fresh[key])]))
  }
  if (JSON.stringify(showArgs(fresh)) === JSON.stringify(shown)) return fresh
  throw new Error('they no longer convert to what was approved')
}
