import { Agent, AgentError, type Awaitable, type Plugin } from '@org/agent'
import { hookFaults } from './hooks'
import { instructionFaults } from './instructions'
import { type CheckPluginOptions, type PluginCheck, type PluginFault, type Subject, subjectOf } from './options'
import { Rehearsal } from './rehearsal'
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
  if (tools.length > 0 && !subject.calls) {
    const names = tools.map(({ name }) => name).join(', ')
    console.warn(
      `checkPlugin did not run ${names}, which may have real effects. Pass "calls" to try them, or calls: [].`,
    )
  }

  const first = await new Rehearsal(subject, plugin).playAll()
  const faults = [...shapeFaults(plugin), ...toolFaults(tools), ...hookFaults(first, subject.timeoutMs)].filter(
    ({ check }) => wanted(check),
  )
  // The other checks compare whole conversations, which means little until one can be played through.
  if (faults.some(({ check }) => check === 'hooks')) return faults

  const controls = await controlsFor(subject, first)
  if (wanted('instructions')) faults.push(...(await instructionFaults(subject, first)))
  if (wanted('shared-state')) faults.push(...(await sharedStateFaults(subject, controls)))
  if (wanted('restore')) faults.push(...(await restoreFaults(subject, controls)))
  return faults
}
