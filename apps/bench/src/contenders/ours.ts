import { Agent, type AgentOptions, tool } from '@org/agent'
import type { Contender } from '../contender'
import { ASK, LOOKUP, lookUp, SYSTEM_PROMPT } from '../task'
import { lookupSchema } from '../zod-schema'
import { AiSdkModel } from './ai-sdk-model'

const tools = [tool({ ...LOOKUP, inputSchema: lookupSchema, callback: lookUp })]

export function ourAgent(options: AgentOptions): Agent {
  return new Agent({ systemPrompt: SYSTEM_PROMPT, tools, limits: { turns: Infinity }, ...options })
}

export async function streamFrom(agent: Agent, onDelta: (text: string) => void): Promise<void> {
  for await (const event of agent.stream(ASK)) if (event.type === 'text:delta') onDelta(event.text)
}

export const ours: Contender = {
  run: (script) => ourAgent({ model: new AiSdkModel(script) }).invoke(ASK),
  stream: (script, onDelta) => streamFrom(ourAgent({ model: new AiSdkModel(script) }), onDelta),
}

/** Takes deltas by callback, which is how pi gives them. */
export const oursWithListener: Contender = {
  run: ours.run,
  async stream(script, onDelta) {
    const agent = ourAgent({ model: new AiSdkModel(script) })
    agent.events.on('text:delta', ({ text }) => onDelta(text))
    await agent.invoke(ASK)
  },
}
