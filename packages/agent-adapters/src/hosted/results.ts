import { type ResultPart, type ToolOutput, type ToolResult, toolResult } from '@org/agent-core'

/** A result as the plugins see it. A file that is only an address is not among its parts. */
export function resultOfOutput(output: ToolOutput): ToolResult {
  const isError = output.type.startsWith('error')
  if (output.type !== 'content') {
    const isText = output.type === 'text' || output.type === 'error-text'
    return toolResult({ content: isText ? output.value : JSON.stringify(output.value), isError })
  }
  const content = output.value.flatMap((part): ResultPart | ResultPart[] => {
    if (part.type === 'text') return part
    return part.data.type === 'data' ? { type: 'file', mediaType: part.mediaType, data: part.data.data } : []
  })
  return toolResult({ content })
}

/** A result's parts as history holds them. */
export function outputOf(parts: Extract<ToolOutput, { type: 'content' }>['value'], isError: boolean): ToolOutput {
  if (!isError && parts.some(({ type }) => type === 'file')) return { type: 'content', value: parts }
  return { type: isError ? 'error-text' : 'text', value: textOfParts(parts) }
}

export function textOfParts(parts: readonly ({ type: 'text'; text: string } | { type: 'file' })[]): string {
  return parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n')
}
