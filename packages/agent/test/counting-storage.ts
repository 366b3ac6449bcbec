import { MemoryStorage } from '@org/agent-storage'
import { setup } from './setup'

/**
 * Workers on one store that counts what they do. Operations that are in flight together make one round. `fault` may
 * throw or hang in place of an operation.
 */
export function countingCluster(shared = {}, inner = new MemoryStorage()) {
  const cluster = { inner, fault: undefined }
  const waiting = []
  const nextRound = () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) > 1) return
      // Long enough for the checksums of one round to finish, so that the next round's operations start together.
      setTimeout(() => {
        cluster.counts.rounds++
        for (const go of waiting.splice(0)) go()
      }, cluster.roundMs)
    })
  const counted =
    (name, note) =>
    async (key, ...rest) => {
      if (cluster.roundMs) await nextRound()
      await cluster.fault?.(name, key)
      const answer = await inner[name](key, ...rest)
      cluster.counts[name]++
      note?.(answer, ...rest)
      return answer
    }
  const storage = {
    read: counted('read', (bytes) => (cluster.counts.readBytes += bytes?.length ?? 0)),
    list: counted('list', (keys) => (cluster.counts.listed += keys.length)),
    write: counted('write', (_, bytes) => (cluster.counts.writtenBytes += bytes.length)),
    delete: counted('delete'),
  }
  const reset = () => {
    cluster.counts = { read: 0, list: 0, write: 0, delete: 0, rounds: 0, listed: 0, readBytes: 0, writtenBytes: 0 }
  }
  const start = (script = () => 'ok', { session, ...options } = {}) =>
    setup(script, { ...shared, ...options, session: { id: 's', storage, ...session } })
  const worker = (...args) => start(...args).agent
  const loaded = async (options) => {
    const agent = worker(undefined, options)
    await agent.load()
    return agent
  }
  /** Everything in the store, as text. */
  const dump = async () => {
    const values = await Promise.all((await inner.list('')).map((key) => inner.read(key)))
    return values.map((bytes) => Buffer.from(bytes).toString()).join('\n')
  }
  reset()
  return Object.assign(cluster, { storage, start, worker, loaded, reset, dump })
}

export const texts = (messages) =>
  messages.map(({ content: [part] }) => part.text ?? part.output?.value ?? part.toolName)

/** Summarises all but the newest two messages once there are more than `most`. */
export const compactor = (most) => ({
  name: 'compactor',
  onBeforeTurn: ({ messages, compact }) =>
    messages.length > most && compact({ before: messages.length - 2, summary: 'S' }),
})
