import { AgentError, errorMessage, type Plugin, type Tool, type ToolSchema, type ToolSpec } from '@org/agent-core'
import { frozenJson } from './freeze'

const HOOKS = [
  'initAgent',
  'getTools',
  'getInstructions',
  'onBeforeTurn',
  'onAfterTurn',
  'onToolInput',
  'onToolCall',
  'onToolResult',
] as const

export type Hook = (typeof HOOKS)[number]

/** The plugins that have each hook, in their given order. Refuses a list that could not work. */
export function pluginsByHook(plugins: readonly Plugin[]): Record<Hook, Plugin[]> {
  const byHook = Object.fromEntries(HOOKS.map((hook) => [hook, [] as Plugin[]])) as Record<Hook, Plugin[]>
  const names = new Set<string>()
  for (const [index, plugin] of plugins.entries()) {
    if (typeof plugin !== 'object' || typeof plugin?.name !== 'string' || !plugin.name) {
      const hint = typeof plugin === 'function' ? ' It is a class or a factory: call it first.' : ''
      throw new AgentError('INVALID_OPTION', `plugins[${index}] must be an object with a name.${hint}`)
    }
    if (names.has(plugin.name)) {
      throw new AgentError('DUPLICATE_PLUGIN', `Two plugins are named "${plugin.name}". Rename or remove one.`)
    }
    names.add(plugin.name)
    for (const hook of HOOKS) {
      if (typeof plugin[hook] === 'function') byHook[hook].push(plugin)
      else if (plugin[hook] !== undefined) {
        throw new AgentError('INVALID_OPTION', `Plugin "${plugin.name}": ${hook} must be a function.`)
      }
    }
  }
  return byHook
}

export function pluginFailure(plugin: Plugin, hook: Hook, cause: unknown): AgentError {
  return new AgentError('PLUGIN_FAILED', `Plugin "${plugin.name}" failed in ${hook}: ${errorMessage(cause)}`, { cause })
}

/** Tools, and who provides them, as it should read in an error. */
export type ToolSource = readonly [owner: string, tools: readonly Tool[]]

export function toolsOf(plugin: Plugin): ToolSource {
  try {
    return [`plugin "${plugin.name}"`, [...(plugin.getTools?.() ?? [])]]
  } catch (cause) {
    throw pluginFailure(plugin, 'getTools', cause)
  }
}

export interface Toolbox {
  readonly byName: ReadonlyMap<string, Tool>
  readonly specs: readonly ToolSpec[]
}

export function collectTools(sources: readonly ToolSource[]): Toolbox {
  const byName = new Map<string, Tool>()
  const owners = new Map<string, string>()
  const specs: ToolSpec[] = []
  for (const [owner, tools] of sources) {
    for (const tool of tools) {
      if (typeof tool?.name !== 'string' || typeof tool.callback !== 'function') {
        throw new AgentError('INVALID_OPTION', `A tool from ${owner} lacks a name or a callback. Make it with tool().`)
      }
      const rival = owners.get(tool.name)
      if (rival) {
        const message = `The tool "${tool.name}" comes from both ${rival} and ${owner}. Rename or remove one.`
        throw new AgentError('DUPLICATE_TOOL', message)
      }
      owners.set(tool.name, owner)
      byName.set(tool.name, tool)
      specs.push(Object.freeze({ name: tool.name, description: tool.description, inputSchema: jsonSchemaOf(tool) }))
    }
  }
  return { byName, specs: Object.freeze(specs) }
}

// Converting a schema costs more than the rest of constructing an agent, and servers make an agent per request.
const jsonSchemas = new WeakMap<ToolSchema, ToolSpec['inputSchema']>()

function jsonSchemaOf({ name, inputSchema }: Tool): ToolSpec['inputSchema'] {
  let schema = jsonSchemas.get(inputSchema)
  if (schema) return schema
  try {
    const libraryOptions = { unrepresentable: 'any' }
    schema = frozenJson(inputSchema['~standard'].jsonSchema.input({ target: 'draft-07', libraryOptions }))
  } catch (cause) {
    const message = `The inputSchema of the tool "${name}" gives no JSON Schema: ${errorMessage(cause)}`
    throw new AgentError('INVALID_OPTION', message, { cause })
  }
  jsonSchemas.set(inputSchema, schema)
  return schema
}
