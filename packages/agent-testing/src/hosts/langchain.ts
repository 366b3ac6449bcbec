import type { CallbackManagerForLLMRun } from '@langchain/core/callbacks/manager'
import type * as ChatModels from '@langchain/core/language_models/chat_models'
import type { AIMessageChunkFields, BaseMessage } from '@langchain/core/messages'
import type * as Outputs from '@langchain/core/outputs'
import type { StructuredTool } from '@langchain/core/tools'
import type * as Graph from '@langchain/langgraph'
import type { LanguageModel, ToolSchema, ToolSpec } from '@org/agent'
import type * as Adapter from '@org/agent-adapters/langchain'
import type * as LangChain from 'langchain'
import type { AppTool } from './app-tools'
import { type Framework, MAX_TURNS, responseTo } from './framework-agent'
import { fromLangChain, toLangChain, toolMessageOf } from './langchain-messages'
import { mapValues, type ReplyPart, replyOf, requestOf } from './prompt'

type Sdk = Pick<typeof Graph, 'Command' | 'MemorySaver'> &
  typeof ChatModels &
  typeof Outputs &
  typeof LangChain &
  typeof Adapter

interface CallOptions extends ChatModels.BaseChatModelCallOptions {
  readonly tools?: readonly StructuredTool[]
}

export function langchain(sdk: Sdk): Framework {
  class TestModel extends sdk.BaseChatModel<CallOptions> {
    readonly played: LanguageModel

    constructor(model: LanguageModel) {
      super({})
      this.played = model
    }

    _llmType(): string {
      return 'scripted'
    }

    override getLsParams(): ChatModels.LangSmithParams {
      return { ls_model_type: 'chat', ls_provider: this.played.provider, ls_model_name: this.played.modelId }
    }

    override bindTools(tools: ChatModels.BindToolsInput[]): ReturnType<this['withConfig']> {
      return this.withConfig({ tools: tools as StructuredTool[] }) as ReturnType<this['withConfig']>
    }

    override async *_streamResponseChunks(
      messages: BaseMessage[],
      { tools = [], signal }: CallOptions,
      run?: CallbackManagerForLLMRun,
    ): AsyncGenerator<Outputs.ChatGenerationChunk> {
      const system = messages.flatMap((message) => (message.type === 'system' ? message.text : [])).join('')
      const request = requestOf(system, fromLangChain(sdk, messages), tools.map(specOf))
      let index = 0
      for await (const part of replyOf(this.played, request, signal)) {
        if (!part.type.endsWith('-delta')) index++
        const fields = chunkOf(part, index)
        if (!fields) continue
        const text = part.type === 'text-delta' ? part.delta : ''
        const chunk = new sdk.ChatGenerationChunk({ text, message: new sdk.AIMessageChunk(fields) })
        yield chunk
        await run?.handleLLMNewToken(text, undefined, undefined, undefined, undefined, { chunk })
      }
    }

    async _generate(messages: BaseMessage[], options: CallOptions): Promise<Outputs.ChatResult> {
      let whole: Outputs.ChatGenerationChunk | undefined
      for await (const chunk of this._streamResponseChunks(messages, options)) whole = whole?.concat(chunk) ?? chunk
      return { generations: whole ? [whole] : [] }
    }
  }

  function toolOf({ name, description, zodSchema, jsonSchema, run }: AppTool): StructuredTool {
    const callback = async (input: unknown, { context, signal, toolCall }: LangChain.ToolRuntime): Promise<unknown> => {
      const output = await run(input, { requestContext: Object(context), cancelSignal: signal as AbortSignal })
      return toolMessageOf(sdk, { type: 'tool-result', toolCallId: toolCall?.id ?? '', toolName: name, output })
    }
    return sdk.tool(callback, { name, description, schema: (zodSchema ?? jsonSchema) as { type: 'object' } })
  }

  return ({ model, models, tools, plugins, systemPrompt, adapter }) => {
    const options = {
      ...adapter,
      model: new TestModel(model),
      models: mapValues(models, (each) => new TestModel(each)),
    }
    const agent = sdk.createAgent({
      systemPrompt,
      model: options.model,
      tools: tools.map(toolOf),
      middleware: [sdk.pluginMiddleware(plugins, options)],
      checkpointer: new sdk.MemorySaver(),
    })
    // A turn takes two steps of the graph, and the adapter adds two to a run.
    const thread = { configurable: { thread_id: crypto.randomUUID() }, recursionLimit: 2 * MAX_TURNS + 3 }

    return async (run) => {
      const resume = async (): Promise<Graph.Command> => {
        const interrupts = (await agent.graph.getState(thread)).tasks.flatMap((task) => task.interrupts)
        return new sdk.Command({
          resume: Object.fromEntries(interrupts.map(({ id, value }) => [id, responseTo(value, run)])),
        })
      }
      const input = run.messages.length > 0 ? { messages: toLangChain(sdk, run.messages) } : await resume()
      const settings = { ...thread, context: run.requestContext, signal: run.signal, streamMode: 'messages' as const }
      for await (const _ of await agent.stream(input as never, settings));
    }
  }
}

function specOf({ name, description, schema }: StructuredTool): ToolSpec {
  const standard = (schema as Partial<ToolSchema>)['~standard']
  return { name, description, inputSchema: standard?.jsonSchema.input({ target: 'draft-07' }) ?? { ...schema } }
}

/** LangChain joins the chunks that have the same `index`. */
function chunkOf(part: ReplyPart, index: number): AIMessageChunkFields | undefined {
  if (part.type === 'text-delta') return { content: [{ type: 'text', text: part.delta, index }] }
  if (part.type === 'reasoning-delta') return { content: [{ type: 'reasoning', reasoning: part.delta, index }] }
  if (part.type === 'tool-call') {
    return { content: [], tool_call_chunks: [{ id: part.toolCallId, name: part.toolName, args: part.input, index }] }
  }
  if (part.type !== 'finish') return undefined
  const { total: input = 0, cacheRead = 0, cacheWrite = 0 } = part.usage.inputTokens
  const output = part.usage.outputTokens.total ?? 0
  return {
    content: [],
    response_metadata: { finish_reason: part.finishReason.unified.replace('-', '_') },
    usage_metadata: {
      input_tokens: input,
      output_tokens: output,
      total_tokens: input + output,
      input_token_details: { cache_read: cacheRead, cache_creation: cacheWrite },
    },
  }
}
