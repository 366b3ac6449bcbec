import { AgentError, type Awaitable, errorMessage, type Storage } from '@org/agent'

/** One more than S3 and most other services give in a page. */
const MANY_KEYS = 1001
const RACERS = 8

interface Check {
  readonly check: string
  readonly remedy: string
  /** Throws what it saw. It works under `at`, a prefix of its own that ends in `/`. */
  readonly run: (storage: Storage, at: string) => Promise<void>
}

/**
 * Tries a `Storage` against what sessions and plugins rely on. Rejects with the code `STORAGE_CHECK_FAILED`, a message
 * that says how to mend each fault, and the same list as `faults`. It writes about 1,100 keys under a random prefix,
 * and deletes them again, so the store need not be empty.
 */
export async function checkStorage(factory: () => Awaitable<Storage>): Promise<void> {
  if (typeof factory !== 'function' || /^class\b/.test(String(factory))) {
    const message = 'checkStorage takes a function that makes the store: checkStorage(() => new MyStorage()).'
    throw new AgentError('INVALID_OPTION', message)
  }
  const storage = await factory()
  const faults: { check: string; problem: string; remedy: string }[] = []
  for (const { check, remedy, run } of CHECKS) {
    const written = new Set<string>()
    try {
      await run(recording(storage, written), `check-${crypto.randomUUID()}/`)
    } catch (error) {
      faults.push({ check, problem: errorMessage(error), remedy })
    }
    // A delete that fails is for its own check to report.
    await inBatches([...written], async (key) => storage.delete(key)).catch(() => {})
    if (faults[0]?.check === 'round-trip') break // Every other check would fail for the same reason.
  }
  if (faults.length === 0) return

  const list = faults.map(({ check, problem, remedy }) => `[${check}] ${problem}\n  ${remedy}`)
  const heading = `The store has ${faults.length === 1 ? 'a fault' : `${faults.length} faults`}.`
  throw Object.assign(new AgentError('STORAGE_CHECK_FAILED', [heading, ...list].join('\n\n')), { faults })
}

const CHECKS: readonly Check[] = [
  {
    check: 'round-trip',
    remedy: 'Implement write, read, delete and list. A write resolves to true once a read would give its bytes.',
    async run(storage, at) {
      same('write()', await storage.write(`${at}a`, bytes('first')), true)
      same('read() after write()', await storage.read(`${at}a`), bytes('first'))
    },
  },
  {
    check: 'bytes',
    remedy: "Store bytes, never text. Keep an empty value, and use only the view's own part of its buffer.",
    async run(storage, at) {
      const every = Uint8Array.from({ length: 256 }, (_, byte) => byte)
      const large = Uint8Array.from({ length: 1_100_000 }, (_, index) => index % 251)
      const values = { binary: every, empty: new Uint8Array(), view: every.subarray(65, 70), large }
      for (const [name, value] of Object.entries(values)) {
        await storage.write(at + name, value)
        same(`read() of the ${name} value`, await storage.read(at + name), value)
      }
    },
  },
  {
    check: 'copies',
    remedy: 'Copy the bytes on the way in and on the way out, with new Uint8Array(bytes).',
    async run(storage, at) {
      const given = bytes('kept')
      await storage.write(`${at}a`, given)
      given.fill(0)
      ;(await storage.read(`${at}a`))?.fill(1)
      same('read() after the caller changed its arrays', await storage.read(`${at}a`), bytes('kept'))
    },
  },
  {
    check: 'missing',
    remedy: 'Give undefined for a key that does not exist, and reject only when the store cannot answer.',
    run: async (storage, at) => same('read() of a missing key', await storage.read(`${at}a`), undefined),
  },
  {
    check: 'overwrite',
    remedy: 'Without ifAbsent, replace the whole value and resolve to true.',
    async run(storage, at) {
      await storage.write(`${at}a`, bytes('the longer value'))
      same('A second write()', await storage.write(`${at}a`, bytes('short'), { ifAbsent: false }), true)
      same('read() after a second write()', await storage.read(`${at}a`), bytes('short'))
    },
  },
  {
    check: 'atomic',
    remedy: 'Write the value out of sight, then show it in one step, such as a rename or a transaction.',
    async run(storage, at) {
      const version = (number: number): Uint8Array => new Uint8Array(200_000).fill(number)
      await storage.write(`${at}a`, version(0))
      for (let number = 1; number <= 5; number++) {
        let done = false
        const writing = Promise.allSettled([storage.write(`${at}a`, version(number))]).then(() => (done = true))
        let torn = false
        while (!done && !torn) {
          const seen = await storage.read(`${at}a`)
          torn = seen?.length !== 200_000 || seen.some((byte) => byte !== seen[0])
          await new Promise((resolve) => setTimeout(resolve))
        }
        await writing
        if (torn) throw new Error('A read() during a write() gave neither the old value nor the new one.')
      }
    },
  },
  {
    check: 'if-absent',
    remedy: 'With ifAbsent, resolve to false and change nothing if the key exists. Sessions refuse any other store.',
    async run(storage, at) {
      const write = (text: string): Promise<boolean> => storage.write(`${at}a`, bytes(text), { ifAbsent: true })
      same('write() with ifAbsent on a free key', await write('first'), true)
      same('write() with ifAbsent on a taken key', await write('second'), false)
      same('read() after a refused write()', await storage.read(`${at}a`), bytes('first'))
    },
  },
  {
    check: 'race',
    remedy: 'Test and write in one operation, such as a unique insert or If-None-Match, or a call can run twice.',
    async run(storage, at) {
      const values = Array.from({ length: RACERS }, (_, racer) => bytes(`racer ${racer}`))
      for (const key of [`${at}a`, `${at}b`, `${at}c`, `${at}d`, `${at}e`]) {
        const won = await inBatches(values, (value) => storage.write(key, value, { ifAbsent: true }))
        same(`Counting the winners of ${RACERS} writes with ifAbsent at once`, won.filter(Boolean).length, 1)
        same("read() of the winner's key", await storage.read(key), values[won.indexOf(true)])
      }
    },
  },
  {
    check: 'delete',
    remedy: 'Remove that one key, so that it is free again. Deleting a missing key is not an error.',
    async run(storage, at) {
      for (const key of [`${at}a`, `${at}ab`]) await storage.write(key, bytes('x'))
      for (const key of [`${at}a`, `${at}a`, `${at}never/there`]) await storage.delete(key)
      same('list() after delete()', await storage.list(at), [`${at}ab`])
      const again = await storage.write(`${at}a`, bytes('y'), { ifAbsent: true })
      same('write() with ifAbsent after delete()', again, true)
    },
  },
  {
    check: 'list',
    remedy: 'Give the whole keys that start with the prefix, at any depth, sorted. A prefix is text, not a pattern.',
    async run(storage, at) {
      const keys = ['b/2', 'a_b', 'b/1/x', 'axb', 'bc', 'b/10'].map((key) => at + key)
      for (const key of keys) await storage.write(key, bytes('x'))
      for (const prefix of ['', 'b/', 'b', 'b/1', 'a_', 'bc', 'c/']) {
        const expected = keys.filter((key) => key.startsWith(at + prefix)).sort()
        same(`list("${at}${prefix}")`, await storage.list(at + prefix), expected)
      }
    },
  },
  {
    check: 'paging',
    remedy: 'Ask for the next page until there is none. A long session has more records than one page holds.',
    async run(storage, at) {
      const keys = Array.from({ length: MANY_KEYS }, (_, index) => at + String(index).padStart(4, '0'))
      await inBatches(keys, (key) => storage.write(key, bytes('x')))
      same(`Counting what list() gives of ${MANY_KEYS} keys`, new Set(await storage.list(at)).size, MANY_KEYS)
    },
  },
  {
    check: 'keys',
    remedy: 'Escape keys so that no two share a place and list gives them back as written, or reject the write.',
    async run(storage, at) {
      const names = ['a', 'A', 'a/b', 'a\\b', 'a b', 'a+b', 'a%20b', 'a%2Fb', 'a.', '\u00e9', 'e\u0301', '鍵🔑']
      const taken: string[] = []
      for (const name of [...names, `?#&<'"*:`, 'x/../a', './a', 'a//b', 'a/']) {
        if (await storage.write(at + name, bytes(name)).catch(() => false)) taken.push(name)
      }
      for (const name of taken) same(`read() of "${name}"`, await storage.read(at + name), bytes(name))
      const listed = (await storage.list(at)).map((key) => key.slice(at.length))
      same('list() of unusual keys', listed.sort(), taken.sort())
    },
  },
]

/** The same store, noting each key that a write was accepted for. */
function recording(storage: Storage, written: Set<string>): Storage {
  return {
    async write(key, value, options) {
      const answer = await storage.write(key, value, options)
      written.add(key)
      return answer
    },
    read: (key) => storage.read(key),
    delete: (key) => storage.delete(key),
    list: (prefix) => storage.list(prefix),
  }
}

/** Lets a batch finish before it reports a failure, so that nothing is still being written during the tidying. */
async function inBatches<Item, Out>(items: readonly Item[], work: (item: Item) => Promise<Out>): Promise<Out[]> {
  const done: Out[] = []
  while (done.length < items.length) {
    for (const each of await Promise.allSettled(items.slice(done.length, done.length + 16).map(work))) {
      if (each.status === 'rejected') throw each.reason
      done.push(each.value)
    }
  }
  return done
}

function same(what: string, actual: unknown, expected: unknown): void {
  const equal =
    isBytes(actual) && isBytes(expected)
      ? actual.length === expected.length && actual.every((byte, index) => byte === expected[index])
      : JSON.stringify(actual) === JSON.stringify(expected)
  if (!equal) throw new Error(`${what} gave ${show(actual)}, and should give ${show(expected)}.`)
}

function show(value: unknown): string {
  if (!isBytes(value)) return String(JSON.stringify(value)).slice(0, 400)
  return `a Uint8Array of ${value.length} bytes (${JSON.stringify(new TextDecoder().decode(value.subarray(0, 20)))})`
}

function isBytes(value: unknown): value is Uint8Array {
  return (value as Uint8Array | undefined)?.[Symbol.toStringTag] === 'Uint8Array'
}

function bytes(text: string): Uint8Array {
  return new TextEncoder().encode(text)
}
