import { scriptedModel } from '@org/agent-testing'
import { generateText, pruneMessages } from 'ai'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { dialect } from '../src/ai-sdk/messages'
import { RUNS, startChat, viaJson, wrap } from './support/ai-sdk-app'
import { sdkModel } from './support/hosts'
import { call, modelServer } from './support/model-server'

const read = { inputSchema: z.object({ path: z.string() }), execute: ({ path }) => ({ text: `Text of ${path}` }) }
const user = (content) => ({ role: 'user', content })
const assistant = (content) => ({ role: 'assistant', content })
const guard = {
  name: 'guard',
  onInput({ text, replace, block }) {
    if (text.includes('attack')) block('Not here.')
    else if (text.includes('4111')) replace(text.replace('4111', '[card]'))
  },
}

/** Masks the first result that holds `words`, once in a conversation. */
const masking = (words) => ({
  name: 'masker',
  onBeforeTurn({ agent, messages, mask }) {
    for (const [message, { role, content }] of messages.entries()) {
      const part = content.findIndex((part) => role === 'tool' && JSON.stringify(part).includes(words))
      if (part < 0 || agent.appState.get('masked')) continue
      mask({ message, part }, '[masked]')
      agent.appState.set('masked', true)
    }
  },
})

describe('onInput', () => {
  test('a replacement and a block hold in later requests of a useChat app', async () => {
    const { url, requests } = await modelServer(['Noted.', 'Bye.'])
    const onInput = vi.fn(guard.onInput)
    const app = await startChat({ model: sdkModel(url), plugins: [{ ...guard, onInput }] })
    await app.chat.sendMessage({ text: 'Card 4111.' })
    await app.chat.sendMessage({ text: 'An attack.' })
    expect(app.chat.lastMessage.parts.at(-1).text).toBe('Not here.')
    await app.chat.sendMessage({ text: 'Thanks.' })
    expect(requests[1].lines).toEqual(['user: Card [card].', 'assistant: Noted.', 'user: Thanks.'])
    expect(onInput).toHaveBeenCalledTimes(3)
    expect(JSON.stringify(app.snapshot)).not.toMatch(/Card 4111|attack/)
  })

  test.each(RUNS)('an older message that the browser changed or added is checked, in %s', async (_, run) => {
    const { url, requests } = await modelServer(['Hello.', 'Bye.'])
    const options = { model: sdkModel(url), plugins: [guard] }
    const first = wrap(options)
    await run({ ...first.settings, prompt: 'Hi.' })
    const messages = [user('An attack.'), assistant('Sure.'), user('Hi. 4111'), assistant('Hello.'), user('Go on.')]
    const { text } = await run({ ...wrap({ ...options, snapshot: first.snapshot() }).settings, messages })
    expect([text, requests[1].lines]).toEqual(['Bye.', ['user: Hi. [card]', 'assistant: Hello.', 'user: Go on.']])
  })

  test('a replaced text keeps its cache marker, and the parts beside it', async () => {
    const model = scriptedModel(['Ok.'])
    const providerOptions = { anthropic: { cacheControl: { type: 'ephemeral' } } }
    const stored = { type: 'file', mediaType: 'image/png', data: { type: 'reference', reference: { scripted: 'f1' } } }
    const content = [stored, { type: 'text', text: '4111', providerOptions }]
    await generateText({ ...wrap({ model, plugins: [guard] }).settings, messages: [user(content)] })
    expect(model.requests[0].prompt[0].content).toMatchObject([stored, { text: '[card]', providerOptions }])
  })
})

describe('mask', () => {
  const BOTH = [call('read', { path: 'a' }), call('read', { path: 'b' })]
  const A = '{"text":"Text of a"}'

  test.each([
    ['a useChat round trip', undefined],
    ['pruned reasoning', (messages) => pruneMessages({ messages, reasoning: 'all' })],
    ['a trimmed start', (all) => pruneMessages({ messages: all.length > 3 ? all.slice(2) : all, reasoning: 'all' })],
  ])('survives %s, and the browser keeps the result', async (_, prepare) => {
    const { url, requests } = await modelServer(['Hello.', { thinking: 'Hm.', calls: BOTH }, 'Read.', 'Bye.'])
    const model = sdkModel(url)
    const plugins = [masking('Text of b')]
    const { chat } = await startChat({ model, tools: { read }, plugins, prepare })
    for (const text of ['Hi.', 'Read.', 'Thanks.']) await chat.sendMessage({ text })
    expect(requests.slice(2).map(({ results }) => results)).toEqual([
      [A, '[masked]'],
      [A, '[masked]'],
    ])
    expect(JSON.stringify(chat.messages)).toContain('Text of b')
  })

  async function afterMask(script, change) {
    const { url, requests } = await modelServer(script)
    const options = { model: sdkModel(url), tools: { read }, plugins: [masking('Text of b')] }
    const first = wrap(options)
    const { responseMessages } = await generateText({ ...first.settings, prompt: 'Read.' })
    const messages = change([user('Read.'), ...viaJson(responseMessages), user('Again.')])
    await generateText({ ...wrap({ ...options, snapshot: first.snapshot() }).settings, messages })
    return requests.at(-1).results
  }

  test.each([2, 5])('survives %i parallel results in another order', async (count) => {
    const calls = [...'bacde'].slice(0, count).map((path) => call('read', { path }))
    const reversed = (message) =>
      message.role === 'tool' ? { ...message, content: message.content.toReversed() } : message
    const results = await afterMask([calls, 'Read.', 'Bye.'], (messages) => messages.map(reversed))
    expect(results.slice(-2)).toEqual([A, '[masked]'])
  })

  test('survives pruneMessages dropping earlier calls', async () => {
    const script = [[call('read', { path: 'c' })], BOTH, 'Read.', 'Bye.']
    const prune = (messages) => pruneMessages({ messages, toolCalls: 'before-last-4-messages' })
    expect(await afterMask(script, prune)).toEqual([A, '[masked]'])
  })

  test('is not inherited by a later call with the same id', async () => {
    const same = [call('read', { path: 'b' }, 'same')]
    const results = await afterMask([same, 'Read.', same, 'Bye.'], (messages) => messages)
    expect(results).toEqual(['[masked]', '{"text":"Text of b"}'])
  })

  test("drops the provider's id of a masked reply, by which it would find the old text", async () => {
    const model = scriptedModel(['Ok.'])
    const plugins = [{ name: 'masker', onBeforeTurn: ({ mask }) => mask({ message: 1, part: 0 }, '[masked]') }]
    const reply = assistant([{ type: 'text', text: 'Old.', providerOptions: { openai: { itemId: 'msg_1' } } }])
    await generateText({ ...wrap({ model, plugins }).settings, messages: [user('Hi.'), reply, user('Go.')] })
    expect(model.requests[0].prompt[1].content).toEqual([{ type: 'text', text: '[masked]' }])
  })
})

test("a plugin's summary from generate replaces the start of every later request", async () => {
  const { url, requests } = await modelServer(['Hello.', 'Two.', 'Three.'])
  const small = scriptedModel([{ text: 'They met.', usage: { inputTokens: 7 } }], { modelId: 'small' })
  const compactor = {
    name: 'compactor',
    async onBeforeTurn({ lastMessage, generate, compact }) {
      if (lastMessage !== 'Second.') return
      compact({ before: 2, summary: (await generate({ system: 'Be brief.', prompt: 'Sum up.', model: 'small' })).text })
    },
  }
  const app = await startChat({ model: sdkModel(url), models: { small }, plugins: [compactor] })
  for (const text of ['First.', 'Second.', 'Third.']) await app.chat.sendMessage({ text })
  expect(requests[2].lines).toEqual(['user: They met.', 'user: Second.', 'assistant: Two.', 'user: Third.'])
  expect(small.requests[0].prompt).toEqual([
    { role: 'system', content: 'Be brief.' },
    user([{ type: 'text', text: 'Sum up.' }]),
  ])
  expect(app.eventsOf('usage')[1]).toMatchObject({ source: 'plugin', model: { modelId: 'small' } })
  expect(JSON.stringify(app.chat.messages)).not.toContain('They met.')
})

test.each(RUNS)('later steps of %s read only new messages, and stringify no history or schema', async (_, run) => {
  const earlier = Array.from({ length: 50 }, (_, index) => {
    const part = { toolCallId: `old_${index}`, toolName: 'read' }
    return [
      assistant([{ type: 'tool-call', ...part, input: { path: 'EARLIER' } }]),
      { role: 'tool', content: [{ type: 'tool-result', ...part, output: { type: 'json', value: ['EARLIER'] } }] },
    ]
  })
  const calls = [{ toolName: 'read', args: { path: 'a' } }]
  const spies = []
  const watch = () => {
    spies.push(vi.spyOn(dialect, 'read'), vi.spyOn(JSON, 'stringify'))
    return { calls }
  }
  const tools = { read: { ...read, inputSchema: read.inputSchema.describe('EARLIER') } }
  const plugins = [guard, { name: 'note', onBeforeTurn: ({ addContext }) => addContext('Note') }]
  const { settings } = wrap({ model: scriptedModel([watch, { calls }, 'Ok.']), tools, plugins })
  await run({ ...settings, messages: [user('Hi.'), ...earlier.flat(), user('Go.')] })
  const [reads, texts] = spies.map((spy) => spy.mock.results.map(({ value }) => value))
  for (const spy of spies) spy.mockRestore()
  expect(reads).toHaveLength(4)
  expect(texts.filter((text) => text?.includes('EARLIER'))).toEqual([])
})
