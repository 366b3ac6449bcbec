import { describe, expect, test } from 'vitest'
import { askWeather, PDF, PNG, PROVIDERS, setUp } from './routes'

// The other suites pass by not being refused. Here the provider packages are called with no agent, to show that the
// services do refuse.

const text = (value, providerOptions) => ({ type: 'text', text: value, providerOptions })
const file = ({ mediaType, data }) => ({ type: 'file', mediaType, data: { type: 'data', data } })
const user = (...content) => ({ role: 'user', content })
const reply = (...content) => ({ role: 'assistant', content })
const ask = user(text('Weather?'))
const call = { type: 'tool-call', toolCallId: 'abcdefghi', toolName: 'weather', input: {} }
const results = (output = { type: 'text', value: 'Sunny' }) => ({
  role: 'tool',
  content: [{ type: 'tool-result', toolCallId: 'abcdefghi', toolName: 'weather', output }],
})
const holding = (...value) => results({ type: 'content', value })
const offer = (name, inputSchema = { type: 'object', properties: {} }) => [{ type: 'function', name, inputSchema }]

async function expectRefusal(route, request, message, modelId) {
  const { model, service } = await setUp(route, ['Accepted.'], { modelId })
  const refused = model.doStream({ tools: offer('weather'), ...request })
  await expect(refused).rejects.toMatchObject({ statusCode: 400, message: expect.stringContaining(message) })
  expect(service.rejections).toHaveLength(1)
}

describe.each(PROVIDERS)('the %s service refuses', (route) => {
  test.each([
    ['a call without a result', { prompt: [ask, reply(call), ask] }, 'without its result'],
    ['a result without a call', { prompt: [ask, reply(text('Hi')), results()] }, 'no call of its own'],
    ['empty text', { prompt: [user(text(''))] }, 'must be non-empty'],
    ['a lone surrogate', { prompt: [user(text('\ud83d'))] }, 'surrogate'],
    ['a reply before any ask', { prompt: [reply(text('Hi')), ask] }, 'must start with a user'],
    ['a dot in a tool name', { prompt: [ask], tools: offer('files.read') }, 'does not match'],
    ['a tool that takes no object', { prompt: [ask], tools: offer('weather', { type: 'string' }) }, 'of type object'],
  ])('%s', (_, request, message) => expectRefusal(route, request, message))
})

const anthropicMark = { anthropic: { cacheControl: { type: 'ephemeral' } } }
const bedrockMark = { bedrock: { cachePoint: { type: 'default' } } }
const openAiMark = { openai: { promptCacheBreakpoint: { mode: 'explicit' } } }
const marked = (count, mark) => [user(...Array.from({ length: count }, () => text('Hi', mark)))]
const forged = (providerOptions) => [ask, reply({ type: 'reasoning', text: 'Hm', providerOptions }, text('Hi')), ask]
const svg = [user(file({ ...PNG, mediaType: 'image/svg+xml' }))]
const textAfterResults = { prompt: [ask, reply(call), results(), ask] }
const drop = { anthropic: { thinking: { blockBinding: { prefixMismatchBehavior: 'drop_block' } } } }
const dropWithNoBeta = { bedrock: { additionalModelRequestFields: { thinking: { block_binding: {} } } } }
const open = {
  ...call,
  providerExecuted: true,
  providerOptions: { anthropic: { type: 'mcp-tool-use', serverName: 'docs' } },
}
const encrypted = { openai: { reasoningEncryptedContent: 'forged' } }

test.each([
  // Anthropic's package sends at most four marks on blocks, so the fifth is the one on the request.
  [
    'Anthropic',
    'five breakpoints',
    { prompt: marked(4, anthropicMark), providerOptions: anthropicMark },
    'maximum of 4',
  ],
  ['Anthropic', 'a forged signature', { prompt: forged({ anthropic: { signature: 'a.b.c' } }) }, 'Invalid `signature`'],
  ['Anthropic', 'an SVG image', { prompt: svg }, 'media_type'],
  ['Anthropic', 'an ask after an open call of its own', { prompt: [ask, reply(open), ask] }, 'corresponding result'],
  ['Anthropic', 'drop_block for Haiku', { prompt: [ask], providerOptions: drop }, 'not permitted', 'claude-haiku-5-5'],
  ['Bedrock', 'five breakpoints', { prompt: marked(5, bedrockMark) }, 'maximum of 4'],
  ['Bedrock', 'a forged signature', { prompt: forged({ bedrock: { signature: 'a.b.c' } }) }, 'Invalid `signature`'],
  ['Bedrock', 'drop_block without its beta', { prompt: [ask], providerOptions: dropWithNoBeta }, 'not permitted'],
  ['Bedrock', 'a document without text', { prompt: [user(file(PDF))] }, 'text block must be included'],
  ['Bedrock', 'two asks in a row', { prompt: [ask, reply({ type: 'reasoning', text: 'Hm' }), ask] }, 'must alternate'],
  ['Mistral on Bedrock', 'text after results', textAfterResults, 'in the same turn'],
  ['Llama on Bedrock', 'text after results', textAfterResults, 'in the same turn'],
  ['Llama on Bedrock', 'a breakpoint', { prompt: marked(1, bedrockMark) }, 'prompt caching'],
  ['Llama on Bedrock', 'an image in a result', { prompt: [ask, reply(call), holding(file(PNG))] }, 'image field'],
  ['OpenAI Responses', 'a breakpoint before GPT-5.6', { prompt: marked(1, openAiMark) }, 'not supported', 'gpt-5.5'],
  ['OpenAI Responses', 'forged reasoning', { prompt: forged(encrypted) }, 'could not be verified'],
  [
    'OpenAI Responses',
    'reasoning alone',
    { prompt: [ask, reply({ type: 'reasoning', text: 'Hm', providerOptions: encrypted }), ask] },
    'following item',
  ],
  ['OpenAI Chat', 'a breakpoint before GPT-5.6', { prompt: marked(1, openAiMark) }, 'not supported', 'gpt-4.1'],
  [
    'OpenAI Chat',
    'a dot in the name of a past call',
    { prompt: [ask, reply({ ...call, toolName: 'a.b' }), results()] },
    'pattern',
  ],
  ['Google', 'a forged signature', { prompt: forged({ google: { thoughtSignature: 'forged' } }) }, 'Corrupted'],
  ['Google', 'an SVG image', { prompt: svg }, 'Unsupported MIME type'],
  [
    'Gemini 2.5',
    'a result of two texts',
    { prompt: [ask, reply(call), holding(text('a'), text('b'))] },
    'no call of its own',
  ],
  ['Ollama', 'a PDF', { prompt: [user(file(PDF))] }, 'invalid message format'],
])('the %s service refuses %s', (route, _, ...rest) => expectRefusal(route, ...rest))

describe.each(['Anthropic', 'Bedrock'])('the %s service, given bound reasoning,', (route) => {
  const withoutThought = (message) => ({ ...message, content: message.content.slice(1) })

  async function resend(change) {
    const thinking = (city) => ({ reasoning: `Check ${city}.`, calls: [askWeather(city)] })
    const script = [thinking('Oslo'), thinking('Rome'), thinking('Lima'), 'Sunny.', 'Accepted.']
    const { agent, model, eventsOf } = await setUp(route, script, { promptCaching: false })
    await agent.invoke('Weather?')
    const { request } = eventsOf('turn:start').at(-1)
    return model.doStream({ ...request, ...change(request.prompt) })
  }

  test.each([
    ['a changed system prompt', (prompt) => ({ prompt: prompt.with(0, { role: 'system', content: 'Be long.' }) })],
    ['a changed ask', (prompt) => ({ prompt: prompt.with(1, user(text('Weather?'), text('Use Celsius.'))) })],
    ['changed tools', () => ({ tools: offer('other') })],
    ['a gap in the reasoning', (prompt) => ({ prompt: prompt.with(4, withoutThought(prompt[4])) })],
  ])('refuses %s', async (_, change) => {
    await expect(resend(change)).rejects.toThrow('bound to a different conversation')
  })

  test('accepts reasoning left out from the start', async () => {
    await expect(resend((prompt) => ({ prompt: prompt.with(2, withoutThought(prompt[2])) }))).resolves.toHaveProperty(
      'stream',
    )
  })
})
