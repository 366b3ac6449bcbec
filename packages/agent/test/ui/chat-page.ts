import { once } from 'node:events'
import { serve } from '@hono/node-server'
import {
  AbstractChat,
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithApprovalResponses,
  validateUIMessages,
} from 'ai'
import { onTestFinished } from 'vitest'

/** Serves `fetch` on loopback until the test ends. Returns its address. */
export async function listen(fetch) {
  const server = serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false })
  await once(server, 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

/** The AI SDK's chat client, which `useChat` wraps. `shown` has the last message as it was after each update. */
export async function openPage(api, headers = {}) {
  const saved = await (await fetch(api, { headers })).json()
  const [shown, data] = [[], []]
  const state = {
    status: 'ready',
    messages: saved.length > 0 ? await validateUIMessages({ messages: saved }) : [],
    snapshot: structuredClone,
    pushMessage: (message) => state.replaceMessage(state.messages.length, message),
    replaceMessage(index, message) {
      state.messages = state.messages.toSpliced(index, 1, structuredClone(message))
      shown.push(state.messages.at(-1))
    },
  }
  const chat = new AbstractChat({
    state,
    transport: new DefaultChatTransport({ api, headers }),
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
    onData: (part) => data.push(part),
  })
  return Object.assign(chat, { shown, data })
}

/** What a page would draw of a message: one line for each part. */
export const lines = ({ parts }) =>
  parts.flatMap((part) => {
    if (part.type === 'step-start') return []
    if (!part.toolCallId) return part.type === 'text' ? part.text : `${part.type}: ${part.text ?? part.url}`
    return `${part.type} ${part.state} ${JSON.stringify(part.output ?? part.errorText ?? part.input)}`
  })

/** The parts of a conversation that must be the same in a stream and after a reload. */
export const outline = ({ messages }) =>
  messages.map((message) => [
    message.id,
    message.role,
    message.parts.map((part) => part.toolCallId ?? part.type),
    lines(message),
  ])
