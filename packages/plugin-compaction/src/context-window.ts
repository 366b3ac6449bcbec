import type { ModelInfo } from '@org/agent-core'

/** How Anthropic, OpenAI and the servers that copy it, Gemini, xAI, Mistral and llama.cpp state their limit. */
const STATED_LIMIT =
  /> (\d+) maximum|context limit: \d+ \+ \d+ > (\d+)|(?:maximum (?:context|prompt) length is|tokens allowed|limit of|context size) \(?(\d+)|(\d+) maximum context length/i

/** How Anthropic, OpenAI and Gemini state the size of the request. */
const STATED_SIZE = /(?:too long: |resulted in |token count \()(\d+)/i

/** The request's size, if a provider's refusal names it. */
export function statedSize(message: string): number | undefined {
  return Number(STATED_SIZE.exec(message)?.[1]) || undefined
}

/** The window that a provider's refusal names, if it names one. */
export function statedWindow(message: string): number | undefined {
  return Number(STATED_LIMIT.exec(message)?.slice(1).find(Boolean)) || undefined
}

/** The window in the list that `@pydantic/genai-prices` ships. The list is large, so it loads on first use. */
export async function listedWindow({ provider, modelId }: ModelInfo): Promise<number | undefined> {
  const { calcPrice } = await import('@pydantic/genai-prices')
  const providerId = provider.replace(/^amazon-|\..*/g, '')
  return (providerId && calcPrice({}, modelId, { providerId })?.model.context_window) || undefined
}
