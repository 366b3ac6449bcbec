import type { AgentHandle, Message, ModelInfo, ModelRequest, RequestEvent } from '@org/agent-core'
import { estimateMessages, estimateSystem, estimateTools, type Part, sum, textOf } from './parts'

/** The size of a request that held the first `messages` messages. */
interface Count {
  readonly tokens: number
  readonly messages: number
  /** The length of the last of them, to notice a history that was rewound or trimmed since. */
  readonly lastChars: number
}

export interface State {
  readonly version: 1
  readonly count?: Count | undefined
  /** The conversation is not searched for something to remove until the request has this size. */
  readonly reviewAtTokens: number
  /** The model that last answered or refused. */
  readonly model?: ModelInfo | undefined
  /** What refusals have shown, by `windowKey`. */
  readonly windows: Readonly<Record<string, number>>
}

const KEY = 'compaction'

export function readState({ appState }: AgentHandle): State {
  const state = appState.get<State>(KEY)
  return state?.version === 1 ? state : { version: 1, reviewAtTokens: 0, windows: {} }
}

export function updateState(agent: AgentHandle, change: Partial<State>): void {
  agent.appState.set(KEY, { ...readState(agent), ...change })
}

export function windowKey({ provider, modelId }: ModelInfo): string {
  return `${provider}/${modelId}`
}

export function countOf(messages: readonly Message[], tokens: number): Count {
  return { tokens, messages: messages.length, lastChars: charsOf(messages.at(-1)) }
}

/** The last count plus an estimate of the messages since. `isCounted` is false if all of it had to be estimated. */
export function measure(
  { messages, tools }: RequestEvent,
  { count }: State,
  request: ModelRequest | undefined,
): { tokens: number; isCounted: boolean } {
  if (count && count.lastChars === charsOf(messages[count.messages - 1])) {
    return { tokens: count.tokens + estimateMessages(messages.slice(count.messages)), isCounted: true }
  }
  return { tokens: estimateSystem(request) + estimateTools(tools) + estimateMessages(messages), isCounted: false }
}

function charsOf(message: Message | undefined): number {
  return message ? sum<Part>(message.content, (part) => textOf(part).length) : -1
}
