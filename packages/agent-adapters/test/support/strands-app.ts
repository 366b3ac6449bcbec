import { strandsPlugin } from '@org/agent-adapters/strands'
import { Agent, InterruptResponseContent, tool } from '@strands-agents/sdk'
import { AnthropicModel } from '@strands-agents/sdk/models/anthropic'
import { z } from 'zod'
import { modelServer } from './model-server'

export const modelAt = (baseURL, modelId = 'claude-sonnet-4-5') =>
  new AnthropicModel({ apiKey: 'dummy', modelId, maxTokens: 1000, clientConfig: { baseURL, maxRetries: 0 } })

export const toolOf = (name, callback, shape = {}) =>
  tool({ name, description: 'A tool.', inputSchema: z.object(shape), callback })

export const snapshotOf = (agent) => JSON.parse(JSON.stringify(agent.takeSnapshot({ preset: 'session' })))

export const respond = (agent, { id }, response) =>
  agent.invoke([new InterruptResponseContent({ interruptId: id, response })])

/** A Strands agent on a server with scripted replies. `restart` makes a new one from a snapshot, as another process would. */
export async function strandsApp(script, plugins, { options, ...config } = {}) {
  const server = await modelServer(script)
  const events = []
  const onAgent = (handle) => {
    for (const type of ['warning', 'plugin:error']) handle.events.on(type, () => {})
    handle.events.on('*', (event) => events.push(event))
  }
  const create = (changes = {}) =>
    new Agent({
      model: modelAt(server.url),
      plugins: [strandsPlugin(changes.plugins ?? plugins, { onAgent, ...(changes.options ?? options) })],
      printer: false,
      ...config,
      ...changes.config,
    })
  const restart = (snapshot, changes) => {
    const agent = create(changes)
    agent.loadSnapshot(snapshot)
    return agent
  }
  const eventsOf = (wanted) => events.filter(({ type }) => type === wanted)
  const endings = () => eventsOf('invoke:end').map(({ result }) => result?.stopReason ?? 'error')
  return { ...server, agent: create(), create, restart, eventsOf, endings }
}
