import { describe, expect, test } from 'vitest'
import { askWeather, PROVIDERS, remind, returning, routes, sent, setUp, textsOf } from './routes'

describe.each(Object.keys(routes))('%s', (route) => {
  test('streams text, and answers parallel calls in order', async () => {
    const script = [{ text: 'Let me look.', calls: [askWeather('Oslo'), askWeather('Zürich')] }, 'Both are sunny.']
    const { agent, service, eventsOf, warnings } = await setUp(route, script)

    expect(await agent.invoke('Weather?')).toMatchObject({ text: 'Both are sunny.', stopReason: 'endTurn' })
    expect(eventsOf('text:delta').map(({ text }) => text)).toEqual(['Let me', ' look.', 'Both ar', 'e sunny.'])
    const [first, second] = service.requests
    expect(first.tools).toMatchObject([{ name: 'weather', schema: { required: ['city'] } }])
    expect(sent(second, 'call').map(({ args }) => args.city)).toEqual(['Oslo', 'Zürich'])
    expect(textsOf(second)).toEqual(['Be brief.', 'Weather?', 'Let me look.', 'Sunny in Oslo', 'Sunny in Zürich'])
    // Gemini 3's package remarks on calls that came without a signature.
    expect(warnings.filter((warning) => !warning.includes('thoughtSignature'))).toEqual([])
  })

  test.each(['ephemeral', 'retained'])('takes %s context after results', async (contextDelivery) => {
    let turn = 0
    const plugins = [{ name: 'count', onBeforeTurn: (event) => event.addContext(`Turn ${++turn}.`) }]
    const { agent, service } = await setUp(route, [{ calls: [askWeather()] }, 'Sunny.'], { plugins, contextDelivery })

    await agent.invoke('Weather?')
    const texts = textsOf(service.requests[1])
    expect(texts.at(-1)).toMatch(/Turn 2\.$/)
    expect(texts.includes('Turn 1.')).toBe(contextDelivery === 'retained')
  })

  test('takes a new ask straight after results', async () => {
    const options = { limits: { turns: 1 }, plugins: [remind('Use Celsius.')] }
    const { agent } = await setUp(route, [{ calls: [askWeather()] }, 'Fine.'], options)

    expect((await agent.invoke('Weather?')).stopReason).toBe('limit')
    expect((await agent.invoke('Never mind.')).text).toBe('Fine.')
  })

  test('goes on after an empty reply', async () => {
    const { agent } = await setUp(route, [{ calls: [askWeather()] }, { reasoning: 'Hm.', text: ' \n' }, 'Here.'])

    expect(await agent.invoke('Weather?')).toMatchObject({ text: '', stopReason: 'endTurn' })
    expect((await agent.invoke('Hello?')).text).toBe('Here.')
    expect(agent.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'user', 'assistant'])
    expect(agent.messages.at(-1).content).toMatchObject([{ type: 'text', text: 'Here.' }])
  })
})

describe.each(PROVIDERS)('%s', (route) => {
  test.each([
    ['nothing', '', '(no output)'],
    ['half an emoji', 'cut \ud83d', 'cut \ufffd'],
  ])('is sent valid text when a tool returns %s', async (_, returned, expected) => {
    const script = [{ text: '\n', calls: [{ name: 'fetch', args: { note: '\udc00' } }] }, 'Done.']
    const options = { tools: [returning(returned)], systemPrompt: 'Be \ud83d', plugins: [remind('\udc00')] }
    const { agent, service } = await setUp(route, script, options)

    await agent.invoke('Go \ud83d')
    expect(sent(service.requests[1], 'result')[0].blocks[0].text).toContain(expected)
  })

  test('goes on after the model makes up a tool name', async () => {
    const { agent, service } = await setUp(route, [{ calls: [{ name: 'multi_tool_use.parallel' }] }, 'Sorry.'])

    expect((await agent.invoke('Weather?')).text).toBe('Sorry.')
    expect(textsOf(service.requests[1]).at(-1)).toContain('The tools are: weather')
  })

  test('gives usage with the cached tokens counted in', async () => {
    const { agent } = await setUp(route, [{ text: 'Hi.', usage: { input: 1000, read: 900, write: 0, output: 7 } }])

    const { usage } = await agent.invoke('Hi')
    expect(usage).toEqual({ inputTokens: 1000, outputTokens: 7, cacheReadInputTokens: 900, cacheWriteInputTokens: 0 })
  })

  test.each([
    ['length', 'maxTokens'],
    ['filter', 'contentFiltered'],
  ])('runs no call of a reply that ends by %s', async (finish, stopReason) => {
    const { agent, eventsOf } = await setUp(route, [{ calls: [askWeather()], finish }, 'Again.'])

    expect((await agent.invoke('Weather?')).stopReason).toBe(stopReason)
    expect(eventsOf('tool:start')).toEqual([])
    expect((await agent.invoke('Go on.')).text).toBe('Again.')
  })

  test('keeps the results of a conversation whose tools are gone', async () => {
    const { agent, another, service } = await setUp(route, [{ calls: [askWeather()] }, 'Sunny.', 'It was sunny.'])
    await agent.invoke('Weather?')

    await another({ tools: [], snapshot: agent.snapshot() }).invoke('What was it?')
    expect(textsOf(service.requests[2])).toContain('Sunny in Oslo')
  })

  test.each(PROVIDERS.filter((other) => other !== route))('takes over a conversation from %s', async (other) => {
    const first = await setUp(other, [{ reasoning: 'Look it up.', calls: [askWeather()] }, 'Sunny.'])
    await first.agent.invoke('Weather?')

    const { agent, service } = await setUp(route, ['It was sunny.'], { snapshot: first.agent.snapshot() })
    expect((await agent.invoke('What was it?')).text).toBe('It was sunny.')
    expect(textsOf(service.requests[0])).toContain('Sunny in Oslo')
  })
})

describe('reasoning', () => {
  const thought = '  I should look it up.\n\n'
  const script = [{ reasoning: thought, calls: [askWeather()] }, { reasoning: 'Say so.', text: 'Sunny.' }, 'Bye.']
  const stateless = { providerOptions: { openai: { store: false } } }

  test.each([
    ['Anthropic', 'reasoning', {}],
    ['Bedrock', 'reasoning', {}],
    ['OpenAI Responses', 'reasoning', {}],
    ['OpenAI Responses', 'reasoning', stateless],
    ['Google', 'call', {}],
  ])(
    'is streamed from %s, and its signature goes back on the %s after a restore (%j)',
    async (route, carrier, modelSettings) => {
      const { agent, another, service, eventsOf, warnings } = await setUp(route, script, { modelSettings })
      await agent.invoke('Weather?')
      await another({ snapshot: JSON.parse(JSON.stringify(agent.snapshot())) }).invoke('Thanks.')

      expect(
        eventsOf('reasoning:delta')
          .map(({ text }) => text)
          .join(''),
      ).toBe(`${thought}Say so.`)
      const last = service.requests[2]
      expect(sent(last, 'reasoning').map(({ text }) => text)).toEqual([thought, 'Say so.'])
      expect(sent(last, carrier)[0].signature).toMatch(/^\w{16}\.\w{16}\.\w{16}$/)
      expect(warnings).toEqual([])
    },
  )

  test("Gemini's signature on a final text goes back with that text", async () => {
    const { agent, service } = await setUp('Google', script)
    await agent.invoke('Weather?')
    await agent.invoke('Thanks.')

    expect(sent(service.requests[2], 'text').find(({ text }) => text === 'Sunny.').signature).toHaveLength(50)
  })

  test.each(['Anthropic', 'Bedrock'])('that is hidden but signed goes back to %s', async (route) => {
    const { agent, service } = await setUp(route, [{ reasoning: '', calls: [askWeather()] }, 'Sunny.'])
    await agent.invoke('Weather?')

    expect(service.requests[1].readReasoning).toMatchObject([{ text: '' }])
  })

  test('is streamed from Ollama, and goes back as text', async () => {
    const { agent, service, eventsOf } = await setUp('Ollama', script)
    await agent.invoke('Weather?')

    expect(eventsOf('reasoning:delta')).toHaveLength(4)
    expect(sent(service.requests[1], 'reasoning')).toEqual([{ type: 'reasoning', text: thought }])
  })
})

test('a reply that fills the context window on Bedrock ends as maxTokens', async () => {
  const { agent } = await setUp('Bedrock', [{ text: 'It began', finish: 'full' }])
  expect((await agent.invoke('Tell me all.')).stopReason).toBe('maxTokens')
})
