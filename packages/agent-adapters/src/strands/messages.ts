import type { AssistantMessage, FilePart, Message as OurMessage, TextPart, ToolResultPart } from '@org/agent-core'
import { type Dialect, resultOfOutput } from '@org/agent-host'
import {
  type ContentBlock,
  GuardContentBlock,
  Message,
  type SystemPrompt,
  TextBlock,
  ToolResultBlock,
} from '@strands-agents/sdk'
import { callPart, outputOf } from '../shared/parts'
import { blockOf, blockOfPart, readContent } from './media'

type Part = OurMessage['content'][number]

export const dialect: Dialect<Message> = {
  read({ role, content }) {
    if (role === 'assistant') return [{ role, content: content.flatMap(readReplyBlock) }]
    const both: OurMessage[] = [
      { role: 'tool', content: content.filter(isResult).map(readResult) },
      { role: 'user', content: content.flatMap(readContent) },
    ]
    return both.filter((message) => message.content.length > 0)
  },

  idOf: ({ trackingId }) => trackingId,

  replaceParts(message, replacements) {
    // `read` puts a message's results ahead of its other parts, wherever they stand.
    const next = { result: 0, other: message.content.filter(isResult).length }
    const content = message.content.flatMap((block) => {
      const kind = isResult(block) ? 'result' : 'other'
      const parts: Part[] = isResult(block) ? [readResult(block)] : readReplyBlock(block)
      const first = next[kind]
      next[kind] += parts.length
      if (!parts.some((_, index) => replacements.has(first + index))) return block
      return parts
        .flatMap((part, index) => replacements.get(first + index) ?? part)
        .map((part) => blockInPlaceOf(block, part))
    })
    return content.some(({ type }) => type !== 'cachePointBlock') ? withContent(message, content) : undefined
  },

  create: (role, text) => new Message({ role, content: [new TextBlock(text)] }),

  addText(messages, texts, place, { provider }) {
    const last = messages.at(-1)
    // Strands sends OpenAI's Responses API a message's text ahead of its results, between the calls and their answers.
    if (last?.role !== 'user' || (place === 'new' && provider.startsWith('openai'))) {
      return void messages.push(new Message({ role: 'user', content: appendText([], texts) }))
    }
    const result = place === 'result' ? last.content.findLast(isResult) : undefined
    const content = result
      ? last.content.with(
          last.content.indexOf(result),
          new ToolResultBlock({ ...result, content: appendText(result.content, texts) }),
        )
      : appendText(last.content, texts)
    messages[messages.length - 1] = withContent(last, content)
  },
}

export function isResult(block: ContentBlock): block is ToolResultBlock {
  return block.type === 'toolResultBlock'
}

function readResult({ toolUseId, content, status }: ToolResultBlock): ToolResultPart {
  const output = outputOf(content.flatMap(readContent), status === 'error')
  return { type: 'tool-result', toolCallId: toolUseId, toolName: '', output }
}

export function readReplyBlock(block: ContentBlock): AssistantMessage['content'][number][] {
  if (block.type === 'reasoningBlock') return [{ type: 'reasoning', text: block.text ?? '' }]
  return block.type === 'toolUseBlock' ? [callPart(block.toolUseId, block.name, block.input)] : readContent(block)
}

function blockInPlaceOf(block: ContentBlock, part: Part): ContentBlock {
  if (part.type === 'tool-result') {
    const { content, isError } = resultOfOutput(part.output)
    const status = isError ? 'error' : 'success'
    return new ToolResultBlock({ toolUseId: part.toolCallId, status, content: content.map(blockOf) })
  }
  // The provider's own guardrail must still see the text.
  if (part.type === 'text' && block.type === 'guardContentBlock' && block.text) {
    return new GuardContentBlock({ text: { ...block.text, text: part.text } })
  }
  return blockOfPart(part as TextPart | FilePart)
}

/** Some of Strands' models join neighbouring texts with nothing between them. */
function appendText<Block extends { type: string }>(
  blocks: readonly Block[],
  texts: readonly string[],
): (Block | TextBlock)[] {
  const followsText = ['textBlock', 'jsonBlock'].includes(blocks.at(-1)?.type ?? '')
  return [...blocks, ...texts.map((text, index) => new TextBlock(index > 0 || followsText ? `\n\n${text}` : text))]
}

export function withContent({ role, trackingId, metadata }: Message, content: ContentBlock[]): Message {
  return new Message({ role, trackingId, metadata, content })
}

export function systemTextOf(prompt: SystemPrompt = ''): string {
  if (typeof prompt === 'string') return prompt
  return prompt.flatMap((block) => (block.type === 'textBlock' ? block.text : [])).join('\n\n')
}

/** Instructions go after the last text, so that a cache point behind it covers them. */
export function withInstructions(prompt: SystemPrompt | undefined, instructions: string): SystemPrompt | undefined {
  if (!instructions) return prompt
  if (typeof prompt !== 'object') return (prompt ?? '') + instructions
  return prompt.toSpliced(prompt.findLastIndex(({ type }) => type === 'textBlock') + 1, 0, new TextBlock(instructions))
}
