import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock'
import { createAnthropic } from '@ai-sdk/anthropic'
import { createGoogleGenerativeAI } from '@ai-sdk/google'
import { createOpenAI } from '@ai-sdk/openai'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { EventStreamCodec } from '@smithy/eventstream-codec'

// Each provider's real package, with a scripted reply in its wire format. The reply reports 1,000 input tokens, 900 of
// them cached, and 50 output tokens. Anthropic and Bedrock leave cached tokens out of their input count, and Google
// leaves thinking out of its output count.

const apiKey = 'not-a-key'

const sse = (...events) => ({
  type: 'text/event-stream',
  body: events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''),
})

function awsEvents(events) {
  const codec = new EventStreamCodec(
    (bytes) => Buffer.from(bytes).toString(),
    (text) => Buffer.from(text),
  )
  const frames = Object.entries(events).map(([name, payload]) =>
    codec.encode({
      headers: { ':message-type': { type: 'string', value: 'event' }, ':event-type': { type: 'string', value: name } },
      body: Buffer.from(JSON.stringify(payload)),
    }),
  )
  return { type: 'application/vnd.amazon.eventstream', body: Buffer.concat(frames) }
}

const chatUsage = { prompt_tokens: 1000, completion_tokens: 50, prompt_tokens_details: { cached_tokens: 900 } }
const chatReply = (reportsUsage) =>
  sse(
    { choices: [{ index: 0, delta: { role: 'assistant', content: 'Hi.' } }] },
    { choices: [{ index: 0, delta: {}, finish_reason: 'stop' }], usage: reportsUsage ? chatUsage : undefined },
  )

export const WIRE_FORMATS = {
  Anthropic: {
    model: (baseURL) => createAnthropic({ baseURL, apiKey })('claude-sonnet-4-5'),
    reply: () =>
      sse(
        { type: 'message_start', message: { id: 'm', usage: { input_tokens: 100, cache_read_input_tokens: 900 } } },
        { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
        { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'Hi.' } },
        { type: 'content_block_stop', index: 0 },
        { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 50 } },
        { type: 'message_stop' },
      ),
  },
  Bedrock: {
    model: (baseURL) =>
      createAmazonBedrock({ baseURL, region: 'us-east-1', accessKeyId: 'dummy', secretAccessKey: 'dummy' })(
        'global.anthropic.claude-sonnet-4-5-20250929-v1:0',
      ),
    reply: (reportsUsage) =>
      awsEvents({
        contentBlockDelta: { contentBlockIndex: 0, delta: { text: 'Hi.' } },
        contentBlockStop: { contentBlockIndex: 0 },
        messageStop: { stopReason: 'end_turn' },
        ...(reportsUsage && {
          metadata: { usage: { inputTokens: 100, cacheReadInputTokens: 900, outputTokens: 50, totalTokens: 1050 } },
        }),
      }),
  },
  Google: {
    model: (baseURL) => createGoogleGenerativeAI({ baseURL, apiKey })('gemini-2.5-flash'),
    reply: (reportsUsage) =>
      sse({
        candidates: [{ content: { role: 'model', parts: [{ text: 'Hi.' }] }, finishReason: 'STOP' }],
        usageMetadata: reportsUsage
          ? { promptTokenCount: 1000, cachedContentTokenCount: 900, candidatesTokenCount: 30, thoughtsTokenCount: 20 }
          : undefined,
      }),
  },
  'OpenAI Responses': {
    model: (baseURL) => createOpenAI({ baseURL, apiKey }).responses('gpt-5'),
    reply: () =>
      sse(
        { type: 'response.output_item.added', output_index: 0, item: { type: 'message', id: 'm' } },
        { type: 'response.output_text.delta', item_id: 'm', delta: 'Hi.' },
        { type: 'response.output_item.done', output_index: 0, item: { type: 'message', id: 'm' } },
        {
          type: 'response.completed',
          response: { usage: { input_tokens: 1000, input_tokens_details: { cached_tokens: 900 }, output_tokens: 50 } },
        },
      ),
  },
  'OpenAI Chat': { model: (baseURL) => createOpenAI({ baseURL, apiKey }).chat('gpt-5'), reply: chatReply },
  'OpenAI-compatible': {
    model: (baseURL) => createOpenAICompatible({ baseURL, name: 'ollama', includeUsage: true })('llama3.2'),
    reply: chatReply,
  },
}
