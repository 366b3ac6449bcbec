import type { ResultPart, ToolOutput, ToolResult } from '@org/agent-core'

const RESULT_MARK = Symbol.for('agent.toolResult')

/** Providers refuse empty text. */
const NO_OUTPUT: ResultPart = Object.freeze({ type: 'text', text: '(no output)' })

export function textOf(parts: readonly { readonly type: string; readonly text?: unknown }[], separator = '\n'): string {
  let text: string | undefined
  for (const part of parts) {
    if (part.type === 'text') text = text === undefined ? (part.text as string) : text + separator + part.text
  }
  return text ?? ''
}

/** A frozen result that any provider accepts. Throws if a part is malformed. */
export function makeResult(content: string | readonly ResultPart[], isError: boolean): ToolResult {
  if (typeof content !== 'string' && !(Symbol.iterator in Object(content))) {
    throw new TypeError("a result's content must be a string or an array of parts. For an object, use JSON.stringify")
  }
  const parts: ResultPart[] = []
  for (const part of typeof content === 'string' ? [{ type: 'text', text: content } as const] : content) {
    if (part?.type === 'text' && typeof part.text === 'string') {
      if (part.text.trim()) parts.push(Object.freeze({ type: 'text', text: part.text.toWellFormed() }))
    } else if (part?.type === 'file' && typeof part.mediaType === 'string' && typeof part.data === 'string') {
      const { mediaType, data } = part
      parts.push(
        Object.freeze(data ? { type: 'file', mediaType, data } : { type: 'text', text: `(empty ${mediaType} file)` }),
      )
    } else {
      throw new TypeError("a part must be { type: 'text', text } or { type: 'file', mediaType, data } in base64")
    }
  }
  const result: ToolResult = { content: Object.freeze(parts.length > 0 ? parts : [NO_OUTPUT]), isError }
  // Marked as `toolResult` marks it, so that a plugin can hand a result that it saw to `respond`.
  return Object.freeze(Object.defineProperty(result, RESULT_MARK, { value: true }))
}

/** What a tool returned, as a result. Throws if it cannot be sent, as for a BigInt or a cycle. */
export function resultOf(returned: unknown): ToolResult {
  if (typeof returned === 'string') return makeResult(returned, false)
  if (typeof returned === 'object' && returned !== null && isResult(returned)) {
    return makeResult(returned.content, Boolean(returned.isError))
  }
  refuseOpaque(returned)
  const json: string | undefined = JSON.stringify(returned)
  if (json === undefined && returned !== undefined) throw new TypeError(`a ${typeof returned} is not JSON`)
  return makeResult(json ?? '', false)
}

/** `JSON.stringify` would turn each of these into `{}`, and the model would take that for the tool's answer. */
function refuseOpaque(value: unknown): void {
  if (typeof value !== 'object' || value === null || 'toJSON' in value) return
  const kind = Object.prototype.toString.call(value).slice(8, -1)
  if (Symbol.asyncIterator in value || kind === 'Generator') {
    throw new TypeError(
      'it is a generator or a stream, which is never read. Return one value, and report progress with context.progress()',
    )
  }
  if (['Promise', 'Map', 'Set', 'Response', 'Blob', 'ArrayBuffer'].includes(kind)) {
    throw new TypeError(`a ${kind} is not JSON. Return text, a plain object, an array or toolResult()`)
  }
}

function isResult(value: object): value is ToolResult {
  return RESULT_MARK in value
}

/** A stored result as the plugins see it. A file that is only an address is not among its parts. */
export function resultOfOutput(output: ToolOutput): ToolResult {
  const isError = output.type.startsWith('error')
  if (output.type !== 'content') {
    return makeResult(output.type.endsWith('text') ? (output.value as string) : JSON.stringify(output.value), isError)
  }
  const parts = output.value.flatMap((part): ResultPart | ResultPart[] => {
    if (part.type === 'text') return part
    return part.data.type === 'data' ? { type: 'file', mediaType: part.mediaType, data: part.data.data } : []
  })
  return makeResult(parts, false)
}

/** A result as history holds it. The AI SDK has no form for an error with files, so those are named and left out. */
export function toToolOutput({ content, isError }: ToolResult): ToolOutput {
  if (content.every((part) => part.type === 'text'))
    return { type: isError ? 'error-text' : 'text', value: textOf(content) }
  if (isError) {
    const lines = content.map((part) => (part.type === 'text' ? part.text : `[${part.mediaType} file left out]`))
    return { type: 'error-text', value: lines.join('\n') }
  }
  return {
    type: 'content',
    value: content.map((part) =>
      part.type === 'text'
        ? part
        : { type: 'file', mediaType: part.mediaType, data: { type: 'data', data: part.data } },
    ),
  }
}
