import { readFileSync } from 'node:fs'
import { MetricsPlugin } from '@org/plugin-metrics'
import { expect, test } from 'vitest'
import { setUp, thread } from './support/langchain-app'

const go = { messages: 'Go.' }
const fixture = JSON.parse(readFileSync(new URL('fixtures/langchain-state-v1.json', import.meta.url), 'utf8'))
const seed = (agent, _plugins) =>
  agent.graph.updateState(
    thread,
    { messages: ['Hi.', { role: 'assistant', content: 'Hello.' }], _plugins },
    'agent-plugins.after_agent',
  )

test('a thread keeps one handle, named by its id, and saves what the app sets through it', async () => {
  const { agent, handles, stored } = await setUp(() => 'Ok.', [])
  await agent.invoke(go, thread)
  handles[0].appState.set('plan', 'gold')
  await agent.invoke(go, thread)
  expect([handles.map(({ id }) => id), (await stored()).appState]).toEqual([['chat-7'], { plan: 'gold' }])
})

test('two workers that take turns on a thread each go on from the checkpoint', async () => {
  const { agent, restart, stored } = await setUp(() => 'Ok.', [new MetricsPlugin()])
  const other = restart()
  for (const worker of [agent, other, agent, other]) await worker.invoke(go, thread)
  expect((await stored()).appState.metrics.totalTurns).toBe(4)
})

test('forks of an earlier checkpoint start from its state, and share nothing', async () => {
  const { agent, handles } = await setUp(() => 'Ok.', [new MetricsPlugin()])
  await agent.invoke(go, thread)
  const { config } = await agent.graph.getState(thread)
  const fork = async () => (await agent.graph.invoke(go, structuredClone(config))).messages.length
  expect([...(await Promise.all([fork(), fork()])), await fork()]).toEqual([4, 4, 4])
  expect(handles.map(({ appState }) => appState.get('metrics').totalTurns)).toEqual([2, 2, 2])
})

test('without a checkpointer each run is a conversation of its own', async () => {
  const { agent, handles } = await setUp(() => 'Ok.', [new MetricsPlugin()], { checkpointer: undefined })
  await Promise.all([agent.invoke(go), agent.invoke(go)])
  expect(handles.map(({ appState }) => appState.get('metrics').totalTurns)).toEqual([1, 1])
  expect(handles[0].id).not.toBe(handles[1].id)
})

test('the state is neither taken from the input nor given in the output', async () => {
  const { agent, stored } = await setUp(['Ok.'], [])
  const output = await agent.invoke({ ...go, _plugins: fixture }, thread)
  expect(Object.keys(output)).toEqual(['messages'])
  expect(await stored()).toMatchObject({ id: 'chat-7' })
  expect((await stored()).appState).toEqual({})
})

test('version 1 state opens, with its retained text', async () => {
  const { agent, handles, requests } = await setUp(['Ok.'], [], { options: { contextDelivery: 'retained' } })
  await seed(agent, fixture)
  await agent.invoke({ messages: 'Again.' }, thread)
  expect(handles[0].appState.getAll()).toEqual({ visits: 1 })
  expect(requests[0].lines).toEqual(['user: Hi.', 'user: Visit 1', 'assistant: Hello.', 'user: Again.', 'user: Gone.'])
})

test.each([
  [{ version: 3 }, 'FORMAT_TOO_NEW'],
  [{ appState: [] }, 'RECORD_DAMAGED'],
])('state with %j is refused and left as it is', async (change, code) => {
  const { agent, stored } = await setUp([], [])
  await seed(agent, { ...fixture, ...change })
  await expect(agent.invoke(go, thread)).rejects.toMatchObject({ code })
  expect(await stored()).toEqual({ ...fixture, ...change })
})

test('a thread that has left memory goes on from its checkpoint, with a new handle', async () => {
  const stopper = { name: 'stopper', onBeforeTurn: ({ lastMessage, stop }) => lastMessage === 'Other.' && stop('No.') }
  const { agent, handles, stored } = await setUp(() => 'Ok.', [new MetricsPlugin(), stopper])
  await agent.invoke(go, thread)
  for (let id = 0; id < 200; id++) await agent.invoke({ messages: 'Other.' }, { configurable: { thread_id: `${id}` } })
  await agent.invoke(go, thread)
  expect(handles.filter(({ id }) => id === 'chat-7')).toHaveLength(2)
  expect((await stored()).appState.metrics.totalTurns).toBe(2)
})
