import { is, type ToolSpec } from '@org/agent'
import type { PluginFault } from './options'

type Schema = Readonly<Record<string, unknown>>
type Finding = readonly [problem: string, remedy: string]

// The narrowest of what Anthropic, OpenAI, Bedrock and Google accept.
const TOOL_NAME = /^[a-zA-Z_][\w-]{0,63}$/
const ARGUMENT_NAME = /^[\w.-]{1,64}$/

/** A provider that refuses one tool refuses the whole request, so one bad tool stops every agent that has it. */
export function toolFaults(tools: readonly ToolSpec[]): PluginFault[] {
  return tools.flatMap((tool) =>
    [...findingsOf(tool)].map(([problem, remedy]) => ({
      check: 'tools',
      problem: `The tool "${tool.name}" ${problem}.`,
      remedy,
    })),
  )
}

function* findingsOf({ name, description, inputSchema }: ToolSpec): Generator<Finding> {
  if (!TOOL_NAME.test(name)) {
    yield ['has a name that providers refuse', 'Use at most 64 letters, digits, "_" and "-", and start with a letter.']
  }
  if (!is.text[1](description)) yield ['has no description', 'Say what it does and when the model should call it.']
  if (inputSchema.type !== 'object' || ['anyOf', 'oneOf', 'allOf'].some((keyword) => keyword in inputSchema)) {
    yield [
      'has a schema that is not one plain object at the top, which providers refuse',
      'Put it under a key, as in z.object({ input: … }).',
    ]
  }
  for (const key of Object.keys(inputSchema.properties ?? {})) {
    if (ARGUMENT_NAME.test(key)) continue
    yield [
      `has the argument "${key}", whose name providers refuse`,
      'Use at most 64 letters, digits, "_", "." and "-".',
    ]
  }
  for (const [path, { type, items }] of subschemas(inputSchema, 'args')) {
    if (Array.isArray(items)) {
      yield [`has a tuple at ${path}, which providers refuse`, 'Use an object, or an array with one type of item.']
    } else if (items === undefined && [type].flat().includes('array')) {
      yield [`has an array without "items" at ${path}, which providers refuse`, 'Give the type of its items.']
    }
  }
}

function* subschemas(value: unknown, path: string): Generator<[string, Schema]> {
  if (!is.object[1](value)) return
  const schema = value as Schema
  yield [path, schema]
  for (const keyword of ['properties', 'definitions', '$defs']) {
    for (const [key, child] of Object.entries(schema[keyword] ?? {})) yield* subschemas(child, `${path}.${key}`)
  }
  for (const keyword of ['anyOf', 'oneOf', 'allOf', 'additionalProperties']) {
    for (const child of [schema[keyword]].flat()) yield* subschemas(child, path)
  }
  yield* subschemas(schema.items, `${path}[]`)
}
