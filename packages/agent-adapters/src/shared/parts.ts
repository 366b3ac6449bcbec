import type { ToolCallPart, ToolOutput } from '@org/agent-core'
import { copyArgs } from '@org/agent-host'

/** A call as history holds it. Arguments that cannot be read become `{}`. */
export function callPart(toolCallId: string, toolName: string, input: unknown): ToolCallPart {
  const read = copyArgs(input)
  return { type: 'tool-call', toolCallId, toolName, input: read.problem === undefined ? read.args : {} }
}

/** A result's parts as history holds them. */
export function outputOf(parts: Extract<ToolOutput, { type: 'content' }>['value'], isError: boolean): ToolOutput {
  if (!isError && parts.some(({ type }) => type === 'file')) return { type: 'content', value: parts }
  return { type: isError ? 'error-text' : 'text', value: textOfParts(parts) }
}

export function textOfParts(parts: readonly ({ type: 'text'; text: string } | { type: 'file' })[]): string {
  return parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n')
}
