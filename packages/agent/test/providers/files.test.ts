import { toolResult } from '@org/agent'
import { describe, expect, test } from 'vitest'
import { PDF, PNG, remind, returning, routes, sent, setUp, textsOf } from './routes'

const note = (text) => ({ type: 'text', text })
const fetchTwice = { calls: [{ name: 'fetch' }, { name: 'fetch' }] }
const returningParts = (...content) => ({ tools: [returning(toolResult({ content }))] })

describe.each(Object.keys(routes))('%s', (route) => {
  const readable = route === 'Ollama' ? [PNG] : [PNG, PDF]

  test.each(readable)('gets a $mediaType file that is the whole ask', async (file) => {
    const { agent, service, warnings } = await setUp(route, ['I see it.'])
    await agent.invoke([{ ...file, data: Buffer.from(file.data, 'base64') }])

    expect(sent(service.requests[0], 'file')).toMatchObject([file])
    expect(warnings).toEqual([])
  })

  test.each(readable)("gets a tool's $mediaType file as a file, and never as text", async (file) => {
    const options = { ...returningParts(note('Above.'), file, note('Below.')), plugins: [remind('Look closely.')] }
    const { agent, service } = await setUp(route, [fetchTwice, 'I see them.', 'Still there.'], options)
    await agent.invoke('Fetch it twice.')
    await agent.invoke('And now?')

    for (const request of service.requests.slice(1)) {
      expect(sent(request, 'file')).toMatchObject([file, file])
      expect(textsOf(request).join()).toMatch(/Above\..*Below\..*Look closely\.$/s)
      expect(textsOf(request).join()).not.toContain(file.data)
    }
  })

  test('gets a result that is only an image, and an ask straight after it', async () => {
    const { agent, service } = await setUp(route, [fetchTwice, 'Fine.'], {
      ...returningParts(PNG),
      limits: { turns: 1 },
    })
    await agent.invoke('Fetch it twice.')
    await agent.invoke('What is it?')

    expect(sent(service.requests[1], 'file')).toMatchObject([PNG, PNG])
  })

  test.each(['image/svg+xml', 'application/zip'])(
    'is told of a file of type %s, which it would refuse',
    async (mediaType) => {
      const file = { ...PNG, mediaType }
      const script = [{ calls: [{ name: 'fetch' }] }, 'I cannot see them.']
      const { agent, service, warnings } = await setUp(route, script, returningParts(file))
      await agent.invoke([note('Compare.'), file])

      const said = `This model cannot take a file of type ${mediaType}, so it was left out.`
      expect(textsOf(service.requests[1]).filter((text) => text === `[${said}]`)).toHaveLength(2)
      expect(warnings).toContain(said)
      expect(agent.messages[0].content[1].data.data).toBe(file.data)
    },
  )
})

describe('a file given by its address', () => {
  const url = 'https://files.example/cat.png'

  test.each(['Anthropic', 'OpenAI Responses', 'OpenAI Chat', 'Google'])('goes to %s as that address', async (route) => {
    const { agent, service } = await setUp(route, ['A cat.'])
    await agent.invoke([{ ...PNG, data: new URL(url) }])

    expect(sent(service.requests[0], 'file')).toMatchObject([{ url }])
  })

  test.each([
    ['Bedrock', PNG],
    ['OpenAI Chat', PDF],
    ['Ollama', PNG],
  ])('is left out for %s, which cannot fetch it', async (route, file) => {
    const { agent, warnings } = await setUp(route, ['I cannot see it.'])
    await agent.invoke([{ ...file, data: url }])

    expect(warnings).toEqual([
      `This model cannot take a file of type ${file.mediaType} from that URL, so it was left out.`,
    ])
  })

  test('goes to Bedrock if it is in S3', async () => {
    const { agent, service } = await setUp('Bedrock', ['A cat.'])
    await agent.invoke([{ ...PNG, data: 's3://pictures/cat.png' }])

    expect(service.requests[0].body.messages[0].content[0].image.source).toEqual({
      s3Location: { uri: 's3://pictures/cat.png' },
    })
  })
})

test("a tool's text file reaches Anthropic, whose package would drop it from a result", async () => {
  const file = { type: 'file', mediaType: 'text/plain', data: btoa('Minutes') }
  const { agent, service } = await setUp('Anthropic', [{ calls: [{ name: 'fetch' }] }, 'Read.'], returningParts(file))
  await agent.invoke('Fetch it.')

  expect(sent(service.requests[1], 'file')).toMatchObject([{ mediaType: 'text/plain', data: 'Minutes' }])
})
