import { once } from 'node:events'
import pg from 'pg'
import { FileStorage } from '../src/file'
import { PostgresStorage } from '../src/postgres'
import { S3Storage } from '../src/s3'
import { paymentAgent } from './payments'

// A worker process. For each job it resumes an approval or answers a message, and reports its stop reason or its error's code.

const [ledger, kind, place] = process.argv.slice(2)
const store = {
  file: () => new FileStorage({ dir: place }),
  s3: () => new S3Storage({ bucket: place }),
  postgres: () => new PostgresStorage({ client: new pg.Pool({ connectionString: place }) }),
}[kind]()

function report(message) {
  process.send(message)
  return once(process, 'message').then(([answer]) => answer)
}

for (let job = await report('ready'); ; ) {
  let waits = job.inStep
  const storage = {
    read: (key) => store.read(key),
    list: (prefix) => store.list(prefix),
    delete: (key) => store.delete(key),
    async write(key, bytes, options) {
      if (waits && key.endsWith('.json')) {
        waits = false
        await report('about to write')
      }
      return store.write(key, bytes, options)
    },
  }
  const outcome = await paymentAgent({ id: job.id, storage }, ledger, { needsApproval: !job.messageId })
    .invoke(job.text ?? { decisions: [{ id: job.approval, approved: true }] }, { messageId: job.messageId })
    .then(
      ({ stopReason }) => stopReason,
      (error) => (error.code === 'SESSION_BUSY' || error.code === 'UNKNOWN_APPROVAL' ? error.code : error.message),
    )
  job = await report(outcome)
}
