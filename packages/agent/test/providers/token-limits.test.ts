import { expect, test } from 'vitest'
import { setUp } from './routes'

async function limitOn(route, modelId, modelSettings) {
  const { agent, service } = await setUp(route, ['Hi.'], { modelId, modelSettings })
  await agent.invoke('Hi')
  const { body } = service.requests[0]
  return body.max_tokens ?? body.inferenceConfig?.maxTokens
}

test.each([
  'claude-opus-4-20250514',
  'claude-sonnet-4-20250514',
  'claude-opus-4-1-20250805',
  'claude-sonnet-4-5-20250929',
  'claude-haiku-4-5-20251001',
  'claude-opus-4-5-20251101',
  'claude-opus-4-6',
  'claude-sonnet-4-6',
  'claude-opus-5-5',
])('%s has the same output limit on Bedrock as through Anthropic, with or without thinking', async (id) => {
  const limit = await limitOn('Anthropic', id)
  const budget = { providerOptions: { bedrock: { reasoningConfig: { type: 'enabled', budgetTokens: 2000 } } } }

  expect(limit).toBeGreaterThan(4096)
  for (const settings of [undefined, budget, { reasoning: 'none' }, { reasoning: 'provider-default' }]) {
    expect(await limitOn('Bedrock', `us.anthropic.${id}-v1:0`, settings)).toBe(limit)
  }
  expect(await limitOn('Bedrock', `us.anthropic.${id}-v1:0`, { reasoning: 'high' })).toBeLessThanOrEqual(limit)
})

test("the app's own limit wins, and other models on Bedrock get none", async () => {
  expect(await limitOn('Bedrock', undefined, { maxOutputTokens: 100 })).toBe(100)
  expect(await limitOn('Llama on Bedrock')).toBeUndefined()
})

async function codeFor(message, status = 400) {
  const { agent } = await setUp('Ollama', [{ status, message }], { maxRetries: 0 })
  return (await agent.invoke('Hi').catch((error) => error)).code
}

test.each([
  ['Anthropic', 'prompt is too long: 210000 tokens > 200000 maximum'],
  ['Anthropic', 'input length and `max_tokens` exceed context limit: 190000 + 64000 > 200000'],
  ['Bedrock', 'Input is too long for requested model.'],
  ['OpenAI', 'Your input exceeds the context window of this model.'],
  ['OpenAI', 'Input tokens exceed the configured limit of 272000 tokens.'],
  ['Google', 'The input token count (1100000) exceeds the maximum number of tokens allowed (1048576).'],
  ['Vertex', 'Unable to submit request because the input token count is 40000 but model only supports up to 32768.'],
  ['xAI', "This model's maximum prompt length is 131072 but the request contains 140000 tokens."],
  ['Groq', 'Please reduce the length of the messages or completion.'],
  ['Mistral', 'Prompt contains 40000 tokens, too large for model with 32768 maximum context length'],
  ['OpenRouter', 'Input length 140000 exceeds the maximum allowed input length of 131040 tokens.'],
  ['Together', "The input (140000 tokens) is longer than the model's context length (131072 tokens)."],
  ['Copilot', 'prompt token count of 140000 exceeds the limit of 128000'],
  ['Kimi', 'Your request exceeded model token limit: 262144'],
  ['Qwen', 'Range of input length should be [1, 129024]'],
  ['Z.ai', 'Prompt exceeds max length'],
  ['llama.cpp', 'the request exceeds the available context size, try increasing it'],
  ['vLLM', 'The decoder prompt (length 9000) is longer than the maximum model length of 8192.'],
  ['TGI', '`inputs` tokens + `max_new_tokens` must be <= 4096.'],
])('CONTEXT_TOO_LONG is read from %s: %s', async (_, message) => {
  expect(await codeFor(message)).toBe('CONTEXT_TOO_LONG')
})

test.each([
  [429, 'Too many tokens, please wait before trying again.'],
  [400, 'ThrottlingException: Too many tokens per day.'],
  [400, 'max_tokens: 200000 > 128000, which is the maximum allowed number of output tokens'],
])('HTTP %i is no overflow with: %s', async (status, message) => {
  expect(await codeFor(message, status)).toBe('MODEL_FAILED')
})
