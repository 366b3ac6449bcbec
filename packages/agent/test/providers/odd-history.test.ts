import { toolResult } from '@org/agent'
import { describe, expect, test } from 'vitest'
import { AVI, FILES, GIF, IDS, NAMES, pngOf } from './odd-inputs'
import { askWeather, PDF, PNG, PROVIDERS, returning, routes, sent, setUp, textsOf } from './routes'

const roundOf = (call) => [
  { role: 'user', content: 'Weather?' },
  { role: 'assistant', content: [{ type: 'tool-call', toolCallId: 'a', toolName: 'weather', input: {}, ...call }] },
  {
    role: 'tool',
    content: [
      { type: 'tool-result', toolCallId: 'a', toolName: 'weather', output: { type: 'text', value: 'Sunny' }, ...call },
    ],
  },
]

describe.each(PROVIDERS)('%s', (route) => {
  test('is told that a command is no tool, and history keeps the name', async () => {
    const { agent, service } = await setUp(route, [{ calls: [{ name: NAMES[0] }] }, 'Sorry.'])

    expect((await agent.invoke('Read my notes.')).text).toBe('Sorry.')
    expect(sent(service.requests[1], 'call')[0].name).toMatch(/^cat_notes_txt/)
    expect(agent.messages[1].content[0].toolName).toBe(NAMES[0])
  })

  test('takes past calls with any name or id, repeated too, and the same in each request', async () => {
    const odd = [...NAMES.map((toolName) => ({ toolName })), ...IDS.map((toolCallId) => ({ toolCallId }))]
    const messages = odd.filter((call) => Object.values(call)[0]).flatMap(roundOf)
    const { agent, service } = await setUp(route, ['One.', 'Two.'], { messages })
    await agent.invoke('And?')
    await agent.invoke('And?')

    const [first, second] = service.requests.map((request) => sent(request, 'call'))
    expect(first).toHaveLength(messages.length / 3)
    expect(second).toEqual(first)
  })

  test.each(Object.entries(FILES))('gets %s, or a note, from a user and from a tool', async (_, file) => {
    const tools = [returning(toolResult({ content: [file] }))]
    const { agent, service } = await setUp(route, [{ calls: [{ name: 'fetch' }] }, 'Seen.'], { tools })

    expect((await agent.invoke([file])).text).toBe('Seen.')
    const [, request] = service.requests
    const notes = textsOf(request).filter((text) => /left out|^a,b/.test(text))
    expect([...sent(request, 'file'), ...notes]).toHaveLength(2)
  })

  test.each([
    [
      'finished',
      [
        { providerCall: 'srvtoolu_1', finish: 'pause' },
        { providerResult: 'srvtoolu_1', text: 'Found it.' },
      ],
    ],
    ['left open', [{ text: 'Found it.', providerCall: 'srvtoolu_1', calls: [askWeather()] }, 'Sunny.']],
  ])('continues a conversation with a search that Anthropic %s', async (_, script) => {
    const first = await setUp('Anthropic', script)
    await first.agent.invoke('Look it up.')
    const { agent, service } = await setUp(route, ['Welcome.'], { snapshot: first.agent.snapshot() })

    expect((await agent.invoke('Thanks.')).text).toBe('Welcome.')
    expect(textsOf(service.requests[0])).toContain('Found it.')
  })

  test('continues a conversation in which Gemini drew a picture', async () => {
    const first = await setUp('Google', [{ file: PNG }])
    await first.agent.invoke('Draw a cat.')
    const { agent } = await setUp(route, ['Welcome.'], { snapshot: first.agent.snapshot() })

    expect(first.agent.messages[1].content).toMatchObject([{ type: 'file' }])
    expect((await agent.invoke('Thanks.')).text).toBe('Welcome.')
  })
})

test.each(Object.keys(routes))('%s gets a PNG that was labelled JPEG as a PNG', async (route) => {
  const { agent, service } = await setUp(route, ['Seen.'])
  await agent.invoke([FILES['a PNG labelled JPEG']])

  expect(sent(service.requests[0], 'file')).toMatchObject([PNG])
})

test.each([
  ['Bedrock', 'an AVI', AVI, ''],
  ['Google', 'a GIF', GIF, ''],
  ['Anthropic', 'a URL that it does not fetch', FILES['an image in S3'], ' from that URL'],
  ['Anthropic', 'a PNG of 8,001 pixels', pngOf(10, 8001), ' that is this large'],
  ['Bedrock', 'an image of 5 MB in base64', pngOf(10, 10, 3_932_163), ' that is this large'],
])('%s gets a note, and the caller a warning, for %s', async (route, _, file, detail) => {
  const { agent, service, warnings } = await setUp(route, ['I cannot see it.'])
  await agent.invoke([file])

  expect(warnings).toEqual([`This model cannot take a file of type ${file.mediaType}${detail}, so it was left out.`])
  expect(textsOf(service.requests[0])).toContain(`[${warnings[0]}]`)
})

test('Anthropic gets an image at both of its limits', async () => {
  const { agent, service } = await setUp('Anthropic', ['Seen.'])
  await agent.invoke([pngOf(8000, 8000, 3_932_160)])

  expect(sent(service.requests[0], 'file')).toHaveLength(1)
})

test('Bedrock gets two documents of one name', async () => {
  const { agent, service } = await setUp('Bedrock', ['Seen.', 'The same.'])
  await agent.invoke([{ ...PDF, filename: 'report.pdf' }])
  await agent.invoke([{ ...PDF, filename: 'report.pdf' }])

  expect(sent(service.requests[1], 'file')).toHaveLength(2)
})

describe("OpenAI's store", () => {
  const script = [{ reasoning: 'Look.', text: 'Checking.', calls: [askWeather()] }, 'Sunny.', 'Welcome.']
  const stored = { modelSettings: { providerOptions: { openai: { store: true } } } }
  const references = ({ body }) => body.input.filter(({ type }) => type === 'item_reference')

  test.each([
    ['today', {}],
    ['while the store was in use', stored],
  ])('is not needed to resume a conversation that was saved %s', async (_, options) => {
    const { another, service } = await setUp('OpenAI Responses', script)
    const first = another(options)
    await first.invoke('Weather?')
    await another({ snapshot: first.snapshot() }).invoke('Thanks.')

    const request = service.requests[2]
    expect([request.body.store, references(request)]).toEqual([false, []])
    expect(textsOf(request)).toEqual(expect.arrayContaining(['Checking.', 'Sunny in Oslo', 'Sunny.']))
    // The service refuses an item's id if the reasoning that came with that item is missing.
    const hasIds = request.body.input.some(({ id }) => id)
    expect([sent(request, 'reasoning').length, hasIds]).toEqual(options === stored ? [0, false] : [1, true])
  })

  test('is used if the app asks for it', async () => {
    const { agent, service } = await setUp('OpenAI Responses', script, stored)
    await agent.invoke('Weather?')

    expect(references(service.requests[1])).not.toEqual([])
  })
})
