import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { ADAPTERS, HOSTS, startApp } from './support/hosts'
import { call } from './support/model-server'

const OWN = 'claude-sonnet-4-5'
const models = { small: 'claude-haiku-4-5', large: 'claude-opus-4-5' }
const tools = { stock: ({ n = 0 }) => `Stock ${n}`, deploy: () => 'Live.' }
const modelsOf = (app) => app.requests.map(({ body }) => body.model)
const always = { name: 'always', onModelError: ({ retry }) => retry() }

/** A plugin that does `action` before the first turn for which `when` holds. */
function once(when, action) {
  let isDone = false
  return {
    name: 'once',
    onBeforeTurn(event) {
      if (isDone || !when(event)) return
      isDone = true
      action(event)
    },
  }
}
const atTurn = (wanted, action) => once(({ turn }) => turn === wanted, action)
const masking = (message, part = 0) => atTurn(2, ({ mask }) => mask({ message, part }, 'Masked.'))

describe.each(HOSTS)('failed model calls in $name', (host) => {
  test('a retry is another attempt at the same turn, with the model, tools and history that the plugin chose', async () => {
    const seen = []
    const plugin = {
      name: 'fallback',
      onBeforeTurn: ({ turn, addContext }) => seen.push(turn) && addContext('Note'),
      onModelError({ error, model, attempt, canRetry, retry, useModel, offerTools, mask }) {
        seen.push([error.code, model.modelId, attempt, canRetry])
        if (attempt === 1) mask({ message: 0, part: 0 }, 'Short.')
        else useModel('small')
        offerTools(['stock'])
        retry({ delayMs: 1 })
      },
    }
    const script = [
      { status: 400, message: 'prompt is too long: 9 tokens > 8 maximum' },
      { status: 529 },
      [call('stock')],
      'Ok.',
    ]
    const app = await startApp(host, { script, tools, models, plugins: [plugin] })
    expect(await app.chat.ask('Long.')).toBe('Ok.')
    expect(seen).toEqual([1, ['CONTEXT_TOO_LONG', OWN, 1, true], ['MODEL_FAILED', OWN, 2, true], 2])
    expect(modelsOf(app)).toEqual([OWN, OWN, models.small, OWN])
    expect(app.requests[2]).toMatchObject({ tools: ['stock'], lines: ['user: Short.', 'user: Note'] })
    expect(app.eventsOf('usage').map(({ model }) => model.modelId)).toEqual([models.small, OWN])
    expect([app.eventsOf('turn:start').length, app.eventsOf('turn:retry').length, app.endings()]).toEqual([
      2,
      2,
      ['endTurn'],
    ])
  })

  test('a plugin that always retries gets ten retries, and then the run fails', async () => {
    const app = await startApp(host, { script: () => ({ status: 500 }), plugins: [always] })
    await expect(app.chat.ask('Hi.')).rejects.toThrow()
    expect([app.requests.length, app.endings()]).toEqual([11, ['error']])
  })

  test('a reply that breaks in mid-stream is retried only if its text can be taken back', async () => {
    const script = [{ text: 'Half of', calls: [call('deploy')], breaks: true }, 'Whole.']
    const app = await startApp(host, { script, tools, plugins: [always] })
    const text = await app.chat.ask('Hi.').catch(() => 'Failed.')
    const hasLeft = host.column === 'Strands' || host.streamed
    expect([text, app.requests.length, app.ran]).toEqual(hasLeft ? ['Failed.', 1, []] : ['Whole.', 2, []])
  })

  test("a throw in the hook is reported, and the caller gets the model's error", async () => {
    const plugins = [{ name: 'p', onModelError: () => JSON.parse('{') }]
    const app = await startApp(host, { script: [{ status: 400 }], plugins })
    await expect(app.chat.ask('Hi.')).rejects.toThrow(/Scripted failure/)
    expect(app.eventsOf('plugin:error')).toMatchObject([{ plugin: 'p', hook: 'onModelError' }])
  })

  test('a cancel ends the wait for a retry', async () => {
    const caller = new AbortController()
    const onModelError = ({ retry }) => setImmediate(() => caller.abort()) && retry({ delayMs: 600_000 })
    const app = await startApp(host, { script: [{ status: 500 }], plugins: [{ name: 'p', onModelError }] })
    await app.chat.ask('Hi.', { signal: caller.signal }).catch(() => {})
    await expect.poll(app.endings, { timeout: 30_000 }).toEqual(['cancelled'])
    expect(app.requests).toHaveLength(1)
  })
})

describe.each(HOSTS)('finish reasons in $name', (host) => {
  describe.each([
    ['max_tokens', 'length', 'maxTokens'],
    ['model_context_window_exceeded', 'length', 'maxTokens'],
    ['refusal', 'content-filter', 'contentFiltered'],
  ])('%s', (stop, finishReason, stopReason) => {
    test.each([[[]], [[call('deploy')]]])(
      'ends the run, runs no call, and leaves a usable history (%#)',
      async (calls) => {
        const seen = []
        const plugins = [{ name: 'watch', onAfterTurn: (event) => void seen.push(event.finishReason) }]
        const app = await startApp(host, { script: [{ text: 'Part', calls, stop }, 'Ok.'], tools, plugins })
        // Strands throws at the output limit.
        await app.chat.ask('Ship.').catch(() => {})
        expect([app.ran, app.endings(), seen]).toEqual([[], [stopReason], [finishReason]])
        expect(await app.chat.ask('Again.')).toBe('Ok.')
        const { lines, results } = app.requests[1]
        expect([app.ran, lines.filter((line) => line.startsWith('call')).length]).toEqual([[], results.length])
      },
    )
  })
})

describe.each(HOSTS)('request actions in $name', (host) => {
  test('useModel lasts one turn, the first plugin wins, and events name the model that answered', async () => {
    const choose = (name) => ({ name, onBeforeTurn: ({ turn, useModel }) => turn === 1 && useModel(name) })
    const app = await startApp(host, {
      script: [[call('stock')], 'Ok.'],
      tools,
      models,
      plugins: [choose('small'), choose('large')],
    })
    await app.chat.ask('Hi.')
    expect([modelsOf(app), app.requests[0].tools]).toEqual([
      [models.small, OWN],
      ['stock', 'deploy'],
    ])
    for (const type of ['turn:start', 'turn:end', 'usage'])
      expect(app.eventsOf(type).map(({ model }) => model.modelId)).toEqual([models.small, OWN])
  })

  test('offerTools narrows one turn, and a call of another tool is answered as unknown', async () => {
    const seen = []
    const watch = { name: 'watch', onBeforeTurn: ({ tools }) => void seen.push(tools.map(({ name }) => name)) }
    const plugins = [atTurn(1, ({ offerTools }) => offerTools(['stock'])), watch]
    const app = await startApp(host, { script: [[call('deploy'), call('stock')], 'Ok.'], tools, plugins })
    await app.chat.ask('Hi.')
    expect([seen, app.requests.map(({ tools }) => tools)]).toEqual(Array(2).fill([['stock'], ['stock', 'deploy']]))
    expect([app.ran, app.requests[1].results]).toEqual([
      [['stock', {}]],
      [expect.stringContaining('no tool named "deploy"'), 'Stock 0'],
    ])
  })

  test.each([
    ['model name', ({ useModel }) => useModel('tiny'), /tiny/],
    ['tool name', ({ offerTools }) => offerTools(['stok']), /stok/],
    ['index', ({ mask }) => mask({ message: 9, part: 0 }, 'x'), /message 9/],
    ['part, which is a call', ({ mask }) => mask({ message: 1, part: 0 }, 'x'), /tool-call/],
  ])('a wrong %s is an error that names the plugin, and changes nothing', async (_, action, message) => {
    const app = await startApp(host, { script: [[call('stock')], 'Ok.'], tools, models, plugins: [atTurn(2, action)] })
    await app.chat.ask('Hi.')
    expect(app.eventsOf('plugin:error')).toMatchObject([
      { plugin: 'once', error: { message: expect.stringMatching(message) } },
    ])
    expect(app.requests[1].lines).toEqual(['user: Hi.', 'call: stock {}', 'result: Stock 0'])
  })

  test('masks of a user message, a reply and one of two results last through a restart', async () => {
    const plugin = atTurn(2, ({ mask }) => {
      for (const [message, part] of [
        [0, 0],
        [1, 0],
        [2, 1],
      ])
        mask({ message, part }, `Mask ${message}`)
    })
    const script = [{ text: 'Looking.', calls: [call('stock', { n: 1 }), call('stock', { n: 2 })] }, 'Ok.', 'Bye.']
    const app = await startApp(host, { script, tools, plugins: [plugin] })
    await app.chat.ask('Count.')
    const restored = await app.reopen(app.chat)
    await restored.ask('Thanks.')
    const masked = [
      'user: Mask 0',
      'assistant: Mask 1',
      'call: stock {"n":1}',
      'call: stock {"n":2}',
      'result: Stock 1',
      'result: Mask 2',
    ]
    expect([app.requests[1].lines, app.requests[2].lines]).toEqual([
      masked,
      [...masked, 'assistant: Ok.', 'user: Thanks.'],
    ])
    expect(JSON.stringify(restored.agent.messages)).not.toMatch(/Count\.|Looking|Stock 2/)
    // A framework's history stays whole.
    expect(JSON.stringify(await restored.history()).includes('Stock 2')).toBe(ADAPTERS.includes(host))
  })

  test('a later message or result that equals a masked one is not masked', async () => {
    const plugin = atTurn(2, ({ mask }) => [0, 2].map((message) => mask({ message, part: 0 }, 'Masked.')))
    const script = (_, index) => (index % 2 ? 'Ok.' : [call('stock', {}, 'call_0')])
    const app = await startApp(host, { script, tools, plugins: [plugin] })
    await app.chat.ask('Count.')
    await app.chat.ask('Count.')
    await (await app.reopen(app.chat)).ask('Count.')
    expect(app.requests[5].results).toEqual(['Masked.', 'Stock 0', 'Stock 0'])
    expect(app.requests[5].lines.filter((line) => line.startsWith('user'))).toEqual([
      'user: Masked.',
      'user: Count.',
      'user: Count.',
    ])
  })

  test('compact keeps a call with its result, and summaries and masks build on each other through restarts', async () => {
    const actions = {
      'Two.': ({ compact }) => compact({ before: 2, summary: 'First summary.' }),
      'Three.': ({ mask }) => mask({ message: 2, part: 0 }, 'Masked.'),
      'Four.': ({ compact, messages }) => compact({ before: messages.length - 2, summary: 'Second summary.' }),
    }
    const plugins = [{ name: 'p', onBeforeTurn: (event) => actions[event.lastMessage]?.(event) }]
    const app = await startApp(host, {
      script: (_, index) => (index ? `Reply ${index}` : [call('stock')]),
      tools,
      plugins,
    })
    let { chat } = app
    for (const text of ['One.', 'Two.', 'Three.', 'Four.', 'Five.']) {
      await chat.ask(text)
      chat = await app.reopen(chat)
    }
    expect(app.requests[2].lines.slice(0, 3)).toEqual(['user: First summary.', 'call: stock {}', 'result: Stock 0'])
    expect(app.requests[3].lines.slice(0, 3)).toEqual(['user: First summary.', 'call: stock {}', 'result: Masked.'])
    expect(app.requests[5].lines).toEqual([
      'user: Second summary.',
      'assistant: Reply 3',
      'user: Four.',
      'assistant: Reply 4',
      'user: Five.',
    ])
  })
})

describe.each(ADAPTERS)("the framework's own trimming in $name", (host) => {
  /**
   * Every exchange is the same four messages, with the same call id. The result of number `masked` gets a mask.
   * The AI SDK's messages have no ids, so there the last replies differ: otherwise a trim would look like a regenerate.
   */
  async function sameExchanges(count, masked) {
    const when = ({ turn, messages }) => turn === 2 && messages.length === masked * 4 + 3
    const plugins = [once(when, ({ mask }) => mask({ message: masked * 4 + 2, part: 0 }, 'Masked.'))]
    const replyAt = (index) => (host.column === 'AI SDK' ? `Reply ${index}` : 'Ok.')
    const script = (_, index) => (index % 2 ? replyAt(index) : [call('stock', {}, 'call_0')])
    const app = await startApp(host, { script, tools, plugins })
    for (let done = 0; done < count; done++) await app.chat.ask('Count.')
    return app
  }

  describe.each([false, true])('with a restart: %s', (restarts) => {
    async function trimAndAsk(app, count, text) {
      await app.chat.trim(count)
      await (restarts ? await app.reopen(app.chat) : app.chat).ask(text)
      return app.requests.at(-1)
    }

    test('does not lift a mask', async () => {
      const plugins = [masking(4)]
      const app = await startApp(host, { script: ['Hello.', [call('stock')], 'Ok.', 'Bye.'], tools, plugins })
      await app.chat.ask('Hi.')
      await app.chat.ask('Count.')
      const { lines } = await trimAndAsk(app, 2, 'Thanks.')
      expect(lines).toEqual(['user: Count.', 'call: stock {}', 'result: Masked.', 'assistant: Ok.', 'user: Thanks.'])
    })

    test('does not move a mask among equal messages', async () => {
      const { results } = await trimAndAsk(await sameExchanges(3, 1), 4, 'Count.')
      expect(results).toEqual(['Masked.', 'Stock 0', 'Stock 0'])
    })

    test.each([1, 2])('does not hand the mask of a dropped message to an equal one (%i exchanges)', async (count) => {
      const { results } = await trimAndAsk(await sameExchanges(count, 0), 4, 'Count.')
      expect(results).toEqual(Array(count).fill('Stock 0'))
    })

    test('keeps a summary whose messages it dropped', async () => {
      const plugins = [
        once(
          ({ lastMessage }) => lastMessage === 'Two.',
          ({ compact }) => compact({ before: 2, summary: 'Summary.' }),
        ),
      ]
      const app = await startApp(host, { script: (_, index) => `Reply ${index}`, plugins })
      await app.chat.ask('One.')
      await app.chat.ask('Two.')
      const { lines } = await trimAndAsk(app, 2, 'Three.')
      expect(lines).toEqual(['user: Summary.', 'user: Two.', 'assistant: Reply 1', 'user: Three.'])
    })
  })
})

describe.each(HOSTS)('generate in $name', (host) => {
  test.each([
    'onInput',
    'onBeforeTurn',
    'onOutput',
    'onAfterTurn',
    'onToolInput',
    'onToolCall',
    'onToolRun',
    'onToolResult',
    'onInvokeEnd',
  ])('in %s it fires no hook, shows nowhere, and is counted', async (hook) => {
    const answers = []
    const turns = []
    async function generateOnce({ generate }) {
      if (answers.length === 0) answers.push((await generate({ prompt: 'Aside?', system: 'Judge.' })).text)
    }
    const watch = { name: 'watch', onAfterTurn: ({ turn }) => void turns.push(turn) }
    const script = ({ system, results }) =>
      system === 'Judge.' ? 'Verdict' : results.length > 0 ? 'Ok.' : { text: 'Looking.', calls: [call('stock')] }
    const app = await startApp(host, { script, tools, plugins: [{ name: 'judge', [hook]: generateOnce }, watch] })
    expect(await app.chat.ask('Hi.')).toBe('Ok.')
    expect([answers, turns]).toEqual([['Verdict'], [1, 2]])
    expect(app.requests.find(({ system }) => system === 'Judge.')).toMatchObject({ lines: ['user: Aside?'], tools: [] })
    expect(JSON.stringify([app.shown, app.events, await app.chat.history()])).not.toContain('Verdict')
    expect(app.eventsOf('usage').filter(({ source }) => source !== 'turn')).toMatchObject([
      { source: 'plugin', plugin: 'judge' },
    ])
    expect(app.eventsOf('invoke:end')[0].result.usage.inputTokens).toBe(300)
  })

  test('it takes a model, a schema and a limit, and its time does not count against the hook', async () => {
    let generated = null
    async function onBeforeTurn({ generate }) {
      generated = await generate({
        prompt: 'Safe?',
        model: 'small',
        output: z.object({ safe: z.boolean() }),
        maxOutputTokens: 7,
      })
    }
    const slowly = () => new Promise((resolve) => setTimeout(resolve, 400, '{"safe":true}'))
    const app = await startApp(host, {
      script: [slowly, 'Ok.'],
      models,
      plugins: [{ name: 'p', onBeforeTurn }],
      hookTimeoutMs: 200,
    })
    await app.chat.ask('Hi.')
    expect([generated, app.eventsOf('plugin:error')]).toMatchObject([
      { output: { safe: true }, usage: { inputTokens: 100 } },
      [],
    ])
    expect(app.requests.map(({ body }) => body.max_tokens === 7)).toEqual([true, false])
    expect(app.eventsOf('usage').map(({ model }) => model.modelId)).toEqual([models.small, OWN])
  })

  test('a guard whose own model call fails blocks, and onModelError does not hear of it', async () => {
    const plugins = [{ name: 'judge', onInput: ({ generate }) => generate({ prompt: 'Safe?' }) }, always]
    const app = await startApp(host, { script: [{ status: 400 }], plugins })
    expect(await app.chat.ask('Hi.')).toContain('"judge" failed')
    expect(app.requests).toHaveLength(1)
  })
})
