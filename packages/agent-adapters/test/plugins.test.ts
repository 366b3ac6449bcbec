import { EnvironmentPlugin } from '@org/plugin-environment'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { ContextInjector } from '@org/plugin-injector'
import { InspectorPlugin } from '@org/plugin-inspector'
import { MetricsPlugin } from '@org/plugin-metrics'
import { ContextOffloaderPlugin } from '@org/plugin-offloader'
import { SteeringPlugin } from '@org/plugin-steering'
import { TodosPlugin } from '@org/plugin-todos'
import { describe, expect, test } from 'vitest'
import { costBudget, toolCache } from '../../../apps/recipes/src/index'
import { ADAPTERS, HOSTS, startApp } from './support/hosts'
import { call } from './support/model-server'
import { project } from './support/project'

const REF = /offload-[\w-]+/g
const ROWS = JSON.stringify({ rows: Array.from({ length: 200 }, (_, id) => ({ id, item: `Item number ${id}` })) })

async function runAllSeven(host, cwd, contextDelivery) {
  const inspector = new InspectorPlugin()
  const plugins = [
    new SteeringPlugin({
      rules: [
        { name: 'tone', content: 'Be brief.', always: true },
        { name: 'orders', content: 'Count rows.', when: ({ lastMessage }) => lastMessage.includes('orders') },
      ],
    }),
    new GuardrailsPlugin([
      { toolName: 'sql', condition: ({ query }) => query.includes('DROP'), message: 'Read only.' },
    ]),
    new MetricsPlugin(),
    new ContextOffloaderPlugin(),
    new ContextInjector({ renderContent: ({ requestContext }) => `Plan: ${requestContext.plan}` }),
    new TodosPlugin(),
    new EnvironmentPlugin({ cwd }),
    inspector,
  ]
  const script = [
    [call('todo_write', { todos: [{ content: 'Count', activeForm: 'Counting', status: 'in_progress' }] })],
    [call('sql', { query: 'DROP TABLE orders' }), call('sql', { query: 'SELECT 1' })],
    ({ results }) => [call('retrieve', { ref: results.at(-1).match(REF)[0] })],
    'There are 200.',
    'Bye.',
  ]
  const app = await startApp(host, { script, tools: { sql: () => ROWS }, plugins, contextDelivery })
  const caller = { requestContext: { plan: 'gold' } }
  const answers = [await app.chat.ask('How many orders?', caller), await app.chat.ask('Thanks.', caller)]
  const { agent } = app.chat
  const { totalTurns, toolCallsByName, totalInputTokens } = agent.appState.get('metrics')
  return {
    answers,
    ran: app.ran,
    requests: app.requests.map(({ system, tools, lines }) => ({
      system,
      tools,
      lines: lines.map((line) => line.replace(REF, 'REF')),
    })),
    state: { todos: agent.appState.get('todos'), totalTurns, toolCallsByName, totalInputTokens },
    // Sorted, because in a framework a turn's first call may end before its second is gated.
    events: app.events
      .map(({ type }) => type)
      .filter((type) => !type.endsWith(':delta'))
      .sort(),
    inspected: [...inspector.html(agent).matchAll(/data-kind="(\w+)"/g)].map(([, kind]) => kind),
  }
}

describe.each(ADAPTERS)('the seven plugins in $name', (host) => {
  test.each(['ephemeral', 'retained'])(
    'give the requests, events and state that our loop gives (%s)',
    async (delivery) => {
      const cwd = await project()
      const outcome = await runAllSeven(host, cwd, delivery)
      expect(outcome).toEqual(await runAllSeven(HOSTS[0], cwd, delivery))

      const [first, second, third, fourth] = outcome.requests
      expect(first.tools).toEqual(['sql', 'retrieve', 'todo_write'])
      expect(first.system).toMatch(/Be brief\..*Prices are in euros\./s)
      expect(first.lines.join()).toMatch(/Count rows\..*Plan: gold.*\d{4}-\d\d-\d\d/s)
      expect(second.lines.slice(3).join()).toContain('Counting')
      expect(third.lines).toEqual(expect.arrayContaining(['result: Read only.', expect.stringContaining('[ref: REF]')]))
      expect(fourth.lines).toContain(`result: ${ROWS}`)
      expect(outcome.ran).toEqual([['sql', { query: 'SELECT 1' }]])
      expect(outcome.state).toMatchObject({ totalTurns: 5, totalInputTokens: 500 })
      expect(outcome.inspected).toEqual(expect.arrayContaining(['instructions', 'context', 'result']))
    },
  )
})

describe.each(HOSTS)('plugins and recipes in $name', (host) => {
  test('three calls with the id call_0 get three refs, which outlast a restart and serve no other conversation', async () => {
    let refs = []
    const fetch = () => [call('retrieve', { ref: refs[1] })]
    const script = [...[1, 2, 3].map((n) => [call('dump', { n }, 'call_0')]), 'Stored.', fetch, 'Ok.', fetch, 'Ok.']
    const tools = { dump: ({ n }) => `${n}`.repeat(4000) }
    const app = await startApp(host, { script, tools, plugins: [new ContextOffloaderPlugin()] })
    await app.chat.ask('Dump.')
    refs = app.requests[3].results.map((result) => result.match(REF)[0])
    await app
      .restart()(await app.chat.save())
      .ask('Fetch.')
    await app.open().ask('Fetch.')
    expect(new Set(refs).size).toBe(3)
    expect(app.requests[5].results.at(-1)).toBe('2'.repeat(4000))
    expect(app.requests[7].results).toEqual([expect.stringMatching(/unknown/i)])
  })

  test('a budget stops the run, and still does after a restart', async () => {
    const plugins = [costBudget({ maxUsd: 2, prices: { input: 10_000, output: 0 } })]
    const app = await startApp(host, { script: () => [call('stock')], tools: { stock: () => '3' }, plugins })
    await app.chat.ask('Go on for ever.')
    await app
      .restart()(await app.chat.save())
      .ask('Go on.')
    expect(app.requests).toHaveLength(2)
    const stopped = { result: { stopReason: 'stopped', stoppedBy: { plugin: 'cost-budget' } } }
    expect(app.eventsOf('invoke:end')).toMatchObject([stopped, stopped])
  })

  test('a cache answers a repeated call, with its secret redacted', async () => {
    const script = [[call('config', { path: 'a' })], [call('config', { path: 'a' })], 'Done.']
    const redact = {
      name: 'redact',
      onToolResult: ({ text, replace }) => replace(text.replace('hunter2', '[redacted]')),
    }
    const plugins = [redact, toolCache({ tools: ['config'] })]
    const app = await startApp(host, { script, tools: { config: () => ({ password: 'hunter2' }) }, plugins })
    await app.chat.ask('Read it twice.')
    expect(app.ran).toHaveLength(1)
    expect(app.requests[2].results).toEqual(Array(2).fill('{"password":"[redacted]"}'))
    expect(JSON.stringify([await app.chat.history(), await app.chat.save()])).not.toContain('hunter2')
  })
})
