import { posix } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { describe, expect, it } from 'vitest'
import { checkStorage } from '../src/check-storage'

/** A sound store, with whatever methods `spoil` gives in place of its own. */
function store(spoil = () => ({}), values = new Map()) {
  const sound = {
    async write(key, bytes, options) {
      if (options?.ifAbsent && values.has(key)) return false
      values.set(key, new Uint8Array(bytes))
      return true
    },
    read: async (key) => values.get(key)?.slice(),
    delete: async (key) => void values.delete(key),
    list: async (prefix) => [...values.keys()].filter((key) => key.startsWith(prefix)).sort(),
  }
  return { ...sound, ...spoil(sound, values) }
}

const withKeys = (change) => (sound) => ({
  write: (key, ...rest) => sound.write(change(key), ...rest),
  read: (key) => sound.read(change(key)),
  delete: (key) => sound.delete(change(key)),
})
const withBytes = (change) => (sound) => ({ write: (key, bytes, options) => sound.write(key, change(bytes), options) })
const withList = (change) => (sound) => ({ list: async (prefix) => change(await sound.list(prefix), prefix) })
const fail = (message) => Promise.reject(new Error(message))

const FAULTY = [
  ['cannot be reached', ['round-trip'], () => ({ write: () => fail('ECONNREFUSED') })],
  ['has no read', ['round-trip'], () => ({ read: undefined })],
  ['gives nothing from write', ['round-trip'], (sound) => ({ write: async (...all) => void sound.write(...all) })],
  [
    'gives text from read',
    ['round-trip'],
    (sound) => ({ read: async (key) => Buffer.from(await sound.read(key)).toString() }),
  ],
  ['keeps bytes as text', ['bytes'], withBytes((bytes) => Buffer.from(Buffer.from(bytes).toString()))],
  ['keeps the whole buffer of a view', ['bytes'], withBytes((bytes) => new Uint8Array(bytes.buffer))],
  ['cuts values at 1 MB', ['bytes'], withBytes((bytes) => bytes.subarray(0, 1_000_000))],
  [
    'takes an empty value for a missing one',
    ['bytes'],
    (sound, values) => ({ read: async (key) => (values.get(key)?.length ? sound.read(key) : undefined) }),
  ],
  ['hands out its own array', ['copies'], (_, values) => ({ read: async (key) => values.get(key) })],
  ['gives null for a missing key', ['missing'], (sound) => ({ read: async (key) => (await sound.read(key)) ?? null })],
  ['rejects a missing key', ['missing'], (sound) => ({ read: async (key) => (await sound.read(key)) ?? fail('404') })],
  [
    'never overwrites',
    ['overwrite'],
    (sound) => ({ write: (key, bytes) => sound.write(key, bytes, { ifAbsent: true }) }),
  ],
  [
    'empties a value before it writes the new one',
    ['atomic'],
    (sound, values) => ({
      async write(key, bytes, options) {
        if (values.has(key) && !options?.ifAbsent) await sound.write(key, []).then(() => delay(1))
        return sound.write(key, bytes, options)
      },
    }),
  ],
  ['ignores ifAbsent', ['if-absent', 'race'], (sound) => ({ write: (key, bytes) => sound.write(key, bytes) })],
  [
    'looks first and writes afterwards',
    ['race'],
    (sound) => ({
      write: async (key, bytes, options) => !(options?.ifAbsent && (await sound.read(key))) && sound.write(key, bytes),
    }),
  ],
  ['does not delete', ['delete'], () => ({ delete: async () => {} })],
  [
    'rejects deleting a missing key',
    ['delete'],
    (_, values) => ({ delete: async (k) => values.delete(k) || fail('404') }),
  ],
  ['lists in no order', ['list'], withList((keys) => keys.reverse())],
  ['lists only whole folders', ['list'], withList((keys, prefix) => (prefix.endsWith('/') ? keys : []))],
  [
    'takes a prefix for a LIKE pattern',
    ['list'],
    (sound) => ({
      list: async (prefix) => (await sound.list('')).filter((key) => key.match(`^${prefix.replaceAll('_', '.')}`)),
    }),
  ],
  ['lists only the first page', ['paging'], withList((keys) => keys.slice(0, 1000))],
  ['ignores case', ['keys'], withKeys((key) => key.toLowerCase())],
  ['resolves ".."', ['keys'], withKeys(posix.normalize)],
  ['normalizes Unicode', ['keys'], withKeys((key) => key.normalize())],
]

describe('checkStorage', () => {
  it('passes a sound store, and leaves it as it found it', async () => {
    const values = new Map([['mine', Uint8Array.of(1)]])
    await checkStorage(async () => store(undefined, values))
    expect([...values]).toEqual([['mine', Uint8Array.of(1)]])
  })

  it('passes a store that refuses unusual keys', async () => {
    const strict = (sound) => ({
      write: (key, ...rest) => (/^[\w/-]+$/.test(key) ? sound.write(key, ...rest) : fail('Bad key')),
    })
    await expect(checkStorage(() => store(strict))).resolves.toBeUndefined()
  })

  it.each(FAULTY)('catches a store that %s', async (_, checks, spoil) => {
    const error = await checkStorage(() => store(spoil)).catch((thrown) => thrown)
    expect(error?.code).toBe('STORAGE_CHECK_FAILED')
    expect(error.faults.map(({ check }) => check)).toEqual(checks)
  })

  it('says what it saw and how to mend it', async () => {
    await expect(checkStorage(() => store(withList((keys) => keys.slice(0, 1000))))).rejects.toThrow(
      [
        'The store has a fault.',
        '',
        '[paging] Counting what list() gives of 1001 keys gave 1000, and should give 1001.',
        '  Ask for the next page until there is none. A long session has more records than one page holds.',
      ].join('\n'),
    )
  })

  it.each([store(), class {}])('refuses what is not a factory', async (given) => {
    await expect(checkStorage(given)).rejects.toMatchObject({ code: 'INVALID_OPTION' })
  })
})
