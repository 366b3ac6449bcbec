import { createAnthropic } from '@ai-sdk/anthropic'
import { requireSupport } from '@org/agent-core'
import { scriptedModel } from '@org/agent-testing'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { routes, sent } from '../../agent/test/providers/routes'
import { startService } from '../../agent/test/providers/service/service'
import { RUNS, streamed, wrap } from './support/ai-sdk-app'
import { sdkModel } from './support/hosts'
import { call, modelServer } from './support/model-server'

const toolOf = (execute = () => '3') => ({ inputSchema: z.object({}), execute })
const STOCK = { calls: [{ toolName: 'stock' }] }
const fallback = {
  name: 'fallback',
  onModelError({ attempt, canRetry, useModel, retry }) {
    if (attempt > 1 || !canRetry) return
    useModel('backup')
    retry()
  },
}
const stopReasons = ({ eventsOf }) => eventsOf('invoke:end').map(({ result }) => result?.stopReason)

async function serviceOf(name, script) {
  const { format, model, modelId } = routes[name]
  const service = await startService(format, script)
  return Object.assign(service, { model: model(service.url, modelId) })
}

describe.each(RUNS)('%s', (_, run) => {
  test('useModel and offerTools last one turn, and a tool that was not offered does not run', async () => {
    const small = scriptedModel([{ calls: [{ toolName: 'remove' }] }], { modelId: 'small' })
    const model = scriptedModel(['Ok.'])
    const remove = vi.fn()
    const router = {
      name: 'router',
      onBeforeTurn({ turn, useModel, offerTools }) {
        if (turn > 1) return
        useModel('small')
        offerTools(['stock'])
      },
    }
    const tools = { stock: toolOf(), remove: toolOf(remove) }
    const { settings, eventsOf } = wrap({ model, models: { small }, tools, plugins: [router] })
    await run({ ...settings, prompt: 'Go.' })
    const offered = [small, model].map(({ requests }) => requests[0].tools.map(({ name }) => name))
    expect(offered).toEqual([['stock'], ['stock', 'remove']])
    expect(eventsOf('turn:end').map(({ model }) => model.modelId)).toEqual(['small', 'scripted'])
    expect([remove.mock.calls, eventsOf('tool:end')[0].status]).toEqual([[], 'error'])
  })

  test('a failed call is retried on another model, within the turn', async () => {
    const main = await modelServer([{ status: 529 }])
    const models = { backup: scriptedModel(['From the backup.']) }
    const app = wrap({ model: sdkModel(main.url), models, plugins: [fallback] })
    expect((await run({ ...app.settings, prompt: 'Go.' })).text).toBe('From the backup.')
    expect([stopReasons(app), app.eventsOf('turn:retry').length]).toEqual([['endTurn'], 1])
  })

  test('onModelError can shrink a request that is too long, and retry', async () => {
    const model = scriptedModel([new Error('The prompt is too long.'), 'Ok.'])
    function onModelError({ error, mask, retry }) {
      if (error.code !== 'CONTEXT_TOO_LONG') return
      mask({ message: 0, part: 0 }, 'Short.')
      retry()
    }
    await run({ ...wrap({ model, plugins: [{ name: 'shrinker', onModelError }] }).settings, prompt: 'Long.' })
    expect(model.requests.map(({ prompt }) => prompt[0].content[0].text)).toEqual(['Long.', 'Short.'])
  })

  test('a plugin that always retries cannot hang the run, and the SDK gets its own error', async () => {
    const failure = new Error('Down.')
    const model = scriptedModel(() => failure)
    const onInvokeEnd = vi.fn()
    const { settings } = wrap({
      model,
      plugins: [{ name: 'eager', onModelError: ({ retry }) => retry(), onInvokeEnd }],
    })
    await expect(run({ ...settings, prompt: 'Go.' })).rejects.toBe(failure)
    expect([model.requests.length, onInvokeEnd.mock.calls.map(([{ error }]) => error)]).toEqual([11, [failure]])
  })

  test('a cancel during the wait for a retry ends the invocation', async () => {
    const controller = new AbortController()
    const plugins = [{ name: 'patient', onModelError: ({ retry }) => retry({ delayMs: 50_000 }) }]
    const app = wrap({ model: scriptedModel([new Error('Down.')]), plugins })
    app.agent.events.on('turn:retry', () => controller.abort())
    await expect(run({ ...app.settings, prompt: 'Go.', abortSignal: controller.signal })).rejects.toThrow('abort')
    await vi.waitFor(() => expect(stopReasons(app)).toEqual(['cancelled']))
  })

  test.each([true, false])("prepareStep's model is a turn if it is wrapped, else a warning (%s)", async (isWrapped) => {
    const other = scriptedModel(['Ok.'])
    const budget = { name: 'budget', onBeforeTurn: ({ turn, stop }) => turn > 1 && stop('Spent.') }
    const app = wrap({ model: scriptedModel([STOCK]), tools: { stock: toolOf() }, plugins: [budget] })
    const prepareStep = ({ stepNumber }) => (stepNumber ? { model: isWrapped ? app.wrapModel(other) : other } : {})
    expect((await run({ ...app.settings, prompt: 'Go.', prepareStep })).text).toBe(isWrapped ? 'Spent.' : 'Ok.')
    expect(app.eventsOf('warning')).toMatchObject(
      isWrapped ? [] : [{ message: expect.stringContaining('wrapModel()') }],
    )
  })

  test("an unwrapped model's call is warned of without onEnd too", async () => {
    const { tools, eventsOf } = wrap({ model: scriptedModel([]), tools: { stock: toolOf() } })
    await run({ model: scriptedModel([STOCK]), tools, prompt: 'Go.' })
    expect(eventsOf('warning')).toMatchObject([{ message: expect.stringContaining('missed that turn') }])
  })

  test.each([
    ['model_context_window_exceeded', 0, 'maxTokens'],
    ['refusal', 0, 'contentFiltered'],
    ['something_new', 1, 'endTurn'],
  ])('a reply with a call ends with %s', async (stop, runs, stopReason) => {
    const { url } = await modelServer([{ calls: [call('stock')], stop }, 'Ok.'])
    const execute = vi.fn(() => '3')
    const app = wrap({ model: sdkModel(url), tools: { stock: toolOf(execute) } })
    await run({ ...app.settings, prompt: 'Go.' })
    expect([execute.mock.calls.length, stopReasons(app), app.eventsOf('warning').length]).toEqual([
      runs,
      [stopReason],
      runs,
    ])
  })

  test("a failed finish reason runs no call, and is an error that the SDK's maxRetries covers", async () => {
    const { url } = await modelServer([{ calls: [call('stock')], stop: 'malformed_tool_use' }])
    const execute = vi.fn()
    const { settings } = wrap({ model: sdkModel(url), tools: { stock: toolOf(execute) } })
    await expect(run({ ...settings, prompt: 'Go.' })).rejects.toMatchObject({
      name: 'AI_APICallError',
      isRetryable: true,
      message: expect.stringContaining('malformed_tool_use'),
    })
    expect(execute).not.toHaveBeenCalled()
  })
})

describe('an error in mid-stream', () => {
  async function failing(first, plugins = []) {
    const main = await serviceOf('Anthropic', [{ reasoning: 'Look.', calls: [{ name: 'stock' }] }, first])
    const backup = await serviceOf('OpenAI Responses', ['From the backup.'])
    const options = { model: main.model, models: { backup: backup.model }, tools: { stock: toolOf() } }
    const app = wrap({ ...options, plugins: [fallback, ...plugins] })
    return { backup, app, result: await streamed({ ...app.settings, prompt: 'Go.' }).catch((error) => error) }
  }

  test.each(['overload', 'reset', 'end'])('before any content (%s) goes to another provider', async (fault) => {
    const { result, backup } = await failing({ fault })
    expect([result.text, result.steps[1].response.modelId]).toEqual(['From the backup.', 'gpt-5.6'])
    expect([backup.rejections, sent(backup.requests[0], 'reasoning')]).toEqual([[], []])
  })

  test('does so too while onOutput still holds the text', async () => {
    const { result } = await failing({ text: 'Half', fault: 'overload' }, [{ name: 'idle', onOutput() {} }])
    expect(result.text).toBe('From the backup.')
    expect(JSON.stringify(result.parts)).not.toMatch(/"Ha|lf"/)
  })

  test('after text has left is not retried', async () => {
    const { result, backup, app } = await failing({ text: 'Half', fault: 'overload' })
    expect([result.message, backup.requests, stopReasons(app)]).toEqual([
      expect.stringMatching(/overloaded/i),
      [],
      [undefined],
    ])
  })

  test('with no plugin to retry it, is retried by the SDK as the same turn', async () => {
    const main = await serviceOf('Anthropic', [{ text: 'Half', fault: 'end' }, 'Whole.'])
    const onBeforeTurn = vi.fn()
    const app = wrap({ model: main.model, plugins: [{ name: 'idle', onBeforeTurn, onOutput() {} }] })
    expect((await streamed({ ...app.settings, prompt: 'Go.', maxRetries: 1 })).text).toBe('Whole.')
    expect([onBeforeTurn.mock.calls.length, stopReasons(app)]).toEqual([1, [undefined, 'endTurn']])
  })

  test("after a provider's own call is retried by nobody", async () => {
    const main = await serviceOf('Anthropic', [{ providerCall: 'srvtoolu_1', fault: 'overload' }, 'Again.'])
    const plugins = [fallback, { name: 'idle', onOutput() {} }]
    const { settings } = wrap({ model: main.model, models: { backup: main.model }, plugins })
    await expect(streamed({ ...settings, prompt: 'Go.', maxRetries: 1 })).rejects.toThrow('may have run a tool')
    expect(main.requests).toHaveLength(1)
  })
})

describe("while a provider's own call is open", () => {
  const tools = { stock: toolOf(), web_search: createAnthropic({ apiKey: 'dummy' }).tools.webSearch_20250305() }
  const plugins = [{ name: 'count', onBeforeTurn: ({ turn, addContext }) => addContext(`Turn ${turn}.`) }]

  test.each([
    ['beside a call of ours', { calls: [{ name: 'stock' }] }],
    ['in a paused reply', { text: 'Searching.', finish: 'pause' }],
  ])('%s, context does not break the request', async (_, reply) => {
    const script = [
      { providerCall: 'srvtoolu_1', ...reply },
      { providerResult: 'srvtoolu_1', text: 'Found it.' },
    ]
    const service = await serviceOf('Anthropic', script)
    const app = wrap({ model: service.model, tools, plugins })
    const { text } = await streamed({ ...app.settings, prompt: 'Look it up.' })
    expect([text, service.rejections, stopReasons(app)]).toEqual(['Found it.', [], ['endTurn']])
  })
})

test('a plugin that requires continueWith is refused', () => {
  const plugins = [{ name: 'more', initAgent: (agent) => requireSupport(agent, ['continueWith']) }]
  expect(() => wrap({ model: scriptedModel([]), plugins })).toThrow('continueWith')
})

test('a name in place of a model is refused', () => {
  const model = scriptedModel([])
  expect(() => wrap({ model, models: { small: 'openai/gpt-5' } })).toThrow('gateway(name)')
  expect(() => wrap({ model }).wrapModel('openai/gpt-5')).toThrow('gateway(name)')
})
