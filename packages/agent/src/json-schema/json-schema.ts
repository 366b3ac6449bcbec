import { dereference, type OutputUnit, type Schema, type SchemaDraft, validate } from '@cfworker/json-schema'
import { AgentError, errorMessage, is, type ToolArgs, type ToolSchema } from '@org/agent-core'

type Lookup = ReturnType<typeof dereference>

const TYPES: readonly unknown[] = ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null']

/** The lookup also holds the objects under keywords that the validator does not know, which are not schemas. */
const ANNOTATION = /(?<!\/(?:properties|\$defs|definitions))\/(?:x-[^/]*|example|discriminator|dependencies)(?:\/|$)/

/** Keywords whose errors only say that something beneath them failed. */
const CONTAINER = /^(?:\$ref|allOf|if|properties|items|(?:pattern|prefix|additional|unevaluated)(?:Properties|Items))$/

/**
 * Makes a tool's `inputSchema` from plain JSON Schema, in the draft that `$schema` names or else 2020-12. Arguments
 * are checked against it and never changed, so `default` is only a hint to the model. `Args` is not checked.
 * Throws `INVALID_OPTION` for a schema that could not check a call.
 */
export function jsonSchema<Args = ToolArgs>(schema: object): ToolSchema<Args> {
  try {
    const offered = objectSchema(schema)
    // The validator writes to its schema.
    const own = structuredClone(offered)
    const lookup = dereference(own)
    for (const [uri, subschema] of Object.entries(lookup)) {
      if (typeof subschema !== 'object' || ANNOTATION.test(uri)) continue
      checkSubschema(subschema, `#${uri.split('#')[1] ?? ''}`, lookup)
      // The validator's pattern for this format, which no draft defines, takes exponential time on some short strings.
      if (subschema.format === 'url') subschema.format = 'uri'
    }
    const draft = draftOf(own)
    return {
      '~standard': {
        validate: (value) => {
          const { valid, errors } = validate(value, own, draft, lookup, false)
          return valid ? { value: value as Args } : { issues: errors.flatMap(toIssue) }
        },
        jsonSchema: { input: () => structuredClone(offered) },
      },
    }
  } catch (cause) {
    throw new AgentError('INVALID_OPTION', `jsonSchema: ${errorMessage(cause)}.`, { cause })
  }
}

/** A JSON copy. Providers insist on `type`, and some on `properties`. */
function objectSchema(schema: object): Schema {
  if (!is.object[1](schema)) throw new TypeError('the schema must be an object. If it is JSON text, parse it first')
  if ('~standard' in schema && 'parse' in schema)
    throw new TypeError('this is a zod schema. Give it to tool() as it is')
  const copy: Schema = JSON.parse(JSON.stringify(schema))
  if ((copy.type ?? 'object') !== 'object') {
    throw new TypeError(
      `a tool's arguments are an object, so "type" must be "object", not ${JSON.stringify(copy.type)}`,
    )
  }
  return { type: 'object', properties: {}, ...copy }
}

/** Throws for faults in a schema. The validator would find them only during a call, and report them to the model. */
function checkSubschema(schema: Schema, where: string, lookup: Lookup): void {
  const { $ref, __absolute_ref__ = '', type = [], required = [], pattern, patternProperties = {} } = schema
  if ($ref && !(__absolute_ref__ in lookup)) {
    throw new TypeError(`the $ref "${$ref}" at ${where} leads to nothing in this schema, and none is fetched`)
  }
  if (![type].flat().every((name) => TYPES.includes(name))) {
    throw new TypeError(`"type" at ${where} must be one of ${TYPES.join(', ')}, not ${JSON.stringify(type)}`)
  }
  if (!Array.isArray(required)) throw new TypeError(`"required" at ${where} must be a list of property names`)
  for (const [name, property] of Object.entries(schema.properties ?? {})) {
    if (typeof property !== 'boolean' && !is.object[1](property)) {
      throw new TypeError(`the property "${name}" at ${where} must be a schema, such as { "type": "string" }`)
    }
  }
  for (const source of [pattern ?? '', ...Object.keys(patternProperties)]) new RegExp(source, 'u')
}

function draftOf({ $schema = '' }: Schema): SchemaDraft {
  if ($schema.includes('draft-04')) return '4'
  if (/draft-0[67]/.test($schema)) return '7'
  return $schema.includes('2019-09') ? '2019-09' : '2020-12'
}

function toIssue({ keyword, error, instanceLocation }: OutputUnit): { message: string; path: string[] } | [] {
  if (CONTAINER.test(keyword)) return []
  const steps = instanceLocation.split('/').slice(1)
  return {
    message: keyword === 'false' ? 'This is not allowed here. Leave it out.' : error,
    path: steps.map((step) => decodeURI(step).replaceAll('~1', '/').replaceAll('~0', '~')),
  }
}
