import { Command, interrupt } from '@langchain/langgraph'
import { MetricsPlugin } from '@org/plugin-metrics'
import { TodosPlugin } from '@org/plugin-todos'
import {
  createMiddleware,
  humanInTheLoopMiddleware,
  modelRetryMiddleware,
  ToolMessage,
  tool,
  toolRetryMiddleware,
  toolStrategy,
} from 'langchain'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { setUp, thread, toolOf } from './support/langchain-app'
import { call } from './support/model-server'

const replacer = { name: 'replacer', onToolResult: ({ text, replace }) => replace(`Saw ${text}`) }
const stock = toolOf('stock', () => '3')
const go = { messages: 'Go.' }

describe('tools', () => {
  test("a tool's command keeps its update, and a replaced message its artifact", async () => {
    const pay = toolOf('pay', (_, { toolCall }) => {
      const messages = [new ToolMessage({ tool_call_id: toolCall.id, content: 'paid' })]
      return new Command({ update: { balance: 5, messages } })
    })
    const report = toolOf('report', () => ['2 rows', [1, 2]], { responseFormat: 'content_and_artifact' })
    const config = { tools: [pay, report], stateSchema: z.object({ balance: z.number().optional() }) }
    const { agent, requests } = await setUp(
      [[call('pay'), call('report')], 'Ok.'],
      [replacer, new MetricsPlugin()],
      config,
    )
    const { balance, messages } = await agent.invoke(go, thread)
    expect([balance, messages[3].artifact, requests[1].results]).toEqual([5, [1, 2], ['Saw paid', 'Saw 2 rows']])
  })

  test("a tool's image outlasts a replaced text", async () => {
    const shot = toolOf('shot', () => [
      { type: 'text', text: 'a page' },
      { type: 'image_url', image_url: { url: 'data:image/png;base64,AQID' } },
    ])
    const { agent, requests } = await setUp([[call('shot')], 'Ok.'], [replacer], { tools: [shot] })
    await agent.invoke(go, thread)
    expect(requests[1].results).toEqual(['Saw a page\n<image/png AQID>'])
  })

  test('tools that take a bare string or JSON Schema are gated too', async () => {
    const echo = tool((text) => text, { name: 'echo', description: 'Echoes.' })
    const count = toolOf('count', ({ n }) => `${n}`, {
      schema: { type: 'object', properties: { n: { type: 'number' } } },
    })
    const guard = {
      name: 'guard',
      onToolCall: ({ args, block }) => (args.input === 'rm' || args.n === 0) && block('No.'),
    }
    const calls = [
      call('echo', { input: 'hi' }),
      call('echo', { input: 'rm' }),
      call('count', { n: 1 }),
      call('count', { n: 0 }),
    ]
    const { agent, requests } = await setUp([calls, 'Ok.'], [guard], { tools: [echo, count] })
    await agent.invoke(go, thread)
    expect(requests[1].results).toEqual(['hi', 'No.', '1', 'No.'])
  })

  test.each([
    ['before', 'Saw 3'],
    ['after', 'Saw There is no tool named "stock".'],
  ])('a tool that a middleware listed %s adds for the turn never runs past the plugins', async (where, result) => {
    const dynamic = createMiddleware({
      name: 'dynamic',
      wrapModelCall: (request, handler) => handler({ ...request, tools: [...request.tools, stock] }),
      wrapToolCall: (request, handler) => handler({ ...request, tool: stock }),
    })
    const { agent, requests } = await setUp([[call('stock')], 'Ok.'], [replacer], { [where]: [dynamic] })
    await agent.invoke(go, thread)
    expect(requests[1].results).toEqual([expect.stringContaining(result)])
  })

  test('a tool that the provider runs gives one warning, before the first model call', async () => {
    const { agent, eventsOf, requests } = await setUp(['Ok.', 'Ok.'], [], {
      tools: [{ type: 'web_search_20250305', name: 'web_search' }],
    })
    await agent.invoke(go, thread)
    await agent.invoke(go, thread)
    expect(eventsOf('warning')).toMatchObject([{ message: expect.stringContaining('calls of "web_search"') }])
    expect(requests[0].tools).toEqual(['web_search'])
  })

  test("a tool with a plugin tool's name is refused", async () => {
    const { agent } = await setUp([], [new TodosPlugin()], { tools: [toolOf('todo_write', () => '')] })
    await expect(agent.invoke(go, thread)).rejects.toThrow('"todo_write" comes from both the agent and plugin')
  })

  test('a retry middleware that follows ours retries behind one gate', async () => {
    const flaky = vi.fn().mockRejectedValueOnce(new Error('Busy.')).mockResolvedValue('3')
    const config = { tools: [toolOf('stock', flaky)], after: [toolRetryMiddleware({ initialDelayMs: 1 })] }
    const { agent, requests, eventsOf } = await setUp([[call('stock')], 'Ok.'], [replacer], config)
    await agent.invoke(go, thread)
    expect([requests[1].results, eventsOf('tool:end').length]).toEqual([['Saw 3'], 1])
  })

  test('the messages stream has the result that the model gets', async () => {
    const { agent } = await setUp([[call('stock')], 'Ok.'], [replacer, new MetricsPlugin()], { tools: [stock] })
    const results = []
    for await (const [message] of await agent.stream(go, { ...thread, streamMode: 'messages' })) {
      if (message.type === 'tool') results.push(message.text)
    }
    expect(results).toEqual(['Saw 3'])
  })
})

describe('interrupts', () => {
  const todos = [{ content: 'Count', activeForm: 'Counting', status: 'pending' }]

  describe.each(['the same process', 'another process'])('resumed in %s', (where) => {
    const resume = (app, value) =>
      (where === 'another process' ? app.restart() : app.agent).invoke(new Command({ resume: value }), thread)

    test.each([
      [{ approved: true }, 'Paid.'],
      [{ approved: false, reason: 'Too dear.' }, 'Too dear.'],
    ])(
      'approve can wait for a person with interrupt(), and a finished call keeps its state (%j)',
      async (decision, result) => {
        const oneCall = {
          name: 'one-call',
          onToolCall({ agent, toolName, resumed, block, requireApproval }) {
            if (toolName !== 'pay' || resumed) return
            if (agent.appState.get('paid')) block('Only once.')
            agent.appState.set('paid', true)
            requireApproval('Sure?')
          },
        }
        const pay = vi.fn(() => 'Paid.')
        const config = { tools: [toolOf('pay', pay)], options: { approve: (approval) => interrupt(approval) } }
        const app = await setUp(
          [[call('todo_write', { todos }), call('pay')], 'Ok.'],
          [oneCall, new TodosPlugin()],
          config,
        )
        const [{ value }] = (await app.agent.invoke(go, thread)).__interrupt__
        expect([value.toolName, value.reason, pay.mock.calls]).toEqual(['pay', 'Sure?', []])

        await resume(app, decision)
        expect(app.requests[1].results[1]).toContain(result)
        expect(pay).toHaveBeenCalledTimes(decision.approved ? 1 : 0)
        expect((await app.stored()).appState.todos).toEqual(todos)
        expect(app.eventsOf('tool:end')[1].callId).toBe(value.id)
        expect(app.endings()).toEqual(['approval', 'endTurn'])
        expect(app.eventsOf('invoke:end')[1].result.usage.inputTokens).toBe(200)
      },
    )

    test("a tool's own interrupt is no error, and its call has one result", async () => {
      const confirm = toolOf('confirm', () => `Answer: ${interrupt('Sure?')}`)
      const app = await setUp([[call('confirm')], 'Ok.'], [replacer, new MetricsPlugin()], { tools: [confirm] })
      await app.agent.invoke(go, thread)
      await resume(app, 'yes')
      expect(app.requests[1].results).toEqual(['Saw Answer: yes'])
      expect((await app.stored()).appState.metrics).toMatchObject({ totalTurns: 2, totalToolCalls: 1 })
    })

    test("a call that LangChain's own review approved can still be blocked", async () => {
      const before = [humanInTheLoopMiddleware({ interruptOn: { stock: true } })]
      const guard = { name: 'guard', onToolCall: ({ block }) => block('No.') }
      const app = await setUp([[call('stock')], 'Ok.'], [guard], { tools: [stock], before })
      await app.agent.invoke(go, thread)
      await resume(app, { decisions: [{ type: 'approve' }] })
      expect(app.requests[1].results).toEqual(['No.'])
    })
  })
})

describe('runs', () => {
  test('structured output comes through, and its turn is counted', async () => {
    const responseFormat = toolStrategy(z.object({ n: z.number() }))
    const script = [[call('stock')], ({ tools }) => [call(tools.at(-1), { n: 3 })]]
    const { agent, stored, endings } = await setUp(script, [new MetricsPlugin()], { tools: [stock], responseFormat })
    expect((await agent.invoke(go, thread)).structuredResponse).toEqual({ n: 3 })
    expect([(await stored()).appState.metrics.totalTurns, endings()]).toEqual([2, ['endTurn']])
  })

  test('a tool with returnDirect ends the invocation', async () => {
    const { agent, endings } = await setUp([[call('stock')]], [new MetricsPlugin()], {
      tools: [toolOf('stock', () => '3', { returnDirect: true })],
    })
    expect([(await agent.invoke(go, thread)).messages.at(-1).text, endings()]).toEqual(['3', ['endTurn']])
  })

  test("another middleware's retry is the same turn", async () => {
    const onBeforeTurn = vi.fn(({ addContext }) => addContext('Note'))
    const before = [modelRetryMiddleware({ initialDelayMs: 1 })]
    const { agent, requests } = await setUp([{ status: 500 }, 'Ok.'], [{ name: 'note', onBeforeTurn }], { before })
    await agent.invoke(go, thread)
    expect(onBeforeTurn).toHaveBeenCalledOnce()
    expect(requests[1].lines).toEqual(['user: Go.', 'user: Note'])
  })

  test('a run that passes recursionLimit ends when the next begins, with its counts', async () => {
    const script = ({ lines }) => (lines.includes('user: Stop.') ? 'Ok.' : [call('stock')])
    const { agent, endings, stored, requests } = await setUp(script, [new MetricsPlugin()], { tools: [stock] })
    await expect(agent.invoke(go, { ...thread, recursionLimit: 5 })).rejects.toThrow('Recursion limit')
    await agent.invoke({ messages: 'Stop.' }, thread)
    expect([endings().length, (await stored()).appState.metrics.totalTurns]).toEqual([2, requests.length])
  })

  test('calls that all run in one task are gated as well', async () => {
    const { agent, requests } = await setUp([[call('stock'), call('stock')], 'Ok.'], [replacer, new MetricsPlugin()], {
      tools: [stock],
      version: 'v1',
    })
    await agent.invoke(go, thread)
    expect(requests[1].results).toEqual(['Saw 3', 'Saw 3'])
  })
})
