import { type AgentError, errorMessage, type Plugin } from '@org/agent'
import type { PluginFault, Subject } from './options'
import { bareAgent } from './rehearsal'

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

/** The hooks that a 1.0 host ignores, and that every later host has. */
const NEWER_HOOKS = ['onInput', 'onOutput', 'onModelError', 'onToolRun', 'onInvokeEnd'] as const

/** A plugin written for 1.0 may have a method of its own, such as `onMessage`, that looks like one of these. */
const isNewer = (hook: string): boolean => [...NEWER_HOOKS, 'splitOutput', 'onDelete'].includes(hook)

/** Why no agent can be made with the plugin, if none can. */
export function constructionFault(subject: Subject, plugin: Plugin): PluginFault | undefined {
  try {
    bareAgent(subject, [plugin])
    return undefined
  } catch (error) {
    const remedy =
      'Give an object with a name and hooks, whose initAgent and getTools work on an agent with no options. Name any models that it needs in "models".'
    return { check: 'shape', problem: `No agent can be made with it. ${errorMessage(error)}`, remedy }
  }
}

/** A misspelt hook is never called, and nothing else says so. */
export function shapeFaults(plugin: Plugin): PluginFault[] {
  const hasHook = Object.keys(HOOKS).some((hook) => hook in plugin)
  const faults = lookalikesIn(plugin)
    .filter(({ hook }) => !hasHook || !isNewer(hook))
    .map(
      ({ method, hook }): PluginFault => ({
        check: 'shape',
        problem: `${method} is not a hook, so no agent calls it.`,
        remedy: `Rename it to ${hook}.`,
      }),
    )
  if (faults.length > 0 || hasHook) return faults
  const remedy = `Add one of ${Object.keys(HOOKS).join(', ')}.`
  return [{ check: 'shape', problem: 'It has no hook, so it does nothing.', remedy }]
}

/** What may be a mistake, and may be meant. */
export async function shapeWarnings(subject: Subject): Promise<string[]> {
  const plugin = await subject.create()
  const warnings = lookalikesIn(plugin)
    .filter(({ hook }) => isNewer(hook))
    .map(({ method, hook }) => `has ${method}, which no agent calls. If it is meant as a hook, rename it to ${hook}.`)
  const hooks = NEWER_HOOKS.filter((hook) => plugin[hook])
  if (hooks.length > 0 && !(await refusesOldHost(subject, plugin))) {
    const call = `requireSupport(agent, [${hooks.map((hook) => `'${hook}'`).join(', ')}])`
    warnings.push(`has ${hooks.join(' and ')}, which an older host ignores in silence. Call ${call} in initAgent.`)
  }
  return warnings.map((warning) => `checkPlugin: the plugin "${plugin.name}" ${warning}`)
}

async function refusesOldHost(subject: Subject, plugin: Plugin): Promise<boolean> {
  const { id, name, appState, events, messages, tools, models } = bareAgent(subject, [])
  try {
    await plugin.initAgent?.({ id, name, appState, events, messages, tools, models })
    return false
  } catch (error) {
    return (error as AgentError | undefined)?.code === 'HOST_UNSUPPORTED'
  }
}

function lookalikesIn(plugin: Plugin): { method: string; hook: string }[] {
  const methods = methodsOf(plugin)
  return Object.entries(HOOKS)
    .filter(([hook]) => !(hook in plugin))
    .flatMap(([hook, likeness]) =>
      methods.filter((method) => likeness.test(method)).map((method) => ({ method, hook })),
    )
}

function methodsOf(object: object | null): string[] {
  if (object === null || object === Object.prototype) return []
  const own = Object.entries(Object.getOwnPropertyDescriptors(object))
  const names = own.filter(([, { value }]) => typeof value === 'function').map(([name]) => name)
  return [...names, ...methodsOf(Object.getPrototypeOf(object))]
}
