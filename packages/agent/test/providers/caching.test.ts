import { toolResult } from '@org/agent'
import { describe, expect, test } from 'vitest'
import { askWeather, PNG, remind, returning, sent, setUp } from './routes'

const blocks = ({ system, turns }) => [...system, ...turns.flatMap((turn) => turn.blocks)]
const marks = (request) => blocks(request).flatMap(({ cached }, index) => (cached ? index : []))
const script = [{ calls: [askWeather('Oslo'), askWeather('Rome')] }, { calls: [askWeather('Lima')] }, 'Sunny.', 'Bye.']

describe.each(['Anthropic', 'Bedrock', 'OpenAI Responses', 'OpenAI Chat'])('%s', (route) => {
  test('gets breakpoints after the system text, where the last request ended, and before ephemeral text', async () => {
    const { agent, service } = await setUp(route, script, { plugins: [remind('Use Celsius.')] })
    await agent.invoke('Weather?')

    expect(service.requests.map(marks)).toEqual([
      [0, 1],
      [0, 1, 5],
      [0, 5, 7],
    ])
    expect(blocks(service.requests[2]).slice(8)).toMatchObject([{ text: 'Use Celsius.' }])
    expect(JSON.stringify(agent.snapshot())).not.toMatch(/cacheControl|cachePoint|promptCacheBreakpoint/)
  })

  test.each(['ephemeral', 'retained'])(
    'reads all that the turn before cached, as %s context changes',
    async (contextDelivery) => {
      let count = 0
      const plugins = [{ name: 'count', onBeforeTurn: (turn) => turn.addContext(`Turn ${++count}.`) }]
      const { agent, another, eventsOf } = await setUp(route, script, { plugins, contextDelivery })
      await agent.invoke('Weather?')
      await another({ snapshot: agent.snapshot() }).invoke('Thanks.')

      const reads = eventsOf('turn:end').map(({ usage }) => usage.cacheReadInputTokens)
      const lasting = eventsOf('turn:end').map(
        ({ usage }) => usage.inputTokens - (contextDelivery === 'ephemeral' ? 1 : 0),
      )
      expect(reads).toEqual([0, ...lasting.slice(0, 3)])
    },
  )

  test("caches a tool's image", async () => {
    const tools = [returning(toolResult({ content: [PNG] }))]
    const { agent, service } = await setUp(route, [{ calls: [{ name: 'fetch' }] }, 'A cat.'], { tools })
    await agent.invoke('Fetch it.')

    expect(sent(service.requests[1], 'file')).toHaveLength(1)
    expect(marks(service.requests[1])).toEqual([0, 1, blocks(service.requests[1]).length - 1])
  })

  test('gets none with promptCaching: false', async () => {
    const { agent, service } = await setUp(route, script, { promptCaching: false })
    await agent.invoke('Weather?')

    expect(service.requests.map(marks)).toEqual([[], [], []])
  })
})

test.each([
  ['Bedrock', 'anthropic.claude-3-haiku-20240307-v1:0', 0],
  ['Bedrock', 'us.anthropic.claude-3-7-sonnet-20250219-v1:0', 2],
  ['Bedrock', 'global.anthropic.claude-haiku-4-5-20251001-v1:0', 2],
  ['Bedrock', 'us.amazon.nova-pro-v1:0', 0],
  ['Bedrock', 'arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1b2c3', 0],
  ['OpenAI Responses', 'gpt-4.1', 0],
  ['OpenAI Responses', 'gpt-5-2025-08-07', 0],
  ['OpenAI Responses', 'gpt-5.5', 0],
  ['OpenAI Responses', 'gpt-5.6-luna', 2],
  ['OpenAI Responses', 'gpt-6-astra', 2],
])('on %s, a first request to %s has %i breakpoints', async (route, modelId, count) => {
  const { agent, service } = await setUp(route, ['Hi.'], { modelId })
  await agent.invoke('Hi')

  expect(marks(service.requests[0])).toHaveLength(count)
})

test("Anthropic's own automatic breakpoint fits beside ours", async () => {
  const modelSettings = { providerOptions: { anthropic: { cacheControl: { type: 'ephemeral' } } } }
  const { agent, service } = await setUp('Anthropic', script, { modelSettings })
  await agent.invoke('Weather?')

  expect(service.requests[2].body.cache_control).toEqual({ type: 'ephemeral' })
  expect(marks(service.requests[2])).toHaveLength(3)
})
