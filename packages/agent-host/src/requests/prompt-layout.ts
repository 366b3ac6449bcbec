import type {
  FilePart,
  Message,
  PluginText,
  ProviderOptions,
  SystemMessage,
  TextPart,
  ToolOutput,
} from '@org/agent-core'
import { deepFreeze } from '../freeze'
import { isProviderCall } from './model-reply'
import type { ModelTraits } from './providers'
import { type Recipient, textPart, toWire } from './wire-format'

export type PromptMessage = SystemMessage | Message

type Part = Message['content'][number]

/** The system prompt, followed by the plugins' instructions. */
export function systemText(systemPrompt: string | undefined, instructions: readonly PluginText[]): string {
  return [systemPrompt?.toWellFormed(), ...instructions.map(({ text }) => text)]
    .filter((text) => text?.trim())
    .join('\n\n')
}

export const INTERRUPTED: TextPart = Object.freeze(textPart('(interrupted)'))

/** Where text goes: into the last message, which is a user's; into the last tool result; or into a new user message. */
export type TextPlace = 'user' | 'result' | 'new'

/** Decides where to put the context that follows the message `last`. Every host uses this rule. */
export function textPlace(
  last: PromptMessage | undefined,
  beforeLast: PromptMessage | undefined,
  traits: ModelTraits,
): TextPlace {
  if (last?.role === 'user') return 'user'
  // While a call that the provider runs itself may be unfinished, the provider accepts only tool results.
  const awaitsProvider = beforeLast?.role === 'assistant' && beforeLast.content.some(isProviderCall)
  return last?.role === 'tool' && (!traits.takesTextAfterResults || awaitsProvider) ? 'result' : 'new'
}

/** True if the model refuses a user message straight after `last`. */
export function needsReplyBeforeUser(last: PromptMessage | undefined, traits: ModelTraits): boolean {
  return last?.role === 'tool' && traits.needsReplyAfterResults === true
}

/**
 * A provider may delay a tool that it runs itself, such as web search, until the next request. It refuses that
 * unfinished call if a user message follows. For a user message at `index`, returns `[part, replacement]` pairs that
 * remove such calls and the reasoning after them, which may be bound to them. "(interrupted)" marks the place.
 */
export function closeProviderCalls(messages: readonly PromptMessage[], index: number): [Part, Part[]][] {
  const changes: [Part, Part[]][] = []
  const answered = new Set<string>()
  const isOpen = (part: Part): boolean => isProviderCall(part) && !answered.has(part.toolCallId)
  for (let at = index - 1; at >= 0 && messages[at]?.role !== 'user'; at--) {
    const message = messages[at]
    if (message?.role !== 'assistant') continue
    for (const part of message.content) if (part.type === 'tool-result') answered.add(part.toolCallId)
    const first = message.content.findIndex(isOpen)
    for (const [offset, part] of (first < 0 ? [] : message.content.slice(first)).entries()) {
      if (isOpen(part) || part.type === 'reasoning') changes.push([part, offset === 0 ? [INTERRUPTED] : []])
    }
  }
  return changes
}

/**
 * Appends a message to `prompt`, and adds what the model needs around it. `bridge` is the text of a filler reply, for
 * models that refuse a user message straight after tool results.
 */
export function placeMessage(
  prompt: PromptMessage[],
  message: Message,
  recipient: Recipient,
  bridge = INTERRUPTED,
): void {
  if (message.role === 'user') {
    for (const [part, replacement] of closeProviderCalls(prompt, prompt.length)) {
      const at = prompt.findLastIndex(({ role, content }) => role === 'assistant' && (content as Part[]).includes(part))
      const reply = prompt[at] as Message
      prompt[at] = withContent(
        reply,
        (reply.content as Part[]).flatMap((other) => (other === part ? replacement : other)),
      )
    }
    if (needsReplyBeforeUser(prompt.at(-1), recipient.traits))
      prompt.push(deepFreeze({ role: 'assistant', content: [bridge] }))
  }
  const moved: (TextPart | FilePart)[] = []
  const sent = toWire(message, recipient, moved)
  if (sent.content.length > 0) prompt.push(sent)
  if (moved.length > 0)
    placeMessage(prompt, { role: 'user', content: moved }, recipient, textPart('(waiting for files)'))
}

/** Adds text at the end of `prompt`, in the form that the model takes. Messages are copied, never changed. */
export function placeText(prompt: PromptMessage[], texts: readonly PluginText[], traits: ModelTraits): void {
  if (texts.length === 0) return
  const last = prompt.at(-1)
  const parts = texts.map(({ text }) => textPart(text))
  const place = textPlace(last, prompt.at(-2), traits)
  if (place === 'user' && last?.role === 'user') {
    prompt[prompt.length - 1] = withContent(last, [...last.content, ...parts])
  } else if (place === 'result' && last?.role === 'tool') {
    const content = changeLast(last.content, (part) => changed(part, { output: extendOutput(part.output, parts) }))
    prompt[prompt.length - 1] = withContent(last, content)
  } else {
    prompt.push(deepFreeze({ role: 'user', content: parts }))
  }
}

function extendOutput(output: ToolOutput, parts: readonly TextPart[]): ToolOutput {
  if (output.type === 'content') return { ...output, value: [...output.value, ...parts] }
  let value = output.type === 'text' || output.type === 'error-text' ? output.value : JSON.stringify(output.value)
  for (const { text } of parts) value += `\n\n${text}`
  return { type: output.type.startsWith('error') ? 'error-text' : 'text', value }
}

/**
 * Sets three cache breakpoints: after the system text, where the previous request ended, and at the end. Call it
 * before ephemeral text is placed. Marks go on a message's last part, because OpenAI drops them from tool messages.
 */
export function markForCache(prompt: PromptMessage[], mark: ProviderOptions): void {
  const previousEnd = prompt.findLastIndex(({ role }) => role === 'assistant') - 1
  if (prompt[0]?.role === 'system') prompt[0] = deepFreeze(withOptions(prompt[0], mark))
  for (const index of [previousEnd, prompt.length - 1]) {
    const message = prompt[index]
    if (message?.role !== 'user' && message?.role !== 'tool') continue
    const content = changeLast<Part>(message.content, (part) => markPart(part, mark))
    prompt[index] = withContent(message, content)
  }
}

/** For a result that holds files, OpenAI looks only at the parts inside, and Bedrock only at the result. */
function markPart(part: Part, mark: ProviderOptions): Part {
  if (part.type !== 'tool-result' || part.output.type !== 'content') return withOptions(part, mark)
  const value = changeLast(part.output.value, (inner) => withOptions(inner, mark))
  return withOptions({ ...part, output: { ...part.output, value } }, mark)
}

function changeLast<T>(items: readonly T[], change: (item: T) => T): T[] {
  return [...items].map((item, index) => (index === items.length - 1 ? change(item) : item))
}

function withOptions<T extends { readonly providerOptions?: ProviderOptions }>(target: T, added: ProviderOptions): T {
  if (!target.providerOptions) return changed(target, { providerOptions: added })
  const providerOptions = { ...target.providerOptions }
  for (const name in added) providerOptions[name] = { ...added[name], ...providerOptions[name] }
  return changed(target, { providerOptions })
}

function withContent(message: Message, content: readonly Part[]): Message {
  return deepFreeze(changed(message, { content }))
}

/** The same as `{ ...target, ...fields }`. In V8, that spread is several times slower when `target` is frozen. */
function changed<T extends object>(target: T, fields: object): T {
  return Object.assign({}, target, fields)
}

export function withoutReasoning(message: Message): Message {
  if (message.role !== 'assistant' || !message.content.some(({ type }) => type === 'reasoning')) return message
  return deepFreeze({ ...message, content: message.content.filter(({ type }) => type !== 'reasoning') })
}
