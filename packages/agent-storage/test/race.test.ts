import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { FileStorage } from '../src/file'
import { PostgresStorage } from '../src/postgres'
import { S3Storage } from '../src/s3'
import { paymentAgent } from './payments'
import { NEEDS_POSTGRES, postgresMissing, startPostgres } from './postgres-server'
import { start } from './processes'
import { NEEDS_SEAWEED, seaweedMissing, startSeaweed } from './seaweed'

const ROUNDS = 5

function eightProcessesRace(open) {
  let folder: string
  let ledger: string
  let place: Awaited<ReturnType<typeof open>>
  let racers = []

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'race-'))
    ledger = join(folder, 'ledger.txt')
    place = await open(folder)
    racers = Array.from({ length: 8 }, () => start('racer.ts', [ledger, ...place.args], place.env))
    await Promise.all(racers.map(({ next }) => next()))
  }, 300_000)

  afterAll(async () => {
    await Promise.all(racers.map(({ kill }) => kill()))
    await place?.stop?.()
    await rm(folder, { recursive: true })
  })

  const askAll = (message) => Promise.all(racers.map(({ ask }) => ask(message)))

  async function pause(id: string) {
    const { approvals } = await paymentAgent({ id, storage: place.storage }, ledger).invoke('Pay the invoice.')
    return { id, approval: approvals[0].id }
  }

  async function expectOnePayment(id: string) {
    expect((await readFile(ledger, 'utf8')).split('\n').filter((line) => line === id)).toEqual([id])
    const later = paymentAgent({ id, storage: place.storage }, ledger)
    await later.load()
    expect(later.approvals).toEqual([])
    expect(later.messages.slice(2)).toMatchObject([
      { content: [{ output: { value: 'Paid.' } }] },
      { content: [{ text: 'It is paid.' }] },
    ])
  }

  it('runs the tool once when all eight have read the pending call before any writes', async () => {
    for (let round = 0; round < ROUNDS; round++) {
      const job = await pause(`in-step-${round}`)
      expect(await askAll({ ...job, inStep: true })).toEqual(Array(8).fill('about to write'))
      expect((await askAll({})).sort()).toEqual([...Array(7).fill('SESSION_BUSY'), 'endTurn'])
      await expectOnePayment(job.id)
    }
  })

  it('runs the tool once when each goes at its own pace', async () => {
    for (let round = 0; round < ROUNDS; round++) {
      const job = await pause(`free-${round}`)
      const outcomes = await askAll(job)
      expect(outcomes.filter((code) => code !== 'SESSION_BUSY' && code !== 'UNKNOWN_APPROVAL')).toEqual(['endTurn'])
      await expectOnePayment(job.id)
    }
  })

  it.each([true, false])('answers one message once (in step: %s), and a repeat gets that answer', async (inStep) => {
    for (let round = 0; round < 2; round++) {
      const job = { id: `message-${inStep}-${round}`, text: 'Pay the invoice.', messageId: 'm1' }
      if (inStep) expect(await askAll({ ...job, inStep })).toEqual(Array(8).fill('about to write'))
      const outcomes = await askAll(inStep ? {} : job)
      expect(new Set(outcomes.filter((code) => code !== 'SESSION_BUSY'))).toEqual(new Set(['endTurn']))
      expect(await askAll(job)).toEqual(Array(8).fill('endTurn'))
      await expectOnePayment(job.id)
    }
  })
}

describe('eight processes with one job, on files', () => {
  eightProcessesRace((folder) => {
    const dir = join(folder, 'store')
    return { storage: new FileStorage({ dir }), args: ['file', dir] }
  })
})

describe.skipIf(seaweedMissing)(`eight processes with one job, on S3 ${NEEDS_SEAWEED}`, () => {
  eightProcessesRace(async () => {
    const { bucket, client, env, stop } = await startSeaweed()
    return { storage: new S3Storage({ bucket, client }), args: ['s3', bucket], env, stop }
  })
})

describe.skipIf(postgresMissing)(`eight processes with one job, on Postgres ${NEEDS_POSTGRES}`, () => {
  eightProcessesRace(async () => {
    const { url, pool, stop } = await startPostgres()
    return { storage: new PostgresStorage({ client: pool }), args: ['postgres', url], stop }
  })
})
