import type { Decision, StopReason, UserMessage } from '@org/agent-core'
import { CallBatch, type Ending, type Invocation, type JsonAnswer } from '@org/agent-host'
import type { Follower } from './event-stream'
import type { Input } from './input'
import type { ModelCaller } from './model/model-caller'
import type { Session } from './saving/session'
import type { Thread } from './thread'

/** Everything that one invocation works with. */
export interface Run {
  readonly invocation: Invocation
  readonly thread: Thread
  readonly model: ModelCaller
  readonly session: Session | undefined
  /** The consumer of `stream()`. The loop waits for it before each step that it could not take back. */
  readonly follower: Follower | undefined
  /** Set when the caller wants a typed answer. */
  readonly answer: JsonAnswer<unknown> | undefined
}

/** Answers one input: turn after turn, until the model is done or something ends the invocation. */
export async function runLoop(run: Run, input: Input): Promise<Ending> {
  const { invocation, thread, answer } = run
  const early = input.decisions ? await resume(run, input.decisions) : await accept(run, input.message, input.id)
  if (early) return { stopReason: early }

  let stopReason = await takeTurns(run)
  if (!answer || stopReason !== 'endTurn') return { stopReason }

  // A typed answer gets one repair.
  const read = await answer.read(invocation.text)
  if (read.problem === undefined) return { stopReason, output: read.output }
  if (invocation.obstacle) return { stopReason: invocation.obstacle }
  thread.addText({
    plugin: 'output',
    text: `Your answer cannot be used. ${read.problem}\nAnswer again, with only the JSON.`,
  })
  stopReason = await takeTurns(run)
  return stopReason === 'endTurn' ? { stopReason, output: await answer.parse(invocation.text) } : { stopReason }
}

/** Adds a user's message, unless a plugin blocks it. Calls that were still pending are closed first. */
async function accept(
  { invocation, thread, session }: Run,
  given: UserMessage,
  id: string | undefined,
): Promise<StopReason | undefined> {
  const message = await invocation.input(given)
  if (typeof message === 'string') return message
  await session?.accept(id === undefined ? undefined : { id, message: given })
  if (thread.reply) thread.commit(await thread.hold(new CallBatch(invocation, thread.records)).abandon())
  thread.conversation.addInput(message)
  return undefined
}

async function resume(run: Run, decisions: readonly Decision[]): Promise<StopReason | undefined> {
  const { reply } = run.thread
  run.session?.claim()
  if (!reply) return undefined
  run.invocation.resumeReply(reply.message)
  return answerCalls(run, decisions)
}

async function takeTurns(run: Run): Promise<StopReason> {
  const { invocation, thread, model, session, follower, answer } = run
  for (;;) {
    // The first save stores the user's message and claims the session. Every save also detects a deleted session.
    if (session) await session.save()
    if (follower) await invocation.cancellation.race(follower.caughtUp())
    const turn = await invocation.nextTurn(thread.conversation)
    if (typeof turn === 'string') return turn
    const reply = await model.call(turn, answer?.instructions)
    if (!reply) return 'cancelled'

    if (reply.calls.length > 0) {
      thread.open(
        { invocationId: invocation.id, turn: invocation.turn, usage: invocation.usage, message: reply.message },
        reply.calls,
      )
      if (await answerCalls(run)) return 'approval'
    } else thread.conversation.addReply(reply.message, reply.continuation)
    if (reply.stopReason) return reply.stopReason
  }
}

/** Answers the open reply's calls. Unless some wait for a decision, the reply and its results then enter history. */
async function answerCalls(run: Run, decisions?: readonly Decision[]): Promise<'approval' | undefined> {
  const { invocation, thread, session, follower } = run
  const calls = thread.hold(new CallBatch(invocation, thread.records))
  try {
    await calls.answer({
      decisions,
      save: session && (() => session.save()),
      beforeRun: follower && (() => invocation.cancellation.race(follower.caughtUp())),
    })
  } finally {
    // Also when saving failed, because the calls that ran have their results.
    const { results } = calls
    if (results) thread.commit(results)
  }
  return thread.reply && 'approval'
}
