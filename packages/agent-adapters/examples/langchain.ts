import { fakeModel } from '@langchain/core/testing'
import { pluginMiddleware } from '@org/agent-adapters/langchain'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { AIMessage, createAgent, tool } from 'langchain'
import { z } from 'zod'

// The model's replies are scripted. In an app this is 'anthropic:claude-sonnet-4-5' or any other.
const model = fakeModel()
  .respondWithTools([{ name: 'deploy', args: { env: 'production' } }])
  .respondWithTools([{ name: 'deploy', args: { env: 'staging' } }])
  .respond(new AIMessage('Production is frozen, so I deployed to staging.'))

const deployed: string[] = []
const deploy = tool(({ env }) => `Deployment ${deployed.push(env)} is live.`, {
  name: 'deploy',
  description: 'Deploys the app.',
  schema: z.object({ env: z.string() }),
})

const guardrails = new GuardrailsPlugin([
  { toolName: 'deploy', condition: (args) => args.env === 'production', message: 'Production is frozen.' },
])

const middleware = pluginMiddleware([guardrails], {
  onAgent: ({ events }) => events.on('tool:end', ({ args, status }) => console.log(`deploy to ${args.env}: ${status}`)),
})

const agent = createAgent({ model, tools: [deploy], middleware: [middleware] })
const { messages } = await agent.invoke({ messages: 'Ship it.' })
console.log(`Scripted reply: ${messages.at(-1)?.text}`)

if (deployed.join() !== 'staging') throw new Error(`The guardrail had no effect. Deployed to: ${deployed}`)
