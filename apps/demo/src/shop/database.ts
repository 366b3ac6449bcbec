import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Results } from '@electric-sql/pglite'

export const QUERY_TIMEOUT_MS = 60_000

/**
 * Embedded Postgres, for one query at a time. PGlite holds its thread for as long as a query runs, so it gets a thread
 * of its own, and a query is cancelled by ending that thread. Postgres then recovers as it would from a crash.
 */
export class Database {
  readonly #dataDir: string
  #worker: Worker | undefined
  #ended: Promise<unknown> | undefined

  /** Starts at once, because a new database takes a few seconds that the first turn can overlap. */
  constructor(dataDir: string) {
    this.#dataDir = dataDir
    this.#worker = this.#start()
  }

  async query(sql: string, cancelSignal: AbortSignal): Promise<Results<unknown>> {
    await this.#ended
    this.#worker ??= this.#start()
    this.#worker.postMessage(sql)
    const timeout = AbortSignal.timeout(QUERY_TIMEOUT_MS)
    const signal = AbortSignal.any([cancelSignal, timeout])
    const [{ results, error }] = await once(this.#worker, 'message', { signal }).catch(async (cause: unknown) => {
      await this.close()
      throw timeout.aborted ? new Error(`The query was stopped after ${QUERY_TIMEOUT_MS / 1000} seconds.`) : cause
    })
    if (error !== undefined) throw new Error(error)
    return results
  }

  async close(): Promise<void> {
    if (this.#worker) this.#ended = this.#worker.terminate()
    this.#worker = undefined
    await this.#ended
  }

  #start(): Worker {
    // On Node 20 a worker does not inherit the loader that runs TypeScript, so it registers its own.
    const [loader, file] = ['tsx/esm/api', './database-worker.ts'].map((name) => import.meta.resolve(name))
    const source = `import(${JSON.stringify(loader)}).then((tsx) => (tsx.register(), import(${JSON.stringify(file)})))`
    const worker = new Worker(source, { eval: true, workerData: this.#dataDir })
    // If no query is waiting to hear of a failure, the next one starts again and meets it.
    return worker.on('error', () => {
      if (this.#worker === worker) this.#worker = undefined
    })
  }
}
