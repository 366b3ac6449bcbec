import { describe, expect, test } from 'vitest'
import { askWeather, remind, routes, sent, setUp, textsOf } from './routes'

/** Anthropic's model with its web search switched on, as middleware would do it. */
const searching = {
  ...routes.Anthropic,
  model(url, modelId) {
    const model = routes.Anthropic.model(url, modelId)
    const search = { type: 'provider', id: 'anthropic.web_search_20250305', name: 'web_search', args: {} }
    const doStream = (options) => model.doStream({ ...options, tools: [...options.tools, search] })
    return { specificationVersion: 'v4', provider: model.provider, modelId, doStream }
  },
}
const paused = { reasoning: 'Search.', text: 'Searching.', providerCall: 'srvtoolu_1', finish: 'pause' }
const resumed = { providerResult: 'srvtoolu_1', text: 'Found it.' }

describe.each(['ephemeral', 'retained'])('with %s context, a call that Anthropic runs itself', (contextDelivery) => {
  const start = (script, options) =>
    setUp(searching, script, { contextDelivery, plugins: [remind('Cite sources.')], ...options })

  test('goes on after a pause, and meets no gate', async () => {
    const gated = []
    const plugins = [remind('Cite sources.'), { name: 'gate', onToolCall: (call) => void gated.push(call.toolName) }]
    const { agent, service } = await start([paused, resumed, 'Bye.'], { plugins })

    expect(await agent.invoke('Look it up.')).toMatchObject({ text: 'Found it.', stopReason: 'endTurn' })
    expect(service.requests[1].turns.at(-1).blocks.at(-1)).toMatchObject({ type: 'provider-call', id: 'srvtoolu_1' })
    expect(gated).toEqual([])

    await agent.invoke('Thanks.')
    expect(sent(service.requests[2], 'provider-call')).toHaveLength(1)
    expect(sent(service.requests[2], 'provider-result')).toHaveLength(1)
  })

  test.each([
    ['a limit', [paused], { limits: { turns: 1 } }],
    ['a failure', [paused, { status: 400, message: 'No.' }], {}],
    ['an empty reply', [paused, {}], {}],
    [
      'a limit, beside a call of ours',
      [{ ...paused, finish: undefined, calls: [askWeather()] }],
      { limits: { turns: 1 } },
    ],
    ['the output limit', [{ ...paused, finish: 'length' }], {}],
  ])('is left out of later requests when %s leaves it open', async (_, script, options) => {
    const later = [{ reasoning: 'Move on.', text: 'Fine.' }, 'Restored.', 'Imported.']
    const { agent, another, service } = await start([...script, ...later], options)
    await agent.invoke('Look it up.').catch((error) => expect(error.message).toContain('No.'))

    expect((await agent.invoke('Never mind.')).text).toBe('Fine.')
    expect((await another({ snapshot: agent.snapshot() }).invoke('Still there?')).text).toBe('Restored.')
    expect((await another({ messages: agent.messages }).invoke('Still there?')).text).toBe('Imported.')
    expect(sent(service.requests.at(-1), 'provider-call')).toEqual([])
    expect(textsOf(service.requests.at(-1))).toContain('Searching.')
  })

  test('may wait for the results of our calls, which then carry the context', async () => {
    let count = 0
    const plugins = [{ name: 'count', onBeforeTurn: (turn) => turn.addContext(`Turn ${++count}.`) }]
    const script = [{ providerCall: 'srvtoolu_1', calls: [askWeather()] }, resumed, 'Bye.']
    const { agent, service } = await start(script, { plugins })

    expect((await agent.invoke('Look it up.')).text).toBe('Found it.')
    expect(service.requests[1].turns.at(-1).blocks).toMatchObject([{ blocks: [{ text: 'Sunny in Oslo\n\nTurn 2.' }] }])
    expect((await agent.invoke('Thanks.')).text).toBe('Bye.')
  })
})

test.each([
  ['has begun a call of its own', [{ ...paused, fault: 'end' }]],
  ['was resuming a call of its own', [paused, { text: 'Found', fault: 'reset' }]],
])('a stream that breaks when the provider %s is not retried', async (_, script) => {
  const { agent, service } = await setUp(searching, [...script, 'Fine.'])

  const message = expect.stringContaining('may have run a tool')
  await expect(agent.invoke('Look it up.')).rejects.toMatchObject({ code: 'MODEL_INTERRUPTED', message })
  expect(service.requests).toHaveLength(script.length)
  expect((await agent.invoke('Never mind.')).text).toBe('Fine.')
})

test("the conversation outlives a paused call to Anthropic's MCP connector, whose result its package cannot read", async () => {
  const mcpServers = [{ type: 'url', name: 'docs', url: 'https://docs.example/mcp' }]
  const script = [{ ...paused, providerCall: 'mcp_1' }, { ...resumed, providerResult: 'mcp_1' }, 'Fine.']
  const { agent } = await setUp('Anthropic', script, {
    modelSettings: { providerOptions: { anthropic: { mcpServers } } },
  })

  await expect(agent.invoke('Look it up.')).rejects.toMatchObject({ code: 'MODEL_INTERRUPTED' })
  expect((await agent.invoke('Never mind.')).text).toBe('Fine.')
})
