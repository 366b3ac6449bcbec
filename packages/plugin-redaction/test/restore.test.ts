import { readFileSync } from 'node:fs'
import { Agent, subagent, tool } from '@org/agent'
import { runPlugin, scriptedModel } from '@org/agent-testing'
import { InspectorPlugin } from '@org/plugin-inspector'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { RedactionPlugin } from '../src'
import { HOSTS, inHost, kindsOnly, placeholdersIn, textOf } from './setup'

const plugin = new RedactionPlugin({ restoreFor: ['send'] })
const input = 'Write to ann@example.com.'

/** A reply that passes the first placeholder in its request to each of these tools. */
const passTo =
  (...toolNames) =>
  (request) => {
    const [placeholder] = placeholdersIn(textOf(request.prompt))
    return { calls: toolNames.map((toolName) => ({ toolName, args: { to: [`<${placeholder}>`], copies: 1 } })) }
  }

function recordingTools() {
  const received = {}
  const record = (name) => (args) => {
    received[name] = args
    return `Used ${args.to}`
  }
  return { received, tools: { send: record('send'), send_all: record('send_all') } }
}

describe.each(HOSTS)('restoreFor in %s', (host) => {
  const run = inHost(host)

  it('gives the value to the named tool and the gate, and to no other tool, event or request', async () => {
    const { received, tools } = recordingTools()
    const gated = []
    const gate = { name: 'gate', onToolCall: ({ args }) => void gated.push(args) }
    const inspector = new InspectorPlugin()
    const script = [passTo('send', 'send_all')]
    const { events, requests, agent } = await run([gate, plugin, inspector], { input, tools, script })

    expect(received.send).toEqual({ to: ['<ann@example.com>'], copies: 1 })
    expect(kindsOnly(received.send_all.to[0])).toBe('<<EMAIL>>')
    expect(gated).toEqual([received.send, received.send_all])
    expect(textOf([events, requests, agent.messages]) + inspector.html(agent)).not.toContain('ann@')
    expect(events.filter(({ type }) => type === 'redaction:restored')).toMatchObject([
      { toolName: 'send', placeholders: placeholdersIn(received.send_all.to[0]) },
    ])
  })

  it("restores nothing for an invented placeholder, or another conversation's", async () => {
    const other = await run(plugin, { input })
    const to = ['[EMAIL_0123456789ab]', ...placeholdersIn(textOf(other.requests))]
    const { received, tools } = recordingTools()
    await run(plugin, { input, tools, script: [{ calls: [{ toolName: 'send', args: { to } }] }] })
    expect(to).toHaveLength(2)
    expect(received.send).toEqual({ to })
  })

  it('hides a value that the tool repeats without its label', async () => {
    const { received, tools } = recordingTools()
    const options = { input: 'password = \'correct "horse" battery\'', tools, script: [passTo('send')] }
    const { calls } = await run(plugin, options)
    expect(received.send.to).toEqual(['<correct "horse" battery>'])
    expect(kindsOnly(calls[0].text)).toBe('Used <<SECRET>>')
  })
})

describe('restoreFor after a restore', () => {
  it('shows the approver the value, keeps it from events, and runs the call in a new agent', async () => {
    const { received, tools } = recordingTools()
    const ask = { name: 'ask', onToolCall: (call) => call.requireApproval('Mail needs a person.') }
    const paused = await runPlugin([plugin, ask], { input, tools, script: [passTo('send')] })
    const [{ id, args }] = paused.result.approvals
    expect(args.to).toEqual(['<ann@example.com>'])

    const resumed = await runPlugin([new RedactionPlugin({ restoreFor: ['send'] }), ask], {
      snapshot: JSON.parse(JSON.stringify(paused.agent.snapshot())),
      input: { decisions: [{ id, approved: true }] },
      tools,
    })
    expect(received.send.to).toEqual(['<ann@example.com>'])
    expect(textOf([paused.events, resumed.events, resumed.requests])).not.toContain('ann@')
  })

  it('reads state in format 1', async () => {
    const appState = JSON.parse(readFileSync(new URL('fixtures/state-1.json', import.meta.url), 'utf8'))
    const [[email], [secret]] = appState['redaction:values']
    const { received, tools } = recordingTools()
    const script = [{ calls: [{ toolName: 'send', args: { to: email } }] }, 'ann@example.com n0treal']
    const { result } = await runPlugin(plugin, { appState, tools, script })
    expect(received.send).toEqual({ to: 'Ann@example.com' })
    expect(result.text).toBe(`${email} ${secret}`)
  })
})

describe('restoreFor with real tools', () => {
  const sendTool = (to, callback) =>
    tool({ name: 'send', description: 'Sends.', inputSchema: z.object({ to }), callback })

  it('keeps the value out of the message for invalid arguments', async () => {
    const to = z.array(z.string().refine(() => false, { error: ({ input }) => `${input} is unknown` }))
    const script = [passTo('send')]
    const { calls, events } = await runPlugin(plugin, { input, tools: [sendTool(to, () => 'Sent.')], script })
    expect(kindsOnly(calls[0].text)).toContain('<<EMAIL>> is unknown')
    expect(textOf(events)).not.toContain('ann@')
  })

  it("restores and redacts a subagent's calls, and its model gets no value", async () => {
    const received = []
    const send = sendTool(z.array(z.string()), ({ to }) => `Sent ${received.push(...to)} to ${to} and bob@example.com`)
    const model = scriptedModel([passTo('send'), 'Done.'])
    const mailer = subagent({ name: 'mailer', description: 'Mails.', agent: () => new Agent({ model, tools: [send] }) })
    const delegate = ({ prompt }) => ({
      calls: [{ toolName: 'mailer', args: { task: placeholdersIn(textOf(prompt))[0] } }],
    })
    const { events } = await runPlugin(plugin, { input, tools: [mailer], script: [delegate] })
    expect(received).toEqual(['<ann@example.com>'])
    expect(kindsOnly(textOf(model.requests))).toContain('Sent 1 to <<EMAIL>> and <EMAIL>')
    expect(textOf([events, model.requests])).not.toContain('@example.com')
  })
})
