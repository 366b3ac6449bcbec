import type { Message, PluginText, ProviderOptions, SystemMessage, TextPart, ToolOutput } from '@org/agent-core'
import { deepFreeze } from './freeze'
import type { ModelTraits } from './providers'

export type PromptMessage = SystemMessage | Message

/** The system prompt, followed by the plugins' instructions. */
export function systemText(systemPrompt: string | undefined, instructions: readonly PluginText[]): string {
  return [systemPrompt?.toWellFormed(), ...instructions.map(({ text }) => text)]
    .filter((text) => text?.trim())
    .join('\n\n')
}

/** Adds text at the end of `prompt`, in the form that the model takes. Messages are copied, never changed. */
export function placeText(prompt: PromptMessage[], texts: readonly PluginText[], traits: ModelTraits): void {
  if (texts.length === 0) return
  const last = prompt.at(-1)
  const parts = texts.map(({ text }): TextPart => ({ type: 'text', text }))
  if (last?.role === 'user') {
    prompt[prompt.length - 1] = deepFreeze({ ...last, content: [...last.content, ...parts] })
  } else if (last?.role === 'tool' && !traits.takesTextAfterResults) {
    const content = last.content.map((part, index, { length }) =>
      index === length - 1 ? { ...part, output: extendOutput(part.output, parts) } : part,
    )
    prompt[prompt.length - 1] = deepFreeze({ ...last, content })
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
    const content = message.content.map((part, at, { length }) => (at === length - 1 ? withOptions(part, mark) : part))
    prompt[index] = deepFreeze({ ...message, content } as Message)
  }
}

function withOptions<T extends { readonly providerOptions?: ProviderOptions }>(target: T, added: ProviderOptions): T {
  const providerOptions = { ...target.providerOptions }
  for (const name in added) providerOptions[name] = { ...added[name], ...providerOptions[name] }
  return { ...target, providerOptions }
}

export function withoutReasoning(message: Message): Message {
  if (message.role !== 'assistant' || !message.content.some(({ type }) => type === 'reasoning')) return message
  return deepFreeze({ ...message, content: message.content.filter(({ type }) => type !== 'reasoning') })
}
