import { MemoryStorage } from '@org/agent-storage'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { approveAll, asks, assertSendable, calling, deferred, never, results, setup, spyTool } from './setup'

afterEach(() => vi.useRealTimers())

/** Workers on one store. `fault` may reject a write, before or after it lands. */
function cluster(shared = {}) {
  const inner = new MemoryStorage()
  const state = { fault: undefined, written: [] }
  const storage = {
    read: (key) => inner.read(key),
    list: (prefix) => inner.list(prefix),
    delete: (key) => inner.delete(key),
    async write(key, bytes, options) {
      const isRecord = /\/\d{10}\.json$/.test(key)
      if (isRecord && state.fault === 'before') throw new Error('store is down')
      const wrote = await inner.write(key, bytes, options)
      if (isRecord && state.fault === 'after') throw new Error('connection reset')
      if (isRecord && wrote) state.written.push(bytes.length)
      state.onWritten?.()
      return wrote
    },
  }
  const worker = (script, { session, ...options } = {}) =>
    setup(script, { ...shared, ...options, session: { id: 's', storage, ...session } }).agent
  return Object.assign(state, { storage, worker })
}

describe('a session', () => {
  it('gives any worker the history and the state, in whatever order they take turns', async () => {
    const counter = {
      name: 'counter',
      initAgent: ({ appState }) => appState.set('turns', 0),
      onAfterTurn: ({ agent }) => agent.appState.set('turns', agent.appState.get('turns') + 1),
    }
    const { worker } = cluster({ plugins: [counter] })
    const [a, b] = [worker(['1', '3']), worker(['2'])]
    for (const agent of [a, b, a]) await agent.invoke('go')
    await b.load()
    expect(b.snapshot()).toEqual(a.snapshot())
    expect([b.id, b.messages.length, b.appState.get('turns')]).toEqual(['s', 6, 3])
  })

  it('wins over the appState option, and loses to what the caller set or deleted since', async () => {
    const { worker } = cluster()
    await worker(['ok'], { appState: { a: 'log', b: 'log', c: 'log' } }).invoke('go')
    const second = worker(['ok'], { appState: { a: 'option', d: 'option' } })
    second.appState.set('b', 'caller')
    second.appState.delete('c')
    await second.invoke('go')
    const third = worker([])
    await third.load()
    expect(third.appState.getAll()).toEqual({ a: 'log', b: 'caller', d: 'option' })
  })

  it('wins over what the caller set before the last load', async () => {
    const { worker } = cluster()
    const agent = worker([])
    agent.appState.set('k', 'old')
    await agent.load()
    await worker(['ok'], { appState: { k: 'new' } }).invoke('go')
    await agent.load()
    expect(agent.appState.get('k')).toBe('new')
  })

  it('does not keep a cancel waiting for initAgent, or leave its timer behind', async () => {
    vi.useFakeTimers()
    const controller = new AbortController()
    const agent = cluster({ plugins: [{ name: 'p', initAgent: never }] }).worker([])
    const invoked = agent.invoke('go', { cancelSignal: controller.signal })
    controller.abort()
    expect([(await invoked).stopReason, vi.getTimerCount()]).toEqual(['cancelled', 0])
  })

  it('follows a compaction', async () => {
    const compactor = {
      name: 'c',
      onBeforeTurn: ({ messages, compact }) => messages.length > 2 && compact({ before: 2, summary: 'S' }),
    }
    const { worker } = cluster({ plugins: [compactor] })
    const [a, b] = [worker(['1', '2']), worker([])]
    await a.invoke('one')
    await b.load()
    await a.invoke('two')
    await b.load()
    expect(b.messages.map(({ content }) => content[0].text)).toEqual(['S', 'two', '2'])
  })

  it('writes no more for a late turn than for an early one', async () => {
    const clock = { name: 'clock', onBeforeTurn: ({ turn, addContext }) => addContext(`turn ${turn}`) }
    const { worker, written } = cluster({ tools: [spyTool('t')], plugins: [clock], contextDelivery: 'retained' })
    await worker(() => calling('t')).invoke('go')
    expect(written).toHaveLength(202)
    expect(written[199] + written[200]).toBeLessThan((written[3] + written[4]) * 1.05)
  })

  it('keeps apart any two ids', async () => {
    const { worker, storage } = cluster()
    const ids = ['a', 'A', 'a/b', '../a', '.', ' ', '\0', '\ud800', '\ud801', 'é', 'e\u0301', 'x'.repeat(5000)]
    for (const id of ids) await worker(['ok'], { session: { id } }).invoke('go')
    expect(await storage.list('')).toEqual(
      [...ids, ...ids].map(() => expect.stringMatching(/^sessions\/[0-9a-f]{64}\/0{9}[12]\.json$/)),
    )
  })

  it('keeps the ask when the model fails', async () => {
    const { worker } = cluster()
    await expect(worker([new Error('boom')]).invoke('keep me')).rejects.toMatchObject({ code: 'MODEL_FAILED' })
    const next = worker([])
    await next.load()
    expect(next.messages[0].content[0].text).toBe('keep me')
  })

  it('refuses a store that ignores conditional writes, before the model is called', async () => {
    const storage = new MemoryStorage()
    const write = storage.write.bind(storage)
    storage.write = (key, bytes) => write(key, bytes)
    const { agent, model } = setup([], { session: { id: 's', storage } })
    await expect(agent.invoke('go')).rejects.toMatchObject({ code: 'STORAGE_UNSAFE' })
    expect([model.requests, await storage.list('')]).toEqual([[], []])
  })
})

describe('two workers', () => {
  it('run an approved call once, and the loser can go on afterwards', async () => {
    const pay = spyTool('pay')
    const { worker } = cluster({ tools: [pay], plugins: [asks('pay')] })
    const decisions = approveAll(await worker([calling('pay')]).invoke('go'))
    const agents = [worker(() => 'ok'), worker(() => 'ok')]
    const settled = await Promise.allSettled(agents.map((agent) => agent.invoke(decisions)))
    expect(settled.map(({ reason }) => reason?.code ?? 'ran').sort()).toEqual([
      expect.stringMatching(/SESSION_BUSY|UNKNOWN_APPROVAL/),
      'ran',
    ])
    const loser = agents[settled.findIndex(({ reason }) => reason)]
    await loser.invoke('and now?')
    expect([pay.runs.length, results(loser.messages)]).toEqual([1, ['pay done']])
  })

  it('do not overlap while a tool runs, though load is never busy', async () => {
    const [started, release] = [deferred(), deferred()]
    const { worker } = cluster({ tools: [spyTool('t', () => started.resolve() ?? release.promise)] })
    const first = worker([calling('t'), 'ok']).invoke('one')
    await started.promise
    const second = worker(['ok'])
    await second.load()
    await expect(second.invoke('two')).rejects.toMatchObject({ code: 'SESSION_BUSY' })
    release.resolve('kept')
    await first
    await second.invoke('two')
    expect(results(second.messages)).toEqual(['kept'])
  })

  it("start nothing on a history that the other has moved on, and keep none of the loser's state", async () => {
    const [t, reply, called] = [spyTool('t'), deferred(), deferred()]
    const marker = { name: 'm', onBeforeTurn: ({ agent, lastMessage }) => agent.appState.set(lastMessage, true) }
    const { worker } = cluster({ tools: [t], plugins: [marker] })
    const slow = worker([() => called.resolve() ?? reply.promise])
    const losing = slow.invoke('slow')
    await called.promise
    await worker(['ok'], { session: { takeOver: true } }).invoke('quick')
    reply.resolve(calling('t'))
    await expect(losing).rejects.toMatchObject({ code: 'SESSION_BUSY' })
    await slow.load()
    expect([t.runs, slow.messages.length, slow.appState.getAll()]).toEqual([[], 3, { quick: true }])
  })

  it('keep the refusals and results that came before a crash', async () => {
    const [started, ended] = [deferred(), deferred()]
    const [quick, c, d] = ['quick', 'c', 'd'].map((name) => spyTool(name))
    const tools = [quick, spyTool('slow', () => started.resolve() ?? never()), c, d]
    const store = cluster({ tools, plugins: [asks('quick', 'slow', 'c', 'd')] })
    const paused = await store.worker([calling('quick', 'slow', 'c', 'd')]).invoke('go')
    const guard = { name: 'guard', onToolCall: ({ toolName, block }) => toolName === 'd' && block('no') }
    const decisions = paused.approvals.map((approval) => ({ ...approval, approved: approval.toolName !== 'c' }))
    store.onWritten = () => store.written.length === 4 && ended.resolve()
    void store.worker([], { plugins: [guard] }).invoke({ decisions })
    await Promise.all([started.promise, ended.promise])

    const next = store.worker(['ok'], { plugins: [], session: { takeOver: true } })
    await next.invoke({ decisions: [] })
    expect([c.runs, d.runs]).toEqual([[], []])
    expect(results(next.messages).join('|')).toMatch(
      /^quick done\|Outcome unknown.*\|This call was not approved.*\|no$/,
    )
  })

  it('can decide as soon as the approval is announced, and leaving the stream there keeps it', async () => {
    const [free, pay] = [spyTool('free'), spyTool('pay')]
    const { worker } = cluster({ tools: [free, pay], plugins: [asks('pay')] })
    for await (const event of worker([calling('free', 'pay')]).stream('go'))
      if (event.type === 'approval:requested') break
    const next = worker(['ok'])
    await next.load()
    await next.invoke(approveAll(next))
    expect([free.runs.length, pay.runs.length]).toEqual([1, 1])
  })

  it('wait out the lease of a worker that is gone', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const started = deferred()
    const t = spyTool('t', () => started.resolve() ?? never())
    const { worker } = cluster({ tools: [t] })
    void worker([calling('t')]).invoke('one')
    await started.promise
    const next = worker(['ok'])
    vi.advanceTimersByTime(599_000)
    await expect(next.invoke('two')).rejects.toThrow(/The lease ends in 1 s/)
    vi.advanceTimersByTime(1000)
    await next.invoke('two')
    expect([t.runs.length, results(next.messages)]).toEqual([1, [expect.stringMatching(/^Outcome unknown/)]])
  })
})

describe.each(['before', 'after'])('a store that fails %s a write lands', (fault) => {
  it('starts no tool, and the next invocation works', async () => {
    const t = spyTool('t')
    const store = cluster({ tools: [t] })
    const agent = store.worker([() => Object.assign(store, { fault }) && calling('t'), 'ok'])
    await expect(agent.invoke('one')).rejects.toMatchObject({ code: 'STORAGE_FAILED', cause: expect.any(Error) })
    store.fault = undefined
    await agent.invoke('two')
    assertSendable(agent.messages)
    expect([t.runs, results(agent.messages)]).toEqual([[], [expect.stringMatching(/did not run/)]])
  })

  it('lets the decision be sent again', async () => {
    const pay = spyTool('pay')
    const store = cluster({ tools: [pay], plugins: [asks('pay')] })
    const agent = store.worker([calling('pay'), 'ok'])
    const decisions = approveAll(await agent.invoke('go'))
    store.fault = fault
    await expect(agent.invoke(decisions)).rejects.toMatchObject({ code: 'STORAGE_FAILED' })
    expect(pay.runs).toEqual([])
    store.fault = undefined
    expect([(await agent.invoke(decisions)).text, pay.runs.length]).toEqual(['ok', 1])
  })

  it("keeps a tool's result, and saves it when the store is back", async () => {
    const store = cluster({ tools: [spyTool('t', () => Object.assign(store, { fault }) && 'paid')] })
    const agent = store.worker([calling('t')])
    await expect(agent.invoke('go')).rejects.toMatchObject({ code: 'STORAGE_FAILED' })
    store.fault = undefined
    await agent.load()
    const other = store.worker([])
    await other.load()
    expect(results(other.messages)).toEqual(['paid'])
  })
})
