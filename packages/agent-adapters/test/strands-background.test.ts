import { strandsPlugin } from '@org/agent-adapters/strands'
import { MetricsPlugin } from '@org/plugin-metrics'
import { Agent, tool } from '@strands-agents/sdk'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { strandsModel } from './support/hosts'
import { call, modelServer } from './support/model-server'

test("Strands' background calls are gated, may outlast the invocation, and are counted once", async () => {
  let finish = null
  const report = tool({
    name: 'report',
    description: 'Slow.',
    inputSchema: z.object({ env: z.string() }),
    callback: () =>
      new Promise((resolve) => {
        finish = resolve
      }),
  })
  const stock = tool({ name: 'stock', description: 'Counts.', callback: () => '3' })
  const freeze = { name: 'freeze', onToolCall: ({ args, block }) => args.env === 'production' && block('Frozen.') }
  const calls = [call('report', { env: 'dev' }), call('report', { env: 'production' }), call('stock')]
  const { url, requests } = await modelServer((_, index) => (index === 0 ? calls : 'Ok.'))
  const onAgent = ({ events }) => events.on('invoke:end', () => finish('Report ready.'))
  const plugins = [strandsPlugin([freeze, new MetricsPlugin()], { onAgent })]
  const agent = new Agent({
    model: strandsModel(url),
    tools: [report, stock],
    backgroundTasks: { always: ['report'] },
    plugins,
    printer: false,
  })
  await agent.invoke('Go.')
  expect(requests.at(-1).lines.join()).toMatch(/Frozen\..*Report ready\.|Report ready\..*Frozen\./s)
  expect(agent.appState.get('metrics').toolCallsByName).toEqual({ report: 2, stock: 1 })
})
