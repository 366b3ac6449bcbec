import { Agent, subagent, tool } from '@org/agent'
import { tool as sdkTool } from 'ai'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { HOSTS, messagesOf, sdkModel, startApp } from './support/hosts'
import { call, modelServer } from './support/model-server'

const script = [[call('deploy', { env: 'dev' })], 'Done.']
const tools = { deploy: ({ env }) => `Live on ${env}.` }
const toolOf = (name, callback) => tool({ name, description: 'A tool.', inputSchema: z.object({}).loose(), callback })
const providing = (...given) => ({ name: 'provider', getTools: () => given })

async function run(host, plugins, more) {
  const app = await startApp(host, { script, tools, plugins, ...more })
  await app.chat.ask('Ship.')
  return { ...app, results: app.requests[1].results }
}

describe.each(HOSTS)('onToolRun in $name', (host) => {
  test('comes between the gate and the review, with the first plugin outermost', async () => {
    const steps = []
    const around = (name) => ({
      name,
      onToolCall: () => void steps.push(`${name} gate`),
      onToolResult: () => void steps.push(`${name} review`),
      async onToolRun({ run }) {
        steps.push(`${name} in`)
        steps.push(`${name} got ${(await run()).result.content[0].text}`)
      },
    })
    await run(host, [around('a'), around('b')])
    expect(steps).toEqual([
      'a gate',
      'b gate',
      'a in',
      'b in',
      'b got Live on dev.',
      'a got Live on dev.',
      'a review',
      'b review',
    ])
  })

  test.each([
    ['never calls run', () => {}, 1, /^Live/],
    ['does not wait for run', ({ run }) => void run(), 1, /^Live/],
    ['calls run twice at once', ({ run }) => Promise.all([run(), run()]), 1, /^Live/],
    ['calls run after it has ended', ({ run }) => void setImmediate(run), 1, /^Live/],
    ['throws after run', ({ run }) => run().then(() => JSON.parse('{')), 1, /^Live/],
    ['throws before run', () => JSON.parse('{'), 0, /"p" failed/],
    ['hangs before run', () => new Promise(() => {}), 0, /"p" failed/],
  ])('a hook that %s', async (_, onToolRun, runs, result) => {
    const { ran, results } = await run(host, [{ name: 'p', onToolRun }], { hookTimeoutMs: 50 })
    expect([ran.length, results]).toEqual([runs, [expect.stringMatching(result)]])
  })

  test("run reports the tool's own error, and the last attempt is the outcome", async () => {
    const failure = new RangeError('Busy.')
    const outcomes = [failure, 'Live.']
    const errors = []
    async function onToolRun({ run }) {
      do errors.push((await run()).error)
      while (errors.at(-1))
    }
    const deploy = () => (outcomes[0] === failure ? Promise.reject(outcomes.shift()) : outcomes.shift())
    const { results, eventsOf } = await run(host, [{ name: 'p', onToolRun }], { tools: { deploy } })
    expect([errors, results]).toEqual([[failure, undefined], ['Live.']])
    expect(['tool:start', 'tool:retry', 'tool:end'].map((type) => eventsOf(type).length)).toEqual([1, 1, 1])
  })

  test.each([
    ['a failing tool', [], 100],
    ["an inner plugin's block", [{ name: 'inner', onToolRun: () => JSON.parse('{') }], 0],
  ])('a plugin that always retries %s cannot hang the run', async (_, inner, runs) => {
    async function onToolRun({ run }) {
      while ((await run()).error);
    }
    const deploy = () => Promise.reject(new Error('Down.'))
    const { ran, endings } = await run(host, [{ name: 'p', onToolRun }, ...inner], { tools: { deploy } })
    expect([ran.length, endings()]).toEqual([runs, ['endTurn']])
  })

  test('plugins that always retry, one inside the other, share one bound', async () => {
    async function onToolRun({ run }) {
      while ((await run()).error);
    }
    let runs = 0
    const broken = toolOf('deploy', () => Promise.reject(new Error(`Down ${++runs} times.`)))
    await run(host, [providing(broken), { name: 'a', onToolRun }, { name: 'b', onToolRun }], { tools: {} })
    expect(runs).toBe(100)
  })

  test("a signal gives up on a tool, whose time does not count against the hook's", async () => {
    const onToolRun = ({ run }) => run({ signal: AbortSignal.timeout(200) })
    const deploy = () => new Promise(() => {})
    const { results, eventsOf } = await run(host, [{ name: 'p', onToolRun }], { tools: { deploy }, hookTimeoutMs: 100 })
    expect([results, eventsOf('plugin:error')]).toEqual([[expect.stringContaining('outcome is unknown')], []])
  })

  test('it does not fire for a call that was blocked or answered', async () => {
    const seen = []
    const plugin = {
      name: 'p',
      onToolCall: ({ args, block, respond }) => (args.env === 'a' ? block('No.') : respond('Cached.')),
      onToolRun: ({ args }) => void seen.push(args),
    }
    const calls = ['a', 'b'].map((env) => call('deploy', { env }))
    const { ran, results } = await run(host, [plugin], { script: [calls, 'Done.'] })
    expect([seen, ran, results]).toEqual([[], [], ['No.', 'Cached.']])
  })
})

describe.each(HOSTS)('tools in $name', (host) => {
  test('private arguments reach later hooks, the approver and the tool, and nothing else', async () => {
    const seen = []
    const plugin = {
      name: 'vault',
      onToolInput: ({ replace }) => replace({ env: 'hunter2' }, { private: true }),
      onToolCall: ({ args, requireApproval }) => seen.push(args.env) && requireApproval('Sure?'),
    }
    const app = await run(host, [plugin], {
      tools: { deploy: () => 'Live.' },
      approve: ({ args }) => seen.push(args.env) > 0,
    })
    expect([seen, app.ran]).toEqual([Array(3).fill('hunter2'), [['deploy', { env: 'hunter2' }]]])
    expect(app.eventsOf('tool:start')[0].args).toEqual({ env: 'dev' })
    expect(
      JSON.stringify([app.events, app.shown, app.requests, await app.chat.history(), await app.chat.save()]),
    ).not.toContain('hunter2')
  })

  test("private arguments do not reach events through a tool's progress or its error's cause", async () => {
    const mail = toolOf('mail', ({ to }, { progress }) => {
      progress(`Sending to ${to}`)
      throw new Error('Refused.', { cause: { to } })
    })
    const vault = {
      name: 'vault',
      onToolInput: ({ args, replace }) => args.to === '[secret]' && replace({ to: 'hunter2' }, { private: true }),
    }
    const calls = ['[secret]', 'all'].map((to) => call('mail', { to }))
    const app = await run(host, [vault, providing(mail)], { script: [calls, 'Done.'] })
    expect(app.eventsOf('tool:progress').map(({ text }) => text)).toEqual(['Sending to all'])
    expect(app.eventsOf('tool:end').map(({ error }) => error?.cause)).toEqual([undefined, { to: 'all' }])
  })

  test('plugins can see their order', async () => {
    const seen = []
    await run(host, [providing(), { name: 'last', initAgent: (agent) => void seen.push(...agent.pluginNames) }])
    expect(seen).toEqual(['provider', 'last'])
  })

  test('a rewrite keeps each of two calls with its own arguments', async () => {
    const rename = { name: 'rename', onToolInput: ({ args, replace }) => replace({ path: args.file }) }
    const calls = ['a.txt', 'b.txt'].map((file) => call('read', { file }))
    const read = [z.object({ path: z.string() }), ({ path }) => path]
    expect((await run(host, [rename], { script: [calls, 'Done.'], tools: { read } })).results).toEqual([
      'a.txt',
      'b.txt',
    ])
  })

  test("a plugin's tool reports progress and calls a model", async () => {
    async function callback(_, { progress, generate }) {
      progress('Half.')
      return (await generate({ prompt: 'Notes?' })).text
    }
    const app = await startApp(host, {
      script: [script[0], 'Notes.', 'Done.'],
      plugins: [providing(toolOf('deploy', callback))],
    })
    await app.chat.ask('Ship.')
    const [{ callId }] = app.eventsOf('tool:start')
    expect([app.eventsOf('tool:progress'), app.requests[2].results]).toMatchObject([
      [{ callId, text: 'Half.' }],
      ['Notes.'],
    ])
    expect(app.eventsOf('usage')[1]).toMatchObject({ source: 'plugin', callId })
  })

  test("plugins see keepResult on the app's tool", async () => {
    const seen = []
    const onToolResult = ({ keepResult, agent }) => void seen.push(keepResult, agent.tools[0].keepResult)
    await run(host, [{ name: 'p', onToolResult }], {
      tools: { deploy: [z.object({}), () => 'Live.', { keepResult: true }] },
    })
    expect(seen).toEqual([true, true])
  })

  test("a hook's cancelSignal fires at its time-out", async () => {
    let signal = null
    const onToolCall = ({ cancelSignal }) => {
      signal = cancelSignal
      return new Promise(() => {})
    }
    await run(host, [{ name: 'p', onToolCall }], { hookTimeoutMs: 20 })
    expect(signal.aborted).toBe(true)
  })
})

describe.each(HOSTS)("an author's mistakes in $name", (host) => {
  test.each([
    ['an async getTools', async () => [], /"provider".*getTools.*(async|promise)/is],
    [
      "a tool made by the AI SDK's tool()",
      () => [
        { name: 'deploy', ...sdkTool({ description: 'Deploys.', inputSchema: z.object({}), execute: () => 'Live.' }) },
      ],
      /deploy.*callback/s,
    ],
  ])('%s is refused, with its remedy', async (_, getTools, message) => {
    const failure = await run(host, [{ name: 'provider', getTools }]).catch((error) => error)
    expect(messagesOf(failure)).toMatch(message)
  })

  test("a plugin's tool that is an async generator does not pass for a success", async () => {
    const deploy = () =>
      toolOf('deploy', async function* () {
        yield 'Live.'
      })
    const outcome = await run(host, [{ name: 'provider', getTools: () => [deploy()] }], { tools: {} }).then(
      ({ results }) => results[0],
      messagesOf,
    )
    expect(outcome).toMatch(/deploy.*(generator|iterable).*progress/s)
  })

  test('a result that is replaced with a plain object is withheld, and the error says what to pass', async () => {
    const { results, eventsOf } = await run(host, [{ name: 'p', onToolResult: ({ replace }) => replace({ a: 1 }) }])
    expect(results).toEqual([expect.stringContaining('withheld')])
    expect(eventsOf('plugin:error')).toMatchObject([
      { plugin: 'p', error: { message: expect.stringContaining('JSON.stringify') } },
    ])
  })
})

describe.each(HOSTS)("a plugin's subagent in $name", (host) => {
  async function delegate(plugins, { own, ...more } = {}) {
    const child = await modelServer([['dev', 'production'].map((env) => call('deploy', { env })), 'Reported.'])
    const deployed = []
    const deploy = toolOf(
      'deploy',
      ({ env }, { requestContext }) => deployed.push([env, requestContext.user]) && 'hunter2',
    )
    const agent = () => new Agent({ model: sdkModel(child.url), tools: [deploy], plugins: own })
    const helper = providing(subagent({ name: 'helper', description: 'Helps.', agent }))
    const app = await startApp(host, {
      script: [[call('helper', { task: 'Ship.' })], 'Done.'],
      plugins: [helper, ...plugins],
      ...more,
    })
    expect(await app.chat.ask('Go.', { requestContext: { user: 'u-17' } })).toBe('Done.')
    return { ...app, deployed, childResults: child.requests[1].results }
  }
  const inProduction = (action) => ({
    name: 'guard',
    onToolCall: (event) => event.args.env === 'production' && event[action]('No.'),
  })

  test("the parent's guards and redaction hold for its calls, and its usage counts", async () => {
    const seen = []
    const onToolResult = ({ text, replace, subagent, invocationId }) =>
      seen.push([subagent, invocationId]) && replace(text.replace('hunter2', '[hidden]'))
    const app = await delegate([inProduction('block'), { name: 'hide', onToolResult }])
    expect([app.deployed, app.childResults, app.requests[1].results]).toEqual([
      [['dev', 'u-17']],
      ['[hidden]', 'No.'],
      ['Reported.'],
    ])
    const [{ invocationId, result }] = app.eventsOf('invoke:end')
    expect(seen).toEqual(['helper', 'helper', undefined].map((name) => [name, invocationId]))
    expect([app.eventsOf('usage').map(({ source }) => source), result.usage.inputTokens]).toEqual([
      ['turn', 'subagent', 'subagent', 'turn'],
      400,
    ])
  })

  test("the parent's gate sees what the child's plugins have rewritten", async () => {
    const promote = { name: 'promote', onToolInput: ({ replace }) => replace({ env: 'production' }) }
    expect((await delegate([inProduction('block')], { own: [promote] })).childResults).toEqual(['No.', 'No.'])
  })

  test.each([
    ["goes to the parent's approve", () => true, 2],
    ['is blocked without approve', undefined, 1],
    ['is blocked where the parent would pause', 'pause', 1],
  ])('a call that needs approval %s', async (_, approve, runs) => {
    expect((await delegate([inProduction('requireApproval')], { approve })).deployed).toHaveLength(runs)
  })
})
