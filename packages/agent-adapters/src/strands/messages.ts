import type { AssistantMessage, ModelInfo, Message as OurMessage, ToolResultPart, Usage } from '@org/agent-core'
import {
  type ContentBlock,
  type InvokeModelResult,
  Message,
  type Model,
  type SystemPrompt,
  TextBlock,
  ToolResultBlock,
} from '@strands-agents/sdk'
import { callPart, type Dialect } from '../hosted/history'
import { outputOf } from '../hosted/results'
import type { FrameworkReply } from '../hosted/turn'
import { readContent } from './media'
import { omitsCachedTokens, STRUCTURED_OUTPUT_TOOL } from './unexported'

/** One for each request, because a result does not name its tool and the calls before it must be remembered. */
export function createDialect({ provider }: ModelInfo): Dialect<Message> {
  const toolNames = new Map<string, string>()
  const readResult = ({ toolUseId, content, status }: ToolResultBlock): ToolResultPart => ({
    type: 'tool-result',
    toolCallId: toolUseId,
    toolName: toolNames.get(toolUseId) ?? '',
    output: outputOf(content.flatMap(readContent), status === 'error'),
  })

  return {
    read({ role, content }) {
      if (role === 'assistant') {
        for (const block of content) if (block.type === 'toolUseBlock') toolNames.set(block.toolUseId, block.name)
        return [{ role, content: content.flatMap(readReplyBlock) }]
      }
      const results = content.flatMap((block) => (block.type === 'toolResultBlock' ? readResult(block) : []))
      const both: OurMessage[] = [
        { role: 'tool', content: results },
        { role: 'user', content: content.flatMap(readContent) },
      ]
      return both.filter((message) => message.content.length > 0)
    },

    withoutReasoning(message) {
      const content = message.content.filter(({ type }) => type !== 'reasoningBlock')
      return content.length > 0 ? withContent(message, content) : undefined
    },

    addText(messages, texts, traits) {
      const last = messages.at(-1)
      const end = last?.content.at(-1)
      // Strands sends OpenAI's Responses API a message's text ahead of its results, between the calls and their answers.
      const needsOwnMessage = end?.type === 'toolResultBlock' && provider.startsWith('openai')
      if (last?.role !== 'user' || (needsOwnMessage && traits.takesTextAfterResults)) {
        return void messages.push(new Message({ role: 'user', content: appendText([], texts) }))
      }
      const content =
        end?.type === 'toolResultBlock' && !traits.takesTextAfterResults
          ? last.content.with(-1, new ToolResultBlock({ ...end, content: appendText(end.content, texts) }))
          : appendText(last.content, texts)
      messages[messages.length - 1] = withContent(last, content)
    },
  }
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

function readReplyBlock(block: ContentBlock): AssistantMessage['content'] {
  if (block.type === 'reasoningBlock') return [{ type: 'reasoning', text: block.text ?? '' }]
  return block.type === 'toolUseBlock' ? [callPart(block.toolUseId, block.name, block.input)] : readContent(block)
}

const CUT_BY: Readonly<Record<string, FrameworkReply['cutBy']>> = {
  maxTokens: 'maxTokens',
  contentFiltered: 'contentFiltered',
  guardrailIntervened: 'contentFiltered',
  refusal: 'contentFiltered',
}

export function readReply(
  { message, stopReason, metadata }: InvokeModelResult['result'],
  model: Model,
): FrameworkReply {
  // Structured output is the model's answer, though it comes in the form of a call.
  const content = message.content.flatMap((block) =>
    block.type === 'toolUseBlock' && block.name === STRUCTURED_OUTPUT_TOOL
      ? { type: 'text' as const, text: JSON.stringify(block.input) }
      : readReplyBlock(block),
  )
  return {
    message: { role: 'assistant', content },
    usage: readUsage(metadata?.usage, model),
    cutBy: CUT_BY[stopReason],
  }
}

function readUsage(usage: (Partial<Usage> & { totalTokens: number }) | undefined, model: Model): Usage | undefined {
  // Strands' models give zeros when their provider reported nothing.
  if (!usage?.inputTokens && !usage?.outputTokens) return undefined
  const { inputTokens = 0, outputTokens = 0, cacheReadInputTokens = 0, cacheWriteInputTokens = 0 } = usage
  const cached = cacheReadInputTokens + cacheWriteInputTokens
  const isApart =
    omitsCachedTokens(model) || cached > inputTokens || usage.totalTokens === inputTokens + cached + outputTokens
  return Object.freeze({
    inputTokens: inputTokens + (isApart ? cached : 0),
    outputTokens,
    cacheReadInputTokens,
    cacheWriteInputTokens,
  })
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
