import { scriptedModel } from '@org/agent-testing'
import { generateText, streamText } from 'ai'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { PROVIDERS, routes } from '../../agent/test/providers/routes'
import { startService } from '../../agent/test/providers/service/service'
import { RUNS, startChat, streamed, wrap } from './support/ai-sdk-app'
import { sdkModel } from './support/hosts'
import { call, modelServer } from './support/model-server'

const hiding = { name: 'hider', onOutput: ({ text, replace }) => replace(text.replaceAll('hunter2', '[hidden]')) }
const blocking = { name: 'blocker', onOutput: ({ text, block }) => text.includes('hunter2') && block('Withheld.') }
const byWord = { splitOutput: (text) => text.lastIndexOf(' ') + 1 }
const include = { rawChunks: true, requestBody: true, responseBody: true }
const SECRET = 'The key is hunter2 today.'

const toolsOf = (execute = () => '3') => ({ stock: { inputSchema: z.object({}), execute } })
const deltasOf = (parts) => parts.filter(({ type }) => type === 'text-delta').map(({ text }) => text)
const everything = ({ parts, steps, responseMessages }, events) =>
  JSON.stringify([parts, steps, steps.map(({ response }) => response.body), responseMessages, events])

describe.each(RUNS)('%s', (_, run) => {
  async function answer(plugins, script) {
    const { url, requests } = await modelServer(script)
    const execute = vi.fn(() => '3')
    const app = wrap({ model: sdkModel(url), tools: toolsOf(execute), plugins })
    const result = await run({ ...app.settings, prompt: 'Go.', include })
    return { ...app, result, execute, requests, seen: everything(result, app.events) }
  }

  test('replaced text is nowhere in the result, and the calls beside it run', async () => {
    const script = [{ thinking: 'Hm.', text: SECRET, calls: [call('stock')] }, 'Ok.']
    const { seen, requests } = await answer([hiding], script)
    expect(seen).not.toContain('hunter2')
    expect(requests[1].lines.slice(1)).toEqual([
      'thinking: Hm.',
      'assistant: The key is [hidden] today.',
      'call: stock {}',
      'result: 3',
    ])
  })

  test("a blocked reply's calls never show or run", async () => {
    const { result, seen, execute, eventsOf } = await answer([blocking], [{ text: SECRET, calls: [call('stock')] }])
    expect(seen).not.toMatch(/hunter2|call_1/)
    expect([result.text, result.finishReason, execute.mock.calls]).toEqual(['Withheld.', 'stop', []])
    expect(eventsOf('invoke:end')[0].result).toMatchObject({ stopReason: 'stopped', text: 'Withheld.' })
  })

  test('a hook that throws blocks', async () => {
    const { seen } = await answer([{ name: 'broken', onOutput: () => Promise.reject(new Error('Oh.')) }], [SECRET])
    expect(seen).not.toContain('hunter2')
  })

  test('the text of a failed reply is withheld', async () => {
    const { settings } = wrap({ model: scriptedModel([{ text: SECRET, finishReason: 'error' }]), plugins: [hiding] })
    const error = await run({ ...settings, prompt: 'Go.' }).catch((error) => error)
    expect(error.message).toContain('ended its reply with an error')
    expect(JSON.stringify(error)).not.toContain('hunter2')
  })

  test('citations and metadata of a changed reply are dropped', async () => {
    const providerMetadata = { test: { quote: 'hunter2' } }
    const source = { type: 'source', sourceType: 'url', id: 's', url: 'https://example.com/hunter2' }
    const inner = scriptedModel(() => SECRET)
    const model = {
      ...inner,
      async doGenerate(options) {
        const { content, ...rest } = await inner.doGenerate(options)
        return { ...rest, providerMetadata, content: [{ ...content[0], providerMetadata }, source] }
      },
      async doStream(options) {
        const adding = new TransformStream({
          transform(part, controller) {
            if (part.type === 'finish') controller.enqueue(source)
            controller.enqueue(part.type === 'stream-start' ? part : { ...part, providerMetadata })
          },
        })
        return { stream: (await inner.doStream(options)).stream.pipeThrough(adding) }
      },
    }
    const seenWith = async (plugin) =>
      everything(await run({ ...wrap({ model, plugins: [plugin] }).settings, prompt: 'Go.' }))
    expect(await seenWith(hiding)).not.toContain('hunter2')
    expect(await seenWith({ name: 'idle', onOutput() {}, ...byWord })).toMatch(/example.com.*"quote"/)
  })
})

test.each(PROVIDERS)('through %s, hidden text is in no part, and the next request is accepted', async (name) => {
  const { format, model, modelId } = routes[name]
  const service = await startService(format, [{ reasoning: 'Hm.', text: SECRET, calls: [{ name: 'stock' }] }, 'Ok.'])
  const plugins = [{ ...hiding, ...byWord }]
  const { settings } = wrap({ model: model(service.url, modelId), tools: toolsOf(), plugins })
  const result = await streamed({ ...settings, prompt: 'Go.', include })
  expect([result.text, service.rejections]).toEqual(['Ok.', []])
  // The service splits the text after the "h".
  expect(everything(result) + JSON.stringify(service.requests[1].body)).not.toContain('unter2')
  expect(JSON.stringify(service.requests[1].body)).toContain('The key is [hidden] today.')
})

test('with splitOutput, text reaches the consumer while the model is still answering', async () => {
  let received = ''
  const meanwhile = () => vi.waitUntil(() => received, { timeout: 20_000 })
  const service = await startService(routes.Anthropic.format, [{ text: SECRET, meanwhile }])
  const model = routes.Anthropic.model(service.url, 'claude-sonnet-4-5')
  const { settings } = wrap({ model, plugins: [{ ...hiding, ...byWord }] })
  for await (const text of streamText({ ...settings, prompt: 'Go.' }).textStream) received += text
  expect(received).toBe('The key is [hidden] today.')
})

test('a late block follows the text that was already released', async () => {
  const { url } = await modelServer([SECRET])
  const { settings } = wrap({ model: sdkModel(url), plugins: [{ ...blocking, ...byWord }] })
  expect(deltasOf((await streamed({ ...settings, prompt: 'Go.' })).parts)).toEqual(['The ', 'key ', 'is ', 'Withheld.'])
})

test('without onOutput, the SDK gets the very parts of the provider, in order', async () => {
  const { url } = await modelServer(() => ({ thinking: 'Hm.', text: SECRET, calls: [call('stock', {}, 'a')] }))
  const partsOf = async (model) => {
    const prompt = [{ role: 'user', content: [{ type: 'text', text: 'Go.' }] }]
    const parts = []
    for await (const part of (await model.doStream({ prompt, maxOutputTokens: 9, includeRawChunks: true })).stream)
      parts.push(part)
    return JSON.stringify(parts).replace(/msg_[\w-]+/g, 'msg')
  }
  expect(await partsOf(wrap({ model: sdkModel(url) }).model)).toBe(await partsOf(sdkModel(url)))
})

test('a reply that onOutput leaves alone keeps its body', async () => {
  const { url } = await modelServer(['Fine.'])
  const { settings } = wrap({ model: sdkModel(url), plugins: [hiding] })
  const { steps } = await generateText({ ...settings, prompt: 'Go.', include })
  expect(steps[0].response.body.content).toEqual([{ type: 'text', text: 'Fine.' }])
})

test("a browser gets only the block's message", async () => {
  const { url } = await modelServer([{ text: SECRET, calls: [call('stock')] }])
  const { chat } = await startChat({ model: sdkModel(url), tools: toolsOf(), plugins: [blocking], approve: 'pause' })
  await chat.sendMessage({ text: 'Go.' })
  expect(chat.lastMessage.parts.at(-1)).toMatchObject({ text: 'Withheld.', state: 'done' })
  expect(JSON.stringify(chat.messages)).not.toMatch(/hunter2|stock/)
})

test('a browser gets reasoning that stands between two calls in its place', async () => {
  const calling = (id) => [
    { type: 'tool-input-start', id, toolName: 'stock' },
    { type: 'tool-input-end', id },
    { type: 'tool-call', toolCallId: id, toolName: 'stock', input: '{}' },
  ]
  const thinking = ['start', 'delta', 'end'].map((step) => ({ type: `reasoning-${step}`, id: 'r', delta: 'Hm.' }))
  const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }
  const finish = { type: 'finish', finishReason: { unified: 'tool-calls', raw: 'tool_use' }, usage }
  const parts = [...calling('a'), ...thinking, ...calling('b'), finish]
  const model = { ...scriptedModel([]), doStream: async () => ({ stream: ReadableStream.from(parts) }) }
  const { chat } = await startChat({ model, tools: { stock: { inputSchema: z.object({}) } } })
  await chat.sendMessage({ text: 'Go.' })
  expect(chat.lastMessage.parts.map(({ type }) => type)).toEqual([
    'step-start',
    'tool-stock',
    'reasoning',
    'tool-stock',
  ])
})
