import { cp, mkdtemp, readdir, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { MemoryStorage } from '@org/agent-storage'
import { FileStorage } from '@org/agent-storage/file'
import { S3Storage } from '@org/agent-storage/s3'
import { checkPlugin } from '@org/agent-testing'
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { NEEDS_SEAWEED, seaweedMissing, startSeaweed } from '../../agent-storage/test/seaweed'
import { ContextOffloaderPlugin } from '../src'
import { conversation, stored } from './conversation'

const long = `first\n${'line of a log\n'.repeat(500)}last`
const unknown = { isError: true, text: expect.stringMatching(/^Unknown ref/) }
const inSession = (id: string, storage = new MemoryStorage()) => ({ session: { id, storage } })

async function tempDir() {
  const dir = await mkdtemp(join(tmpdir(), 'offloader-'))
  onTestFinished(() => rm(dir, { recursive: true }))
  return dir
}

afterEach(() => vi.unstubAllEnvs())

it('passes checkPlugin', () =>
  checkPlugin(() => new ContextOffloaderPlugin(), {
    tools: { fetch: long },
    calls: [{ toolName: 'fetch' }, { toolName: 'retrieve', args: { ref: 'offload-000000000000' } }],
    timeoutMs: 20_000,
  }))

describe('whose results they are', () => {
  it.each([
    ['one plugin object', () => new ContextOffloaderPlugin()],
    ['one store', () => ({ storage: new MemoryStorage() })],
  ])("does not know another conversation's ref when both share %s", async (_, share) => {
    const shared = share()
    const [mine, theirs] = ['a', 'a/'].map((id) => conversation(shared, shared.storage && inSession(id)))
    const { ref } = await mine.run(long)
    expect(await theirs.retrieve({ ref })).toMatchObject(unknown)
    expect((await mine.retrieve({ ref })).text).toBe(long)
  })

  it("uses the session's storage by default, so that another worker can retrieve", async () => {
    const session = inSession('../any id 🙂')
    const { ref } = await conversation({}, session).run(long)
    expect((await conversation({}, session).retrieve({ ref })).text).toBe(long)
  })

  it("keeps results out of the session's storage when told to use memory", async () => {
    const options = inSession('a')
    const { run, retrieve } = conversation({ storage: 'memory' }, options)
    expect((await retrieve({ ref: (await run(long)).ref })).text).toBe(long)
    expect(await options.session.storage.list('offload/')).toEqual([])
  })

  it("deletes one conversation's results, and no other's", async () => {
    const storage = new MemoryStorage()
    const [mine, theirs] = ['a', 'b'].map((id) => conversation({}, inSession(id, storage)))
    const [{ ref }] = [await mine.run(long), await mine.run(long.repeat(100))]
    const kept = await theirs.run(long)

    expect(await mine.offloader.deleteResults({ id: 'a', storage })).toBe(2)
    expect(await mine.retrieve({ ref })).toMatchObject(unknown)
    expect(await storage.list('offload/')).toEqual(Array(2).fill(expect.stringContaining(kept.ref)))
    await expect(mine.offloader.deleteResults('a')).rejects.toMatchObject({ code: 'INVALID_INPUT' })
  })
})

describe('memory', () => {
  it('drops the least recently used result at its bound, across agents', async () => {
    const offloader = new ContextOffloaderPlugin({ maxMemoryBytes: 20_000 })
    const [one, two] = [conversation(offloader), conversation(offloader)]
    const [a, b] = [await one.run(long), await two.run(long)]
    await one.retrieve({ ref: a.ref })
    const c = await two.run(long)

    expect(await two.retrieve({ ref: b.ref })).toMatchObject(unknown)
    expect((await one.retrieve({ ref: a.ref })).text).toBe(long)
    expect((await two.retrieve({ ref: c.ref })).text).toBe(long)
  })

  it('has room again after a delete', async () => {
    const offloader = new ContextOffloaderPlugin({ maxMemoryBytes: 20_000 })
    const [one, two] = [conversation(offloader), conversation(offloader)]
    const [{ ref }] = [await one.run(long), await two.run(long)]
    expect(await offloader.deleteResults(two.agent)).toBe(1)
    await two.run(long)
    expect((await one.retrieve({ ref })).text).toBe(long)
  })

  it('drops nothing for a result that could never fit', async () => {
    const { run, retrieve, warnings } = conversation({ maxMemoryBytes: 20_000 })
    const { ref } = await run(long)
    expect((await run(long.repeat(3))).text).toContain('The rest was not saved')
    expect(warnings).toEqual([expect.stringContaining('larger than maxMemoryBytes (20000)')])
    expect((await retrieve({ ref })).text).toBe(long)
  })
})

describe.each([
  ['fails', () => Promise.reject(new Error('db-7.internal is down')), 'db-7.internal is down'],
  ['hangs', () => new Promise(() => {}), 'no answer within 1000 ms'],
])('a store that %s', (_, fault, cause) => {
  it('on write gives bounded text that says the rest was not saved, no ref, and a warning', async () => {
    const storage = Object.assign(new MemoryStorage(), { write: fault })
    const { run, warnings } = conversation({ storage, timeoutMs: 1000 })
    const { text, isError } = await run(long)
    expect(text).toMatch(/^first\n.*The rest was not saved, because the storage failed.*last$/s)
    expect(text).not.toMatch(/ref|db-7/)
    expect([text.length <= 3000, isError]).toEqual([true, false])
    expect(warnings).toEqual([expect.stringContaining(cause)])
  })

  it('on read makes the result unavailable, not unknown, until it is back', async () => {
    const storage = new MemoryStorage()
    const { retrieve, warnings } = await stored(long, { storage, timeoutMs: 1000 })
    vi.spyOn(storage, 'read').mockImplementationOnce(fault)
    const { text, isError } = await retrieve()
    expect([text, isError]).toEqual([expect.stringMatching(/is unavailable for now.*Try again later/), true])
    expect(text).not.toMatch(/unknown|db-7/i)
    expect(warnings).toEqual([expect.stringContaining(cause)])
    expect((await retrieve()).text).toBe(long)
  })
})

describe('the stored format', () => {
  it('opens version 1', async () => {
    const dir = await tempDir()
    await cp(new URL('fixtures/version-1', import.meta.url), dir, { recursive: true })
    const { retrieve } = conversation({ storage: 'file', dir }, inSession('fixture'))
    const ref = 'offload-0123456789ab'
    expect((await retrieve({ ref })).text).toBe('id,name\n1,Zoë 🙂\n2,山田\n')
    expect((await retrieve({ ref, offset: 14, limit: 5 })).text).toMatch(/^🙂\n2,\n\[Characters 14 to 19 of 22/)
  })

  it.each([
    ['a newer version', 'result.json', '{"version":2}', 'format version 2, and this release reads up to 1'],
    ['a cut manifest', 'result.json', '{"version":1,"en', 'result.json is damaged: it is cut short'],
    ['a manifest with no version', 'result.json', 'null', 'it has no format version'],
    ['a manifest with wrong parts', 'result.json', '{"version":1,"ends":[5,2]}', 'its list of parts is wrong'],
    ['a cut part', '0.txt', 'first', '0.txt is damaged: it has 5 characters'],
    ['a missing part', '0.txt', undefined, '0.txt is damaged: it is missing'],
  ])('names %s in a warning, and tells the model not to try again', async (_, name, content, problem) => {
    const storage = new MemoryStorage()
    const { retrieve, warnings } = await stored(long, { storage })
    const key = (await storage.list('')).find((each) => each.endsWith(name))
    await (content ? storage.write(key, Buffer.from(content)) : storage.delete(key))
    expect((await retrieve()).text).toMatch(/is unavailable: .* trying again will not help/)
    expect(warnings).toEqual([expect.stringContaining(problem)])
  })
})

/** A new plugin object, given only a snapshot, reads and then deletes what an earlier one stored in `storage`. */
async function expectToOutliveThePlugin(options, storage) {
  const text = long.repeat(100)
  const first = conversation(options)
  const { ref } = await first.run(text)
  expect(await storage.list('offload/')).toHaveLength(4)

  const later = conversation({ ...options, maxReplyChars: 200_000 }, { snapshot: first.agent.snapshot() })
  expect((await later.pages({ ref })).join('') === text).toBe(true)
  await later.offloader.deleteResults(later.agent)
  expect(await storage.list('offload/')).toEqual([])
}

describe("storage: 'file'", () => {
  it('keeps results in dir', async () => {
    const dir = await tempDir()
    await expectToOutliveThePlugin({ storage: 'file', dir }, new FileStorage({ dir }))
  })

  it('uses .agent-storage in the working folder by default', async () => {
    const dir = await tempDir()
    const cwd = vi.spyOn(process, 'cwd').mockReturnValue(dir)
    await stored(long, { storage: 'file' }).finally(() => cwd.mockRestore())
    expect(await readdir(join(dir, '.agent-storage'))).toEqual(['offload'])
  })
})

it("refuses storage: 's3' without a bucket", () => {
  vi.stubEnv('AGENT_S3_BUCKET', '')
  expect(() => new ContextOffloaderPlugin({ storage: 's3' })).toThrow('needs the option "bucket", or AGENT_S3_BUCKET')
})

describe.skipIf(seaweedMissing)(`the offloader on S3 ${NEEDS_SEAWEED}`, () => {
  let s3: Awaited<ReturnType<typeof startSeaweed>>
  beforeAll(async () => {
    s3 = await startSeaweed()
  })
  afterAll(() => s3?.stop())

  it.each(['AGENT_S3_BUCKET', 'the option'])('keeps results in the bucket that %s names', async (source) => {
    const { bucket, client, env } = s3
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
    if (source === 'the option') vi.stubEnv('AGENT_S3_BUCKET', 'no-such-bucket')
    const options = source === 'the option' ? { storage: 's3', bucket } : { storage: 's3' }
    await expectToOutliveThePlugin(options, new S3Storage({ bucket, client }))
  })
})
