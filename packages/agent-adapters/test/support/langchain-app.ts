import { MemorySaver } from '@langchain/langgraph'
import { pluginMiddleware } from '@org/agent-adapters/langchain'
import { createAgent, tool } from 'langchain'
import { z } from 'zod'
import { langchainModel } from './hosts'
import { modelServer } from './model-server'

export const toolOf = (name, run, more = {}) =>
  tool(run, { name, description: 'A tool.', schema: z.object({}), ...more })
export const thread = { configurable: { thread_id: 'chat-7' } }

/** `restart` gives the same agent, on the same checkpoints, as after a restart of the process. */
export async function setUp(script, plugins, { options, before = [], after = [], ...config } = {}) {
  const server = await modelServer(script)
  const checkpointer = new MemorySaver()
  const events = []
  const handles = []
  const onAgent = (agent) => {
    handles.push(agent)
    agent.events.on('warning', () => {})
    agent.events.on('*', (event) => events.push(event))
  }
  const restart = () =>
    createAgent({
      model: langchainModel(server.url),
      middleware: [...before, pluginMiddleware(plugins, { onAgent, ...options }), ...after],
      checkpointer,
      ...config,
    })
  const agent = restart()
  const eventsOf = (wanted) => events.filter(({ type }) => type === wanted)
  const endings = () => eventsOf('invoke:end').map(({ result }) => result?.stopReason ?? 'error')
  const stored = async () => (await agent.graph.getState(thread)).values._plugins
  return { ...server, agent, restart, handles, eventsOf, endings, stored }
}
