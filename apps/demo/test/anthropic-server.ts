import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/**
 * Speaks Anthropic's streaming API on loopback, for the real provider package. The replies are scripted: each is
 * `{ text, calls, hang }` or `{ status, message }`, or a function of the request that returns one. One function in
 * place of the list answers every request.
 */
export async function anthropicServer(replies) {
  const requests = []
  const server = createServer(async (request, response) => {
    const body = await json(request)
    const index = requests.push(body) - 1
    const step = (typeof replies === 'function' ? replies : replies[index]) ?? {
      status: 400,
      message: 'The script has no more replies.',
    }
    const { text, calls = [], hang, status, message, tokens = 1000 } = typeof step === 'function' ? step(body) : step
    if (status)
      return response.writeHead(status).end(JSON.stringify({ type: 'error', error: { type: 'error', message } }))

    const usage = { input_tokens: 100, cache_read_input_tokens: tokens - 100, output_tokens: 20 }
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    const send = (type, fields) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`)
    send('message_start', { message: { id: 'msg', role: 'assistant', model: body.model, usage } })
    const blocks = calls.map(([name, input], index) => ({
      start: { type: 'tool_use', id: `toolu_${requests.length}_${index}`, name, input: {} },
      deltas: [{ type: 'input_json_delta', partial_json: JSON.stringify(input) }],
    }))
    if (text) {
      const deltas = [text].flat().map((delta) => ({ type: 'text_delta', text: delta }))
      blocks.unshift({ start: { type: 'text', text: '' }, deltas })
    }
    for (const [index, { start, deltas }] of blocks.entries()) {
      send('content_block_start', { index, content_block: start })
      for (const delta of deltas) send('content_block_delta', { index, delta })
      if (hang) return
      send('content_block_stop', { index })
    }
    send('message_delta', { delta: { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn' }, usage })
    send('message_stop')
    response.end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())

  const env = {
    AGENT_MODEL: 'anthropic/claude-sonnet-4-5',
    ANTHROPIC_API_KEY: 'test-key',
    ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
  }
  return { env, requests }
}

export const query = (sql) => ({ calls: [['query', { sql }]] })
export const DEPLOY = { calls: [['deploy', { service: 'checkout', version: '2.4.1', environment: 'production' }]] }

/** The text of the newest tool result in a request. */
export function lastResult({ messages }) {
  return messages.flatMap(({ content }) => content).findLast(({ type }) => type === 'tool_result').content
}
