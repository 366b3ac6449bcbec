import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ListObjectsV2Command, PutObjectCommand } from '@aws-sdk/client-s3'
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { S3Storage } from '../src/s3'
import { paymentAgent } from './payments'
import { s3Error, startProxy } from './proxy'
import { NEEDS_SEAWEED, s3Client, s3Env, seaweedMissing, startSeaweed } from './seaweed'
import { behavesAsAStore } from './store-contract'

const bytes = (text: string) => new TextEncoder().encode(text)

describe.skipIf(seaweedMissing)(`S3Storage over HTTP ${NEEDS_SEAWEED}`, () => {
  let s3: Awaited<ReturnType<typeof startSeaweed>>
  beforeAll(async () => {
    s3 = await startSeaweed()
  })
  afterAll(() => s3?.stop())

  const direct = (options = {}) => new S3Storage({ bucket: s3.bucket, client: s3.client, ...options })

  behavesAsAStore(() => direct({ prefix: crypto.randomUUID() }))

  async function through(handle, prefix = crypto.randomUUID()) {
    const client = s3Client(await startProxy(s3.endpoint, handle))
    // SeaweedFS checks signatures, so a header that the proxy may strip has to be left out of them.
    const signer = await client.config.signer()
    const sign = (request) => signer.sign(request, { unsignableHeaders: new Set(['if-none-match']) })
    client.config.signer = async () => ({ sign })
    return direct({ client, prefix })
  }

  function payOn(storage) {
    const ledger = join(tmpdir(), `ledger-${crypto.randomUUID()}`)
    onTestFinished(() => rm(ledger, { force: true }))
    const agent = paymentAgent({ id: 'invoice', storage }, ledger, { needsApproval: false })
    return { result: agent.invoke('Pay the invoice.'), paid: () => existsSync(ledger) }
  }

  it('runs a session behind a proxy that passes everything on', async () => {
    const { result, paid } = payOn(await through((_, forward) => forward()))
    expect((await result).text).toBe('It is paid.')
    expect(paid()).toBe(true)
  })

  it('refuses a session behind a proxy that strips If-None-Match, before anything runs or is kept', async () => {
    const answers = []
    const storage = await through(async ({ headers }, forward) => {
      const wasConditional = headers['if-none-match'] === '*'
      delete headers['if-none-match']
      const answer = await forward()
      if (wasConditional) answers.push(answer.status)
      return answer
    })
    const { result, paid } = payOn(storage)

    const refusal = { code: 'STORAGE_UNSAFE', message: expect.stringContaining('ignores conditional writes') }
    await expect(result).rejects.toMatchObject(refusal)
    expect(answers).toEqual([200, 200])
    expect(paid()).toBe(false)
    expect(await storage.list('')).toEqual([])
  })

  it('refuses a session on a server that says it has no conditional writes', async () => {
    const storage = await through(({ headers }, forward) =>
      headers['if-none-match'] ? s3Error(501, 'NotImplemented') : forward(),
    )
    const { result, paid } = payOn(storage)
    await expect(result).rejects.toMatchObject({ code: 'STORAGE_UNSAFE' })
    expect(paid()).toBe(false)
  })

  it.each([
    ['its own', undefined, true],
    ["a rival's", 'rival', false],
  ])('tells that an object is %s after the answer to a conditional write was lost', async (_, rival, won) => {
    const prefix = crypto.randomUUID()
    if (rival) await direct({ prefix }).write('a', bytes(rival), { ifAbsent: true })
    let requests = 0
    const storage = await through(async (_, forward) => {
      const answer = await forward()
      return ++requests > 1 && answer
    }, prefix)
    expect(await storage.write('a', bytes('mine'), { ifAbsent: true })).toBe(won)
    expect(requests).toBe(3)
    expect(await storage.read('a')).toEqual(bytes(rival ?? 'mine'))
  })

  it('tries a conditional write again after a conflict, and never takes a conflict for an answer', async () => {
    let conflicts = 2
    const storage = await through((_, forward) =>
      conflicts-- > 0 ? s3Error(409, 'ConditionalRequestConflict') : forward(),
    )
    expect(await storage.write('a', bytes('x'), { ifAbsent: true })).toBe(true)
    conflicts = Infinity
    await expect(storage.write('b', bytes('x'), { ifAbsent: true })).rejects.toMatchObject({ code: 'STORAGE_FAILED' })
  })

  it.each([
    ['read', bytes('the whole value')],
    ['list', ['a']],
  ])('repeats a %s whose body was cut, and gives up after three attempts', async (method, expected) => {
    const prefix = crypto.randomUUID()
    await direct({ prefix }).write('a', bytes('the whole value'))
    let cuts = 1
    const storage = await through(async (_, forward) => ({ ...(await forward()), fault: cuts-- > 0 && 'cut' }), prefix)
    expect(await storage[method]('a')).toEqual(expected)

    cuts = 4
    await expect(storage[method]('a')).rejects.toMatchObject({ code: 'STORAGE_FAILED' })
    expect(cuts).toBe(1)
  })

  it('takes a 404 to a delete for success, unless the bucket is missing', async () => {
    await (await through(() => s3Error(404, 'NoSuchKey'))).delete('a')
    await (await through(() => ({ status: 404 }))).delete('a')
    const noBucket = await through(() => s3Error(404, 'NoSuchBucket'))
    await expect(noBucket.delete('a')).rejects.toMatchObject({ code: 'STORAGE_FAILED' })
  })

  it('waits once, and not once for each attempt, on a server that stalls before its headers or in a body', async () => {
    const requests = []
    const endpoint = await startProxy(s3.endpoint, ({ method }) => {
      requests.push(method)
      return method === 'PUT' ? new Promise(() => {}) : { status: 200, body: bytes('value'), fault: 'stall' }
    })
    for (const [name, value] of Object.entries(s3Env(endpoint))) vi.stubEnv(name, value)
    onTestFinished(() => vi.unstubAllEnvs())
    const storage = new S3Storage({ bucket: s3.bucket })
    const stalled = [storage.write('a', bytes('x')), storage.read('a')]
    await Promise.all(stalled.map((request) => expect(request).rejects.toThrow(/timed out|stopped answering/)))
    expect(requests.sort()).toEqual(['GET', 'PUT'])
  })

  it('asks the server for no more keys than the prefix has, unless that is the name of a device', async () => {
    const send = vi.fn((command) => s3.client.send(command))
    const storage = direct({ prefix: 'narrow', client: { send } })
    for (const key of ['log/0100.json', 'log/0200.json', 'log/con.txt', 'log/cone'])
      await storage.write(key, bytes('x'))
    expect(await storage.list('log/01')).toEqual(['log/0100.json'])
    expect(send.mock.settledResults.at(-1).value.Contents).toHaveLength(1)
    expect(await storage.list('log/con')).toEqual(['log/con.txt', 'log/cone'])
  })

  it('rejects a listing that the server cuts short with no way to go on', async () => {
    const body = '<ListBucketResult><IsTruncated>true</IsTruncated></ListBucketResult>'
    const storage = await through(() => ({ status: 200, body }))
    await expect(storage.list('')).rejects.toThrow('cut the listing short')
  })

  it.each([
    ['a missing bucket', () => direct({ bucket: 'no-such-bucket' })],
    ['a refusal', () => through(() => s3Error(403, 'AccessDenied'))],
    ['a dropped connection', () => through(() => undefined)],
  ])('does not take %s for a missing key', async (_, create) => {
    const storage = await create()
    const failure = { code: 'STORAGE_FAILED', message: expect.stringContaining('s3://'), cause: expect.any(Error) }
    await expect(storage.read('a')).rejects.toMatchObject(failure)
    await expect(storage.list('')).rejects.toMatchObject(failure)
  })

  it('keeps plain keys at their own names in the folder that prefix names, and skips foreign objects', async () => {
    await direct({ prefix: 'team' }).write('sessions/1.json', bytes('x'))
    await direct({ prefix: 'team-2' }).write('other.json', bytes('x'))
    await s3.client.send(new PutObjectCommand({ Bucket: s3.bucket, Key: 'team/READ ME', Body: 'x' }))

    const { Contents } = await s3.client.send(new ListObjectsV2Command({ Bucket: s3.bucket, Prefix: 'team/' }))
    expect(Contents.map(({ Key }) => Key)).toEqual(['team/READ ME', 'team/sessions/1.json'])
    expect(await direct({ prefix: 'team/' }).list('')).toEqual(['sessions/1.json'])
  })

  it('makes a client from the environment when it is given none', async () => {
    for (const [name, value] of Object.entries(s3.env)) vi.stubEnv(name, value)
    onTestFinished(() => vi.unstubAllEnvs())
    await new S3Storage({ bucket: s3.bucket }).write('from-env.txt', bytes('x'))
    expect(await direct().read('from-env.txt')).toEqual(bytes('x'))
  })
})

describe('S3Storage', () => {
  it.each([
    [{}, '"bucket" must be the name of a bucket'],
    [{ bucket: 's3://agents' }, 'without "s3://"'],
    [{ bucket: 'agents', prefix: '/prod' }, '"prefix" must be a folder'],
    [{ bucket: 'agents', prefix: 'a/../b' }, '"prefix" must be a folder'],
    [{ bucket: 'agents', client: { region: 'eu-west-1' } }, '"client" must be an S3Client'],
    [{ bucket: 'agents', region: 'eu-west-1' }, 'there is no option "region"'],
  ])('refuses the options %j', (options, problem) => {
    expect(() => new S3Storage(options)).toThrow(problem)
  })

  it('says what to install when the SDK is missing', async () => {
    vi.doMock('@aws-sdk/client-s3', () => Promise.reject(new Error('Cannot find package')))
    onTestFinished(() => vi.doUnmock('@aws-sdk/client-s3'))
    const storage = new S3Storage({ bucket: 'agents', client: { send: vi.fn() } })
    await expect(storage.read('a')).rejects.toThrow('npm install @aws-sdk/client-s3')
  })
})
