import type { Agent } from '@org/agent'
import { readMetrics } from '@org/plugin-metrics'
import type { Shop } from '../shop/shop'
import type { Transcript } from '../terminal/transcript'
import { count } from '../terminal/wording'
import { USER_MESSAGES } from './script'

const NEXT = `Next:
  npm run demo -- --report tour.html    See what the model received on each turn
  npm run demo -- --chat --model NAME   Talk to this agent on a real model
  apps/demo/src/agent.ts                The one file that composes it`

/** Plays the scripted messages, with a scripted user who rejects whatever needs approval. */
export async function playTour(
  agent: Agent,
  { database }: Shop,
  transcript: Transcript,
  cancelSignal: AbortSignal,
): Promise<void> {
  const { screen } = transcript
  screen.line(['bold', 'A tour of the shop assistant'])
  screen.line(['dim', 'The user and both models are scripted, with an outage and a tiny window, so no key is needed.'])
  screen.line(['dim', 'The loop, the plugins, the tools and the Postgres database are real.'])
  screen.show('Starting Postgres', [])
  await database.query('select 1', cancelSignal)

  for (const message of USER_MESSAGES) {
    transcript.ask(message)
    let result = await agent.invoke(message, { cancelSignal })
    while (result.stopReason === 'approval') {
      const decisions = result.approvals.map((approval) => {
        transcript.approval(approval)
        return { id: approval.id, approved: false, reason: 'Not today.', by: 'the user' }
      })
      result = await agent.invoke({ decisions }, { cancelSignal })
    }
    if (result.stopReason === 'cancelled') return
  }

  screen.gap()
  screen.row(['magenta', 'metrics'], [totalsOf(agent)])
  transcript.say(NEXT)
}

function totalsOf(agent: Agent): string {
  const { turns, calls } = readMetrics(agent)
  return [
    count(turns.count, 'turn'),
    `${count(calls.count, 'tool call')}, ${calls.byStatus.blocked} blocked`,
    `${count(turns.inputTokens, 'input token')}, ${Math.floor((turns.cacheHitRate ?? 0) * 100)}% cached (estimated)`,
  ].join(' · ')
}
