import { runPlugin } from '@org/agent-testing'
import { MetricsPlugin, readMetrics } from '@org/plugin-metrics'
import { priceList } from '@org/plugin-metrics/cost'
import { describe, expect, it } from 'vitest'

const used = (inputTokens, outputTokens = 0, cacheReadInputTokens = 0, cacheWriteInputTokens = 0) => ({
  inputTokens,
  outputTokens,
  cacheReadInputTokens,
  cacheWriteInputTokens,
})
const sonnet = { provider: 'anthropic.messages', modelId: 'claude-sonnet-4-5' }
const price = (inputPerMillion, outputPerMillion = 0) => ({ inputPerMillion, outputPerMillion })
const twoTurns = (usage) => ({
  script: [
    { calls: [{ toolName: 'look' }], usage },
    { text: 'Done.', usage },
  ],
  tools: { look: 'seen' },
})

describe('priceList', () => {
  it('prices fresh input, cache reads, cache writes and output each at its own rate', () => {
    expect(priceList()(sonnet, used(1000, 50, 600, 300)) * 1e6).toBeCloseTo(100 * 3 + 600 * 0.3 + 300 * 3.75 + 50 * 15)
  })

  it.each([
    ['azure.responses', 'gpt-4o', 2.5],
    ['bedrock.anthropic.messages', 'us.anthropic.claude-sonnet-4-5-20250929-v1:0', 3.3],
    ['vertex.anthropic.messages', 'claude-sonnet-4-5@20250929', 3],
  ])('finds the seller behind %s', (provider, modelId, perMillion) => {
    expect(priceList()({ provider, modelId }, used(1000)) * 1000).toBeCloseTo(perMillion)
  })

  it.each([
    ['a model that is not listed', 'anthropic.messages', 'claude-sonnet-4-99'],
    ["a listed model on someone's own server", 'ollama.chat', 'gpt-4o'],
    ['a listed model with no provider', '', 'gpt-4o'],
    ['a listed model with no token price', 'openai.chat', 'whisper-1'],
    ['a name that objects have', 'constructor', 'constructor'],
  ])('gives no price for %s', (_, provider, modelId) => {
    expect(priceList()({ provider, modelId }, used(1000))).toBeUndefined()
  })

  it("prefers the app's price for a provider's model, then its price for the model, then the list", () => {
    const pricing = priceList({ prices: { 'gpt-4o': price(1), 'azure/gpt-4o': price(2), 'bedrock/free': price(0) } })
    const cost = (provider, modelId) => pricing({ provider, modelId }, used(1_000_000))
    expect([cost('azure.chat', 'gpt-4o'), cost('openai.chat', 'gpt-4o'), cost('amazon-bedrock', 'free')]).toEqual([
      2, 1, 0,
    ])
    expect(cost('openai.chat', 'gpt-4o-mini')).toBeCloseTo(0.15)
  })

  it('does not guess a cache rate that the app left out', () => {
    const pricing = priceList({ prices: { [sonnet.modelId]: { ...price(1), cacheReadPerMillion: 0.5 } } })
    expect(pricing(sonnet, used(2_000_000, 0, 1_000_000))).toBe(1.5)
    expect(pricing(sonnet, used(1000, 0, 0, 500))).toBeUndefined()
  })

  it.each([
    [{ price: {} }, 'no option "price"'],
    [{ prices: { a: 3 } }, 'prices["a"]'],
    [{ prices: { a: { inputPerMillion: 1 } } }, '"outputPerMillion" must be a number from 0 on'],
    [{ prices: { a: price(-1) } }, '"inputPerMillion" must be a number from 0 on, not -1'],
    [{ prices: { a: price('3') } }, '"inputPerMillion" must be'],
  ])('refuses %j', (options, message) => {
    expect(() => priceList(options)).toThrow(message)
  })
})

describe('the cost of a conversation', () => {
  it('is summed turn by turn, so that only a long request pays the long-context rate', async () => {
    const pricing = (_, usage) => priceList()(sonnet, usage)
    const { agent } = await runPlugin(new MetricsPlugin({ pricing }), twoTurns(used(150_000)))
    expect(readMetrics(agent).turns.costUsd).toBeCloseTo(0.3 * 3)
    expect(pricing(sonnet, used(300_000))).toBeCloseTo(0.3 * 6)
  })

  it('is zero for a model that is known to be free', async () => {
    const pricing = priceList({ prices: { scripted: price(0) } })
    const { agent } = await runPlugin(new MetricsPlugin({ pricing }), twoTurns(used(100)))
    expect(readMetrics(agent).turns).toMatchObject({ costUsd: 0, withoutCost: 0 })
  })

  it.each([
    ['there is no pricing', undefined, []],
    ['the model has no price', priceList(), ['no price for "scripted"']],
    ['pricing throws', () => JSON.parse('{'), ['"pricing" failed']],
    ['pricing gives NaN', () => Number.NaN, ['not NaN']],
    ['pricing is async', async () => 1, ['must return a number']],
    ['more is cached than was sent', priceList({ prices: { scripted: price(1) } }), ['more cached tokens'], 200],
  ])('is unknown, with the tokens still counted, when %s', async (_, pricing, warnings, cached = 0) => {
    const run = await runPlugin(new MetricsPlugin({ pricing }), twoTurns(used(100, 0, cached)))
    expect(readMetrics(run.agent).turns).toMatchObject({ costUsd: undefined, withoutCost: 2, inputTokens: 200 })
    expect(run.warnings).toEqual(warnings.map((words) => expect.stringContaining(words)))
  })
})
