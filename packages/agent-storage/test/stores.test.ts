import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe } from 'vitest'
import { MemoryStorage } from '../src'
import { FileStorage } from '../src/file'
import { behavesAsAStore } from './store-contract'

describe('MemoryStorage', () => behavesAsAStore(() => new MemoryStorage()))

describe('FileStorage', () => {
  let root: string
  beforeAll(async () => {
    root = await mkdtemp(join(tmpdir(), 'stores-'))
  })
  afterAll(() => rm(root, { recursive: true }))
  behavesAsAStore(() => new FileStorage({ dir: join(root, crypto.randomUUID()) }))
})
