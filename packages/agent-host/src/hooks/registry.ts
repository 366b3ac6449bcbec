import { AgentError, errorMessage, type Plugin, type Tool, type ToolSchema, type ToolSpec } from '@org/agent-core'
import { frozenJson } from '../freeze'
import { isThenable } from '../waiting'

const HOOKS = [
  'initAgent',
  'getTools',
  'getInstructions',
  'onBeforeTurn',
  'onAfterTurn',
  'onToolInput',
  'onToolCall',
  'onToolResult',
  'onInput',
  'onOutput',
  'splitOutput',
  'onModelError',
  'onToolRun',
  'onInvokeEnd',
  'onDelete',
] as const

export type Hook = (typeof HOOKS)[number]

/** The plugins that have each hook, in their given order. Refuses a list that could not work. */
export function pluginsByHook(plugins: readonly Plugin[]): Record<Hook, Plugin[]> {
  const byHook = {} as Record<Hook, Plugin[]>
  for (const hook of HOOKS) byHook[hook] = []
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

/** Tools, and the plugin that provides them, or `undefined` for the agent's own. */
export type ToolSource = readonly [plugin: string | undefined, tools: readonly Tool[]]

export function toolsOf(plugin: Plugin): ToolSource {
  try {
    const tools = plugin.getTools?.() ?? []
    if (isThenable(tools)) {
      tools.then(undefined, () => {})
      throw new TypeError('it must not be async. Await the tools first, and pass them to the plugin when you make it')
    }
    if (!(Symbol.iterator in Object(tools))) throw new TypeError('it must return an array of tools')
    return [plugin.name, [...tools]]
  } catch (cause) {
    throw pluginFailure(plugin, 'getTools', cause)
  }
}

export interface Toolbox {
  readonly byName: ReadonlyMap<string, Tool>
  readonly specs: readonly ToolSpec[]
  /** For each tool that a plugin provides, that plugin's name. */
  readonly owners?: Readonly<Record<string, string>> | undefined
}

export function collectTools(sources: readonly ToolSource[]): Toolbox {
  const byName = new Map<string, Tool>()
  const owners = new Map<string, string>()
  const specs: ToolSpec[] = []
  const ofPlugins: [string, string][] = []
  for (const [plugin, tools] of sources) {
    const owner = plugin === undefined ? 'the agent' : `plugin "${plugin}"`
    for (const tool of tools) {
      if (typeof (tool as { execute?: unknown } | undefined)?.execute === 'function' && !tool.callback) {
        const message = `The tool "${tool.name ?? tool.description}" from ${owner} was made by the AI SDK's tool(). Make it with tool() from @org/agent-core, with a name, and with callback in place of execute.`
        throw new AgentError('INVALID_OPTION', message)
      }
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
      if (plugin !== undefined) ofPlugins.push([tool.name, plugin])
      specs.push(specOf(tool))
    }
  }
  return { byName, specs: Object.freeze(specs), owners: Object.freeze(Object.fromEntries(ofPlugins)) }
}

function specOf({ name, description, inputSchema: schema, keepResult }: Tool): ToolSpec {
  const inputSchema = jsonSchemaOf(`The inputSchema of the tool "${name}"`, schema)
  return Object.freeze({ name, description, inputSchema, ...(keepResult && { keepResult }) })
}

// Converting a schema costs more than the rest of constructing an agent, and servers make an agent per request.
const jsonSchemas = new WeakMap<ToolSchema, ToolSpec['inputSchema']>()

/** Throws `INVALID_OPTION`, naming `what`, if the schema has no JSON Schema. */
export function jsonSchemaOf(what: string, inputSchema: ToolSchema): ToolSpec['inputSchema'] {
  let schema = jsonSchemas.get(inputSchema)
  if (schema) return schema
  try {
    const libraryOptions = { unrepresentable: 'any' }
    schema = frozenJson(inputSchema['~standard'].jsonSchema.input({ target: 'draft-07', libraryOptions }))
  } catch (cause) {
    const message = `${what} gives no JSON Schema: ${errorMessage(cause)}`
    throw new AgentError('INVALID_OPTION', message, { cause })
  }
  jsonSchemas.set(inputSchema, schema)
  return schema
}
