import { AgentError, type Plugin, type Sandbox, type Tool } from '@org/agent'
import { CompactionPlugin, type CompactionPluginOptions } from '@org/plugin-compaction'
import { EnvironmentPlugin } from '@org/plugin-environment'
import { TodosPlugin } from '@org/plugin-todos'
import { editTool } from './tools/edit'
import { readTool } from './tools/read'
import { shellTool } from './tools/shell'
import { writeTool } from './tools/write'

export type BuiltinPlugin = 'todos' | 'environment'
export type BuiltinTool = 'shell' | 'read' | 'write' | 'edit'

export const builtinPlugins = (): Record<BuiltinPlugin, Plugin> => ({
  todos: new TodosPlugin(),
  environment: new EnvironmentPlugin(),
})

export const builtinTools = (sandbox: Sandbox, maxChars: number | undefined): Record<BuiltinTool, Tool> => ({
  shell: shellTool({ sandbox, maxChars }),
  read: readTool({ sandbox }),
  write: writeTool({ sandbox }),
  edit: editTool({ sandbox }),
})

/** Adds compaction last, so that the app's own plugins get the first chance to handle an overflow. */
export function withCompaction(plugins: Plugin[], option: boolean | CompactionPluginOptions | undefined): Plugin[] {
  const hasOwn = plugins.some((plugin) => plugin?.name === 'compaction')
  if (hasOwn && option) {
    throw new AgentError(
      'DUPLICATE_PLUGIN',
      'createHarness: give "compaction" or your own compaction plugin, not both.',
    )
  }
  if (hasOwn || option === false) return plugins
  return [...plugins, new CompactionPlugin(option === true ? {} : (option ?? { trigger: 'overflow' }))]
}

/** The built-ins that `option` names, or all of them, followed by the user's own. */
export function withBuiltins<Item extends { readonly name: string }>(
  option: string,
  known: Readonly<Record<string, Item>>,
  names: readonly string[] | undefined,
  own: readonly Item[] = [],
): Item[] {
  const chosen = [...new Set(names ?? Object.keys(known))].map((name) => {
    const item = Object.hasOwn(known, name) ? known[name] : undefined
    if (!item) {
      const problem = `"${option}" has no ${JSON.stringify(name)}. The known names are: ${Object.keys(known).join(', ')}`
      throw new AgentError('INVALID_OPTION', `createHarness: ${problem}.`)
    }
    if (own.some((other) => other?.name === item.name)) {
      throw new AgentError(
        option === 'builtinTools' ? 'DUPLICATE_TOOL' : 'DUPLICATE_PLUGIN',
        `createHarness: "${name}" is built in. To use your own, give "${option}" without it.`,
      )
    }
    return item
  })
  return [...chosen, ...own]
}
