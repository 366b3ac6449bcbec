import { AgentError, type AgentHandle, type Awaitable, type Storage } from '@org/agent-core'
import { S3Storage } from '@org/agent-storage/s3'
import { type ContextOffloaderOptions, OWNER } from '../options'
import { BoundedMemory, type ResultStorage } from './bounded-memory'

export type Conversation = Pick<AgentHandle, 'id' | 'storage'>

/** Turns the storage options into the store for each conversation. */
export function chooseStorage(options: ContextOffloaderOptions): (owner: Conversation) => Awaitable<ResultStorage> {
  const { storage, dir = '.agent-storage', maxMemoryBytes = 256_000_000 } = options
  if (typeof storage === 'object') return () => storage
  if (storage === 's3') {
    const s3 = new S3Storage({ bucket: bucketOf(options) })
    return () => s3
  }
  if (storage === 'file') {
    // Imported late, so that the plugin also runs where there is no file system.
    let files: Promise<Storage> | undefined
    return () => (files ??= import('@org/agent-storage/file').then(({ FileStorage }) => new FileStorage({ dir })))
  }
  const memory = new BoundedMemory(maxMemoryBytes)
  return (owner) => (storage === undefined && owner.storage) || memory
}

function bucketOf({ bucket = globalThis.process?.env.AGENT_S3_BUCKET }: ContextOffloaderOptions): string {
  if (bucket) return bucket
  throw new AgentError('INVALID_OPTION', `${OWNER}: storage "s3" needs the option "bucket", or AGENT_S3_BUCKET.`)
}
