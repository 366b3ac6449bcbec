import { Agent, errorMessage, type Plugin } from '@org/agent'
import type { PluginFault } from './options'

/** Each hook, and the names that people write when they mean it. */
const HOOKS: Record<Exclude<keyof Plugin, 'name'>, RegExp> = {
  initAgent: /^(on)?init(iali[sz]e)?_?agent$/i,
  getTools: /^get_?tools?$/i,
  getInstructions: /^get_?instructions?$/i,
  onBeforeTurn: /^(on)?_?(before_?(turn|model(call)?)|turn_?start)s?$/i,
  onAfterTurn: /^(on)?_?(after_?(turn|model(call)?)|turn_?end)s?$/i,
  onInput: /^on_?(user_?)?(input|message)s?$/i,
  onOutput: /^on_?(model_?)?outputs?$/i,
  splitOutput: /^split_?outputs?$/i,
  onModelError: /^on_?(model|turn)_?(error|failure)s?$/i,
  onToolRun: /^(on_?tool_?run|wrap_?tool_?call)s?$/i,
  onInvokeEnd: /^on_?(invoke|invocation)_?end$/i,
  onDelete: /^on_?deleted?$/i,
  onToolInput: /^on_?tool_?inputs?$/i,
  onToolCall: /^(on_?tool_?(call|use)|(on)?before_?tool(call)?)s?$/i,
  onToolResult: /^(on_?tool_?(result|output)|(on)?after_?tool(call)?)s?$/i,
}

/** Why no agent can be made with the plugin, if none can. */
export function constructionFault(plugin: Plugin): PluginFault | undefined {
  try {
    new Agent({ plugins: [plugin] })
    return undefined
  } catch (error) {
    const remedy =
      'Give an object with a name and hooks, whose initAgent and getTools work on an agent with no options.'
    return { check: 'shape', problem: `No agent can be made with it. ${errorMessage(error)}`, remedy }
  }
}

/** A misspelt hook is never called, and nothing else says so. */
export function shapeFaults(plugin: Plugin): PluginFault[] {
  const methods = methodsOf(plugin)
  const missing = Object.entries(HOOKS).filter(([hook]) => !(hook in plugin))
  const misspelt = missing.flatMap(([hook, likeness]) =>
    methods
      .filter((method) => likeness.test(method))
      .map(
        (method): PluginFault => ({
          check: 'shape',
          problem: `${method} is not a hook, so no agent calls it.`,
          remedy: `Rename it to ${hook}.`,
        }),
      ),
  )
  if (misspelt.length > 0 || missing.length < Object.keys(HOOKS).length) return misspelt
  const remedy = `Add one of ${Object.keys(HOOKS).join(', ')}.`
  return [{ check: 'shape', problem: 'It has no hook, so it does nothing.', remedy }]
}

function methodsOf(object: object | null): string[] {
  if (object === null || object === Object.prototype) return []
  const own = Object.entries(Object.getOwnPropertyDescriptors(object))
  const names = own.filter(([, { value }]) => typeof value === 'function').map(([name]) => name)
  return [...names, ...methodsOf(Object.getPrototypeOf(object))]
}
