// What Strands' and LangChain's test models share: they put a request in our form, and play an AI SDK model's reply.
import type { FilePart, LanguageModel, Message, TextPart, ToolOutput, ToolSpec } from '@org/agent'
import type { RecordedRequest } from '../scripted-model'

export type ContentPart = TextPart | FilePart

export function outputOf(parts: readonly ContentPart[], isError: boolean): ToolOutput {
  const texts = parts.flatMap((part) => (part.type === 'text' ? part.text : []))
  if (!isError && texts.length < parts.length) return { type: 'content', value: parts }
  return { type: isError ? 'error-text' : 'text', value: texts.join('\n') }
}

export function partsOf(output: ToolOutput): readonly ContentPart[] {
  if (output.type === 'content') return output.value
  return [{ type: 'text', text: output.type.endsWith('json') ? JSON.stringify(output.value) : String(output.value) }]
}

export function requestOf(system: string, messages: readonly Message[], tools: readonly ToolSpec[]): RecordedRequest {
  const prompt: RecordedRequest['prompt'][number][] = system ? [{ role: 'system', content: system }] : []
  for (const message of messages) {
    const last = prompt.at(-1)
    if (last?.role === 'tool' && message.role === 'tool') {
      prompt[prompt.length - 1] = { role: 'tool', content: [...last.content, ...message.content] }
    } else if (message.content.length > 0) prompt.push(message)
  }
  return { prompt, tools: tools.length > 0 ? tools.map((spec) => ({ type: 'function', ...spec })) : undefined }
}

type Count = number | undefined

/** The parts of an AI SDK stream that a reply is made of. */
export type ReplyPart =
  | { readonly type: 'text-start' | 'text-end' | 'reasoning-start' | 'reasoning-end' }
  | { readonly type: 'text-delta' | 'reasoning-delta'; readonly delta: string }
  | { readonly type: 'tool-call'; readonly toolCallId: string; readonly toolName: string; readonly input: string }
  | {
      readonly type: 'finish'
      readonly finishReason: { readonly unified: string }
      readonly usage: {
        readonly inputTokens: { readonly total: Count; readonly cacheRead: Count; readonly cacheWrite: Count }
        readonly outputTokens: { readonly total: Count }
      }
    }

/** Throws where the stream has an error. Like a provider's client, it stops waiting when `abortSignal` fires. */
export async function* replyOf(
  model: LanguageModel,
  request: RecordedRequest,
  abortSignal: AbortSignal | undefined,
): AsyncGenerator<ReplyPart> {
  const { stream } = await new Promise<{ stream: unknown }>((resolve, reject) => {
    const abort = (): void => reject(abortSignal?.reason)
    abortSignal?.throwIfAborted()
    abortSignal?.addEventListener('abort', abort)
    Promise.resolve(model.doStream({ ...request, abortSignal } as never))
      .then(resolve, reject)
      .finally(() => abortSignal?.removeEventListener('abort', abort))
  })
  for await (const part of stream as AsyncIterable<ReplyPart | { type: 'error'; error: unknown }>) {
    if (part.type === 'error') throw part.error
    yield part
  }
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  convert: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value, key)]))
}
