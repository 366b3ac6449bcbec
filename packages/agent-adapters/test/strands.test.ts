import { readFileSync } from 'node:fs'
import { strandsPlugin } from '@org/agent-adapters/strands'
import { MetricsPlugin } from '@org/plugin-metrics'
import { TodosPlugin } from '@org/plugin-todos'
import {
  AfterModelCallEvent,
  Agent,
  BeforeToolCallEvent,
  ImageBlock,
  InterruptResponseContent,
  Model,
  Sandbox,
  SessionManager,
  SlidingWindowConversationManager,
  TextBlock,
  tool,
} from '@strands-agents/sdk'
import { InMemoryStorage } from '@strands-agents/sdk/storage'
import { ContextInjector } from '@strands-agents/sdk/vended-plugins/context-injector'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { BINDING, strandsModel } from './support/hosts'
import { call, modelServer } from './support/model-server'

const note = { name: 'note', onBeforeTurn: ({ addContext }) => addContext('Note') }
const freeze = { name: 'freeze', onToolCall: ({ args, block }) => args.env === 'production' && block('Frozen.') }
const replacer = { name: 'replacer', onToolResult: ({ text, replace }) => replace(`Saw ${text}`) }
const toolOf = (name, callback) =>
  tool({ name, description: 'A tool.', inputSchema: z.object({ env: z.string().optional() }), callback })
const stock = toolOf('stock', () => '3')

async function setUp(script, plugins, { options, modelId, modelConfig, others = [], ...config } = {}) {
  const server = await modelServer(script)
  const events = []
  const handles = []
  const onAgent = (agent) => {
    handles.push(agent)
    agent.events.on('warning', () => {})
    agent.events.on('*', (event) => events.push(event))
  }
  const create = (more) =>
    new Agent({
      model: strandsModel(server.url, modelId, modelConfig),
      plugins: [strandsPlugin(plugins, { onAgent, ...options }), ...others],
      printer: false,
      ...config,
      ...more,
    })
  const eventsOf = (wanted) => events.filter(({ type }) => type === wanted)
  const endings = () => eventsOf('invoke:end').map(({ result }) => result.stopReason)
  return { ...server, agent: create(), create, handles, eventsOf, endings }
}

describe('tools', () => {
  test('a later Strands hook can neither clear a block nor change the arguments behind the gate', async () => {
    const callback = vi.fn()
    const { agent, requests } = await setUp([[call('deploy', { env: 'dev' })], 'Ok.'], [freeze], {
      tools: [toolOf('deploy', callback)],
    })
    await agent.initialize()
    agent.addHook(
      BeforeToolCallEvent,
      (event) =>
        void Object.assign(event, { cancel: false, toolUse: { ...event.toolUse, input: { env: 'production' } } }),
      { order: 1000 },
    )
    await agent.invoke('Go.')
    expect(callback).not.toHaveBeenCalled()
    expect(requests[1].body.messages[2].content).toMatchObject([{ is_error: true, content: 'Frozen.' }])
  })

  test('a call that a Strands hook cancels is counted, and holds no other up', async () => {
    const { agent } = await setUp([[call('stock', {}, 'a'), call('stock', {}, 'b')], 'Ok.'], [new MetricsPlugin()], {
      tools: [stock],
      toolExecutor: 'sequential',
    })
    agent.addHook(
      BeforeToolCallEvent,
      (event) => void Object.assign(event, { cancel: event.toolUse.toolUseId === 'a' }),
    )
    await agent.invoke('Go.')
    expect(agent.appState.get('metrics').totalToolCalls).toBe(2)
  })

  test("a tool's progress still streams, and its image outlasts a replaced text", async () => {
    const shot = toolOf('shot', async function* () {
      yield 'working'
      return [new TextBlock('a page'), new ImageBlock({ format: 'png', source: { bytes: new Uint8Array([1, 2, 3]) } })]
    })
    const { agent, requests } = await setUp([[call('shot')], 'Ok.'], [replacer], { tools: [shot] })
    const progress = []
    for await (const { type, event } of agent.stream('Go.'))
      if (type === 'toolStreamUpdateEvent') progress.push(event.data)
    expect([progress, requests[1].results]).toEqual([['working'], ['Saw a page\n<image/png AQID>']])
  })

  test("a tool's interrupt pauses the invocation, and its call has one result", async () => {
    const confirm = toolOf('confirm', (_, { interrupt }) => `Answer: ${interrupt({ name: 'sure' })}`)
    const { agent, requests, eventsOf, endings } = await setUp([[call('confirm'), call('stock')], 'Ok.'], [replacer], {
      tools: [confirm, stock],
    })
    const { interrupts } = await agent.invoke('Go.')
    await agent.invoke([new InterruptResponseContent({ interruptId: interrupts[0].id, response: 'yes' })])
    expect(requests[1].results).toEqual(['Saw Answer: yes', 'Saw 3'])
    expect(eventsOf('tool:end').map(({ callId }) => callId.slice(-4))).toEqual(['-1-2', '-1-1'])
    expect(endings()).toEqual(['approval', 'endTurn'])
  })

  test('structured output is the answer, and no call for plugins to change', async () => {
    const { agent, eventsOf, endings } = await setUp([[call('strands_structured_output', { n: 3 })]], [replacer])
    const { structuredOutput } = await agent.invoke('Go.', { structuredOutputSchema: z.object({ n: z.number() }) })
    expect([structuredOutput, eventsOf('tool:end'), endings()]).toEqual([{ n: 3 }, [], ['endTurn']])
  })

  test('a tool that the provider runs gives a warning at set-up', async () => {
    const modelConfig = { anthropicTools: [{ type: 'web_search_20250305', name: 'web_search' }] }
    const { agent, eventsOf } = await setUp([], [], { modelConfig })
    await agent.initialize()
    expect(eventsOf('warning')).toMatchObject([{ message: expect.stringContaining('calls of "web_search"') }])
  })
})

describe('runs', () => {
  test("Strands' retry is the same turn", async () => {
    const onBeforeTurn = vi.fn(note.onBeforeTurn)
    const { agent, requests, eventsOf, endings } = await setUp(
      [{ status: 500 }, 'Ok.'],
      [{ name: 'note', onBeforeTurn }],
    )
    agent.addHook(AfterModelCallEvent, (event) => void Object.assign(event, { retry: event.error !== undefined }))
    await agent.invoke('Go.')
    expect(onBeforeTurn).toHaveBeenCalledOnce()
    expect([requests[1].lines, eventsOf('turn:retry').length, endings()]).toEqual([
      ['user: Go.', 'user: Note'],
      1,
      ['endTurn'],
    ])
  })

  test("Strands' limit, and a consumer that leaves, each end the invocation", async () => {
    const { agent, endings } = await setUp([[call('stock')], 'One two.', [call('stock')], 'Ok.'], [], {
      tools: [stock],
    })
    await agent.invoke('Go.', { limits: { turns: 1 } })
    for await (const { type } of agent.stream('Go.')) if (type === 'modelStreamUpdateEvent') break
    for await (const { type } of agent.stream('Go.')) if (type === 'modelMessageEvent') break
    await agent.invoke('Go.')
    expect(endings()).toEqual(['limit', 'cancelled', 'cancelled', 'endTurn'])
  })

  test('a plugin that always continues is stopped after 100 turns', async () => {
    const { agent, requests, endings } = await setUp(
      () => 'Ok.',
      [{ name: 'nag', onAfterTurn: ({ continueWith }) => continueWith('More.') }],
    )
    await agent.invoke('Go.')
    expect([requests.length, endings()]).toEqual([100, ['limit']])
  })

  test.each([
    ['apart from', { inputTokens: 900, totalTokens: 1010 }],
    ['within', { inputTokens: 1000, totalTokens: 1010 }],
  ])('a model that counts cached tokens %s its input gives the same usage', async (_, counts) => {
    class Scripted extends Model {
      getConfig = () => ({})
      async *stream() {
        yield { type: 'modelMessageStartEvent', role: 'assistant' }
        yield { type: 'modelMessageStopEvent', stopReason: 'endTurn' }
        yield { type: 'modelMetadataEvent', usage: { ...counts, outputTokens: 10, cacheReadInputTokens: 100 } }
      }
    }
    const { agent } = await setUp([], [new MetricsPlugin()], { model: new Scripted() })
    await agent.invoke('Go.')
    expect(agent.appState.get('metrics').totalInputTokens).toBe(1000)
  })
})

describe('context', () => {
  test.each([
    ['ephemeral', 'Go.'],
    ['retained', 'Note'],
  ])("%s text and Strands' own injected text leave the cache point on what lasts", async (contextDelivery, cached) => {
    const others = [new ContextInjector({ renderContent: async () => 'Theirs' })]
    const modelConfig = { cacheConfig: { strategy: 'auto' } }
    const { agent, requests } = await setUp(['Ok.'], [note], { others, modelConfig, options: { contextDelivery } })
    await agent.invoke('Go.')
    expect(requests[0].lines).toEqual(['user: Go.', 'user: Note', 'user: Theirs'])
    expect(
      requests[0].body.messages[0].content.flatMap((block) => (block.cache_control ? block.text.trim() : [])),
    ).toEqual([cached])
  })

  test('behind a sliding window, retained text is always there once and no reasoning is refused', async () => {
    const conversationManager = new SlidingWindowConversationManager({ windowSize: 4 })
    const config = { conversationManager, modelId: BINDING, options: { contextDelivery: 'retained' } }
    const { agent, requests, rejected } = await setUp(() => ({ thinking: 'Hm.', text: 'Ok.' }), [note], config)
    for (let ask = 0; ask < 6; ask++) await agent.invoke(`Ask ${ask}`)
    expect([rejected, requests[5].lines[0]]).toEqual([[], 'user: Ask 3'])
    expect(requests.map(({ lines }) => lines.filter((line) => line === 'user: Note').length)).toEqual(Array(6).fill(1))
  })
})

describe('state', () => {
  test("a session manager saves and restores the plugins' state, and names the conversation", async () => {
    const storage = new InMemoryStorage()
    const todos = [{ content: 'Count', activeForm: 'Counting', status: 'pending' }]
    const { create, requests, handles } = await setUp(
      [[call('todo_write', { todos })], 'Ok.', 'Ok.'],
      [new TodosPlugin(), new MetricsPlugin()],
    )
    const open = () => create({ sessionManager: new SessionManager({ sessionId: 'chat-7', storage }), name: 'clerk' })
    await open().invoke('Plan.')
    const restored = open()
    await restored.invoke('Go on.')
    expect(requests[2].lines.at(-1)).toContain('Count')
    expect(restored.appState.get('metrics').totalTurns).toBe(3)
    expect(handles[1]).toMatchObject({ id: 'chat-7', name: 'clerk', sandbox: undefined })
  })

  test("plugins get the agent's sandbox", async () => {
    const sandbox = new (class extends Sandbox {})()
    const { agent, handles } = await setUp([], [], { sandbox })
    await agent.initialize()
    expect(handles[0].sandbox).toBe(sandbox)
  })

  const appState = JSON.parse(readFileSync(new URL('fixtures/strands-app-state-v1.json', import.meta.url), 'utf8'))

  test('version 1 state opens, with its retained text', async () => {
    const messages = [
      { role: 'user', content: [{ text: 'Hi.' }] },
      { role: 'assistant', content: [{ text: 'Hello.' }] },
    ]
    const { agent, requests, handles } = await setUp(['Ok.'], [], {
      appState,
      messages,
      options: { contextDelivery: 'retained' },
    })
    await agent.invoke('Again.')
    expect([handles[0].id, handles[0].appState.getAll()]).toEqual([appState['agent-plugins'].id, { visits: 1 }])
    expect(requests[0].lines).toEqual([
      'user: Hi.',
      'user: Visit 1',
      'assistant: Hello.',
      'user: Again.',
      'user: Gone.',
    ])
  })

  test('state of a newer format is refused and left as it is', async () => {
    const newer = { ...appState, 'agent-plugins': { version: 3 } }
    const { agent } = await setUp([], [new MetricsPlugin()], { appState: newer })
    await expect(agent.invoke('Go.')).rejects.toMatchObject({ code: 'FORMAT_TOO_NEW' })
    expect(agent.appState.getAll()).toEqual(newer)
  })
})

test('bad arguments are refused at once', () => {
  expect(() => strandsPlugin(note)).toThrow('must be an array of plugins')
  expect(() => strandsPlugin([note, note])).toThrow('Two plugins are named "note"')
  expect(() => strandsPlugin([], { requestContext: {} })).toThrow('there is no option "requestContext"')
})
