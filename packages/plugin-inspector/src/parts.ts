import type { Message, ModelRequest, PluginText, SystemMessage, ToolOutput, ToolResult } from '@org/agent-core'
import { configure } from 'safe-stable-stringify'
import type { Part, PartKind } from './recording'

/** Indented JSON of anything that an event may hold, cycles, BigInts, maps and errors included. */
export function jsonOf(value: unknown): string {
  return configure({ deterministic: false, maximumDepth: 100 })(value, readable, 2) ?? ''
}

function readable(_key: string, value: unknown): unknown {
  if (value instanceof Error) return String(value)
  if (ArrayBuffer.isView(value)) return `${value.byteLength} bytes`
  return value instanceof Map || value instanceof Set ? [...value] : value
}

export function partsOfMessage(message: SystemMessage | Message): Part[] {
  if (message.role === 'system') return [{ kind: 'system', text: message.content }]
  const kind = message.role === 'user' ? 'user' : 'reply'
  return message.content.flatMap((part): Part | Part[] => {
    switch (part.type) {
      case 'text':
        return { kind, text: part.text }
      case 'reasoning':
        return { kind: 'reasoning', text: part.text }
      case 'tool-call':
        return {
          kind: 'call',
          name: part.toolName,
          toolCallId: part.toolCallId,
          text: JSON.stringify(part.input ?? {}),
        }
      case 'tool-result':
        return partsOfOutput(part.output, part.toolName, part.toolCallId)
      default:
        return placeholder(kind, part)
    }
  })
}

function partsOfOutput(output: ToolOutput, name: string, toolCallId: string): Part[] {
  if (output.type === 'content') return partsOfResult(output.value, name, toolCallId)
  const text = typeof output.value === 'string' ? output.value : JSON.stringify(output.value ?? output)
  return [{ kind: 'result', name, toolCallId, text }]
}

type ResultContent = ToolResult['content'] | Extract<ToolOutput, { type: 'content' }>['value']

/** The files, then all the text as one part. */
export function partsOfResult(content: ResultContent, name: string, toolCallId?: string): Part[] {
  const files = content.flatMap((part) => (part.type === 'text' ? [] : placeholder('result', part)))
  const text = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n')
  return [...files, { kind: 'result', name, toolCallId, text }]
}

/** Files and providers' own parts are named, and their bytes stay out of the recording. */
function placeholder(kind: PartKind, part: { readonly type: string; readonly mediaType?: unknown }): Part {
  return { kind, name: `(${part.mediaType ?? part.type})`, text: '' }
}

export function partsOfTools(tools: ModelRequest['tools'] = [], owners: Readonly<Record<string, string>> = {}): Part[] {
  return tools.map(({ name, description = '', inputSchema }) => ({
    kind: 'tools',
    name,
    plugin: Object.hasOwn(owners, name) ? owners[name] : undefined,
    text: `${description}\n${JSON.stringify(inputSchema)}`,
  }))
}

export function haveSameContent(a: readonly Part[], b: readonly Part[]): boolean {
  const isSame = ({ kind, name, toolCallId, text }: Part, other: Part | undefined): boolean =>
    text === other?.text && kind === other.kind && name === other.name && toolCallId === other.toolCallId
  return a.length === b.length && a.every((part, index) => isSame(part, b[index]))
}

/** Takes the plugins' texts off the end of `parts`, where a host puts them: as parts, or appended to the last text. */
export function withoutEnding(parts: readonly Part[], texts: readonly PluginText[]): Part[] {
  const rest = [...parts]
  for (const { text } of texts.toReversed()) {
    const last = rest.at(-1)
    if (!last?.text.endsWith(text)) continue
    const before = last.text.slice(0, -text.length).replace(last.kind === 'result' ? /\n{1,3}$/ : /\n\n?$/, '')
    if (before || last.kind === 'result') rest[rest.length - 1] = { ...last, text: before }
    else rest.pop()
  }
  return rest
}
