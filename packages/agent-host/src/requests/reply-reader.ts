import type { Json, ProviderOptions } from '@org/agent-core'
import { parseArgs } from '../calls/tool-args'
import { type ModelUsage, readUsage } from '../usage'
import { toFileData } from './file-data'
import { cutBy, readFinish } from './finish-reasons'
import { streamError } from './model-errors'
import type { ModelReply } from './model-reply'
import { isProviderSummary } from './providers'

/** The parts of a model's stream that are read. Any other is ignored. */
type StreamPart = { readonly providerMetadata?: ProviderOptions } & (
  | { type: 'text-start' | 'text-end' | 'reasoning-start' | 'reasoning-end'; id: string }
  | { type: 'text' | 'reasoning'; text: string }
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
  | { type: 'tool-input-start'; providerExecuted?: boolean }
  | { type: 'custom'; kind: string }
  | { type: 'stream-start'; warnings?: readonly Record<string, string | undefined>[] }
  | { type: 'finish'; usage?: ModelUsage; finishReason: { unified: string; raw?: string } }
  | { type: 'response-metadata'; modelId?: string }
  | { type: 'error'; error: unknown }
)

/** What an AI SDK model's `doGenerate` resolves to, as far as it is read. */
export interface GeneratedReply {
  readonly content: readonly object[]
  readonly usage?: ModelUsage | undefined
  readonly finishReason: { readonly unified: string; readonly raw?: string | undefined }
  readonly response?: { readonly modelId?: string | undefined } | undefined
}

export interface ReplyReaderOptions {
  /** Gets each of the provider's warnings about the request. */
  readonly onWarning?: ((message: string) => void) | undefined
  /** Keeps the provider's call ids even if one repeats, for a framework that reads the same stream. */
  readonly keepIds?: boolean | undefined
}

interface Block {
  type: string
  text?: string
  providerOptions?: ProviderOptions
  [field: string]: unknown
}

/** Assembles one reply from the parts of an AI SDK model's stream. */
export class ReplyReader {
  readonly #options: ReplyReaderOptions
  readonly #blocks: Block[] = []
  readonly #open = { text: new Map<string, Block>(), reasoning: new Map<string, Block>() }
  readonly #providerIds = new Set<string>()
  #problems: Map<string, string> | undefined
  #finish: Extract<StreamPart, { type: 'finish' }> | undefined
  #modelId: string | undefined
  #providerCall = false
  #isInSummary = false

  constructor(options: ReplyReaderOptions = {}) {
    this.#options = options
  }

  /** Reads what `doGenerate` resolved to. */
  static read({ content, usage, finishReason, response }: GeneratedReply, options?: ReplyReaderOptions): ModelReply {
    const reader = new ReplyReader(options)
    for (const part of [
      ...content,
      { type: 'response-metadata', ...response },
      { type: 'finish', usage, finishReason },
    ])
      reader.read(part)
    return reader.end()
  }

  /** True once the stream's last part has come. What happens to the connection after that does not matter. */
  get isFinished(): boolean {
    return this.#finish !== undefined
  }

  /** True once the provider has started a call of its own. */
  get providerCall(): boolean {
    return this.#providerCall
  }

  /** True while the text that streams is a provider's summary, which goes back to it and is not shown. */
  get isInSummary(): boolean {
    return this.#isInSummary
  }

  /** Throws what an `error` part holds. */
  read(given: unknown): void {
    const part = given as StreamPart
    let block: Block | undefined
    switch (part.type) {
      case 'text-delta':
      case 'reasoning-delta':
        block = this.#textBlock(part.type === 'text-delta' ? 'text' : 'reasoning', part.id)
        block.text += part.delta
        break
      case 'text-start':
      case 'reasoning-start':
        block = this.#startBlock(part.type === 'text-start' ? 'text' : 'reasoning', part.id)
        this.#isInSummary = isProviderSummary({ providerOptions: part.providerMetadata })
        break
      case 'text-end':
      case 'reasoning-end':
        block = this.#textBlock(part.type === 'text-end' ? 'text' : 'reasoning', part.id)
        break
      case 'tool-input-start':
        this.#providerCall ||= part.providerExecuted === true
        break
      case 'tool-call':
        this.#providerCall ||= part.providerExecuted === true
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
          this.#options.onWarning?.([feature && `${feature} (${type})`, details, message].filter(Boolean).join(': '))
        }
        break
      case 'text':
      case 'reasoning':
        block = this.#add({ type: part.type, text: part.text })
        break
      case 'response-metadata':
        this.#modelId = part.modelId ?? this.#modelId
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

  /** The reply so far. If the stream ended early, its finish reason says so, and `Turn.replied` rejects. */
  end(): ModelReply {
    const finishReason = this.#finish?.finishReason ?? { unified: 'interrupted' }
    const blocks =
      this.#providerCall && isCut(finishReason)
        ? this.#blocks.filter((block) => !this.#isOpenCall(block))
        : this.#blocks
    const content = withoutBlankText(blocks) as unknown as ModelReply['content']
    return {
      content,
      usage: readUsage(this.#finish?.usage),
      finishReason,
      modelId: this.#modelId,
      problems: this.#problems,
    }
  }

  /** A call of the provider's own that has no result. After a cut reply it never will. */
  #isOpenCall({ type, providerExecuted, toolCallId }: Block): boolean {
    if (type !== 'tool-call' || !providerExecuted) return false
    return !this.#blocks.some((other) => other.type === 'tool-result' && other.toolCallId === toolCallId)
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

    // Results are matched to calls by this id, so within one reply it cannot repeat.
    const isUsable = this.#options.keepIds || (toolCallId && !this.#providerIds.has(toolCallId))
    const id = isUsable ? toolCallId : `call_${crypto.randomUUID().slice(-12)}`
    this.#providerIds.add(id)
    if (parsed.problem !== undefined) this.#problems = (this.#problems ?? new Map()).set(id, parsed.problem)
    return this.#add({ type, toolCallId: id, toolName, input })
  }
}

function isCut(finish: ModelReply['finishReason']): boolean {
  try {
    return cutBy(readFinish(finish)) !== undefined
  } catch {
    return true
  }
}

/** Providers refuse a text block of only white space, so it joins the next text, and the reply reads as it streamed. */
function withoutBlankText(blocks: readonly Block[]): Block[] {
  let blank: string | undefined
  return blocks.filter((block) => {
    if (block.type !== 'text') return true
    const text = (blank ?? '') + block.text
    const isBlank = !text.trim()
    block.text = text.toWellFormed()
    // White space before the first text is dropped.
    blank = isBlank ? (blank === undefined ? undefined : text) : ''
    return !isBlank
  })
}

function jsonCopy<T>(value: T): T {
  return JSON.parse(JSON.stringify(value))
}
