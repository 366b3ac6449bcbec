import type { Attributes } from '@opentelemetry/api'
import type { AssistantMessage, Message, ModelRequest, ResultPart, ToolArgs, ToolResult } from '@org/agent-core'
import { ATTRIBUTE } from './conventions'

// What `captureContent` adds to a span, as JSON in the conventions' message format.

export function requestContent({ prompt }: ModelRequest): Attributes {
  const instructions = prompt.flatMap(({ role, content }) => (role === 'system' ? { type: 'text', content } : []))
  const messages = prompt.flatMap((message) => (message.role === 'system' ? [] : messageOf(message)))
  return {
    [ATTRIBUTE.instructions]: instructions.length > 0 ? JSON.stringify(instructions) : undefined,
    [ATTRIBUTE.input]: JSON.stringify(messages),
  }
}

export function replyContent(message: AssistantMessage, finishReason: string | undefined): Attributes {
  return { [ATTRIBUTE.output]: JSON.stringify([{ ...messageOf(message), finish_reason: finishReason }]) }
}

export function callContent(args: ToolArgs, { content }: ToolResult): Attributes {
  // A schema may have turned an argument into a BigInt, which JSON refuses.
  const json = JSON.stringify(args, (_, value: unknown) => (typeof value === 'bigint' ? String(value) : value))
  return { [ATTRIBUTE.args]: json, [ATTRIBUTE.result]: textOf(content) }
}

function messageOf({ role, content }: Message): object {
  return { role, parts: content.map(partOf) }
}

function partOf(part: Message['content'][number]): object {
  switch (part.type) {
    case 'text':
    case 'reasoning':
      return { type: part.type, content: part.text }
    case 'file':
      return { type: 'text', content: textOf([part]) }
    case 'tool-call':
      return { type: 'tool_call', id: part.toolCallId, name: part.toolName, arguments: part.input }
    case 'tool-result': {
      const { output } = part
      const response = output.type === 'content' ? textOf(output.value) : output.value
      return { type: 'tool_call_response', id: part.toolCallId, response }
    }
    default:
      return { type: part.type }
  }
}

/** A file is only named, because its bytes would outgrow what a collector accepts. */
function textOf(parts: readonly (ResultPart | { readonly type: 'file'; readonly mediaType: string })[]): string {
  return parts.map((part) => (part.type === 'text' ? part.text : `[file: ${part.mediaType}]`)).join('\n')
}
