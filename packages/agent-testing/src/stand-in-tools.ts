import {
  is,
  type Json,
  type OptionRule,
  type Tool,
  type ToolArgs,
  type ToolContext,
  type ToolResult,
  type ToolSchema,
  tool,
} from '@org/agent'

/** Tools by name, each given as what it returns or as its callback. They accept any arguments. */
export type StandInTools = Readonly<
  Record<string, Json | ToolResult | ((args: ToolArgs, context: ToolContext) => unknown)>
>

export const toolsRule: OptionRule = [
  'an array of tools, or stand-ins by name',
  (value) => is.array[1](value) || is.object[1](value),
]

const anyArgs: ToolSchema<ToolArgs> = {
  '~standard': {
    validate: (value) => ({ value: value as ToolArgs }),
    jsonSchema: { input: () => ({ type: 'object' }) },
  },
}

export function toTools(tools: readonly Tool[] | StandInTools): readonly Tool[] {
  if (Array.isArray(tools)) return tools
  return Object.entries(tools).map(([name, answer]) =>
    tool({
      name,
      description: `Stands in for ${name}.`,
      inputSchema: anyArgs,
      callback: typeof answer === 'function' ? answer : () => answer,
    }),
  )
}
