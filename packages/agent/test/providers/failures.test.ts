import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test, vi } from 'vitest'
import { askWeather, PROVIDERS, setUp, textsOf } from './routes'
import { sse } from './service/service'

const busy = (status, headers = { 'retry-after-ms': '1' }) => ({ status, message: 'Try later.', headers })
const roles = (agent) => agent.messages.map(({ role }) => role)

/** The delay before the first retry. The run is cancelled there, so nothing waits for it. */
async function firstDelay(route, refusal) {
  const { agent, eventsOf } = await setUp(route, [refusal])
  const cancel = new AbortController()
  agent.events.on('turn:retry', () => cancel.abort())
  expect((await agent.invoke('Hi', { cancelSignal: cancel.signal })).stopReason).toBe('cancelled')
  return eventsOf('turn:retry')[0].delayMs
}

describe.each(PROVIDERS)('%s', (route) => {
  test('is asked again after a rate limit and an outage, and no tool runs twice', async () => {
    const { agent, service, eventsOf } = await setUp(route, [{ calls: [askWeather()] }, busy(429), busy(503), 'Sunny.'])

    expect((await agent.invoke('Weather?')).text).toBe('Sunny.')
    expect(eventsOf('turn:retry')).toMatchObject([
      { turn: 2, attempt: 1, delayMs: 1 },
      { turn: 2, attempt: 2, delayMs: 1 },
    ])
    expect(eventsOf('tool:start')).toHaveLength(1)
    expect(service.requests[3].body).toEqual(service.requests[1].body)
  })

  test('is given up on after maxRetries', async () => {
    const { agent, service, eventsOf } = await setUp(route, [busy(500), busy(500), 'Back.'], { maxRetries: 1 })

    const message = expect.stringContaining('after 2 attempts (HTTP 500): Try later.')
    await expect(agent.invoke('Hi')).rejects.toMatchObject({
      code: 'MODEL_FAILED',
      message,
      cause: { statusCode: 500 },
    })
    expect(service.requests).toHaveLength(2)
    expect(eventsOf('turn:abort')).toMatchObject([{ status: 'error', error: { code: 'MODEL_FAILED' } }])
    expect((await agent.invoke('Again')).text).toBe('Back.')
  })

  test.each([
    [400, 'MODEL_FAILED'],
    [401, 'MODEL_AUTH'],
    [403, 'MODEL_AUTH'],
  ])('is not asked again after HTTP %i', async (status, code) => {
    const { agent, service } = await setUp(route, [busy(status)])

    await expect(agent.invoke('Hi')).rejects.toMatchObject({ code })
    expect(service.requests).toHaveLength(1)
  })

  test('is waited for as long as it asks', async () => {
    expect(await firstDelay(route, busy(429, { 'retry-after': '42' }))).toBe(42_000)
  })

  test.each(['end', 'reset', 'half-frame', 'overload'])('is asked again when a stream breaks (%s)', async (fault) => {
    const broken = { reasoning: 'Hm.', text: 'Let me', calls: [askWeather('Rome')], fault }
    const { agent, service, eventsOf } = await setUp(route, [broken, 'Sunny.'])

    expect((await agent.invoke('Weather?')).text).toBe('Sunny.')
    expect(eventsOf('turn:retry')).toHaveLength(1)
    expect(eventsOf('tool:start')).toEqual([])
    expect(service.requests[1].body).toEqual(service.requests[0].body)
  })

  test.each(['end', 'reset', 'stall'])(
    'leaves valid history when a broken stream is not retried (%s)',
    async (fault) => {
      const script = [{ calls: [askWeather()] }, { text: 'It is', calls: [askWeather('Rome')], fault }]
      const { agent, another, service } = await setUp(route, [...script, 'Sunny.'], { limits: { turns: 1 } })
      await agent.invoke('Weather?')

      const impatient = another({
        snapshot: agent.snapshot(),
        maxRetries: 0,
        stallTimeoutMs: fault === 'stall' ? 1500 : undefined,
      })
      await expect(impatient.invoke('Well?')).rejects.toMatchObject({ code: 'MODEL_INTERRUPTED' })
      expect(roles(impatient)).toEqual(['user', 'assistant', 'tool', 'user'])
      if (fault === 'stall') await vi.waitFor(() => expect(service.hangUps).toBe(1), 20_000)
      expect((await another({ snapshot: impatient.snapshot() }).invoke('Hello?')).text).toBe('Sunny.')
    },
  )

  test('is hung up on when the run is cancelled', async () => {
    const { agent, service, eventsOf } = await setUp(route, [{ text: 'It is', fault: 'stall' }, 'Sunny.'])
    for await (const { type } of agent.stream('Weather?')) if (type === 'text:delta') break

    await vi.waitFor(() => expect(service.hangUps).toBe(1), 20_000)
    expect(eventsOf('turn:abort')).toMatchObject([{ status: 'cancelled' }])
    expect((await agent.invoke('Well?')).text).toBe('Sunny.')
  })
})

describe('the delay before a retry', () => {
  test('doubles from about half a second', async () => {
    const { agent, eventsOf } = await setUp('Anthropic', [busy(529, {}), busy(529, {}), 'Hi.'])
    await agent.invoke('Hi')

    const [first, second] = eventsOf('turn:retry').map(({ delayMs }) => delayMs)
    expect(Math.abs(first - 500)).toBeLessThanOrEqual(125)
    expect(Math.abs(second - 1000)).toBeLessThanOrEqual(250)
  })

  test('may be given as a date', async () => {
    const delayMs = await firstDelay(
      'Anthropic',
      busy(429, { 'retry-after': new Date(Date.now() + 59_000).toUTCString() }),
    )
    expect(delayMs).toBeGreaterThan(20_000)
    expect(delayMs).toBeLessThanOrEqual(59_000)
  })

  test("is read from the body of Google's refusal", async () => {
    const detail = { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '34s' }
    expect(await firstDelay('Google', { ...busy(429, {}), detail })).toBe(34_000)
  })

  test("is the caller's to decide when it is over a minute", async () => {
    const { agent } = await setUp('Anthropic', [busy(429, { 'retry-after': '3600' })])
    await expect(agent.invoke('Hi')).rejects.toThrow('retry-after: 3600')
  })
})

test('an OpenAI account with no credit is not asked again', async () => {
  const { agent, service } = await setUp('OpenAI Responses', [{ ...busy(429), detail: 'insufficient_quota' }])

  await expect(agent.invoke('Hi')).rejects.toMatchObject({ code: 'MODEL_FAILED' })
  expect(service.requests).toHaveLength(1)
})

test('Gemini is asked again after a malformed call', async () => {
  const { agent } = await setUp('Google', [{ finish: 'malformed' }, 'Sunny.'])
  expect((await agent.invoke('Weather?')).text).toBe('Sunny.')
})

test('a model that only pings while it thinks has not stalled', async () => {
  const meanwhile = async (send) => {
    for (let ping = 0; ping < 40; ping++) await sleep(100).then(() => send(sse({ type: 'ping' })))
  }
  const { agent } = await setUp('Anthropic', [{ text: 'Done.', meanwhile }], { stallTimeoutMs: 3000, maxRetries: 0 })
  expect((await agent.invoke('Think hard.')).text).toBe('Done.')
})

describe('a context that is too long', () => {
  const fromModel = 'The model returned the following errors:'

  test.each([
    ['Anthropic', 400, 'prompt is too long: 213462 tokens > 200000 maximum'],
    ['Anthropic', 400, 'input length and `max_tokens` exceed context limit: 174167 + 64000 > 200000'],
    ['Anthropic', 413, 'Request exceeds the maximum size'],
    ['Bedrock', 400, 'Input is too long for requested model.'],
    ['Bedrock', 400, `${fromModel} prompt is too long: 903884 tokens > 200000 maximum`],
    ['Bedrock', 400, `${fromModel} Input Tokens Exceeded: Number of input tokens exceeds maximum length.`],
    ['Llama on Bedrock', 400, `${fromModel} This model's maximum context length is 131072 tokens.`],
    ['Mistral on Bedrock', 400, 'Prompt contains 40000 tokens, too large for model with 32768 maximum context length'],
    [
      'OpenAI Responses',
      400,
      'Your input exceeds the context window of this model. Please adjust your input and try again.',
    ],
    [
      'OpenAI Chat',
      400,
      "This model's maximum context length is 128000 tokens. However, your messages resulted in 130000 tokens.",
    ],
    ['OpenAI Chat', 400, 'Input tokens exceed the configured limit of 272000 tokens.'],
    ['Google', 400, 'The input token count (1196265) exceeds the maximum number of tokens allowed (1048575).'],
    ['Ollama', 400, 'prompt too long; exceeded max context length by 1200 tokens'],
    ['Ollama', 500, 'the input length exceeds the context length'],
  ])('is reported once by %s (%i, %s), and compacting mends it', async (route, status, message) => {
    let full = false
    const compactor = {
      name: 'compactor',
      onBeforeTurn: (turn) => full && turn.compact({ before: turn.messages.length - 1, summary: 'Oslo is sunny.' }),
    }
    const script = [{ reasoning: 'Look.', calls: [askWeather()] }, { status, message }, 'Sunny.']
    const { agent, service } = await setUp(route, script, { plugins: [compactor] })

    await expect(agent.invoke('Weather?')).rejects.toMatchObject({ code: 'CONTEXT_TOO_LONG' })
    expect(service.requests).toHaveLength(2)
    expect(roles(agent)).toEqual(['user', 'assistant', 'tool'])

    full = true
    expect((await agent.invoke('Well?')).text).toBe('Sunny.')
    expect(textsOf(service.requests[2])).toEqual(['Be brief.', 'Oslo is sunny.', 'Well?'])
  })

  test('is recognised inside a stream that began well', async () => {
    const error = {
      type: 'invalid_request_error',
      code: 'context_length_exceeded',
      message: 'Too much.',
      param: 'input',
    }
    const meanwhile = (send) => send(sse({ type: 'error', sequence_number: 2, error }))
    const { agent } = await setUp('OpenAI Responses', [{ meanwhile, fault: 'end' }])
    await expect(agent.invoke('Hi')).rejects.toMatchObject({ code: 'CONTEXT_TOO_LONG' })
  })

  test('is not read into a rate limit on tokens', async () => {
    const { agent } = await setUp('Bedrock', [{ ...busy(429), message: 'Too many input tokens, please wait.' }, 'Hi.'])
    expect((await agent.invoke('Hi')).text).toBe('Hi.')
  })
})
