import type { ToolSchema } from '@org/agent-core'

export interface Request {
  readonly ref: string
  readonly offset?: number
  readonly limit?: number
  readonly pattern?: string
  readonly query?: string
}

/** A fault in what the model asked for, in words that tell it what to do instead. */
export class Refusal extends Error {}

const MAX_TEXT_CHARS = 1000

const PROPERTIES = {
  ref: { type: 'string', description: 'The ref of the result, such as offload-0123456789ab.' },
  offset: { type: 'integer', minimum: 0, description: 'The character at which to start reading or searching.' },
  limit: { type: 'integer', minimum: 1, description: 'The most characters to return.' },
  pattern: {
    type: 'string',
    description:
      'A regular expression (RE2: no lookaround or backreferences). Start it with (?i) to ignore case. Returns each match with its offset and surroundings.',
  },
  query: {
    type: 'string',
    description:
      "A JMESPath expression for JSON, JSON Lines, CSV or a table, whose rows are an array of objects. Example: [?status=='open' && total > `100`].{id: id, total: total} | [:20]",
  },
} as const

// Written out, because a schema library would cost more to import than the rest of this package.
export const requestSchema: ToolSchema<Request> = {
  '~standard': Object.assign(
    { version: 1, vendor: 'plugin-offloader' },
    { validate, jsonSchema: { input: () => ({ type: 'object', properties: PROPERTIES, required: ['ref'] }) } },
  ),
}

/** Models send `null` or `''` for what they mean to leave out, and numbers as strings. */
function validate(input: unknown): ReturnType<ToolSchema<Request>['~standard']['validate']> {
  const value: Record<string, unknown> = {}
  const issues: { path: string[]; message: string }[] = []
  for (const [name, given] of Object.entries(input ?? {})) {
    if (given === null || given === undefined || given === '') continue
    const property = Object.hasOwn(PROPERTIES, name) ? PROPERTIES[name as keyof Request] : undefined
    value[name] = property?.type === 'integer' && typeof given === 'string' ? Number(given) : given
    const message = problemWith(value[name], property)
    if (message) issues.push({ path: [name.slice(0, 60)], message })
  }
  if (value.ref === undefined) issues.push({ path: ['ref'], message: 'is required. Copy it from [ref: …]' })
  return issues.length > 0 ? { issues } : { value: value as unknown as Request }
}

function problemWith(value: unknown, property: (typeof PROPERTIES)[keyof Request] | undefined): string | undefined {
  if (!property) return `is not an argument. They are: ${Object.keys(PROPERTIES).join(', ')}`
  if (property.type === 'integer') {
    const isCount = Number.isInteger(value) && (value as number) >= property.minimum
    return isCount ? undefined : `must be a whole number from ${property.minimum} on`
  }
  const isText = typeof value === 'string' && value.length <= MAX_TEXT_CHARS
  return isText ? undefined : `must be a string of at most ${MAX_TEXT_CHARS} characters`
}
