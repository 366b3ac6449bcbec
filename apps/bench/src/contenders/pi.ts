import { Agent, type AgentTool } from '@mariozechner/pi-agent-core'
import {
  type AssistantMessage,
  type AssistantMessageEventStream,
  createAssistantMessageEventStream,
  type Message,
  type TextContent,
  type ToolCall,
  Type,
} from '@mariozechner/pi-ai'
import type { Contender } from '../contender'
import { ANSWER, type Script } from '../script'
import { ASK, LOOKUP, lookUp, SYSTEM_PROMPT, USAGE } from '../task'
import { floorOf } from './floor'

// pi validates with TypeBox, not zod.
const parameters = Type.Object({ id: Type.Integer(), field: Type.String() })

const lookup: AgentTool<typeof parameters> = {
  ...LOOKUP,
  label: LOOKUP.name,
  parameters,
  execute: async (_id, args) => ({ content: [{ type: 'text', text: lookUp(args) }], details: undefined }),
}

/** As in pi's own providers, the model builds up the message and parses the call's arguments. */
function reply(script: Script, messages: readonly Message[]): AssistantMessageEventStream {
  const call = script.next()
  const stream = createAssistantMessageEventStream()
  const partial: AssistantMessage = {
    role: 'assistant',
    content: [],
    api: 'scripted',
    provider: 'scripted',
    model: 'scripted',
    usage: {
      input: USAGE.inputTokens,
      output: USAGE.outputTokens,
      cacheRead: 0,
      cacheWrite: 0,
      totalTokens: USAGE.inputTokens + USAGE.outputTokens,
      cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 },
    },
    stopReason: call ? 'toolUse' : 'stop',
    timestamp: Date.now(),
  }
  stream.push({ type: 'start', partial })
  if (call) {
    const toolCall: ToolCall = { type: 'toolCall', id: call.id, name: call.name, arguments: JSON.parse(call.input) }
    partial.content.push(toolCall)
    stream.push({ type: 'toolcall_start', contentIndex: 0, partial })
    stream.push({ type: 'toolcall_delta', contentIndex: 0, delta: call.input, partial })
    stream.push({ type: 'toolcall_end', contentIndex: 0, toolCall, partial })
  } else {
    script.results = () => messages.filter(({ role }) => role === 'toolResult').map(textOf)
    const block: TextContent = { type: 'text', text: '' }
    partial.content.push(block)
    stream.push({ type: 'text_start', contentIndex: 0, partial })
    block.text = ANSWER
    stream.push({ type: 'text_delta', contentIndex: 0, delta: ANSWER, partial })
    stream.push({ type: 'text_end', contentIndex: 0, content: block.text, partial })
  }
  stream.push({ type: 'done', reason: call ? 'toolUse' : 'stop', message: partial })
  stream.end()
  return stream
}

function textOf({ content }: Message): string {
  return typeof content === 'string' ? content : content.map((part) => (part.type === 'text' ? part.text : '')).join('')
}

function createAgent(script: Script): Agent {
  return new Agent({
    initialState: { systemPrompt: SYSTEM_PROMPT, tools: [lookup] },
    streamFn: (_model, { messages }) => reply(script, messages),
  })
}

export const pi: Contender = {
  async run(script) {
    const agent = createAgent(script)
    await agent.prompt(ASK)
    return { text: textOf(agent.state.messages.at(-1) as Message) }
  },
}

export const piFloor: Contender = floorOf(async (script, onDelta) => {
  for (let calls = 0; calls <= script.steps; calls++) {
    for await (const event of reply(script, [])) if (event.type === 'text_delta') onDelta(event.delta)
  }
})
