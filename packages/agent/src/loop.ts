import type { StopReason } from '@org/agent-core'
import { CANCELLED, type Invocation, type RequestBuilder, userMessage } from '@org/agent-host'
import type { Follower } from './event-stream'
import { textOfAsk } from './history'
import type { Input } from './input'
import type { ModelSettings } from './model/language-model'
import type { ModelCaller, ModelReply } from './model/model-caller'
import type { Limits } from './options'
import type { Session } from './saving/session'
import type { Thread } from './thread'
import { abandonCalls, answerCalls } from './tool-turn'

/** Everything that one invocation works with. */
export interface Run {
  readonly invocation: Invocation
  readonly thread: Thread
  readonly model: ModelCaller
  readonly requests: RequestBuilder
  readonly systemPrompt: string | undefined
  readonly settings: ModelSettings
  readonly limits: Limits
  readonly session: Session | undefined
  /** The consumer of `stream()`. The loop waits for it before each step that it could not take back. */
  readonly follower: Follower | undefined
}

/** Answers one input: turn after turn, until the model is done or something ends the invocation. */
export async function runLoop(run: Run, input: Input): Promise<StopReason> {
  const { invocation, thread, session, follower } = run
  const { conversation } = thread

  if (input.decisions) {
    invocation.lastReply = thread.reply?.message
    if (thread.reply && !(await answerCalls(run, input.decisions))) return 'approval'
    await session?.save()
  } else {
    const hadOpenCalls = thread.reply !== undefined
    if (hadOpenCalls) await abandonCalls(run)
    conversation.append(input.ask)
    conversation.lastMessage = textOfAsk(input.ask)
    // From here on, a late approval on any worker is refused.
    if (hadOpenCalls) await session?.save()
  }

  for (let isUserTurn = !input.decisions; ; isUserTurn = false) {
    if (follower) await invocation.cancellation.race(follower.caughtUp())
    if (invocation.cancellation.cancelled) return 'cancelled'
    if (isAtLimit(run)) return 'limit'

    const reply = await takeTurn(run, isUserTurn)
    if (typeof reply === 'string') return reply
    const more = await invocation.afterTurn(reply)

    if (reply.calls.length > 0) {
      const { id: invocationId, turn, usage } = invocation
      thread.open({ invocationId, turn, usage, message: reply.message }, reply.calls)
      if (!(await answerCalls(run))) return 'approval'
      if (session) await session.save()
      if (reply.cutBy) return reply.cutBy
      continue
    }

    // Providers refuse a reply that says nothing, so one with only reasoning stays out of history.
    if (reply.message.content.some(({ type }) => !type.startsWith('reasoning'))) conversation.append(reply.message)
    if (reply.unfinished) continue
    if (more === undefined) return reply.cutBy ?? 'endTurn'
    if (invocation.cancellation.cancelled) return 'cancelled'
    if (isAtLimit(run)) return 'limit'
    conversation.append(userMessage(more))
  }
}

/** Asks the plugins, then the model. Gives the reply, or why there is none. */
async function takeTurn(run: Run, isUserTurn: boolean): Promise<ModelReply | StopReason> {
  const { invocation, model, systemPrompt, settings } = run
  const context = await invocation.beforeTurn(run.thread.conversation, isUserTurn)
  if (invocation.cancellation.cancelled) return 'cancelled'
  if (invocation.stoppedBy) return 'stopped'

  const { request, added } = run.requests.build(invocation, { context, systemPrompt, settings })
  invocation.startTurn(model.info, request, added)
  const reply = await model.call(invocation, request)
  if (reply === CANCELLED) return 'cancelled'
  if (!reply.usage && run.limits.totalTokens !== undefined && invocation.turn === 1) {
    invocation.warn(`The model "${model.info.modelId}" reported no usage, so limits.totalTokens cannot hold it.`)
  }
  return reply
}

function isAtLimit({ invocation: { turn, usage }, limits: { turns = 100, totalTokens = Infinity } }: Run): boolean {
  return turn >= turns || usage.inputTokens + usage.outputTokens >= totalTokens
}
