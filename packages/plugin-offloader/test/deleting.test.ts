import { MemoryStorage } from '@org/agent-storage'
import { describe, expect, it, vi } from 'vitest'
import { ContextOffloaderPlugin } from '../src'
import { conversation } from './conversation'

const long = 'line of a log\n'.repeat(500)
const ofThreeParts = long.repeat(100)

describe('deleting results', () => {
  it.each([
    ["the session's storage", () => ({})],
    ['memory', () => ({ storage: 'memory' })],
    ['a store of its own', () => ({ storage: new MemoryStorage() })],
  ])('removes them from %s with the conversation, and can be repeated', async (_, options) => {
    const session = { id: 'a', storage: new MemoryStorage() }
    const earlier = await conversation({}, { session }).run(long)
    const { agent, offloader, run } = conversation(options(), { session })
    const { ref } = await run(long)
    expect(await session.storage.list('offload/')).toContainEqual(expect.stringContaining(earlier.ref))

    await offloader.onDelete(agent)
    await offloader.onDelete(agent)
    expect(await session.storage.list('offload/')).toEqual([])
    expect((await conversation(offloader, { session }).retrieve({ ref })).text).toMatch(/^Unknown ref/)
  })

  it("removes what an invocation stored after its conversation was deleted, and not a new conversation's", async () => {
    const session = { id: 'a', storage: new MemoryStorage() }
    const last = {}
    const watcher = {
      name: 'watcher',
      onInvokeEnd: ({ agent, invocationId }) => void Object.assign(last, { agent, invocationId }),
    }
    const { offloader, run } = conversation({}, { session, plugins: (offloader) => [offloader, watcher] })
    const kept = await run(long)
    await run(long)
    await offloader.onInvokeEnd({ ...last, error: { code: 'SESSION_DELETED' } })
    expect(await session.storage.list('offload/')).toEqual(Array(2).fill(expect.stringContaining(kept.ref)))
  })

  it("refuses an id alone when the results may be in a session's storage", async () => {
    const session = { id: 'a', storage: new MemoryStorage() }
    const { offloader, run } = conversation({}, { session })
    await run(long)
    await expect(offloader.deleteResults({ id: 'a' })).rejects.toMatchObject({
      code: 'INVALID_INPUT',
      message: expect.stringContaining("its session's storage was not searched"),
    })
    expect(await offloader.deleteResults(session)).toBe(1)
  })

  it('takes an id alone for results in memory', async () => {
    const { agent, offloader, run } = conversation()
    await run(long)
    expect(await offloader.deleteResults({ id: agent.id })).toBe(1)
    expect(await offloader.deleteResults({ id: agent.id, storage: undefined })).toBe(0)
    expect(await offloader.deleteResults(agent)).toBe(0)
    expect(await new ContextOffloaderPlugin({ storage: 'memory' }).deleteResults({ id: 'a' })).toBe(0)
  })
})

describe('a write that does not finish', () => {
  it.each(['1.txt', 'result.json'])('leaves nothing behind when %s fails and other parts are slow', async (name) => {
    const storage = new MemoryStorage()
    const write = storage.write.bind(storage)
    const writes = vi.spyOn(storage, 'write').mockImplementation(async (key, bytes) => {
      if (key.endsWith(name)) throw new Error('The disk is full.')
      await new Promise((resolve) => setTimeout(resolve, 5))
      return write(key, bytes)
    })
    expect((await conversation({ storage }).run(ofThreeParts)).text).toContain('The rest was not saved')
    await Promise.allSettled(writes.mock.results.map(({ value }) => value))
    expect(await storage.list('')).toEqual([])
  })

  it('removes a result that arrives after its time-out', async () => {
    const storage = new MemoryStorage()
    const write = storage.write.bind(storage)
    let release: () => void
    const held = new Promise((resolve) => (release = resolve))
    vi.spyOn(storage, 'write').mockImplementation((key, bytes) => held.then(() => write(key, bytes)))
    const deletes = vi.spyOn(storage, 'delete')
    expect((await conversation({ storage, timeoutMs: 10 }).run(long)).ref).toBeUndefined()
    release()
    await vi.waitFor(() => expect(deletes).toHaveBeenCalledTimes(2))
    expect(await storage.list('')).toEqual([])
  })
})
