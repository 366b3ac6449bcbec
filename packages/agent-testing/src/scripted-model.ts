import type { Awaitable, LanguageModel, Message, SystemMessage, ToolSpec, Usage } from '@org/agent'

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
}

/** What the model was called with. */
export interface RecordedRequest {
  readonly prompt: readonly (SystemMessage | Message)[]
  readonly tools?: readonly ToolSpec[] | undefined
  readonly [setting: string]: unknown
}

type Answer = string | ScriptedReply | Error

/** A reply, text for short, an error to fail with, or a function that gives one of those. */
export type ScriptStep = Answer | ((request: RecordedRequest, index: number) => Awaitable<Answer>)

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

/** An AI SDK language model that plays `script`: a list with one step for each call, or one function for all. */
export function scriptedModel(
  script: readonly ScriptStep[] | Extract<ScriptStep, (...args: never[]) => unknown>,
  { provider = 'scripted', modelId = 'scripted' }: ScriptedModelOptions = {},
): ScriptedModel {
  const requests: RecordedRequest[] = []
  let callCount = 0

  async function next(request: RecordedRequest): Promise<{ reply: ScriptedReply; calls: Part[]; ending: Part }> {
    const index = requests.push(request) - 1
    const step = typeof script === 'function' ? script : script[index]
    if (step === undefined) throw new Error(`The script has ${index} replies, and the model was called once more.`)
    const answer = typeof step === 'function' ? await step(request, index) : step
    if (answer instanceof Error) throw answer

    const reply = typeof answer === 'string' ? { text: answer } : answer
    const calls = (reply.calls ?? []).map(({ toolName, args = {}, id = `call_${++callCount}` }) => ({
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
    supportedUrls: {},
    requests,
    async doStream(options) {
      const { reply, calls, ending } = await next(options as RecordedRequest)
      const parts = [
        { type: 'stream-start', warnings: [] },
        ...streamed('reasoning', reply.reasoning),
        ...streamed('text', reply.text),
        ...calls,
        { type: 'finish', ...ending },
      ].values()
      const stream = new ReadableStream({
        pull(controller) {
          const { done, value } = parts.next()
          if (done) controller.close()
          else controller.enqueue(value)
        },
      })
      return { stream: stream as ReadableStream<never> }
    },
    async doGenerate(options) {
      const { reply, calls, ending } = await next(options as RecordedRequest)
      const content = [...whole('reasoning', reply.reasoning), ...whole('text', reply.text), ...calls]
      return { content, warnings: [], ...ending } as never
    },
  }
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
