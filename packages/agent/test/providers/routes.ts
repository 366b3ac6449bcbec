import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock'
import { createAnthropic } from '@ai-sdk/anthropic'
import { createGoogleGenerativeAI } from '@ai-sdk/google'
import { createOpenAI } from '@ai-sdk/openai'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { Agent, tool } from '@org/agent'
import { z } from 'zod'
import { anthropic } from './service/anthropic'
import { bedrock } from './service/bedrock'
import { ollama, openAiChat } from './service/chat-completions'
import { google } from './service/google'
import { openAiResponses } from './service/openai-responses'
import { blocksOf } from './service/rules'
import { startService } from './service/service'

/** The ways to a model, through the given releases of the real provider packages. */
export function routesThrough(packages) {
  const at = (baseURL) => ({ baseURL, apiKey: 'test-key' })
  const aws = { region: 'us-east-1', accessKeyId: 'test-id', secretAccessKey: 'test-secret' }
  return {
    Anthropic: {
      format: anthropic,
      modelId: 'claude-opus-5-5',
      model: (url, id) => packages.createAnthropic(at(url))(id),
    },
    Bedrock: {
      format: bedrock,
      modelId: 'us.anthropic.claude-opus-5-5',
      model: (url, id) => packages.createAmazonBedrock({ baseURL: url, apiKey: '', ...aws })(id),
    },
    'OpenAI Responses': {
      format: openAiResponses,
      modelId: 'gpt-5.6',
      model: (url, id) => packages.createOpenAI(at(url)).responses(id),
    },
    'OpenAI Chat': {
      format: openAiChat,
      modelId: 'gpt-5.6',
      model: (url, id) => packages.createOpenAI(at(url)).chat(id),
    },
    Google: {
      format: google,
      modelId: 'gemini-3-pro-preview',
      model: (url, id) => packages.createGoogleGenerativeAI(at(url))(id),
    },
    Ollama: {
      format: ollama,
      modelId: 'qwen3',
      model: (url, id) => packages.createOpenAICompatible({ name: 'ollama', baseURL: url, includeUsage: true })(id),
    },
  }
}

const main = routesThrough({
  createAmazonBedrock,
  createAnthropic,
  createGoogleGenerativeAI,
  createOpenAI,
  createOpenAICompatible,
})

export const PROVIDERS = Object.keys(main)

export const routes = {
  ...main,
  'Mistral on Bedrock': { ...main.Bedrock, modelId: 'mistral.pixtral-large-2502-v1:0' },
  'Llama on Bedrock': { ...main.Bedrock, modelId: 'us.meta.llama4-maverick-17b-instruct-v1:0' },
  'Gemini 2.5': { ...main.Google, modelId: 'gemini-2.5-flash' },
}

export const PNG = { type: 'file', mediaType: 'image/png', data: 'iVBORw0KGgoAAAANSUhEUg==' }
export const PDF = { type: 'file', mediaType: 'application/pdf', data: 'JVBERi0xLjQKJSVFT0YK' }

export const weather = tool({
  name: 'weather',
  description: 'Gives the weather in a city.',
  inputSchema: z.object({ city: z.string() }),
  callback: ({ city }) => `Sunny in ${city}`,
})

export const askWeather = (city = 'Oslo') => ({ name: 'weather', args: { city } })

export const returning = (value) =>
  tool({ name: 'fetch', description: 'Fetches something.', inputSchema: z.object({}), callback: () => value })

/** An agent on a route, given by name or whole, whose service plays `script`. `another` makes more on that service. */
export async function setUp(given, script, { modelId, ...options } = {}) {
  const route = routes[given] ?? given
  const service = await startService(route.format, script)
  const model = route.model(service.url, modelId ?? route.modelId)
  const events = []
  const warnings = []
  const another = (more) => {
    const agent = new Agent({ model, systemPrompt: 'Be brief.', tools: [weather], ...options, ...more })
    agent.events.on('*', (event) => events.push(event))
    agent.events.on('warning', ({ message }) => warnings.push(message))
    return agent
  }
  const eventsOf = (wanted) => events.filter(({ type }) => type === wanted)
  return { agent: another(), another, model, service, eventsOf, warnings }
}

/** The blocks of one type that the service received in a request. */
export const sent = (request, wanted) => blocksOf(request).filter(({ type }) => type === wanted)

export const textsOf = (request) => sent(request, 'text').map(({ text }) => text)

export const remind = (text) => ({ name: 'reminder', onBeforeTurn: (turn) => turn.addContext(text) })
