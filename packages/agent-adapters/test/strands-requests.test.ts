import { createServer } from 'node:http'
import { strandsPlugin } from '@org/agent-adapters/strands'
import { SessionManager, SlidingWindowConversationManager, SummarizingConversationManager } from '@strands-agents/sdk'
import { InMemoryStorage } from '@strands-agents/sdk/storage'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { call, modelServer } from './support/model-server'
import { modelAt, snapshotOf, strandsApp, toolOf } from './support/strands-app'

const stock = toolOf('stock', () => 'A long list.')

/** A server that answers every request with the same status and body. */
async function fixedServer(status, type, body) {
  const server = createServer((_, response) => response.writeHead(status, { 'content-type': type }).end(body))
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  onTestFinished(() => void server.close().closeAllConnections())
  return modelAt(`http://127.0.0.1:${server.address().port}`)
}
const failing = (status, type, message) =>
  fixedServer(status, 'application/json', JSON.stringify({ type: 'error', error: { type, message } }))

describe('finish reasons', () => {
  test('a reply that filled the context window does not run its call, and leaves none unanswered', async () => {
    const run = vi.fn()
    const reply = { calls: [call('stock')], stop: 'model_context_window_exceeded' }
    const app = await strandsApp([reply, 'Ok.'], [], { tools: [toolOf('stock', run)] })
    await app.agent.invoke('Go.')
    expect([run.mock.calls, app.endings()]).toEqual([[], ['maxTokens']])
    expect(app.eventsOf('tool:end')).toMatchObject([{ status: 'error' }])
    await app.agent.invoke('Again.')
    expect(app.requests[1].lines).toEqual(['user: Go.', 'assistant: (interrupted)', 'user: Again.'])
  })

  test('a reply at its token limit is counted and no model error, and Strands still throws', async () => {
    const onModelError = vi.fn()
    const app = await strandsApp([{ text: 'Half', stop: 'max_tokens' }], [{ name: 'p', onModelError }])
    await expect(app.agent.invoke('Go.')).rejects.toMatchObject({ name: 'MaxTokensError' })
    expect([onModelError.mock.calls, app.endings()]).toEqual([[], ['maxTokens']])
    expect(app.eventsOf('usage')).toMatchObject([{ usage: { outputTokens: 10 } }])
  })

  test('a plugin can continue such a reply', async () => {
    const onAfterTurn = ({ finishReason, continueWith }) => finishReason === 'length' && continueWith('More.')
    const { agent } = await strandsApp([{ text: 'Half', stop: 'max_tokens' }, 'Rest.'], [{ name: 'p', onAfterTurn }])
    expect(String(await agent.invoke('Go.'))).toBe('Rest.')
  })
})

describe('models and tools', () => {
  test('useModel and offerTools last one turn, and a call of another tool is unknown', async () => {
    const small = await modelServer([[call('deploy')]])
    const deploy = vi.fn()
    function onBeforeTurn({ turn, useModel, offerTools }) {
      if (turn > 1) return
      useModel('small')
      offerTools(['stock'])
    }
    const { agent, requests, eventsOf } = await strandsApp(['Ok.'], [{ name: 'p', onBeforeTurn }], {
      tools: [stock, toolOf('deploy', deploy)],
      options: { models: { small: modelAt(small.url, 'claude-haiku-4-5') } },
    })
    await agent.invoke('Go.')
    expect([small.requests[0].tools, requests[0].tools, deploy.mock.calls]).toEqual([
      ['stock'],
      ['stock', 'deploy'],
      [],
    ])
    expect(eventsOf('usage').map(({ model }) => model.modelId)).toEqual(['claude-haiku-4-5', 'claude-sonnet-4-5'])
  })

  test('a model that is no Strands model is refused', () => {
    expect(() => strandsPlugin([], { models: { small: 'claude-haiku-4-5' } })).toThrow('Strands models')
  })

  test("generate is counted, has its own token limit, and stays out of the agent's stream", async () => {
    const answers = []
    const onBeforeTurn = async ({ generate }) =>
      void answers.push(await generate({ system: 'Be brief.', prompt: 'Title?', maxOutputTokens: 20 }))
    const script = [{ text: 'Aside', stop: 'max_tokens' }, 'Ok.']
    const { agent, requests, eventsOf } = await strandsApp(script, [{ name: 'p', onBeforeTurn }], { tools: [stock] })
    let streamed = ''
    for await (const { event } of agent.stream('Go.')) streamed += event?.delta?.text ?? ''
    expect([answers, streamed]).toMatchObject([[{ text: 'Aside', finishReason: 'length' }], 'Ok.'])
    expect(requests).toMatchObject([
      { system: 'Be brief.', tools: [], lines: ['user: Title?'], body: { max_tokens: 20 } },
      { body: { max_tokens: 1000 } },
    ])
    expect(eventsOf('usage').map(({ source }) => source)).toEqual(['plugin', 'turn'])
  })
})

describe('onModelError', () => {
  async function fallBack(model, plugins = []) {
    const backup = await modelServer(['From the backup.'])
    const errors = []
    function onModelError({ error, isOutage, canRetry, useModel, retry }) {
      errors.push({ code: error.code, isOutage, canRetry })
      if (!isOutage || !canRetry) return
      useModel('backup')
      retry()
    }
    const options = { models: { backup: modelAt(backup.url) } }
    const app = await strandsApp([], [{ name: 'p', onModelError }, ...plugins], { model, options, retryStrategy: null })
    return { errors, outcome: await app.agent.invoke('Go.').then(String, ({ name }) => name), ...app }
  }

  test.each([
    [429, 'rate_limit_error', 'Too many tokens per minute.', 'MODEL_FAILED', 'From the backup.'],
    [529, 'overloaded_error', 'Overloaded', 'MODEL_FAILED', 'From the backup.'],
    [400, 'invalid_request_error', 'Bad field.', 'MODEL_FAILED', 'ModelError'],
    [401, 'authentication_error', 'Bad key.', 'MODEL_AUTH', 'ModelError'],
    [
      400,
      'invalid_request_error',
      'prompt is too long: 300000 tokens',
      'CONTEXT_TOO_LONG',
      'ContextWindowOverflowError',
    ],
  ])('HTTP %i, %s: %s', async (status, type, message, code, expected) => {
    const { errors, outcome } = await fallBack(await failing(status, type, message))
    expect([errors[0].code, outcome]).toEqual([code, expected])
  })

  test.each([
    ['has gone out', [], false, 'ModelError'],
    ['is held back', [{ name: 'hold', onOutput() {} }], true, 'From the backup.'],
  ])('an overload in mid-stream, when its text %s', async (_, plugins, canRetry, expected) => {
    const events = [
      { type: 'message_start', message: { role: 'assistant', content: [], usage: { input_tokens: 1 } } },
      { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
      { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'Half' } },
      { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } },
    ]
    const body = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
    const { errors, outcome } = await fallBack(await fixedServer(200, 'text/event-stream', body), plugins)
    expect([errors, outcome]).toMatchObject([[{ isOutage: true, canRetry }], expected])
  })

  test('a plugin that always retries is stopped', async () => {
    const app = await strandsApp(() => ({ status: 500 }), [{ name: 'p', onModelError: ({ retry }) => retry() }])
    await expect(app.agent.invoke('Go.')).rejects.toMatchObject({ name: 'ModelError' })
    expect([app.requests.length, app.endings()]).toEqual([11, ['error']])
  })

  test('a cancel ends the wait for a retry', async () => {
    function onModelError({ retry }) {
      retry({ delayMs: 50_000 })
      setTimeout(() => agent.cancel())
    }
    const { agent, endings } = await strandsApp([{ status: 500 }], [{ name: 'p', onModelError }])
    expect([(await agent.invoke('Go.')).stopReason, endings()]).toEqual(['cancelled', ['cancelled']])
  })
})

describe('mask and compact', () => {
  function once(action) {
    return {
      name: 'edit',
      onBeforeTurn(event) {
        if (event.agent.appState.get('done') || !action(event)) return
        event.agent.appState.set('done', true)
      },
    }
  }
  const maskResult = once(({ messages, mask }) => {
    const message = messages.findIndex(({ role }) => role === 'tool')
    if (message >= 0) mask({ message, part: 0 }, 'Masked.')
    return message >= 0
  })
  const summarise = once(({ lastMessage, messages, compact }) => {
    if (lastMessage === 'Ask 2') compact({ before: messages.length - 1, summary: 'Ours.' })
    return lastMessage === 'Ask 2'
  })
  // Every call has the same id and result, so only the message's own id tells them apart.
  const repeating = ({ lines }) => (lines.at(-1).startsWith('result') ? 'Ok.' : [call('stock', {}, 'same')])

  test.each(['one object', 'snapshots', 'a session'])(
    'a sliding window neither lifts a mask nor passes it on, in %s',
    async (kind) => {
      const app = await strandsApp(repeating, [maskResult], { tools: [stock] })
      const storage = new InMemoryStorage()
      const config = () => ({
        conversationManager: new SlidingWindowConversationManager({ windowSize: 6 }),
        sessionManager: kind === 'a session' ? new SessionManager({ sessionId: 'chat', storage }) : undefined,
      })
      const messages = [
        { role: 'user', content: [{ text: 'Hi.' }] },
        { role: 'assistant', content: [{ text: 'Hello.' }] },
      ]
      let agent = app.create({ config: { ...config(), messages } })
      for (let ask = 0; ask < 4; ask++) {
        await agent.invoke('Count.')
        expect(JSON.stringify(agent.messages)).not.toContain('Masked.')
        if (kind === 'snapshots') agent = app.restart(snapshotOf(agent), { config: config() })
        // A session is saved before the window moves.
        await agent.sessionManager?.saveSnapshot({ target: agent, isLatest: true })
        if (kind === 'a session') agent = app.create({ config: config() })
      }
      const results = app.requests.filter((_, index) => index % 2 === 1).map(({ results }) => results.join(' '))
      expect(results).toEqual(['Masked.', 'Masked. A long list.', ...Array(2).fill('A long list. A long list.')])
    },
  )

  test('a summary outlasts the messages that a sliding window drops', async () => {
    const config = () => ({ conversationManager: new SlidingWindowConversationManager({ windowSize: 4 }) })
    const app = await strandsApp(() => 'Ok.', [summarise])
    let agent = app.create({ config: config() })
    for (let ask = 0; ask < 6; ask++) {
      await agent.invoke(`Ask ${ask}`)
      agent = app.restart(snapshotOf(agent), { config: config() })
    }
    const asks = app.requests.map(({ lines }) => lines.flatMap((line) => line.split('user: ')[1] ?? []).join())
    expect(asks.slice(2)).toEqual([
      'Ours.,Ask 2',
      'Ours.,Ask 2,Ask 3',
      'Ours.,Ask 2,Ask 3,Ask 4',
      'Ours.,Ask 3,Ask 4,Ask 5',
    ])
  })

  test("Strands' own summary keeps a mask on what is left", async () => {
    const summariser = await modelServer(['Theirs.'])
    const model = modelAt(summariser.url)
    const conversationManager = new SummarizingConversationManager({
      model,
      preserveRecentMessages: 4,
      summaryRatio: 0.4,
    })
    const script = ['Hello.', [call('stock')], 'Ok.', 'Bye.']
    const { agent, requests } = await strandsApp(script, [maskResult], { tools: [stock], conversationManager })
    await agent.invoke('Hi.')
    await agent.invoke('Count.')
    await conversationManager.reduce({ agent, model })
    await agent.invoke('Thanks.')
    expect([requests[3].lines[0], requests[3].results]).toEqual([expect.stringContaining('Theirs.'), ['Masked.']])
  })

  test('a plugin can compact and retry after a failed request', async () => {
    function onModelError({ messages, compact, retry }) {
      compact({ before: messages.length - 1, summary: 'Ours.' })
      retry()
    }
    const { agent, requests } = await strandsApp(['Hello.', { status: 413 }, 'Ok.'], [{ name: 'p', onModelError }])
    await agent.invoke('Hi.')
    await agent.invoke('Go.')
    expect([requests[2].lines, agent.messages.length]).toEqual([['user: Ours.', 'user: Go.'], 4])
  })

  test('an earlier snapshot in the same object takes a later mask back', async () => {
    const masker = {
      name: 'p',
      onBeforeTurn: ({ lastMessage, mask }) => lastMessage === 'Hide.' && mask({ message: 0, part: 0 }, 'Masked.'),
    }
    const { agent, requests } = await strandsApp(() => 'Ok.', [masker])
    await agent.invoke('Hi.')
    const earlier = snapshotOf(agent)
    await agent.invoke('Hide.')
    agent.loadSnapshot(earlier)
    await agent.invoke('Go.')
    expect(requests.map(({ lines }) => lines[0])).toEqual(['user: Hi.', 'user: Masked.', 'user: Hi.'])
  })
})

test('a message that the app changes in place is sent as it is now', async () => {
  const { agent, requests } = await strandsApp([[call('stock', { n: 1 })], 'Ok.', 'Ok.'], [], { tools: [stock] })
  await agent.invoke('Go.')
  const [[text], [use], [result]] = agent.messages.map(({ content }) => content)
  text.text = 'Count.'
  use.input.n = 2
  result.content[0].text = 'Short.'
  await agent.invoke('Again.')
  expect(requests[2].lines.slice(0, 3)).toEqual(['user: Count.', 'call: stock {"n":2}', 'result: Short.'])
})
