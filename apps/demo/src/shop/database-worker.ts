import { existsSync } from 'node:fs'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parentPort, workerData } from 'node:worker_threads'
import { PGlite, types } from '@electric-sql/pglite'

const dataDir: string = workerData
const filled = join(dataDir, 'filled')

// Without the mark, an earlier start was interrupted, and what it left is of no use.
const isNew = !existsSync(filled)
if (isNew) await rm(dataDir, { recursive: true, force: true })

// Postgres' own wording of a time is shorter than a Date's, and does not depend on this machine's time zone.
const database = await PGlite.create(dataDir, { parsers: { [types.TIMESTAMP]: String, [types.DATE]: String } })
await database.exec("set time zone 'UTC'")
if (isNew) {
  await database.exec(await readFile(new URL('seed.sql', import.meta.url), 'utf8'))
  await writeFile(filled, '')
}

parentPort?.on('message', async (sql: string) => {
  const reply = await database.query(sql).then(
    (results) => ({ results }),
    (error: Error) => ({ error: error.message }),
  )
  parentPort?.postMessage(reply)
})
