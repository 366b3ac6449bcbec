import { scriptedModel } from '@org/agent-testing'
import { z } from 'zod'
import { Agent, tool } from '../src'

/** A tool that takes any arguments and records them in `runs`. */
export function spyTool(name, callback = () => `${name} done`, more = {}) {
  const runs = []
  const made = tool({
    name,
    description: `The ${name} tool.`,
    inputSchema: z.looseObject({}),
    ...more,
    callback: (args, context) => {
      runs.push(args)
      return callback(args, context)
    },
  })
  return Object.assign(made, { runs })
}

/** A scripted reply that calls tools, each given as a name or as [name, args]. */
export const calling = (...calls) => ({
  calls: calls.map((call) => (Array.isArray(call) ? { toolName: call[0], args: call[1] } : { toolName: call })),
})

/** A real agent on scripted replies, with its events recorded. */
export function setup(script, { as, ...options } = {}) {
  const model = scriptedModel(script, as)
  const agent = new Agent({ model, ...options })
  const events = []
  agent.events.on('*', (event) => events.push(event))
  for (const type of ['warning', 'plugin:error']) agent.events.on(type, () => {})
  return { agent, model, events, of: (type) => events.filter((event) => event.type === type) }
}

export const outputs = (messages) =>
  messages.filter(({ role }) => role === 'tool').flatMap(({ content }) => content.map(({ output }) => output))

export const results = (messages) => outputs(messages).map(({ value }) => value)

export const never = () => new Promise(() => {})

export function deferred() {
  const made = {}
  made.promise = new Promise((resolve) => {
    made.resolve = resolve
  })
  return made
}

export const asks = (...toolNames) => ({
  name: 'asks',
  onToolCall(call) {
    if (toolNames.includes(call.toolName)) call.requireApproval(`${call.toolName} needs a person`)
  },
})

export const approveAll = ({ approvals }) => ({ decisions: approvals.map(({ id }) => ({ id, approved: true })) })

/** Throws unless a provider would take these messages: every call answered at once and in order, and no empty text. */
export function assertSendable(messages) {
  let open = []
  for (const { role, content } of messages) {
    if (role === 'system') continue
    if (content.length === 0) throw new Error(`an empty ${role} message`)
    const answered = role === 'tool' ? content.map((part) => part.toolCallId) : []
    if (answered.join() !== open.join()) throw new Error(`calls [${open}] were answered by [${answered}]`)
    open = content.filter((part) => part.type === 'tool-call').map((part) => part.toolCallId)
    if (new Set(open).size < open.length) throw new Error(`a call id repeats in [${open}]`)
    for (const part of content) {
      const text = part.type === 'text' ? part.text : part.output?.value
      if (typeof text === 'string' && !(text.trim() && text.isWellFormed())) throw new Error(`bad text: ${text}`)
    }
  }
  if (open.length > 0) throw new Error(`calls [${open}] have no results`)
}
