import { Agent } from '@org/agent'
import { MemoryStorage } from '@org/agent-storage'
import { checkPlugin, runPlugin, scriptedModel } from '@org/agent-testing'
import { MetricsPlugin, readMetrics } from '@org/plugin-metrics'
import { describe, expect, it, onTestFinished, vi } from 'vitest'

const usage = { inputTokens: 100, outputTokens: 10, cacheReadInputTokens: 60, cacheWriteInputTokens: 20 }
const call = (...names) => ({ calls: names.map((toolName) => ({ toolName })), usage })
const done = { text: 'Done.', usage }
const tools = { look: 'seen', deploy: 'deployed', crash: () => Promise.reject(new Error('down')) }
const guard = { name: 'guard', onToolCall: (event) => event.toolName === 'deploy' && event.block('No.') }

describe('the totals', () => {
  it('are there from construction on', () => {
    expect(new Agent({ plugins: [new MetricsPlugin()] }).appState.get('metrics')).toMatchObject({
      totalTurns: 0,
      totalToolCalls: 0,
      toolCallsByName: {},
      totalInputTokens: 0,
      totalOutputTokens: 0,
    })
  })

  it('last across invocations and a snapshot', async () => {
    const first = await runPlugin(new MetricsPlugin(), { tools, script: [call('look', 'look'), done, done] })
    await first.next('Again.')
    const snapshot = first.agent.snapshot()
    const run = await runPlugin(new MetricsPlugin(), { tools, snapshot, script: [call('deploy'), done] })
    expect(run.state.metrics).toMatchObject({
      totalTurns: 5,
      totalToolCalls: 3,
      toolCallsByName: { look: 2, deploy: 1 },
      totalInputTokens: 500,
      totalOutputTokens: 50,
      totalCacheReadInputTokens: 300,
      totalCacheWriteInputTokens: 100,
    })
    expect(readMetrics(run.agent).turns).toMatchObject({ count: 5, inputTokens: 500, cacheHitRate: 0.6 })
  })

  it('add up when workers take turns on a session, and one of them fails', async () => {
    const session = { id: 'shared', storage: new MemoryStorage() }
    const worker = (...script) => new Agent({ model: scriptedModel(script), plugins: [new MetricsPlugin()], session })
    const [a, b] = [worker(new Error('refused'), done), worker(done)]
    await expect(a.invoke('One.')).rejects.toThrow('refused')
    await b.invoke('Two.')
    await a.invoke('Three.')
    await b.load()
    expect(readMetrics(b).turns).toMatchObject({ byStatus: { ok: 2, error: 1 }, inputTokens: 200 })
  })

  it('start again when the app deletes them, and go on from what it seeds', async () => {
    const first = await runPlugin(new MetricsPlugin(), { appState: { metrics: { totalTurns: 7 } }, script: [done] })
    expect(first.state.metrics).toMatchObject({ totalTurns: 8, totalInputTokens: 100 })
    first.agent.appState.delete('metrics')
    expect((await first.next('Again.')).state.metrics).toMatchObject({ totalTurns: 1, totalInputTokens: 0 })
  })
})

describe('calls', () => {
  it.each([
    ['before', [new MetricsPlugin(), guard]],
    ['after', [guard, new MetricsPlugin()]],
  ])('are counted by status when metrics is listed %s the plugin that blocks', async (_, plugins) => {
    const run = await runPlugin(plugins, { tools, script: [call('look', 'deploy', 'crash', 'invented', 'look')] })
    expect(run.state.metrics.toolCallsByName).toEqual({ look: 2, deploy: 1, crash: 1, '(unknown)': 1 })
    expect(readMetrics(run.agent)).toMatchObject({
      calls: { count: 5, byStatus: { ok: 2, error: 2, blocked: 1, cancelled: 0 } },
      byTool: { deploy: { byStatus: { blocked: 1 }, meanMs: undefined }, crash: { byStatus: { error: 1 } } },
    })
  })

  it('are counted once across a pause, and run under a limit of one call', async () => {
    const onlyOnce = {
      name: 'only-once',
      onToolCall(event) {
        if (event.resumed) return
        if (event.agent.appState.has('used')) event.block('Only once.')
        event.agent.appState.set('used', true)
        event.requireApproval('Sure?')
      },
    }
    const plugins = [new MetricsPlugin(), onlyOnce]
    const paused = await runPlugin(plugins, { tools, script: [call('deploy')] })
    expect(paused.state.metrics).toMatchObject({ totalTurns: 1, totalToolCalls: 0 })

    const input = { decisions: [{ id: paused.result.approvals[0].id, approved: true }] }
    const run = await runPlugin(plugins, { tools, input, snapshot: paused.agent.snapshot(), script: [done] })
    expect(run.calls).toMatchObject([{ ran: true }])
    expect(run.state.metrics).toMatchObject({ totalTurns: 2, totalToolCalls: 1, toolCallsByName: { deploy: 1 } })
  })

  it('are counted when the run is cancelled under them', async () => {
    const controller = new AbortController()
    const hang = () => new Promise(() => controller.abort())
    const options = { tools: { hang }, script: [call('hang')], cancelSignal: controller.signal }
    const { agent } = await runPlugin(new MetricsPlugin(), options)
    expect(readMetrics(agent).byTool.hang.byStatus).toEqual({ ok: 0, error: 0, blocked: 0, cancelled: 1 })
  })

  it('are counted under names that objects already have', async () => {
    const names = ['constructor', '__proto__', 'toString']
    const odd = Object.fromEntries(names.map((name) => [name, 'ok']))
    const run = await runPlugin(new MetricsPlugin(), { tools: odd, script: [call(...names), call(...names)] })
    expect(Object.entries(run.state.metrics.toolCallsByName)).toEqual(names.map((name) => [name, 2]))
    expect(Object.values(readMetrics(run.agent).byTool).map(({ count }) => count)).toEqual([2, 2, 2])
  })
})

describe('turns', () => {
  it('without usage are unknown, and not zero', async () => {
    const { agent, state } = await runPlugin(new MetricsPlugin({ pricing: () => 1 }), { script: ['No usage.'] })
    expect(state.metrics).toMatchObject({ totalTurns: 1, turnsWithoutUsage: 1 })
    expect(readMetrics(agent).turns).toMatchObject({ withoutUsage: 1, cacheHitRate: undefined, costUsd: undefined })
  })

  it('are counted by model, with their retries', async () => {
    const busy = Object.assign(new Error('busy'), { isRetryable: true, responseHeaders: { 'retry-after-ms': '1' } })
    const plugins = [new MetricsPlugin()]
    const small = new Agent({ model: scriptedModel([busy, busy, done], { modelId: 'small' }), plugins })
    await small.invoke('One.')
    const model = scriptedModel([{ text: 'Hi.', usage: { inputTokens: 7 } }], { modelId: 'large' })
    const large = new Agent({ model, plugins, snapshot: small.snapshot() })
    await large.invoke('Two.')
    expect(readMetrics(large)).toMatchObject({
      turns: { count: 2, retries: 2, inputTokens: 107 },
      byModel: { small: { count: 1, retries: 2, ...usage }, large: { count: 1, inputTokens: 7, cacheHitRate: 0 } },
    })
  })

  it('that are cancelled make the cost unknown, because the provider may bill them', async () => {
    const controller = new AbortController()
    const script = [call('look'), () => new Promise(() => controller.abort())]
    const options = { tools, script, cancelSignal: controller.signal }
    const { agent } = await runPlugin(new MetricsPlugin({ pricing: () => 2 }), options)
    expect(readMetrics(agent).turns).toMatchObject({
      byStatus: { ok: 1, cancelled: 1 },
      costUsd: undefined,
      knownCostUsd: 2,
    })
  })
})

describe('MetricsPlugin', () => {
  it('times turns, and the calls that ran', async () => {
    let now = 0
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now)
    onTestFinished(() => clock.mockRestore())
    const taking = (ms, value) => () => {
      now += ms
      return value
    }
    const script = [taking(100, call('quick', 'deploy')), taking(300, call('slow')), taking(200, done)]
    const timed = { quick: taking(0.5, 'ok'), slow: taking(30, 'ok'), deploy: 'never' }
    const { agent } = await runPlugin([new MetricsPlugin(), guard], { tools: timed, script })
    expect(readMetrics(agent)).toMatchObject({
      turns: { totalMs: 600, meanMs: 200, maxMs: 300 },
      calls: { count: 3, totalMs: 30.5, meanMs: 15.25, maxMs: 30 },
      byTool: { quick: { maxMs: 0.5 } },
    })
  })

  it('keeps its state small, whatever names the model invents', async () => {
    const script = (_, index) => call(`${'x'.repeat(200)}${index}`, 'look')
    const { state } = await runPlugin(new MetricsPlugin(), { tools, script, limits: { turns: 500 } })
    expect(state.metrics.toolCallsByName).toEqual({ '(unknown)': 500, look: 500 })
    expect(JSON.stringify(state.metrics).length).toBeLessThan(700)
  })

  it('names 100 tools, and counts the rest together', async () => {
    const names = Array.from({ length: 130 }, (_, index) => `tool_${index}`)
    const many = Object.fromEntries(names.map((name) => [name, 'ok']))
    const { state } = await runPlugin(new MetricsPlugin(), { tools: many, script: [call(...names, 'tool_0')] })
    expect(Object.keys(state.metrics.byTool)).toHaveLength(101)
    expect(state.metrics).toMatchObject({ totalToolCalls: 131, toolCallsByName: { tool_0: 2, '(other)': 30 } })
  })

  it('changes nothing that the model is sent', async () => {
    const options = { tools, script: [call('look', 'crash'), done] }
    const [watched, plain] = [await runPlugin(new MetricsPlugin(), options), await runPlugin([], options)]
    expect(JSON.stringify(watched.requests)).toBe(JSON.stringify(plain.requests))
  })

  it.each([
    ['of a newer format', { version: 3 }, 'Upgrade @org/plugin-metrics'],
    ['that is text', 'mine', 'holds something else'],
    ['with a wrong field', { totalTurns: 'many' }, 'holds something else'],
  ])('leaves state %s alone, warns once, and withholds no result', async (_, metrics, words) => {
    const run = await runPlugin(new MetricsPlugin(), { tools, script: [call('look')], appState: { metrics } })
    expect(run.calls).toMatchObject([{ status: 'ok', text: 'seen' }])
    expect(run.state.metrics).toEqual(metrics)
    expect(run.warnings).toEqual([expect.stringContaining(words)])
  })

  it.each([
    [{ pricing: {} }, 'MetricsPlugin: "pricing" must be a function, such as priceList()'],
    [{ prices: {} }, 'no option "prices"'],
  ])('refuses %j', (options, message) => {
    expect(() => new MetricsPlugin(options)).toThrow(message)
  })

  it('passes the checks for plugins', async () => {
    await expect(checkPlugin(() => new MetricsPlugin())).resolves.toBeUndefined()
  })
})
