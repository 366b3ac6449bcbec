import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/** Serves `answer(path, body)`, which gives `{ type, body }`, until the test ends. Gives the server's address. */
export async function serve(answer) {
  const server = createServer(async (request, response) => {
    const { type, body } = answer(request.url, await text(request))
    response.writeHead(200, { 'content-type': type }).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    server.closeAllConnections()
  })
  return `http://127.0.0.1:${server.address().port}`
}
