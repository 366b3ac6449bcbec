import { readFileSync } from 'node:fs'
import { createAnthropic } from '@ai-sdk/anthropic'
import { withPlugins } from '@org/agent-adapters/ai-sdk'
import { scriptedModel } from '@org/agent-testing'
import { MetricsPlugin } from '@org/plugin-metrics'
import { convertToModelMessages, generateText, isStepCount, streamText } from 'ai'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { BINDING, sdkModel } from './support/hosts'
import { call, modelServer } from './support/model-server'

const note = { name: 'note', onBeforeTurn: ({ addContext }) => addContext('Note') }
const replacer = { name: 'replacer', onToolResult: ({ text, replace }) => replace(`Saw ${text}`) }
const anyInput = z.object({})

async function setUp(script, { modelId, ...options }) {
  const server = await modelServer(script)
  const events = []
  const onAgent = (agent) => {
    agent.events.on('warning', () => {})
    agent.events.on('*', (event) => events.push(event))
  }
  const wrap = (more) => {
    const { model, tools, ...rest } = withPlugins({
      model: sdkModel(server.url, modelId),
      plugins: [],
      onAgent,
      ...options,
      ...more,
    })
    return { ...rest, settings: { model, tools, stopWhen: isStepCount(5), maxOutputTokens: 1000 } }
  }
  return { ...server, ...wrap(), wrap, eventsOf: (wanted) => events.filter(({ type }) => type === wanted) }
}

describe('tools', () => {
  test("an untouched call gives the tool's own output or error, and the tool may change its arguments", async () => {
    const failure = new RangeError('No.')
    const tools = {
      sort: { inputSchema: z.object({ n: z.array(z.number()) }), execute: ({ n }) => ({ sorted: n.sort() }) },
      crash: { inputSchema: anyInput, execute: () => Promise.reject(failure) },
    }
    const { settings } = await setUp([[call('sort', { n: [2, 1] }), call('crash')], 'Ok.'], { tools })
    const { steps } = await generateText({ ...settings, prompt: 'Go.' })
    expect(steps[0].toolResults[0].output).toEqual({ sorted: [1, 2] })
    expect(steps[0].content.at(-1).error).toBe(failure)
  })

  test('plugins see what toModelOutput gives, and their replacement survives a trip through UI messages', async () => {
    const toModelOutput = ({ output }) => ({ type: 'text', value: `${output.rows.length} rows` })
    const tools = { sql: { inputSchema: anyInput, execute: () => ({ rows: [1, 2] }), toModelOutput } }
    const { settings, requests } = await setUp([[call('sql')], 'Ok.'], { tools, plugins: [replacer] })
    const [{ output }] = (await generateText({ ...settings, prompt: 'Go.' })).steps[0].toolResults
    expect(requests[1].results).toEqual(['Saw 2 rows'])
    expect(output).toEqual(fixture('ai-sdk-output-v1'))

    const part = {
      type: 'tool-sql',
      toolCallId: 'a',
      state: 'output-available',
      input: {},
      output: fixture('ai-sdk-output-v1'),
    }
    const messages = await convertToModelMessages([{ role: 'assistant', parts: [part] }], settings)
    expect(messages[1].content[0].output).toEqual({ type: 'text', value: 'Saw 2 rows' })
  })

  test('a generator still streams its progress, and plugins get its last output', async () => {
    async function* execute() {
      yield 'working'
      yield 'done'
    }
    const { settings, requests } = await setUp([[call('job')], 'Ok.'], {
      tools: { job: { inputSchema: anyInput, execute } },
      plugins: [replacer],
    })
    const outputs = []
    for await (const part of streamText({ ...settings, prompt: 'Go.' }).stream)
      if (part.preliminary) outputs.push(part.output)
    expect([outputs[0], requests[1].results]).toEqual(['working', ['Saw done']])
  })

  test("a tool's own timeout fails that call and not the invocation", async () => {
    const execute = (_, { abortSignal }) =>
      new Promise((_, reject) => abortSignal.addEventListener('abort', () => reject(abortSignal.reason)))
    const { settings, eventsOf } = await setUp([[call('hang')], 'Ok.'], {
      tools: { hang: { inputSchema: anyInput, execute } },
    })
    await generateText({ ...settings, prompt: 'Go.', timeout: { toolMs: 200 } })
    expect([eventsOf('tool:end')[0].status, eventsOf('invoke:end')[0].result.stopReason]).toEqual(['error', 'endTurn'])
  })

  test.each([
    ['runs with arguments converted once', 2, [200]],
    ['can still be blocked', 9, []],
  ])("a call that the SDK's own approval resumes in another request %s", async (_, n, paid) => {
    const ran = []
    const inputSchema = z.object({ n: z.number().overwrite((n) => n * 100) })
    const tools = { pay: { inputSchema, needsApproval: true, execute: ({ n }) => ran.push(n) } }
    const plugins = [
      { name: 'cap', onToolInput() {}, onToolCall: ({ args, block }) => args.n > 500 && block('Too much.') },
      new MetricsPlugin(),
    ]
    const first = await setUp([[call('pay', { n })], 'Ok.'], { tools, plugins })
    const messages = [{ role: 'user', content: 'Pay.' }]
    const paused = await generateText({ ...first.settings, messages, onEnd: first.onEnd })
    const { approvalId } = paused.content.find(({ type }) => type === 'tool-approval-request')
    messages.push(...paused.responseMessages, {
      role: 'tool',
      content: [{ type: 'tool-approval-response', approvalId, approved: true }],
    })

    const second = first.wrap({ snapshot: first.snapshot() })
    await generateText({ ...second.settings, messages })
    expect(ran).toEqual(paid)
    expect(second.agent.appState.get('metrics').totalToolCalls).toBe(1)
    expect(first.eventsOf('invoke:end').map(({ result }) => result.stopReason)).toEqual(['approval', 'endTurn'])
  })

  test('tools that a provider or a browser runs give a warning at set-up, and are offered as they are', async () => {
    const tools = {
      search: createAnthropic({ apiKey: 'dummy' }).tools.webSearch_20250305(),
      locate: { inputSchema: anyInput },
    }
    const { settings, eventsOf, requests } = await setUp(['Ok.'], { tools })
    expect(eventsOf('warning')).toMatchObject([{ message: expect.stringContaining('calls of "search", "locate"') }])
    await generateText({ ...settings, prompt: 'Go.' })
    expect(requests[0].tools).toEqual(['web_search', 'locate'])
  })
})

describe('runs', () => {
  test.each([generateText, streamText])("the SDK's retry is the same turn of the same invocation (%#)", async (run) => {
    const onBeforeTurn = vi.fn(note.onBeforeTurn)
    const { settings, requests, eventsOf } = await setUp([{ status: 529 }, 'Ok.'], {
      plugins: [{ name: 'note', onBeforeTurn }],
    })
    expect(await (await run({ ...settings, prompt: 'Go.', onError() {} })).text).toBe('Ok.')
    expect(onBeforeTurn).toHaveBeenCalledOnce()
    expect(requests[1].lines).toEqual(['user: Go.', 'user: Note'])
    const [first, second] = eventsOf('invoke:start')
    expect(second).toEqual({ ...first, resumed: true })
  })

  test.each([true, false])('a run that stopWhen ends is reported as a limit (with onEnd: %s)', async (passed) => {
    const tools = { stock: { inputSchema: anyInput, execute: () => '3' } }
    const { settings, onEnd, eventsOf } = await setUp([[call('stock')], 'Ok.'], { tools })
    await generateText({ ...settings, prompt: 'Go.', stopWhen: isStepCount(1), onEnd: passed ? onEnd : undefined })
    expect(eventsOf('invoke:end')).toHaveLength(passed ? 1 : 0)
    await generateText({ ...settings, prompt: 'Again.' })
    expect(eventsOf('invoke:end').map(({ result }) => result.stopReason)).toEqual(['limit', 'endTurn'])
  })

  test('a second run at the same time is refused, and the first is unharmed', async () => {
    const second = () => generateText({ ...app.settings, prompt: 'Two.' }).catch(({ code }) => `Refused: ${code}`)
    const app = await setUp([second], {})
    expect((await generateText({ ...app.settings, prompt: 'One.' })).text).toBe('Refused: AGENT_BUSY')
  })

  test('a stream that nobody reads does not keep the conversation busy', async () => {
    const { settings, eventsOf } = await setUp(['One two three.', 'Ok.'], {})
    await settings.model.doStream({
      prompt: [{ role: 'user', content: [{ type: 'text', text: 'Go.' }] }],
      maxOutputTokens: 10,
    })
    await vi.waitUntil(() => eventsOf('invoke:end')[0], { timeout: 30_000 })
    expect((await generateText({ ...settings, prompt: 'Again.' })).text).toBe('Ok.')
  })
})

describe('context', () => {
  const tools = { stock: { inputSchema: anyInput, execute: () => ({ left: 3 }) } }

  test('joins the last result for a model that is not known to take text after it', async () => {
    const model = scriptedModel([{ calls: [{ toolName: 'stock' }] }, 'Ok.'])
    const { settings } = (await setUp([], { tools, plugins: [note] })).wrap({ model })
    await generateText({ ...settings, prompt: 'Go.' })
    expect(model.requests[1].prompt.at(-1).content[0].output).toEqual({ type: 'text', value: '{"left":3}\n\nNote' })
  })

  test("goes after the app's cache markers, and instructions before them", async () => {
    const providerOptions = { anthropic: { cacheControl: { type: 'ephemeral' } } }
    const { settings, requests } = await setUp(['Ok.'], { plugins: [{ ...note, getInstructions: () => 'Be brief.' }] })
    const instructions = { role: 'system', content: 'Sell.', providerOptions }
    await generateText({ ...settings, instructions, messages: [{ role: 'user', content: 'Go.', providerOptions }] })
    const { system, messages } = requests[0].body
    expect([...system, ...messages[0].content].map((block) => [block.text, 'cache_control' in block])).toEqual([
      ['Sell.\n\nBe brief.', true],
      ['Go.', true],
      ['Note', false],
    ])
  })

  test('a binding model is asked to drop its stale reasoning itself', async () => {
    const { settings, requests } = await setUp([{ thinking: 'Hm.', calls: [call('stock')] }, 'Ok.'], {
      tools,
      plugins: [note],
      modelId: BINDING,
    })
    await generateText({ ...settings, prompt: 'Go.' })
    expect(requests[1]).toMatchObject({
      stale: 1,
      body: { thinking: { block_binding: { prefix_mismatch_behavior: 'drop_block' } } },
    })
  })

  test('retained text is sent anew when the app has trimmed the history', async () => {
    const { settings, requests } = await setUp(['Ok.', 'Ok.'], { plugins: [note], contextDelivery: 'retained' })
    await generateText({ ...settings, prompt: 'First.' })
    const messages = ['Summary.', 'Yes.', 'Third.'].map((content, index) => ({
      role: index === 1 ? 'assistant' : 'user',
      content,
    }))
    await generateText({ ...settings, messages })
    expect(requests[1].lines).toEqual(['user: Summary.', 'assistant: Yes.', 'user: Third.', 'user: Note'])
  })
})

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'))

describe('options', () => {
  const model = scriptedModel([])
  const snapshot = fixture('ai-sdk-snapshot-v1')

  test('a version 1 snapshot opens, with its state and retained text', async () => {
    const { settings, agent, requests } = await setUp(['Ok.'], { snapshot, contextDelivery: 'retained' })
    const messages = ['Hi.', 'Hello.', 'Again.'].map((content, index) => ({
      role: index === 1 ? 'assistant' : 'user',
      content,
    }))
    await generateText({ ...settings, messages })
    expect([agent.id, agent.appState.get('visits')]).toEqual([snapshot.id, 1])
    expect(requests[0].lines).toEqual([
      'user: Hi.',
      'user: Visit 1',
      'assistant: Hello.',
      'user: Again.',
      'user: Gone.',
    ])
  })

  test.each([
    [{ model: 'anthropic/claude-sonnet-4.5' }, 'INVALID_OPTION', 'gateway(name)'],
    [{ tools: [] }, 'INVALID_OPTION', '"tools" must be an object'],
    [{ plugins: [MetricsPlugin] }, 'INVALID_OPTION', 'call it first'],
    [{ contextDelivery: 'kept' }, 'INVALID_OPTION', '"retained"'],
    [{ snapshot: JSON.stringify(snapshot) }, 'INVALID_OPTION', 'parsed'],
    [{ snapshot: { ...snapshot, version: 3 } }, 'FORMAT_TOO_NEW', 'Upgrade @org/agent-adapters'],
    [{ snapshot: { ...snapshot, appState: null } }, 'RECORD_DAMAGED', '"appState"'],
    [
      { snapshot: { ...snapshot, placement: { ...snapshot.placement, notes: [null] } } },
      'RECORD_DAMAGED',
      '"placement"',
    ],
  ])('bad options are refused by name (%#)', (options, code, words) => {
    expect(() => withPlugins({ model, plugins: [], ...options })).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(words) }),
    )
  })
})
