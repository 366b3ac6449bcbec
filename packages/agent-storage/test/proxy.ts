import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export const s3Error = (status: number, code: string) => ({
  status,
  headers: { 'content-type': 'application/xml' },
  body: `<?xml version="1.0"?><Error><Code>${code}</Code><Message>${code}</Message></Error>`,
})

/**
 * A server on loopback that stands before `endpoint` for one test. `handle` gets each request and a function that
 * passes it on, and returns the answer, or nothing to drop the connection. An answer whose `fault` is `'cut'` or
 * `'stall'` stops after three bytes of its body.
 */
export async function startProxy(endpoint: string, handle) {
  const server = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming
    const body = await buffer(incoming)
    async function forward() {
      const [answer] = await once(request(endpoint + url, { method, headers }).end(body), 'response')
      return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) }
    }
    const answer = await handle({ method, url, headers }, forward)
    if (!answer) return outgoing.destroy()
    outgoing.writeHead(answer.status, answer.headers)
    if (!answer.fault) return outgoing.end(answer.body)
    outgoing.write(answer.body.subarray(0, 3), () => answer.fault === 'cut' && outgoing.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}
