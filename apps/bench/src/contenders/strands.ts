import {
  Agent,
  type BaseModelConfig,
  type Message,
  Model,
  type ModelStreamEvent,
  NullConversationManager,
  tool,
} from '@strands-agents/sdk'
import type { Contender } from '../contender'
import { DELTA, type Script } from '../script'
import { ASK, LOOKUP, lookUp, SYSTEM_PROMPT, USAGE } from '../task'
import { lookupSchema } from '../zod-schema'

const tools = [tool({ ...LOOKUP, inputSchema: lookupSchema, callback: lookUp })]

class StrandsModel extends Model {
  readonly #script: Script

  constructor(script: Script) {
    super()
    this.#script = script
  }

  updateConfig(): void {}

  getConfig(): BaseModelConfig {
    return { modelId: 'scripted', contextWindowLimit: 1_000_000 }
  }

  async *stream(messages: Message[]): AsyncIterable<ModelStreamEvent> {
    const call = this.#script.next()
    yield { type: 'modelMessageStartEvent', role: 'assistant' }
    if (call) {
      const start = { type: 'toolUseStart', name: call.name, toolUseId: call.id } as const
      yield { type: 'modelContentBlockStartEvent', start }
      yield { type: 'modelContentBlockDeltaEvent', delta: { type: 'toolUseInputDelta', input: call.input } }
    } else {
      this.#script.results = () => resultsIn(messages)
      yield { type: 'modelContentBlockStartEvent' }
      for (let sent = 0; sent < this.#script.deltas; sent++) {
        yield { type: 'modelContentBlockDeltaEvent', delta: { type: 'textDelta', text: DELTA } }
      }
    }
    yield { type: 'modelContentBlockStopEvent' }
    yield { type: 'modelMessageStopEvent', stopReason: call ? 'toolUse' : 'endTurn' }
    yield { type: 'modelMetadataEvent', usage: { ...USAGE, totalTokens: USAGE.inputTokens + USAGE.outputTokens } }
  }
}

function resultsIn(messages: readonly Message[]): string[] {
  return messages
    .flatMap(({ content }) => content.filter((block) => block.type === 'toolResultBlock'))
    .map(({ content }) => content.map((block) => (block.type === 'textBlock' ? block.text : '')).join(''))
}

function createAgent(script: Script): Agent {
  return new Agent({
    model: new StrandsModel(script),
    systemPrompt: SYSTEM_PROMPT,
    tools,
    printer: false,
    // The default trims the history when an invocation ends, which is work that no other contender does.
    conversationManager: new NullConversationManager(),
  })
}

export const strands: Contender = {
  run: async (script) => ({ text: String(await createAgent(script).invoke(ASK)) }),
  async stream(script, onDelta) {
    for await (const update of createAgent(script).stream(ASK)) {
      if (update.type !== 'modelStreamUpdateEvent' || update.event.type !== 'modelContentBlockDeltaEvent') continue
      if (update.event.delta.type === 'textDelta') onDelta(update.event.delta.text)
    }
  },
}
