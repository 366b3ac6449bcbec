import { AgentError, type Awaitable, errorMessage, type Plugin, type ToolSpec } from '@org/agent'
import { loadHost } from '../hosts/load-host'
import { callsOf } from '../recording'
import { hookFaults } from './hooks'
import { instructionFaults } from './instructions'
import { type CheckPluginOptions, type PluginCheck, type PluginFault, type Subject, subjectOf } from './options'
import { bareAgent, Rehearsal, type Take } from './rehearsal'
import { constructionFault, shapeFaults, shapeWarnings } from './shape'
import { controlsFor, restoreFaults, sharedStateFaults } from './state'
import { toolFaults } from './tools'

/**
 * Plays a varied conversation through real agents that have the plugin, and looks for the usual faults. Rejects with
 * the code `PLUGIN_CHECK_FAILED`, a message that says how to fix each fault, and the same list as `faults`.
 */
export async function checkPlugin(factory: () => Awaitable<Plugin>, options: CheckPluginOptions = {}): Promise<void> {
  const subject = subjectOf(factory, options)
  const plugin = await factory()
  const unusable = constructionFault(subject, plugin)
  const faults = unusable ? [unusable] : await findFaults(subject, plugin)
  if (faults.length === 0) return

  const list = faults.map(({ check, problem, remedy }) => `[${check}] ${problem}\n${remedy}`.replaceAll('\n', '\n  '))
  const heading = `The plugin "${plugin?.name}" has ${faults.length === 1 ? 'a fault' : `${faults.length} faults`}.`
  throw Object.assign(new AgentError('PLUGIN_CHECK_FAILED', [heading, ...list].join('\n\n')), { faults })
}

async function findFaults(subject: Subject, plugin: Plugin): Promise<PluginFault[]> {
  const wanted = (check: PluginCheck): boolean => !subject.skip?.includes(check)
  const { tools } = bareAgent(subject, [await subject.create()])
  const rehearsal = new Rehearsal(subject, plugin)
  const first = await rehearsal.playAll()
  warnOfUntriedTools(subject, tools, first)

  const found = [...shapeFaults(plugin), ...toolFaults(tools), ...hookFaults(first, subject.timeoutMs)]
  // The other checks compare whole conversations, which means little until one can be played through.
  if (!wanted('hooks') || !found.some(({ check }) => check === 'hooks')) {
    if (wanted('shape')) for (const warning of await shapeWarnings(subject)) console.warn(warning)
    if (wanted('hooks')) found.push(...(await frameworkFaults(subject, rehearsal.misuses)))
    const controls = await controlsFor(subject, first)
    if (wanted('instructions')) found.push(...(await instructionFaults(subject, first)))
    if (wanted('shared-state')) found.push(...(await sharedStateFaults(subject, controls)))
    if (wanted('restore')) found.push(...(await restoreFaults(subject, controls)))
  }
  return [...found, ...rehearsal.misuses.values()].filter(({ check }) => wanted(check))
}

/** Plays the conversation once in each framework. `known` has what the loop has already shown. */
async function frameworkFaults(subject: Subject, known: ReadonlyMap<string, PluginFault>): Promise<PluginFault[]> {
  const faults: PluginFault[] = []
  for (const name of new Set(subject.hosts?.filter((host) => host !== 'loop'))) {
    const host = { name, open: await loadHost(name) }
    const add = (fault: PluginFault): number =>
      faults.push({ ...fault, problem: `In the host "${name}": ${fault.problem}` })
    try {
      const rehearsal = new Rehearsal(subject, await subject.create(), 'apples', host)
      hookFaults(await rehearsal.playAll(), subject.timeoutMs).forEach(add)
      for (const [problem, fault] of rehearsal.misuses) if (!known.has(problem)) add(fault)
    } catch (error) {
      add({
        check: 'hooks',
        problem: errorMessage(error),
        remedy: 'Do without what this host lacks, or leave it out of "hosts".',
      })
    }
  }
  return faults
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
