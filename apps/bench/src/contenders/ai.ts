import { isLoopFinished, ToolLoopAgent, tool } from 'ai'
import type { Contender } from '../contender'
import type { Script } from '../script'
import { ASK, LOOKUP, lookUp, SYSTEM_PROMPT } from '../task'
import { lookupSchema } from '../zod-schema'
import { AiSdkModel } from './ai-sdk-model'

const tools = { [LOOKUP.name]: tool({ description: LOOKUP.description, inputSchema: lookupSchema, execute: lookUp }) }

function createAgent(script: Script): ToolLoopAgent<never, typeof tools> {
  const model = new AiSdkModel(script)
  return new ToolLoopAgent({ model, instructions: SYSTEM_PROMPT, tools, stopWhen: isLoopFinished() })
}

async function stream(script: Script, onDelta: (text: string) => void): Promise<void> {
  const { textStream } = await createAgent(script).stream({ prompt: ASK })
  for await (const text of textStream) onDelta(text)
}

/** Streams each reply from the model, as our loop, pi and Strands always do. */
export const aiStreaming: Contender = {
  run: async (script) => ({ text: await (await createAgent(script).stream({ prompt: ASK })).text }),
  stream,
}

/** Takes each reply whole, which is its fastest way. */
export const aiGenerating: Contender = {
  run: async (script) => ({ text: (await createAgent(script).generate({ prompt: ASK })).text }),
  stream,
}
