import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Agent, tool } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { MemoryStorage } from '../src'

let work: (job: object) => Promise<void>

beforeAll(async () => {
  const page = await readFile(new URL('../../../docs/workers.md', import.meta.url), 'utf8')
  const blocks = Array.from(page.matchAll(/```ts\n(.*?)```/gs), ([, code]) => code)
  const folder = await mkdtemp(join(tmpdir(), 'workers-'))
  const path = join(folder, 'work.ts')
  await writeFile(
    path,
    blocks.find((code) => code.includes('export async function work(')),
  )
  work = (await import(path)).work
  await rm(folder, { recursive: true })
})
afterEach(() => vi.unstubAllGlobals())

const JOB = { customerId: 'u1', chatId: 'c1', messageId: 'm1', text: 'Pay.' }

/** Supplies what the example declares and leaves to the reader. The scripted model asks to pay once. */
function setup(isCached: boolean) {
  const session = { id: 'c1', storage: new MemoryStorage() }
  const paidFor = []
  const pay = tool({
    name: 'pay',
    description: 'Pays.',
    inputSchema: z.object({}),
    callback: (_, { requestContext }) => paidFor.push(requestContext.customerId),
  })
  const reply = vi.fn(({ prompt }) =>
    prompt.at(-1).role === 'tool' ? 'It is paid.' : { calls: [{ toolName: 'pay' }] },
  )
  const plugins = [{ name: 'approval', onToolCall: (call) => call.requireApproval('It moves money.') }]
  const newAgent = () => new Agent({ model: scriptedModel(reply), tools: [pay], plugins, session: { ...session } })
  const cached = newAgent()
  const deliver = vi.fn()
  vi.stubGlobal('agentFor', isCached ? () => cached : newAgent)
  vi.stubGlobal('deliver', deliver)
  const isDeleted = vi.fn(async () => false)
  vi.stubGlobal('isDeleted', isDeleted)

  return {
    ...{ session, paidFor, reply, deliver, isDeleted, newAgent },
    delivered: () => deliver.mock.calls.map(([, { text, stopReason }]) => text || stopReason),
    approvalJob: () => ({ ...JOB, decision: { id: deliver.mock.calls[0][1].approvals[0].id, approved: true } }),
    roles: async () => (await newAgent().transcript()).map(({ role }) => role),
  }
}

describe.each([
  ['new', false],
  ['cached', true],
])('the queue consumer in docs/workers.md, with %s agents', (_, isCached) => {
  it('adds one message and pays once, for the customer, when every job comes twice', async () => {
    const { delivered, approvalJob, paidFor, roles, reply } = setup(isCached)
    for (const job of [JOB, JOB]) await work(job)
    for (const job of [approvalJob(), approvalJob(), JOB]) await work(job)
    expect(delivered()).toEqual(['approval', 'approval', 'It is paid.', 'It is paid.', 'It is paid.'])
    expect(paidFor).toEqual(['u1'])
    expect(reply).toHaveBeenCalledTimes(2)
    expect(await roles()).toEqual(['user', 'assistant', 'tool', 'assistant'])
  })

  it('does not bring a deleted chat back when its jobs come again', async () => {
    const { approvalJob, isDeleted, newAgent, roles } = setup(isCached)
    await work(JOB)
    isDeleted.mockResolvedValue(true)
    await newAgent().delete()
    for (const job of [JOB, approvalJob()]) await work(job)
    expect(await roles()).toEqual([])
  })

  const down = new Error('down')
  it.each([
    ['a read', ({ session }) => vi.spyOn(session.storage, 'read').mockRejectedValueOnce(down)],
    ['a write', ({ session }) => vi.spyOn(session.storage, 'write').mockRejectedValueOnce(down)],
    ['the model call', ({ reply }) => reply.mockReturnValueOnce({ error: { status: 400 } })],
  ])('answers once when %s fails the first time, for the message and for the decision', async (_, breakOnce) => {
    const world = setup(isCached)
    for (const nextJob of [() => JOB, world.approvalJob]) {
      breakOnce(world)
      await expect(work(nextJob())).rejects.toMatchObject({ code: expect.stringMatching(/_FAILED$/) })
      await work(nextJob())
    }
    expect(world.delivered()).toEqual(['approval', 'It is paid.'])
    expect(world.paidFor).toEqual(['u1'])
    expect(await world.roles()).toEqual(['user', 'assistant', 'tool', 'assistant'])
  })

  it('does not pay again when the store goes down during the call', async () => {
    const { session, paidFor, delivered, approvalJob } = setup(isCached)
    await work(JOB)
    const write = session.storage.write.bind(session.storage)
    const outage = vi
      .spyOn(session.storage, 'write')
      .mockImplementation((...all) => (paidFor.length > 0 ? Promise.reject(down) : write(...all)))
    await expect(work(approvalJob())).rejects.toMatchObject({ code: 'STORAGE_FAILED' })
    outage.mockRestore()

    // The agent that holds the result saves it. Any other has to wait for the lease.
    if (!isCached) await expect(work(approvalJob())).rejects.toMatchObject({ code: 'SESSION_BUSY' })
    session.leaseMs = 0
    await work(approvalJob())
    expect(delivered()).toEqual(['approval', 'It is paid.'])
    expect(paidFor).toEqual(['u1'])
  })
})
