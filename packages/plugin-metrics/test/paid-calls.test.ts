import { readFileSync } from 'node:fs'
import { Agent, subagent, tool } from '@org/agent'
import { runPlugin, scriptedModel } from '@org/agent-testing'
import { formatMetrics, MetricsPlugin, readMetrics } from '@org/plugin-metrics'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { withoutUsageEvents } from './older-host'

const usage = { inputTokens: 100, outputTokens: 10 }
const done = { text: 'Done.', usage }
const call = (toolName, args = {}) => ({ calls: [{ toolName, args }], usage })
const model = (modelId, ...script) => scriptedModel(script, { modelId })
const metrics = () => new MetricsPlugin({ pricing: ({ modelId }) => (modelId === 'scripted' ? 10 : 1) })
const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'))
const look = tool({ name: 'look', description: 'Looks.', inputSchema: z.object({}), callback: () => 'seen' })
const helper = (name, options) => subagent({ name, description: 'Helps.', agent: () => new Agent(options) })
const providing = (...tools) => ({ name: 'providing', getTools: () => tools })
const twice = { name: 'twice', onToolRun: ({ toolName, run }) => toolName === 'look' && run().then(() => run()) }
const classifier = {
  name: 'classifier',
  onInput: async ({ generate }) => void (await generate({ prompt: 'Classify.', model: 'small' })),
}

describe.each(['loop', 'ai-sdk', 'strands', 'langchain'])('in %s', (host) => {
  it("counts turns, plugins' calls and nested subagents once each, under their own models", async () => {
    const inner = helper('inner', { model: model('inner', done), plugins: [metrics()] })
    const script = [call('look'), call('invented'), call('inner', { task: 'Go.' }), done]
    const outer = helper('outer', { model: model('outer', ...script), tools: [look, inner] })
    const run = await runPlugin([metrics(), classifier, twice, providing(outer)], {
      host,
      models: { small: model('small', done) },
      script: [call('outer', { task: 'Go.' }), done],
    })

    expect(run.result.usage.inputTokens).toBe(800)
    expect(run.state.metrics).toMatchObject({ version: 2, totalTurns: 2, totalInputTokens: 800 })
    expect(run.state.metrics.toolCallsByName).toEqual({
      outer: 1,
      'outer/look': 1,
      'outer/inner': 1,
      'outer/(unknown)': 1,
    })
    expect(readMetrics(run.agent)).toMatchObject({
      turns: { count: 2, modelCalls: 8, pluginCalls: 1, subagentCalls: 5, costUsd: 26 },
      byModel: { scripted: { costUsd: 20 }, small: { costUsd: 1 }, outer: { costUsd: 4 }, inner: { costUsd: 1 } },
      byTool: { 'outer/look': { count: 1, retries: 1 } },
    })
  })

  it('counts a turn under the model that answered, and its retry under the one that failed', async () => {
    const fallback = {
      name: 'fallback',
      onModelError({ useModel, retry }) {
        useModel('backup')
        retry()
      },
    }
    const options = { host, models: { backup: model('backup', done) }, script: [{ error: { status: 529 } }] }
    const { agent } = await runPlugin([metrics(), fallback], options)
    expect(readMetrics(agent)).toMatchObject({
      turns: { count: 1, costUsd: 1 },
      byModel: { scripted: { count: 0, retries: 1, inputTokens: 0 }, backup: { count: 1, inputTokens: 100 } },
    })
  })

  it("counts a tool's retries apart from its calls", async () => {
    const { agent } = await runPlugin([metrics(), twice], { host, tools: [look], script: [call('look'), done] })
    expect(readMetrics(agent).byTool.look).toMatchObject({ count: 1, retries: 1 })
  })
})

describe('a reply that is paid for and not used', () => {
  const broken = { text: 'Half', usage, finishReason: 'error' }

  it('counts when it is retried', async () => {
    const again = { name: 'again', onModelError: ({ retry }) => retry() }
    const { agent } = await runPlugin([metrics(), again], { script: [broken, done] })
    expect(readMetrics(agent).turns).toMatchObject({ count: 1, failedAttempts: 1, inputTokens: 200, costUsd: 20 })
  })

  it('counts when the turn fails', async () => {
    const agent = new Agent({ model: scriptedModel([broken]), plugins: [metrics()], maxRetries: 0 })
    await expect(agent.invoke('Hi.')).rejects.toThrow()
    expect(readMetrics(agent).turns).toMatchObject({ byStatus: { error: 1 }, modelCalls: 1, costUsd: 10 })
  })

  it.each(['onOutput', 'onAfterTurn'])("counts when the run is cancelled in another plugin's %s", async (hook) => {
    const controller = new AbortController()
    const slow = { name: 'slow', [hook]: () => new Promise(() => controller.abort()) }
    const options = { script: [done], cancelSignal: controller.signal, allowHookErrors: true }
    const { agent } = await runPlugin([slow, metrics()], options)
    expect(readMetrics(agent).turns).toMatchObject({ modelCalls: 1, inputTokens: 100, costUsd: 10 })
  })
})

it('does not count a subagent that reports no usage as free', async () => {
  const silent = providing(helper('silent', { model: model('local', 'Hi.') }))
  const { agent } = await runPlugin([metrics(), silent], { script: [call('silent', { task: 'Go.' }), done] })
  expect(readMetrics(agent).turns).toMatchObject({ withoutUsage: 1, costUsd: undefined, knownCostUsd: 20 })
})

it('counts turns in a host that has no usage event', async () => {
  const { agent } = await runPlugin(withoutUsageEvents(metrics()), { script: [done] })
  expect(readMetrics(agent).turns).toMatchObject({ count: 1, inputTokens: 100, costUsd: 10 })
})

describe('stored state', () => {
  it('of version 1 keeps every count, and its version until it needs a new field', async () => {
    const stored = fixture('state-v1')
    const options = { appState: { metrics: stored }, models: { small: model('small', done) }, script: [done] }
    expect((await runPlugin(metrics(), options)).state.metrics.version).toBe(1)
    expect((await runPlugin([metrics(), classifier], options)).state.metrics).toMatchObject({
      ...stored,
      version: 2,
      totalTurns: 6,
      totalInputTokens: 42_200,
      totalOutputTokens: 1270,
    })
  })

  it('of version 2 opens', () => {
    const agent = new Agent({ plugins: [metrics()], appState: { metrics: fixture('state-v2') } })
    const text = formatMetrics(agent)
    expect(text).toMatch(/^small +0 +≥ 4,000 +≥ 200 .* ≥ \$0\.0040$/m)
    expect(text.split('\n').slice(-4)).toEqual([
      'Tokens and cost include calls besides turns. Plugins: 1. Subagents: 4. Failed attempts: 1.',
      'Turns failed: 0. Cancelled: 0. Retries: 1.',
      'No usage was reported for 1 of 8 model calls.',
      'Tool retries: 2.',
    ])
  })
})
