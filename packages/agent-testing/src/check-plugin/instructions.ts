import type { Awaitable } from '@org/agent'
import { turnsOf } from '../recording'
import { contrast } from './behaviour'
import type { PluginFault, Subject } from './options'
import { Rehearsal, type Take } from './rehearsal'

/** Enough to change the year, month, day, weekday and time. */
const LATER_MS = 400 * 86_400_000 + 13 * 3_600_000 + 61_000

const instructionsIn = ({ events }: Take): string[] => turnsOf(events).map((turn) => turn.instructions.join('\n'))

/** Instructions and tools start every request, so any change to them costs the provider's whole prompt cache. */
export async function instructionFaults(subject: Subject, first: readonly Take[]): Promise<PluginFault[]> {
  const takes = [...first, ...(await new Rehearsal(subject, await subject.create()).playAll({ restoring: true }))]
  const faults: PluginFault[] = []

  const [tools, otherTools] = new Set(takes.map((take) => JSON.stringify(take.tools)))
  if (tools !== undefined && otherTools !== undefined) {
    const problem = `Its tools differ from one agent to the next: ${contrast(tools, otherTools).join(', then ')}.`
    const remedy = 'That empties the prompt cache. Keep names, descriptions and schemas fixed.'
    faults.push({ check: 'instructions', problem, remedy })
  }

  const [text, otherText] = new Set(takes.flatMap(instructionsIn))
  const problem =
    text !== undefined && otherText !== undefined
      ? `Its instructions differ for a new or restored agent: ${contrast(text, otherText).join(', then ')}.`
      : text && (await problemOnAskingAgain(subject, text))
  const remedy = 'That empties the prompt cache. Give text that changes through addContext, in onBeforeTurn.'
  if (problem) faults.push({ check: 'instructions', problem, remedy })
  return faults
}

async function problemOnAskingAgain(subject: Subject, text: string): Promise<string | undefined> {
  const plugin = await onAnotherDay(subject.create)
  const rehearsal = onAnotherDay(() => new Rehearsal(subject, plugin))
  await rehearsal.playNext()
  const asked: Awaitable<string | undefined> = onAnotherDay(() => plugin.getInstructions?.(rehearsal.agent))
  const later = (await asked) ?? ''
  const again = (await onAnotherDay(() => plugin.getInstructions?.(rehearsal.agent))) ?? ''
  if (again !== later)
    return `Its instructions change each time they are asked for: ${contrast(later, again).join(', then ')}.`
  if (later !== text) return `Its instructions change with the clock: ${contrast(text, later).join(', then ')}.`

  // What an async hook does after its first await sees the real clock.
  const today = new Date().toISOString().slice(0, 10)
  const isAsync = typeof asked === 'object'
  return isAsync && text.includes(today) ? `Its instructions hold today's date, ${today}.` : undefined
}

/** Moves `Date` on for the synchronous part of `work` alone, so that nothing else in the process can notice. */
function onAnotherDay<T>(work: () => T): T {
  const RealDate = Date
  const now = (): number => RealDate.now() + LATER_MS
  globalThis.Date = new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
    get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
  })
  try {
    return work()
  } finally {
    globalThis.Date = RealDate
  }
}
