import { AgentError, type Decision, errorMessage, type Tool, type ToolArgs } from '@org/agent-core'
import { CANCELLED } from '../cancellation'
import { deepFreeze, isSameValue } from '../freeze'
import type { Invocation } from '../invocation'
import { approvalOf, type CallIdentity, type Pause } from './call-record'
import { isPlainJson, reviveArgs, showArgs, validateArgs } from './tool-args'
import type { Suspension } from './tool-run'

// Arguments that are not plain JSON need no second validation while their pause is still in this process.
const liveArgs = new WeakMap<Pause, ToolArgs>()

/** Throws if the validated `args` cannot be shown as JSON. `input` is what they were made from. */
export function makePause(asked: Omit<Pause, 'shown'>, args: ToolArgs, input: ToolArgs): Pause {
  const shown = showArgs(args)
  const isPlain = isPlainJson(args)
  const pause: Pause = {
    ...asked,
    shown,
    rewritten: isPlain ? undefined : input,
    input: isPlain && !isSameValue(input, shown) ? input : undefined,
  }
  liveArgs.set(pause, args)
  return pause
}

/** The arguments that were approved. Throws if they cannot be rebuilt from the stored pause. */
export async function approvedArgs({ cancellation }: Invocation, tool: Tool, pause: Pause): Promise<ToolArgs> {
  const { shown, rewritten } = pause
  const live = liveArgs.get(pause)
  if (live || !rewritten) return live ?? shown
  const checked = await cancellation.race(Promise.resolve(validateArgs(tool, rewritten)))
  if (checked === CANCELLED) return shown
  if (checked.problem !== undefined) throw new Error(checked.problem)
  return deepFreeze(reviveArgs(shown, checked.args) as ToolArgs)
}

/** Throws `INVALID_INPUT` if a decision holds another tool or other arguments than its approval. */
export function refuseEdit({ callId, toolName }: CallIdentity, pause: Pause, decision: object): void {
  const { args, toolName: named = toolName } = decision as { args?: unknown; toolName?: unknown }
  const isShown = args === undefined || [pause.shown, pause.publicArgs].some((shown) => isSameValue(shown, args))
  if (isShown && named === toolName) return
  const message = `The decision "${callId}" changes the call of ${toolName}, and a decision cannot edit a call. Reject it with a reason instead, so that the model calls the tool again.`
  throw new AgentError('INVALID_INPUT', message)
}

/** Reads what `approve` or a framework's interrupt returned. Only `true` and `{ approved: true }` approve. */
export function decisionOf(id: string, answer: unknown): Decision {
  const details = (typeof answer === 'object' ? answer : { approved: answer }) as Partial<Decision> | null
  return { ...details, id, approved: details?.approved === true }
}

/** Gets a decision without pausing: from `approve`, or a refusal if the invocation cannot pause. */
export async function askInPlace(
  invocation: Invocation,
  call: CallIdentity,
  pause: Pause,
): Promise<Decision | Suspension | typeof CANCELLED> {
  const { approve, requestContext, cancellation, scopes } = invocation
  const id = call.callId
  if (!approve) {
    const advice = scopes.length > 1 ? ' Say in your answer that this call needs approval.' : ''
    return { id, approved: false, reason: `Nobody can be asked to approve it. ${pause.reason}${advice}` }
  }
  try {
    const asked = approve(approvalOf(call, pause), { requestContext, cancelSignal: cancellation.signal })
    const answer = await cancellation.race(Promise.resolve(asked))
    if (answer === CANCELLED) return answer
    const decision = decisionOf(id, answer)
    refuseEdit(call, pause, decision)
    return decision
  } catch (error) {
    if (invocation.isInterrupt(error)) return { interrupt: error }
    invocation.warn(`approve failed, so the call of ${call.toolName} is rejected: ${errorMessage(error)}`)
    return { id, approved: false }
  }
}
