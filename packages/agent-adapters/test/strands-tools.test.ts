import { Agent, subagent, tool } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { SessionManager } from '@strands-agents/sdk'
import { InMemoryStorage } from '@strands-agents/sdk/storage'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { call } from './support/model-server'
import { respond, strandsApp, toolOf } from './support/strands-app'

const script = [[call('fetch')], 'Ok.']
const retry = { name: 'retry', onToolRun: async ({ run }) => void ((await run()).error && (await run())) }

test('onToolRun runs a failed tool again', async () => {
  const fetch = vi.fn().mockRejectedValueOnce(new Error('Down.')).mockResolvedValue('A page.')
  const { agent, requests, eventsOf } = await strandsApp(script, [retry], { tools: [toolOf('fetch', fetch)] })
  await agent.invoke('Go.')
  expect([requests[1].results, eventsOf('tool:retry').length]).toEqual([['A page.'], 1])
})

test('plugins get the error that a tool threw', async () => {
  const thrown = Object.assign(new Error('Down.'), { status: 503 })
  const errors = []
  const plugin = { name: 'p', onToolRun: async ({ run }) => void errors.push((await run()).error) }
  const { agent } = await strandsApp(script, [plugin], { tools: [toolOf('fetch', () => Promise.reject(thrown))] })
  await agent.invoke('Go.')
  expect(errors[0]).toBe(thrown)
})

test("a tool's interrupt passes through onToolRun, and is not retried", async () => {
  const fetch = vi.fn((_, { interrupt }) => interrupt({ name: 'code' }))
  const { agent, requests, eventsOf } = await strandsApp(script, [retry], { tools: [toolOf('fetch', fetch)] })
  const { interrupts } = await agent.invoke('Go.')
  expect([fetch.mock.calls.length, eventsOf('plugin:error')]).toEqual([1, []])
  await respond(agent, interrupts[0], '1234')
  expect(requests[1].results).toEqual(['1234'])
})

test("run's signal reaches the tool", async () => {
  const timeout = new AbortController()
  let wasAborted = false
  function fetch(_, { cancelSignal }) {
    timeout.abort()
    wasAborted = cancelSignal.aborted
    return new Promise(() => {})
  }
  const plugin = { name: 'timeout', onToolRun: ({ run }) => run({ signal: timeout.signal }) }
  const { agent, requests } = await strandsApp(script, [plugin], { tools: [toolOf('fetch', fetch)] })
  await agent.invoke('Go.')
  expect([wasAborted, requests[1].results]).toEqual([true, [expect.stringContaining('outcome is unknown')]])
})

test('keepResult on a Strands tool reaches the plugins, and not the provider', async () => {
  const seen = []
  const plugin = {
    name: 'p',
    onToolResult: ({ keepResult, agent }) => void seen.push(keepResult, agent.tools[0].keepResult),
  }
  const fetch = Object.assign(
    toolOf('fetch', () => 'A page.'),
    { keepResult: true },
  )
  const { agent, requests } = await strandsApp(script, [plugin], { tools: [fetch] })
  await agent.invoke('Go.')
  expect([seen, JSON.stringify(requests[0].body).includes('keepResult')]).toEqual([[true, true], false])
})

test("a plugin's subagent meets the parent's guards, and its usage counts", async () => {
  const deploy = vi.fn()
  const usage = { inputTokens: 5, outputTokens: 1 }
  const child = () =>
    new Agent({
      model: scriptedModel([{ calls: [{ toolName: 'deploy', args: {} }] }, { text: 'It is frozen.', usage }]),
      tools: [tool({ name: 'deploy', description: 'Deploys.', inputSchema: z.object({}), callback: deploy })],
    })
  const plugin = {
    name: 'team',
    getTools: () => [subagent({ name: 'helper', description: 'Helps.', agent: child })],
    onToolCall: ({ subagent, block }) => subagent === 'helper' && block('Frozen.'),
  }
  const { agent, requests, eventsOf } = await strandsApp([[call('helper', { task: 'Ship it.' })], 'Ok.'], [plugin])
  await agent.invoke('Go.')
  expect([deploy.mock.calls, requests[1].results]).toEqual([[], ['It is frozen.']])
  expect(eventsOf('usage').map(({ source }) => source)).toEqual(['turn', 'subagent', 'turn'])
})

test.each([
  ['an answer', 'Ok.', 'endTurn'],
  ['a failure', { status: 400 }, 'ModelError'],
])('what onInvokeEnd writes after %s is in the saved session', async (_, reply, expected) => {
  async function onInvokeEnd({ agent, result, error }) {
    await new Promise((later) => setTimeout(later, 5))
    agent.appState.set('ending', result?.stopReason ?? error.name)
  }
  const storage = new InMemoryStorage()
  const { create } = await strandsApp([reply], [{ name: 'p', onInvokeEnd }])
  const open = () => create({ config: { sessionManager: new SessionManager({ sessionId: 'chat', storage }) } })
  await Promise.allSettled([open().invoke('Go.')])
  const restored = open()
  await restored.initialize()
  expect(restored.appState.get('ending')).toBe(expected)
})
