import { checkPlugin, runPlugin } from '@org/agent-testing'
import { RouterPlugin } from '@org/plugin-router'
import { describe, expect, it } from 'vitest'

const HOSTS = ['loop', 'ai-sdk', 'strands', 'langchain']
const failing = (status, message) => ({ error: { status, message } })
const down = () => failing(503)
const asked = ({ requests }) => requests.map(({ modelName = 'own' }) => modelName)

describe.each(HOSTS)('in %s', (host) => {
  it("routes each turn, and uses the agent's own model when route returns nothing", async () => {
    const router = new RouterPlugin({ route: async ({ turn }) => (turn === 1 ? 'small' : undefined) })
    const models = { small: [{ calls: [{ toolName: 'look' }] }] }
    const run = await runPlugin(router, { host, models, script: ['Seen.'], tools: { look: 'x' } })
    expect([asked(run), run.result.text]).toEqual([['small', 'own'], 'Seen.'])
  })

  it.each([429, 500, 529])('falls back in order and at once after HTTP %i', async (status) => {
    const models = { a: down, b: [{ text: 'From b.', usage: { outputTokens: 3 } }], c: [] }
    const router = new RouterPlugin({ fallbacks: ['a', 'b', 'c'] })
    const run = await runPlugin(router, { host, models, script: [failing(status)] })
    expect([asked(run), run.result.text]).toEqual([['own', 'a', 'b'], 'From b.'])
    expect(run.events.filter(({ type }) => type === 'turn:retry')).toMatchObject([
      { plugin: 'router', delayMs: 0 },
      { plugin: 'router', delayMs: 0 },
    ])
    expect(run.events.filter(({ type }) => type === 'usage')).toMatchObject([{ model: { modelId: 'b' } }])
  })

  it('tries every other fallback once when the routed model is one of them', async () => {
    const router = new RouterPlugin({ route: () => 'b', fallbacks: ['a', 'b', 'c'] })
    const run = await runPlugin(router, { host, models: { a: down, b: down, c: [] } })
    expect(asked(run)).toEqual(['b', 'a', 'c'])
  })

  it('starts from the first model in the next turn, and runs no tool twice', async () => {
    const models = { a: [down(), 'From a.'], b: [{ calls: [{ toolName: 'pay' }] }] }
    const router = new RouterPlugin({ fallbacks: ['a', 'b'] })
    const run = await runPlugin(router, { host, models, script: down, tools: { pay: 'Paid.' } })
    expect(asked(run)).toEqual(['own', 'a', 'b', 'own', 'a'])
    expect(run.calls).toHaveLength(1)
  })

  it.each([
    [failing(400), 'MODEL_FAILED'],
    [failing(401), 'MODEL_AUTH'],
    [failing(400, 'The prompt is too long.'), 'CONTEXT_TOO_LONG'],
  ])('does not fall back after %j', async (step, code) => {
    const running = runPlugin(new RouterPlugin({ fallbacks: ['a'] }), { host, models: { a: [] }, script: [step] })
    await expect(running).rejects.toMatchObject({ code })
  })

  it("still falls back after another plugin's retry", async () => {
    const once = { name: 'once', onModelError: ({ attempt, retry }) => void (attempt === 1 && retry()) }
    const plugins = [once, new RouterPlugin({ fallbacks: ['a'] })]
    const run = await runPlugin(plugins, { host, models: { a: [] }, script: [failing(400), down()] })
    expect(asked(run)).toEqual(['own', 'own', 'a'])
  })

  it("fails with the last model's error when all are down", async () => {
    const running = runPlugin(new RouterPlugin({ fallbacks: ['a', 'b'] }), {
      host,
      models: { a: down, b: down },
      script: down,
    })
    await expect(running).rejects.toThrow(/"b" failed after 3 attempts \(HTTP 503\)/)
  })

  it('fails at start-up for a fallback that is not a model', async () => {
    const running = runPlugin(new RouterPlugin({ fallbacks: ['bakup'] }), { host, models: { backup: [] } })
    await expect(running).rejects.toThrow(/"bakup" is not in the "models" option, which has: backup/)
  })

  it("reports a route to an unknown model, and uses the agent's own", async () => {
    const run = await runPlugin(new RouterPlugin({ route: () => 'tiny' }), {
      host,
      models: { small: [] },
      allowHookErrors: true,
    })
    expect(run.warnings).toEqual([expect.stringMatching(/router.*tiny/s)])
    expect(asked(run)).toEqual(['own'])
  })
})

it.each([
  [undefined, /must be an object/],
  [{}, /give "route", "fallbacks" or both/],
  [{ route: 'small' }, /"route" must be a function/],
  [{ fallbacks: 'backup' }, /"fallbacks" must be an array/],
  [{ fallbacks: [{ modelId: 'x' }] }, /names from the "models" option/],
  [{ fallbacks: [...'abcdefghijk'] }, /up to 10/],
])('refuses the options %j', (options, message) => {
  expect(() => new RouterPlugin(options)).toThrow(message)
})

it('refuses a 1.0 host', () => {
  expect(() => new RouterPlugin({ fallbacks: ['a'] }).initAgent({})).toThrow(/does not support useModel/)
})

it('passes checkPlugin', async () => {
  const route = ({ isUserTurn }) => (isUserTurn ? 'a' : undefined)
  await checkPlugin(() => new RouterPlugin({ route, fallbacks: ['a', 'b'] }), { models: ['a', 'b'] })
})
