import {
  AgentError,
  type AgentHandle,
  errorMessage,
  type Plugin,
  type ResultPart,
  type Tool,
  type ToolResultEvent,
} from '@org/agent-core'
import { offload, type Settings } from './offload'
import { type ContextOffloaderOptions, checkOffloaderOptions, OWNER } from './options'
import { RETRIEVE, retrieveTool } from './retrieve/retrieve-tool'
import { type Conversation, chooseStorage } from './store/choose-storage'
import { ResultStore } from './store/result-store'
import { decodeFile, isLongTextFile } from './text-files'
import { PLUGIN_NAME, warn } from './warn'

declare module '@org/agent-core' {
  interface AgentEvents {
    /** A result of `chars` characters was stored, and the model gets `summary` and `ref` in its place. */
    'offload:stored': {
      readonly invocationId: string
      readonly turn: number
      readonly callId: string
      readonly toolName: string
      readonly ref: string
      readonly chars: number
      readonly summary: string
    }
  }
}

/** Stores long tool results, and gives the model a summary, a ref and the tool `retrieve` in their place. */
export class ContextOffloaderPlugin implements Plugin {
  readonly name: string = PLUGIN_NAME

  readonly #threshold: number
  readonly #thresholds: ReadonlyMap<string, number>
  readonly #settings: Settings
  readonly #retrieve: Tool

  constructor(options: ContextOffloaderOptions = {}) {
    checkOffloaderOptions(options)
    const { threshold = 3000, thresholds = {}, exempt = [], summaryLength = 200, summarize } = options
    const { maxResultChars = 64_000_000, maxReplyChars = 20_000, timeoutMs = 30_000 } = options
    const storageOf = chooseStorage(options)
    // Finding a conversation's folder takes a hash on another thread, which costs more than storing a small result.
    const stores = new WeakMap<Conversation, ResultStore>()
    const storeOf = async (owner: Conversation): Promise<ResultStore> => {
      const store = stores.get(owner) ?? (await ResultStore.of(owner.id, await storageOf(owner)))
      stores.set(owner, store)
      return store
    }
    const never = [...exempt, RETRIEVE].map((toolName) => [toolName, Infinity] as const)

    this.#threshold = threshold
    this.#thresholds = new Map([...Object.entries(thresholds), ...never])
    this.#settings = { storeOf, summaryLength, summarize, maxResultChars, timeoutMs }
    this.#retrieve = retrieveTool({ storeOf, maxReplyChars, timeoutMs })
  }

  getTools(): Tool[] {
    return [this.#retrieve]
  }

  onToolResult(event: ToolResultEvent): Promise<void> | undefined {
    // A block's message is an instruction to the model, and has to be read whole.
    if (event.status === 'blocked') return undefined
    const threshold = this.#thresholds.get(event.toolName) ?? this.#threshold
    const isLong = event.text.length > threshold || event.result.content.some((part) => isLongTextFile(part, threshold))
    return isLong ? this.#shorten(event, threshold) : undefined
  }

  /** Deletes every stored result of an agent's conversation, and gives their number. `{ id, storage }` will do. */
  async deleteResults(agent: Pick<AgentHandle, 'id' | 'storage'>): Promise<number> {
    if (typeof agent?.id !== 'string') {
      const message = `${OWNER}: deleteResults takes an agent, or { id, storage } with its id and its session's storage.`
      throw new AgentError('INVALID_INPUT', message)
    }
    return (await this.#settings.storeOf(agent)).deleteAll()
  }

  async #shorten(event: ToolResultEvent, threshold: number): Promise<void> {
    const { text, result } = event
    const isLong = text.length > threshold
    const parts = result.content
      .filter((part) => !isLong || part.type === 'file')
      .map((part) => this.#shortenFile(part, threshold, event))
    if (isLong) parts.unshift(offload(text, threshold, event, this.#settings).then(textPart))
    const content = await Promise.all(parts)
    if (content.some((part, index) => part !== result.content[index])) event.replace(content)
  }

  async #shortenFile(part: ResultPart, threshold: number, event: ToolResultEvent): Promise<ResultPart> {
    if (part.type !== 'file' || !isLongTextFile(part, threshold)) return part
    try {
      const text = await decodeFile(part)
      return text.length > threshold ? textPart(await offload(text, threshold, event, this.#settings)) : part
    } catch (error) {
      warn(event, `left a ${part.mediaType} file from ${event.toolName} as it is: ${errorMessage(error)}.`, error)
      return part
    }
  }
}

function textPart(text: string): ResultPart {
  return { type: 'text', text }
}
