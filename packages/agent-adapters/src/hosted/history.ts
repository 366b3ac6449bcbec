import type { Message, ToolArgs, ToolCallPart, ToolResultPart } from '@org/agent-core'
import { fingerprint, type ModelTraits, parseArgs } from '@org/agent-host'

/** How to read and extend one framework's messages. Nothing here changes a message that it is given. */
export interface Dialect<Native> {
  /** Our form of a message: none for a system message, and two for one that holds both results and an ask. */
  read(message: Native): Message[]
  /** `undefined` if nothing else is left of it. */
  withoutReasoning(message: Native): Native | undefined
  /** Puts `texts` at the end of `messages`, in the form that the model takes. */
  addText(messages: Native[], texts: readonly string[], traits: ModelTraits): void
}

/** A framework's messages, and ours of the same conversation. */
export interface History<Native> {
  readonly natives: readonly Native[]
  readonly messages: readonly Message[]
  /** For each native message, how many of ours there are up to and including it. */
  readonly counts: readonly number[]
}

export function readHistory<Native>(natives: readonly Native[], dialect: Dialect<Native>): History<Native> {
  const messages: Message[] = []
  const counts: number[] = []
  for (const native of natives) {
    for (const message of dialect.read(native)) {
      const last = messages.at(-1)
      // A turn's results are one message, however many the framework makes of them.
      if (message.role === 'tool' && last?.role === 'tool') {
        messages[messages.length - 1] = { role: 'tool', content: [...last.content, ...message.content] }
      } else messages.push(message)
    }
    counts.push(messages.length)
  }
  return { natives, messages, counts }
}

/** Changes when a framework trims or rewrites messages. It reads the start of each text, so long ones cost no more. */
export function outlineOf(messages: readonly Message[]): string {
  let outline = ''
  for (const { role, content } of messages) {
    outline += role
    for (const part of content) {
      const text = part.type === 'tool-result' ? part.output.value : 'text' in part ? part.text : part.type
      outline += typeof text === 'string' ? `${text.length}:${text.slice(0, 32)}` : part.type
    }
  }
  return fingerprint(outline)
}

export function textOfAsk(messages: readonly Message[]): string {
  const ask = messages.findLast((message) => message.role === 'user')
  return ask?.content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n') ?? ''
}

/** The results that follow the newest reply. */
export function newestResults(messages: readonly Message[]): ToolResultPart[] {
  const after = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
  return after.flatMap((message) => (message.role === 'tool' ? message.content : []))
}

/** A frozen copy of arguments that a framework has parsed, or what is wrong with them. */
export function readArgs(input: unknown): { readonly input: ToolArgs; readonly problem?: string | undefined } {
  const parsed = parseArgs(JSON.stringify(input ?? {}))
  return parsed.problem === undefined ? { input: parsed.args } : { input: Object.freeze({}), problem: parsed.problem }
}

export function callPart(toolCallId: string, toolName: string, input: unknown): ToolCallPart {
  return { type: 'tool-call', toolCallId, toolName, input: readArgs(input).input }
}
