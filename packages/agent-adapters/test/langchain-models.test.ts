import { Command, interrupt } from '@langchain/langgraph'
import { Agent, tool as pluginTool, subagent } from '@org/agent'
import { pluginMiddleware } from '@org/agent-adapters/langchain'
import { requireSupport } from '@org/agent-core'
import { scriptedModel } from '@org/agent-testing'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { anthropic } from '../../agent/test/providers/service/anthropic'
import { openAiChat } from '../../agent/test/providers/service/chat-completions'
import { startService } from '../../agent/test/providers/service/service'
import { langchainModel } from './support/hosts'
import { jsonServer, openAiModel, setUp, thread, toolOf } from './support/langchain-app'
import { call, modelServer } from './support/model-server'

const go = { messages: 'Go.' }
const stock = toolOf('stock', () => '3')

async function streamed(agent) {
  let text = ''
  for await (const [message] of await agent.stream(go, { ...thread, streamMode: 'messages' })) {
    if (message.type === 'ai') text += message.text
  }
  return text
}

describe('finish reasons', () => {
  test.each([
    ['model_context_window_exceeded', 'maxTokens'],
    ['max_tokens', 'maxTokens'],
    ['refusal', 'contentFiltered'],
  ])('a reply with a call that ends with %s ends the run, and the call does not run', async (stop, ending) => {
    const run = vi.fn()
    const app = await setUp([{ calls: [call('stock')], stop }, 'Ok.'], [], { tools: [toolOf('stock', run)] })
    const { messages } = await app.agent.invoke(go, thread)
    expect([run.mock.calls, app.endings(), app.requests.length]).toEqual([[], [ending], 1])
    expect(messages.at(-1).text).toContain('cut short')
    await app.agent.invoke(go, thread)
    expect(app.requests[1].results).toEqual([expect.stringContaining(stop)])
  })

  test('a reply with no reason is whole', async () => {
    const app = await setUp([{ text: 'Ok.', stop: null }], [])
    await app.agent.invoke(go, thread)
    expect([app.endings(), app.eventsOf('warning')]).toEqual([['endTurn'], []])
  })
})

describe('the request', () => {
  test('useModel and offerTools last one turn, and a call of another tool is unknown', async () => {
    const small = await modelServer([[call('pay')]])
    const pay = vi.fn()
    const narrow = {
      name: 'narrow',
      onBeforeTurn({ turn, useModel, offerTools }) {
        if (turn > 1) return
        useModel('small')
        offerTools(['stock'])
      },
    }
    const options = { models: { small: langchainModel(small.url, 'claude-haiku-4-5') } }
    const app = await setUp(['Ok.'], [narrow], { tools: [stock, toolOf('pay', pay)], options })
    await app.agent.invoke(go, thread)
    expect([small.requests[0].tools, app.requests[0].tools, pay.mock.calls]).toEqual([['stock'], ['stock', 'pay'], []])
    expect(app.requests[0].results[0]).toContain('There is no tool named "pay"')
    expect(app.eventsOf('usage').map(({ model }) => model.modelId)).toEqual(['claude-haiku-4-5', 'claude-sonnet-4-5'])
  })

  test('a model may be given by name', async () => {
    const small = await modelServer(['Ok.'])
    vi.stubEnv('ANTHROPIC_API_KEY', 'dummy').stubEnv('ANTHROPIC_API_URL', small.url)
    onTestFinished(() => void vi.unstubAllEnvs())
    const router = { name: 'router', onBeforeTurn: ({ useModel }) => useModel('small') }
    const app = await setUp([], [router], { options: { models: { small: 'anthropic:claude-haiku-4-5' } } })
    await app.agent.invoke(go, thread)
    expect(small.requests[0].body.model).toBe('claude-haiku-4-5')
  })

  test.each([[{ models: { small: {} } }], [{ model: 3 }]])('the option %j is refused', (options) => {
    expect(() => pluginMiddleware([], options)).toThrow('LangChain chat model')
  })

  test('masks and a summary hold in another process, and the history stays whole', async () => {
    const edit = {
      name: 'edit',
      onBeforeTurn({ turn, lastMessage, mask, compact }) {
        if (turn === 2) for (const message of [1, 2]) mask({ message, part: 0 }, `Mask ${message}`)
        if (lastMessage === 'Sum up.') compact({ before: 4, summary: 'Summary.' })
      },
    }
    const app = await setUp([{ text: 'Looking.', calls: [call('stock')] }, 'A.', 'B.', 'C.', 'D.'], [edit], {
      tools: [stock],
    })
    for (const messages of ['Go.', 'More.', 'Sum up.']) await app.restart().invoke({ messages }, thread)
    const { messages } = await app.restart().invoke({ messages: 'Last.' }, thread)
    expect(app.requests[2].lines.join('|')).toBe(
      'user: Go.|assistant: Mask 1|call: stock {}|result: Mask 2|assistant: A.|user: More.',
    )
    expect(app.requests[4].lines.join('|')).toBe(
      'user: Summary.|user: More.|assistant: B.|user: Sum up.|assistant: C.|user: Last.',
    )
    expect(messages.slice(0, 3).map(({ text }) => text)).toEqual(['Go.', 'Looking.', '3'])
  })
})

describe('onModelError', () => {
  const fallback = (seen) => ({
    name: 'fallback',
    onModelError({ error, isOutage, canRetry, attempt, useModel, retry }) {
      seen.push({ code: error.code, isOutage, canRetry })
      if (!isOutage || attempt > 1) return
      useModel('backup')
      retry()
    },
  })

  async function twoProviders(script, plugins = []) {
    const [main, backup] = [await startService(anthropic, script), await startService(openAiChat, ['From the backup.'])]
    const seen = []
    const config = {
      model: langchainModel(main.url),
      tools: [stock],
      options: { models: { backup: openAiModel(backup.url) } },
    }
    return { ...(await setUp([], [fallback(seen), ...plugins], config)), backup, seen }
  }

  test('another provider takes over in the middle of a conversation', async () => {
    const app = await twoProviders([
      { reasoning: 'Private.', calls: [{ name: 'stock' }] },
      { status: 529, message: 'Overloaded' },
    ])
    expect(await streamed(app.agent)).toBe('From the backup.')
    expect([app.backup.rejections, app.endings()]).toEqual([[], ['endTurn']])
    expect(JSON.stringify(app.backup.requests[0].body)).not.toContain('Private.')
  })

  test('there is no retry once tokens have left', async () => {
    const app = await twoProviders([{ text: 'Half a', fault: 'overload' }])
    await expect(streamed(app.agent)).rejects.toThrow('Overloaded')
    expect([app.seen, app.backup.requests]).toEqual([[{ code: 'MODEL_FAILED', isOutage: true, canRetry: false }], []])
  })

  test('tokens that were held back do not prevent a retry', async () => {
    const app = await twoProviders([{ text: 'Half a', fault: 'overload' }], [{ name: 'hold', onOutput() {} }])
    expect(await streamed(app.agent)).toBe('From the backup.')
  })

  test.each([
    [anthropic, langchainModel, 400, 'prompt is too long: 210000 tokens > 200000 maximum', 'CONTEXT_TOO_LONG', false],
    [openAiChat, openAiModel, 400, "This model's maximum context length is 128000 tokens.", 'CONTEXT_TOO_LONG', false],
    [anthropic, langchainModel, 400, 'Bad field.', 'MODEL_FAILED', false],
    [anthropic, langchainModel, 401, 'No.', 'MODEL_AUTH', false],
    [anthropic, langchainModel, 429, 'Slow down.', 'MODEL_FAILED', true],
    [openAiChat, openAiModel, 429, 'Slow down.', 'MODEL_FAILED', true],
    [openAiChat, openAiModel, 503, 'Down.', 'MODEL_FAILED', true],
  ])(
    "recognises a provider's error, and leaves it to the caller (%#)",
    async (format, modelAt, status, message, code, isOutage) => {
      const service = await startService(format, [{ status, message }])
      const onModelError = vi.fn()
      const app = await setUp([], [{ name: 'watch', onModelError }], { model: modelAt(service.url) })
      await expect(app.agent.invoke(go, thread)).rejects.toThrow(message)
      expect(onModelError.mock.calls).toMatchObject([[{ error: { code }, isOutage }]])
      expect(app.endings()).toEqual(['error'])
    },
  )
})

describe('generate', () => {
  test("uses the agent's own model, is counted, and shows in no stream", async () => {
    const ask = {
      name: 'ask',
      onBeforeTurn: async ({ generate, addContext }) =>
        addContext((await generate({ system: 'Judge.', prompt: 'Well?', maxOutputTokens: 20 })).text),
    }
    const app = await setUp(['Aside.', 'Ok.', 'Aside.', 'Ok.'], [ask], { tools: [stock] })
    expect(await streamed(app.agent)).toBe('Ok.')
    expect(app.requests.map(({ body, tools }) => [body.max_tokens, tools])).toEqual([
      [20, []],
      [1000, ['stock']],
    ])
    expect([app.requests[0].system, app.requests[1].lines.at(-1)]).toEqual(['Judge.', 'user: Aside.'])
    expect(app.eventsOf('invoke:end')[0].result.usage.inputTokens).toBe(200)
    const replies = []
    for await (const { event, data } of app.agent.streamEvents(go, { ...thread, version: 'v2' })) {
      if (event === 'on_chat_model_end') replies.push(data.output.text)
    }
    expect(replies).toEqual(['Ok.'])
  })

  test("limits the length of an OpenAI model's reply, for that call only", async () => {
    const reply = { choices: [{ message: { role: 'assistant', content: 'Ok.' }, finish_reason: 'stop' }] }
    const service = await jsonServer([reply, reply])
    const ask = { name: 'ask', onBeforeTurn: ({ generate }) => generate({ prompt: 'Well?', maxOutputTokens: 20 }) }
    await (await setUp([], [ask], { model: openAiModel(service.url) })).agent.invoke(go, thread)
    expect(service.bodies.map((body) => body.max_tokens)).toEqual([20, undefined])
  })

  test.each([
    [true, 'A poem.'],
    [false, 'Pass it to pluginMiddleware as `model`'],
  ])('after a resume in a new process, a tool needs the `model` option (given: %s)', async (isGiven, result) => {
    const callback = async (_, { generate }) => (await generate({ prompt: 'Write.' })).text
    const write = pluginTool({ name: 'write', description: 'Writes.', inputSchema: z.object({}), callback })
    const poet = { name: 'poet', getTools: () => [write], onToolCall: ({ requireApproval }) => requireApproval('Ok?') }
    const own = await modelServer(['A poem.'])
    const app = await setUp([[call('write')], 'Ok.'], [poet], { options: { approve: 'pause' } })
    await app.agent.invoke(go, thread)
    await app.restart(isGiven && { model: langchainModel(own.url) }).invoke(new Command({ resume: true }), thread)
    expect(app.requests[1].results).toEqual([expect.stringContaining(result)])
  })
})

describe('tools and the end of a run', () => {
  const again = { name: 'again', onToolRun: async ({ run }) => (await run()).error && run() }

  test('onToolRun runs a tool again', async () => {
    const flaky = vi.fn().mockRejectedValueOnce(new Error('Busy.')).mockResolvedValue('3')
    const app = await setUp([[call('stock')], 'Ok.'], [again], { tools: [toolOf('stock', flaky)] })
    await app.agent.invoke(go, thread)
    expect([app.requests[1].results, flaky.mock.calls.length]).toEqual([['3'], 2])
  })

  test('an interrupt passes through onToolRun, and is no error', async () => {
    const confirm = vi.fn(() => interrupt('Sure?'))
    const app = await setUp([[call('confirm')], 'Ok.'], [again], { tools: [toolOf('confirm', confirm)] })
    expect((await app.agent.invoke(go, thread)).__interrupt__).toMatchObject([{ value: 'Sure?' }])
    expect([confirm.mock.calls.length, app.eventsOf('plugin:error')]).toEqual([1, []])
    await app.agent.invoke(new Command({ resume: 'Yes.' }), thread)
    expect(app.requests[1].results).toEqual(['Yes.'])
  })

  test("a hook's own interrupt before run blocks the call, as any other throw does", async () => {
    const refund = vi.fn()
    const asker = { name: 'asker', onToolRun: ({ run }) => interrupt('Sure?') && run() }
    const app = await setUp([[call('refund')], 'Ok.'], [asker], { tools: [toolOf('refund', refund)] })
    await app.agent.invoke(go, thread)
    expect(refund).not.toHaveBeenCalled()
    expect(app.eventsOf('plugin:error')).toMatchObject([{ plugin: 'asker', hook: 'onToolRun' }])
  })

  test("a plugin that needs its signal to reach the app's tools is refused", async () => {
    const app = await setUp([], [{ name: 'strict', initAgent: (agent) => requireSupport(agent, ['runSignal']) }])
    await expect(app.agent.invoke(go, thread)).rejects.toThrow('runSignal')
  })

  test("keepResult comes from a tool's metadata, also after a resume in a new process", async () => {
    const onToolResult = vi.fn()
    const tools = [stock, toolOf('read', () => interrupt('Sure?'), { metadata: { keepResult: true } })]
    const app = await setUp([[call('stock'), call('read')], 'Ok.'], [{ name: 'watch', onToolResult }], { tools })
    await app.agent.invoke(go, thread)
    await app.restart().invoke(new Command({ resume: 'Yes.' }), thread)
    expect(onToolResult.mock.calls.map(([{ keepResult }]) => keepResult)).toEqual([false, true])
  })

  test("a subagent's calls pass the parent's gate", async () => {
    const callback = vi.fn()
    const remove = pluginTool({ name: 'remove', description: 'Removes.', inputSchema: z.object({}), callback })
    const model = scriptedModel([{ calls: [{ toolName: 'remove', args: {} }] }, 'I may not.'])
    const helper = subagent({
      name: 'helper',
      description: 'Helps.',
      agent: () => new Agent({ model, tools: [remove] }),
    })
    const team = {
      name: 'team',
      getTools: () => [helper],
      onToolCall: ({ subagent, block }) => subagent && block('No.'),
    }
    const app = await setUp([[call('helper', { task: 'Tidy up.' })], 'Ok.'], [team])
    await app.agent.invoke(go, thread)
    expect([callback.mock.calls, app.requests[1].results]).toEqual([[], ['I may not.']])
  })

  test('what onInvokeEnd writes is saved', async () => {
    const note = {
      name: 'note',
      onInvokeEnd: async ({ agent, result }) => agent.appState.set('last', await result.text),
    }
    const app = await setUp(['Ok.'], [note])
    await app.agent.invoke(go, thread)
    expect((await app.stored()).appState).toEqual({ last: 'Ok.' })
  })
})
