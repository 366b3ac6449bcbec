import type { AssistantMessage } from '@org/agent-core'
import { parseArgs, readUsage } from '@org/agent-host'
import type { FrameworkReply, Turn } from '../hosted/turn'
import type { Generated, Streamed, StreamPart } from './sdk-types'

const CUT_BY: Readonly<Record<string, FrameworkReply['cutBy']>> = {
  length: 'maxTokens',
  'content-filter': 'contentFiltered',
}

type Whole = Pick<Generated, 'content' | 'usage' | 'finishReason'>

/** How a model call ends. Each is called before the SDK learns of it, so no tool can start earlier. */
export interface Ending {
  replied(reply: FrameworkReply): Promise<void>
  failed(error: unknown): void
  left(): Promise<void>
}

export function endWith({ content, usage, finishReason }: Whole, ending: Ending): Promise<void> | void {
  const { unified, raw } = finishReason
  if (unified === 'error' || unified === 'interrupted') {
    return ending.failed(new Error(`The model's reply was not complete (${raw ?? unified}).`))
  }
  const message: AssistantMessage = { role: 'assistant', content: content.flatMap(readContent) }
  return ending.replied({ message, usage: readUsage(usage), cutBy: CUT_BY[unified], unfinished: raw === 'pause_turn' })
}

function readContent(part: Whole['content'][number]): AssistantMessage['content'] {
  if (part.type === 'text' || part.type === 'reasoning') return part.text ? [{ type: part.type, text: part.text }] : []
  if (part.type !== 'tool-call') return []
  const { type, toolCallId, toolName, providerExecuted } = part
  const parsed = parseArgs(part.input)
  const input = parsed.problem === undefined ? parsed.args : {}
  return [{ type, toolCallId, toolName, input, ...(providerExecuted && { providerExecuted }) }]
}

/** Passes a stream on unchanged. It is read without waiting for the consumer, so the turn ends even if nobody reads. */
export function watchStream(source: Streamed['stream'], turn: Turn, ending: Ending): Streamed['stream'] {
  const reader = source.getReader()
  const content: Whole['content'] = []
  const texts = new Map<string, { type: 'text' | 'reasoning'; text: string }>()
  let isLeft = false

  async function watch(part: StreamPart): Promise<void> {
    if (part.type === 'text-delta' || part.type === 'reasoning-delta') {
      const type = part.type === 'text-delta' ? 'text' : 'reasoning'
      const block = texts.get(type + part.id) ?? { type, text: '' }
      if (!texts.has(type + part.id)) content.push(block)
      texts.set(type + part.id, block)
      block.text += part.delta
      turn.delta(type, part.delta)
    } else if (part.type === 'tool-call') content.push(part)
    else if (part.type === 'error') ending.failed(part.error)
    else if (part.type === 'finish') await endWith({ ...part, content }, ending)
  }

  async function pump(controller: ReadableStreamDefaultController<StreamPart>): Promise<void> {
    try {
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        await watch(next.value)
        if (!isLeft) controller.enqueue(next.value)
      }
      if (isLeft) return
      ending.failed(new Error("The model's stream ended before the reply was complete."))
      controller.close()
    } catch (error) {
      ending.failed(error)
      controller.error(error)
    }
  }

  return new ReadableStream({
    start: (controller) => void pump(controller),
    async cancel(reason) {
      isLeft = true
      await Promise.all([ending.left(), reader.cancel(reason)])
    },
  })
}

/** The reply that stands in for the model's when a plugin stops the run. */
export function stoppedReply(text: string): Generated {
  return {
    content: [{ type: 'text', text }],
    finishReason: { unified: 'stop', raw: 'stopped' },
    usage: {
      inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 0, text: 0, reasoning: 0 },
    },
    warnings: [],
  }
}

export function stoppedStream(delta: string): Streamed {
  const { finishReason, usage } = stoppedReply(delta)
  const id = 'stopped'
  const parts: StreamPart[] = [
    { type: 'stream-start', warnings: [] },
    { type: 'text-start', id },
    { type: 'text-delta', id, delta },
    { type: 'text-end', id },
    { type: 'finish', finishReason, usage },
  ]
  const stream = new ReadableStream<StreamPart>({
    start(controller) {
      for (const part of parts) controller.enqueue(part)
      controller.close()
    },
  })
  return { stream }
}
