import { type Reply, SHELL } from './conversation'
import type { Block, Input } from './prompt-cache'

interface WireBlock {
  readonly type?: string
  readonly name?: string
  readonly text?: string
  readonly input?: unknown
  readonly content?: Content
  readonly cache_control?: unknown
}

type Content = string | readonly WireBlock[]

/** A request to Anthropic's Messages API. */
export interface Body {
  readonly model: string
  readonly stream?: boolean
  /** Asks for a breakpoint at the last block. */
  readonly cache_control?: unknown
  readonly tools?: readonly WireBlock[]
  readonly system?: Content
  readonly messages: readonly { readonly role: string; readonly content: Content }[]
}

/** A request's blocks, in the order in which they are cached. */
export function blocksOf({ tools = [], system = [], messages, cache_control }: Body): Block[] {
  const sections = [{ role: 'tools', content: tools }, { role: 'system', content: system }, ...messages]
  const blocks = sections.flatMap(({ role, content }) =>
    listOf(content).map((block) => ({
      kind: `${role} ${block.type}`,
      text: textIn(block),
      isBreakpoint: Boolean(block.cache_control),
    })),
  )
  return blocks.map((block, index) =>
    cache_control && index === blocks.length - 1 ? { ...block, isBreakpoint: true } : block,
  )
}

export function refusal(tokens: number, windowTokens: number): Response {
  const message = `prompt is too long: ${tokens} tokens > ${windowTokens} maximum`
  return Response.json({ type: 'error', error: { type: 'invalid_request_error', message } }, { status: 400 })
}

export function answer({ model, stream }: Body, { text, step }: Reply, input: Input, outputTokens: number): Response {
  const usage = {
    input_tokens: input.uncached,
    cache_read_input_tokens: input.read,
    cache_creation_input_tokens: input.written,
    output_tokens: outputTokens,
  }
  const calls = step === undefined ? [] : [{ type: 'tool_use', id: `toolu_${step}`, name: SHELL.name, input: { step } }]
  const ending = { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn', stop_sequence: null }
  const message = { id: `msg_${crypto.randomUUID()}`, type: 'message', role: 'assistant', model, usage }
  if (!stream) return Response.json({ ...message, ...ending, content: [{ type: 'text', text }, ...calls] })

  const streamed = (
    index: number,
    content_block: object,
    delta: object,
  ): { type: string; [field: string]: unknown }[] => [
    { type: 'content_block_start', index, content_block },
    { type: 'content_block_delta', index, delta },
    { type: 'content_block_stop', index },
  ]
  const events = [
    { type: 'message_start', message: { ...message, content: [] } },
    ...streamed(0, { type: 'text', text: '' }, { type: 'text_delta', text }),
    ...calls.flatMap((call) =>
      streamed(1, { ...call, input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }),
    ),
    { type: 'message_delta', delta: ending, usage },
    { type: 'message_stop' },
  ]
  const body = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
  return new Response(body, { headers: { 'content-type': 'text/event-stream' } })
}

function listOf(content: Content): readonly WireBlock[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content
}

function textIn({ cache_control: _, ...block }: WireBlock): string {
  return block.text ?? (block.content ? listOf(block.content).map(textIn).join('') : JSON.stringify(block))
}
