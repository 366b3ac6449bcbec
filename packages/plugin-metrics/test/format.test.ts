import { readFileSync } from 'node:fs'
import { Agent } from '@org/agent'
import { runPlugin } from '@org/agent-testing'
import { formatMetrics, MetricsPlugin } from '@org/plugin-metrics'
import { describe, expect, it } from 'vitest'

describe('formatMetrics', () => {
  it('draws saved state as two tables, and says what is not known', () => {
    const metrics = JSON.parse(readFileSync(new URL('fixtures/state-v1.json', import.meta.url), 'utf8'))
    const agent = new Agent({ plugins: [new MetricsPlugin()], appState: { metrics } })
    expect(formatMetrics(agent).split('\n')).toEqual([
      'Model              Turns     Input   Output  Cached    Mean     Max       Cost',
      'claude-sonnet-4-5      3    40,000    1,200     75%   1.8 s   2.5 s    $0.0630',
      'local                  2   ≥ 2,000     ≥ 50      0%  300 ms  400 ms    unknown',
      'Total                  5  ≥ 42,000  ≥ 1,250     71%   1.2 s   2.5 s  ≥ $0.0630',
      '',
      'Tool    Calls  OK  Error  Blocked  Cancelled   Mean    Max',
      'query       4   3      1        0          0  12 ms  30 ms',
      'deploy      2   0      0        2          0      -      -',
      'Total       6   3      1        2          0  12 ms  30 ms',
      '',
      'Input includes 30,000 tokens read from the cache and 8,000 written to it.',
      'Turns failed: 0. Cancelled: 1. Retries: 1.',
      'No usage was reported for 1 of 5 turns.',
      'No price is known for 1 of 5 turns.',
    ])
  })

  it('shows no zero for tokens that were not reported', async () => {
    const { agent } = await runPlugin(new MetricsPlugin())
    expect(formatMetrics(agent)).toMatch(/^scripted +1 +unknown +unknown +- .* unknown$/m)
  })

  it.each([
    [0, '$0.0000'],
    [0.00002, '$0.0000200'],
    [12.345678, '$12.35'],
  ])('shows a cost of %d as %s', async (cost, shown) => {
    const script = [{ text: 'Hi.', usage: { inputTokens: 1 } }]
    const { agent } = await runPlugin(new MetricsPlugin({ pricing: () => cost }), { script })
    expect(formatMetrics(agent).split(' ').at(-1)).toBe(shown)
  })

  it("keeps a tool's name from commanding the terminal", async () => {
    const toolName = 'a\u001b[2J\nb'
    const run = await runPlugin(new MetricsPlugin(), {
      tools: { [toolName]: 'ok' },
      script: [{ calls: [{ toolName }] }],
    })
    expect(formatMetrics(run.agent)).toMatch(/^a\?\[2J\?b +1 /m)
  })

  it('says so when nothing has been counted, or it is not given an agent', () => {
    const agent = new Agent({ plugins: [new MetricsPlugin()] })
    expect(formatMetrics(agent)).toBe('No turns or tool calls yet.')
    expect(() => formatMetrics(agent.appState.get('metrics'))).toThrow('pass the agent itself')
  })
})
