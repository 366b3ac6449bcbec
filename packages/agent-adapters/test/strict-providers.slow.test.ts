// Each host's own provider packages, against the servers that refuse what the real services refuse.
import { BedrockRuntimeClient } from '@aws-sdk/client-bedrock-runtime'
import { ChatBedrockConverse } from '@langchain/aws'
import { ChatOpenAI } from '@langchain/openai'
import { NodeHttpHandler } from '@smithy/node-http-handler'
import { BedrockModel } from '@strands-agents/sdk'
import { OpenAIModel } from '@strands-agents/sdk/models/openai'
import { describe, expect, test } from 'vitest'
import { PROVIDERS, routes } from '../../agent/test/providers/routes'
import { blocksOf } from '../../agent/test/providers/service/rules'
import { startService } from '../../agent/test/providers/service/service'
import { HOSTS, langchainModel, startApp, strandsModel } from './support/hosts'

const apiKey = 'dummy'
const region = 'us-east-1'
const credentials = { accessKeyId: 'dummy', secretAccessKey: 'dummy' }
const awsAt = (endpoint) => ({ endpoint, credentials, requestHandler: new NodeHttpHandler(), maxAttempts: 1 })
const strandsOpenAi = (baseURL, modelId) =>
  new OpenAIModel({ api: 'responses', modelId, apiKey, clientConfig: { baseURL, maxRetries: 0 } })
const langchainOpenAi = (useResponsesApi) => (baseURL, model) =>
  // This package sends the newer models to the Responses API, whatever it is told.
  new ChatOpenAI({
    model: useResponsesApi ? model : 'gpt-4.1',
    apiKey,
    useResponsesApi,
    maxRetries: 0,
    configuration: { baseURL },
  })

const AI_SDK = Object.fromEntries(PROVIDERS.map((name) => [name, routes[name].model]))
const PACKAGES = {
  'Our loop': AI_SDK,
  'AI SDK': AI_SDK,
  Strands: {
    Anthropic: strandsModel,
    Bedrock: (url, modelId) => new BedrockModel({ modelId, region, clientConfig: awsAt(url) }),
    'OpenAI Responses': strandsOpenAi,
    // Its Chat model keeps only the last of a reply's streamed calls, so providers.test.ts tries that with one call.
  },
  LangChain: {
    Anthropic: langchainModel,
    // This package overwrites the endpoint in `clientOptions`, so only a whole client keeps it on loopback.
    Bedrock: (url, model) =>
      new ChatBedrockConverse({
        model,
        region,
        credentials,
        maxRetries: 0,
        client: new BedrockRuntimeClient({ region, ...awsAt(url) }),
      }),
    'OpenAI Responses': langchainOpenAi(true),
    'OpenAI Chat': langchainOpenAi(false),
  },
}

/** Adds fields that the real services send and that only the providers' own SDKs read. */
const inFull = (format) => ({
  ...format,
  write(reply, request) {
    // LangGraph replaces a message that has the same id, and two servers count alike.
    const { frames, ending } = format.write({ ...reply, id: crypto.randomUUID() }, request)
    const fill = (frame) =>
      typeof frame === 'string'
        ? frame
            .replace('"message":{"id"', '"message":{"content":[],"id"')
            .replace('"response":{', '"response":{"output":[],"text":{},')
            .replace(
              '_part.added","summary_index"',
              '_part.added","part":{"type":"summary_text","text":""},"summary_index"',
            )
        : frame
    return { frames: frames.map(fill), ending: ending.map(fill) }
  },
})

const tools = { read: ({ path }) => `Contents of ${path}.` }
const reading = (...paths) => ({
  reasoning: 'Hm.',
  text: 'On it.',
  calls: paths.map((path) => ({ name: 'read', args: { path } })),
})
const textsOf = (request) =>
  blocksOf(request)
    .flatMap(({ type, text }) => (type === 'text' ? text : []))
    .join('\n')

// The servers only stream. LangChain stops streaming for a plugin with `onOutput`, which the other suites cover.
describe.each(HOSTS.filter(({ streamed, column }) => streamed || column === 'Our loop'))(
  'strict servers in $name',
  (host) => {
    describe.each(Object.entries(PACKAGES[host.column]))('%s', (provider, modelAt) => {
      async function start(script, options) {
        const { modelId } = routes[provider]
        const format = inFull(routes[provider].format)
        const service = await startService(format, script)
        return { ...(await startApp(host, { model: modelAt(service.url, modelId), tools, ...options })), service }
      }

      test.each(['ephemeral', 'retained'])(
        'a block, a mask, a retry and a summary are accepted, with %s context',
        async (contextDelivery) => {
          const plugin = {
            name: 'all',
            onInput: ({ text, block }) => text === 'Forbidden.' && block('Not that.'),
            onToolCall: ({ args, block }) => args.path === '/' && block('No.'),
            onBeforeTurn({ turn, lastMessage, messages, addContext, compact }) {
              addContext(`Note ${turn}`)
              if (lastMessage === 'Three.') compact({ before: messages.length - 3, summary: 'Summary.' })
            },
            onModelError({ mask, retry }) {
              mask({ message: 2, part: 1 }, 'Masked.')
              retry()
            },
          }
          const script = [
            reading('/', 'a'),
            reading('b'),
            { status: 500, message: 'Down.' },
            'Read.',
            reading('c'),
            'Again.',
            'Bye.',
          ]
          const { chat, service, ran, reopen } = await start(script, { plugins: [plugin], contextDelivery })
          const answers = [await chat.ask('One.'), await chat.ask('Forbidden.'), await chat.ask('Two.')]
          answers.push(await (await reopen(chat)).ask('Three.'))

          expect([service.rejections, answers]).toEqual([[], ['Read.', 'Not that.', 'Again.', 'Bye.']])
          expect(ran.map(([, { path }]) => path)).toEqual(['a', 'b', 'c'])
          const sent = service.requests.map(textsOf)
          expect(sent[1]).toMatch(/No\..*Contents of a\..*Note 2/s)
          expect(sent[5]).toMatch(/No\..*Masked\..*Contents of b\./s)
          expect(sent[6]).toMatch(/Summary\..*Contents of c\..*Three\./s)
          expect(sent.slice(3).join()).not.toMatch(/Contents of a|Forbidden/)
        },
      )

      test('a pause is resumed in a new object, and a turn with no tools on offer is accepted', async () => {
        const plugin = {
          name: 'ask',
          onToolCall: ({ args, requireApproval }) => args.path === '/' && requireApproval('Sure?'),
          onBeforeTurn: ({ turn, offerTools }) => turn === 2 && offerTools([]),
        }
        const { chat, service, ran, reopen } = await start([reading('/', 'a'), 'Done.'], {
          plugins: [plugin],
          approve: 'pause',
        })
        await chat.ask('One.')
        const [id] = await chat.pending()
        const answer = await (await reopen(chat)).decide([{ id, approved: false }]).catch((error) => error.message)
        expect([service.rejections, answer, ran]).toEqual([[], 'Done.', [['read', { path: 'a' }]]])
      })

      test('a fallback to another provider is accepted, with reasoning and calls in the history, and so is the way back', async () => {
        const other = provider === 'Anthropic' ? 'Bedrock' : 'Anthropic'
        const backup = await startService(inFull(routes[other].format), [reading('b')])
        const models = { backup: PACKAGES[host.column][other](backup.url, routes[other].modelId) }
        const plugins = [
          {
            name: 'fallback',
            onModelError: ({ turn, attempt, useModel, retry }) =>
              turn === 2 && attempt === 1 && [useModel('backup'), retry()],
          },
        ]
        const { chat, service, ran } = await start([reading('a'), { status: 503, message: 'Down.' }, 'Done.'], {
          plugins,
          models,
        })
        const answer = await chat.ask('One.').catch((error) => error.message)
        expect([service.rejections, backup.rejections, answer, ran.length]).toEqual([[], [], 'Done.', 2])
      })
    })
  },
)
