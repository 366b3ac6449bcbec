import type { AssistantMessage, Json, ProviderOptions, Usage } from '@org/agent-core'
import { type CallRecord, deepFreeze, type ModelUsage, parseArgs, readUsage } from '@org/agent-host'
import { toFileData } from '../file-data'
import { interruption, streamError } from './model-errors'

/** The parts of a model's stream that are read. Any other is ignored. */
export type StreamPart = { readonly providerMetadata?: ProviderOptions } & (
  | { type: 'text-start' | 'text-end' | 'reasoning-start' | 'reasoning-end'; id: string }
  | { type: 'text-delta' | 'reasoning-delta'; id: string; delta: string }
  | { type: 'tool-call'; toolCallId: string; toolName: string; input: string; providerExecuted?: boolean }
  | {
      type: 'tool-result'
      toolCallId: string
      toolName: string
      result: Json
      isError?: boolean
      preliminary?: boolean
    }
  | { type: 'file' | 'reasoning-file'; mediaType: string; data: unknown }
  | { type: 'custom'; kind: string }
  | { type: 'stream-start'; warnings?: readonly Record<string, string | undefined>[] }
  | { type: 'finish'; usage?: ModelUsage; finishReason: { unified: string; raw?: string } }
  | { type: 'error'; error: unknown }
)

export interface ReadReply {
  readonly message: AssistantMessage
  readonly usage: Usage | undefined
  /** The calls that are ours to answer. */
  readonly calls: readonly CallRecord[]
  /** Set when the provider ended the reply before the model did. */
  readonly cutBy: 'maxTokens' | 'contentFiltered' | undefined
  readonly unfinished: boolean
}

export interface ReplyListener {
  delta(type: 'text:delta' | 'reasoning:delta', text: string): void
  warning(message: string): void
}

interface Block {
  type: string
  text?: string
  providerOptions?: ProviderOptions
  [field: string]: unknown
}

const CUT_BY: Readonly<Record<string, ReadReply['cutBy']>> = {
  length: 'maxTokens',
  // Bedrock's raw reason, which its provider does not translate.
  model_context_window_exceeded: 'maxTokens',
  'content-filter': 'contentFiltered',
}

/** Assembles one reply from the parts of a model's stream. */
export class ReplyReader {
  readonly #callPrefix: string
  readonly #listener: ReplyListener
  readonly #blocks: Block[] = []
  readonly #open = { text: new Map<string, Block>(), reasoning: new Map<string, Block>() }
  readonly #calls: CallRecord[] = []
  readonly #providerIds = new Set<string>()
  #finish: Extract<StreamPart, { type: 'finish' }> | undefined

  constructor(callPrefix: string, listener: ReplyListener) {
    this.#callPrefix = callPrefix
    this.#listener = listener
  }

  /** Throws what an `error` part holds. */
  read(part: StreamPart): void {
    let block: Block | undefined
    switch (part.type) {
      case 'text-delta':
      case 'reasoning-delta': {
        const isText = part.type === 'text-delta'
        block = this.#textBlock(isText ? 'text' : 'reasoning', part.id)
        block.text += part.delta
        if (part.delta) this.#listener.delta(isText ? 'text:delta' : 'reasoning:delta', part.delta)
        break
      }
      case 'text-start':
      case 'reasoning-start':
        block = this.#startBlock(part.type === 'text-start' ? 'text' : 'reasoning', part.id)
        break
      case 'text-end':
      case 'reasoning-end':
        block = this.#textBlock(part.type === 'text-end' ? 'text' : 'reasoning', part.id)
        break
      case 'tool-call':
        block = this.#addCall(part)
        break
      case 'tool-result': {
        const { type, toolCallId, toolName, result = null, isError, preliminary } = part
        const output = { type: isError ? 'error-json' : 'json', value: jsonCopy(result) }
        if (!preliminary) block = this.#add({ type, toolCallId, toolName, output })
        break
      }
      case 'file':
      case 'reasoning-file':
        block = this.#add({ type: part.type, mediaType: part.mediaType, data: toFileData(part.data) })
        break
      case 'custom':
        // Anthropic opens every reply with this notice. Kept, it would make an empty reply seem to say something.
        if (part.kind !== 'anthropic.message_start') block = this.#add({ type: part.type, kind: part.kind })
        break
      case 'stream-start':
        for (const { type, feature, details, message } of part.warnings ?? []) {
          this.#listener.warning([feature && `${feature} (${type})`, details, message].filter(Boolean).join(': '))
        }
        break
      case 'finish':
        this.#finish = part
        break
      case 'error':
        throw streamError(part.error)
    }
    // Signatures arrive on any of a block's parts, and the latest must go back with it.
    if (block && part.providerMetadata) block.providerOptions = jsonCopy(part.providerMetadata)
  }

  /** Throws a retryable error if the stream ended before the reply did. */
  end(version: 'v3' | 'v4'): ReadReply {
    const { unified = 'interrupted', raw } = this.#finish?.finishReason ?? {}
    // v3 has no word for a cut stream: it leaves the reason at its default.
    if (unified === 'interrupted' || (version === 'v3' && unified === 'other' && raw === undefined)) {
      throw interruption('its stream ended before the reply was complete')
    }
    if (unified === 'error') throw interruption(`it ended its reply with an error${raw ? ` (${raw})` : ''}`)

    const complete = unified === 'stop' || unified === 'tool-calls'
    const problem = `This call did not run, because the reply was cut short (${raw ?? unified}) and it may be incomplete.`
    const content = this.#blocks.filter((block) => this.#isSendable(block, complete))
    for (const block of content) if (block.type === 'text') block.text = block.text?.toWellFormed()
    return {
      message: deepFreeze({ role: 'assistant', content }) as AssistantMessage,
      usage: readUsage(this.#finish?.usage),
      calls: complete ? this.#calls : this.#calls.map((call) => ({ ...call, problem })),
      cutBy: CUT_BY[unified] ?? CUT_BY[`${raw}`],
      unfinished: raw === 'pause_turn',
    }
  }

  #isSendable({ type, text, providerExecuted, toolCallId }: Block, complete: boolean): boolean {
    if (type === 'text') return Boolean(text?.trim())
    if (complete || !providerExecuted) return true
    return this.#blocks.some((other) => other.type === 'tool-result' && other.toolCallId === toolCallId)
  }

  #add(block: Block): Block {
    this.#blocks.push(block)
    return block
  }

  #startBlock(type: 'text' | 'reasoning', id: string): Block {
    const block = this.#add({ type, text: '' })
    this.#open[type].set(id, block)
    return block
  }

  #textBlock(type: 'text' | 'reasoning', id: string): Block {
    return this.#open[type].get(id) ?? this.#startBlock(type, id)
  }

  #addCall({ type, toolCallId, toolName, input: json, providerExecuted }: StreamPart & { type: 'tool-call' }): Block {
    const parsed = parseArgs(json ?? '')
    const input = parsed.problem === undefined ? parsed.args : Object.freeze({})
    if (providerExecuted) return this.#add({ type, toolCallId, toolName, input, providerExecuted })

    const callId = `${this.#callPrefix}-${this.#calls.length + 1}`
    // Results are matched to calls by this id, so within one reply it cannot repeat.
    const id = toolCallId && !this.#providerIds.has(toolCallId) ? toolCallId : `call_${crypto.randomUUID().slice(-12)}`
    this.#providerIds.add(id)
    this.#calls.push({ callId, toolCallId: id, toolName, input, problem: parsed.problem, state: 'waiting' })
    return this.#add({ type, toolCallId: id, toolName, input })
  }
}

function jsonCopy<T>(value: T): T {
  return JSON.parse(JSON.stringify(value))
}
