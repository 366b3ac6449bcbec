import { tool, toolResult } from '@org/agent'
import { runPlugin, scriptedModel } from '@org/agent-testing'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'

const HOSTS = ['loop', 'ai-sdk', 'strands', 'langchain']
const none = { name: 'none' }
const deploy = (env) => ({ toolName: 'deploy', args: { env } })
const asking = { name: 'asking', onToolCall: (call) => call.requireApproval('Sure?') }
const text = (value) => ({ type: 'text', text: value })
const image = { type: 'file', mediaType: 'image/png', data: 'iVBORw0KGgo=' }
const storedImage = { ...image, data: { type: 'data', data: image.data } }

describe.each(HOSTS)('runPlugin in %s', (host) => {
  it('records the requests in our form, the calls, the state and the result', async () => {
    const plugin = {
      name: 'guard',
      getInstructions: () => 'Be careful.',
      onToolCall({ args, block, agent }) {
        agent.appState.set('seen', agent.appState.get('seen') + 1)
        if (args.env === 'production') block('Frozen.')
      },
    }
    const usage = { inputTokens: 30, outputTokens: 4, cacheReadInputTokens: 20, cacheWriteInputTokens: 5 }
    const run = await runPlugin(plugin, {
      host,
      systemPrompt: 'You ship.',
      appState: { seen: 10 },
      script: [
        { reasoning: 'Hm.', text: ['On ', 'it.'], calls: [deploy('staging'), deploy('production')], usage },
        'One is live.',
      ],
      tools: { deploy: ({ env }) => ({ live: env }) },
    })
    expect(run.result).toMatchObject({ text: 'One is live.', stopReason: 'endTurn', usage })
    expect(run.state).toEqual({ seen: 12 })
    expect(run.calls).toEqual([
      { ...deploy('staging'), status: 'ok', ran: true, text: '{"live":"staging"}' },
      { ...deploy('production'), status: 'blocked', ran: false, text: 'Frozen.' },
    ])
    expect(run.requests[1].tools).toMatchObject([{ name: 'deploy', inputSchema: { type: 'object' } }])
    expect(run.requests[1].prompt).toMatchObject([
      { role: 'system', content: expect.stringMatching(/^You ship\.\s+.*Be careful\./s) },
      { role: 'user', content: [text('Hello.')] },
      {
        role: 'assistant',
        content: [
          { type: 'reasoning', text: 'Hm.' },
          text('On it.'),
          { type: 'tool-call', toolCallId: 'call_1', toolName: 'deploy', input: { env: 'staging' } },
          { type: 'tool-call', toolCallId: 'call_2' },
        ],
      },
      {
        role: 'tool',
        content: [
          { toolCallId: 'call_1', toolName: 'deploy', output: { type: 'text', value: '{"live":"staging"}' } },
          { toolCallId: 'call_2', output: { type: 'error-text', value: 'Frozen.' } },
        ],
      },
    ])
  })

  it('takes earlier messages and files, and continues the conversation', async () => {
    const messages = [
      { role: 'user', content: [text('Before.')] },
      { role: 'assistant', content: [{ type: 'tool-call', toolCallId: 'a', toolName: 'look', input: {} }] },
      {
        role: 'tool',
        content: [{ type: 'tool-result', toolCallId: 'a', toolName: 'look', output: { type: 'text', value: 'x' } }],
      },
      { role: 'assistant', content: [text('Seen.')] },
    ]
    const first = await runPlugin(none, {
      host,
      messages,
      input: [image],
      script: [{ calls: [{ toolName: 'look' }] }],
      tools: { look: toolResult({ content: [image] }) },
    })
    const { requests } = await first.next('And now?')
    expect(requests).toHaveLength(1)
    expect(requests[0].prompt.slice(0, 5)).toMatchObject([...messages, { role: 'user', content: [storedImage] }])
    expect(requests[0].prompt.at(-1)).toMatchObject({ role: 'user', content: [text('And now?')] })
    expect(JSON.stringify(requests[0].prompt.slice(5))).toContain(image.data)
  })

  it("validates a real tool's arguments before the gate, and passes it a context", async () => {
    const contexts = []
    const add = tool({
      name: 'add',
      description: 'Adds.',
      inputSchema: z.object({ a: z.number(), b: z.number().default(2) }),
      callback({ a, b }, context) {
        contexts.push({ callId: context.callId, user: context.requestContext.user, id: context.agent.id })
        context.progress('Adding.')
        return a + b
      },
    })
    const calls = [{ a: 1 }, { a: 'one' }].map((args) => ({ toolName: 'add', args }))
    const run = await runPlugin(none, { host, tools: [add], script: [{ calls }], requestContext: { user: 'u-1' } })
    expect(run.calls).toContainEqual({ toolName: 'add', args: { a: 1, b: 2 }, status: 'ok', ran: true, text: '3' })
    expect(run.calls).toContainEqual(expect.objectContaining({ status: 'error', ran: false }))
    const { callId } = run.events.find(({ type }) => type === 'tool:start')
    expect(contexts).toEqual([{ callId, user: 'u-1', id: run.agent.id }])
    expect(run.events.find(({ type }) => type === 'tool:progress')).toMatchObject({ callId, text: 'Adding.' })
  })

  it("keeps a tool's keepResult", async () => {
    const seen = []
    const read = tool({
      name: 'read',
      description: 'Reads.',
      inputSchema: z.object({}),
      keepResult: true,
      callback: () => 'x',
    })
    const plugin = { name: 'p', onToolResult: ({ keepResult }) => void seen.push(keepResult) }
    await runPlugin(plugin, { host, tools: [read], script: [{ calls: [{ toolName: 'read' }] }] })
    expect(seen).toEqual([true])
  })

  it('decides with approve', async () => {
    const script = [{ calls: [deploy('staging'), deploy('production')] }]
    const approve = ({ args }) => args.env === 'staging'
    const run = await runPlugin(asking, { host, script, tools: { deploy: 'Live.' }, approve })
    expect(run.calls.map(({ ran }) => ran)).toEqual([true, false])
  })

  it('pauses, and resumes with decisions', async () => {
    const ran = []
    const script = [{ calls: [deploy('staging'), deploy('production')] }]
    const paused = await runPlugin(asking, { host, script, tools: { deploy: ({ env }) => ran.push(env) } })
    expect(paused.result).toMatchObject({
      stopReason: 'approval',
      approvals: [deploy('staging'), deploy('production')],
    })
    const [staging, production] = paused.result.approvals
    await expect(paused.next({ decisions: [{ id: 'other', approved: true }] })).rejects.toMatchObject({
      code: 'UNKNOWN_APPROVAL',
    })
    const no = { id: production.id, approved: false, reason: 'Not today.' }
    const edited = { ...staging, args: { env: 'moon' }, approved: true }
    await expect(
      paused.next({ decisions: [no, { id: edited.id, args: edited.args, approved: true }] }),
    ).rejects.toMatchObject({ code: 'INVALID_INPUT' })

    const run = await paused.next({ decisions: [no, { id: staging.id, approved: true }] })
    expect(run.result).toMatchObject({ stopReason: 'endTurn', text: 'Done.' })
    expect(ran).toEqual(['staging'])
    expect(JSON.stringify(run.requests[0].prompt)).toContain('Not today.')
  })

  it('cancels a running tool, and answers the next message', async () => {
    const controller = new AbortController()
    const run = await runPlugin(none, {
      host,
      script: [{ calls: [{ toolName: 'wait' }] }],
      tools: { wait: () => new Promise(() => controller.abort()) },
      cancelSignal: controller.signal,
    })
    expect(run.result.stopReason).toBe('cancelled')
    expect((await run.next('Again.')).result.text).toBe('Done.')
  })

  it('cancels a model that never answers', async () => {
    const controller = new AbortController()
    const script = [() => new Promise(() => controller.abort())]
    const run = await runPlugin(none, { host, script, cancelSignal: controller.signal })
    expect(run.result.stopReason).toBe('cancelled')
    expect((await run.next('Again.')).result.text).toBe('Done.')
  })

  it('cancels an approved call', async () => {
    const controller = new AbortController()
    const tools = { wait: () => new Promise(() => controller.abort()) }
    const paused = await runPlugin(asking, { host, script: [{ calls: [{ toolName: 'wait' }] }], tools })
    const decisions = [{ id: paused.result.approvals[0].id, approved: true }]
    const run = await paused.next({ decisions }, { cancelSignal: controller.signal })
    expect(run.result.stopReason).toBe('cancelled')
    expect((await run.next('Again.')).result.text).toBe('Done.')
  })

  it('pauses again in a later turn', async () => {
    const script = [{ calls: [deploy('staging')] }, { calls: [deploy('production')] }]
    const approve = (run) => run.next({ decisions: run.result.approvals.map((each) => ({ ...each, approved: true })) })
    const second = await approve(await runPlugin(asking, { host, script, tools: { deploy: 'Live.' } }))
    expect(second.result.approvals).toMatchObject([deploy('production')])
    expect((await approve(second)).calls).toMatchObject([{ ...deploy('production'), ran: true }])
  })

  it('never sends a blocked message', async () => {
    const guard = { name: 'guard', onInput: ({ text, block }) => void (text.includes('secret') && block('Refused.')) }
    const first = await runPlugin(guard, { host, input: 'A secret.' })
    expect(first.result).toMatchObject({ stopReason: 'stopped', text: 'Refused.' })
    const { requests } = await first.next('Hello.')
    expect(JSON.stringify(requests)).toContain('Hello.')
    expect(JSON.stringify(requests)).not.toContain('secret')
  })

  it('calls no model with a signal that has already fired', async () => {
    const run = await runPlugin(none, { host, cancelSignal: AbortSignal.abort() })
    expect([run.result.stopReason, run.requests]).toEqual(['cancelled', []])
  })

  it('plays named models, for turns and for generate', async () => {
    const plugin = {
      name: 'chooser',
      async onBeforeTurn({ generate, useModel }) {
        useModel((await generate({ prompt: 'Which?', model: 'judge' })).text)
      },
    }
    const models = { judge: ['small'], small: scriptedModel(['From small.'], { modelId: 'tiny-1' }) }
    const run = await runPlugin(plugin, { host, models })
    expect(run.result.text).toBe('From small.')
    expect(run.requests.map(({ modelName }) => modelName)).toEqual(['judge', 'small'])
    expect(run.events.find(({ type }) => type === 'turn:end').model.modelId).toBe('tiny-1')
  })

  it("lets onInput call the agent's own model", async () => {
    const onInput = async ({ generate, replace }) => replace((await generate({ prompt: 'Translate.' })).text)
    const { requests } = await runPlugin({ name: 'p', onInput }, { host, script: ['Bonjour.'] })
    expect(requests[1].prompt).toMatchObject([{ role: 'user', content: [text('Bonjour.')] }])
  })

  it.each([
    [{ error: { status: 529 } }, 'MODEL_FAILED', true],
    [{ text: ['Half ', 'a'], error: { status: 529 } }, 'MODEL_FAILED', true],
    [{ error: { status: 401 } }, 'MODEL_AUTH', false],
    [{ error: { status: 400, message: 'prompt is too long' } }, 'CONTEXT_TOO_LONG', false],
  ])('fails as scripted with %j', async (step, code, isOutage) => {
    const seen = []
    const plugin = { name: 'p', onModelError: (event) => void seen.push([event.error.code, event.isOutage]) }
    await expect(runPlugin(plugin, { host, script: [step] })).rejects.toMatchObject({ code })
    expect(seen).toEqual([[code, isOutage]])
  })

  it("keeps a failed run's finished calls in the history", async () => {
    const script = ['Hi.', { calls: [deploy('staging')] }, { error: { status: 400 } }]
    const first = await runPlugin(none, { host, script, tools: { deploy: 'Live on staging.' } })
    await expect(first.next('Deploy.')).rejects.toMatchObject({ code: 'MODEL_FAILED' })
    expect(JSON.stringify((await first.next('Well?')).requests)).toContain('Live on staging.')
  })

  it('reports a reply that was cut short', async () => {
    const run = await runPlugin(none, { host, script: [{ text: 'Half', finishReason: 'length' }] })
    expect(run.result.stopReason).toBe('maxTokens')
  })

  it('rejects when a hook or initAgent throws', async () => {
    const fail = () => {
      throw new Error('Oops.')
    }
    for (const hook of ['onAfterTurn', 'initAgent']) {
      await expect(runPlugin({ name: 'p', [hook]: fail }, { host })).rejects.toThrow(/Oops/)
    }
  })
})

describe.each(HOSTS.slice(1))('%s refuses', (host) => {
  it.each(['snapshot', 'session', 'limits'])('the option %s', async (option) => {
    await expect(runPlugin(none, { host, [option]: {} })).rejects.toThrow(`"${host}" cannot honour "${option}"`)
  })

  it('to resume with a decision missing', async () => {
    const run = await runPlugin(asking, { host, script: [{ calls: [deploy('a')] }], tools: { deploy: 'Live.' } })
    await expect(run.next('Never mind.')).rejects.toThrow(/needs a decision for every waiting call/)
  })
})

it('refuses an unknown host', async () => {
  await expect(runPlugin(none, { host: 'vercel' })).rejects.toThrow(/"host" must be one of "loop", "ai-sdk"/)
})
