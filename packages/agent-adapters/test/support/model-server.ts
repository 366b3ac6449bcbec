import { createHash } from 'node:crypto'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export const call = (name, input = {}, id = undefined) => ({ name, input, id })

/**
 * A loopback server that speaks Anthropic's Messages API, with scripted replies. Every host reaches it through its
 * own real provider package. A reply is text, a list of calls, `{ text, calls, thinking, usage, stop }` or
 * `{ status, message }`. With `breaks`, an overload comes in place of the reply's end.
 *
 * It signs each thinking block over all that came before, and refuses a block whose signature no longer fits.
 */
export async function modelServer(script) {
  const requests = []
  const rejected = []
  let callCount = 0

  const server = createServer(async (incoming, response) => {
    const body = await json(incoming)
    const request = readRequest(body)
    const fail = (status, message) => {
      response.writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' })
      response.end(JSON.stringify({ type: 'error', error: { type: 'api_error', message } }))
    }
    if (request.stale > 0 && body.thinking?.block_binding?.prefix_mismatch_behavior !== 'drop_block') {
      rejected.push(request)
      return fail(400, 'A thinking block does not match the conversation before it.')
    }
    const index = requests.push(request) - 1
    const step = typeof script === 'function' ? script : script[index]
    const given = typeof step === 'function' ? await step(request, index) : step
    if (given === undefined) return fail(400, 'The script has no more replies.')
    const reply = typeof given === 'string' ? { text: given } : Array.isArray(given) ? { calls: given } : given
    if (reply.status) return fail(reply.status, reply.message ?? 'Scripted failure.')
    if (reply.breaks && !body.stream) return fail(529, 'Overloaded')

    const { text, thinking, calls = [], usage, stop = calls.length > 0 ? 'tool_use' : 'end_turn' } = reply
    const content = [
      ...(thinking ? [{ type: 'thinking', thinking, signature: request.signature }] : []),
      ...(text ? [{ type: 'text', text }] : []),
      ...calls.map(({ name, input, id = `call_${++callCount}` }) => ({ type: 'tool_use', id, name, input })),
    ]
    const message = {
      id: `msg_${crypto.randomUUID()}`,
      type: 'message',
      role: 'assistant',
      model: body.model,
      content,
      stop_reason: stop,
      usage: { input_tokens: 100, output_tokens: 10, ...usage },
    }
    response.writeHead(200, { 'content-type': body.stream ? 'text/event-stream' : 'application/json' })
    const events = reply.breaks ? [...eventsOf(message).slice(0, -2), OVERLOADED] : eventsOf(message)
    const frames = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    response.end(body.stream ? frames.join('') : JSON.stringify(message))
  })
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  onTestFinished(() => void server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${server.address().port}`, requests, rejected }
}

const OVERLOADED = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } }

const blocksOf = (content = []) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content)

const show = (block) => (block.type === 'text' ? block.text : `<${block.source.media_type} ${block.source.data}>`)

function lineOf(role, block) {
  if (block.type === 'thinking') return `thinking: ${block.thinking}`
  if (block.type === 'tool_use') return `call: ${block.name} ${JSON.stringify(block.input)}`
  if (block.type === 'tool_result') return `result: ${blocksOf(block.content).map(show).join('\n')}`
  return `${role}: ${show(block).trim()}`
}

/** A request as lines, one for each block, which read the same whichever package wrote it. */
function readRequest(body) {
  const system = blocksOf(body.system).map(show).join('')
  const hash = createHash('sha256').update(JSON.stringify([system, body.tools], withoutCacheMarks))
  const lines = []
  let stale = 0
  for (const { role, content } of body.messages) {
    for (const block of blocksOf(content)) {
      if (block.type === 'thinking' && block.signature !== hash.copy().digest('hex')) stale++
      else {
        lines.push(lineOf(role, block))
        hash.update(lines.at(-1))
      }
    }
  }
  const results = lines.filter((line) => line.startsWith('result: ')).map((line) => line.slice('result: '.length))
  const tools = (body.tools ?? []).map(({ name }) => name)
  return { body, system, tools, lines, results, stale, signature: hash.digest('hex') }
}

const withoutCacheMarks = (key, value) => (key === 'cache_control' ? undefined : value)

function eventsOf({ content, stop_reason, usage, ...message }) {
  const blocks = content.flatMap((block, index) => {
    const [start, ...deltas] = piecesOf(block)
    return [
      { type: 'content_block_start', index, content_block: start },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ]
  })
  return [
    { type: 'message_start', message: { ...message, content: [], usage: { ...usage, output_tokens: 0 } } },
    ...blocks,
    { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: usage.output_tokens } },
    { type: 'message_stop' },
  ]
}

function piecesOf(block) {
  if (block.type === 'text') {
    return [{ ...block, text: '' }, ...block.text.split(/(?<= )/).map((text) => ({ type: 'text_delta', text }))]
  }
  if (block.type === 'tool_use') {
    return [
      { ...block, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
    ]
  }
  return [
    { type: 'thinking', thinking: '', signature: '' },
    { type: 'thinking_delta', thinking: block.thinking },
    { type: 'signature_delta', signature: block.signature },
  ]
}
