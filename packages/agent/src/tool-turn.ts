import type { ToolResultPart } from '@org/agent-core'
import { resultPartOf, ToolCall } from '@org/agent-host'
import { OUTCOME_UNKNOWN } from './history'
import type { Decisions } from './input'
import type { Run } from './loop'

const NO_DECISIONS: Decisions = new Map()

/**
 * Takes the open reply's calls as far as they can go: gated in order, run side by side, answered in order. Gives
 * false if some wait for a decision. Otherwise the reply and its results have entered history together.
 */
export async function answerCalls(run: Run, decisions: Decisions = NO_DECISIONS): Promise<boolean> {
  const { invocation, session } = run
  const calls = takeCalls(run)
  try {
    for (const group of groupsOf(calls)) {
      await runGroup(run, group, decisions)
      if (invocation.cancellation.cancelled) break
      if (group.some(isPaused)) return false
      if (session && group.at(-1) !== calls.at(-1)) await session.save()
    }
  } catch (error) {
    // Only saving can fail here. A call that a person must decide stays pending, so the decision can be sent again.
    if (!invocation.approve && calls.some(isPaused)) throw error
    for (const call of calls) call.close('cancelled', 'This call did not run, because the session could not be saved.')
    await commit(run, calls)
    throw error
  }
  await commit(run, calls)
  return true
}

/** Closes the open reply's calls without running any, because the user has moved on. */
export async function abandonCalls(run: Run): Promise<void> {
  const calls = takeCalls(run)
  for (const call of calls) {
    await call.decide({ id: call.record.callId, approved: false, reason: 'The user sent a new message instead.' })
    call.close('cancelled', 'This call did not run, because the user sent a new message first.')
  }
  await commit(run, calls)
}

function takeCalls({ invocation, thread }: Run): ToolCall[] {
  const calls = thread.calls.map(({ record }) => new ToolCall(invocation, record))
  thread.calls = calls
  // A call that is already running was started by a worker that is gone, or before a snapshot was taken.
  for (const call of calls) if (call.record.state === 'running') call.close('cancelled', OUTCOME_UNKNOWN)
  return calls
}

/** The calls that may run together: each sequential call alone, and the stretches between them. */
function groupsOf(calls: readonly ToolCall[]): ToolCall[][] {
  const groups: ToolCall[][] = []
  for (const call of calls) {
    const last = groups.at(-1)
    if (last && !call.sequential && !last[0]?.sequential) last.push(call)
    else groups.push([call])
  }
  return groups
}

function isPaused({ record }: ToolCall): boolean {
  return record.state === 'paused'
}

async function runGroup(run: Run, group: readonly ToolCall[], decisions: Decisions): Promise<void> {
  const { invocation, session, follower } = run
  for (const call of group) {
    const { record } = call
    const decision = decisions.get(record.callId)
    if (decision) await call.decide(decision)
    else if (record.state === 'waiting') await call.gate()
    else if (record.state === 'paused') await call.ask(record.pause)
  }
  if (follower) await invocation.cancellation.race(follower.caughtUp())
  if (invocation.cancellation.cancelled) return

  const ready = group.filter((call) => call.ready)
  const unclaimed = ready.map((call) => call.record)
  for (const call of ready) call.claim()
  if (session && ready.length > 0) {
    await session.save().catch(async (error: unknown) => {
      for (const [index, call] of ready.entries()) call.record = unclaimed[index] ?? call.record
      for (const call of group) if (call.outcome) await call.finish()
      throw error
    })
  }

  const running = group.map((call) => (call.ready ? call.run() : undefined))
  for (const [index, call] of group.entries()) {
    await running[index]
    if (call.outcome) await call.finish()
    // A result should not wait for a slower call to be safe. If this fails, the next save tries again and says so.
    if (session && running[index] && ready.some((other) => other.ready)) await session.save().catch(() => {})
  }
}

async function commit({ thread }: Run, calls: readonly ToolCall[]): Promise<void> {
  const content: ToolResultPart[] = []
  for (const call of calls) {
    const { record } = call
    content.push(resultPartOf(record, record.state === 'done' ? record.result : await call.finish()))
  }
  if (thread.reply) thread.conversation.append(thread.reply.message)
  thread.conversation.append({ role: 'tool', content })
  thread.open(undefined)
}
