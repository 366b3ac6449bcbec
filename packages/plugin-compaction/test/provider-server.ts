import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { createAnthropic } from '@ai-sdk/anthropic'
import { onTestFinished } from 'vitest'

/**
 * A local server that speaks Anthropic's protocol and refuses a request that is larger than `window`. Its replies are
 * scripted: `reply` returns text, or `{ name, input }` for a call.
 */
export async function provider({ window, reply, charsPerToken = 4, statesLimit = true }) {
  const seen = { turns: [], summaries: [], refusals: 0 }
  const server = createServer(async (request, response) => {
    const body = await json(request)
    const text = JSON.stringify([body.system, body.tools, body.messages])
    const tokens = Math.ceil(text.length / charsPerToken)
    if (tokens > window) {
      seen.refusals++
      const message = statesLimit ? `prompt is too long: ${tokens} tokens > ${window} maximum` : 'Input is too long.'
      response.writeHead(400, { 'content-type': 'application/json' })
      return response.end(JSON.stringify({ type: 'error', error: { type: 'invalid_request_error', message } }))
    }
    const isSummary = text.includes('You summarise a conversation')
    const count = (isSummary ? seen.summaries : seen.turns).push({ text, tokens, messages: body.messages })
    send(response, body, isSummary ? `Summary ${count}.` : reply(count), { input_tokens: tokens, output_tokens: 10 })
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const baseURL = `http://127.0.0.1:${server.address().port}`
  return Object.assign(seen, { model: createAnthropic({ baseURL, apiKey: 'unused' })('claude-sonnet-4-5') })
}

function send(response, { stream, model }, answer, usage) {
  const isText = typeof answer === 'string'
  const block = isText ? { type: 'text', text: answer } : { type: 'tool_use', id: crypto.randomUUID(), ...answer }
  const stop_reason = isText ? 'end_turn' : 'tool_use'
  const message = { id: 'msg_1', type: 'message', role: 'assistant', model, usage }
  response.writeHead(200, { 'content-type': stream ? 'text/event-stream' : 'application/json' })
  if (!stream) return response.end(JSON.stringify({ ...message, content: [block], stop_reason }))
  const delta = isText
    ? { type: 'text_delta', text: answer }
    : { type: 'input_json_delta', partial_json: JSON.stringify(answer.input) }
  const events = [
    { type: 'message_start', message: { ...message, content: [] } },
    { type: 'content_block_start', index: 0, content_block: { ...block, ...(isText ? { text: '' } : { input: {} }) } },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason }, usage },
    { type: 'message_stop' },
  ]
  response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''))
}
