import { Agent, subagent } from '@org/agent'
import { checkPlugin, runPlugin, scriptedModel } from '@org/agent-testing'
import { describe, expect, it } from 'vitest'
import { costBudget } from '../src'

const prices = { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 }

describe('costBudget', () => {
  it('stops a run that has spent the budget, and a restored one too', async () => {
    const plugin = costBudget({ maxUsd: 0.5, prices })
    const script = () => ({ calls: [{ toolName: 'search' }], usage: { inputTokens: 100_000 } })
    const run = await runPlugin(plugin, { script, tools: { search: 'nothing' } })
    expect(run.turns).toHaveLength(2)
    expect(run.result.stoppedBy).toEqual({ plugin: 'cost-budget', reason: 'Spent $0.6000 of a budget of $0.5.' })

    const restored = await runPlugin(plugin, { snapshot: run.agent.snapshot() })
    expect(restored.result.stopReason).toBe('stopped')
    expect(restored.requests).toEqual([])
  })

  it.each(['loop', 'ai-sdk', 'strands', 'langchain'])(
    'counts generate and subagents at their prices in %s',
    async (host) => {
      const small = () => scriptedModel([{ text: 'Hi.', usage: { inputTokens: 1e6 } }], { modelId: 'small' })
      const spender = {
        name: 'spender',
        getTools: () => [
          subagent({ name: 'helper', description: 'Helps.', agent: () => new Agent({ model: small() }) }),
        ],
        onInput: async ({ generate }) => void (await generate({ prompt: 'Classify.', model: 'small' })),
      }
      const budget = costBudget({ maxUsd: 5, prices, pricesByModel: { small: { input: 1, output: 1 } } })
      const script = [{ calls: [{ toolName: 'helper', args: { task: 'Go.' } }], usage: { inputTokens: 1e6 } }]
      const run = await runPlugin([budget, spender], { host, script, models: { small: small() } })
      expect(run.result.stoppedBy?.reason).toBe('Spent $5.0000 of a budget of $5.')
    },
  )

  it('prices cached tokens apart', async () => {
    const usage = { inputTokens: 1e6, cacheReadInputTokens: 7e5, cacheWriteInputTokens: 2e5, outputTokens: 1e4 }
    const run = await runPlugin(costBudget({ maxUsd: 5, prices }), { script: [{ text: 'Hi.', usage }] })
    expect(run.state['cost-budget']).toBeCloseTo(0.3 + 0.21 + 0.75 + 0.15)
  })

  it('warns of a turn that it cannot price', async () => {
    const run = await runPlugin(costBudget({ maxUsd: 5, prices }))
    expect(run.warnings).toEqual([expect.stringContaining('reported no usage')])
  })

  it('refuses a budget that could never be reached', () => {
    expect(() => costBudget({ maxUsd: Number.NaN, prices })).toThrow('"maxUsd" must be')
    expect(() => costBudget({ maxUsd: 1, prices: { input: 3 } })).toThrow('"output" must be')
  })

  it('passes checkPlugin', () => checkPlugin(() => costBudget({ maxUsd: 0.005, prices })))
})
