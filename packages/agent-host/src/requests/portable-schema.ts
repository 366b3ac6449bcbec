import { deepFreeze, isPlainObject, isSameValue } from '../freeze'

type Schema = Readonly<Record<string, unknown>>

const TYPES: readonly unknown[] = ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null']
const UNIONS = ['anyOf', 'oneOf', 'allOf'] as const
const MAPS = ['properties', 'patternProperties', 'definitions', '$defs']
const SINGLES = ['items', 'additionalProperties', 'propertyNames', 'contains', 'not', 'if', 'then', 'else']
const SETS = ['type', 'required']
/** Providers refuse these at the top of a tool's schema. */
const NOT_AT_ROOT = [...UNIONS, '$ref', 'not', 'enum', 'const', 'if', 'then', 'else']
const ARGUMENT_NAME = /^[\w.-]{1,64}$/

const portable = new WeakMap<Schema, Schema>()

/**
 * A tool's schema in a form that every provider accepts, because one refused schema fails the whole request. The result
 * may allow more than the original, which still validates each call. Rules that the result cannot express go into its
 * description.
 */
export function portableSchema(schema: Schema): Schema {
  let made = portable.get(schema)
  if (!made) {
    made = withoutLostRefs(asRoot(repaired(schema)))
    made = isSameValue(made, schema) ? schema : deepFreeze(made)
    portable.set(schema, made)
  }
  return made
}

/** Repairs keywords from older JSON Schema drafts, and invalid ones, at every depth. */
function repaired(given: unknown): Schema {
  if (!isPlainObject(given)) return {}
  const schema: Record<string, unknown> = {}
  for (const [key, value] of Object.entries(given)) {
    if (MAPS.includes(key) && isPlainObject(value)) {
      schema[key] = Object.fromEntries(
        Object.entries(value).map(([name, inner]) => [name.toWellFormed(), repaired(inner)]),
      )
    } else if (Array.isArray(value) && value.length > 0 && [...UNIONS, 'items', 'prefixItems'].includes(key))
      schema[key] = value.map(repaired)
    else if (SINGLES.includes(key) && typeof value !== 'boolean') schema[key] = repaired(value)
    else if (isUsable(key, value))
      schema[key] = wellFormed(Array.isArray(value) && SETS.includes(key) ? [...new Set(value)] : value)
  }

  const tuple = Array.isArray(schema.items) ? schema.items : schema.prefixItems
  if (Array.isArray(tuple)) {
    const { items, prefixItems, additionalItems, ...rest } = schema
    const more = Array.isArray(items) ? additionalItems : items
    const anyOf = isPlainObject(more) ? [...tuple, repaired(more)] : tuple
    return described({ ...rest, items: { anyOf } }, `The first items, in order: ${JSON.stringify(tuple)}`)
  }
  return [schema.type].flat().includes('array') && !isPlainObject(schema.items) ? { ...schema, items: {} } : schema
}

function isUsable(key: string, value: unknown): boolean {
  if (key === 'type')
    return String(value)
      .split(',')
      .every((type) => TYPES.includes(type))
  if (/^(?:required|enum|examples)$/.test(key)) return Array.isArray(value)
  // Draft 4 writes the exclusive limits as flags.
  if (/^(?:exclusiveM|min|max|multipleOf)/.test(key)) return typeof value === 'number'
  return ![...MAPS, ...UNIONS, 'prefixItems'].includes(key) && (value !== null || key === 'default' || key === 'const')
}

function wellFormed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(wellFormed)
  if (isPlainObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, wellFormed(item)]))
  return typeof value === 'string' ? value.toWellFormed() : value
}

/** Turns the root into one `object` schema, with the properties of all its branches. */
function asRoot(schema: Schema): Schema {
  const branches = branchesOf(schema, schema, new Set())
  const choices = new Map<string, unknown[]>()
  for (const [name, inner] of branches.flatMap(({ properties }) => Object.entries(properties ?? {}))) {
    const known = choices.get(name) ?? []
    choices.set(name, known.some((other) => isSameValue(other, inner)) ? known : [...known, inner])
  }
  const all = Array.from(choices, ([name, anyOf]) => [name, anyOf.length > 1 ? { anyOf } : anyOf[0]] as const)
  const [named, odd] = [
    all.filter(([name]) => ARGUMENT_NAME.test(name)),
    all.filter(([name]) => !ARGUMENT_NAME.test(name)),
  ]

  const removed = Object.entries(schema).filter(([key]) => NOT_AT_ROOT.includes(key))
  const root: Record<string, unknown> = { ...schema, type: 'object' }
  for (const [key] of removed) delete root[key]
  root.properties = Object.fromEntries(named)
  if (Array.isArray(root.required))
    root.required = root.required.filter((name) => named.some(([known]) => known === name))
  if (odd.length > 0) {
    delete root.additionalProperties
    removed.push(['properties', Object.fromEntries(odd)], ['required', schema.required])
  }
  return removed.length > 0
    ? described(root, `The arguments must also fit: ${JSON.stringify(Object.fromEntries(removed))}`)
    : root
}

/** A schema, and those that its unions and its local `$ref` lead to. */
function branchesOf(schema: unknown, root: Schema, seen: Set<unknown>): Schema[] {
  if (!isPlainObject(schema) || seen.has(schema)) return []
  seen.add(schema)
  const [, map = '', name = ''] = /^#\/(definitions|\$defs)\/([^/]+)$/.exec(String(schema.$ref)) ?? []
  const inner = [(root[map] as Schema | undefined)?.[name], ...UNIONS.flatMap((key) => schema[key] ?? [])]
  return [schema, ...inner.flatMap((branch) => branchesOf(branch, root, seen))]
}

/** Gemini refuses a `$ref` that leads nowhere, as one into a tuple or a removed union now does. */
function withoutLostRefs(root: Schema): Schema {
  const isLost = (ref: string): boolean =>
    !/[%~]/.test(ref) &&
    !ref
      .split('/')
      .slice(1)
      .reduce<unknown>((at, step) => (at as Schema | undefined)?.[step], root)
  return JSON.parse(JSON.stringify(root), (key, value) =>
    key === '$ref' && typeof value === 'string' && isLost(value) ? undefined : value,
  )
}

function described(schema: Schema, note: string): Schema {
  return { ...schema, description: schema.description ? `${schema.description}\n${note}` : note }
}
