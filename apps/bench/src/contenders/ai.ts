import { isLoopFinished, type ModelMessage, ToolLoopAgent, tool } from 'ai'
import type { Contender } from '../contender'
import { ANSWER, type Script } from '../script'
import { ASK, LOOKUP, lookUp, SYSTEM_PROMPT } from '../task'
import { lookupSchema } from '../zod-schema'
import { AiSdkModel } from './ai-sdk-model'

const tools = { [LOOKUP.name]: tool({ description: LOOKUP.description, inputSchema: lookupSchema, execute: lookUp }) }

type Agent = ToolLoopAgent<never, typeof tools>

function messagesOf(script: Script): ModelMessage[] {
  const user = { role: 'user', content: ASK } as const
  if (script.earlier === 0) return [user]
  const calls = script.history().flatMap(({ id: toolCallId, name: toolName, args, result }): ModelMessage[] => [
    { role: 'assistant', content: [{ type: 'tool-call', toolCallId, toolName, input: args }] },
    { role: 'tool', content: [{ type: 'tool-result', toolCallId, toolName, output: { type: 'text', value: result } }] },
  ])
  return [user, ...calls, { role: 'assistant', content: ANSWER }, user]
}

function contenderOf(answer: (agent: Agent, messages: ModelMessage[]) => Promise<string>): Contender {
  const settings = { instructions: SYSTEM_PROMPT, stopWhen: isLoopFinished() }
  return {
    async run(script) {
      const agent = new ToolLoopAgent({ ...settings, model: new AiSdkModel(script), tools })
      return { text: await answer(agent, messagesOf(script)) }
    },
    async withPlugins(plugins) {
      const { withPlugins } = await import('@org/agent-adapters/ai-sdk')
      return {
        async run(script) {
          const hosted = withPlugins({ model: new AiSdkModel(script), tools, plugins })
          return { text: await answer(new ToolLoopAgent({ ...settings, ...hosted }), messagesOf(script)) }
        },
      }
    },
  }
}

/** Streams each reply from the model, as our loop, pi and Strands always do. */
export const aiStreaming: Contender = contenderOf(async (agent, messages) => (await agent.stream({ messages })).text)

/** Takes each reply whole, which is its fastest way. */
export const aiGenerating: Contender = contenderOf(async (agent, messages) => (await agent.generate({ messages })).text)
