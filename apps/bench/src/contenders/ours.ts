import { Agent, type AgentOptions, tool } from '@org/agent'
import type { Contender } from '../contender'
import { ASK, LOOKUP, lookUp, SYSTEM_PROMPT } from '../task'
import { lookupSchema } from '../zod-schema'
import { AiSdkModel } from './ai-sdk-model'

const tools = [tool({ ...LOOKUP, inputSchema: lookupSchema, callback: lookUp })]

export function ourAgent(options: AgentOptions): Agent {
  return new Agent({ systemPrompt: SYSTEM_PROMPT, tools, limits: { turns: Infinity }, ...options })
}

export const ours: Contender = {
  run: (script) => ourAgent({ model: new AiSdkModel(script) }).invoke(ASK),
}
