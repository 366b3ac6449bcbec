import { expect, it, vi } from 'vitest'
import { compactor, countingCluster } from './counting-storage'
import { asks, calling, deferred, spyTool } from './setup'

/** Holds the next operation that matches, until `resolve`. */
function holdNext(store, name, pattern) {
  const [reached, gate] = [deferred(), deferred()]
  store.fault = (operation, key) => {
    if (operation !== name || !pattern.test(key)) return
    store.fault = undefined
    reached.resolve()
    return gate.promise
  }
  return { reached: reached.promise, resolve: gate.resolve }
}

it("keeps a message's answer when a slow loser files its older receipt", async () => {
  const store = countingCluster()
  await store
    .worker([new Error('down')])
    .invoke('one', { messageId: 'm1' })
    .catch(() => {})
  const slow = holdNext(store, 'write', /messages\//)
  const loser = store
    .worker()
    .invoke('two', { messageId: 'm2' })
    .catch(({ code }) => code)
  await slow.reached
  await store.worker(['A']).invoke('one', { messageId: 'm1' })
  await store.worker(['B']).invoke('two', { messageId: 'm2' })
  slow.resolve()
  expect(await loser).toBe('SESSION_BUSY')
  expect((await store.worker([]).invoke('one', { messageId: 'm1' })).text).toBe('A')
})

it('does not double an edited message when a slow loser files the receipt from before the edit', async () => {
  const store = countingCluster({ plugins: [compactor(4)] })
  await store.worker().invoke('one', { messageId: 'm1' })
  const slow = holdNext(store, 'write', /messages\//)
  const loser = store
    .worker()
    .invoke('two', { messageId: 'm2' })
    .catch(({ code }) => code)
  await slow.reached
  await store.worker().rewind('m1')
  for (const id of ['m1', 'm2', 'm3']) await store.worker().invoke(`new ${id}`, { messageId: id })
  slow.resolve()
  await loser
  await store.worker().invoke('new m1', { messageId: 'm1' })
  expect((await store.worker().transcript()).filter(({ id }) => id === 'm1')).toHaveLength(1)
})

it('keeps a pause when a repeat of its message is cancelled', async () => {
  const store = countingCluster({ tools: [spyTool('pay')], plugins: [asks('pay')] })
  const { approvals } = await store.worker([calling('pay')]).invoke('go', { messageId: 'm' })
  const again = store.worker([]).stream('go', { messageId: 'm' })
  await again.next()
  await new Promise((resolve) => setTimeout(resolve, 20))
  await again.return()
  expect((await store.loaded()).approvals).toEqual(approvals)
})

it('neither announces a pause again nor writes when its message is repeated', async () => {
  const store = countingCluster({ tools: [spyTool('pay')], plugins: [asks('pay')] })
  await store.worker([calling('pay')]).invoke('go', { messageId: 'm' })
  store.reset()
  const { agent, of } = store.start([])
  await agent.invoke('go', { messageId: 'm' })
  expect([of('approval:requested').length, store.counts.write]).toEqual([0, 0])
})

it('leaves no checkpoint behind when a delete overtakes it and one read fails', async () => {
  const store = countingCluster()
  const slow = holdNext(store, 'write', /checkpoints\//)
  const agent = store.worker()
  const chatting = (async () => {
    for (;;) await agent.invoke('secret')
  })().catch(({ code }) => code)
  await slow.reached
  await store.worker().delete()
  store.fault = (name) => {
    if (name !== 'read') return
    store.fault = undefined
    throw new Error('down')
  }
  slow.resolve()
  expect(await chatting).toBe('SESSION_DELETED')
  expect(await store.dump()).not.toContain('secret')
})

it('does not call a store unsafe because the delete of the conversation before removed the probe', async () => {
  const store = countingCluster()
  const sweep = deferred()
  const onDelete = vi.fn(() => sweep.promise)
  const deleting = store.worker([], { plugins: [{ name: 'slow', onDelete }] }).delete()
  await vi.waitUntil(() => onDelete.mock.calls.length)
  let probes = 0
  store.fault = (name, key) => {
    if (name !== 'write' || !key.includes('probe') || ++probes < 2) return
    sweep.resolve()
    return deleting
  }
  expect((await store.worker().invoke('fresh')).text).toBe('ok')
})
