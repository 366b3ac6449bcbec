import { tool } from '@org/agent'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { askWeather, PROVIDERS, routes, sent, setUp, textsOf } from './routes'

/** Retries with no wait. */
const plugins = [
  { name: 'at-once', onModelError: ({ isOutage, attempt, retry }) => void (isOutage && attempt < 3 && retry()) },
]

describe('a finish reason', () => {
  test.each([
    ['Google', 'UNEXPECTED_TOOL_CALL'],
    ['Google', 'TOO_MANY_TOOL_CALLS'],
    ['Google', 'MALFORMED_RESPONSE'],
    ['Google', 'OTHER'],
    ['Google', 'NO_IMAGE'],
    ['Bedrock', 'malformed_tool_use'],
    ['Bedrock', 'malformed_model_output'],
    ['Ollama', 'error'],
    ['Ollama', 'abort'],
    ['Ollama', 'insufficient_system_resource'],
  ])('of %s, %s, is retried', async (route, rawFinish) => {
    const { agent, eventsOf } = await setUp(route, [{ text: 'Let me', rawFinish }, 'Sunny.'], { plugins })

    expect(await agent.invoke('Weather?')).toMatchObject({ text: 'Sunny.', stopReason: 'endTurn' })
    expect(eventsOf('turn:retry')[0].error.message).toContain(rawFinish)
    expect(agent.messages).toHaveLength(2)
  })

  test.each([
    ['Google', 'IMAGE_PROHIBITED_CONTENT', 'contentFiltered'],
    ['Google', 'IMAGE_RECITATION', 'contentFiltered'],
    ['Google', 'IMAGE_OTHER', 'contentFiltered'],
    ['Google', 'LANGUAGE', 'contentFiltered'],
    ['Google', 'MODEL_ARMOR', 'contentFiltered'],
    ['Bedrock', 'refusal', 'contentFiltered'],
    ['Bedrock', 'model_context_window_exceeded', 'maxTokens'],
    ['Ollama', 'model_length', 'maxTokens'],
  ])('of %s, %s, ends the run with %s', async (route, rawFinish, stopReason) => {
    const { agent, eventsOf } = await setUp(route, [{ text: 'Let me', calls: [askWeather()], rawFinish }])

    expect((await agent.invoke('Weather?')).stopReason).toBe(stopReason)
    expect(eventsOf('tool:start')).toEqual([])
  })

  test("of Anthropic's, compaction, is continued, and the summary is no part of the answer", async () => {
    const script = [{ summary: 'They asked about Oslo.', rawFinish: 'compaction' }, 'Sunny.']
    const { agent, service, eventsOf } = await setUp('Anthropic', script)

    expect(await agent.invoke('Weather?')).toMatchObject({ text: 'Sunny.', stopReason: 'endTurn' })
    expect(sent(service.requests[1], 'summary')).toMatchObject([{ text: 'They asked about Oslo.' }])
    expect(
      eventsOf('text:delta')
        .map(({ text }) => text)
        .join(''),
    ).toBe('Sunny.')
  })

  test.each(PROVIDERS)('that is unknown lets the calls of %s run, and warns once', async (route) => {
    const script = [{ calls: [askWeather()] }, { text: 'Sunny.' }].map((step) => ({ ...step, rawFinish: 'all_done' }))
    const { agent, service, warnings } = await setUp(route, script)

    expect((await agent.invoke('Weather?')).text).toBe('Sunny.')
    expect(textsOf(service.requests[1])).toContain('Sunny in Oslo')
    expect(warnings).toEqual([expect.stringContaining('unknown reason "all_done"')])
  })
})

test.each(['Anthropic', 'Bedrock'])(
  "%s's blank text block stays in the answer, and is not sent back alone",
  async (route) => {
    const { agent, service } = await setUp(route, [{ text: ['Sales rose', ' ', '12%'] }, 'Yes.'])

    expect((await agent.invoke('Sales?')).text).toBe('Sales rose 12%')
    await agent.invoke('Really?')
    expect(service.requests[1].turns[1].blocks.map(({ text }) => text).join('')).toBe('Sales rose 12%')
  },
)

describe.each(PROVIDERS.filter((route) => route !== 'Google'))('a number from %s', (route) => {
  async function pass(json) {
    const got = []
    const inputSchema = z.object({ id: z.unknown() })
    const tools = [tool({ name: 'get', description: 'Gets.', inputSchema, callback: ({ id }) => got.push(id) })]
    const { agent, service } = await setUp(route, [{ calls: [{ name: 'get', json: `{"id":${json}}` }] }, 'Done.'], {
      tools,
    })
    await agent.invoke('Get it.')
    return { got, told: textsOf(service.requests[1]).at(-1) }
  }

  test.each(['1830000000000000123', '-9007199254740993', '[1,1830000000000000123]', '1830000000000000123.0'])(
    'is refused if it would be rounded: %s',
    async (json) => expect(await pass(json)).toEqual({ got: [], told: expect.stringContaining('as a string') }),
  )

  test.each(['9007199254740991', '"1830000000000000123"', '0.30000000000000004', '1e21', '"\\"1830000000000000123"'])(
    'is passed if it is exact: %s',
    async (json) => expect((await pass(json)).got).toEqual([JSON.parse(json)]),
  )
})

test('a number that the package for Google has already rounded is refused', async () => {
  const meanwhile = (send) =>
    send(
      'data: {"candidates":[{"content":{"parts":[{"functionCall":{"name":"weather","args":{"city":"Oslo","id":1830000000000000123}}}]}}]}\n\n',
    )
  const { agent, service } = await setUp('Gemini 2.5', [{ meanwhile }, 'Done.'])
  await agent.invoke('Get it.')

  expect(textsOf(service.requests[1]).at(-1)).toContain('as a string')
})

// The other packages report a reply's end only when the connection closes cleanly.
test("Anthropic's reply is kept if the connection resets after its last event", async () => {
  const { agent, service } = await setUp('Anthropic', [{ text: 'Sunny.', fault: 'late-reset' }, 'Paid twice.'])

  expect(await agent.invoke('Weather?')).toMatchObject({ text: 'Sunny.', usage: { outputTokens: 5 } })
  expect(service.requests).toHaveLength(1)
})

describe('behind a gateway', () => {
  test.each([
    ['Anthropic', 'claude-sonnet-4-5', 'claude-haiku-4-5', 'claude-haiku-4-5'],
    ['Anthropic', 'claude-sonnet-4-5', 'claude-sonnet-4-5-20250929', 'claude-sonnet-4-5'],
    ['OpenAI Responses', 'gpt-5', 'gpt-5-mini-2025-08-07', 'gpt-5-mini-2025-08-07'],
    ['OpenAI Chat', 'gpt-5', 'gpt-5-2025-08-07', 'gpt-5'],
    ['Ollama', 'auto', 'qwen3', 'qwen3'],
  ])('%s, asked for %s and answered by %s, is counted as %s', async (route, modelId, model, counted) => {
    const { agent, eventsOf } = await setUp(route, [{ text: 'Hi.', model }], { modelId })
    await agent.invoke('Hi')

    expect(eventsOf('turn:end')).toMatchObject([{ model: { modelId: counted } }])
  })

  test("the server's wait is kept when its error is wrapped", async () => {
    function model(url, modelId) {
      const inner = routes.Anthropic.model(url, modelId)
      const wrap = (cause) => Promise.reject(new Error('The gateway failed.', { cause }))
      return {
        specificationVersion: 'v4',
        provider: 'gateway',
        modelId,
        doStream: (request) => inner.doStream(request).catch(wrap),
      }
    }
    const busy = { status: 429, message: 'Try later.', headers: { 'Retry-After': '0.007' } }
    const { agent, eventsOf } = await setUp({ ...routes.Anthropic, model }, [busy, 'Hi.'])

    expect((await agent.invoke('Hi')).text).toBe('Hi.')
    expect(eventsOf('turn:retry')).toMatchObject([{ delayMs: 7 }])
  })
})

test("tool:end has the cause of a tool's failed fetch", async () => {
  const { another, service, eventsOf } = await setUp('Anthropic', [
    { calls: [{ name: 'get' }] },
    { fault: 'reset' },
    'Sorry.',
  ])
  const body = JSON.stringify({ model: 'any', messages: [{ role: 'user', content: 'Hi' }] })
  const callback = async () => (await fetch(service.url, { method: 'POST', body })).text()
  await another({ tools: [tool({ name: 'get', description: 'Gets.', inputSchema: z.object({}), callback })] }).invoke(
    'Get it.',
  )

  expect(eventsOf('tool:end')).toMatchObject([{ status: 'error', error: { cause: { code: 'UND_ERR_SOCKET' } } }])
})
