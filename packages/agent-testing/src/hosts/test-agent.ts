import type {
  AgentEvent,
  AgentHandle,
  AgentOptions,
  InvokeInput,
  InvokeOptions,
  InvokeResult,
  LanguageModel,
  Plugin,
  Tool,
} from '@org/agent'

export const HOST_NAMES = ['loop', 'ai-sdk', 'strands', 'langchain'] as const

/** Where a plugin runs: our own loop, or a framework through its adapter. */
export type HostName = (typeof HOST_NAMES)[number]

/** An agent, described as for our loop. */
export interface Setup extends AgentOptions {
  readonly model: LanguageModel
  readonly models: Readonly<Record<string, LanguageModel>>
  readonly tools: readonly Tool[]
  readonly plugins: readonly Plugin[]
}

/** One conversation in any host. */
export interface TestAgent {
  /** In a framework, it exists once the first invocation has started. */
  readonly handle: AgentHandle
  /** As `Agent.invoke`. It adds the invocation's events to `events`, and keeps warnings off the console. */
  invoke(input: InvokeInput, options: InvokeOptions | undefined, events: AgentEvent[]): Promise<InvokeResult>
}

export type Host = (setup: Setup) => TestAgent
