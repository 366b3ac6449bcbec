import { trace } from '@opentelemetry/api'
import * as conventions from '@opentelemetry/semantic-conventions/incubating'
import { Agent, subagent, toolResult } from '@org/agent'
import { runPlugin, scriptedModel } from '@org/agent-testing'
import { OtelPlugin } from '@org/plugin-metrics/otel'
import { RedactionPlugin } from '@org/plugin-redaction'
import { describe, expect, it } from 'vitest'
import { startCollector } from './collector'
import { withoutUsageEvents } from './older-host'

const usage = { inputTokens: 100, outputTokens: 10, cacheReadInputTokens: 60, cacheWriteInputTokens: 20 }
const call = (...names) => ({ calls: names.map((toolName) => ({ toolName })), usage })
const done = { text: 'Done.', usage }
const tools = { look: 'seen', deploy: 'deployed', crash: () => Promise.reject(new Error('down')) }
const named = (spans, name) => spans.filter((span) => span.name === name)
const within = (name, work) => trace.getTracer('app').startActiveSpan(name, (span) => work().finally(() => span.end()))
const OTLP = { client: 3, unset: 0, error: 2 }

describe('spans', () => {
  it("nest under each caller's span when one plugin serves agents side by side", async () => {
    const plugin = new OtelPlugin()
    const collector = await startCollector()
    const run = (name) => within(name, () => runPlugin(plugin, { name, tools, script: [call('look'), done] }))
    await Promise.all([run('a'), run('b')])

    const { spans } = await collector.received()
    const childrenOf = ({ spanId }) => spans.filter(({ parentSpanId }) => parentSpanId === spanId)
    for (const name of ['a', 'b']) {
      const invocations = childrenOf(named(spans, name)[0])
      expect(invocations).toMatchObject([{ name: `invoke_agent ${name}` }])
      const steps = childrenOf(invocations[0]).map((span) => span.name)
      expect(steps).toEqual(['chat scripted', 'execute_tool look', 'chat scripted'])
    }
  })

  it("carry the conventions' attributes, under a caller who streams", async () => {
    const collector = await startCollector()
    const model = scriptedModel([done], { provider: 'amazon-bedrock', modelId: 'nova' })
    const agent = new Agent({ model, plugins: [new OtelPlugin()], modelSettings: { temperature: 0.5 } })
    await within('request', async () => {
      for await (const _ of agent.stream('Hello.'));
    })

    const { spans } = await collector.received()
    expect(named(spans, 'invoke_agent agent')[0].parentSpanId).toBe(named(spans, 'request')[0].spanId)
    expect(named(spans, 'chat nova')[0]).toMatchObject({
      kind: OTLP.client,
      attributes: {
        'gen_ai.operation.name': 'chat',
        'gen_ai.provider.name': 'aws.bedrock',
        'gen_ai.request.model': 'nova',
        'gen_ai.request.temperature': 0.5,
        'gen_ai.conversation.id': agent.id,
        'gen_ai.usage.input_tokens': 100,
        'gen_ai.usage.output_tokens': 10,
        'gen_ai.usage.cache_read.input_tokens': 60,
        'gen_ai.usage.cache_creation.input_tokens': 20,
      },
    })
  })

  it('show how each call ended, and never a name that the model invented', async () => {
    const collector = await startCollector()
    const guard = { name: 'guard', onToolCall: (event) => event.toolName === 'deploy' && event.block('No.') }
    await runPlugin([new OtelPlugin(), guard], { tools, script: [call('deploy', 'crash', 'invented')] })

    const { spans, raw } = await collector.received()
    expect(spans.filter(({ name }) => name.startsWith('execute_tool'))).toMatchObject([
      { status: { code: OTLP.unset }, attributes: { 'agent.status': 'blocked', 'agent.plugin': 'guard' } },
      { status: { code: OTLP.error }, attributes: { 'gen_ai.tool.name': 'crash', 'error.type': 'tool_error' } },
      { status: { code: OTLP.error }, name: 'execute_tool (unknown)' },
    ])
    expect(raw).not.toContain('invented')
  })

  it('last as long as the tool ran, and not until its result was reported', async () => {
    const collector = await startCollector()
    const slow = () => new Promise((resolve) => setImmediate(() => setTimeout(resolve, 30, 'ok')))
    const run = await runPlugin(new OtelPlugin(), { tools: { slow, look: 'seen' }, script: [call('slow', 'look')] })

    const { spans } = await collector.received()
    const endOf = (name) => BigInt(named(spans, `execute_tool ${name}`)[0].endTimeUnixNano)
    expect(run.calls.map(({ toolName }) => toolName)).toEqual(['slow', 'look'])
    expect(endOf('look')).toBeLessThan(endOf('slow'))
  })

  it('end at a pause and begin again with the decision, counting no token twice', async () => {
    const collector = await startCollector()
    const ask = { name: 'ask', onToolCall: (event) => event.requireApproval('Sure?') }
    const paused = await runPlugin([new OtelPlugin(), ask], { tools, script: [call('deploy'), done] })
    await paused.next({ decisions: [{ id: paused.result.approvals[0].id, approved: true }] })

    const { spans } = await collector.received()
    const both = { 'agent.invocation.id': paused.events[0].invocationId, 'gen_ai.usage.input_tokens': 100 }
    expect(named(spans, 'invoke_agent agent')).toMatchObject([
      {
        attributes: { ...both, 'agent.invocation.stop_reason': 'approval' },
        events: [{ name: 'agent.approval.requested' }],
      },
      {
        attributes: { ...both, 'agent.invocation.resumed': true },
        events: [{ attributes: { 'agent.approval.approved': true } }],
      },
    ])
    expect(named(spans, 'execute_tool deploy')).toHaveLength(1)
  })

  it('end as errors, with the retries and without the message, when the model fails', async () => {
    const collector = await startCollector()
    const busy = Object.assign(new Error('SECRET'), { isRetryable: true, responseHeaders: { 'retry-after-ms': '1' } })
    await expect(runPlugin(new OtelPlugin(), { script: [busy, new Error('SECRET')] })).rejects.toThrow('SECRET')

    const { spans, points, raw } = await collector.received()
    const failed = { status: { code: OTLP.error }, attributes: { 'error.type': 'MODEL_FAILED' } }
    expect(spans).toMatchObject([{ ...failed, events: [{ name: 'agent.turn.retry' }] }, failed])
    expect(points['gen_ai.client.operation.duration']).toMatchObject([{ attributes: failed.attributes }])
    expect(raw).not.toContain('SECRET')
  })

  it('end when the run is cancelled', async () => {
    const collector = await startCollector()
    const controller = new AbortController()
    const script = [() => new Promise(() => controller.abort())]
    await runPlugin(new OtelPlugin(), { script, cancelSignal: controller.signal })
    expect((await collector.received()).spans).toMatchObject([
      { status: { code: OTLP.unset }, attributes: { 'agent.status': 'cancelled' } },
      { status: { code: OTLP.unset }, attributes: { 'agent.invocation.stop_reason': 'cancelled' } },
    ])
  })
})

describe('content', () => {
  const image = { type: 'file', mediaType: 'image/png', data: 'aW1hZ2U=' }
  const options = {
    systemPrompt: 'SECRET system',
    input: 'SECRET ask',
    tools: { look: toolResult({ content: [{ type: 'text', text: 'SECRET result' }, image] }) },
    script: [{ reasoning: 'SECRET thought', calls: [{ toolName: 'look', args: { at: 'SECRET' } }] }, 'SECRET reply'],
  }

  it('is left out by default', async () => {
    const collector = await startCollector()
    await runPlugin(new OtelPlugin(), options)
    const { spans, raw } = await collector.received()
    expect(spans).toHaveLength(4)
    expect(raw).not.toContain('SECRET')
  })

  it("is there on request, without files' bytes", async () => {
    const collector = await startCollector()
    await runPlugin(new OtelPlugin({ captureContent: true }), options)
    const { spans, raw } = await collector.received()
    const content = (name) => JSON.parse(named(spans, 'chat scripted')[1].attributes[name])

    expect(content('gen_ai.system_instructions')).toEqual([{ type: 'text', content: 'SECRET system' }])
    expect(content('gen_ai.input.messages')).toMatchObject([
      { role: 'user', parts: [{ type: 'text', content: 'SECRET ask' }] },
      { role: 'assistant', parts: [{ type: 'reasoning' }, { type: 'tool_call', arguments: { at: 'SECRET' } }] },
      { role: 'tool', parts: [{ type: 'tool_call_response', response: expect.stringContaining('SECRET result') }] },
    ])
    expect(content('gen_ai.output.messages')).toMatchObject([{ parts: [{ content: 'SECRET reply' }] }])
    expect(named(spans, 'execute_tool look')[0].attributes).toMatchObject({
      'gen_ai.tool.call.arguments': '{"at":"SECRET"}',
      'gen_ai.tool.call.result': 'SECRET result\n[file: image/png]',
    })
    expect(raw).not.toContain(image.data)
  })
})

describe('the conventions', () => {
  it('are of one stated version, beside two histograms that it lacks', async () => {
    const collector = await startCollector()
    await runPlugin(new OtelPlugin({ captureContent: true }), { tools, script: [call('look'), done] })
    const { raw } = await collector.received()
    const known = new Set(Object.values(conventions))
    const others = new Set(raw.match(/(?<=")gen_ai\.[\w.]+/g).filter((name) => !known.has(name)))
    expect(others).toEqual(new Set(['gen_ai.execute_tool.duration', 'gen_ai.invoke_agent.duration']))
    expect(raw).toContain('"schemaUrl":"https://opentelemetry.io/schemas/1.41.0"')
  })

  it("link a call's span to its message by the provider's id", async () => {
    const collector = await startCollector()
    const run = await runPlugin(new OtelPlugin({ captureContent: true }), { tools, script: [call('look'), done] })
    const { spans } = await collector.received()
    const [reply] = JSON.parse(named(spans, 'chat scripted')[0].attributes['gen_ai.output.messages'])
    expect(named(spans, 'execute_tool look')[0].attributes).toMatchObject({
      'gen_ai.tool.call.id': reply.parts[0].id,
      'agent.call.id': run.events.find(({ type }) => type === 'tool:end').callId,
    })
  })

  it('say why each reply ended', async () => {
    const collector = await startCollector()
    const script = [call('look'), { text: 'Cut', finishReason: 'length' }]
    await runPlugin(new OtelPlugin({ captureContent: true }), { tools, script })
    const chats = named((await collector.received()).spans, 'chat scripted').map(({ attributes }) => attributes)
    const reasons = chats.map((each) => each['gen_ai.response.finish_reasons'].values[0].stringValue)
    expect(reasons).toEqual(['tool_call', 'length'])
    expect(JSON.parse(chats[0]['gen_ai.output.messages'])[0].finish_reason).toBe('tool_call')
  })
})

const inputTokensByModel = ({ points }) => {
  const inputs = points['gen_ai.client.token.usage'].filter((p) => p.attributes['gen_ai.token.type'] === 'input')
  return Object.fromEntries(inputs.map(({ attributes, sum }) => [attributes['gen_ai.response.model'], sum]))
}
const model = (modelId, ...script) => scriptedModel(script, { modelId })
const delegating = (agent) => ({
  name: 'delegating',
  getTools: () => [subagent({ name: 'helper', description: 'Helps.', agent })],
})
const delegate = { calls: [{ toolName: 'helper', args: { task: 'SECRET task' } }], usage }

// Strands sends spans of its own to the global provider, so these tests use another.
describe.each(['loop', 'ai-sdk', 'strands', 'langchain'])('in %s', (host) => {
  it('a fallback and a call of generate each get a span under their own model', async () => {
    const { received: collect, ...providers } = await startCollector({ global: false })
    const plugin = {
      name: 'mine',
      onBeforeTurn: async ({ generate }) => void (await generate({ prompt: 'Classify.', model: 'small' })),
      onModelError({ useModel, retry }) {
        useModel('backup')
        retry()
      },
    }
    const models = { small: model('small', done), backup: model('backup', done) }
    await runPlugin([new OtelPlugin(providers), plugin], { host, models, script: [{ error: { status: 529 } }] })

    const received = await collect()
    expect(received.spans).toMatchObject([
      { name: 'chat small', attributes: { 'agent.plugin': 'mine', 'agent.usage.source': 'plugin' } },
      { name: 'chat scripted', status: { code: OTLP.error } },
      { name: 'chat backup', status: { code: OTLP.unset }, attributes: { 'gen_ai.usage.input_tokens': 100 } },
      { attributes: { 'gen_ai.usage.input_tokens': 200 } },
    ])
    expect(inputTokensByModel(received)).toEqual({ small: 100, backup: 100 })
  })

  it('a subagent nests under its call, without its content', async () => {
    const { received: collect, ...providers } = await startCollector({ global: false })
    const plugin = delegating(() => new Agent({ model: model('child', { text: 'SECRET', usage }) }))
    await runPlugin([new OtelPlugin({ ...providers, captureContent: true }), plugin], {
      host,
      script: [delegate, done],
    })

    const received = await collect()
    const [chat, invocation, tool] = ['chat child', 'invoke_agent helper', 'execute_tool helper'].map(
      (name) => named(received.spans, name)[0],
    )
    expect([chat.parentSpanId, invocation.parentSpanId]).toEqual([invocation.spanId, tool.spanId])
    expect(JSON.stringify([chat, invocation])).not.toContain('SECRET')
    expect(inputTokensByModel(received)).toEqual({ scripted: 200, child: 100 })
  })

  it('what redaction hid is counted by kind, and is in no span', async () => {
    const { received: collect, ...providers } = await startCollector({ global: false })
    const sent = []
    const sendIt = (request) => {
      const [to] = JSON.stringify(request.prompt.at(-1)).match(/(?<=Mail )\S+/)
      return { calls: [{ toolName: 'send', args: { to } }] }
    }
    await runPlugin(
      [new OtelPlugin({ ...providers, captureContent: true }), new RedactionPlugin({ restoreFor: ['send'] })],
      {
        host,
        input: 'Mail ann@example.com now.',
        tools: { send: ({ to }) => sent.push(to) },
        script: [sendIt, 'Try bob@example.com too.'],
      },
    )

    const { raw, points } = await collect()
    expect(sent).toEqual(['ann@example.com'])
    expect(raw).toContain('gen_ai.tool.call.arguments')
    expect(raw).not.toContain('@example.com')
    expect(points['agent.redaction.findings']).toMatchObject([
      { asDouble: 1, attributes: { 'agent.redaction.kind': 'email', 'agent.redaction.source': 'input' } },
      { asDouble: 1, attributes: { 'agent.redaction.kind': 'email', 'agent.redaction.source': 'output' } },
    ])
  })
})

describe('OtelPlugin', () => {
  it('measures a subagent that has its own OtelPlugin once', async () => {
    const collector = await startCollector()
    const plugin = delegating(() => new Agent({ model: model('child', done), plugins: [new OtelPlugin()] }))
    await runPlugin([new OtelPlugin(), plugin], { script: [delegate, done] })
    const received = await collector.received()
    expect(named(received.spans, 'chat child')).toHaveLength(1)
    expect(inputTokensByModel(received)).toEqual({ scripted: 200, child: 100 })
  })

  it("marks a tool's retry on its one span", async () => {
    const collector = await startCollector()
    const twice = { name: 'twice', onToolRun: ({ run }) => run().then(() => run()) }
    await runPlugin([new OtelPlugin(), twice], { tools, script: [call('look')] })
    expect(named((await collector.received()).spans, 'execute_tool look')).toMatchObject([
      { events: [{ name: 'agent.call.retry', attributes: { 'agent.call.attempt': 2, 'agent.plugin': 'twice' } }] },
    ])
  })

  it('measures tokens in a host that has no usage event', async () => {
    const collector = await startCollector()
    await runPlugin(withoutUsageEvents(new OtelPlugin()), { tools, script: [call('look'), done] })
    expect(inputTokensByModel(await collector.received())).toEqual({ scripted: 200 })
  })

  it('measures with the providers that it is given, and records no tokens that are unknown', async () => {
    const { received, ...providers } = await startCollector({ global: false })
    await runPlugin(new OtelPlugin(providers), { tools, script: [call('look'), call('look'), 'No usage.'] })

    const { spans, points } = await received()
    expect(named(spans, 'chat scripted')[2].attributes).not.toHaveProperty(['gen_ai.usage.input_tokens'])
    expect(points).toMatchObject({
      'gen_ai.client.token.usage': [
        { count: 2, sum: 200, attributes: { 'gen_ai.token.type': 'input' } },
        { count: 2, sum: 20, attributes: { 'gen_ai.token.type': 'output' } },
      ],
      'gen_ai.client.operation.duration': [{ count: 3, explicitBounds: expect.arrayContaining([0.01, 81.92]) }],
      'gen_ai.execute_tool.duration': [{ count: 2, attributes: { 'gen_ai.tool.name': 'look' } }],
      'gen_ai.invoke_agent.duration': [{ count: 1 }],
    })
  })

  it('does nothing without an SDK, and finds one that is registered later', async () => {
    const before = await runPlugin(new OtelPlugin(), { script: [done, done] })
    expect(before.warnings).toEqual([])
    const collector = await startCollector()
    await before.next('Again.')
    const { spans, points } = await collector.received()
    expect(spans).toHaveLength(2)
    expect(points['gen_ai.invoke_agent.duration']).toMatchObject([{ count: 1 }])
  })

  it.each([
    [{ tracerProvider: {} }, 'OtelPlugin: "tracerProvider" must be a TracerProvider'],
    [{ meterProvider: null }, '"meterProvider" must be a MeterProvider'],
    [{ captureContent: 'false' }, '"captureContent" must be true or false'],
  ])('refuses %j', (options, message) => {
    expect(() => new OtelPlugin(options)).toThrow(message)
  })
})
