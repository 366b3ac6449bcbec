import { BaseChatModel } from '@langchain/core/language_models/chat_models'
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from '@langchain/core/messages'
import type { ChatResult } from '@langchain/core/outputs'
import { type AgentMiddleware, createAgent, tool } from 'langchain'
import type { Contender } from '../contender'
import { ANSWER, type Script } from '../script'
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
    if (!call) {
      script.results = () => messages.filter(({ type }) => type === 'tool').map(({ text }) => text)
      script.lastRequest = messages
    }
    const text = call ? '' : ANSWER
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

  /** The first user message follows the system prompt, and its id names the run. */
  #scriptOf(messages: readonly BaseMessage[]): Script {
    return this.scripts.get(messages[1]?.id as string) as Script
  }
}

const model = new LangChainModel({})
let runs = 0

function messagesOf(script: Script, id: string): BaseMessage[] {
  const first = new HumanMessage({ content: ASK, id })
  if (script.earlier === 0) return [first]
  const calls = script
    .history()
    .flatMap(({ id, name, args, result }) => [
      new AIMessage({ content: '', tool_calls: [{ type: 'tool_call', id, name, args }] }),
      new ToolMessage({ content: result, tool_call_id: id, name }),
    ])
  return [first, ...calls, new AIMessage(ANSWER), new HumanMessage(ASK)]
}

function contenderWith(middleware: AgentMiddleware[]): Contender {
  const agent = createAgent({ model, tools, systemPrompt: SYSTEM_PROMPT, middleware })
  return {
    async run(script) {
      const id = `run-${++runs}`
      model.scripts.set(id, script)
      const input = { messages: messagesOf(script, id) }
      const { messages } = await agent.invoke(input, { recursionLimit: Number.MAX_SAFE_INTEGER })
      model.scripts.delete(id)
      return { text: messages.at(-1)?.text ?? '' }
    },
  }
}

export const langchain: Contender = {
  ...contenderWith([]),
  async withPlugins(plugins) {
    const { pluginMiddleware } = await import('@org/agent-adapters/langchain')
    return contenderWith([pluginMiddleware(plugins)])
  },
}
