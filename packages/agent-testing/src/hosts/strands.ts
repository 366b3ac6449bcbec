import type { LanguageModel } from '@org/agent'
import type * as Adapter from '@org/agent-adapters/strands'
import type * as Strands from '@strands-agents/sdk'
import type { AppTool } from './app-tools'
import { type Framework, MAX_TURNS, responseTo } from './framework-agent'
import { mapValues, partsOf, type ReplyPart, replyOf, requestOf } from './prompt'
import { fromStrands, toBlock, toStrands } from './strands-messages'

type Sdk = typeof Strands & typeof Adapter

export function strands(sdk: Sdk): Framework {
  class TestModel extends sdk.Model {
    /** As in Strands' own wrapper of an AI SDK model, which is where the adapter looks for the provider's name. */
    readonly _provider: LanguageModel

    constructor(model: LanguageModel) {
      super()
      this._provider = model
    }

    updateConfig(): void {}

    getConfig(): Strands.BaseModelConfig {
      return { modelId: this._provider.modelId }
    }

    async *stream(
      messages: Strands.Message[],
      options: Strands.StreamOptions = {},
    ): AsyncIterable<Strands.ModelStreamEvent> {
      const { systemPrompt = '', toolSpecs = [] } = options
      const system = [systemPrompt]
        .flat()
        .map((block) => (typeof block === 'string' ? block : 'text' in block ? block.text : ''))
      const tools = toolSpecs.map(({ name, description, inputSchema }) => ({
        name,
        description,
        inputSchema: { ...inputSchema },
      }))
      const request = requestOf(system.join(''), fromStrands(messages), tools)
      let isStarted = false
      for await (const part of replyOf(this._provider, request, options.cancelSignal)) {
        if (!isStarted) yield { type: 'modelMessageStartEvent', role: 'assistant' }
        isStarted = true
        yield* eventsOf(part)
      }
    }
  }

  function toolOf({ name, description, zodSchema, jsonSchema, run }: AppTool): Strands.Tool {
    const callback = async (input: unknown, context: Strands.ToolContext): Promise<Strands.JSONValue> => {
      const output = await run(input, {
        requestContext: context.invocationState,
        cancelSignal: context.cancelSignal,
      })
      // A throw is the only way for a Strands function tool to return an error.
      if (output.type === 'error-text') throw new Error(output.value)
      return partsOf(output).map(toBlock) as Strands.JSONValue
    }
    return sdk.tool({ name, description, inputSchema: (zodSchema ?? jsonSchema) as Strands.JSONSchema, callback })
  }

  return ({ model, models, tools, plugins, name, systemPrompt, adapter }) => {
    const options = { ...adapter, models: mapValues(models, (each) => new TestModel(each)) }
    const agent = new sdk.Agent({
      name,
      systemPrompt,
      model: new TestModel(model),
      tools: tools.map(toolOf),
      plugins: [sdk.strandsPlugin(plugins, options)],
      conversationManager: new sdk.NullConversationManager(),
      retryStrategy: null,
      printer: false,
    })
    let interrupts: readonly Strands.Interrupt[] = []

    return async (run) => {
      const responses = (): Strands.InterruptResponseContent[] =>
        interrupts.flatMap(({ id, reason }) => {
          const response = responseTo(reason, run)
          return response
            ? new sdk.InterruptResponseContent({ interruptId: id, response: response as Strands.JSONValue })
            : []
        })
      const settings = { invocationState: run.requestContext, cancelSignal: run.signal, limits: { turns: MAX_TURNS } }
      const messages = toStrands(run.messages).map((data) => sdk.Message.fromMessageData(data))
      agent.messages.push(...messages.slice(0, -1))
      const result = await agent.invoke(messages.length > 0 ? messages.slice(-1) : responses(), settings)
      interrupts = result.interrupts ?? []
    }
  }
}

const STOP_REASONS: Readonly<Record<string, string>> = {
  stop: 'endTurn',
  'tool-calls': 'toolUse',
  length: 'maxTokens',
  'content-filter': 'contentFiltered',
}

function* eventsOf(part: ReplyPart): Generator<Strands.ModelStreamEvent> {
  const type = 'modelContentBlockDeltaEvent'
  switch (part.type) {
    case 'text-start':
    case 'reasoning-start':
      return yield { type: 'modelContentBlockStartEvent' }
    case 'text-delta':
      return yield { type, delta: { type: 'textDelta', text: part.delta } }
    case 'reasoning-delta':
      return yield { type, delta: { type: 'reasoningContentDelta', text: part.delta } }
    case 'text-end':
    case 'reasoning-end':
      return yield { type: 'modelContentBlockStopEvent' }
    case 'tool-call':
      yield {
        type: 'modelContentBlockStartEvent',
        start: { type: 'toolUseStart', name: part.toolName, toolUseId: part.toolCallId },
      }
      yield { type, delta: { type: 'toolUseInputDelta', input: part.input } }
      return yield { type: 'modelContentBlockStopEvent' }
    case 'finish': {
      const { unified } = part.finishReason
      const { total: inputTokens = 0, cacheRead = 0, cacheWrite = 0 } = part.usage.inputTokens
      const outputTokens = part.usage.outputTokens.total ?? 0
      const cached = { cacheReadInputTokens: cacheRead, cacheWriteInputTokens: cacheWrite }
      yield { type: 'modelMessageStopEvent', stopReason: STOP_REASONS[unified] ?? unified }
      yield {
        type: 'modelMetadataEvent',
        usage: { inputTokens, outputTokens, totalTokens: inputTokens + outputTokens, ...cached },
      }
    }
  }
}
