import type { InvokeResult } from '@org/agent-core'
import {
  Cancellation,
  type Ending,
  type Invocation,
  JsonAnswer,
  type PluginRunner,
  type Progress,
} from '@org/agent-host'
import { textOfMessage } from './history'
import { type AnyInvokeOptions, type Input, type InvokeInput, parentIn, readInput } from './input'
import { type Run, runLoop } from './loop'
import type { AgentOptions } from './options'
import type { Receipt } from './saving/change'
import { UNANSWERED } from './saving/receipts'

type Parts = Omit<Run, 'invocation' | 'answer'> & { readonly runner: PluginRunner }
type SavedResult = NonNullable<Receipt['result']> & Partial<Pick<InvokeResult, 'approvals'>>

/**
 * Everything around the loop: reads the input, gets the session, and ends the invocation however the loop ends.
 * `onFree` is called after the last save and before `invoke:end`, whose listeners may start the next invocation.
 */
export async function invokeOnce(
  { runner, thread, model, session, follower }: Parts,
  { approve, maxRetries = 3, limits: { turns = 100, totalTokens } = {} }: AgentOptions,
  given: InvokeInput,
  options: AnyInvokeOptions,
  onFree: () => void,
): Promise<InvokeResult> {
  const { requestContext, cancelSignal, messageId, output } = options
  const cancellation = new Cancellation(cancelSignal)
  const parent = parentIn(options)
  const begin = (resume?: Progress): Invocation =>
    runner.begin({ requestContext, cancellation, approve, maxRetries, limits: { turns, totalTokens }, parent, resume })
  follower?.follow(cancellation)

  let invocation: Invocation | undefined
  let hasRun = false
  let ending: Ending = { stopReason: 'cancelled' }
  try {
    let input: Input = readInput(given, messageId)
    const answer = output && new JsonAnswer(output)
    await runner.started(cancellation)
    const delivery = !input.decisions && messageId !== undefined ? { id: messageId, message: input.message } : undefined
    const receipt = session && !cancellation.cancelled ? await session.acquire(delivery) : undefined
    const saved = receipt && (receipt.result ?? standingResult(thread, approve !== undefined))
    if (saved) {
      const result = await savedResult(saved, answer)
      cancellation.dispose()
      onFree()
      // Nothing runs, so no hook or listener is called. A stream still ends with its result.
      const invocationId = crypto.randomUUID()
      follower?.push({ type: 'invoke:start', invocationId, resumed: true })
      follower?.push({ type: 'invoke:end', invocationId, result })
      return result
    }
    if (receipt) input = { decisions: [] }

    invocation = begin(input.decisions && !cancellation.cancelled ? thread.awaiting(input.decisions) : undefined)
    await invocation.ready()
    await model.load()
    hasRun = !cancellation.cancelled
    if (hasRun) ending = await runLoop({ invocation, thread, model, session, follower, answer }, input)
    if ('stopReason' in ending && ending.stopReason === 'approval') ending = { ...ending, approvals: thread.approvals }
  } catch (error) {
    ending = { error }
  }

  return (invocation ?? begin()).finish(ending, async (result) => {
    try {
      if (session && hasRun) await session.release(result)
    } finally {
      if (session?.isDeleted && hasRun)
        await session.removeLeftovers().catch((error: Error) => invocation?.warn(error.message))
      onFree()
    }
  })
}

/** The result of a message that was answered before. A typed answer is read again from its text. */
async function savedResult(saved: SavedResult, answer: JsonAnswer<unknown> | undefined): Promise<InvokeResult> {
  const typed = answer && saved.stopReason === 'endTurn' && { output: await answer.parse(saved.text) }
  return Object.freeze(
    Object.defineProperty({ approvals: [], ...saved, ...typed }, 'toString', { value: () => saved.text }),
  )
}

/** The result of a message that has no saved one, if running its invocation again would have nothing to do. */
function standingResult(thread: Parts['thread'], decidesInPlace: boolean): SavedResult | undefined {
  const { reply, approvals, conversation } = thread
  // Resuming would let a cancel of this repeat close the pending calls.
  if (reply && approvals.length > 0 && !decidesInPlace)
    return { stopReason: 'approval', text: textOfMessage(reply.message, ''), usage: reply.usage, approvals }
  if (thread.isUnfinished) return undefined
  // The invocation failed or was cancelled only after its final reply.
  return { ...UNANSWERED, stopReason: 'endTurn', text: textOfMessage(conversation.log.at(-1), '') }
}
