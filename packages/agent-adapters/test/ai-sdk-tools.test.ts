import { Agent, tool as ourTool, subagent } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { RUNS, wrap } from './support/ai-sdk-app'

const anyInput = z.object({})
const calling = (toolName, ...all) => ({ calls: all.map((args) => ({ toolName, args })) })
const resultsOf = ({ requests }) => requests[1].prompt.at(-1).content.map(({ output }) => output.value)

describe.each(RUNS)('%s', (_, run) => {
  const optional = z.object({ path: z.string().optional() })

  test.each([
    ['drops the old name', optional, undefined],
    ['drops the old name, with a pause', optional, 'pause'],
    ['falls back on one shared value', z.object({ path: z.string() }).catch({ path: 'default' }), undefined],
  ])(
    'each call keeps its own arguments when a plugin renames one and the schema %s',
    async (_, inputSchema, approve) => {
      const model = scriptedModel([calling('read', { file: 'a.txt' }, { file: 'b.txt' }), 'Ok.'])
      const plugins = [{ name: 'renamer', onToolInput: ({ args, replace }) => replace({ path: args.file }) }]
      const tools = { read: { inputSchema, execute: ({ path }) => path } }
      await run({ ...wrap({ model, tools, plugins, approve }).settings, prompt: 'Go.' })
      expect(resultsOf(model)).toEqual(['a.txt', 'b.txt'])
    },
  )

  test('approve cannot edit a call', async () => {
    const execute = vi.fn()
    const { settings, eventsOf } = wrap({
      model: scriptedModel([calling('refund', { usd: 500 }), 'Ok.']),
      tools: { refund: { inputSchema: z.object({ usd: z.number() }), execute } },
      plugins: [{ name: 'asker', onToolCall: ({ requireApproval }) => requireApproval('Check it.') }],
      approve: () => ({ approved: true, args: { usd: 50 } }),
    })
    await run({ ...settings, prompt: 'Go.' })
    expect([execute.mock.calls, eventsOf('warning')[0].message]).toEqual([[], expect.stringContaining('cannot edit')])
  })

  test("onToolRun's signal reaches the tool, and the last attempt is the outcome", async () => {
    const model = scriptedModel([calling('fetch', {}), 'Ok.'])
    const controller = new AbortController()
    const signals = []
    function execute(_, { abortSignal }) {
      if (signals.push(abortSignal) > 1) return { rows: 2 }
      controller.abort()
      return new Promise(() => {})
    }
    const retrying = {
      name: 'retry',
      async onToolRun({ run }) {
        if ((await run({ signal: controller.signal })).error) await run()
      },
    }
    const { settings } = wrap({ model, tools: { fetch: { inputSchema: anyInput, execute } }, plugins: [retrying] })
    await run({ ...settings, prompt: 'Go.', abortSignal: new AbortController().signal })
    expect([signals.map(({ aborted }) => aborted), resultsOf(model)]).toEqual([[true, false], [{ rows: 2 }]])
  })

  test("keepResult on the app's tool reaches the plugins, and not the model", async () => {
    const model = scriptedModel([{ calls: [{ toolName: 'kept' }, { toolName: 'plain' }] }, 'Ok.'])
    const plain = { inputSchema: anyInput, execute: () => '3' }
    const seen = []
    const plugins = [{ name: 'watcher', onToolResult: ({ keepResult }) => void seen.push(keepResult) }]
    const { settings, agent } = wrap({ model, tools: { kept: { ...plain, keepResult: true }, plain }, plugins })
    await run({ ...settings, prompt: 'Go.' })
    expect([seen, agent.tools.map(({ keepResult }) => keepResult)]).toEqual([
      [true, false],
      [true, undefined],
    ])
    expect(JSON.stringify(model.requests[0].tools)).not.toContain('keepResult')
  })

  test("a plugin's subagent meets the conversation's guards, and onInvokeEnd has its usage", async () => {
    const callback = vi.fn()
    const remove = ourTool({ name: 'remove', description: 'Removes.', inputSchema: anyInput, callback })
    const child = scriptedModel([calling('remove', {}), { text: 'I may not.', usage: { inputTokens: 7 } }])
    const helper = subagent({
      name: 'helper',
      description: 'Helps.',
      agent: () => new Agent({ model: child, tools: [remove] }),
    })
    const onInvokeEnd = vi.fn()
    const onToolCall = ({ subagent, block }) => subagent === 'helper' && block('No.')
    const model = scriptedModel([calling('helper', { task: 'Clean up.' }), 'Ok.'])
    const { settings } = wrap({ model, plugins: [{ name: 'team', getTools: () => [helper], onToolCall, onInvokeEnd }] })
    await run({ ...settings, prompt: 'Go.' })
    expect([callback.mock.calls, resultsOf(child), resultsOf(model)]).toEqual([[], ['No.'], ['I may not.']])
    expect(onInvokeEnd.mock.calls).toMatchObject([[{ result: { text: 'Ok.', usage: { inputTokens: 7 } } }]])
    expect(onInvokeEnd.mock.calls[0][0].messages.at(-1).content).toEqual([{ type: 'text', text: 'Ok.' }])
  })
})
