import type { CallbackManagerForLLMRun } from '@langchain/core/callbacks/manager'
import { BaseChatModel } from '@langchain/core/language_models/chat_models'
import { AIMessage, AIMessageChunk, type BaseMessage } from '@langchain/core/messages'
import { ChatGenerationChunk, type ChatResult } from '@langchain/core/outputs'
import { createAgent, tool } from 'langchain'
import type { Contender } from '../contender'
import { DELTA, type Script } from '../script'
import { ASK, LOOKUP, lookUp, SYSTEM_PROMPT, USAGE } from '../task'
import { lookupSchema } from '../zod-schema'

const tools = [tool(lookUp, { ...LOOKUP, schema: lookupSchema })]

/** A LangChain agent holds no conversation, so one serves every run, and the script comes with the call. */
class LangChainModel extends BaseChatModel {
  readonly scripts = new Map<string, Script>()

  _llmType(): string {
    return 'scripted'
  }

  override bindTools(): this {
    return this
  }

  async _generate(messages: BaseMessage[]): Promise<ChatResult> {
    const script = this.#scriptOf(messages)
    const call = script.next()
    if (!call) script.results = () => messages.filter(({ type }) => type === 'tool').map(({ text }) => text)
    const text = call ? '' : script.answer
    const message = new AIMessage({
      content: text,
      tool_calls: call ? [{ type: 'tool_call', id: call.id, name: call.name, args: JSON.parse(call.input) }] : [],
      usage_metadata: {
        input_tokens: USAGE.inputTokens,
        output_tokens: USAGE.outputTokens,
        total_tokens: USAGE.inputTokens + USAGE.outputTokens,
      },
    })
    return { generations: [{ text, message }] }
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    _options: unknown,
    runManager?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    const script = this.#scriptOf(messages)
    script.next()
    for (let sent = 0; sent < script.deltas; sent++) {
      const chunk = new ChatGenerationChunk({ text: DELTA, message: new AIMessageChunk(DELTA) })
      yield chunk
      await runManager?.handleLLMNewToken(DELTA, undefined, undefined, undefined, undefined, { chunk })
    }
  }

  /** The ask follows the system prompt, and its id names the run. */
  #scriptOf(messages: readonly BaseMessage[]): Script {
    return this.scripts.get(messages[1]?.id as string) as Script
  }
}

const model = new LangChainModel({})
const agent = createAgent({ model, tools, systemPrompt: SYSTEM_PROMPT })
const recursionLimit = Number.MAX_SAFE_INTEGER
let runs = 0

async function playing<T>(
  script: Script,
  run: (input: { messages: { role: 'user'; content: string; id: string }[] }) => Promise<T>,
): Promise<T> {
  const id = `run-${++runs}`
  model.scripts.set(id, script)
  const result = await run({ messages: [{ role: 'user', content: ASK, id }] })
  model.scripts.delete(id)
  return result
}

export const langchain: Contender = {
  run: (script) =>
    playing(script, async (input) => {
      const { messages } = await agent.invoke(input, { recursionLimit })
      return { text: messages.at(-1)?.text ?? '' }
    }),
  stream: (script, onDelta) =>
    playing(script, async (input) => {
      for await (const [chunk] of await agent.stream(input, { streamMode: 'messages' })) onDelta(chunk.text)
    }),
}
