import { Agent, toolResult } from '@org/agent'
import { createAnthropic as createAnthropicV2 } from 'anthropic-spec-v2'
import { createAnthropic } from 'anthropic-spec-v3'
import { createAmazonBedrock } from 'bedrock-spec-v3'
import { createGoogleGenerativeAI } from 'google-spec-v3'
import { createOpenAICompatible } from 'openai-compatible-spec-v3'
import { createOpenAI } from 'openai-spec-v3'
import { describe, expect, test } from 'vitest'
import { askWeather, PDF, PNG, remind, returning, routesThrough, sent, setUp, textsOf } from './routes'
import { anthropic } from './service/anthropic'
import { startService } from './service/service'

const v3 = routesThrough({
  createAmazonBedrock,
  createAnthropic,
  createGoogleGenerativeAI,
  createOpenAI,
  createOpenAICompatible,
})

describe.each(Object.entries(v3))('%s, through its package for specification v3,', (name, route) => {
  test.each(['ephemeral', 'retained'])('runs a tool loop with reasoning and %s context', async (contextDelivery) => {
    const script = [{ reasoning: 'Look.', calls: [askWeather('Oslo'), askWeather('Rome')] }, 'Sunny.']
    const { agent, model, service } = await setUp(route, script, { contextDelivery, plugins: [remind('Use Celsius.')] })

    expect(model.specificationVersion).toBe('v3')
    expect(await agent.invoke('Weather?')).toMatchObject({ text: 'Sunny.', usage: { outputTokens: 10 } })
    expect(textsOf(service.requests[1]).join()).toMatch(/Sunny in Oslo.*Sunny in Rome/s)
  })

  test('gets files whole, in an ask and from a tool', async () => {
    const files = name === 'Ollama' ? [PNG] : [PNG, PDF]
    const tools = [returning(toolResult({ content: files }))]
    const { agent, service } = await setUp(route, [{ calls: [{ name: 'fetch' }] }, 'The same.'], { tools })
    await agent.invoke(files)

    expect(sent(service.requests[1], 'file')).toMatchObject([...files, ...files])
  })

  test.each(['end', 'reset', 'overload'])('is asked again when a stream breaks (%s)', async (fault) => {
    const { agent, eventsOf } = await setUp(route, [{ text: 'Let me', calls: [askWeather()], fault }, 'Sunny.'])

    expect((await agent.invoke('Weather?')).text).toBe('Sunny.')
    expect(eventsOf('turn:retry')).toHaveLength(1)
    expect(eventsOf('tool:start')).toEqual([])
  })
})

test('a model of specification v2 is refused by name, before any request', async () => {
  const service = await startService(anthropic, ['Hi.'])
  const agent = new Agent({
    model: createAnthropicV2({ baseURL: service.url, apiKey: 'test-key' })('claude-sonnet-4-5'),
  })

  const message = expect.stringMatching(/"claude-sonnet-4-5".* v2.*Upgrade/)
  await expect(agent.invoke('Hi')).rejects.toMatchObject({ code: 'MODEL_UNSUPPORTED', message })
  expect(service.requests).toEqual([])
})
