import { cp, link, mkdtemp, readdir, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Agent } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { FileStorage } from '../src/file'
import { start } from './processes'

vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  return { ...real, link: vi.fn(real.link) }
})

const bytes = (text: string) => new TextEncoder().encode(text)

/** Each key of the fixture, and its file. The file holds the key. */
const LAYOUT = {
  'sessions/4f1c/0000000001.json': 'sessions/4f1c/0000000001.json',
  notes: 'notes.~',
  'notes/Plan B.md': 'notes/%50lan%20%42.md',
  'v1.2/café.txt': 'v1%2e2/caf%c3%a9.txt',
  'con/.env': 'co%6e/%2eenv.~',
}

let root: string
let dir: string
let storage: FileStorage
beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'file-storage-'))
  dir = join(root, 'store')
  storage = new FileStorage({ dir })
})
afterEach(() => rm(root, { recursive: true }))

async function filesIn(folder: string) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true })
  const paths = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name))
  return paths.map((path) => path.slice(folder.length + 1)).sort()
}

describe('FileStorage on disk', () => {
  it('reads a folder in layout 1', async () => {
    await cp(new URL('fixtures/layout-1', import.meta.url), dir, { recursive: true })
    expect(await storage.list('')).toEqual(Object.keys(LAYOUT).sort())
    for (const key of Object.keys(LAYOUT)) expect(await storage.read(key)).toEqual(bytes(key))
  })

  it('writes that layout, and leaves no draft behind, not even from a refused write', async () => {
    for (const key of Object.keys(LAYOUT)) await storage.write(key, bytes(key))
    await storage.write('notes', bytes('late'), { ifAbsent: true })
    expect(await filesIn(dir)).toEqual(Object.values(LAYOUT).sort())
  })

  it('makes its folder on the first write, for this user alone', async () => {
    expect([await storage.read('a'), await storage.list(''), await readdir(root)]).toEqual([undefined, [], []])
    await storage.write('a', bytes('x'))
    expect((await stat(dir)).mode & 0o777).toBe(0o700)
  })

  it('does not list drafts, or files that other programs leave', async () => {
    await storage.write('a.txt', bytes('x'))
    for (const name of ['.DS_Store', '.1234.tmp', 'Thumbs.db', 'a.txt~', '100%.txt'])
      await writeFile(join(dir, name), '')
    expect(await storage.list('')).toEqual(['a.txt'])
  })

  it("removes a killed process's draft with its session, and spares a draft that is being written", async () => {
    const agent = new Agent({ model: scriptedModel(['Hello.']), session: { id: 's', storage } })
    await agent.invoke('Hi.')
    const folder = join(dir, 'sessions', (await readdir(join(dir, 'sessions')))[0])
    const [abandoned, live] = [1, 2].map(() => `.${crypto.randomUUID()}.tmp`)
    for (const name of [abandoned, live]) await writeFile(join(folder, name), 'secret')
    const past = new Date(Date.now() - 120_000)
    await utimes(join(folder, abandoned), past, past)
    await agent.delete()
    expect(await filesIn(folder)).toEqual([live, 'deleted/0.~'])
  })

  it('removes the folders that a delete empties, without failing a write into them', async () => {
    await Promise.all(
      ['a', 'b', 'c', 'd'].map(async (name) => {
        for (let round = 0; round < 40; round++) {
          await storage.write(`x/y/z/${name}`, bytes(name))
          expect(await storage.read(`x/y/z/${name}`)).toEqual(bytes(name))
          await storage.delete(`x/y/z/${name}`)
        }
      }),
    )
    expect(await readdir(dir)).toEqual([])
  })

  it('shows only whole values while another process writes, and after that process is killed', async () => {
    const writer = start('rewriter.ts', [dir])
    onTestFinished(writer.kill)
    await writer.next()
    const versions = new Set()
    async function expectWhole() {
      const value = Buffer.from(await storage.read('state.bin'))
      expect(value.equals(Buffer.alloc(4_000_000, value[0]))).toBe(true)
      versions.add(value[0])
    }
    while (versions.size < 10) await expectWhole()
    await writer.kill()
    await expectWhole()
    expect(await storage.list('')).toEqual(['state.bin'])
  })

  it('refuses a conditional write on a file system that has no hard links', async () => {
    vi.mocked(link).mockRejectedValueOnce(Object.assign(new Error('not permitted'), { code: 'EPERM' }))
    await expect(storage.write('a', bytes('x'), { ifAbsent: true })).rejects.toMatchObject({ code: 'STORAGE_UNSAFE' })
    expect(await filesIn(dir)).toEqual([])
  })

  it('does not take a folder that cannot be used for an empty one', async () => {
    await writeFile(dir, 'a file')
    const failure = { code: 'STORAGE_FAILED', message: expect.stringContaining(dir) }
    await expect(storage.write('a', bytes('x'))).rejects.toMatchObject(failure)
    await expect(storage.read('a')).rejects.toMatchObject(failure)
    await expect(storage.list('')).rejects.toMatchObject(failure)
  })

  it.each([
    [{}, '"dir" must be a non-empty string'],
    ['./data', 'the options must be an object'],
    [{ path: 'data' }, 'there is no option "path"'],
  ])('refuses the options %j', (options, problem) => {
    expect(() => new FileStorage(options)).toThrow(problem)
  })
})
