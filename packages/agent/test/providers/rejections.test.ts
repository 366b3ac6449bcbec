import { describe, expect, test } from 'vitest'
import { FILES, GIF, pngOf, SCHEMAS } from './odd-inputs'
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

const withSchema = (name) => ({ prompt: [ask], tools: offer('odd', { type: 'object', ...SCHEMAS[name] }) })
const withFile = (given) => ({ prompt: [user(file(given), text('Look.'))] })
const round = (fields) => [
  reply({ ...call, ...fields }),
  { role: 'tool', content: [{ ...results().content[0], ...fields }] },
]
const CLAUDE = ['Anthropic', 'Bedrock']
const OPENAI = ['OpenAI Responses', 'OpenAI Chat']

describe.each([
  ['a union at the root of a schema', [...CLAUDE, ...OPENAI], withSchema('anyOf at the root'), 'top level'],
  ['a draft-07 tuple', [...CLAUDE, ...OPENAI], withSchema('a draft-07 tuple'), 'schema is invalid'],
  ['an odd argument name', CLAUDE, withSchema('odd argument names'), 'Property keys'],
  ['a schema without properties', OPENAI, withSchema('no properties'), 'missing properties'],
  ['an array without items', [...OPENAI, 'Google'], withSchema('an array without items'), 'items'],
  ['a reference to nothing', ['Google'], withSchema('a reference to nothing'), 'undefined schema'],
  [
    'a long name in a past call',
    [...CLAUDE, ...OPENAI],
    { prompt: [ask, ...round({ toolName: 'x'.repeat(300) })] },
    'name of a call',
  ],
  ['a past call without a name', ['Google'], { prompt: [ask, ...round({ toolName: '' })] }, 'name of a call'],
  [
    'an odd call id',
    [...CLAUDE, ...OPENAI],
    { prompt: [ask, ...round({ toolCallId: 'a|'.repeat(40) })] },
    'id of a call',
  ],
  ['a repeated call id', CLAUDE, { prompt: [ask, ...round(), ...round()] }, 'must be unique'],
  ['a PNG labelled JPEG', CLAUDE, withFile(FILES['a PNG labelled JPEG']), 'does not match'],
  ['an image that is none', PROVIDERS, withFile(FILES['an error page labelled PNG']), 'Could not process'],
  ['base64 in lines', [...CLAUDE, 'Google'], withFile(FILES['base64 in lines']), 'not valid base64'],
  ['a tall image', CLAUDE, withFile(pngOf(10, 8001)), '8000 pixels'],
  ['a large image', CLAUDE, withFile(pngOf(10, 10, 3_932_163)), '5 MB'],
  ['a GIF', ['Google'], withFile(GIF), 'Unsupported MIME type'],
  ['a BMP', OPENAI, withFile(FILES['a BMP']), 'unsupported image'],
])('%s', (_, refusing, request, message) => {
  test.each(refusing)('is refused by the %s service', (route) => expectRefusal(route, request, message))
})

const said = { role: 'user', parts: [{ text: 'Hi' }] }
const documents = (...names) => ({
  messages: [
    {
      role: 'user',
      content: [
        { text: 'Look.' },
        ...names.map((name) => ({ document: { name, format: 'pdf', source: { bytes: PDF.data } } })),
      ],
    },
  ],
})
const unsigned = [
  said,
  { role: 'model', parts: [{ functionCall: { name: 'weather', args: {} } }] },
  { role: 'user', parts: [{ functionResponse: { name: 'weather', response: { content: 'Sunny' } } }] },
]
const unstored = {
  store: false,
  input: [
    { role: 'user', content: 'Hi' },
    { type: 'reasoning', id: 'rs_1', summary: [] },
  ],
}

// Today's packages do not send these, so they are posted as they are.
test.each([
  ['Bedrock', 'two documents of one name', 'model/claude/converse', documents('a', 'a'), 'duplicate'],
  ['Bedrock', 'a dot in the name of a document', 'model/claude/converse', documents('a.b'), 'can only contain'],
  ['Google', 'an unsigned call', 'models/gemini-3-pro:stream', { contents: unsigned }, 'missing a thought_signature'],
  ['OpenAI Responses', 'an item that it did not store', 'responses', unstored, 'not persisted'],
])('the %s service refuses %s', async (route, _, path, body, message) => {
  const { service } = await setUp(route, ['Accepted.'])
  await fetch(`${service.url}/${path}`, { method: 'POST', body: JSON.stringify(body) })

  expect(service.rejections).toEqual([expect.stringContaining(message)])
})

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
