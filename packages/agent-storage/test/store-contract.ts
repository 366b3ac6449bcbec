import { checkStorage } from '@org/agent-testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'

const bytes = (text: string) => new TextEncoder().encode(text)

const TAKEN = [
  ...['a', 'a/b', 'a/b/c.txt', 'a.txt', 'a.txt/b', 'A', 'a\\b', '..\\up', 'C:', 'a.~', '%61', 'a+', 'a+/b', '~'],
  ...[' a', 'a ', 'a.', '...', '.hidden', '.a.tmp', '.uploads/a', 'a.versions/b', 'con', 'nul.txt', 'aux/com1'],
  ...['\u00e9', 'e\u0301', '\uff5e', '🔑', '\ufeffa', `<a href="?x=1&y='2'#z">*|`, '__proto__', '123'],
  ...['x'.repeat(255), `${'x'.repeat(250)}.json`, 'X'.repeat(255), `${'鍵'.repeat(84)}/a`, `${'d/'.repeat(60)}a`],
]

const REFUSED = [
  ['', 'none of them empty'],
  ['/etc/passwd', 'none of them empty'],
  ['a/', 'none of them empty'],
  ['a//b', 'none of them empty'],
  ['../a', '"." and ".."'],
  ['a/./b', '"." and ".."'],
  ['a\0b', 'control character'],
  ['a\nb', 'control character'],
  ['\ud83d', 'ill-formed'],
  ['x'.repeat(256), 'longer than 255 bytes'],
  ['鍵'.repeat(86), 'longer than 255 bytes'],
  [undefined, 'not a string'],
]

/** The one suite for every store. `create` returns an empty one. */
export function behavesAsAStore(create) {
  it('passes checkStorage', () => checkStorage(create), 180_000)

  it('keeps awkward keys apart, lists them as written, and deletes them', async () => {
    const storage = create()
    for (const key of TAKEN) expect(await storage.write(key, bytes(key), { ifAbsent: true }), key).toBe(true)
    for (const key of TAKEN) expect(await storage.read(key), key).toStrictEqual(bytes(key))
    for (const prefix of ['', 'a', 'a/', 'a.', '.', 'co', 'con', 'nul.', 'aux/', 'X', 'x'.repeat(255), '鍵', '%']) {
      expect(await storage.list(prefix), prefix).toEqual(TAKEN.filter((key) => key.startsWith(prefix)).sort())
    }
    for (const key of TAKEN) await storage.delete(key)
    expect(await storage.list('')).toEqual([])
  })

  it.each(REFUSED)('refuses the key %j, and says why', async (key, why) => {
    const storage = create()
    const refusal = { code: 'INVALID_KEY', message: expect.stringContaining(why) }
    await expect(storage.write(key, bytes('x'))).rejects.toMatchObject(refusal)
    await expect(storage.read(key)).rejects.toMatchObject(refusal)
    await expect(storage.delete(key)).rejects.toMatchObject(refusal)
  })

  it.each(['../', '/', 'a//', undefined])('refuses the prefix %j', async (prefix) => {
    await expect(create().list(prefix)).rejects.toMatchObject({ code: 'INVALID_KEY' })
  })

  it('takes a Buffer, and refuses text in place of bytes', async () => {
    const storage = create()
    await storage.write('a', Buffer.from('kept'))
    await expect(storage.write('a', 'text')).rejects.toMatchObject({ code: 'INVALID_INPUT' })
    expect(await storage.read('a')).toStrictEqual(bytes('kept'))
  })

  it('answers any sequence of calls as a Map would', async () => {
    const name = fc.constantFrom('a', 'A', 'a.b', 'é', 'con', '%', ' ')
    const key = fc.array(name, { minLength: 1, maxLength: 2 }).map((names) => names.join('/'))
    const step = fc.tuple(fc.constantFrom('write', 'create', 'delete'), key)
    const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 20 }), async (steps) => {
      const storage = create()
      const expected = new Map()
      for (const [index, [action, key]] of steps.entries()) {
        if (action === 'delete') await storage.delete(key).then(() => expected.delete(key))
        else {
          const lands = action === 'write' || !expected.has(key)
          expect(await storage.write(key, Uint8Array.of(index), { ifAbsent: action === 'create' })).toBe(lands)
          if (lands) expected.set(key, Uint8Array.of(index))
        }
      }
      expect(await storage.list('')).toEqual([...expected.keys()].sort())
      for (const [, key] of steps) expect(await storage.read(key)).toEqual(expected.get(key))
    })
    await fc.assert(property, { seed: 1, numRuns: 12 })
  })
}
