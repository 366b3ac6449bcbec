import { type AgentEvent, errorMessage } from '@org/agent'
import type { PluginFault } from './options'
import { MAX_TURNS, type Take } from './rehearsal'

type Finding = readonly [problem: string, remedy: string]

const ON_A_CALL = 'A throw here blocks the call. Test toolName before reading args, since every tool comes through.'

const ONLY_JSON = 'appState keeps only JSON. Store a Map as an object, a Set as an array and a Date as a number.'

const REMEDIES: Readonly<Record<string, string>> = {
  onBeforeTurn: 'Allow for empty state, an empty requestContext, and messages with no text.',
  onAfterTurn: 'Allow for a reply with no text, and for usage that is undefined.',
  onToolInput: `${ON_A_CALL} They are frozen: change them with replace().`,
  onToolCall: `${ON_A_CALL} They are frozen: change them in onToolInput.`,
  onToolResult: 'A throw here withholds the result. Test toolName and status first, and allow for any text, or none.',
}

/** Whatever threw, hung or would not end. Each problem is told once, with the first scene that showed it. */
export function hookFaults(takes: readonly Take[], timeoutMs: number): PluginFault[] {
  const faults = new Map<string, PluginFault>()
  for (const { title, events, hung } of takes) {
    const findings = hung ? [hang(hung, timeoutMs)] : events.flatMap(findingsOf)
    for (const [problem, remedy] of findings) {
      // One cause often gives many messages, which differ only in the data that they quote.
      if (!faults.has(remedy)) faults.set(remedy, { check: 'hooks', problem: `On ${title}: ${problem}`, remedy })
    }
  }
  return [...faults.values()]
}

function hang(what: string, timeoutMs: number): Finding {
  return [
    `${what} did not finish within ${timeoutMs} ms.`,
    'Settle every promise, and pass cancelSignal to slow work. If it is only slow, raise timeoutMs.',
  ]
}

function findingsOf(event: AgentEvent): Finding[] {
  if (event.type === 'plugin:error') {
    // The host stops waiting for a hook soon after a cancel, which is no fault of the hook.
    if (event.message.endsWith('when the invocation was cancelled')) return []
    const said = errorMessage(event.error)
    const remedy = /appState.* (is not a function|must be JSON)/.test(said) ? ONLY_JSON : REMEDIES[event.hook]
    return [[`${event.hook} threw: ${said}${placeOf(event.error)}`, remedy ?? '']]
  }
  if (event.type === 'warning' && event.message.startsWith('A listener for')) {
    return [[event.message, 'Allow for the fields that an event may leave out, and do not change events.']]
  }
  if (event.type !== 'invoke:end') return []
  if (!event.result) {
    const remedy =
      'A failure or a hang in initAgent or getInstructions fails the agent. Catch what can be done without.'
    return [[errorMessage(event.error), remedy]]
  }
  if (event.result.stopReason !== 'limit') return []
  const remedy = 'Count your continueWith calls in appState, and give up after a few.'
  return [[`the agent was still being sent back after ${MAX_TURNS} turns.`, remedy]]
}

function placeOf(error: unknown): string {
  const frame = String((error as Error | undefined)?.stack).match(/^\s+(at .*:\d+:\d+\)?)$/m)?.[1]
  return frame ? `\n${frame}` : ''
}
