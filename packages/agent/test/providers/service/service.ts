import { once } from 'node:events'
import { createServer } from 'node:http'
import * as consumers from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { Cache } from './cache'
import { blocksOf, checkRequest, Rejection } from './rules'
import { sign } from './signatures'

/**
 * A stand-in for a provider's service, on loopback. It reads each request in `format`, refuses it by the rules in
 * rules.ts and the format's own, and otherwise plays the next step of `script`. Only the replies are scripted.
 *
 * A step is text, `{ status, message, headers, detail }` for a refusal, or a reply:
 * `{ reasoning, text, calls: [{ name, args }], finish, fault }`. A fault strikes before the reply's last frames, except
 * `late-reset`. For odd replies: `rawFinish` is the provider's own word, `model` the model that answers, `text` may be
 * a list of blocks (Anthropic, Bedrock), and a call may have its own `id`, and `json` as its arguments' exact text.
 */
export async function startService(format, script) {
  const service = { url: '', requests: [], rejections: [], hangUps: 0 }
  const cache = new Cache()
  let played = 0

  async function answer(http, response) {
    const body = await consumers.json(http)
    const request = { ...format.read(body, http), body, path: http.url, headers: http.headers }
    service.requests.push(request)
    checkRequest(request)
    format.check?.(request)

    const next = script[played++] ?? { status: 400, message: 'The script has no more replies.' }
    const step = typeof next === 'string' ? { text: next } : next
    if (step.status) return refuse(response, step)

    const reply = {
      ...step,
      id: `r${played}`,
      calls: (step.calls ?? []).map(({ id, name, args = {}, json = JSON.stringify(args) }, index) => ({
        id: id ?? unusedId(`call${played}x${index}`, request),
        name,
        args,
        json,
      })),
      signature: step.reasoning === undefined ? undefined : sign(request, step.reasoning),
      usage: step.usage ?? { ...cache.use(request), output: 5 },
    }
    response.on('close', () => {
      if (!response.writableEnded) service.hangUps++
    })
    await stream(response, format.write(reply, { ...request, model: step.model ?? request.model }), reply)
  }

  function refuse(response, step) {
    response.writeHead(step.status, { 'content-type': 'application/json', ...step.headers })
    response.end(JSON.stringify(format.error(step)))
  }

  async function stream(response, { frames, ending }, { fault, meanwhile }) {
    const send = (frame) => new Promise((resolve) => response.write(frame, resolve))
    response.writeHead(200, { 'content-type': format.contentType ?? 'text/event-stream' })
    for (const frame of frames) await send(frame)
    await meanwhile?.(send)
    if (fault === 'stall') return
    if (fault === 'reset') return response.destroy()
    if (fault === 'half-frame') await send(ending[0].slice(0, 20))
    else if (fault === 'overload') await send(format.overload)
    else if (fault !== 'end') for (const frame of ending) await send(frame)
    if (fault === 'late-reset') response.socket.end()
    else response.end()
  }

  const server = createServer((http, response) =>
    answer(http, response).catch((error) => {
      service.rejections.push(error instanceof Rejection ? error.message : error.stack)
      refuse(response, { status: 400, message: error.message })
    }),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  service.close = () => {
    server.closeAllConnections()
    server.close()
  }
  onTestFinished(service.close)
  service.url = `http://127.0.0.1:${server.address().port}`
  return service
}

/** A conversation may come from another service, which counts its calls in the same way. */
const unusedId = (id, request) =>
  blocksOf(request).some((block) => block.id === id) ? unusedId(`${id}b`, request) : id

export const sse = (data) => `${data.type ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`

/** Text in two pieces, so that every reply has to be put together from deltas. */
export const halves = (text) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)].filter(Boolean)

export function fileAt(url) {
  const [, mediaType, data] = /^data:([^;]+);base64,(.*)$/.exec(url) ?? []
  return data ? { type: 'file', mediaType, data } : { type: 'file', url }
}
