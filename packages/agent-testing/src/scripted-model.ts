import type { Awaitable, LanguageModel, Message, ModelInfo, SystemMessage, ToolSpec, Usage } from '@org/agent'

export interface ScriptedCall {
  readonly toolName: string
  /** An object, or raw text to play a model that writes broken JSON. `{}` by default. */
  readonly args?: unknown
  /** The provider's id. `call_1`, `call_2` and so on by default. */
  readonly id?: string
}

export interface ScriptedReply {
  /** An array is streamed as one delta for each item. */
  readonly text?: string | readonly string[]
  readonly reasoning?: string
  readonly calls?: readonly ScriptedCall[]
  /** None is reported by default. */
  readonly usage?: Partial<Usage>
  /** `'tool-calls'` if there are calls, else `'stop'`. */
  readonly finishReason?: 'stop' | 'tool-calls' | 'length' | 'content-filter' | 'interrupted' | 'error' | 'other'
  /**
   * Fails the call: in mid-stream if the reply has text, reasoning or calls, and otherwise at once. A `status` plays a
   * provider's HTTP error, which no host retries by itself.
   */
  readonly error?: Error | { readonly status: number; readonly message?: string }
}

/** What the model was called with. */
export interface RecordedRequest {
  readonly prompt: readonly (SystemMessage | Message)[]
  readonly tools?: readonly ToolSpec[] | undefined
  /** In a `runPlugin` run, the key in `models`. Missing for the agent's own model. */
  readonly modelName?: string | undefined
  readonly [setting: string]: unknown
}

type Answer = string | ScriptedReply | Error

/** A reply, text for short, an error to fail with, or a function that gives one of those. */
export type ScriptStep = Answer | ((request: RecordedRequest, index: number) => Awaitable<Answer>)

/** One step for each model call, or one function for all of them. */
export type Script = readonly ScriptStep[] | Extract<ScriptStep, (...args: never[]) => unknown>

export interface ScriptedModelOptions {
  /** `'scripted'` by default. Give a real provider's id, such as `anthropic.messages`, to get requests in its form. */
  readonly provider?: string
  readonly modelId?: string
}

export interface ScriptedModel extends LanguageModel {
  readonly specificationVersion: 'v4'
  readonly supportedUrls: Record<string, RegExp[]>
  /** Every request so far, in order. */
  readonly requests: readonly RecordedRequest[]
  // The AI SDK's own result types would make its package a dependency of every plugin's tests.
  doStream(options: object): Promise<{ stream: ReadableStream<never> }>
  doGenerate(options: object): Promise<never>
}

type Part = Readonly<Record<string, unknown>>

/** An AI SDK language model that plays `script`. */
export function scriptedModel(
  script: Script,
  { provider = 'scripted', modelId = 'scripted' }: ScriptedModelOptions = {},
): ScriptedModel {
  let callCount = 0
  return playing(script, { provider, modelId }, () => `call_${++callCount}`)
}

/** As `scriptedModel`. The models of one conversation share `nextId`, so that their calls' ids differ. */
export function playing(script: Script, { provider, modelId }: ModelInfo, nextId: () => string): ScriptedModel {
  const requests: RecordedRequest[] = []

  async function next(request: RecordedRequest): Promise<{ reply: ScriptedReply; calls: Part[]; ending: Part }> {
    const index = requests.push(request) - 1
    const step = typeof script === 'function' ? script : script[index]
    if (step === undefined) throw new Error(`The script has ${index} replies, and the model was called once more.`)
    const answer = typeof step === 'function' ? await step(request, index) : step
    if (answer instanceof Error) throw answer

    const reply = typeof answer === 'string' ? { text: answer } : answer
    if (reply.error && !reply.text && !reply.reasoning && !reply.calls) throw errorOf(reply.error)
    const calls = (reply.calls ?? []).map(({ toolName, args = {}, id = nextId() }) => ({
      type: 'tool-call',
      toolCallId: id,
      toolName,
      input: typeof args === 'string' ? args : JSON.stringify(args),
    }))
    const unified = reply.finishReason ?? (calls.length > 0 ? 'tool-calls' : 'stop')
    return { reply, calls, ending: { finishReason: { unified, raw: unified }, usage: usageOf(reply.usage) } }
  }

  return {
    specificationVersion: 'v4',
    provider,
    modelId,
    supportedUrls: { '*/*': [/./] },
    requests,
    async doStream(options) {
      const { reply, calls, ending } = await next(options as RecordedRequest)
      const parts: Part[] = [
        { type: 'stream-start', warnings: [] },
        ...streamed('reasoning', reply.reasoning),
        ...streamed('text', reply.text),
        ...calls,
      ]
      const rest = (
        reply.error
          ? [...parts.filter(({ type }) => type !== 'text-end'), { type: 'error', error: errorOf(reply.error) }]
          : [...parts, { type: 'finish', ...ending }]
      ).values()
      const stream = new ReadableStream({
        pull(controller) {
          const { done, value } = rest.next()
          if (done) controller.close()
          else controller.enqueue(value)
        },
      })
      return { stream: stream as ReadableStream<never> }
    },
    async doGenerate(options) {
      const { reply, calls, ending } = await next(options as RecordedRequest)
      if (reply.error) throw errorOf(reply.error)
      const content = [...whole('reasoning', reply.reasoning), ...whole('text', reply.text), ...calls]
      return { content, warnings: [], ...ending } as never
    },
  }
}

function errorOf(error: NonNullable<ScriptedReply['error']>): Error {
  if (error instanceof Error) return error
  const { status, message = `The scripted model answered with the status ${status}.` } = error
  return Object.assign(new Error(message), { statusCode: status, isRetryable: false })
}

function streamed(type: string, text: ScriptedReply['text']): Part[] {
  if (text === undefined) return []
  const deltas = [text].flat().map((delta) => ({ type: `${type}-delta`, id: type, delta }))
  return [{ type: `${type}-start`, id: type }, ...deltas, { type: `${type}-end`, id: type }]
}

function whole(type: string, text: ScriptedReply['text']): Part[] {
  return text === undefined ? [] : [{ type, text: [text].flat().join('') }]
}

function usageOf(usage: ScriptedReply['usage']): Part {
  if (!usage) return { inputTokens: {}, outputTokens: {} }
  const { inputTokens = 0, outputTokens = 0, cacheReadInputTokens = 0, cacheWriteInputTokens = 0 } = usage
  return {
    inputTokens: {
      total: inputTokens,
      noCache: inputTokens - cacheReadInputTokens - cacheWriteInputTokens,
      cacheRead: cacheReadInputTokens,
      cacheWrite: cacheWriteInputTokens,
    },
    outputTokens: { total: outputTokens, text: outputTokens },
  }
}
