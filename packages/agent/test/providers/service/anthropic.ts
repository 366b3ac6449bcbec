import { checkClaudeImages, checkFiles } from './files'
import { blocksOf, checkBreakpoints, checkCalls, IMAGES, ofType, refuseIf } from './rules'
import { checkClaudeSchemas } from './schemas'
import { halves, sse } from './service'
import { asksToDrop, checkReasoning } from './signatures'

function readBlock(block) {
  switch (block.type) {
    case 'text':
      return { type: 'text', text: block.text }
    case 'thinking':
      return { type: 'reasoning', text: block.thinking, signature: block.signature }
    case 'compaction':
      return { type: 'summary', text: block.content }
    case 'tool_use':
      return { type: 'call', id: block.id, name: block.name, args: block.input }
    case 'tool_result':
      return { type: 'result', id: block.tool_use_id, isError: block.is_error, blocks: readContent(block.content) }
    case 'server_tool_use':
    case 'mcp_tool_use':
      return { type: 'provider-call', id: block.id }
    case 'web_search_tool_result':
    case 'mcp_tool_result':
      return { type: 'provider-result', id: block.tool_use_id }
    default:
      return { type: 'file', mediaType: block.source.media_type, data: block.source.data, url: block.source.url }
  }
}

const readContent = (content = []) =>
  typeof content === 'string'
    ? [{ type: 'text', text: content }]
    : content.map((block) => ({ ...readBlock(block), cached: block.cache_control && true }))

/** The provider's own call may stay open only in the last reply, with nothing but results after it. */
function checkProviderCalls(request) {
  const answered = blocksOf(request).flatMap(({ type, id }) => (type === 'provider-result' ? id : []))
  for (const [index, turn] of request.turns.entries()) {
    const open = ofType(turn, 'provider-call').some(({ id }) => !answered.includes(id))
    const after = request.turns.slice(index + 1).flatMap(({ blocks }) => blocks)
    refuseIf(
      open && after.some(({ type }) => type !== 'result'),
      'A server tool use was found without a corresponding result block',
    )
  }
}

const ownCall = (id) =>
  id.startsWith('mcp')
    ? { type: 'mcp_tool_use', id, name: 'search', server_name: 'docs', input: {} }
    : { type: 'server_tool_use', id, name: 'web_search', input: { query: 'weather' } }

const ownResult = (tool_use_id) =>
  tool_use_id.startsWith('mcp')
    ? { type: 'mcp_tool_result', tool_use_id, is_error: false, content: [{ type: 'text', text: 'Found.' }] }
    : { type: 'web_search_tool_result', tool_use_id, content: [] }

function contentOf({ reasoning, signature, text, calls, providerCall, providerResult, summary }) {
  const deltas = (json) => halves(json).map((partial_json) => ({ type: 'input_json_delta', partial_json }))
  return [
    summary && [
      { type: 'compaction', content: null },
      { type: 'compaction_delta', content: summary },
    ],
    providerResult && providerResult !== providerCall && [ownResult(providerResult)],
    signature && [
      { type: 'thinking', thinking: '' },
      ...halves(reasoning).map((thinking) => ({ type: 'thinking_delta', thinking })),
      { type: 'signature_delta', signature },
    ],
    ...[text || []]
      .flat()
      .map((block) => [
        { type: 'text', text: '' },
        ...halves(block).map((piece) => ({ type: 'text_delta', text: piece })),
      ]),
    providerCall && [ownCall(providerCall)],
    providerCall && providerResult === providerCall && [ownResult(providerResult)],
    ...calls.map(({ id, name, json }) => [{ type: 'tool_use', id, name, input: {} }, ...deltas(json)]),
  ].filter(Boolean)
}

/** Anthropic's Messages API. */
export const anthropic = {
  read: ({ model, system, tools = [], messages }) => ({
    model,
    system: readContent(system),
    tools: tools.map(({ name, description, input_schema = { type: 'object' } }) => ({
      name,
      description,
      schema: input_schema,
    })),
    turns: messages.map(({ role, content }) => ({ role, blocks: readContent(content) })),
  }),

  check(request) {
    const { model, body, headers } = request
    checkBreakpoints(request, body.cache_control ? 1 : 0)
    checkProviderCalls(request)
    checkReasoning(request, { drops: asksToDrop(model, body.thinking, headers['anthropic-beta'] ?? '') })
    for (const { mediaType } of blocksOf(request)) {
      refuseIf(mediaType?.startsWith('image/') && !IMAGES.includes(mediaType), `media_type should be one of ${IMAGES}`)
    }
    checkClaudeSchemas(request)
    checkCalls(request, { name: /^.{1,200}$/s, id: /^[\w-]+$/, unique: true })
    checkFiles(request, { matchesLabel: true })
    checkClaudeImages(request)
  },

  write(reply, { model }) {
    const { input, read, write, output } = reply.usage
    const usage = {
      input_tokens: input - read - write,
      cache_read_input_tokens: read,
      cache_creation_input_tokens: write,
    }
    const blocks = contentOf(reply).flatMap(([content_block, ...deltas], index) => [
      { type: 'content_block_start', index, content_block },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ])
    const usual = reply.calls.length > 0 ? 'tool_use' : 'end_turn'
    const stop_reason =
      reply.rawFinish ?? { length: 'max_tokens', filter: 'refusal', pause: 'pause_turn' }[reply.finish] ?? usual
    return {
      frames: [{ type: 'message_start', message: { id: reply.id, model, role: 'assistant', usage } }, ...blocks].map(
        sse,
      ),
      ending: [
        { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: output } },
        { type: 'message_stop' },
      ].map(sse),
    }
  },

  error: ({ message }) => ({ type: 'error', error: { type: 'invalid_request_error', message } }),
  overload: sse({ type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } }),
}
