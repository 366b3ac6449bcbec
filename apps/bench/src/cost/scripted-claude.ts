import { DELTA, type Script } from '../script'
import { USAGE } from '../task'
import type { RequestBody } from './request-count'

export const CLAUDE = 'claude-sonnet-4-5'

/** A `fetch` that plays a script in Anthropic's wire format, and shows each request to `onRequest`. Nothing is sent. */
export function scriptedClaude(script: Script, onRequest: (body: RequestBody) => void): typeof fetch {
  return async (_url, init) => {
    onRequest(JSON.parse(String(init?.body)))
    const call = script.next()
    const [block, delta] = call
      ? [
          { type: 'tool_use', id: call.id, name: call.name, input: {} },
          { type: 'input_json_delta', partial_json: call.input },
        ]
      : [
          { type: 'text', text: '' },
          { type: 'text_delta', text: DELTA },
        ]
    const usage = { input_tokens: USAGE.inputTokens, output_tokens: USAGE.outputTokens }
    const message = { id: 'msg_1', type: 'message', role: 'assistant', model: CLAUDE, content: [], usage }
    const events = [
      { type: 'message_start', message },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn', stop_sequence: null }, usage },
      { type: 'message_stop' },
    ]
    const body = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } })
  }
}
