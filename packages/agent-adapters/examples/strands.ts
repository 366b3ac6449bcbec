import { strandsPlugin } from '@org/agent-adapters/strands'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { Agent, type BaseModelConfig, type Message, Model, type ModelStreamEvent, tool } from '@strands-agents/sdk'
import { z } from 'zod'

// The model's replies are scripted. In an app this is a BedrockModel or any other.
class ScriptedModel extends Model {
  updateConfig(): void {}

  getConfig(): BaseModelConfig {
    return { modelId: 'scripted' }
  }

  async *stream(messages: Message[]): AsyncIterable<ModelStreamEvent> {
    const env = ['production', 'staging'][messages.filter(({ role }) => role === 'assistant').length]
    const text = 'Production is frozen, so I deployed to staging.'
    yield { type: 'modelMessageStartEvent', role: 'assistant' }
    if (env) {
      yield { type: 'modelContentBlockStartEvent', start: { type: 'toolUseStart', name: 'deploy', toolUseId: env } }
      yield { type: 'modelContentBlockDeltaEvent', delta: { type: 'toolUseInputDelta', input: `{"env":"${env}"}` } }
    } else yield { type: 'modelContentBlockDeltaEvent', delta: { type: 'textDelta', text } }
    yield { type: 'modelContentBlockStopEvent' }
    yield { type: 'modelMessageStopEvent', stopReason: env ? 'toolUse' : 'endTurn' }
  }
}

const deployed: string[] = []
const deploy = tool({
  name: 'deploy',
  description: 'Deploys the app.',
  inputSchema: z.object({ env: z.string() }),
  callback: ({ env }) => `Deployment ${deployed.push(env)} is live.`,
})

const guardrails = new GuardrailsPlugin([
  { toolName: 'deploy', condition: (args) => args.env === 'production', message: 'Production is frozen.' },
])

const plugin = strandsPlugin([guardrails], {
  onAgent: ({ events }) => events.on('tool:end', ({ args, status }) => console.log(`deploy to ${args.env}: ${status}`)),
})

const agent = new Agent({ model: new ScriptedModel(), tools: [deploy], plugins: [plugin], printer: false })
console.log(`Scripted reply: ${await agent.invoke('Ship it.')}`)

if (deployed.join() !== 'staging') throw new Error(`The guardrail had no effect. Deployed to: ${deployed}`)
