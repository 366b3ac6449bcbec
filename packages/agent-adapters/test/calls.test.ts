import { tool, toolResult } from '@org/agent-core'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { MetricsPlugin } from '@org/plugin-metrics'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { HOSTS, startApp } from './support/hosts'
import { call } from './support/model-server'

const freeze = () =>
  new GuardrailsPlugin([{ toolName: 'deploy', condition: (args) => args.env === 'production', message: 'Frozen.' }])
const deploy = ({ env }) => `Live on ${env}.`
const nextTask = () => new Promise((resolve) => setImmediate(resolve))

describe.each(HOSTS)('calls in $name', (host) => {
  test('a guard sees what a plugin listed after it has rewritten', async () => {
    const promote = {
      name: 'promote',
      onToolInput: ({ args, replace }) => replace({ env: args.env === 'staging' ? 'production' : 'test' }),
    }
    const script = [[call('deploy', { env: 'staging' }), call('deploy', { env: 'dev' })], 'Done.']
    const app = await startApp(host, { script, tools: { deploy }, plugins: [freeze(), promote] })
    await app.chat.ask('Ship.')
    expect(app.ran).toEqual([['deploy', { env: 'test' }]])
    expect(app.requests[1].lines.slice(1)).toEqual([
      'call: deploy {"env":"staging"}',
      'call: deploy {"env":"dev"}',
      'result: Frozen.',
      'result: Live on test.',
    ])
  })

  test.each([[[]], [[{ name: 'reader', onToolInput() {} }]]])(
    "the gate sees the schema's output, which is converted once (%#)",
    async (more) => {
      const seen = []
      const watch = { name: 'watch', onToolCall: ({ args, originalArgs }) => void seen.push([originalArgs, args]) }
      const schema = z.object({ env: z.string().trim().toLowerCase(), n: z.number().overwrite((n) => n * 100) })
      const script = [[call('deploy', { env: ' PRODUCTION', n: 1 }), call('deploy', { env: 'Dev', n: 2 })], 'Done.']
      const app = await startApp(host, {
        script,
        tools: { deploy: [schema, deploy] },
        plugins: [freeze(), watch, ...more],
      })
      await app.chat.ask('Ship.')
      expect(seen[1]).toEqual([
        { env: 'Dev', n: 2 },
        { env: 'dev', n: 200 },
      ])
      expect(app.ran).toEqual([['deploy', { env: 'dev', n: 200 }]])
    },
  )

  test('a plugin can mend invalid arguments, and those that stay invalid never run', async () => {
    const mend = { name: 'mend', onToolInput: ({ args, replace }) => args.n === '3' && replace({ n: 3 }) }
    const script = [[call('scale', { n: '3' }), call('scale', { n: 'many' })], 'Done.']
    const app = await startApp(host, {
      script,
      tools: { scale: [z.object({ n: z.number() }), () => 'Scaled.'] },
      plugins: [mend],
    })
    await app.chat.ask('Scale.')
    expect(app.ran).toEqual([['scale', { n: 3 }]])
    expect(app.requests[1].results).toEqual(['Scaled.', expect.stringMatching(/^Invalid arguments for scale:\n- n: /)])
  })

  test.each([
    ['throws', () => JSON.parse('{')],
    ['never settles', () => new Promise(() => {})],
  ])('no call runs past a gate that %s, the second and third included', async (_, onToolCall) => {
    const script = [[call('deploy')], [call('deploy'), call('deploy')], 'Gave up.']
    const app = await startApp(host, {
      script,
      tools: { deploy },
      plugins: [{ name: 'gate', onToolCall }],
      hookTimeoutMs: 20,
    })
    expect(await app.chat.ask('Ship.')).toBe('Gave up.')
    expect(app.ran).toEqual([])
    expect(app.requests[2].results).toEqual(Array(3).fill(expect.stringContaining('the plugin "gate" failed')))
  })

  test.each(['before', 'after'])('metrics counts every call once when listed %s the guard', async (where) => {
    const plugins = where === 'before' ? [new MetricsPlugin(), freeze()] : [freeze(), new MetricsPlugin()]
    const calls = [call('deploy', { env: 'production' }), call('deploy', { env: 'dev' }), call('crash')]
    const script = [calls, [call('missing'), call('scale', { n: 'x' })], 'Done.']
    const tools = {
      deploy,
      crash: () => Promise.reject(new Error('Disk full.')),
      scale: [z.object({ n: z.number() }), deploy],
    }
    const app = await startApp(host, { script, tools, plugins })
    expect(await app.chat.ask('Ship.')).toBe('Done.')
    expect(app.chat.agent.appState.get('metrics')).toMatchObject({
      totalTurns: 3,
      totalToolCalls: 5,
      toolCallsByName: { deploy: 2, crash: 1, scale: 1 },
    })
    expect(app.eventsOf('tool:end').map(({ status }) => status)).toEqual(['blocked', 'ok', 'error', 'error', 'error'])
    expect(app.requests[1].results[2]).toContain('Disk full.')
  })

  test('when every turn uses the id call_0, an approval covers only its own call', async () => {
    const asked = []
    const approve = (approval) => asked.push(approval) !== 2 || { approved: false, reason: 'Not b.' }
    const script = [...['a', 'b', 'c'].map((env) => [call('deploy', { env }, 'call_0')]), 'Done.']
    const plugins = [new GuardrailsPlugin([{ toolName: 'deploy', action: 'ask', message: 'Sure?' }])]
    const app = await startApp(host, { script, tools: { deploy }, plugins, approve })
    await app.chat.ask('Ship.')
    expect(new Set(asked.map(({ id }) => id)).size).toBe(3)
    expect(asked[0]).toMatchObject({ toolName: 'deploy', args: { env: 'a' }, reason: 'Sure?' })
    expect(app.requests[3].results).toEqual([
      'Live on a.',
      expect.stringMatching(/not approved.*Not b\./),
      'Live on c.',
    ])
    expect(app.ran).toHaveLength(2)
  })

  test('a block wins over a response', async () => {
    const cache = { name: 'cache', onToolCall: ({ respond }) => respond({ cached: true }) }
    const script = [[call('deploy', { env: 'production' }), call('deploy', { env: 'dev' })], 'Done.']
    const app = await startApp(host, { script, tools: { deploy }, plugins: [cache, freeze()] })
    await app.chat.ask('Ship.')
    expect([app.ran, app.requests[1].results]).toEqual([[], ['Frozen.', '{"cached":true}']])
  })

  test('a result is withheld, from history too, when a plugin fails on it', async () => {
    const plugins = [{ name: 'redactor', onToolResult: () => JSON.parse('{') }]
    const app = await startApp(host, { script: [[call('read')], 'Done.'], tools: { read: () => 'hunter2' }, plugins })
    await app.chat.ask('Read.')
    expect(app.requests[1].results).toEqual([expect.stringContaining('withheld')])
    expect(JSON.stringify(await app.chat.history())).not.toContain('hunter2')
  })

  test("an image from a plugin's tool stays an image when the text beside it is replaced", async () => {
    const content = [
      { type: 'text', text: 'long' },
      { type: 'file', mediaType: 'image/png', data: 'iVBORw0KGgo=' },
    ]
    const shot = tool({
      name: 'shot',
      description: 'Looks.',
      inputSchema: z.object({}),
      callback: () => toolResult({ content }),
    })
    const plugins = [{ name: 'camera', getTools: () => [shot], onToolResult: ({ replace }) => replace('short') }]
    const app = await startApp(host, { script: [[call('shot')], 'Seen.'], plugins })
    await app.chat.ask('Look.')
    expect(app.requests[1].results).toEqual(['short\n<image/png iVBORw0KGgo=>'])
  })

  test('calls run side by side and are answered in order', async () => {
    let release = null
    const released = new Promise((resolve) => {
      release = resolve
    })
    const tools = { slow: () => released.then(nextTask).then(() => 'slow'), fast: () => release() ?? 'fast' }
    const app = await startApp(host, { script: [[call('slow'), call('fast')], 'Done.'], tools, plugins: [] })
    await app.chat.ask('Go.')
    expect(app.eventsOf('tool:end').map(({ toolName }) => toolName)).toEqual(['slow', 'fast'])
  })

  test('a sequential tool runs alone', async () => {
    let file = ''
    const callback = async ({ n }) => {
      const read = file
      await nextTask()
      file = read + n
    }
    const append = tool({
      name: 'append',
      description: 'Appends.',
      inputSchema: z.object({ n: z.number() }),
      sequential: true,
      callback,
    })
    const script = [[call('append', { n: 1 }), call('append', { n: 2 }), call('read')], 'Done.']
    const app = await startApp(host, {
      script,
      tools: { read: () => `is ${file}` },
      plugins: [{ name: 'files', getTools: () => [append] }],
    })
    await app.chat.ask('Go.')
    expect(app.requests[1].results[2]).toBe('is 12')
  })

  test('a call in a reply that hit the output limit does not run', async () => {
    const script = [{ calls: [call('deploy', { env: 'dev' })], stop: 'max_tokens' }, 'Done.']
    const app = await startApp(host, { script, tools: { deploy }, plugins: [] })
    // Strands fails such a run.
    await app.chat.ask('Ship.').catch(() => {})
    expect([app.ran, app.eventsOf('invoke:end').length]).toEqual([[], 1])
  })
})
