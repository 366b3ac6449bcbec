import type { S3Client, S3ServiceException } from '@aws-sdk/client-s3'
import { AgentError, checkOptions, errorMessage, is, type OptionRule, type Storage } from '@org/agent-core'
import { checkBytes, checkKey, checkPrefix, keyProblem } from '../arguments'
import { keyAt, pathOf, startOf } from '../paths'
import { type Connection, connect } from './connect'

const NAME = 'S3Storage'
const MAX_CONFLICTS = 5
const MAX_DOWNLOADS = 3

export interface S3StorageOptions {
  /** The name of a bucket that exists. */
  readonly bucket: string
  /** A folder in the bucket, such as `agents/prod`, with or without a final `/`. None by default. */
  readonly prefix?: string | undefined
  /** An `S3Client`. By default one is made, which finds its region, credentials and endpoint as the AWS SDK does. */
  readonly client?: { send(command: never): Promise<unknown> } | undefined
}

const OPTIONS: Record<keyof S3StorageOptions, OptionRule> = {
  bucket: [
    'the name of a bucket, without "s3://" or a folder',
    (value) => typeof value === 'string' && /^(?:[\w.-]+$|arn:)/.test(value),
  ],
  prefix: [
    'a folder such as "agents/prod", with no leading "/"',
    (value) => value === '' || (typeof value === 'string' && !keyProblem(value.replace(/\/$/, ''))),
  ],
  client: ['an S3Client', (value) => is.function[1]((value as S3Client | null)?.send)],
}

/** Keeps each key in an object of an S3 bucket. Sessions need a server that enforces `If-None-Match` on writes. */
export class S3Storage implements Storage {
  readonly #bucket: string
  readonly #prefix: string
  readonly #client: S3Client | undefined
  #connection: Promise<Connection> | undefined

  constructor(options: S3StorageOptions) {
    checkOptions(NAME, options, OPTIONS, ['bucket'])
    this.#bucket = options.bucket
    this.#prefix = options.prefix ? options.prefix.replace(/\/?$/, '/') : ''
    this.#client = options.client as S3Client | undefined
  }

  async write(key: string, bytes: Uint8Array, { ifAbsent }: { readonly ifAbsent?: boolean } = {}): Promise<boolean> {
    checkKey(NAME, key)
    checkBytes(NAME, key, bytes)
    return this.#trying(`write "${key}"`, async (connection) => {
      if (ifAbsent) return this.#writeIfAbsent(connection, key, bytes)
      await connection.client.send(new connection.sdk.PutObjectCommand({ ...this.#object(key), Body: bytes }))
      return true
    })
  }

  async read(key: string): Promise<Uint8Array | undefined> {
    checkKey(NAME, key)
    return this.#trying(`read "${key}"`, async ({ sdk, client }) => {
      for (let tries = 1; ; tries++) {
        const object = await client.send(new sdk.GetObjectCommand(this.#object(key))).catch((error: Error) => {
          // A missing bucket is a 404 too, and must not pass for an empty one.
          if (error.name !== 'NoSuchKey') throw error
        })
        try {
          return await object?.Body?.transformToByteArray()
        } catch (error) {
          // The SDK's retries end when the headers arrive, so a body that is cut short is retried here.
          if ((error as Error).name === 'TimeoutError' || tries === MAX_DOWNLOADS) throw error
        }
      }
    })
  }

  async delete(key: string): Promise<void> {
    checkKey(NAME, key)
    await this.#trying(`delete "${key}"`, ({ sdk, client }) =>
      client.send(new sdk.DeleteObjectCommand(this.#object(key))).catch((error: S3ServiceException) => {
        // AWS answers 204 for a missing key, and some other servers 404.
        if (error.$metadata?.httpStatusCode !== 404 || error.name === 'NoSuchBucket') throw error
      }),
    )
  }

  async list(prefix: string): Promise<string[]> {
    checkPrefix(NAME, prefix)
    return this.#trying(`list "${prefix}"`, async ({ sdk, client }) => {
      const folder = { Bucket: this.#bucket, Prefix: this.#prefix + startOf(prefix) }
      const keys: string[] = []
      for (let token: string | undefined; ; ) {
        const page = await client.send(new sdk.ListObjectsV2Command({ ...folder, ContinuationToken: token }))
        for (const { Key = '' } of page.Contents ?? []) {
          const key = keyAt(Key.slice(this.#prefix.length))
          if (key?.startsWith(prefix)) keys.push(key)
        }
        if (!page.IsTruncated) return keys.sort()
        const next = page.NextContinuationToken
        if (!next || next === token) throw new Error('the server cut the listing short and gave no way to go on')
        token = next
      }
    })
  }

  async #writeIfAbsent({ sdk, client }: Connection, key: string, bytes: Uint8Array): Promise<boolean> {
    const writer = crypto.randomUUID()
    const request = { ...this.#object(key), Body: bytes, IfNoneMatch: '*', Metadata: { writer } }
    for (let tries = 1; ; tries++) {
      try {
        await client.send(new sdk.PutObjectCommand(request))
        return true
      } catch (error) {
        const { httpStatusCode, attempts = 1 } = (error as Partial<S3ServiceException>).$metadata ?? {}
        // A 409 means that another write was under way, and says nothing of who won.
        if (httpStatusCode === 409 && tries < MAX_CONFLICTS) {
          await new Promise((resolve) => setTimeout(resolve, Math.random() * 25 * 2 ** tries))
          continue
        }
        if (httpStatusCode === 501) {
          const message = 'the server has no conditional writes. Use one that enforces If-None-Match'
          throw new AgentError('STORAGE_UNSAFE', message, { cause: error })
        }
        if (httpStatusCode !== 412) throw error
        if (tries === 1 && attempts === 1) return false
        // The SDK repeats a request whose answer was lost, so the object in the way may be this very write.
        return (await client.send(new sdk.HeadObjectCommand(this.#object(key)))).Metadata?.writer === writer
      }
    }
  }

  #object(key: string): { Bucket: string; Key: string } {
    return { Bucket: this.#bucket, Key: this.#prefix + pathOf(key) }
  }

  async #trying<T>(action: string, work: (connection: Connection) => Promise<T>): Promise<T> {
    try {
      this.#connection ??= connect(this.#client)
      return await work(await this.#connection)
    } catch (cause) {
      const code = (cause as AgentError).code === 'STORAGE_UNSAFE' ? 'STORAGE_UNSAFE' : 'STORAGE_FAILED'
      const place = `s3://${this.#bucket}/${this.#prefix}`
      throw new AgentError(code, `${NAME} could not ${action} in ${place}: ${errorMessage(cause)}`, { cause })
    }
  }
}
