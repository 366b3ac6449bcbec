import type { Agent } from '@org/agent'
import { formatMetrics } from '@org/plugin-metrics'
import type { Shop } from '../shop/shop'
import type { Transcript } from '../terminal/transcript'
import { ASKS } from './script'

const NEXT = `Next:
  npm run demo -- --report tour.html    See what the model received on each turn
  npm run demo -- --chat --model NAME   Talk to this agent on a real model
  apps/demo/src/agent.ts                The one file that composes it`

/** Plays the scripted asks, with a scripted user who rejects whatever needs approval. */
export async function playTour(
  agent: Agent,
  { database }: Shop,
  transcript: Transcript,
  cancelSignal: AbortSignal,
): Promise<void> {
  const { screen } = transcript
  screen.line(['bold', 'A tour of the shop assistant'])
  screen.line(['dim', "The model's replies and the user are scripted, so no key is needed."])
  screen.line(['dim', 'The loop, the plugins, the tools and the Postgres database are real.'])
  screen.show('Starting Postgres', [])
  await database.query('select 1', cancelSignal)

  for (const ask of ASKS) {
    transcript.ask(ask)
    let result = await agent.invoke(ask, { cancelSignal })
    while (result.stopReason === 'approval') {
      const decisions = result.approvals.map((approval) => {
        transcript.approval(approval)
        return { id: approval.id, approved: false, reason: 'Not before staging has run overnight.', by: 'the user' }
      })
      result = await agent.invoke({ decisions }, { cancelSignal })
    }
    if (result.stopReason === 'cancelled') return
  }

  screen.gap()
  screen.row(['magenta', 'metrics'], [['dim', 'Tokens are estimated from the text, as no provider counts them here.']])
  screen.gap()
  screen.line(formatMetrics(agent).replace(/^(?=.)/gm, '  '))
  transcript.say(NEXT)
}
