import { readFileSync } from 'node:fs'
import { toolResult } from '@org/agent'
import { describe, expect, test } from 'vitest'
import { FILES, offering, SCHEMAS } from './odd-inputs'
import { askWeather, PDF, PNG, remind, returning, routes, routesThrough, sent, setUp, textsOf } from './routes'

const { peerDependencies, devDependencies } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
)

const ROUTES = {
  '@ai-sdk/amazon-bedrock': ['Bedrock'],
  '@ai-sdk/anthropic': ['Anthropic'],
  '@ai-sdk/google': ['Google'],
  '@ai-sdk/openai': ['OpenAI Responses', 'OpenAI Chat'],
  '@ai-sdk/openai-compatible': ['Ollama'],
}

/** The lowest release of each range is installed under an alias, so a floor cannot change without being tested. */
const floors = []
for (const [peer, range] of Object.entries(peerDependencies)) {
  for (const [version] of range.matchAll(/\d+\.\d+\.\d+/g)) {
    const alias = Object.keys(devDependencies).find((name) => devDependencies[name] === `npm:${peer}@${version}`)
    if (!alias) throw new Error(`Add npm:${peer}@${version} to devDependencies, under an alias.`)
    const through = routesThrough(await import(alias))
    for (const name of ROUTES[peer]) floors.push([name, version, through[name]])
  }
}

test.each(floors.filter(([name]) => name === 'Bedrock'))(
  "Mistral on %s, at %s, takes Claude's ids, which start alike",
  async (_, __, route) => {
    const first = await setUp('Anthropic', [
      { calls: ['toolu_01AbCd', 'toolu_01AbEf'].map((id) => ({ id, ...askWeather() })) },
      'Sunny.',
    ])
    await first.agent.invoke('Weather?')
    const { modelId } = routes['Mistral on Bedrock']
    const { agent } = await setUp(route, ['Welcome.'], { modelId, snapshot: first.agent.snapshot() })

    expect((await agent.invoke('Thanks.')).text).toBe('Welcome.')
  },
)

describe.each(floors)('%s, at %s,', (name, _, route) => {
  test.each(['ephemeral', 'retained'])('runs a tool loop with reasoning and %s context', async (contextDelivery) => {
    const script = [{ reasoning: 'Look.', calls: [askWeather('Oslo'), askWeather('Rome')] }, 'Sunny.']
    const { agent, service } = await setUp(route, script, { contextDelivery, plugins: [remind('Use Celsius.')] })

    expect(await agent.invoke('Weather?')).toMatchObject({ text: 'Sunny.', usage: { outputTokens: 10 } })
    expect(textsOf(service.requests[1]).join()).toMatch(/Sunny in Oslo.*Sunny in Rome/s)
  })

  test.each(['end', 'reset', 'half-frame', 'overload'])('is asked again when an answer is cut (%s)', async (fault) => {
    const { agent, eventsOf } = await setUp(route, [{ text: 'It is', fault }, 'Sunny.'])

    expect((await agent.invoke('Weather?')).text).toBe('Sunny.')
    expect(eventsOf('turn:retry')).toHaveLength(1)
  })

  test('reports the output limit', async () => {
    const { agent } = await setUp(route, [{ text: 'It is', finish: 'length' }])
    expect((await agent.invoke('Weather?')).stopReason).toBe('maxTokens')
  })

  test('gets files whole, from a user and from a tool', async () => {
    const files = name === 'Ollama' ? [PNG] : [PNG, PDF]
    const tools = [returning(toolResult({ content: files }))]
    const { agent, service } = await setUp(route, [{ calls: [{ name: 'fetch' }] }, 'The same.'], { tools })
    await agent.invoke(files)

    expect(sent(service.requests[1], 'file')).toMatchObject([...files, ...files])
  })

  test('gets two documents of one odd name', async () => {
    const { agent } = await setUp(route, ['The same.'])
    const file = FILES['a PDF with an odd name']
    expect((await agent.invoke([file, file])).text).toBe('The same.')
  })

  test('is offered odd schemas', async () => {
    const tools = Object.values(SCHEMAS).map((schema, index) => offering(schema, `odd${index}`))
    const { agent } = await setUp(route, ['Hello.'], { tools })
    expect((await agent.invoke('Hi')).text).toBe('Hello.')
  })

  test("takes over in the middle of another provider's tool loop", async () => {
    const first = await setUp('Ollama', [
      { reasoning: 'Look.', calls: [askWeather()] },
      { status: 400, message: 'No.' },
    ])
    const backup = await setUp(route, ['Sunny.'])
    const fallback = {
      name: 'fallback',
      onModelError({ attempt, useModel, retry }) {
        if (attempt > 1) return
        useModel('backup')
        retry()
      },
    }
    const agent = first.another({ models: { backup: backup.model }, plugins: [fallback] })
    expect((await agent.invoke('Weather?')).text).toBe('Sunny.')
  })
})
