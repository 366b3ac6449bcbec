import { Agent, AgentError, type Awaitable, type Plugin, type ToolSpec } from '@org/agent'
import { callsOf } from '../recording'
import { hookFaults } from './hooks'
import { instructionFaults } from './instructions'
import { reportingLateActions } from './late-actions'
import { type CheckPluginOptions, type PluginCheck, type PluginFault, type Subject, subjectOf } from './options'
import { Rehearsal, type Take } from './rehearsal'
import { constructionFault, shapeFaults } from './shape'
import { controlsFor, restoreFaults, sharedStateFaults } from './state'
import { toolFaults } from './tools'

/**
 * Plays a varied conversation through real agents that have the plugin, and looks for the usual faults. Rejects with
 * the code `PLUGIN_CHECK_FAILED`, a message that says how to mend each fault, and the same list as `faults`.
 */
export async function checkPlugin(factory: () => Awaitable<Plugin>, options: CheckPluginOptions = {}): Promise<void> {
  const subject = subjectOf(factory, options)
  const plugin = await factory()
  const unusable = constructionFault(plugin)
  const faults = unusable ? [unusable] : await findFaults(subject, plugin)
  if (faults.length === 0) return

  const list = faults.map(({ check, problem, remedy }) => `[${check}] ${problem}\n${remedy}`.replaceAll('\n', '\n  '))
  const heading = `The plugin "${plugin?.name}" has ${faults.length === 1 ? 'a fault' : `${faults.length} faults`}.`
  throw Object.assign(new AgentError('PLUGIN_CHECK_FAILED', [heading, ...list].join('\n\n')), { faults })
}

async function findFaults(subject: Subject, plugin: Plugin): Promise<PluginFault[]> {
  const wanted = (check: PluginCheck): boolean => !subject.skip?.includes(check)
  const { tools } = new Agent({ plugins: [await subject.create()] })
  const late = new Map<string, PluginFault>()
  const first = await new Rehearsal(subject, reportingLateActions(plugin, late)).playAll()
  warnOfUntriedTools(subject, tools, first)

  const found = [...shapeFaults(plugin), ...toolFaults(tools), ...hookFaults(first, subject.timeoutMs)]
  // The other checks compare whole conversations, which means little until one can be played through.
  if (!wanted('hooks') || !found.some(({ check }) => check === 'hooks')) {
    const controls = await controlsFor(subject, first)
    if (wanted('instructions')) found.push(...(await instructionFaults(subject, first)))
    if (wanted('shared-state')) found.push(...(await sharedStateFaults(subject, controls)))
    if (wanted('restore')) found.push(...(await restoreFaults(subject, controls)))
  }
  return [...found, ...late.values()].filter(({ check }) => wanted(check))
}

/** A pass says nothing of a tool that never ran. */
function warnOfUntriedTools({ calls }: Subject, tools: readonly ToolSpec[], takes: readonly Take[]): void {
  const made = takes.flatMap(({ events }) => callsOf(events))
  for (const { name } of tools) {
    const tries = made.filter(({ toolName }) => toolName === name)
    if (!calls) {
      console.warn(
        `checkPlugin did not run ${name}, which may have real effects. Name it in "calls", or pass calls: [].`,
      )
    } else if (tries[0] && tries.every(({ status, ran }) => status === 'error' && !ran)) {
      console.warn(`checkPlugin could not run ${name}. ${tries[0].text}`)
    }
  }
}
