import { afterEach, describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { compactor, countingCluster, texts } from './counting-storage'
import { approveAll, asks, calling, deferred, never, results, setup, spyTool } from './setup'

afterEach(() => vi.useRealTimers())

const code = (value) => ({ code: value })
const takeOver = { session: { takeOver: true } }

/** Starts an invocation whose model answers only when told to. */
async function answering(store, input, options, invokeOptions) {
  const [called, reply] = [deferred(), deferred()]
  const agent = store.worker([() => called.resolve() ?? reply.promise, 'ok'], options)
  const invoked = agent.invoke(input, invokeOptions)
  await called.promise
  return { agent, invoked, answer: reply.resolve }
}

describe('a claim', () => {
  it('turns a second message away before any model call, and the first answer is kept', async () => {
    const store = countingCluster()
    const first = await answering(store, 'one')
    const second = store.start()
    await expect(second.agent.invoke('two')).rejects.toMatchObject(code('SESSION_BUSY'))
    expect(second.model.requests).toEqual([])
    first.answer('first')
    await first.invoked
    await second.agent.invoke('two')
    expect(texts((await store.loaded()).messages)).toEqual(['one', 'first', 'two', 'ok'])
  })

  it('goes to one of several workers that start at once', async () => {
    const store = countingCluster()
    const workers = Array.from({ length: 5 }, () => store.start(never))
    const refused = deferred()
    const codes = []
    for (const { agent } of workers)
      agent.invoke('go').catch((error) => codes.push(error.code) === 4 && refused.resolve())
    await refused.promise
    await vi.waitFor(() => expect(workers.flatMap(({ model }) => model.requests)).toHaveLength(1))
    expect(codes).toEqual(Array(4).fill('SESSION_BUSY'))
  })

  it("lapses after 30 seconds of silence, and the dead worker's message is answered once", async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const store = countingCluster()
    await answering(store, 'question')
    vi.advanceTimersByTime(29_000)
    await expect(store.worker().invoke({ decisions: [] })).rejects.toThrow(/The lease ends in 1 s/)
    vi.advanceTimersByTime(1000)
    await store.worker().invoke({ decisions: [] })
    await expect(store.worker().invoke({ decisions: [] })).rejects.toMatchObject(code('UNKNOWN_APPROVAL'))
    expect(texts((await store.loaded()).messages)).toEqual(['question', 'ok'])
  })

  it('is renewed while the worker lives, without adding to the log', async () => {
    vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] })
    const store = countingCluster({ stallTimeoutMs: Infinity })
    const first = await answering(store, 'one')
    for (let beat = 1; beat <= 9; beat++) {
      const before = store.counts.write
      vi.advanceTimersByTime(10_000)
      while (store.counts.write === before) await new Promise(setImmediate)
    }
    await expect(store.worker().invoke('two')).rejects.toMatchObject(code('SESSION_BUSY'))
    expect(await store.inner.list('')).toHaveLength(2)
    first.answer('done')
    await first.invoked
    expect(vi.getTimerCount()).toBe(0)
  })

  it.each([
    ['a failure', [new Error('boom')]],
    ['a pause', [calling('pay')]],
  ])('is released at once by %s', async (_, script) => {
    const store = countingCluster({ tools: [spyTool('pay')], plugins: [asks('pay')] })
    await store
      .worker(script)
      .invoke('one')
      .catch(() => {})
    expect((await store.worker().invoke('two')).text).toBe('ok')
  })
})

describe('a messageId', () => {
  it('returns the saved result again, with no model call and no write', async () => {
    const store = countingCluster()
    const first = await store.worker([{ text: 'A', usage: { inputTokens: 7 } }]).invoke('a', { messageId: 'm1' })
    const again = store.start([])
    store.reset()
    const repeated = await again.agent.invoke('a', { messageId: 'm1' })
    expect([repeated, `${repeated}`, again.events, store.counts.write]).toEqual([first, 'A', [], 0])
    const streamed = []
    for await (const event of again.agent.stream('a', { messageId: 'm1' })) streamed.push(event)
    expect(streamed.at(-1)).toMatchObject({ type: 'invoke:end', result: { text: 'A' } })
  })

  it('is remembered through later messages and compaction, and while another is being answered', async () => {
    const store = countingCluster({ plugins: [compactor(4)] })
    for (let n = 0; n < 20; n++) await store.worker([`A${n}`]).invoke(`q${n}`, { messageId: `m${n}` })
    await answering(store, 'no id')
    for (const n of [0, 7, 19])
      expect((await store.worker([]).invoke(`q${n}`, { messageId: `m${n}` })).text).toBe(`A${n}`)
    await expect(store.worker().invoke('other', { messageId: 'm3' })).rejects.toMatchObject(code('INVALID_INPUT'))
  })

  it.each(['a read', 'a write', 'the model'])('is answered once by a cached agent after %s fails', async (what) => {
    const store = countingCluster()
    const { agent, model } = store.start((_, index) => (what === 'the model' && index === 1 ? new Error('down') : 'ok'))
    await agent.invoke('first', { messageId: 'm1' })
    store.fault = (name, key) => what === `a ${name}` && /\d\.json$/.test(key) && Promise.reject(new Error('down'))
    await expect(agent.invoke('second', { messageId: 'm2' })).rejects.toThrow('down')
    store.fault = undefined
    for (const _ of [1, 2]) expect((await agent.invoke('second', { messageId: 'm2' })).text).toBe('ok')
    expect(texts((await store.loaded()).messages)).toEqual(['first', 'ok', 'second', 'ok'])
    expect(model.requests).toHaveLength(what === 'the model' ? 3 : 2)
  })

  it('reports a pause again, and then the answer that followed the decision', async () => {
    const pay = spyTool('pay')
    const store = countingCluster({ tools: [pay], plugins: [asks('pay')] })
    const paused = await store.worker([calling('pay')]).invoke('go', { messageId: 'm' })
    expect((await store.worker([]).invoke('go', { messageId: 'm' })).approvals).toEqual(paused.approvals)
    await store.worker(['paid']).invoke(approveAll(paused))
    expect([(await store.worker([]).invoke('go', { messageId: 'm' })).text, pay.runs.length]).toEqual(['paid', 1])
  })

  it('returns a typed answer again', async () => {
    const store = countingCluster()
    const options = { messageId: 'm', output: z.object({ n: z.number() }) }
    await store.worker(['{"n":1}']).invoke('go', options)
    expect((await store.worker([]).invoke('go', options)).output).toEqual({ n: 1 })
  })

  it('needs a session, and a message', async () => {
    await expect(setup([]).agent.invoke('a', { messageId: 'm' })).rejects.toThrow(/needs a session/)
    await expect(countingCluster().worker().invoke({ decisions: [] }, { messageId: 'm' })).rejects.toMatchObject(
      code('INVALID_INPUT'),
    )
  })
})

describe('the transcript', () => {
  it('holds every message as it was written, with the same ids for every reader', async () => {
    const masker = {
      name: 'masker',
      onBeforeTurn: ({ turn, mask }) => turn === 2 && mask({ message: 2, part: 0 }, 'masked'),
    }
    const nudge = { name: 'nudge', onAfterTurn: ({ turn, continueWith }) => turn === 2 && continueWith('more') }
    const store = countingCluster({ tools: [spyTool('t')], plugins: [masker, nudge, compactor(6)] })
    const { agent, of } = store.start([calling('t'), 'A', 'B', 'C'])
    await agent.invoke('one', { messageId: 'm1' })
    expect(texts((await store.loaded()).messages)).toEqual(['one', 't', 'masked', 'A', 'more', 'B'])
    await agent.invoke('two')
    const transcript = await agent.transcript()
    expect(texts(transcript)).toEqual(['one', 't', 't done', 'A', 'more', 'S', 'B', 'two', 'C'])
    expect(transcript.flatMap(({ plugin }) => plugin ?? [])).toEqual(['nudge', 'compactor'])
    expect(transcript[0]).toMatchObject({ id: 'm1', role: 'user', createdAt: expect.stringMatching(/^\d{4}-.*Z$/) })
    expect(transcript[1].callIds).toEqual([of('tool:end')[0].callId])
    expect(new Set(transcript.map(({ id }) => id)).size).toBe(9)
    expect(await store.worker().transcript()).toEqual(transcript)
  })
})

describe('rewind', () => {
  it.each([
    ['a live message', 100],
    ['a message that compaction removed', 5],
  ])('goes back to before %s, frees its id and keeps the state', async (_, most) => {
    const counter = {
      name: 'n',
      onAfterTurn: ({ agent: { appState } }) => appState.set('n', (appState.get('n') ?? 0) + 1),
    }
    const store = countingCluster({ plugins: [counter, compactor(most)] })
    const agent = store.worker()
    for (let n = 0; n < 12; n++) await agent.invoke(`q${n}`, { messageId: `m${n}` })
    await agent.rewind('m1')
    for (const each of [agent, await store.loaded()])
      expect([texts(each.messages), each.appState.get('n')]).toEqual([['q0', 'ok'], 12])
    await store.worker(['new']).invoke('edited', { messageId: 'm1' })
    await store.worker(['again']).invoke('q5', { messageId: 'm5' })
    expect(texts(await agent.transcript())).toEqual(['q0', 'ok', 'edited', 'new', 'q5', 'again'])
    expect((await store.worker([]).invoke('q0', { messageId: 'm0' })).text).toBe('ok')
    await expect(agent.rewind('m9')).rejects.toMatchObject(code('INVALID_INPUT'))
  })

  it('drops a pending call, and waits for a worker that is answering', async () => {
    const pay = spyTool('pay')
    const store = countingCluster({ tools: [pay], plugins: [asks('pay')] })
    const first = await answering(store, 'go', {}, { messageId: 'm' })
    await expect(store.worker().rewind('m')).rejects.toMatchObject(code('SESSION_BUSY'))
    first.answer(calling('pay'))
    const decisions = approveAll(await first.invoked)
    await store.worker().rewind('m')
    await expect(first.agent.invoke(decisions)).rejects.toMatchObject(code('UNKNOWN_APPROVAL'))
    expect([pay.runs, first.agent.messages]).toEqual([[], []])
  })
})

describe('delete', () => {
  it('leaves only an empty tombstone, and a new agent starts empty', async () => {
    const onDelete = vi.fn(({ appState }) => appState.get('k'))
    const store = countingCluster({ plugins: [{ name: 'p', onDelete }] })
    const cached = store.start(undefined, { appState: { k: 'secret' } })
    for (let n = 0; n < 12; n++) await cached.agent.invoke('secret', { messageId: `m${n}` })
    await store.worker().delete()
    expect([await store.dump(), onDelete.mock.results[0].value]).toEqual(['', 'secret'])

    await store.worker().invoke('fresh', { messageId: 'm0' })
    await expect(cached.agent.invoke('more')).rejects.toMatchObject(code('SESSION_DELETED'))
    await expect(cached.agent.transcript()).rejects.toMatchObject(code('SESSION_DELETED'))
    expect([cached.model.requests.length, cached.agent.messages, cached.agent.appState.keys()]).toEqual([12, [], []])
    expect(texts((await store.loaded()).messages)).toEqual(['fresh', 'ok'])
    expect(await store.dump()).not.toContain('secret')
  })

  it.each([true, false])('stops a worker in mid-answer, whose right to delete is %s', async (mayDelete) => {
    const t = spyTool('t')
    const store = countingCluster({ tools: [t] })
    const first = await answering(store, 'secret')
    await store.worker().delete()
    if (!mayDelete) store.fault = (name) => name === 'delete' && Promise.reject(new Error('denied'))
    first.answer({ text: 'secret', ...calling('t') })
    await expect(first.invoked).rejects.toMatchObject(code('SESSION_DELETED'))
    expect([t.runs, (await store.dump()).trim(), (await store.loaded()).messages]).toEqual([[], '', []])
  })

  it('hides the conversation if it crashes half way, and a second one finishes the job', async () => {
    const store = countingCluster()
    const agent = store.worker()
    for (let n = 0; n < 20; n++) await agent.invoke('secret')
    store.fault = (name) => name === 'delete' && store.counts.delete > 10 && Promise.reject(new Error('killed'))
    await expect(store.worker().delete()).rejects.toMatchObject(code('STORAGE_FAILED'))
    store.fault = undefined
    expect([(await store.loaded()).messages, await store.dump()]).toEqual([[], expect.stringContaining('secret')])
    await store.worker().delete()
    expect((await store.dump()).trim()).toBe('')
  })

  it('removes a damaged session, and names a plugin that fails', async () => {
    const store = countingCluster({ plugins: [{ name: 'p', onDelete: () => Promise.reject(new Error('no')) }] })
    await store.worker().invoke('secret')
    await store.inner.write((await store.inner.list(''))[0], Buffer.from('secret'))
    await expect(store.worker().delete()).rejects.toThrow('Plugin "p" failed in onDelete: no')
    expect(await store.dump()).toBe('')
  })

  it('without a session tells the plugins and ends the agent', async () => {
    const onDelete = vi.fn()
    const { agent } = setup(['ok'], { plugins: [{ name: 'p', onDelete }] })
    await agent.invoke('go')
    await agent.delete()
    await expect(agent.invoke('go')).rejects.toMatchObject(code('SESSION_DELETED'))
    expect([onDelete.mock.calls.length, agent.messages]).toEqual([1, []])
  })
})

it('knows that quick calls finished behind a slow one, without storing their raw results', async () => {
  const redactor = { name: 'redactor', onToolResult: ({ replace }) => replace('redacted') }
  const store = countingCluster({
    tools: [spyTool('slow', never), spyTool('pay', () => 'raw card')],
    plugins: [redactor],
  })
  void store.worker([calling('slow', ...Array(20).fill('pay'))]).invoke('go')
  await vi.waitFor(async () => expect((await store.dump()).match(/"ended":"ok"/g)).toHaveLength(20), 20_000)
  expect(await store.dump()).not.toContain('raw card')
  const next = store.worker(undefined, { ...takeOver, plugins: [] })
  await next.invoke({ decisions: [] })
  expect(results(next.messages)).toEqual([
    expect.stringMatching(/^Outcome unknown/),
    ...Array(20).fill(expect.stringMatching(/^This call finished successfully/)),
  ])
})

it('stores large arguments once, through a pause and a resume', async () => {
  const store = countingCluster({ tools: [spyTool('save')], plugins: [asks('save')] })
  const paused = await store.worker([calling(['save', { body: 'x'.repeat(1e6) }])]).invoke('go')
  await store.worker().invoke(approveAll(paused))
  expect(store.counts.writtenBytes).toBeLessThan(1.01e6)
})
