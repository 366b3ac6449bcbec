import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { MemoryStorage } from '../src'
import { paymentAgent } from './payments'

const page = await readFile(new URL('../../../docs/workers.md', import.meta.url), 'utf8')

let folder: string
let storage: MemoryStorage
let leaseMs: number
let delivered: string[]

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'workers-'))
  storage = new MemoryStorage()
  leaseMs = 600_000
  delivered = []
  // What the examples declare, and leave to the reader.
  vi.stubGlobal('agentFor', (...id) => paymentAgent({ id: id.join(), storage, leaseMs }, join(folder, 'ledger')))
  vi.stubGlobal('deliver', (_, { stopReason }) => delivered.push(stopReason))
  vi.stubGlobal('deliverSaved', (_, { messages }) => delivered.push(`${messages.length} saved messages`))
})
afterEach(() => {
  vi.unstubAllGlobals()
  return rm(folder, { recursive: true })
})

const payments = () => readFile(join(folder, 'ledger'), 'utf8').catch(() => '')

async function example(name: string) {
  const blocks = Array.from(page.matchAll(/```ts\n(.*?)```/gs), ([, code]) => code)
  const path = join(folder, `${name}.ts`)
  await writeFile(
    path,
    blocks.find((code) => code.includes(`export async function ${name}(`)),
  )
  return (await import(path))[name]
}

describe('the HTTP handler in docs/workers.md', () => {
  it('pauses, pays once, and refuses a repeat, a stranger and a bad body', async () => {
    const post = await example('post')
    const send = (body, user = 'u1') => post(new Request('http://127.0.0.1/', { method: 'POST', body }), user, 'c1')

    const { approvals } = await (await send('{"text":"Pay."}')).json()
    const decision = JSON.stringify({ decisions: [{ id: approvals[0].id, approved: true }] })
    expect((await send(decision, 'u2')).status).toBe(410)
    expect(await (await send(decision)).json()).toEqual({ text: 'It is paid.', stopReason: 'endTurn', approvals: [] })
    expect((await send(decision)).status).toBe(410)
    for (const body of ['not JSON', '{}', '{"decisions":"yes"}']) expect((await send(body)).status).toBe(400)
    expect(await payments()).toBe('u1,c1\n')
  })
})

describe('the queue consumer in docs/workers.md', () => {
  const ask = { id: 'job-1', userId: 'u1', conversationId: 'c1', input: 'Pay.' }

  async function approvalJob() {
    const agent = globalThis.agentFor('u1', 'c1')
    await agent.load()
    return { ...ask, id: 'job-2', input: { decisions: [{ id: agent.approvals[0].id, approved: true }] } }
  }

  it('adds one message and pays once when every job is delivered twice', async () => {
    const work = await example('work')
    await work(ask)
    await work(ask)
    const approve = await approvalJob()
    for (const job of [approve, approve, ask]) await work(job)
    expect(delivered).toEqual(['approval', 'approval', 'endTurn', '4 saved messages', '4 saved messages'])
    expect(await payments()).toBe('u1,c1\n')
  })

  it('waits out the lease of a worker that never saved its result, and does not pay again', async () => {
    const work = await example('work')
    await work(ask)
    const approve = await approvalJob()
    const write = storage.write.bind(storage)
    const outage = vi
      .spyOn(storage, 'write')
      .mockImplementation(async (...all) => ((await payments()) ? Promise.reject(new Error('down')) : write(...all)))

    await expect(work(approve)).rejects.toMatchObject({ code: 'STORAGE_FAILED' })
    outage.mockRestore()
    await expect(work(approve)).rejects.toMatchObject({ code: 'SESSION_BUSY' })
    leaseMs = 0
    await work(approve)
    expect(delivered).toEqual(['approval', 'endTurn'])
    expect(await payments()).toBe('u1,c1\n')
  })
})
