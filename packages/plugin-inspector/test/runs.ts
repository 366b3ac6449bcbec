import { Agent, createEventBus, tool } from '@org/agent'
import { runPlugin, scriptedModel } from '@org/agent-testing'
import { z } from 'zod'
import { InspectorPlugin } from '../src'

export const echo = tool({
  name: 'echo',
  description: 'Gives back the text.',
  inputSchema: z.object({ text: z.string() }),
  callback: ({ text }) => text,
})

export const call = (text, more = {}) => ({ calls: [{ toolName: 'echo', args: { text } }], ...more })

/** A real agent on a scripted model, with an inspector. */
export function inspected(script, { plugins = [], inspector = new InspectorPlugin(), info, ...options } = {}) {
  const model = scriptedModel(script, info)
  const agent = new Agent({ model, tools: [echo], plugins: [inspector, ...plugins], ...options })
  for (const type of ['warning', 'plugin:error']) agent.events.on(type, () => {})
  return { agent, model, html: () => inspector.html(agent) }
}

export const HOSTS = ['loop', 'ai-sdk', 'strands', 'langchain']

/** Runs one invocation in a host, with an inspector after the plugins. */
export async function inHost(host, plugins, options, inspector = new InspectorPlugin()) {
  const all = plugins.includes(inspector) ? plugins : [...plugins, inspector]
  const run = await runPlugin(all, { host, tools: [echo], ...options })
  return { ...run, html: () => inspector.html(run.agent) }
}

/** Hands an inspector the agent's events as a framework on a 1.0 host does: every request rebuilt, and no newer field. */
export function throughFreshObjects(agent, inspector = new InspectorPlugin()) {
  const handle = { name: agent.name, events: createEventBus() }
  inspector.initAgent(handle)
  for (const type of ['warning', 'plugin:error']) handle.events.on(type, () => {})
  agent.events.on('*', ({ standing, toolOwners, finishReason, ...event }) => {
    if (event.type === 'usage') return
    handle.events.emit(event.type === 'turn:start' ? { ...event, request: structuredClone(event.request) } : event)
  })
  return () => inspector.html(handle)
}

/** Many turns, with context that changes on each and context that comes and goes. */
export function longRun(turns, options = {}) {
  const reminders = {
    name: 'reminders',
    getInstructions: () => 'Keep going. '.repeat(200),
    onBeforeTurn(event) {
      event.addContext(`This is turn ${event.turn}.`)
      if (event.turn % 10 < 5) event.addContext('Mind the time.', { key: 'time', withdrawal: 'No hurry.' })
    },
  }
  const usage = (index) => ({ inputTokens: 700 + 60 * index, cacheReadInputTokens: 60 * index, outputTokens: 20 })
  const step = (_, index) => (index < turns - 1 ? call(`Row ${index}. `.repeat(20), { usage: usage(index) }) : 'Done.')
  return inspected(step, { ...options, plugins: [reminders, ...(options.plugins ?? [])], limits: { turns } })
}

/** A run in which every kind of event happens. Each text is `content(field)`, and each name is `name(field)`. */
export async function everyField(content, name, inspector) {
  const toolName = name('tool')
  const use = (mode) => ({ toolName, id: name(mode), args: { mode, [content('key')]: content('value') } })
  const plugin = {
    name: name('plugin'),
    getInstructions: () => content('instructions'),
    onBeforeTurn(event) {
      event.addContext(content('context'))
      if (event.lastMessage === 'stop') event.stop(content('stop'))
      if (event.lastMessage === 'fail' && event.turn === 1) event.compact({ before: 1, summary: content('summary') })
    },
    onToolCall(event) {
      if (event.args.mode === 'block') event.block(content('block'))
      if (event.args.mode === 'ask') event.requireApproval(content('asked'))
      if (event.args.mode === 'respond') event.respond(content('response'))
    },
    onToolResult: (event) => void (event.args.mode === 'replace' && event.replace(content('replacement'))),
    onAfterTurn({ agent }) {
      agent.events.emit({ type: name('event'), plugin: name('emitter'), [content('field')]: content('payload') })
      agent.events.emit({ type: 'warning', plugin: name('warner'), message: content('warning') })
      throw new Error(content('thrown'))
    },
  }
  const calls = [...['run', 'block', 'ask', 'respond', 'replace'].map(use), { toolName: name('invented') }]
  const retry = { isRetryable: true, responseHeaders: { 'retry-after-ms': '0' } }
  const script = [
    Object.assign(new Error(content('retry')), retry),
    { reasoning: content('reasoning'), text: content('reply'), calls },
    content('answer'),
    new Error(content('failure')),
  ]
  const { agent, html } = inspected(script, {
    inspector,
    name: name('agent'),
    info: { provider: name('provider'), modelId: name('model') },
    systemPrompt: content('system'),
    plugins: [plugin],
    approve: () => ({ approved: false, reason: content('rejection'), by: content('decider') }),
    tools: [
      tool({
        name: toolName,
        description: content('description'),
        inputSchema: z.looseObject({ mode: z.string().describe(content('schema')) }),
        callback: () => content('result'),
      }),
    ],
  })
  await agent.invoke([
    { type: 'text', text: content('ask') },
    { type: 'file', mediaType: `image/${name('media')}`, data: 'AAAA' },
  ])
  await agent.invoke('stop')
  await agent.invoke('fail').catch(() => {})
  return html()
}
