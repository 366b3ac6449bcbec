import type { AgentEvent } from '@org/agent'
import { callsOf, turnsOf } from '../recording'
import type { Take } from './rehearsal'

/** All that can be seen of a plugin in one conversation: a value for each fact, such as one turn's context. */
export type Behaviour = ReadonlyMap<string, string>

/** What differs between any two runs of a sound plugin: ids, dates, times and durations. */
const VOLATILE = new RegExp(
  [
    /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/,
    /\b(?=[a-f]*\d)[\da-f]{8,}\b/,
    /\d{4}-\d\d-\d\dT?/,
    /\d\d?:\d\d(?::\d\d(?:\.\d+)?)?/,
    /\b\d+(?:\.\d+)? ?(?:[mµ]?s|(?:milli)?seconds?)\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
)
const TIME_FIELD = /(?:^ms|Ms|At|[tT]ime|[sS]econds)$|[dD]uration|[eE]lapsed|[lL]atency|[tT]imestamp/
const HOST_EVENT = /^(?:(?:invoke|turn|text|reasoning|tool|plugin):|warning$)/

export function behaviourOf(takes: readonly Take[]): Behaviour {
  const facts = new Map<string, string>()
  for (const [index, take] of takes.entries()) {
    for (const [fact, value] of factsOf(take)) {
      facts.set(`in invocation ${index + 1} (${take.title}), ${fact}`, value.replace(VOLATILE, '…'))
    }
  }
  return facts
}

function* factsOf({ events, state }: Take): Generator<[string, string]> {
  for (const [index, { context }] of turnsOf(events).entries()) {
    yield [`the context of turn ${index + 1}`, context.join('\n')]
  }
  for (const [index, { args, status, ran, text }] of callsOf(events).entries()) {
    yield [`the outcome of call ${index + 1}`, `${status}, and the tool ${ran ? 'ran' : 'did not run'}`]
    yield [`the result of call ${index + 1}`, text]
    yield* leavesOf(args, `call ${index + 1}'s args`)
  }
  const ends = events.filter((event) => event.type === 'invoke:end')
  yield ['the stop reason', ends.map(({ result }) => result?.stopReason ?? 'an error').join(', ')]
  yield ['the answer', ends.map(({ result }) => result?.text).join('\n')]
  for (const [index, { model, request }] of events.filter((event) => event.type === 'turn:start').entries()) {
    yield [`the model of turn ${index + 1}`, model.modelId]
    yield [`the tools on offer in turn ${index + 1}`, (request.tools ?? []).map(({ name }) => name).join(', ')]
  }
  yield ['the number of retries', String(events.filter(({ type }) => type.endsWith(':retry')).length)]
  yield ['the number of turns', String(turnsOf(events).length)]
  yield ['what failed', events.flatMap((event) => (event.type === 'plugin:error' ? event.message : [])).join('\n')]
  yield* leavesOf(state, 'appState')
  yield* leavesOf(events.filter(isTelling), 'events')
}

const isTelling = ({ type }: AgentEvent): boolean => !HOST_EVENT.test(type)

/** Every primitive in `value`, by its path. Times are left out, and so is anything deeper than data usually goes. */
export function* leavesOf(value: unknown, path: string, depth = 0): Generator<[string, string]> {
  if (typeof value !== 'object' || value === null) {
    if (value !== undefined && typeof value !== 'function') yield [path, String(value)]
  } else if (depth < 8) {
    for (const [key, child] of Object.entries(value)) {
      if (!TIME_FIELD.test(key) || typeof child !== 'number')
        yield* leavesOf(child, `${path}.${key.replace(VOLATILE, '…')}`, depth + 1)
    }
  }
}

/** Two texts, quoted and cut down to where they first differ. */
export function contrast(a: string | undefined, b: string | undefined): string[] {
  let at = 0
  while (a && b && at < a.length && a[at] === b[at]) at++
  const from = Math.max(0, at - 40)
  return [a, b].map((text) => {
    if (!text) return 'nothing'
    return JSON.stringify(`${from > 0 ? '…' : ''}${text.slice(from, at + 40)}${text.length > at + 40 ? '…' : ''}`)
  })
}
