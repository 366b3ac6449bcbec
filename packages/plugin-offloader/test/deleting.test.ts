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
    const given = options()
    const { agent, offloader, run } = conversation(given, { session })
    const { ref } = await run(long)
    expect(await session.storage.list('offload/')).toContainEqual(expect.stringContaining(earlier.ref))

    await agent.delete()
    await agent.delete()
    expect(await session.storage.list('offload/')).toEqual([])
    expect((await given.storage?.list?.('')) ?? []).toEqual([])
    expect((await conversation(offloader, { session }).retrieve({ ref })).text).toMatch(/^Unknown ref/)
  })

  it('removes those of an agent with no session', async () => {
    const storage = new MemoryStorage()
    const { agent, run } = conversation({ storage })
    await run(long)
    expect(await storage.list('')).toHaveLength(2)
    await agent.delete()
    expect(await storage.list('')).toEqual([])
  })

  it('removes the result of a tool that outlasts the delete', async () => {
    const session = { id: 'a', storage: new MemoryStorage() }
    const writes = vi.spyOn(session.storage, 'write')
    const slowTool = async () => {
      await conversation({}, { session }).agent.delete()
      return long
    }
    await expect(conversation({}, { session }).run(slowTool)).rejects.toMatchObject({ code: 'SESSION_DELETED' })
    expect(writes).toHaveBeenCalledWith(expect.stringMatching(/^offload/), expect.anything())
    expect(await session.storage.list('offload/')).toEqual([])
  })

  it('removes that result, and not those of a new conversation that has taken the id', async () => {
    const session = { id: 'a', storage: new MemoryStorage() }
    let keptRef: string
    const slowTool = async () => {
      await conversation({}, { session }).agent.delete()
      keptRef = (await conversation({}, { session }).run(long)).ref
      return long
    }
    await expect(conversation({}, { session }).run(slowTool)).rejects.toMatchObject({ code: 'SESSION_DELETED' })
    await vi.waitFor(async () =>
      expect(await session.storage.list('offload/')).toEqual(Array(2).fill(expect.stringContaining(keptRef))),
    )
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
