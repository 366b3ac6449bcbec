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
      /**
       * The result's first 12,000 characters, before any later plugin has seen them. It is not enumerable, so a log of
       * the event leaves it out. Missing if the call had private arguments.
       */
      readonly start?: string | undefined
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
  readonly #usesSessionStorage: boolean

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
    this.#usesSessionStorage = options.storage === undefined
    this.#settings = { storeOf, summaryLength, summarize, maxResultChars, timeoutMs }
    this.#retrieve = retrieveTool({ storeOf, maxReplyChars, timeoutMs })
  }

  getTools(): Tool[] {
    return [this.#retrieve]
  }

  /**
   * A tool that outlasts a delete has its result stored afterwards. The host then calls `onDelete` again, unless a new
   * conversation already has the same id. For that case, the invocation removes its own results by their refs.
   */
  initAgent(agent: AgentHandle): void {
    const stored: string[] = []
    agent.events.on('offload:stored', ({ ref }) => stored.push(ref))
    agent.events.on('invoke:end', async ({ error }) => {
      const refs = stored.splice(0)
      if ((error as AgentError | undefined)?.code !== 'SESSION_DELETED') return
      await (await this.#settings.storeOf(agent)).delete(refs)
    })
  }

  onToolResult(event: ToolResultEvent): Promise<void> | undefined {
    // A block's message is an instruction to the model, and has to be read whole.
    if (event.status === 'blocked' || event.keepResult) return undefined
    // A subagent has no `retrieve` for its parent's results, so a ref would lose the text.
    if (event.subagent !== undefined) return undefined
    const threshold = this.#thresholds.get(event.toolName) ?? this.#threshold
    const isLong = event.text.length > threshold || event.result.content.some((part) => isLongTextFile(part, threshold))
    return isLong ? this.#shorten(event, threshold) : undefined
  }

  async onDelete(agent: AgentHandle): Promise<void> {
    await this.#deleteEverywhere(agent)
  }

  /** Deletes every stored result of an agent's conversation, and returns their number. `{ id, storage }` will do. */
  async deleteResults(agent: Pick<AgentHandle, 'id' | 'storage'>): Promise<number> {
    const usage = `${OWNER}: deleteResults takes an agent, or { id, storage } with its id and its session's storage.`
    if (typeof agent?.id !== 'string') throw new AgentError('INVALID_INPUT', usage)
    const count = await this.#deleteEverywhere(agent)
    if (count > 0 || !this.#usesSessionStorage || 'storage' in agent || 'appState' in agent) return count
    const problem = `Memory has no results for "${agent.id}", and its session's storage was not searched. If it has no session, pass storage: undefined.`
    throw new AgentError('INVALID_INPUT', `${usage} ${problem}`)
  }

  /** Results may be in both stores: the `storage` option can change, and a conversation can gain a session. */
  async #deleteEverywhere({ id, storage }: Conversation): Promise<number> {
    const own = await (await this.#settings.storeOf({ id })).deleteAll()
    return storage ? own + (await (await ResultStore.of(id, storage)).deleteAll()) : own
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
