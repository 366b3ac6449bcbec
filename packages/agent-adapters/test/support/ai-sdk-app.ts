import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { withPlugins } from '@org/agent-adapters/ai-sdk'
import {
  AbstractChat,
  convertToModelMessages,
  DefaultChatTransport,
  generateText,
  isStepCount,
  pipeUIMessageStreamToResponse,
  streamText,
  toUIMessageStream,
} from 'ai'
import { onTestFinished } from 'vitest'

export const viaJson = (value) => JSON.parse(JSON.stringify(value))

/** `withPlugins`, with its events recorded in `events`, and the `settings` to spread into the SDK's call. */
export function wrap(options, events = []) {
  const onAgent = (agent) => {
    for (const type of ['warning', 'plugin:error']) agent.events.on(type, () => {})
    agent.events.on('*', (event) => events.push(event))
  }
  const wrapped = withPlugins({ plugins: [], onAgent, ...options })
  const { model, tools, toolApproval, onEnd } = wrapped
  const settings = { model, tools, toolApproval, onEnd, stopWhen: isStepCount(9), maxRetries: 0, maxOutputTokens: 1000 }
  return { ...wrapped, settings, events, eventsOf: (wanted) => events.filter(({ type }) => type === wanted) }
}

/** Runs `streamText` to its end, and adds its `parts` to what `generateText` would return. Throws an error part. */
export async function streamed(settings) {
  const result = streamText({ onError() {}, ...settings })
  const parts = []
  for await (const part of result.stream) parts.push(part)
  const failure = parts.find(({ type }) => type === 'error')
  if (failure) throw Object.assign(failure.error, { parts: parts.filter((part) => part !== failure) })
  const fields = ['text', 'steps', 'content', 'responseMessages', 'finishReason']
  return { parts, ...Object.fromEntries(await Promise.all(fields.map(async (name) => [name, await result[name]]))) }
}

export const RUNS = [
  ['generateText', generateText],
  ['streamText', streamed],
]

/** The client that `useChat` wraps, without React. */
class Chat extends AbstractChat {
  constructor(api) {
    const state = {
      status: 'ready',
      error: undefined,
      messages: [],
      pushMessage: (message) => void state.messages.push(message),
      popMessage: () => void state.messages.pop(),
      replaceMessage: (index, message) => void state.messages.splice(index, 1, message),
      snapshot: structuredClone,
    }
    super({ state, transport: new DefaultChatTransport({ api }) })
  }
}

/**
 * A chat route on loopback, and a client for it. Each request gets a new `withPlugins` from the stored `app.snapshot`.
 * `prepare` may change the messages before the SDK gets them.
 */
export async function startChat({ prepare = (messages) => messages, ...options }) {
  const events = []
  const app = { snapshot: undefined, events, eventsOf: (wanted) => events.filter(({ type }) => type === wanted) }
  const server = createServer(async (request, response) => {
    const { settings, tools, snapshot } = wrap({ ...options, snapshot: app.snapshot }, events)
    const { messages: originalMessages } = await json(request)
    const messages = prepare(await convertToModelMessages(originalMessages, { tools }))
    const { stream } = streamText({ ...settings, messages, onError() {} })
    const onEnd = () => {
      app.snapshot = viaJson(snapshot())
    }
    const onError = (error) => error.message
    pipeUIMessageStreamToResponse({
      response,
      stream: toUIMessageStream({ stream, tools, originalMessages, onError, onEnd }),
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return Object.assign(app, { chat: new Chat(`http://127.0.0.1:${server.address().port}`) })
}
