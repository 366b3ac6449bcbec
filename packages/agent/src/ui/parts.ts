import { type Approval, type FilePart, is, type Message, type ToolOutput, type ToolResult } from '@org/agent-core'

/** What the browser may see. Pass the same options to `chatResponse` and `chatMessages`. */
export interface ViewOptions {
  /** Sends the model's reasoning, which `onOutput` does not check. True by default. */
  readonly reasoning?: boolean | undefined
  /** Sends a failed call's text as the model got it, which may be what the tool threw. False by default. */
  readonly toolErrors?: boolean | undefined
}

export const VIEW_OPTIONS = { reasoning: is.boolean, toolErrors: is.boolean }

/** The part of the AI SDK's `UIMessage` that we use. Its arrays are mutable so that it is assignable to that type. */
export interface ChatMessage {
  id: string
  role: 'user' | 'assistant'
  parts: Part[]
}

export type Part =
  | { type: 'step-start' }
  | { type: 'text' | 'reasoning'; text: string }
  | { type: 'file'; mediaType: string; url: string; filename?: string }
  | CallPart

export type CallPart = Call &
  (
    | { state: 'input-available' }
    | { state: 'approval-requested'; approval: { id: string; requestReason: string } }
    | { state: 'output-denied'; approval: { id: string; approved: false } }
    | { state: 'output-available'; output: unknown }
    | { state: 'output-error'; errorText: string }
  )

export interface Call {
  type: `tool-${string}`
  toolCallId: string
  input: unknown
  providerExecuted?: boolean
}

/** How the host starts the result of a rejected call. History has no other trace of the decision. */
const REJECTED = 'This call was not approved'

/** A page shows all replies to a user message as one message. Its id is derived, so a stream and a reload agree. */
export const replyIdOf = (userMessageId: string): string => `${userMessageId}-reply`

export const callOf = (toolCallId: string, toolName: string, input: unknown): Call => ({
  type: `tool-${toolName}`,
  toolCallId,
  input,
})

export function pausedCall({ id, toolName, args, reason }: Approval): CallPart {
  return { ...callOf(id, toolName, args), state: 'approval-requested', approval: { id, requestReason: reason } }
}

export function endedCall(call: Call, output: ToolOutput, { toolErrors }: ViewOptions): CallPart {
  if (!output.type.startsWith('error')) return { ...call, state: 'output-available', output: shownOutput(output) }
  const text = typeof output.value === 'string' ? output.value : JSON.stringify(output.value)
  if (text.startsWith(REJECTED))
    return { ...call, state: 'output-denied', approval: { id: call.toolCallId, approved: false } }
  return { ...call, state: 'output-error', errorText: toolErrors ? text : 'The call failed.' }
}

/** A result in the form that history holds, so that it looks the same in a stream and after a reload. */
export function outputOf({ content, isError }: ToolResult): ToolOutput {
  const texts = content.flatMap((part) => (part.type === 'text' ? part.text : []))
  if (isError || texts.length === content.length)
    return { type: isError ? 'error-text' : 'text', value: texts.join('\n') }
  return {
    type: 'content',
    value: content.map((part) => (part.type === 'text' ? part : { ...part, data: { type: 'data', data: part.data } })),
  }
}

/** A message's parts, without provider data. `ownCall` gives the part for each call that we run, by its index. */
export function partsOf(
  message: Message,
  view: ViewOptions,
  ownCall?: (index: number) => CallPart | undefined,
): Part[] {
  const content: readonly Message['content'][number][] = message.content
  let calls = 0
  return content.flatMap((part): Part | Part[] => {
    if (part.type === 'text' || (part.type === 'reasoning' && view.reasoning !== false))
      return part.text ? { type: part.type, text: part.text } : []
    if (part.type === 'file') return fileOf(part)
    if (part.type !== 'tool-call') return []
    if (!part.providerExecuted) return ownCall?.(calls++) ?? []

    const call = { ...callOf(part.toolCallId, part.toolName, part.input), providerExecuted: true }
    const result = content.find((other) => other.type === 'tool-result' && other.toolCallId === part.toolCallId)
    return result?.type === 'tool-result' ? endedCall(call, result.output, view) : { ...call, state: 'input-available' }
  })
}

function fileOf({ mediaType, data, filename }: FilePart): Part {
  const url = data.type === 'url' ? data.url : `data:${mediaType};base64,${data.data}`
  return { type: 'file', mediaType, url, ...(filename && { filename }) }
}

/** History keeps an object that a tool returned as JSON text. A page wants the object. */
function shownOutput(output: ToolOutput): unknown {
  if (output.type === 'content')
    return output.value.map((part) => (part.type === 'file' ? fileOf(part) : { type: 'text', text: part.text }))
  if (output.type !== 'text' || !/^[[{]/.test(output.value)) return output.value
  try {
    return JSON.parse(output.value)
  } catch {
    return output.value
  }
}
