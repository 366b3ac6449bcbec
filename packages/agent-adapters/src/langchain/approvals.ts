import { AsyncLocalStorage } from 'node:async_hooks'
import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { interrupt, isGraphInterrupt } from '@langchain/langgraph'
import type { Approval } from '@org/agent-core'
import type { Approve, FrameworkCall } from '@org/agent-host'
import { countInterrupts, lastInterrupt, nextAnswer, type Write } from './unexported'

/** Added to an interrupt whose value is not the approval itself, so that it can be told from a tool's own. */
interface Mark {
  readonly id: string
  readonly digest: string
}

/** The interrupt that a resumed task holds an answer to. */
interface Resumed {
  readonly callId: string
  /** Set if that interrupt asked to approve this call. */
  readonly asked: Mark | undefined
  /** True if the answers that the task holds are a tool's own, and so approve nothing. */
  readonly isForeign: boolean
}

const NOT_SHOWN = Object.freeze({
  approved: false,
  reason: 'The answer that resumed the run was not given for this call with these arguments. Call it again.',
})
const NO_EDITS =
  'A decision cannot edit a call. Reject it with a reason instead, so that the model calls the tool again.'

/** The host calls `approve` for any of a thread's calls, each within its own task. */
const resuming = new AsyncLocalStorage<Resumed>()

function markOf({ id, toolName, args }: Approval): Mark {
  return {
    id,
    digest: createHash('sha256')
      .update(JSON.stringify([toolName, args]))
      .digest('base64url'),
  }
}

const isApproval = (value: unknown): value is Approval =>
  ['id', 'toolName', 'args'].every((key) => key in Object(value))

/** What is stored of a call that LangGraph is about to run. */
export interface StoredCall {
  readonly callId: string
  readonly isPaused: boolean
  /** True in a checkpoint of version 1, which has no pauses and no marks. */
  readonly isUnmarked: boolean
}

/**
 * Runs `answer` with what the call needs for its approval. LangGraph replays a resumed task from its start, and gives
 * its answer to whichever `interrupt` comes first. So a call that paused for approval must ask again, even where its
 * pause was not stored and no plugin asks now, and a call that paused for another reason must not take that answer.
 */
export function withApproval<Result>(
  { callId, isPaused, isUnmarked }: StoredCall,
  writes: readonly Write[],
  answer: (fields: Pick<FrameworkCall<unknown>, 'askedByApp' | 'response' | 'interrupt'>) => Result,
): Result {
  const pause = (approval: Approval): unknown => refusal(approval) ?? interrupt(approval)
  const held = nextAnswer()
  const last: { value?: unknown; approval?: Mark } | undefined = held === undefined ? undefined : lastInterrupt(writes)
  if (!last) return answer({ interrupt: pause })

  const shown = isApproval(last.value) ? last.value : undefined
  const mark = shown ? markOf(shown) : last.approval
  const asked = mark?.id === callId ? mark : undefined
  // An interrupt of version 1 with a value of the app's own may be anyone's, so a clear "no" counts as a rejection.
  const isRejected = isUnmarked && !mark && (held === false || Object(held).approved === false)
  const fields = {
    interrupt: pause,
    askedByApp: asked && (shown?.reason ?? ''),
    response: isRejected ? held : undefined,
  }
  return resuming.run({ callId, asked, isForeign: !asked && !isPaused && !isUnmarked }, answer, fields)
}

/** The decision for an approval that the task's answer was not given for. */
function refusal(approval: Approval): typeof NOT_SHOWN | undefined {
  const resumed = resuming.getStore()
  if (resumed?.callId !== approval.id) return undefined
  const isOther = resumed.asked ? resumed.asked.digest !== markOf(approval).digest : resumed.isForeign
  return isOther ? NOT_SHOWN : undefined
}

/** Gives an `approve` that calls `interrupt` the guarantees of `approve: 'pause'`. */
export function throughInterrupts(approve: Approve): Approve {
  return async (approval, context) => {
    for (let reason = approval.reason; ; reason = `${NO_EDITS}\n${approval.reason}`) {
      const before = countInterrupts()
      let answer: Awaited<ReturnType<Approve>>
      try {
        answer = await approve(Object.freeze({ ...approval, reason }), context)
      } catch (error) {
        const raised = isGraphInterrupt(error) ? error.interrupts : []
        for (const each of raised) if (!isApproval(each.value)) Object.assign(each, { approval: markOf(approval) })
        throw error
      }
      if (countInterrupts() === before) return answer
      // The host would reject an edited call. A new interrupt leaves it pending instead.
      const { args = approval.args } = Object(answer)
      if (isDeepStrictEqual(args, approval.args)) return refusal(approval) ?? answer
    }
  }
}
