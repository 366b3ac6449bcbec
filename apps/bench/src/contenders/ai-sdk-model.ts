import type { LanguageModel } from 'ai'
import { ANSWER, type Call, type Script } from '../script'
import { USAGE } from '../task'

// Depending on @ai-sdk/provider for these types would install a second Strands, whose classes the adapter does not know.
type Model = Extract<LanguageModel, { specificationVersion: 'v4' }>
type Request = Parameters<Model['doStream']>[0]
type Generated = Awaited<ReturnType<Model['doGenerate']>>
type Streamed = Awaited<ReturnType<Model['doStream']>>
type StreamPart = Streamed['stream'] extends ReadableStream<infer Part> ? Part : never

/** Plays a script through the AI SDK's model interface, for our loop and for `ai`. */
export class AiSdkModel implements Model {
  readonly specificationVersion = 'v4'
  readonly supportedUrls = {}
  readonly provider = 'scripted'
  readonly modelId = 'scripted'
  /** The tools of the request that was answered with text. */
  lastTools: readonly { readonly name: string }[] = []
  /** The sum of the input tokens that it has reported. */
  inputTokens = 0
  readonly #script: Script
  readonly #tokensPerMessage: number

  /** With `tokensPerMessage`, the reported usage grows with the request, as compaction needs. */
  constructor(script: Script, tokensPerMessage = 0) {
    this.#script = script
    this.#tokensPerMessage = tokensPerMessage
  }

  async doStream(request: Request): Promise<Streamed> {
    const call = this.#next(request)
    const usage = this.#usage(request)
    // Queueing every part at the start is the cheapest way to fill a ReadableStream.
    const stream = new ReadableStream<StreamPart>({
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
          parts.enqueue({ type: 'text-delta', id: 'text', delta: ANSWER })
          parts.enqueue({ type: 'text-end', id: 'text' })
        }
        parts.enqueue({ type: 'finish', finishReason: finishReason(call), usage })
        parts.close()
      },
    })
    return { stream }
  }

  async doGenerate(request: Request): Promise<Generated> {
    const call = this.#next(request)
    return {
      content: call
        ? [{ type: 'tool-call', toolCallId: call.id, toolName: call.name, input: call.input }]
        : [{ type: 'text', text: ANSWER }],
      finishReason: finishReason(call),
      usage: this.#usage(request),
      warnings: [],
    }
  }

  #next(request: Request): Call | undefined {
    const call = this.#script.next()
    if (!call) {
      this.lastTools = request.tools ?? []
      this.#script.lastRequest = request.prompt
      this.#script.results = () => resultsIn(request.prompt)
    }
    return call
  }

  #usage({ prompt }: Request): Generated['usage'] {
    const total = USAGE.inputTokens + prompt.length * this.#tokensPerMessage
    this.inputTokens += total
    return {
      inputTokens: { total, noCache: total, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: USAGE.outputTokens, text: USAGE.outputTokens, reasoning: 0 },
    }
  }
}

function finishReason(call: Call | undefined): Generated['finishReason'] {
  return call ? { unified: 'tool-calls', raw: 'tool_use' } : { unified: 'stop', raw: 'end_turn' }
}

function resultsIn(prompt: Request['prompt']): string[] {
  return prompt
    .flatMap((message) => (message.role === 'tool' ? message.content : []))
    .map((part) => (part.type === 'tool-result' && 'value' in part.output ? String(part.output.value) : ''))
}
