import { once } from 'node:events'
import { createServer } from 'node:net'

/** Ports below the range that the system hands out, so that no other test is given one before the server binds it. */
export async function freePorts(count: number) {
  const ports = new Set<number>()
  while (ports.size < count) {
    const port = 12_000 + Math.floor(Math.random() * 20_000)
    const probe = createServer().listen(port, '127.0.0.1')
    try {
      await once(probe, 'listening')
      await once(probe.close(), 'close')
      ports.add(port)
    } catch {
      // Taken: try another.
    }
  }
  return [...ports]
}
