import {
  Agent,
  type BaseModelConfig,
  type Message,
  type MessageData,
  Model,
  type ModelStreamEvent,
  NullConversationManager,
  type Plugin,
  tool,
} from '@strands-agents/sdk'
import type { Contender, Outcome } from '../contender'
import { ANSWER, type Script } from '../script'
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
      this.#script.lastRequest = messages
      yield { type: 'modelContentBlockStartEvent' }
      yield { type: 'modelContentBlockDeltaEvent', delta: { type: 'textDelta', text: ANSWER } }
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

function historyOf(script: Script): MessageData[] {
  if (script.earlier === 0) return []
  return [
    { role: 'user', content: [{ text: ASK }] },
    ...script.history().flatMap(({ id: toolUseId, name, args, result }): MessageData[] => [
      { role: 'assistant', content: [{ toolUse: { toolUseId, name, input: args } }] },
      { role: 'user', content: [{ toolResult: { toolUseId, status: 'success', content: [{ text: result }] } }] },
    ]),
    { role: 'assistant', content: [{ text: ANSWER }] },
  ]
}

async function run(script: Script, plugins: Plugin[] = []): Promise<Outcome> {
  const agent = new Agent({
    model: new StrandsModel(script),
    systemPrompt: SYSTEM_PROMPT,
    messages: historyOf(script),
    tools,
    plugins,
    printer: false,
    // The default trims the history when an invocation ends, which is work that no other contender does.
    conversationManager: new NullConversationManager(),
  })
  return { text: String(await agent.invoke(ASK)) }
}

export const strands: Contender = {
  run: (script) => run(script),
  async withPlugins(plugins) {
    const { strandsPlugin } = await import('@org/agent-adapters/strands')
    return { run: (script) => run(script, [strandsPlugin(plugins)]) }
  },
}
