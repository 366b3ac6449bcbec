import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { EnvironmentPlugin } from '@org/plugin-environment'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { ContextInjector } from '@org/plugin-injector'
import { MetricsPlugin } from '@org/plugin-metrics'
import { ContextOffloaderPlugin } from '@org/plugin-offloader'
import { SteeringPlugin } from '@org/plugin-steering'
import { TodosPlugin } from '@org/plugin-todos'
import { afterAll, expect, it } from 'vitest'
import { assertSendable, calling, results, setup, spyTool } from './setup'

const cwd = mkdtempSync(join(tmpdir(), 'seven-'))
writeFileSync(join(cwd, 'AGENTS.md'), 'Prices are in cents.')
afterAll(() => rmSync(cwd, { recursive: true }))

// One set of plugin objects serves every order, and all of them at once.
const seven = [
  new SteeringPlugin({
    rules: [
      { name: 'tone', content: 'Be brief.', always: true },
      { name: 'care', content: 'Deploy with care.', when: ({ lastMessage }) => lastMessage.includes('deploy') },
    ],
  }),
  new GuardrailsPlugin([{ toolName: 'deploy', condition: ({ env }) => env === 'production', message: 'Not there.' }]),
  new MetricsPlugin(),
  new ContextOffloaderPlugin(),
  new ContextInjector({ renderContent: ({ requestContext }) => `Asked by ${requestContext.user}.` }),
  new TodosPlugin(),
  new EnvironmentPlugin({ cwd }),
]
const rotations = seven.map((_, at) => [...seven.slice(at), ...seven.slice(0, at)])
const orders = [...rotations, ...rotations.map((order) => order.toReversed())]

it.concurrent.each(orders.map((plugins) => [plugins.map(({ name }) => name).join(), plugins]))(
  '%s',
  async (user, plugins) => {
    const rows = JSON.stringify(Array.from({ length: 200 }, (_, id) => ({ id, name: `order ${id}` })))
    const deploy = spyTool('deploy')
    const todos = [{ content: 'Check orders', activeForm: 'Checking orders', status: 'in_progress' }]
    const { agent, model, of } = setup(
      [
        calling(['todo_write', { todos }], 'query'),
        ({ prompt }) => calling(['retrieve', { ref: /offload-\w+/.exec(results(prompt)[1])[0] }]),
        calling(['deploy', { env: 'production' }], ['deploy', { env: 'staging' }]),
        'Done.',
      ],
      { tools: [spyTool('query', () => rows), deploy], plugins },
    )
    expect((await agent.invoke('Check, then deploy.', { requestContext: { user } })).text).toBe('Done.')

    const [first, last] = [model.requests[0], model.requests[3]].map(({ prompt }) => JSON.stringify(prompt))
    for (const text of ['Be brief.', 'Prices are in cents.', 'Deploy with care.', `Asked by ${user}.`])
      expect(first).toContain(text)
    expect(last).toContain('Checking orders')
    expect(last).not.toContain('Asked by')
    expect(results(agent.messages).slice(1)).toEqual([
      expect.stringContaining('200 rows'),
      rows,
      'Not there.',
      'deploy done',
    ])
    expect(deploy.runs).toEqual([{ env: 'staging' }])
    expect(agent.appState.get('metrics')).toMatchObject({
      totalTurns: 4,
      totalToolCalls: 5,
      toolCallsByName: { deploy: 2 },
    })
    expect([of('warning'), of('plugin:error')]).toEqual([[], []])
    assertSendable(agent.messages)
  },
)
