import { onTestFinished, vi } from 'vitest'
import { z } from 'zod'
import { modelServer } from './model-server'

export { ADAPTERS, HOSTS, langchainModel, SYSTEM, sdkModel, strandsModel } from './apps'

/** A model that binds its reasoning to the request that it answered. */
export const BINDING = 'claude-sonnet-5-5'

const ANY = z.object(Object.fromEntries(['env', 'query', 'path', 'n'].map((key) => [key, z.any().optional()])))

/**
 * Starts a model server and an app in `host`. `tools` maps a name to a function, or to `[schema, function, more]`.
 * `models` maps a name to a model id on the same server. With `model`, no server is started and `models` holds models.
 * `ran` lists the tools that really ran, and `restart` returns the same app as after a restart of the process.
 */
export async function startApp(host, { script, tools = {}, plugins, modelId, model, models, ...options }) {
  const server = model ? undefined : await modelServer(script)
  // The AI SDK's stream prints its error as well as failing.
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => printed.mockRestore())
  const ran = []
  const events = []
  const shown = []
  const handles = new Map()
  const onAgent = (agent) => {
    handles.set(agent.id, agent)
    for (const type of ['warning', 'plugin:error']) agent.events.on(type, () => {})
    agent.events.on('*', (event) => events.push(event))
  }
  const specs = Object.entries(tools).map(([name, given]) => {
    const [inputSchema, body, more] = Array.isArray(given) ? given : [ANY, given]
    const run = (args, signal) => {
      ran.push([name, structuredClone(args)])
      return body(args, signal)
    }
    return { name, description: `The ${name} tool.`, inputSchema, run, ...more }
  })
  const named = Object.entries(models ?? {}).map(([name, given]) => [
    name,
    model ? given : host.modelAt(server.url, given),
  ])
  const restart = () => {
    const open = host.create({
      ...host,
      model: model ?? host.modelAt(server.url, modelId),
      tools: specs,
      plugins,
      handles,
      shown,
      options: { ...options, ...(models && { models: Object.fromEntries(named) }), onAgent },
    })
    return (saved) => {
      const conversation = open(saved)
      const { ask } = conversation
      return Object.assign(conversation, { ask: (text, caller = {}) => ask(text, caller) })
    }
  }
  const open = restart()
  const eventsOf = (wanted) => events.filter(({ type }) => type === wanted)
  const endings = () => eventsOf('invoke:end').map(({ result }) => result?.stopReason ?? 'error')
  const reopen = async (chat) => restart()(await chat.save())
  return { ...server, ran, events, eventsOf, endings, shown, open, restart, reopen, chat: open() }
}

/** An error's message with those of its causes, because frameworks wrap what plugins throw. */
export const messagesOf = (error) => (error ? `${error.message} ${messagesOf(error.cause)}` : '')
