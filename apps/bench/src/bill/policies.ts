import { createAnthropic } from '@ai-sdk/anthropic'
import { ChatAnthropic } from '@langchain/anthropic'
import { Agent, type Plugin, tool } from '@org/agent'
import { CompactionPlugin } from '@org/plugin-compaction'
import { Agent as StrandsAgent, tool as strandsTool } from '@strands-agents/sdk'
import { AnthropicModel } from '@strands-agents/sdk/models/anthropic'
import {
  type AgentMiddleware,
  anthropicPromptCachingMiddleware,
  type BaseMessage,
  contextEditingMiddleware,
  createAgent,
  HumanMessage,
  tool as langchainTool,
  summarizationMiddleware,
} from 'langchain'
import { z } from 'zod'
import { type Conversation, SHELL, SYSTEM_PROMPT } from './conversation'

export interface Policy {
  readonly label: string
  readonly windowTokens: number
  /** Returns a function that sends one user message to a new agent. */
  start(conversation: Conversation, fetch: typeof globalThis.fetch): (task: string) => Promise<unknown>
}

export const WINDOW_TOKENS = 200_000
const MODEL = 'claude-sonnet-4-5'
const MAX_OUTPUT_TOKENS = 16_000
const inputSchema = z.object({ step: z.number() })

function shellOf({ results }: Conversation): (args: { readonly step: number }) => string {
  return ({ step }) => results[step] as string
}

function ours(label: string, plugins: Plugin[], windowTokens: number = WINDOW_TOKENS): Policy {
  return {
    label,
    windowTokens,
    start(conversation, fetch) {
      const agent = new Agent({
        model: createAnthropic({ apiKey: 'unused', fetch })(MODEL),
        systemPrompt: SYSTEM_PROMPT,
        tools: [tool({ ...SHELL, inputSchema, callback: shellOf(conversation) })],
        limits: { turns: Infinity },
        plugins,
      })
      return (task) => agent.invoke(task)
    },
  }
}

const strands: Policy = {
  label: 'Strands, default conversation manager',
  windowTokens: WINDOW_TOKENS,
  start(conversation, fetch) {
    const model = new AnthropicModel({
      modelId: MODEL,
      maxTokens: MAX_OUTPUT_TOKENS,
      apiKey: 'unused',
      clientConfig: { fetch },
      cacheConfig: { strategy: 'auto' },
    })
    const tools = [strandsTool({ ...SHELL, inputSchema, callback: shellOf(conversation) })]
    const agent = new StrandsAgent({ model, systemPrompt: SYSTEM_PROMPT, tools, printer: false })
    return (task) => agent.invoke(task)
  },
}

function langchain(label: string, middlewareFor: (model: ChatAnthropic) => AgentMiddleware): Policy {
  return {
    label: `LangChain, ${label}`,
    windowTokens: WINDOW_TOKENS,
    start(conversation, fetch) {
      const model = new ChatAnthropic({
        model: MODEL,
        maxTokens: MAX_OUTPUT_TOKENS,
        apiKey: 'unused',
        clientOptions: { fetch },
      })
      const agent = createAgent({
        model,
        systemPrompt: SYSTEM_PROMPT,
        tools: [langchainTool(shellOf(conversation), { ...SHELL, schema: inputSchema })],
        middleware: [middlewareFor(model), anthropicPromptCachingMiddleware({ minMessagesToCache: 1 })],
      })
      let messages: BaseMessage[] = []
      return async (task) => {
        const state = await agent.invoke({ messages: [...messages, new HumanMessage(task)] }, { recursionLimit: 1000 })
        messages = state.messages
      }
    },
  }
}

/** With the default number of messages to keep, and a summariser that by default reads only 4,000 tokens. */
function summarizing(tokens: number): Policy {
  return langchain(`summarisation at ${tokens.toLocaleString('en')}`, (model) =>
    summarizationMiddleware({ model, trigger: { tokens }, keep: { messages: 20 } }),
  )
}

/** Ten results may span the end of a task, which adds two messages. */
const keepingAsMuch: Policy = langchain('summarisation at 64,000, keeping as much as ours', (model) =>
  summarizationMiddleware({
    model,
    trigger: { tokens: 64_000 },
    keep: { messages: 22 },
    trimTokensToSummarize: WINDOW_TOKENS,
  }),
)

/** What the others are compared with. It has no window, or it could not finish. */
export const EVERYTHING: Policy = ours('Sending everything, with no window', [], Infinity)

export const OURS: Policy = ours('Ours', [new CompactionPlugin({ contextTokens: WINDOW_TOKENS })])

export const PEERS: readonly Policy[] = [
  strands,
  summarizing(4000),
  summarizing(64_000),
  keepingAsMuch,
  summarizing(160_000),
  langchain('context editing', () => contextEditingMiddleware()),
]
