import {
  Agent,
  type AgentInputItem,
  type AssistantMessageItem,
  type Model,
  type ModelRequest,
  type ModelResponse,
  Runner,
  setTracingDisabled,
  tool,
  Usage,
} from '@openai/agents'
import type { Contender } from '../contender'
import { ANSWER, type Script } from '../script'
import { ASK, LOOKUP, lookUp, SYSTEM_PROMPT, USAGE } from '../task'
import { lookupSchema } from '../zod-schema'

// Tracing is on by default, and posts to OpenAI.
setTracingDisabled(true)

const runner = new Runner({ tracingDisabled: true })
const tools = [tool({ ...LOOKUP, parameters: lookupSchema, execute: lookUp })]
const usage = { ...USAGE, totalTokens: USAGE.inputTokens + USAGE.outputTokens }

class OpenAiModel implements Model {
  readonly #script: Script

  constructor(script: Script) {
    this.#script = script
  }

  async getResponse({ input }: ModelRequest): Promise<ModelResponse> {
    const call = this.#script.next()
    if (!call) this.#script.results = () => resultsIn(input as AgentInputItem[])
    return {
      usage: new Usage(usage),
      output: call
        ? [{ type: 'function_call', callId: call.id, name: call.name, arguments: call.input, status: 'completed' }]
        : [answer()],
    }
  }

  getStreamedResponse(): never {
    throw new Error('This contender does not stream.')
  }
}

function answer(): AssistantMessageItem {
  return { type: 'message', role: 'assistant', status: 'completed', content: [{ type: 'output_text', text: ANSWER }] }
}

function resultsIn(items: readonly AgentInputItem[]): string[] {
  return items
    .filter((item) => item.type === 'function_call_result')
    .map(({ output }) => (typeof output === 'object' && 'text' in output ? output.text : String(output)))
}

function createAgent(script: Script): Agent {
  return new Agent({ name: 'shop', instructions: SYSTEM_PROMPT, model: new OpenAiModel(script), tools })
}

export const openai: Contender = {
  async run(script) {
    const { finalOutput } = await runner.run(createAgent(script), ASK, { maxTurns: script.steps + 1 })
    return { text: finalOutput ?? '' }
  },
}
