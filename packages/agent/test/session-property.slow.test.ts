import { MemoryStorage } from '@org/agent-storage'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { compactor, texts } from './counting-storage'
import { assertSendable, calling, deferred, never, setup, spyTool } from './setup'

const numRuns = Number(process.env.PROPERTY_RUNS ?? 60)
const seed = Number(process.env.PROPERTY_SEED ?? 1)
const EXPECTED = ['SESSION_BUSY', 'SESSION_DELETED', 'STORAGE_FAILED']

/** One conversation id, the workers that serve it, and what its users have been told. */
class Chat {
  store = new MemoryStorage()
  /** The messages that were answered, and not rewound or deleted since. */
  accepted = []
  erased = []
  ran = []
  seen = new Set()
  #kept = []
  #count = 0

  /** A worker whose storage operation number `at` goes wrong. One that dies does nothing more, as after a kill. */
  worker({ fault = 'none', at = 0 } = {}, takeOver = false) {
    const died = deferred()
    let operations = 0
    const faulty =
      (name) =>
      async (...args) => {
        const number = operations++
        if (fault.startsWith('dies') && number > at) return never()
        if (fault === 'none' || number !== at) return this.store[name](...args)
        this.seen.add(`${fault} ${name}`)
        if (fault.endsWith('after')) await this.store[name](...args)
        if (fault.startsWith('fails')) throw new Error(fault)
        died.resolve()
        return never()
      }
    const storage = Object.fromEntries(['read', 'write', 'list', 'delete'].map((name) => [name, faulty(name)]))
    const masker = {
      name: 'masker',
      onBeforeTurn: ({ messages, mask }) =>
        messages.length % 5 === 0 && mask({ message: messages.length - 1, part: 0 }, 'M'),
    }
    const { agent } = setup((request) => this.#reply(request), {
      tools: [spyTool('pay', ({ n }) => void this.ran.push(n))],
      plugins: [compactor(14), masker, { name: 'note', onBeforeTurn: (turn) => turn.addContext(`note ${turn.turn}`) }],
      contextDelivery: 'retained',
      session: { id: 's', storage, takeOver },
    })
    const attempt = (work) =>
      Promise.race([died.promise, work(agent)]).catch((error) => {
        if (!EXPECTED.includes(error.code)) throw error
        this.seen.add(error.code)
      })
    return { agent, attempt }
  }

  #reply({ prompt }) {
    assertSendable(prompt)
    for (const text of this.erased) expect(JSON.stringify(prompt)).not.toContain(text)
    const hasCalled = prompt.slice(-2).some(({ role }) => role === 'tool')
    return hasCalled ? 'answer' : calling(['pay', { n: this.#count++ }], ['pay', { n: this.#count++ }])
  }

  /** A queue's job: it goes to some workers at once, and comes again until one has answered. */
  async send(trouble, copies) {
    const id = `<${this.#count++}>`
    const deliver = (agent) => agent.invoke(id, { messageId: id })
    const kept = this.#kept[trouble.at % 5]
    const workers = Array.from({ length: copies }, () => this.worker(trouble))
    await Promise.all([...workers, ...(kept ? [kept] : [])].map(({ attempt }) => attempt(deliver)))
    const last = this.worker(undefined, true)
    expect((await deliver(last.agent)).text).toBe('answer')
    this.#kept = [last, ...this.#kept.slice(0, 2)]
    this.accepted.push(id)
  }

  async rewind(trouble) {
    const index = trouble.at % (this.accepted.length || 1)
    const id = this.accepted[index]
    if (!id) return
    await this.worker(trouble, true).attempt((agent) => agent.rewind(id))
    const { agent } = this.worker(undefined, true)
    if ((await agent.transcript()).some((message) => message.id === id)) await agent.rewind(id)
    this.accepted.length = index
  }

  /** Deletes while another worker is answering, and again if the first try went wrong. */
  async delete(trouble) {
    const late = `<${this.#count++}>`
    const answering = this.worker(undefined, true)
    await answering.agent.load()
    await Promise.all([
      this.accepted.length > 0 && answering.attempt((agent) => agent.invoke(late)),
      this.worker(trouble).attempt((agent) => agent.delete()),
    ])
    if (trouble.fault !== 'none') await this.worker().agent.delete()
    this.erased.push(late, ...this.accepted.splice(0))
  }

  async check() {
    const { agent } = this.worker()
    const said = (await agent.transcript()).filter(
      ({ plugin, role, callIds }) => !plugin && role !== 'tool' && !callIds,
    )
    expect(texts(said)).toEqual(this.accepted.flatMap((id) => [id, 'answer']))
    expect(new Set(this.ran).size).toBe(this.ran.length)

    const log = new MemoryStorage()
    for (const key of await this.store.list('')) {
      const bytes = await this.store.read(key)
      for (const text of this.erased) expect(Buffer.from(bytes).includes(text), key).toBe(false)
      if (key.includes('checkpoint')) this.seen.add('checkpoint')
      else await log.write(key, bytes)
    }
    const fromLog = setup([], { session: { id: 's', storage: log } }).agent
    await Promise.all([agent.load(), fromLog.load()])
    expect(agent.snapshot()).toEqual(fromLog.snapshot())
  }
}

const step = fc.record({
  action: fc.oneof({ weight: 10, arbitrary: fc.constant('send') }, fc.constant('rewind'), fc.constant('delete')),
  fault: fc.constantFrom('none', 'dies before', 'dies after', 'fails before', 'fails after'),
  at: fc.noBias(fc.nat(45)),
  copies: fc.integer({ min: 1, max: 3 }),
})

it('loses and doubles no message, runs no call twice, and brings nothing deleted back', { timeout: 0 }, async () => {
  const seen = new Set()
  const holds = fc.asyncProperty(fc.array(step, { maxLength: 16, size: 'max' }), async (steps) => {
    const chat = new Chat()
    for (const { action, copies, ...trouble } of steps) {
      await chat[action](trouble, copies)
      if (action !== 'send') await chat.check()
    }
    await chat.check()
    for (const kind of chat.seen) seen.add(kind)
  })
  await fc.assert(holds, { numRuns, seed, endOnFailure: !process.env.PROPERTY_SHRINK })
  const faults = [
    'dies after write',
    'dies before write',
    'fails after write',
    'fails before read',
    'dies after delete',
  ]
  expect([...seen]).toEqual(expect.arrayContaining([...EXPECTED, ...faults, 'checkpoint']))
})
