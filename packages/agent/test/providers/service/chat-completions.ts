import { checkFiles } from './files'
import { checkOpenAi, openAiResponses } from './openai-responses'
import { blocksOf, joinTurns, refuseIf } from './rules'
import { fileAt, halves, sse } from './service'

function readContent(content) {
  if (content === null) return []
  if (typeof content === 'string') return [{ type: 'text', text: content }]
  return content.map(({ text, image_url, file, input_audio, prompt_cache_breakpoint }) => ({
    ...(text === undefined
      ? fileAt(image_url?.url ?? file?.file_data ?? `data:audio/${input_audio.format};base64,${input_audio.data}`)
      : { type: 'text', text }),
    cached: prompt_cache_breakpoint && true,
  }))
}

function readMessage({ role, content, reasoning_content, tool_calls = [], tool_call_id }) {
  // Older packages send empty text beside calls, which is allowed.
  const blocks = content === '' && tool_calls.length > 0 ? [] : readContent(content)
  if (role === 'tool') {
    const result = { type: 'result', id: tool_call_id, blocks: [{ type: 'text', text: blocks[0].text }] }
    return { role: 'user', blocks: [{ ...result, cached: blocks[0].cached }] }
  }
  const reasoning = reasoning_content ? [{ type: 'reasoning', text: reasoning_content }] : []
  const calls = tool_calls.map(({ id, function: call }) => ({
    type: 'call',
    id,
    name: call.name,
    args: JSON.parse(call.arguments),
  }))
  return { role, blocks: [...reasoning, ...blocks, ...calls] }
}

function read({ model, tools = [], messages }) {
  const turns = messages.map(readMessage)
  const isSystem = ({ role }) => role === 'system' || role === 'developer'
  return {
    model,
    system: turns.filter(isSystem).flatMap(({ blocks }) => blocks),
    tools: tools.map(({ function: { name, description, parameters } }) => ({ name, description, schema: parameters })),
    turns: joinTurns(turns.filter((turn) => !isSystem(turn))),
  }
}

function write(reply, { model, body }, deltas) {
  const { input, read, write, output } = reply.usage
  const chunk = (fields) => sse({ id: reply.id, object: 'chat.completion.chunk', created: 1, model, ...fields })
  const usual = reply.calls.length > 0 ? 'tool_calls' : 'stop'
  const finish_reason = reply.rawFinish ?? { length: 'length', filter: 'content_filter' }[reply.finish] ?? usual
  const prompt_tokens_details = { cached_tokens: read, cache_write_tokens: write }
  const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output, prompt_tokens_details }
  return {
    frames: [{ role: 'assistant' }, ...deltas].map((delta) => chunk({ choices: [{ index: 0, delta }] })),
    ending: [
      chunk({ choices: [{ index: 0, delta: {}, finish_reason }] }),
      ...(body.stream_options?.include_usage ? [chunk({ choices: [], usage })] : []),
      'data: [DONE]\n\n',
    ],
  }
}

const textDeltas = ({ text = '' }) => halves(text).map((content) => ({ content }))

const callDelta = ({ id, name }, index, json) => ({
  tool_calls: [{ index, id, type: 'function', function: { name, arguments: json } }],
})

/** OpenAI's Chat Completions API, which streams no reasoning. */
export const openAiChat = {
  read,
  check: (request) => checkOpenAi(request, /^.{1,40}$/s),
  write: (reply, request) =>
    write(reply, request, [
      ...textDeltas(reply),
      ...reply.calls.flatMap((call, index) => [
        callDelta(call, index, ''),
        ...halves(call.json).map((json) => ({
          tool_calls: [{ index, function: { arguments: json } }],
        })),
      ]),
    ]),
  error: openAiResponses.error,
  overload: sse({ error: { type: 'server_error', message: 'The server had an error.', param: null, code: null } }),
}

/** Ollama's version of it: reasoning in plain text, each call whole, and no files but images in base64. */
export const ollama = {
  read,
  check(request) {
    for (const { type, mediaType } of blocksOf(request)) {
      refuseIf(type === 'file' && !/^image\/(png|jpe?g|webp)$/.test(mediaType), 'invalid message format')
    }
    checkFiles(request)
  },
  write: (reply, request) =>
    write(reply, request, [
      ...halves(reply.reasoning ?? '').map((reasoning) => ({ content: '', reasoning })),
      ...textDeltas(reply),
      ...reply.calls.map((call, index) => callDelta(call, index, call.json)),
    ]),
  error: openAiResponses.error,
  overload: sse({
    error: { type: 'api_error', message: 'model runner has unexpectedly stopped', param: null, code: null },
  }),
}
