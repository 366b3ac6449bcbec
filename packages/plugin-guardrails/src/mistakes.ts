import type { ToolSpec } from '@org/agent-core'
import { namesTool, type Rule } from './rule'

interface Schema {
  readonly properties?: Readonly<Record<string, Schema>>
  readonly items?: Schema
  readonly anyOf?: readonly Schema[]
  readonly oneOf?: readonly Schema[]
  readonly allOf?: readonly Schema[]
  readonly type?: unknown
}

/** Says where the rules guard less than their author is likely to think. */
export function findMistakes(rules: readonly Rule[], blocksByDefault: boolean, tools: readonly ToolSpec[]): string[] {
  return rules.flatMap((rule) => {
    const mistakes = rule.toolNames.flatMap((glob) => mistakesInNames(glob, rule.args, tools))
    if (rule.action === 'allow' && !blocksByDefault && rule.maxCalls === undefined) {
      mistakes.push(`does nothing: action 'allow' only lifts default: 'block', and never another rule's block.`)
    }
    return mistakes.map((mistake) => `the rule "${rule.name}" ${mistake}`)
  })
}

function mistakesInNames(glob: string, args: readonly string[], tools: readonly ToolSpec[]): string[] {
  const named = tools.filter(({ name }) => namesTool(glob, name))
  if (named.length === 0) {
    return [`names "${glob}", which matches no tool. The tools are: ${list(tools.map(({ name }) => name))}.`]
  }
  return named.flatMap(({ name, inputSchema }) =>
    args
      .filter((arg) => !mayHave(inputSchema, [arg]) && !mayHave(inputSchema, arg.split('.')))
      .map((arg) => `reads "${arg}", which ${name} does not have. Its arguments are: ${list(keysOf(inputSchema))}.`),
  )
}

function mayHave(schema: Schema, path: readonly string[]): boolean {
  const [step, ...rest] = path
  if (step === undefined) return true
  const branches = branchesOf(schema)
  if (branches.some((branch) => mayHave(branch, path))) return true
  if (schema.type === 'array') return /^(\*|\d+)$/.test(step) && mayHave(schema.items ?? {}, rest)
  const { properties } = schema
  if (properties) return Object.hasOwn(properties, step) && mayHave(properties[step] ?? {}, rest)
  // A record, a reference or an open schema does not list its keys.
  return branches.length === 0 && (schema.type === undefined || schema.type === 'object')
}

function keysOf(schema: Schema): string[] {
  return [...new Set([...Object.keys(schema.properties ?? {}), ...branchesOf(schema).flatMap(keysOf)])]
}

function branchesOf({ anyOf = [], oneOf = [], allOf = [] }: Schema): Schema[] {
  return [...anyOf, ...oneOf, ...allOf]
}

function list(names: readonly string[]): string {
  return names.join(', ') || 'none'
}
