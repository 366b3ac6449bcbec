import { type AgentError, type AgentEvent, errorMessage } from '@org/agent'
import type { PluginFault } from './options'
import { MAX_TURNS, type Take } from './rehearsal'

type Finding = readonly [problem: string, remedy: string]

const ON_A_CALL = 'A throw here blocks the call. Test toolName before reading args, since every tool comes through.'

const ONLY_JSON = 'appState keeps only JSON. Store a Map as an object, a Set as an array and a Date as a number.'

const UNFIT_ANSWER = 'Catch this error, or give checkPlugin an answer that fits your schema, as the option "generated".'

const REMEDIES: Readonly<Record<string, string>> = {
  onInput: 'A throw here blocks the message. Allow for a message that has only files.',
  onOutput: 'A throw here blocks the reply. Allow for any piece of text, such as one that is only white space.',
  splitOutput: 'Return a whole number from 0 to text.length, for any text. Return 0 to wait for more.',
  onModelError: 'Allow for any error code, and for a failure of the first turn.',
  onToolRun:
    'A throw before run blocks the call. A tool that fails resolves run with an error, so limit your attempts.',
  onInvokeEnd: 'Allow for an invocation that failed, which has an error and no result.',
  onBeforeTurn: 'Allow for empty state, an empty requestContext, and messages with no text.',
  onAfterTurn: 'Allow for a reply with no text, and for usage that is undefined.',
  onToolInput: `${ON_A_CALL} They are frozen: change them with replace().`,
  onToolCall: `${ON_A_CALL} They are frozen: change them in onToolInput.`,
  onToolResult: 'A throw here withholds the result. Test toolName and status first, and allow for any text, or none.',
}

/** Whatever threw, hung or would not end. Each problem is told once, with the first scene that showed it. */
export function hookFaults(takes: readonly Take[], timeoutMs: number): PluginFault[] {
  const faults = new Map<string, PluginFault>()
  for (const { title, events, hung, mayFail } of takes) {
    const findings = hung ? [hang(hung, timeoutMs)] : events.flatMap((event) => findingsOf(event, mayFail))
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

function findingsOf(event: AgentEvent, mayFail: boolean): Finding[] {
  if (event.type === 'plugin:error') {
    // The host stops waiting for a hook soon after a cancel, which is no fault of the hook.
    if (event.message.endsWith('when the invocation was cancelled')) return []
    const said = errorMessage(event.error)
    const isNotJson = /appState.* (is not a function|must be JSON)/.test(said)
    const isUnfit = (event.error as AgentError | undefined)?.code === 'OUTPUT_INVALID'
    const remedy = isNotJson ? ONLY_JSON : isUnfit ? UNFIT_ANSWER : REMEDIES[event.hook]
    return [[`${event.hook} threw: ${said}${placeOf(event.error)}`, remedy ?? '']]
  }
  if (event.type === 'warning' && event.message.startsWith('A listener for')) {
    return [[event.message, 'Allow for the fields that an event may leave out, and do not change events.']]
  }
  if (event.type !== 'invoke:end') return []
  if (!event.result) {
    if (mayFail && (event.error as AgentError | undefined)?.code !== 'PLUGIN_FAILED') return []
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
