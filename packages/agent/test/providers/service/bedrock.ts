import { EventStreamCodec } from '@smithy/eventstream-codec'
import { checkClaudeImages, checkFiles } from './files'
import { blocksOf, checkBreakpoints, checkCalls, ofType, refuseIf } from './rules'
import { checkClaudeSchemas } from './schemas'
import { halves } from './service'
import { asksToDrop, checkReasoning } from './signatures'

const codec = new EventStreamCodec((bytes) => Buffer.from(bytes).toString(), Buffer.from)

function frame([name, payload, kind = 'event']) {
  const headers = {
    ':message-type': { type: 'string', value: kind },
    [`:${kind}-type`]: { type: 'string', value: name },
  }
  return codec.encode({ headers, body: Buffer.from(JSON.stringify(payload)) })
}

function readBlock({ text, reasoningContent, toolUse, toolResult, image, video, document }) {
  if (reasoningContent) return { type: 'reasoning', ...reasoningContent.reasoningText }
  if (toolUse) return { type: 'call', id: toolUse.toolUseId, name: toolUse.name, args: toolUse.input }
  if (toolResult) return { type: 'result', id: toolResult.toolUseId, blocks: readContent(toolResult.content) }
  if (image) return { type: 'file', mediaType: `image/${image.format}`, data: image.source.bytes }
  if (video) return { type: 'file', mediaType: `video/${video.format}`, data: video.source.bytes }
  if (document)
    return {
      type: 'file',
      mediaType: `application/${document.format}`,
      data: document.source.bytes,
      name: document.name,
    }
  return { type: 'text', text }
}

/** A cache point is a block of its own, which marks the one before. */
const readContent = (content = []) =>
  content.flatMap((block, index) =>
    block.cachePoint ? [] : { ...readBlock(block), cached: content[index + 1]?.cachePoint && true },
  )

function checkTurn(turn, previous, model) {
  const results = ofType(turn, 'result')
  refuseIf(turn.role === previous?.role, 'A conversation must alternate between user and assistant roles.')
  refuseIf(
    /mistral|llama/.test(model) && results.length > 0 && results.length < turn.blocks.length,
    'Conversation blocks and tool result blocks cannot be provided in the same turn.',
  )
  refuseIf(
    !/claude|nova/.test(model) && results.some((result) => ofType(result, 'file').length > 0),
    "This model doesn't support the image field for tool results.",
  )
  refuseIf(
    ofType(turn, 'file').some(({ mediaType }) => mediaType.startsWith('application')) &&
      ofType(turn, 'text').length === 0,
    'A text block must be included when using documents.',
  )
}

function checkDocumentNames(request) {
  const names = blocksOf(request).flatMap(({ type, name }) => (type === 'file' && name !== undefined ? name : []))
  refuseIf(new Set(names).size < names.length, "Messages can't contain duplicate document names.")
  refuseIf(
    names.some((name) => !/^[a-z\d()[\] -]+$/i.test(name) || name.includes('  ')),
    'The document file name can only contain alphanumeric characters, whitespace, hyphens, parentheses, and square brackets.',
  )
}

function contentOf({ reasoning, signature, text, calls }) {
  return [
    signature &&
      [...halves(reasoning).map((piece) => ({ text: piece })), { signature }].map((reasoningContent) => ({
        delta: { reasoningContent },
      })),
    ...[text || []].flat().map((block) => halves(block).map((piece) => ({ delta: { text: piece } }))),
    ...calls.map(({ id, name, json }) => [
      { start: { toolUse: { toolUseId: id, name } } },
      ...halves(json).map((input) => ({ delta: { toolUse: { input } } })),
    ]),
  ].filter(Boolean)
}

/** Bedrock's ConverseStream API, in AWS's binary event stream. */
export const bedrock = {
  contentType: 'application/vnd.amazon.eventstream',

  read: ({ system, toolConfig, messages }, { url }) => ({
    model: decodeURIComponent(url.split('/').at(-2)),
    system: readContent(system),
    tools: (toolConfig?.tools ?? []).map(({ toolSpec: { name, description, inputSchema } }) => ({
      name,
      description,
      schema: inputSchema.json,
    })),
    turns: messages.map(({ role, content }) => ({ role, blocks: readContent(content) })),
  }),

  check(request) {
    const { model, turns, body } = request
    const { thinking, anthropic_beta = [] } = body.additionalModelRequestFields ?? {}
    refuseIf(
      !/claude-(?!3-haiku)/.test(model) && blocksOf(request).some(({ cached }) => cached),
      'You invoked an unsupported model or your request did not allow prompt caching.',
    )
    checkBreakpoints(request)
    for (const [index, turn] of turns.entries()) checkTurn(turn, turns[index - 1], model)
    checkReasoning(request, { drops: asksToDrop(model, thinking, anthropic_beta) })
    if (model.includes('claude')) checkClaudeSchemas(request)
    checkCalls(request, { name: /^[\w-]{1,64}$/, id: /^[\w.:-]{1,64}$/, unique: true })
    checkFiles(request, { matchesLabel: true })
    checkClaudeImages(request)
    checkDocumentNames(request)
  },

  write(reply) {
    const { input, read, write, output } = reply.usage
    const blocks = contentOf(reply).flatMap((events, contentBlockIndex) => [
      ...events.map((event) => [
        event.start ? 'contentBlockStart' : 'contentBlockDelta',
        { contentBlockIndex, ...event },
      ]),
      ['contentBlockStop', { contentBlockIndex }],
    ])
    const reasons = { length: 'max_tokens', filter: 'content_filtered', full: 'model_context_window_exceeded' }
    const stopReason = reply.rawFinish ?? reasons[reply.finish] ?? (reply.calls.length > 0 ? 'tool_use' : 'end_turn')
    const usage = {
      inputTokens: input - read - write,
      outputTokens: output,
      totalTokens: input + output,
      cacheReadInputTokens: read,
      cacheWriteInputTokens: write,
    }
    return {
      frames: [['messageStart', { role: 'assistant' }], ...blocks].map(frame),
      ending: [
        ['messageStop', { stopReason }],
        ['metadata', { usage }],
      ].map(frame),
    }
  },

  error: ({ message }) => ({ message }),
  overload: frame([
    'serviceUnavailableException',
    { message: 'Bedrock is unable to process your request.' },
    'exception',
  ]),
}
