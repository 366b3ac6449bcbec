import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4FinishReason,
  LanguageModelV4GenerateResult,
  LanguageModelV4Prompt,
  LanguageModelV4StreamPart,
  LanguageModelV4StreamResult,
  LanguageModelV4Usage,
} from '@ai-sdk/provider'
import { type Call, DELTA, type Script } from '../script'
import { USAGE } from '../task'

export interface Identity {
  readonly provider: string
  readonly modelId: string
}

/** Plays a script through the AI SDK's model interface, for our loop and for `ai`. */
export class AiSdkModel implements LanguageModelV4 {
  readonly specificationVersion = 'v4'
  readonly supportedUrls = {}
  readonly provider: string
  readonly modelId: string
  /** The prompt of the call that was answered with text. */
  lastPrompt: LanguageModelV4Prompt = []
  readonly #script: Script

  constructor(script: Script, identity?: Identity) {
    this.#script = script
    this.provider = identity?.provider ?? 'scripted'
    this.modelId = identity?.modelId ?? 'scripted'
  }

  async doStream({ prompt }: LanguageModelV4CallOptions): Promise<LanguageModelV4StreamResult> {
    const call = this.#next(prompt)
    const { deltas } = this.#script
    // Queueing every part at the start is the cheapest way to fill a ReadableStream.
    const stream = new ReadableStream<LanguageModelV4StreamPart>({
      start(parts): void {
        parts.enqueue({ type: 'stream-start', warnings: [] })
        if (call) {
          const { id, name: toolName, input } = call
          parts.enqueue({ type: 'tool-input-start', id, toolName })
          parts.enqueue({ type: 'tool-input-delta', id, delta: input })
          parts.enqueue({ type: 'tool-input-end', id })
          parts.enqueue({ type: 'tool-call', toolCallId: id, toolName, input })
        } else {
          parts.enqueue({ type: 'text-start', id: 'text' })
          for (let sent = 0; sent < deltas; sent++) parts.enqueue({ type: 'text-delta', id: 'text', delta: DELTA })
          parts.enqueue({ type: 'text-end', id: 'text' })
        }
        parts.enqueue({ type: 'finish', finishReason: finishReason(call), usage: usage() })
        parts.close()
      },
    })
    return { stream }
  }

  async doGenerate({ prompt }: LanguageModelV4CallOptions): Promise<LanguageModelV4GenerateResult> {
    const call = this.#next(prompt)
    return {
      content: call
        ? [{ type: 'tool-call', toolCallId: call.id, toolName: call.name, input: call.input }]
        : [{ type: 'text', text: this.#script.answer }],
      finishReason: finishReason(call),
      usage: usage(),
      warnings: [],
    }
  }

  #next(prompt: LanguageModelV4Prompt): Call | undefined {
    const call = this.#script.next()
    if (!call) {
      this.lastPrompt = prompt
      this.#script.results = () => resultsIn(this.lastPrompt)
    }
    return call
  }
}

function finishReason(call: Call | undefined): LanguageModelV4FinishReason {
  return call ? { unified: 'tool-calls', raw: 'tool_use' } : { unified: 'stop', raw: 'end_turn' }
}

function usage(): LanguageModelV4Usage {
  return {
    inputTokens: { total: USAGE.inputTokens, noCache: USAGE.inputTokens, cacheRead: 0, cacheWrite: 0 },
    outputTokens: { total: USAGE.outputTokens, text: USAGE.outputTokens, reasoning: 0 },
  }
}

function resultsIn(prompt: LanguageModelV4Prompt): string[] {
  return prompt
    .flatMap((message) => (message.role === 'tool' ? message.content : []))
    .map((part) => (part.type === 'tool-result' && 'value' in part.output ? String(part.output.value) : ''))
}
