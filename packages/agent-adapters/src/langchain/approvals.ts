import { interrupt, isGraphInterrupt } from '@langchain/langgraph'
import type { Approval } from '@org/agent-core'
import { type Approve, type FrameworkCall, isPlainObject } from '@org/agent-host'
import { countInterrupts, currentTask, lastInterrupt, nextAnswer, type Write } from './unexported'

/** LangGraph's record of an interrupt. If the app chose its own `value`, we add `approval` to identify the call. */
interface Raised {
  readonly value?: unknown
  readonly approval?: { readonly id: string; readonly digest: string }
}

/** What is stored of a call that LangGraph is about to run. */
export interface StoredCall {
  readonly callId: string
  readonly isPaused: boolean
  /** True in a checkpoint of version 1, which has no pauses and no digests. */
  readonly isVersion1: boolean
}

const NOT_SHOWN = Object.freeze({
  approved: false,
  reason: 'The answer that resumed the run was not given for this call with these arguments. Call it again.',
})
const NO_EDITS =
  'A decision cannot edit a call. Reject it with a reason instead, so that the model calls the tool again.'

/** What a resumed task knows about one of its calls. */
interface Resumed {
  /** True if the task last paused to have this call approved. */
  readonly wasAsked: boolean
  /** True if the value that resumed the task is a valid decision for `approval`. */
  decides(approval: Approval): Promise<boolean>
}

/** By task, and then by the call's id. */
const resumedCalls = new WeakMap<object, Map<string, Resumed>>()

const isApproval = (value: unknown): value is Approval =>
  ['id', 'toolName', 'args'].every((key) => key in Object(value))

/** A database may store keys in another order, so they are sorted. */
async function digestOf({ toolName, args }: Approval): Promise<string> {
  const sorted = (_: string, value: unknown): unknown =>
    isPlainObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
  const digest = await crypto.subtle.digest(
    'SHA-256',
    new TextEncoder().encode(JSON.stringify([toolName, args], sorted)),
  )
  return btoa(String.fromCharCode(...new Uint8Array(digest)))
}

/**
 * The approval fields of a `FrameworkCall`. LangGraph resumes a task by running it again from its start, and returns
 * the resume value from whichever `interrupt` is called first. That leads to two rules:
 *
 * - A call that paused for approval must ask again, even if its pause was not stored and no plugin asks now. Otherwise
 *   nothing would read a rejection, and the tool would run.
 * - If the call paused at an `interrupt` inside its tool, the resume value belongs to the tool and approves nothing.
 */
export function approvalFields(
  { callId, isPaused, isVersion1 }: StoredCall,
  writes: readonly Write[],
): Pick<FrameworkCall<unknown>, 'askedByApp' | 'response' | 'interrupt'> {
  const held = nextAnswer()
  const last: Raised | undefined = held === undefined ? undefined : lastInterrupt(writes)
  if (!last) return { interrupt: pause }

  const shown = isApproval(last.value) ? last.value : undefined
  const askedFor = (shown ?? last.approval)?.id
  const wasAsked = askedFor === callId
  const decides = async (approval: Approval): Promise<boolean> =>
    wasAsked
      ? (await digestOf(approval)) === (shown ? await digestOf(shown) : last.approval?.digest)
      : isPaused || isVersion1
  const task = currentTask()
  resumedCalls.set(task, (resumedCalls.get(task) ?? new Map()).set(callId, { wasAsked, decides }))
  // In version 1 we cannot tell who raised an interrupt with a custom value, so a clear "no" counts as a rejection.
  const isRejected = isVersion1 && !askedFor && (held === false || Object(held).approved === false)
  return {
    interrupt: pause,
    askedByApp: wasAsked ? (shown?.reason ?? 'It was paused for approval.') : undefined,
    response: isRejected ? held : undefined,
  }
}

const resumedOf = ({ id }: Approval): Resumed | undefined => resumedCalls.get(currentTask())?.get(id)

/** True if more resume values follow. Only the last one answers the newest interrupt; the others are replayed. */
const isOutdated = (approval: Approval): boolean => !!resumedOf(approval)?.wasAsked && nextAnswer() !== undefined

async function ifShown<Answer>(approval: Approval, answer: Answer): Promise<Answer | typeof NOT_SHOWN> {
  return (await resumedOf(approval)?.decides(approval)) === false ? NOT_SHOWN : answer
}

async function pause(approval: Approval): Promise<unknown> {
  const answer: unknown = interrupt(approval)
  return isOutdated(approval) ? pause(approval) : ifShown(approval, answer)
}

/** Wraps an `approve` that calls `interrupt` itself, so that it has the same guarantees as `approve: 'pause'`. */
export function throughInterrupts(approve: Approve): Approve {
  return async (approval, context) => {
    for (let asked = approval; ; asked = Object.freeze({ ...approval, reason: `${NO_EDITS}\n${approval.reason}` })) {
      const before = countInterrupts()
      let answer: Awaited<ReturnType<Approve>>
      try {
        answer = await approve(asked, context)
      } catch (error) {
        const unmarked = isGraphInterrupt(error) ? error.interrupts.filter(({ value }) => !isApproval(value)) : []
        for (const raised of unmarked)
          Object.assign(raised, { approval: { id: approval.id, digest: await digestOf(approval) } })
        throw error
      }
      if (countInterrupts() === before) return answer
      // The host would reject a call whose decision edits it. A new interrupt leaves it pending instead.
      const isEdited = (await digestOf({ ...approval, ...Object(answer) })) !== (await digestOf(approval))
      if (!isEdited && !isOutdated(approval)) return ifShown(approval, answer)
    }
  }
}
