// The contract's rules are tested through the loop, in @org/agent. These are the seams that only other hosts use.
import { expect, it, vi } from 'vitest'
import { Conversation, PluginRunner, readUsage, ToolCall, userMessage } from '../src'

const anything = {
  '~standard': { validate: (value) => ({ value }), jsonSchema: { input: () => ({ type: 'object' }) } },
}
const toolNamed = (name) => ({ name, description: name, inputSchema: anything, callback: () => `${name} by callback` })

function host(options) {
  const runner = new PluginRunner(options)
  const { appState, events } = runner
  runner.init({ id: 'c', name: 'host', appState, events, tools: [], messages: [] })
  return runner
}

async function call(runner, toolName, execute) {
  const made = new ToolCall(runner.begin(), { callId: '1', toolCallId: 'a', toolName, input: {}, state: 'waiting' })
  await made.gate()
  await made.run(execute)
  return (await made.finish()).content[0].text
}

it("keeps state in the host's store, whose keys win over initAgent", () => {
  const store = new Map([['kept', '"stored"']])
  const initAgent = ({ appState }) => void [appState.set('kept', 'init'), appState.set('added', 1)]
  host({ store, plugins: [{ name: 'p', initAgent }] })
  expect(Object.fromEntries(store)).toEqual({ kept: '"stored"', added: '1' })
})

it("runs a call by the host's own function, unless it is blocked", async () => {
  const plugins = [{ name: 'p', onToolCall: ({ toolName, block }) => toolName === 'b' && block('no') }]
  const runner = host({ plugins, tools: [toolNamed('a'), toolNamed('b')] })
  const execute = vi.fn(() => 'by host')
  expect([await call(runner, 'a', execute), await call(runner, 'b', execute)]).toEqual(['by host', 'no'])
  expect(execute).toHaveBeenCalledTimes(1)
})

it("changes the host's tools and keeps the plugins'", async () => {
  const runner = host({ tools: [toolNamed('old')], plugins: [{ name: 'p', getTools: () => [toolNamed('own')] }] })
  runner.setTools([toolNamed('new')])
  expect(await call(runner, 'old')).toBe('There is no tool named "old". The tools are: new, own.')
})

it('warns of a compaction that the host cannot carry out', async () => {
  const onBeforeTurn = vi.fn(({ compact }) => compact({ before: 1, summary: 'S' }))
  const runner = host({ plugins: [{ name: 'p', onBeforeTurn }] })
  const warned = vi.fn()
  runner.events.on('warning', warned)
  const conversation = Object.assign(new Conversation(), { canCompact: false })
  conversation.append(userMessage('kept'))
  await runner.begin().beforeTurn(conversation, true)
  expect(conversation.messages).toEqual([userMessage('kept')])
  expect([onBeforeTurn.mock.calls[0][0].canCompact, warned.mock.calls[0][0].plugin]).toEqual([false, 'p'])
})

it.each([
  [undefined, undefined],
  [{ inputTokens: {}, outputTokens: {} }, undefined],
  [{ inputTokens: { total: 0 } }, { inputTokens: 0, outputTokens: 0 }],
  [{ inputTokens: { noCache: 100, cacheRead: 900 } }, { inputTokens: 1000, cacheReadInputTokens: 900 }],
])('reads the usage %j', (reported, usage) => {
  expect(readUsage(reported)).toEqual(usage && expect.objectContaining(usage))
})
