import { type ResultPart, type ToolResult, toolResult } from '@org/agent-core'

interface Resource {
  readonly uri: string
  readonly mimeType?: string
  readonly text?: string
  readonly blob?: string
}

type Content =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'image' | 'audio'; readonly mimeType: string; readonly data: string }
  | { readonly type: 'resource'; readonly resource: Resource }
  | { readonly type: 'resource_link'; readonly uri: string; readonly name: string; readonly description?: string }

export interface McpResult {
  readonly content?: readonly Content[]
  readonly structuredContent?: unknown
  readonly isError?: boolean
}

/** A server's answer to a call, as the result of one of our tools. */
export function readResult({ content = [], structuredContent, isError }: McpResult): ToolResult {
  const parts = content.flatMap(toParts)
  const json = structuredContent === undefined ? undefined : JSON.stringify(structuredContent)
  const said = parts.flatMap((part) => (part.type === 'text' ? part.text : []))
  const rows = rowsIn(structuredContent)
  // Some servers send a list as one text block for each row. As one JSON text it can be queried.
  if (json && said.length > 0 && rows?.length === said.length && said.every((row, index) => isRow(row, rows[index]))) {
    // The client's parser may have rounded a long id, which the texts still hold exactly.
    const keepsTexts = said.length === 1 || /[:,[]-?\d{16}/.test(json)
    return toolResult({
      content: keepsTexts ? parts : [text(json), ...parts.filter(({ type }) => type !== 'text')],
      isError,
    })
  }
  if (json && !parts.some((part) => part.type === 'text' && restates(part.text, json))) parts.push(text(json))
  return toolResult({ content: parts, isError })
}

/** The list that structured content is, or that is its only field. */
function rowsIn(structured: unknown): readonly unknown[] | undefined {
  const [only, ...others] = Array.isArray(structured) ? [structured] : Object.values(structured ?? {})
  return Array.isArray(only) && others.length === 0 ? only : undefined
}

function isRow(said: string, row: unknown): boolean {
  return said === row || restates(said, JSON.stringify(row))
}

function toParts(item: Content): ResultPart[] {
  switch (item.type) {
    case 'text':
      return [text(item.text)]
    case 'image':
    case 'audio':
      return [{ type: 'file', mediaType: item.mimeType, data: item.data }]
    case 'resource': {
      const { uri, mimeType = 'application/octet-stream', text: body = '', blob } = item.resource
      return [text(`Resource ${uri}:`), blob ? { type: 'file', mediaType: mimeType, data: blob } : text(body)]
    }
    case 'resource_link':
      return [
        text(`Link to the resource "${item.name}": ${item.uri}${item.description ? ` (${item.description})` : ''}`),
      ]
    default:
      return [text(JSON.stringify(item))]
  }
}

/** Most servers repeat structured content as JSON text, or wrap their text in it. The model need not read it twice. */
function restates(said: string, json: string): boolean {
  const wrapped = /^\{"\w+":(.*)\}$/s.exec(json)?.[1]
  if (wrapped === JSON.stringify(said)) return true
  try {
    return [json, wrapped].includes(JSON.stringify(JSON.parse(said)))
  } catch {
    return false
  }
}

function text(value: string): ResultPart {
  return { type: 'text', text: value }
}
