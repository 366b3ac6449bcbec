import { readdirSync, readFileSync } from 'node:fs'
import { MemoryStorage } from '@org/agent-storage'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { Agent } from '../src'
import { approveAll, assertSendable, calling, results, setup, spyTool } from './setup'

// The fixtures are what released versions wrote. Never rewrite one: add a new one beside it.
const fixtures = new URL('fixtures/', import.meta.url)
const snapshotV1 = () => JSON.parse(readFileSync(new URL('snapshot-v1.json', fixtures), 'utf8'))

async function storeFrom(folder) {
  const storage = new MemoryStorage()
  const names = readdirSync(new URL(folder, fixtures), { recursive: true }).map((name) => name.replaceAll('\\', '/'))
  const keys = names.filter((name) => /^sessions.*(\.json|deleted\/\d+)$/.test(name)).sort()
  for (const key of keys) await storage.write(key, readFileSync(new URL(`${folder}/${key}`, fixtures)))
  return { storage, keys }
}

async function sessionV1() {
  const { storage, keys } = await storeFrom('session-v1')
  const edit = async (index, change) =>
    storage.write(keys[index], Buffer.from(change(Buffer.from(await storage.read(keys[index])).toString())))
  return { session: { id: 'order-7', storage }, storage, keys, edit }
}

describe.each([
  ['snapshot', async () => ({ snapshot: snapshotV1() })],
  ['session', async () => ({ session: (await sessionV1()).session })],
])('a %s of version 1', (_, open) => {
  it('opens whole', async () => {
    const agent = new Agent(await open())
    await agent.load()
    expect(agent.snapshot()).toEqual(snapshotV1())
  })

  it('goes on where it paused', async () => {
    const pay = spyTool('pay', undefined, { inputSchema: z.object({ cents: z.number(), on: z.coerce.date() }) })
    const tools = [pay, spyTool('mail', undefined, { sequential: true })]
    const { agent, model } = setup(['Paid.'], { ...(await open()), tools, contextDelivery: 'retained' })
    await agent.load()
    expect(await agent.invoke(approveAll(agent))).toMatchObject({ text: 'Paid.', usage: { inputTokens: 90 } })
    expect(pay.runs).toEqual([{ cents: 1200, on: new Date('2026-01-02') }])
    expect(results(agent.messages).slice(1)).toEqual(['look done', 'pay done', 'mail done'])
    expect(JSON.stringify(model.requests[0].prompt)).toMatch(/Budget: 20.*No budget applies/)
  })
})

describe('a session of version 1', () => {
  it('has a transcript that keeps its ids, can be rewound, and gains a checkpoint', async () => {
    const { session, storage } = await sessionV1()
    const { agent } = setup(() => 'ok', { session })
    const before = await agent.transcript()
    expect(before.filter(({ plugin }) => plugin)).toMatchObject([{ content: snapshotV1().messages[0].content }])
    expect(before.length).toBeGreaterThan(snapshotV1().messages.length)
    for (let n = 0; n < 6; n++) await agent.invoke('more')
    expect((await agent.transcript()).slice(0, before.length)).toEqual(before)
    expect(await storage.list('')).toContainEqual(expect.stringMatching(/checkpoint\.json$/))
    await agent.rewind(before[0].id)
    expect([agent.messages, await agent.transcript()]).toEqual([[], []])
  })
})

it('a session of version 2 opens whole, knows its message ids, and resumes where it paused', async () => {
  const expected = JSON.parse(readFileSync(new URL('session-v2/expected.json', fixtures), 'utf8'))
  const pay = spyTool('pay')
  const { storage } = await storeFrom('session-v2')
  const { agent } = setup(['Paid.'], { session: { id: 's', storage }, tools: [pay] })
  await agent.load()
  expect({ snapshot: agent.snapshot(), transcript: await agent.transcript() }).toEqual(expected)
  expect((await agent.invoke('q0', { messageId: 'm0' })).text).toBe('a0')
  expect([(await agent.invoke(approveAll(agent))).text, pay.runs]).toEqual(['Paid.', [{ cents: 1200 }]])
})

describe('a snapshot', () => {
  it('is a copy both ways', () => {
    const snapshot = snapshotV1()
    const agent = new Agent({ snapshot })
    snapshot.messages.length = 0
    agent.snapshot().pending.calls.length = 0
    expect(agent.snapshot()).toEqual(snapshotV1())
  })

  it('taken at tool:end holds that result', async () => {
    const { agent } = setup([calling('t'), 'ok'], { tools: [spyTool('t')] })
    const taken = []
    agent.events.on('tool:end', () => taken.push(agent.snapshot()))
    await agent.invoke('go')
    const restored = setup(['ok'], { snapshot: taken[0] }).agent
    await restored.invoke({ decisions: [] })
    expect(results(restored.messages)).toEqual(['t done'])
  })

  it('taken while a tool runs closes that call as unknown', async () => {
    const taken = []
    const t = spyTool('t', (_, { agent }) => void taken.push(agent.snapshot()))
    await setup([calling('t'), 'ok'], { tools: [t] }).agent.invoke('go')
    const { agent } = setup(['ok'], { tools: [t], snapshot: taken[0] })
    await agent.invoke({ decisions: [] })
    assertSendable(agent.messages)
    expect([t.runs.length, results(agent.messages)]).toEqual([1, [expect.stringMatching(/^Outcome unknown/)]])
  })

  it.each([
    ['FORMAT_TOO_NEW', /version 2.*Upgrade/, (s) => Object.assign(s, { version: 2 })],
    ['RECORD_DAMAGED', /no format version/, (s) => delete s.version],
    ['RECORD_DAMAGED', /"messages"/, (s) => delete s.messages],
    ['RECORD_DAMAGED', /messages\[1\].*role/, (s) => delete s.messages[1].role],
    ['RECORD_DAMAGED', /do not pair up/, (s) => s.messages.pop()],
    ['RECORD_DAMAGED', /"notes\[0\]"/, (s) => Object.assign(s.notes[0], { at: 99 })],
    ['RECORD_DAMAGED', /"pending"/, (s) => delete s.pending],
    ['RECORD_DAMAGED', /"pending.calls"/, (s) => s.pending.calls.pop()],
    ['RECORD_DAMAGED', /"pending.calls\[1\]"/, (s) => delete s.pending.calls[1].pause],
  ])('is refused with %s, %s', (code, message, damage) => {
    const snapshot = snapshotV1()
    damage(snapshot)
    expect(() => new Agent({ snapshot })).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    )
  })
})

describe('a record of a session', () => {
  it.each([
    ['is newer', 'FORMAT_TOO_NEW', ({ edit }) => edit(1, (text) => text.replace('"version":1', '"version":3'))],
    ['is cut', 'RECORD_DAMAGED', ({ edit }) => edit(1, (text) => text.slice(0, 200))],
    ['is empty', 'RECORD_DAMAGED', ({ edit }) => edit(1, () => '')],
    [
      'has a changed character',
      'RECORD_DAMAGED',
      ({ edit }) => edit(1, (text) => text.replace('Budget: 20', 'Budget: 90')),
    ],
    ['is missing', 'RECORD_DAMAGED', ({ storage, keys }) => storage.delete(keys[1])],
    [
      'is a copy of another',
      'RECORD_DAMAGED',
      async ({ storage, keys }) => storage.write(keys[1], await storage.read(keys[0])),
    ],
  ])('that %s is named, and nothing is written', async (_, code, damage) => {
    const log = await sessionV1()
    await damage(log)
    const contents = async () => Promise.all((await log.storage.list('')).map((key) => log.storage.read(key)))
    const before = await contents()
    const { agent } = setup(['ok'], { session: log.session })
    await expect(agent.invoke('go')).rejects.toMatchObject({ code, message: expect.stringContaining(log.keys[1]) })
    expect([await contents(), agent.messages]).toEqual([before, []])
  })

  it('still opens after an editor has indented it and added a byte-order mark and CRLF', async () => {
    const { session, edit } = await sessionV1()
    await edit(1, (text) => `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`)
    const agent = new Agent({ session })
    await agent.load()
    expect(agent.snapshot()).toEqual(snapshotV1())
  })
})
