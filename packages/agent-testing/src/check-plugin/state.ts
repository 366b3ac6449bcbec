import type { Plugin } from '@org/agent'
import { type Behaviour, behaviourOf, contrast, leavesOf } from './behaviour'
import type { PluginFault, Subject } from './options'
import { playAlone, Rehearsal, type Take } from './rehearsal'

/** The plugin's behaviour in several identical conversations, each on a new plugin object, in the order they ran. */
export type Controls = readonly Behaviour[]

/** A difference must show this many times in a row, since chance can make a sound plugin differ once. */
const ATTEMPTS = 3

const USE_APP_STATE = 'Keep what changes in agent.appState, taking the agent from each event.'

export async function controlsFor(subject: Subject, first: readonly Take[]): Promise<Controls> {
  const controls = [behaviourOf(first)]
  while (controls.length < 4) controls.push(behaviourOf(await playAlone(subject)))
  return controls
}

export async function sharedStateFaults(subject: Subject, controls: Controls): Promise<PluginFault[]> {
  const problem = moduleState(controls) ?? (await objectState(subject, controls)) ?? (await growingField(subject))
  const remedy = `One plugin object serves many agents. ${USE_APP_STATE}`
  return problem ? [{ check: 'shared-state', problem, remedy }] : []
}

export async function restoreFaults(subject: Subject, controls: Controls): Promise<PluginFault[]> {
  const difference = await lastingDifference(subject, controls, async () =>
    new Rehearsal(subject, await subject.create()).playAll({ restoring: true }),
  )
  if (!difference) return []
  const problem = `A conversation that is saved and restored goes differently: ${difference}.`
  return [{ check: 'restore', problem, remedy: `A snapshot holds no field, closure or WeakMap. ${USE_APP_STATE}` }]
}

/** State outside the plugin object makes the controls drift: the first stands out, or something climbs steadily. */
function moduleState(controls: Controls): string | undefined {
  for (const fact of factsIn(controls)) {
    const values = controls.map((control) => control.get(fact))
    const [first, second, ...rest] = values
    const firstStandsOut = wordsOf(first) !== wordsOf(second) && rest.every((value) => value === second)
    if (!firstStandsOut && !climbs(values.map(sumOfNumbers)) && !climbs(values.map((value) => value?.length ?? 0)))
      continue
    const change = contrast(first, second).join(', then ')
    return `State outlives the plugin object, as a module's variable does. In two identical conversations, ${fact} was ${change}.`
  }
  return undefined
}

async function objectState(subject: Subject, controls: Controls): Promise<string | undefined> {
  // State that the later of two agents overwrites harms only the earlier, so the watched one takes both places.
  for (const topics of [
    ['tangerines', 'apples'],
    ['apples', 'tangerines'],
  ] as const) {
    const difference = await lastingDifference(subject, controls, async () => {
      const plugin = await subject.create()
      const pair = topics.map((topic) => new Rehearsal(subject, plugin, topic))
      for (const _ of pair[0]?.scenes ?? []) await Promise.all(pair.map((rehearsal) => rehearsal.playNext()))
      return pair[topics.indexOf('apples')]?.takes ?? []
    })
    if (difference) return `A conversation goes differently when the plugin also serves another agent: ${difference}.`
  }
  return undefined
}

/** Finds a counter or a list whose effect these conversations are too short to show. */
async function growingField(subject: Subject): Promise<string | undefined> {
  const plugin = await subject.create()
  const sizes: ReadonlyMap<string, number>[] = []
  while (sizes.length < 3) {
    await new Rehearsal(subject, plugin).playAll()
    sizes.push(sizesOf(plugin))
  }
  const field = [...(sizes[0]?.keys() ?? [])].find((path) => climbs(sizes.map((each) => each.get(path) ?? 0)))
  return field && `${field} grows with every agent that the plugin serves.`
}

/** The numbers in a plugin's own fields, and the lengths of its lists and sets. */
function sizesOf(plugin: Plugin): Map<string, number> {
  const measure = (value: unknown): unknown => {
    if (Array.isArray(value) || value instanceof Set) return [...value].length
    if (value instanceof Map) return Object.fromEntries([...value].filter(([key]) => typeof key === 'string'))
    // An instance of a class, such as a client or a store, may count things for reasons of its own.
    return typeof value === 'number' || value?.constructor === Object ? value : undefined
  }
  const fields = Object.fromEntries(Object.entries(plugin).map(([key, value]) => [key, measure(value)]))
  return new Map([...leavesOf(fields, 'this')].map(([path, value]) => [path, Number(value)]))
}

/** A fact on which all controls agree, and which every attempt at `experiment` contradicts. */
async function lastingDifference(
  subject: Subject,
  controls: Controls,
  experiment: () => Promise<readonly Take[]>,
): Promise<string | undefined> {
  const agreed = [...controls]
  let seen = behaviourOf(await experiment())
  const differs = (fact: string): boolean => {
    const [expected, ...others] = agreed.map((control) => control.get(fact))
    return others.every((value) => value === expected) && seen.get(fact) !== expected
  }
  let facts = factsIn([...controls, seen]).filter(differs)
  for (let attempt = 1; attempt < ATTEMPTS && facts.length > 0; attempt++) {
    seen = behaviourOf(await experiment())
    // A control from afterwards rules out what changed only because time passed.
    agreed.push(behaviourOf(await playAlone(subject)))
    facts = facts.filter(differs)
  }
  const [fact] = facts
  return fact && `${fact} was ${contrast(seen.get(fact), controls[0]?.get(fact)).join(' instead of ')}`
}

const factsIn = (behaviours: readonly Behaviour[]): string[] => [
  ...new Set(behaviours.flatMap((each) => [...each.keys()])),
]

const wordsOf = (value: string | undefined): string | undefined => value?.replace(/[\d.]+/g, '#')

const sumOfNumbers = (value = ''): number =>
  (value.match(/\b\d+\b/g) ?? []).reduce((sum, digits) => sum + Number(digits), 0)

/** True if each number is the one before plus the same step, which a counter does and a clock does not. */
function climbs([first = 0, ...rest]: readonly number[]): boolean {
  const step = (rest[0] ?? first) - first
  return step !== 0 && rest.every((value, index) => value === first + step * (index + 1))
}
