import { withPlugins } from '@org/agent-adapters/ai-sdk'
import { scriptedModel } from '@org/agent-testing'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { ToolLoopAgent, tool } from 'ai'
import { z } from 'zod'

// The model's replies are scripted. In an app this is anthropic('claude-sonnet-4-5') or any other.
const scripted = scriptedModel([
  { calls: [{ toolName: 'deploy', args: { env: 'production' } }] },
  { calls: [{ toolName: 'deploy', args: { env: 'staging' } }] },
  'Production is frozen, so I deployed to staging.',
])

const deployed: string[] = []
const deploy = tool({
  description: 'Deploys the app.',
  inputSchema: z.object({ env: z.string() }),
  execute: ({ env }) => `Deployment ${deployed.push(env)} is live.`,
})

const guardrails = new GuardrailsPlugin([
  { toolName: 'deploy', condition: (args) => args.env === 'production', message: 'Production is frozen.' },
])

const { model, tools, agent, onEnd } = withPlugins({ model: scripted, tools: { deploy }, plugins: [guardrails] })
agent.events.on('tool:end', ({ args, status }) => console.log(`deploy to ${args.env}: ${status}`))

const { text } = await new ToolLoopAgent({ model, tools, onEnd }).generate({ prompt: 'Ship it.' })
console.log(`Scripted reply: ${text}`)

if (deployed.join() !== 'staging') throw new Error(`The guardrail had no effect. Deployed to: ${deployed}`)
