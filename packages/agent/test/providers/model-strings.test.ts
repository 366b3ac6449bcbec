import { execFile } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { Agent } from '@org/agent'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { askWeather, routes, weather } from './routes'
import { startService } from './service/service'

const ADDRESSES = [
  'ANTHROPIC_BASE_URL',
  'AWS_ENDPOINT_URL_BEDROCK_RUNTIME',
  'OPENAI_BASE_URL',
  'GOOGLE_GENERATIVE_AI_BASE_URL',
  'OLLAMA_BASE_URL',
]
const AWS_KEYS = { AWS_REGION: 'eu-west-1', AWS_ACCESS_KEY_ID: 'test-key', AWS_SECRET_ACCESS_KEY: 'test-secret' }
const ARN = 'arn:aws:bedrock:eu-west-1:123456789012:application-inference-profile/a1b2c3'

afterEach(() => vi.unstubAllEnvs())

/** Points every provider at one service, with no credentials but those in `env`. */
async function serve(route, env, script = ['Hi.']) {
  const service = await startService(routes[route].format, script)
  for (const name of Object.keys(process.env)) {
    if (/^(ANTHROPIC|AWS(?!_EC2)|OPENAI|GOOGLE|OLLAMA|AGENT)_/.test(name)) vi.stubEnv(name, undefined)
  }
  for (const name of ADDRESSES) vi.stubEnv(name, service.url)
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
  return service
}

test.each([
  ['anthropic/claude-opus-5-5', 'Anthropic', { ANTHROPIC_API_KEY: 'test-key' }],
  ['openai/gpt-5.6', 'OpenAI Responses', { OPENAI_API_KEY: 'test-key' }],
  ['google/gemini-2.5-flash', 'Google', { GOOGLE_GENERATIVE_AI_API_KEY: 'test-key' }],
  ['bedrock/us.amazon.nova-pro-v1:0', 'Bedrock', { AWS_BEARER_TOKEN_BEDROCK: 'test-key' }],
  ['us.anthropic.claude-sonnet-4-5-20250929-v1:0', 'Bedrock', AWS_KEYS],
  ['meta.llama3-3-70b-instruct-v1:0', 'Bedrock', AWS_KEYS],
  [ARN, 'Bedrock', AWS_KEYS],
  ['ollama/hf.co/unsloth/Qwen3-8B-GGUF:Q4_K_M', 'Ollama', { OLLAMA_API_KEY: 'test-key' }],
])('"%s" runs a tool loop with the credentials in the environment', async (model, route, env) => {
  const service = await serve(route, env, [{ calls: [askWeather()] }, 'Sunny.'])

  const result = await new Agent({ model, tools: [weather] }).invoke('Weather?')
  expect(result).toMatchObject({ text: 'Sunny.', usage: { outputTokens: 10 } })
  expect(service.requests[0].model).toBe(model.replace(/^\w+\//, ''))
  expect(JSON.stringify(service.requests[0].headers)).toContain('test-key')
})

test.each(['', '/', '/v1', '/v1/'])('AGENT_MODEL names Ollama, whose address may end in "%s"', async (ending) => {
  const service = await serve('Ollama', { AGENT_MODEL: ' ollama/qwen3\n' })
  vi.stubEnv('OLLAMA_BASE_URL', service.url + ending)

  await new Agent().invoke('Hi')
  expect(service.requests).toMatchObject([{ model: 'qwen3', path: '/v1/chat/completions' }])
})

test('settings and headers reach the service, and the headers stay out of events', async () => {
  const service = await serve('Anthropic', { ANTHROPIC_API_KEY: 'test-key' })
  const modelSettings = { maxOutputTokens: 50, temperature: 0.5, headers: { 'x-tenant': 'blue' } }
  const events = []
  for await (const event of new Agent({ model: 'anthropic/claude-sonnet-4-5', modelSettings }).stream('Hi'))
    events.push(event)

  expect(service.requests).toMatchObject([
    { body: { max_tokens: 50, temperature: 0.5 }, headers: { 'x-tenant': 'blue' } },
  ])
  expect(JSON.stringify(events)).not.toContain('blue')
})

test.each([
  ['anthropic/claude-opus-5-5', {}, 'Set ANTHROPIC_API_KEY'],
  ['openai/gpt-5.6', {}, 'Set OPENAI_API_KEY'],
  ['google/gemini-2.5-flash', {}, 'Set GOOGLE_GENERATIVE_AI_API_KEY'],
  ['us.anthropic.claude-opus-5-5', {}, 'Set AWS_REGION'],
  ['us.anthropic.claude-opus-5-5', { AWS_REGION: 'eu-west-1' }, 'AWS_ACCESS_KEY_ID'],
  ['us.anthropic.claude-opus-5-5', { ...AWS_KEYS, AWS_SECRET_ACCESS_KEY: undefined }, 'AWS_SECRET_ACCESS_KEY'],
])('"%s" with the credentials %j says what to set', async (model, env, remedy) => {
  const service = await serve('Anthropic', env)

  const message = expect.stringContaining(remedy)
  await expect(new Agent({ model }).invoke('Hi')).rejects.toMatchObject({ code: 'MODEL_AUTH', message })
  expect(service.requests).toEqual([])
})

test.each([
  [undefined, 'MODEL_MISSING'],
  ['claude-sonnet-4-5', 'MODEL_UNSUPPORTED'],
  ['gpt-4.1', 'MODEL_UNSUPPORTED'],
  ['llama3.2', 'MODEL_UNSUPPORTED'],
  ['mistral/mistral-large', 'MODEL_UNSUPPORTED'],
  ['anthropic/', 'MODEL_UNSUPPORTED'],
])('the model %j is refused with the forms that work', async (model, code) => {
  await serve('Anthropic', {})

  const message = expect.stringContaining('anthropic/…, bedrock/…, openai/…, google/…, ollama/…, or a Bedrock id')
  await expect(new Agent({ model }).invoke('Hi')).rejects.toMatchObject({ code, message })
})

test('where no provider package is installed, each model string names the one to install', async () => {
  await serve('Anthropic', {})
  const app = mkdtempSync(join(tmpdir(), 'no-providers-'))
  onTestFinished(() => rmSync(app, { recursive: true }))
  const here = (path) => fileURLToPath(new URL(path, import.meta.url))
  cpSync(here('../../src'), join(app, 'agent'), { recursive: true })
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }')
  writeFileSync(
    join(app, 'main.ts'),
    `import { Agent } from './agent/index'
     for (const prefix of ['anthropic', 'bedrock', 'openai', 'google', 'ollama']) {
       await new Agent({ model: prefix + '/any' }).invoke('Hi').catch((error) => console.log(error.code, error.message))
     }`,
  )

  const env = { ...process.env, TSX_TSCONFIG_PATH: here('../../../../tsconfig.base.json') }
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', join(app, 'main.ts')], {
    cwd: here('.'),
    env,
  })
  const named = [...stdout.matchAll(/^PROVIDER_MISSING .*npm install @ai-sdk\/(\S+)/gm)].map(([, name]) => name)
  expect(named).toEqual(['anthropic', 'amazon-bedrock', 'openai', 'google', 'openai-compatible'])
})
