import {
  Agent,
  type AgentInputItem,
  type AssistantMessageItem,
  type Model,
  type ModelRequest,
  type ModelResponse,
  Runner,
  type StreamEvent,
  setTracingDisabled,
  tool,
  Usage,
} from '@openai/agents'
import type { Contender } from '../contender'
import { DELTA, type Script } from '../script'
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
        : [this.#answer()],
    }
  }

  async *getStreamedResponse(): AsyncIterable<StreamEvent> {
    this.#script.next()
    yield { type: 'response_started' }
    for (let sent = 0; sent < this.#script.deltas; sent++) yield { type: 'output_text_delta', delta: DELTA }
    yield { type: 'response_done', response: { id: 'scripted', usage, output: [this.#answer()] } }
  }

  #answer(): AssistantMessageItem {
    const text = this.#script.answer
    return { type: 'message', role: 'assistant', status: 'completed', content: [{ type: 'output_text', text }] }
  }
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
  async stream(script, onDelta) {
    const result = await runner.run(createAgent(script), ASK, { stream: true })
    for await (const event of result) {
      if (event.type === 'raw_model_stream_event' && event.data.type === 'output_text_delta') onDelta(event.data.delta)
    }
    await result.completed
  },
}
