import { Agent } from '@org/agent'
import { MetricsPlugin, readMetrics } from '@org/plugin-metrics'
import { priceList } from '@org/plugin-metrics/cost'
import { describe, expect, it } from 'vitest'
import { serve } from './loopback'
import { WIRE_FORMATS } from './wire-formats'

const ownPrice = { inputPerMillion: 2, cacheReadPerMillion: 0.5, outputPerMillion: 10 }

async function ask(format, { listed = false, reportsUsage = true } = {}) {
  const model = WIRE_FORMATS[format].model(await serve(() => WIRE_FORMATS[format].reply(reportsUsage)))
  const pricing = priceList({ prices: listed ? {} : { [model.modelId]: ownPrice } })
  const agent = new Agent({ model, plugins: [new MetricsPlugin({ pricing })] })
  expect((await agent.invoke('Hello.')).text).toBe('Hi.')
  return agent
}

describe('1,000 input tokens, 900 of them cached', () => {
  it.each(Object.keys(WIRE_FORMATS))(
    'give the same totals and, at one price, the same cost from %s',
    async (format) => {
      const agent = await ask(format)
      expect(agent.appState.get('metrics')).toMatchObject({
        totalInputTokens: 1000,
        totalCacheReadInputTokens: 900,
        totalCacheWriteInputTokens: 0,
        totalOutputTokens: 50,
      })
      expect(readMetrics(agent).turns).toMatchObject({ cacheHitRate: 0.9, costUsd: 0.00115 })
    },
  )

  it.each([
    ['Anthropic', 100 * 3 + 900 * 0.3 + 50 * 15],
    ['Bedrock', 100 * 3 + 900 * 0.3 + 50 * 15],
    ['Google', 100 * 0.3 + 900 * 0.03 + 50 * 2.5],
    ['OpenAI Responses', 100 * 1.25 + 900 * 0.125 + 50 * 10],
    ['OpenAI Chat', 100 * 1.25 + 900 * 0.125 + 50 * 10],
  ])('cost the list price from %s', async (format, microdollars) => {
    expect(readMetrics(await ask(format, { listed: true })).turns.costUsd * 1e6).toBeCloseTo(microdollars)
  })
})

describe('a reply without usage', () => {
  it.each(['Bedrock', 'Google', 'OpenAI Chat', 'OpenAI-compatible'])(
    'from %s is counted as unknown',
    async (format) => {
      const { turns } = readMetrics(await ask(format, { reportsUsage: false }))
      expect(turns).toMatchObject({ count: 1, withoutUsage: 1, costUsd: undefined })
    },
  )
})
