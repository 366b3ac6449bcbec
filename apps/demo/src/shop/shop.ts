import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { lock } from 'proper-lockfile'
import { Database } from './database'

/** What the assistant works on: a project folder, and a database inside it. */
export interface Shop {
  readonly folder: string
  readonly database: Database
  close(): Promise<void>
}

/** Opens the shop in `keptIn`, making it the first time. Without `keptIn`, it is a scratch one that `close` removes. */
export async function openShop(keptIn?: string): Promise<Shop> {
  const folder = keptIn ?? (await mkdtemp(join(tmpdir(), 'shop-')))
  await cp(new URL('../../project', import.meta.url), folder, { recursive: true, force: false })
  const release = keptIn ? await claim(folder) : (): Promise<void> => rm(folder, { recursive: true, force: true })
  const database = new Database(join(folder, '.database'))
  return { folder, database, close: () => database.close().then(() => release()) }
}

/** Two processes would corrupt one database. The lock of a process that was killed lapses within the retries. */
function claim(folder: string): Promise<() => Promise<void>> {
  const retries = { retries: 12, factor: 1, minTimeout: 500 }
  return lock(folder, { stale: 5000, retries }).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== 'ELOCKED') throw cause
    throw new Error('This session is open in another terminal. Quit it there, or use another name.', { cause })
  })
}
