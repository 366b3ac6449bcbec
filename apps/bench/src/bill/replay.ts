import { ensure } from '../checks'
import type { Run } from './agent-runs'
import { Conversation } from './conversation'
import type { Policy } from './policies'
import { Provider } from './provider'

export interface Replay extends Pick<Provider, 'bill' | 'summaries' | 'wholeResults' | 'cutAtTokens'> {
  /** True if the conversation ended in an overflow. */
  readonly overflowed: boolean
}

/** Plays `runs` as one conversation. Any failure other than an overflow rejects. */
export async function replay(policy: Policy, runs: readonly Run[]): Promise<Replay> {
  const conversation = new Conversation(runs)
  const provider = new Provider(conversation, policy.windowTokens)
  const send = policy.start(conversation, provider.fetch)
  try {
    for (const task of conversation.tasks) await send(task)
  } catch (error) {
    if (!provider.isOverflowing) throw error
  }
  const { bill, summaries, wholeResults, cutAtTokens, isOverflowing: overflowed } = provider
  ensure(overflowed || conversation.isFinished, `"${policy.label}" stopped before the last reply`)
  return { bill, summaries, wholeResults, cutAtTokens, overflowed }
}
