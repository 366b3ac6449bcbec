import { describe, expect, it } from 'vitest'
import { compactor, countingCluster, texts } from './counting-storage'
import { calling, spyTool } from './setup'

/** One invocation of a chat is two turns: a call, and the answer. */
const script = (_, index) => (index % 2 === 0 ? calling('t') : 'An answer of ordinary length. '.repeat(5))

async function chat(turns, plugins = [], options = {}) {
  const store = countingCluster({ tools: [spyTool('t', () => 'A result. '.repeat(30))], plugins, ...options })
  const { agent, model, events } = store.start(script)
  for (let n = 0; n < turns / 2; n++) {
    await agent.invoke(`Question ${n}`, { messageId: `m${n}` })
    events.length = 0
    model.requests.fill(undefined)
  }
  return Object.assign(store, { agent, written: store.counts.writtenBytes })
}

async function measureLoad(store, agent = store.worker()) {
  store.reset()
  store.roundMs = 150
  await agent.load()
  store.roundMs = 0
  return { ...store.counts, snapshot: agent.snapshot() }
}

describe.each([
  ['compacted', [compactor(60)]],
  ['all live', []],
])('a conversation that is %s', (_, plugins) => {
  it('loads in few reads at 100 turns and at 10,000, and costs little more to write', {
    timeout: 600_000,
  }, async () => {
    const perTurn = []
    for (const turns of [100, 10_000]) {
      const store = await chat(turns, plugins)
      const { read, rounds, listed, readBytes, write, snapshot } = await measureLoad(store)
      expect(snapshot).toEqual(store.agent.snapshot())
      expect(write).toBe(0)
      expect(read).toBeLessThanOrEqual(50)
      expect(rounds).toBeLessThanOrEqual(6)
      expect(listed).toBeLessThanOrEqual(1000)
      expect(readBytes).toBeLessThan(3 * JSON.stringify(snapshot).length + 50_000)
      perTurn.push(store.written / turns)
    }
    expect(perTurn[1] / perTurn[0]).toBeLessThan(1.6)
  })
})

it('never needs more than 50 reads, wherever the log ends', async () => {
  const store = await chat(0)
  const agent = store.worker(script)
  for (let n = 0; n < 130; n++) {
    await agent.invoke('go')
    store.reset()
    expect((await store.loaded()).messages).toHaveLength(agent.messages.length)
    expect(store.counts.read).toBeLessThanOrEqual(50)
  }
})

it('does not read screenshots again once they are masked', async () => {
  const masker = {
    name: 'masker',
    onBeforeTurn({ messages, mask, lastMessage }) {
      if (lastMessage !== 'tidy') return
      for (const [message, { role }] of messages.entries()) if (role === 'tool') mask({ message, part: 0 }, 'gone')
    },
  }
  const store = await chat(40, [masker], { tools: [spyTool('t', () => 'x'.repeat(200_000))] })
  await store.worker().invoke('tidy')
  expect((await measureLoad(store)).readBytes).toBeLessThan(30_000)
})

it('lets a kept agent that is far behind catch up as fast as a new one', async () => {
  const store = await chat(10, [compactor(60)])
  const kept = await store.loaded()
  for (let n = 0; n < 100; n++) await store.agent.invoke('go')
  const [warm, cold] = [await measureLoad(store, kept), await measureLoad(store)]
  expect(warm.snapshot).toEqual(cold.snapshot)
  expect(warm.rounds).toBeLessThanOrEqual(cold.rounds)
})

it.each(['checkpoints/', 'checkpoint.json'])(
  'loses nothing when writing %s fails, or it is damaged later',
  async (name) => {
    const store = await chat(20)
    store.fault = (operation, key) => operation === 'write' && key.includes(name) && Promise.reject(new Error('killed'))
    for (let n = 0; n < 60; n++) await store.agent.invoke('go')
    store.fault = undefined
    expect((await store.loaded()).snapshot()).toEqual(store.agent.snapshot())

    await store.agent.invoke('go')
    expect((await measureLoad(store)).read).toBeLessThan(20)
    for (const key of await store.inner.list(''))
      if (key.includes(name)) await store.inner.write(key, Buffer.from('{"ver'))
    const next = store.worker()
    await next.invoke('last')
    expect(texts(next.messages)).toEqual([...texts(store.agent.messages), 'last', 'ok'])
    expect((await measureLoad(store)).read).toBeLessThan(20)
  },
)
