import { Agent, subagent, tool } from '@org/agent'
import { chatMessages, chatResponse } from '@org/agent/ui'
import { MemoryStorage } from '@org/agent-storage'
import { scriptedModel } from '@org/agent-testing'
import { CompactionPlugin } from '@org/plugin-compaction'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { InspectorPlugin } from '@org/plugin-inspector'
import { ContextOffloaderPlugin } from '@org/plugin-offloader'
import { RetryPlugin } from '@org/plugin-retry'
import { RouterPlugin } from '@org/plugin-router'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { RedactionPlugin } from '../src'
import { AWS_ID, contentsOf, HOSTS, inHost, kindsOnly, placeholdersIn, textOf } from './setup'

const input = 'Write to ann@example.com.'
const PLANTED = new RegExp(`.{0,200}(?:ann@|bob@|${AWS_ID}|4111 ).{0,40}`, 'gs')
const leaksIn = (...values) => textOf(values).match(PLANTED) ?? []
const redaction = new RedactionPlugin({ restoreFor: ['send'] })
const send = ({ prompt }) => ({ calls: [{ toolName: 'send', args: { to: placeholdersIn(textOf(prompt))[0] } }] })
const read = { calls: [{ toolName: 'read' }] }
const sendTool = (callback) =>
  tool({ name: 'send', description: 'Sends.', inputSchema: z.object({ to: z.email() }), callback })

describe.each(HOSTS)('in %s, no request, event or inspector page holds a value', (host) => {
  async function run(plugins, options, ...laterInputs) {
    const inspector = new InspectorPlugin()
    const runs = [await inHost(host)([redaction, ...plugins, inspector], { input, ...options })]
    for (const later of laterInputs) runs.push(await runs.at(-1).next(later.call?.(null, runs.at(-1)) ?? later))
    const { agent, result } = runs.at(-1)
    const [requests, events] = [runs.flatMap((each) => each.requests), runs.flatMap((each) => each.events)]
    expect(leaksIn(requests, events, agent.messages, inspector.html(agent))).toEqual([])
    return { result, requests, of: (type) => events.filter((event) => event.type === type) }
  }

  it('after a fallback to another model', async () => {
    const { requests } = await run([new RouterPlugin({ fallbacks: ['backup'] })], {
      script: [read, { error: { status: 529 } }],
      models: { backup: ['Ask bob@example.com.'] },
      tools: { read: AWS_ID },
    })
    expect(requests.at(-1).modelName).toBe('backup')
  })

  it('when a tool throws the value, and is retried', async () => {
    const tools = [sendTool(({ to }) => Promise.reject(new Error(`${to} bounced`)))]
    const { of } = await run([new RetryPlugin({ tools: ['send'], delayMs: 1 })], { script: [send], tools })
    expect(of('tool:retry')).toHaveLength(2)
  })

  it('when only the cause of an error has the value', async () => {
    const tools = [sendTool((request) => Promise.reject(new Error('The request failed', { cause: { request } })))]
    const { of } = await run([], { script: [send], tools })
    expect(of('tool:end')).toMatchObject([{ status: 'error' }])
  })

  it.each([true, false])("when a rule's question quotes the value, and the answer is %s", async (approved) => {
    const guardrails = new GuardrailsPlugin([{ toolName: 'send', action: 'ask', condition: ({ to }) => `Mail ${to}?` }])
    const sent = []
    const decide = ({ result }) => ({ decisions: [{ id: result.approvals[0].id, approved }] })
    await run([guardrails], { script: [send], tools: [sendTool(({ to }) => `${sent.push(to)}: ${to}`)] }, decide)
    expect(sent).toEqual(approved ? ['ann@example.com'] : [])
  })

  it("when a rule's block quotes the value", async () => {
    const guardrails = new GuardrailsPlugin([{ toolName: 'send', condition: ({ to }) => `Never mail ${to}.` }])
    const { requests } = await run([guardrails], { script: [send], tools: [sendTool(() => 'Sent.')] })
    expect(kindsOnly(textOf(requests[1]))).toContain('Never mail <EMAIL>.')
  })

  it('when a summary is written', async () => {
    const compaction = new CompactionPlugin({ contextTokens: 4000, keepTurns: 1, model: 'small' })
    const long = `${input} ${'filler '.repeat(1000)}`
    const script = (_, index) => (index % 2 ? 'Read.' : read)
    const options = { script, tools: { read: AWS_ID }, models: { small: () => 'A summary.' } }
    const { requests } = await run([compaction], options, ...Array(4).fill(long))
    expect(kindsOnly(textOf(requests.find(({ modelName }) => modelName)))).toContain('Write to <EMAIL>')
  })

  it('when a long result is stored and retrieved', async () => {
    const storage = new MemoryStorage()
    const retrieve = ({ prompt }) => ({
      calls: [{ toolName: 'retrieve', args: { ref: /offload-\w{12}/.exec(textOf(prompt))[0] } }],
    })
    const tools = { read: `bob@example.com ${'filler '.repeat(1000)}${AWS_ID}` }
    const { requests } = await run([new ContextOffloaderPlugin({ storage })], { script: [read, retrieve], tools })
    expect(kindsOnly(textOf(requests[2]))).toContain('filler <SECRET>')
    expect(leaksIn(await contentsOf(storage))).toEqual([])
  })

  it.each(['length', 'content-filter'])('when a reply ends early with %s', async (finishReason) => {
    const script = [{ text: ['Ask ', 'bob@exa', 'mple.com'], finishReason }]
    const { of } = await run([], { script }, 'Continue.')
    expect(of('redaction:found').at(-1).source).toBe('output')
  })

  it.each([1, 2, 3, 4, 5])('when a stream breaks after %d pieces', async (count) => {
    const text = ['Pay ', '4111 ', '1111 1111 ', '1111 or ask bob@', 'example.com'].slice(0, count)
    const events = []
    const listener = {
      name: 'listener',
      initAgent: (agent) => void agent.events.on('*', (event) => events.push(event)),
    }
    const first = await inHost(host)([redaction, listener], { script: ['Hello.', { text, error: { status: 400 } }] })
    await expect(first.next(input)).rejects.toThrow()
    const { requests } = await first.next('Continue.')
    expect(leaksIn(events, requests)).toEqual([])
  })

  it('when a message is blocked after redaction, and the conversation continues', async () => {
    const guardrails = new GuardrailsPlugin([{ on: 'input', condition: (text) => text.startsWith('Write') }])
    const { result } = await run([guardrails], {}, 'Then to bob@example.com.')
    expect(result.stopReason).toBe('endTurn')
  })
})

it.each([1, 2, 3, 4])('a cancel after %d deltas stores and emits no held text', async (count) => {
  const session = { id: 'one', storage: new MemoryStorage() }
  const model = scriptedModel([
    { text: ['Pay it ', 'with 4111 ', '1111 1111 ', '1111 or ask bob@', 'example.com or me'] },
  ])
  const agent = new Agent({ model, session, plugins: [new RedactionPlugin()] })
  const controller = new AbortController()
  const events = []
  agent.events.on('*', (event) => events.push(event))
  agent.events.on('text:delta', () => --count || controller.abort())
  const result = await agent.invoke(input, { cancelSignal: controller.signal })
  expect(result.stopReason).toBe('cancelled')
  expect(leaksIn(result, events, agent.snapshot(), await contentsOf(session.storage))).toEqual([])
})

describe('a chat', () => {
  const message = (id, text) => ({ id, role: 'user', parts: [{ type: 'text', text }] })
  const post = async (agent, ...messages) => {
    const body = { messages, messageId: messages.at(-1).id, trigger: 'submit-message' }
    return (await chatResponse(agent, body, { canDecide: () => true, toolErrors: true })).text()
  }

  it('streams and stores no value through an edit, a subagent and a reload', async () => {
    const session = { id: 'one', storage: new MemoryStorage() }
    const reader = tool({ name: 'read', description: 'Reads.', inputSchema: z.object({}), callback: () => AWS_ID })
    const agent = () => new Agent({ model: scriptedModel([read, 'Ask bob@example.com']), tools: [reader] })
    const tools = [subagent({ name: 'helper', description: 'Helps.', agent })]
    const model = scriptedModel((_, index) =>
      index % 2 ? 'It is 4111 1111 1111 1111.' : { calls: [{ toolName: 'helper', args: { task: 'Read.' } }] },
    )
    const open = () => new Agent({ model, tools, session, plugins: [new RedactionPlugin()] })
    const streams = [await post(open(), message('m1', input)), await post(open(), message('m1', `No. ${input}`))]
    const page = await chatMessages(open())
    expect(kindsOnly(textOf(page))).toMatch(/No. Write to <EMAIL>.*Ask <EMAIL>.*It is <CARD>/s)
    const stored = [await open().transcript(), await contentsOf(session.storage)]
    expect(leaksIn(streams, page, stored, model.requests)).toEqual([])
  })

  it('shows no restored value in a question, in progress or after a reload', async () => {
    const session = { id: 'one', storage: new MemoryStorage() }
    const guardrails = new GuardrailsPlugin([{ toolName: 'send', action: 'ask', condition: ({ to }) => `Mail ${to}?` }])
    const sent = []
    const tools = [
      sendTool(({ to }, { progress }) => {
        progress(`Sending to ${to}`)
        return sent.push(to)
      }),
    ]
    const model = scriptedModel([send, 'Sent.'])
    const open = () => new Agent({ model, tools, session, plugins: [redaction, guardrails] })
    const asked = await post(open(), message('m1', input))
    const page = await chatMessages(open())
    const question = page[1].parts.at(-1)
    const answer = { ...question, state: 'approval-responded', approval: { id: question.approval.id, approved: true } }
    const resumed = await post(open(), page[0], { ...page[1], parts: [answer] })
    expect(sent).toEqual(['ann@example.com'])
    expect(leaksIn(asked, page, resumed, await open().transcript())).toEqual([])
  })
})
