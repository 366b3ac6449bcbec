import { inspect } from 'node:util'
import { createMiddleware, modelFallbackMiddleware, providerStrategy, toolStrategy } from 'langchain'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { langchainModel } from './support/hosts'
import { jsonServer, openAiModel, setUp, thread, toolOf } from './support/langchain-app'
import { call, modelServer } from './support/model-server'

const go = { messages: 'Go.' }
const SECRET = 'hunter2'
const everything = (value) => inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null })
const hide = ({ text, replace }) => replace(text.replaceAll(SECRET, '[secret]'))
const refuse = ({ text, block }) => text.includes(SECRET) && block('Not that.')

async function all(stream) {
  const items = []
  for await (const item of await stream) items.push(item)
  return items
}

describe('onInput', () => {
  test('the replaced message is what is stored, and what other middleware sees', async () => {
    const seen = []
    const before = [createMiddleware({ name: 'spy', beforeModel: ({ messages }) => void seen.push(messages[0].text) })]
    const onInput = vi.fn(hide)
    const app = await setUp(() => 'Ok.', [{ name: 'hide', onInput }], { before })
    const context = { userId: 'u-17' }
    const { messages } = await app.agent.invoke({ messages: `It is ${SECRET}.` }, { ...thread, context })
    expect([messages[0].content, seen]).toEqual(['It is [secret].', ['It is [secret].']])
    await app.restart().invoke(go, thread)
    expect(onInput.mock.calls.map(([{ text }]) => text)).toEqual([`It is ${SECRET}.`, 'Go.'])
    expect(onInput.mock.calls[0][0].requestContext).toEqual(context)
    expect(app.endings()).toEqual(['endTurn', 'endTurn'])

    const history = await all(app.agent.graph.getStateHistory(thread))
    const holding = []
    for (const { config, metadata } of history) {
      if (everything(await app.checkpointer.getTuple(config)).includes(SECRET)) holding.push(metadata.step)
    }
    expect(holding).toEqual([0, -1])
  })

  test('what the hook writes to appState is stored with the message, also if the model call fails', async () => {
    const keep = { name: 'keep', onInput: ({ agent, text }) => agent.appState.set('kept', text) }
    const app = await setUp([{ status: 400 }], [keep])
    await expect(app.agent.invoke(go, thread)).rejects.toThrow()
    expect((await app.stored()).appState).toEqual({ kept: 'Go.' })
  })

  test('a blocked message is never sent, in this run or a later one in another process', async () => {
    const app = await setUp(['Ok.'], [{ name: 'refuse', onInput: refuse }])
    const { messages } = await app.agent.invoke({ messages: SECRET }, thread)
    expect(messages.map(({ text }) => text)).toEqual(['[This message was removed.]', 'Not that.'])
    await app.restart().invoke(go, thread)
    expect([app.requests.map(({ lines }) => lines), app.endings()]).toEqual([[['user: Go.']], ['stopped', 'endTurn']])
  })

  test('every user message of a history that the caller sends is checked, with its documents', async () => {
    const app = await setUp(['Ok.'], [{ name: 'hide', onInput: hide }], { checkpointer: undefined })
    const document = { type: 'document', source: { type: 'text', media_type: 'text/plain', data: SECRET } }
    const image = { type: 'image_url', image_url: { url: 'data:image/png;base64,AQID' } }
    const history = [SECRET, { role: 'assistant', content: 'Hi.' }, { role: 'user', content: [image, document] }]
    const output = await app.agent.invoke({ messages: history })
    expect(app.requests[0].lines.toSorted()).toEqual([
      'assistant: Hi.',
      'user: <image/png AQID>',
      'user: [secret]',
      'user: [secret]',
    ])
    expect(everything(output)).not.toContain(SECRET)
  })

  test("a plugin's continuation skips it", async () => {
    const onInput = vi.fn()
    const onAfterTurn = ({ turn, continueWith }) => turn === 1 && continueWith('Again.')
    const app = await setUp(() => 'Ok.', [{ name: 'again', onInput, onAfterTurn }])
    await app.agent.invoke(go, thread)
    await app.restart().invoke({ messages: 'More.' }, thread)
    expect(onInput.mock.calls.map(([{ text }]) => text)).toEqual(['Go.', 'More.'])
  })
})

describe('onOutput', () => {
  const script = () => [{ text: `First ${SECRET}.`, thinking: 'Hm.', calls: [call('stock')] }, `Then ${SECRET}.`]
  const tools = [toolOf('stock', () => '3')]
  const hiding = { name: 'hide', onOutput: hide }
  const streamMode = ['messages', 'values', 'updates', 'debug', 'tasks', 'checkpoints', 'custom', 'tools']

  test.each([
    ['stream', (agent) => all(agent.stream(go, { ...thread, streamMode }))],
    ['streamEvents', (agent) => all(agent.streamEvents(go, { ...thread, version: 'v2' }))],
    ['streamEvents v3', (agent) => all(agent.streamEvents(go, { ...thread, version: 'v3' }))],
    [
      'callbacks',
      async (agent) => {
        const heard = []
        const note = (...given) => void heard.push(everything(given))
        const handler = { awaitHandlers: true, handleLLMNewToken: note, handleLLMEnd: note, handleChainEnd: note }
        await agent.invoke(go, { ...thread, callbacks: [handler] })
        return heard
      },
    ],
  ])('hidden text is not in %s, or in any checkpoint', async (_, run) => {
    const app = await setUp(script(), [hiding], { tools })
    const shown = everything(await run(app.agent))
    expect(shown).toContain('First [secret].')
    expect(shown).not.toContain(SECRET)
    expect(everything(await all(app.checkpointer.list(thread)))).not.toContain(SECRET)
    expect(app.requests[1].lines).toEqual([
      'user: Go.',
      'thinking: Hm.',
      'assistant: First [secret].',
      'call: stock {}',
      'result: 3',
    ])
  })

  test.each([
    [[hiding], ['First [secret].', 'Then [secret].']],
    [[{ name: 'retry', onModelError() {} }], ['First ', `${SECRET}.`, 'Then ', `${SECRET}.`]],
  ])('each reply reaches the streams once, in tokens unless text is held (%#)', async (plugins, pieces) => {
    const app = await setUp([...script(), ...script()], plugins, { tools, checkpointer: undefined })
    const messages = await all(app.agent.stream(go, { streamMode: 'messages' }))
    expect(messages.flatMap(([{ type, text }]) => (type === 'ai' && text) || [])).toEqual(pieces)
    const events = await all(app.agent.streamEvents(go, { version: 'v2' }))
    expect(events.flatMap(({ event, data }) => (event === 'on_chat_model_stream' && data.chunk.text) || [])).toEqual(
      pieces,
    )
    const ends = events.filter(({ event }) => event === 'on_chat_model_end')
    expect(ends.map(({ data }) => data.output.usage_metadata.input_tokens)).toEqual([100, 100])
    expect(app.requests.map(({ body }) => body.stream)).toEqual(Array(4).fill(true))
  })

  test('a model that a later middleware puts in is held back too', async () => {
    const backup = await modelServer([`It is ${SECRET}.`])
    const app = await setUp([{ status: 500 }], [hiding], {
      after: [modelFallbackMiddleware(langchainModel(backup.url))],
    })
    const shown = everything(await all(app.agent.streamEvents(go, { ...thread, version: 'v2' })))
    expect([shown.includes('It is [secret].'), shown.includes(SECRET)]).toEqual([true, false])
  })

  test.each([
    ['onOutput', hiding],
    [
      'a mask',
      {
        name: 'mask',
        onBeforeTurn: ({ turn, mask }) => turn === 2 && mask({ message: 1, part: 0 }, 'It is [secret].'),
      },
    ],
  ])("%s also removes OpenAI's copy of the reply in the message's metadata", async (_, plugin) => {
    const saying = (text) => ({
      type: 'message',
      id: 'msg_1',
      role: 'assistant',
      content: [{ type: 'output_text', text, annotations: [] }],
    })
    const calling = { type: 'function_call', id: 'fc_1', call_id: 'call_1', name: 'stock', arguments: '{}' }
    const replies = [[saying(`It is ${SECRET}.`), calling], [saying('Ok.')]]
    const { url, bodies } = await jsonServer(
      replies.map((output, id) => ({ id: `resp_${id}`, status: 'completed', output })),
    )
    const app = await setUp([], [plugin], { tools, model: openAiModel(url, { useResponsesApi: true }) })
    const stored = everything(await app.agent.invoke(go, thread))
    expect(stored.includes(SECRET)).toBe(plugin !== hiding)
    expect(bodies[1].input.map(({ type }) => type)).toEqual([
      'message',
      'message',
      'function_call',
      'function_call_output',
    ])
    expect([everything(bodies[1]).includes('It is [secret].'), everything(bodies[1]).includes(SECRET)]).toEqual([
      true,
      false,
    ])
  })

  test("a blocked reply's calls do not run", async () => {
    const run = vi.fn()
    const app = await setUp(script(), [{ name: 'refuse', onOutput: refuse }], { tools: [toolOf('stock', run)] })
    expect(everything(await all(app.agent.stream(go, { ...thread, streamMode })))).not.toContain(SECRET)
    const { messages } = (await app.agent.graph.getState(thread)).values
    expect(messages.slice(1)).toMatchObject([{ content: 'Not that.', tool_calls: [] }])
    expect([run.mock.calls, app.endings()]).toEqual([[], ['stopped']])
  })

  const schema = z.object({ password: z.string() })
  describe.each([
    ['a tool', toolStrategy(schema), ({ tools }) => ({ text: SECRET, calls: [call(tools[0], { password: SECRET })] })],
    ['the provider', providerStrategy(schema), JSON.stringify({ password: SECRET })],
  ])('structured output through %s', (_, responseFormat, reply) => {
    test.each([
      [hide, { password: '[secret]' }, '[secret]'],
      [refuse, undefined, 'Not that.'],
    ])('passes it too (%#)', async (onOutput, expected, text) => {
      const app = await setUp([reply], [{ name: 'check', onOutput }], { responseFormat })
      const output = await app.agent.invoke(go, thread)
      expect([output.structuredResponse, output.messages.at(-1).text]).toEqual([
        expected,
        expect.stringContaining(text),
      ])
      expect(everything(output)).not.toContain(SECRET)
    })
  })

  const passing = createMiddleware({ name: 'passing', wrapModelCall: (request, handler) => handler(request) })
  test.each([[[]], [[passing]]])(
    "a reply that does not fit its schema is counted, and is not in LangChain's error (%#)",
    async (after) => {
      const app = await setUp([SECRET], [hiding], { responseFormat: providerStrategy(schema), after })
      const error = everything(await app.agent.invoke(go, thread).catch((error) => error))
      expect([error.includes('Failed to parse'), error.includes(SECRET)]).toEqual([true, false])
      expect(app.eventsOf('usage')).toMatchObject([{ source: 'turn', usage: { inputTokens: 100 } }])
    },
  )
})
