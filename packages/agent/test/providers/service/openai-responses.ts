import { checkFiles } from './files'
import { blocksOf, checkCalls, IMAGES, joinTurns, refuseIf } from './rules'
import { checkOpenAiSchemas } from './schemas'
import { fileAt, halves, sse } from './service'
import { digest } from './signatures'

const readContent = (content) =>
  typeof content === 'string'
    ? [{ type: 'text', text: content }]
    : content.map(({ text, image_url, file_data, file_url, prompt_cache_breakpoint }) => ({
        ...(text === undefined ? fileAt(image_url ?? file_data ?? file_url) : { type: 'text', text }),
        cached: prompt_cache_breakpoint && true,
      }))

/** An item's id holds its content, so that a reference can be resolved with no store. */
const idOf = (block) => Buffer.from(JSON.stringify(block)).toString('hex')

function readItem(item) {
  const said = (block) => ({ role: 'assistant', blocks: [block] })
  switch (item.type) {
    case 'item_reference':
      return said(JSON.parse(Buffer.from(item.id.split('_')[1], 'hex').toString()))
    case 'reasoning':
      return said({
        type: 'reasoning',
        text: item.summary.map(({ text }) => text).join(''),
        signature: item.encrypted_content,
      })
    case 'function_call':
      return said({ type: 'call', id: item.call_id, name: item.name, args: JSON.parse(item.arguments) })
    case 'function_call_output': {
      const blocks = readContent(item.output)
      const cached = blocks.at(-1).cached
      return {
        role: 'user',
        blocks: [
          {
            type: 'result',
            id: item.call_id,
            blocks: blocks.map((block) => ({ ...block, cached: undefined })),
            cached,
          },
        ],
      }
    }
    default:
      return { role: item.role, blocks: readContent(item.content) }
  }
}

function itemsOf({ reasoning, signature, text, calls }) {
  const thought = { type: 'reasoning', id: `rs_${idOf({ type: 'reasoning', text: reasoning, signature })}` }
  const summary = { summary_index: 0 }
  return [
    signature && {
      item: thought,
      events: [
        { type: 'response.reasoning_summary_part.added', ...summary },
        ...halves(reasoning).map((delta) => ({ type: 'response.reasoning_summary_text.delta', ...summary, delta })),
        { type: 'response.reasoning_summary_part.done', ...summary },
      ],
      done: { encrypted_content: signature },
    },
    text && {
      item: { type: 'message', id: `msg_${idOf({ type: 'text', text })}` },
      events: halves(text).map((delta) => ({ type: 'response.output_text.delta', delta })),
    },
    ...calls.map(({ id, name, json }) => ({
      item: { type: 'function_call', id: `fc_${id}`, call_id: id, name, arguments: '' },
      events: halves(json).map((delta) => ({ type: 'response.function_call_arguments.delta', delta })),
      done: { arguments: json, status: 'completed' },
    })),
  ].filter(Boolean)
}

/** The rules that both of OpenAI's APIs have. */
export function checkOpenAi(request, id = /^.{1,64}$/s) {
  checkCalls(request, { name: /^[\w-]{1,64}$/, id })
  checkOpenAiSchemas(request)
  for (const { mediaType } of blocksOf(request)) {
    refuseIf(mediaType?.startsWith('image/') && !IMAGES.includes(mediaType), 'You uploaded an unsupported image.')
  }
  checkFiles(request)
  const marked = blocksOf(request).some(({ cached }) => cached)
  refuseIf(marked && !/^gpt-(5\.6|6)/.test(request.model), 'prompt_cache_breakpoint is not supported on this model')
}

/** OpenAI's Responses API. */
export const openAiResponses = {
  read({ model, tools = [], input }) {
    const items = input.map(readItem)
    const isSystem = ({ role }) => role === 'system' || role === 'developer'
    return {
      model,
      system: items.filter(isSystem).flatMap(({ blocks }) => blocks),
      tools: tools.map(({ name, description, parameters }) => ({ name, description, schema: parameters })),
      turns: joinTurns(items.filter((item) => !isSystem(item))),
    }
  },

  check(request) {
    checkOpenAi(request)
    refuseIf(
      request.body.store === false &&
        request.body.input.some(
          ({ type, encrypted_content }) => type === 'item_reference' || (type === 'reasoning' && !encrypted_content),
        ),
      'Item not found. Items are not persisted when `store` is set to false.',
    )
    for (const { blocks } of request.turns) {
      refuseIf(
        blocks.at(-1).type === 'reasoning',
        "An item of type 'reasoning' was provided without its following item.",
      )
    }
    for (const { type, text, signature } of blocksOf(request)) {
      refuseIf(
        type === 'reasoning' && !signature?.startsWith(digest(text)),
        'The encrypted content could not be verified.',
      )
    }
  },

  write(reply, { model }) {
    const { input, read, write, output } = reply.usage
    const items = itemsOf(reply).flatMap(({ item, events, done }, output_index) => [
      { type: 'response.output_item.added', output_index, item },
      ...events.map((event) => ({ ...event, item_id: item.id, output_index })),
      { type: 'response.output_item.done', output_index, item: { ...item, ...done } },
    ])
    const reason = reply.rawFinish ?? { length: 'max_output_tokens', filter: 'content_filter' }[reply.finish]
    const input_tokens_details = { cached_tokens: read, cache_write_tokens: write }
    const response = {
      incomplete_details: reason && { reason },
      usage: { input_tokens: input, input_tokens_details, output_tokens: output },
    }
    return {
      frames: [{ type: 'response.created', response: { id: reply.id, created_at: 1, model } }, ...items].map(sse),
      ending: [sse({ type: reason ? 'response.incomplete' : 'response.completed', response })],
    }
  },

  error: ({ message, detail = null }) => ({
    error: { message, type: 'invalid_request_error', param: null, code: detail },
  }),
  overload: sse({
    type: 'error',
    sequence_number: 9,
    error: { type: 'server_error', code: 'server_error', message: 'An error occurred.', param: null },
  }),
}
