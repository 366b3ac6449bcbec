import { interrupt, isGraphInterrupt } from '@langchain/langgraph'
import type { Approval } from '@org/agent-core'
import { type Approve, type FrameworkCall, isPlainObject } from '@org/agent-host'
import { countInterrupts, currentTask, lastInterrupt, nextAnswer, type Write } from './unexported'

/** LangGraph's record of an interrupt. One whose value is not the approval itself gets our `approval` beside it. */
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
  /** Whether the task's answer may decide `approval`. */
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
 * What a call needs for its approval. LangGraph replays a resumed task from its start, and hands its answer to
 * whichever `interrupt` comes first. So a call that paused for approval must ask again, even where its pause was not
 * stored and no plugin asks now, and a call that paused at its tool's own interrupt must not take that answer.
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
  // In version 1, an interrupt with a value of the app's own may be anyone's, so a clear "no" counts as a rejection.
  const isRejected = isVersion1 && !askedFor && (held === false || Object(held).approved === false)
  return {
    interrupt: pause,
    askedByApp: wasAsked ? (shown?.reason ?? 'It was paused for approval.') : undefined,
    response: isRejected ? held : undefined,
  }
}

const resumedOf = ({ id }: Approval): Resumed | undefined => resumedCalls.get(currentTask())?.get(id)

/** The answer to a task's last interrupt is the last that it holds. Those before it were given to earlier questions. */
const isOutdated = (approval: Approval): boolean => !!resumedOf(approval)?.wasAsked && nextAnswer() !== undefined

async function ifShown<Answer>(approval: Approval, answer: Answer): Promise<Answer | typeof NOT_SHOWN> {
  return (await resumedOf(approval)?.decides(approval)) === false ? NOT_SHOWN : answer
}

async function pause(approval: Approval): Promise<unknown> {
  const answer: unknown = interrupt(approval)
  return isOutdated(approval) ? pause(approval) : ifShown(approval, answer)
}

/** Gives an `approve` that calls `interrupt` the guarantees of `approve: 'pause'`. */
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
