import { AgentError, errorMessage, type ToolSpec } from '@org/agent-core'
import { asSchema, type Schema, type Tool } from 'ai'

/** Throws `INVALID_OPTION` for a tool that the SDK could not use. */
export function specOf(name: string, tool: Tool): ToolSpec {
  const { description } = tool
  if ('callback' in tool && !tool.execute) {
    const message = `withPlugins: the tool "${name}" has a callback and no execute. Make it with tool() from "ai", or have a plugin's getTools return it.`
    throw new AgentError('INVALID_OPTION', message)
  }
  const schema = jsonSchemaOf(name, tool)
  // A description that is not a string, or an async schema, is left empty until the first turn.
  return {
    name,
    description: typeof description === 'string' ? description : '',
    inputSchema: 'then' in schema ? {} : { ...schema },
    keepResult: 'keepResult' in tool && tool.keepResult === true,
  }
}

function jsonSchemaOf(name: string, { inputSchema }: Tool): Schema['jsonSchema'] {
  try {
    return asSchema(inputSchema).jsonSchema
  } catch (cause) {
    const message = `withPlugins: the inputSchema of the tool "${name}" has no JSON Schema: ${errorMessage(cause)}. Use zod, or jsonSchema() from "ai".`
    throw new AgentError('INVALID_OPTION', message, { cause })
  }
}
