import { Ajv2020 } from 'ajv/dist/2020.js'
import { refuseIf } from './rules'

const ajv = new Ajv2020()

/** Ajv, and no code of ours, says what a valid schema is. */
const isValid = (schema) => ajv.validate('https://json-schema.org/draft/2020-12/schema', schema)

/** A schema and every schema inside it. */
function within(schema) {
  if (typeof schema !== 'object' || schema === null) return []
  const maps = ['properties', '$defs', 'definitions'].flatMap((key) => Object.values(schema[key] ?? {}))
  const others = ['items', 'prefixItems', 'additionalProperties', 'anyOf', 'oneOf', 'allOf'].flatMap(
    (key) => schema[key] ?? [],
  )
  return [schema, ...[...maps, ...others].flatMap(within)]
}

const lacksItems = ({ type, items }) => [type].flat().includes('array') && items === undefined

export function checkClaudeSchemas({ tools }) {
  for (const { schema } of tools) {
    refuseIf(
      schema.oneOf || schema.allOf || schema.anyOf,
      'input_schema does not support oneOf, allOf, or anyOf at the top level',
    )
    refuseIf(!isValid(schema), 'JSON schema is invalid. It must match JSON Schema draft 2020-12')
    refuseIf(
      Object.keys(schema.properties ?? {}).some((name) => !/^[\w.-]{1,64}$/.test(name)),
      "Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'",
    )
  }
}

export function checkOpenAiSchemas({ tools }) {
  for (const { schema } of tools) {
    refuseIf(
      ['oneOf', 'anyOf', 'allOf', 'enum', 'not'].some((key) => key in schema),
      "schema must have type 'object' and not have 'oneOf'/'anyOf'/'allOf'/'enum'/'not' at the top level.",
    )
    refuseIf(!isValid(schema), 'Invalid schema for function: JSON schema is invalid.')
    refuseIf(!schema.properties, 'In context=(), object schema missing properties.')
    refuseIf(within(schema).some(lacksItems), 'array schema missing items.')
  }
}

export function checkGeminiSchemas({ tools }) {
  for (const { schema } of tools) {
    for (const { $ref } of within(schema)) {
      const steps = $ref?.split('/').slice(1) ?? []
      const target = steps.reduce((at, step) => at?.[decodeURIComponent(step).replaceAll('~1', '/')], schema)
      refuseIf(target === undefined || ($ref && !$ref.startsWith('#')), `reference to undefined schema: ${$ref}`)
    }
    refuseIf(within(schema).some(lacksItems), 'items: missing field.')
  }
}
