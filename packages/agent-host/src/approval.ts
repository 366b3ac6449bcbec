import { type Decision, errorMessage, type Tool, type ToolArgs } from '@org/agent-core'
import { approvalOf, type CallIdentity, type Pause } from './call-record'
import { CANCELLED } from './cancellation'
import { deepFreeze } from './freeze'
import type { Approve, Invocation } from './invocation'
import { isPlainJson, reviveArgs, showArgs, validateArgs } from './tool-args'

// Arguments that are not plain JSON need no second validation while their pause is still in this process.
const liveArgs = new WeakMap<Pause, ToolArgs>()

/** Throws if the validated `args` cannot be shown as JSON. */
export function makePause(asked: Omit<Pause, 'shown'>, args: ToolArgs, input: ToolArgs): Pause {
  const pause: Pause = { ...asked, shown: showArgs(args), rewritten: isPlainJson(args) ? undefined : input }
  liveArgs.set(pause, args)
  return pause
}

/** The arguments that were approved. Throws if they cannot be had again. */
export async function approvedArgs({ cancellation }: Invocation, tool: Tool, pause: Pause): Promise<ToolArgs> {
  const { shown, rewritten } = pause
  const live = liveArgs.get(pause)
  if (live || !rewritten) return live ?? shown
  const checked = await cancellation.race(Promise.resolve(validateArgs(tool, rewritten)))
  if (checked === CANCELLED) return shown
  if (checked.problem !== undefined) throw new Error(checked.problem)
  return deepFreeze(reviveArgs(shown, checked.args) as ToolArgs)
}

export async function askInPlace(
  invocation: Invocation,
  approve: Approve,
  call: CallIdentity,
  pause: Pause,
): Promise<Decision | typeof CANCELLED> {
  const { requestContext, cancellation } = invocation
  try {
    const asked = approve(approvalOf(call, pause), { requestContext, cancelSignal: cancellation.signal })
    const answer = await cancellation.race(Promise.resolve(asked))
    if (answer === CANCELLED) return answer
    const details = typeof answer === 'object' ? answer : { approved: answer }
    return { ...details, id: call.callId, approved: details?.approved === true }
  } catch (error) {
    invocation.warn(`approve failed, so the call of ${call.toolName} is rejected: ${errorMessage(error)}`)
    return { id: call.callId, approved: false }
  }
}
