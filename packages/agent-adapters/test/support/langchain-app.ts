import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { MemorySaver } from '@langchain/langgraph'
import { ChatOpenAI } from '@langchain/openai'
import { pluginMiddleware } from '@org/agent-adapters/langchain'
import { createAgent, tool } from 'langchain'
import { onTestFinished } from 'vitest'
import { z } from 'zod'
import { langchainModel } from './hosts'
import { modelServer } from './model-server'

export const toolOf = (name, run, more = {}) =>
  tool(run, { name, description: 'A tool.', schema: z.object({}), ...more })
export const thread = { configurable: { thread_id: 'chat-7' } }

/** `restart` returns the same agent, on the same checkpoints, as after a restart of the process. It takes more options. */
export async function setUp(script, plugins, { options, before = [], after = [], ...config } = {}) {
  const server = await modelServer(script)
  const checkpointer = new MemorySaver()
  const events = []
  const handles = []
  const onAgent = (agent) => {
    handles.push(agent)
    for (const type of ['warning', 'plugin:error']) agent.events.on(type, () => {})
    agent.events.on('*', (event) => events.push(event))
  }
  const restart = (more) =>
    createAgent({
      model: langchainModel(server.url),
      middleware: [...before, pluginMiddleware(plugins, { onAgent, ...options, ...more }), ...after],
      checkpointer,
      ...config,
    })
  const agent = restart()
  const eventsOf = (wanted) => events.filter(({ type }) => type === wanted)
  const endings = () => eventsOf('invoke:end').map(({ result }) => result?.stopReason ?? 'error')
  const stored = async () => (await agent.graph.getState(thread)).values._plugins
  return { ...server, agent, restart, checkpointer, handles, eventsOf, endings, stored }
}

/** Leave `streaming` off: with it, an unstreamed call downloads a tokenizer to estimate its usage. */
export const openAiModel = (baseURL, more = {}) =>
  new ChatOpenAI({ model: 'gpt-4.1', apiKey: 'dummy', maxRetries: 0, configuration: { baseURL }, ...more })

/** A loopback server that answers with scripted JSON bodies, for calls that are not streamed. */
export async function jsonServer(replies) {
  const bodies = []
  const server = createServer(async (request, response) => {
    const count = bodies.push(await json(request))
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(replies[count - 1]))
  })
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  onTestFinished(() => void server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${server.address().port}`, bodies }
}
