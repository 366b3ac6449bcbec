import { once } from 'node:events'
import { createServer } from 'node:http'
import { Client as Client2, StreamableHTTPClientTransport as Transport2 } from '@modelcontextprotocol/client'
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport as Transport1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { onTestFinished } from 'vitest'

export const CLIENTS = [
  ['SDK 1', { Client: Client1, Transport: Transport1 }],
  ['client 2', { Client: Client2, Transport: Transport2 }],
]

/** Serves one of the official SDK's servers over HTTP on loopback, and gives a client that is connected to it. */
export async function connect({ Client, Transport }, server) {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => crypto.randomUUID() })
  await server.connect(transport)
  const http = createServer((request, response) => transport.handleRequest(request, response))
  await once(http.listen(0, '127.0.0.1'), 'listening')

  const client = new Client({ name: 'test', version: '1.0.0' })
  onTestFinished(async () => {
    await client.close()
    await server.close()
    http.closeAllConnections()
    http.close()
  })
  await client.connect(new Transport(new URL(`http://127.0.0.1:${http.address().port}/mcp`)))
  return client
}

/** A server that lists `tools` two to a page, and answers each call with its tool's `run`, or else its name. */
export function pagedServer(tools) {
  const server = new Server({ name: 'paged', version: '1.0.0' }, { capabilities: { tools: {} } })
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
    const start = Number(params?.cursor ?? 0)
    return {
      tools: tools.slice(start, start + 2).map(({ run: _, ...info }) => ({ inputSchema: { type: 'object' }, ...info })),
      nextCursor: start + 2 < tools.length ? String(start + 2) : undefined,
    }
  })
  server.setRequestHandler(CallToolRequestSchema, ({ params }, extra) => {
    const { run } = tools.find(({ name }) => name === params.name)
    return run ? run(params.arguments, extra) : say(params.name)
  })
  return server
}

export const say = (text) => ({ content: [{ type: 'text', text }] })
