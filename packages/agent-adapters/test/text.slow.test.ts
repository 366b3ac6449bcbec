import { describe, expect, test } from 'vitest'
import { ADAPTERS, HOSTS, startApp } from './support/hosts'
import { call } from './support/model-server'

const SECRET = 'hunter2'
const tools = { deploy: () => 'Live.' }
const hide = ({ text, replace }) => text.includes(SECRET) && replace(text.replaceAll(SECRET, '[hidden]'))
const refuse = ({ text, block }) => text.includes(SECRET) && block('Not that.')
const fail = ({ text }) => text.includes(SECRET) && JSON.parse('{')
const hang = ({ text }) => text.includes(SECRET) && new Promise(() => {})
const byWord = (text) => text.lastIndexOf(' ') + 1
const deltasOf = (app) => app.eventsOf('text:delta').map(({ text }) => text)

/** Everywhere that a reply's text may go. */
const everything = async (app, chat = app.chat) =>
  JSON.stringify([app.shown, app.events, app.requests, await chat.history(), await chat.save(), chat.agent.messages])

describe.each(HOSTS)('onInput in $name', (host) => {
  test('each plugin sees the text as the one before left it, and the model gets the last, after a restart too', async () => {
    const seen = []
    const plugins = [
      { name: 'hide', onInput: hide },
      { name: 'shout', onInput: ({ text, replace }) => seen.push(text) && replace(text.toUpperCase()) },
      { name: 'watch', onBeforeTurn: ({ lastMessage }) => void seen.push(lastMessage) },
    ]
    const app = await startApp(host, { script: () => 'Ok.', plugins })
    await app.chat.ask(`It is ${SECRET}.`)
    const restored = await app.reopen(app.chat)
    await restored.ask('Thanks.')
    expect(seen).toEqual(['It is [hidden].', 'IT IS [HIDDEN].', 'Thanks.', 'THANKS.'])
    expect(app.requests[1].lines).toEqual(['user: IT IS [HIDDEN].', 'assistant: Ok.', 'user: THANKS.'])
    expect(JSON.stringify([app.events, app.requests, restored.agent.messages])).not.toContain(SECRET)
    // In the AI SDK the app owns the history.
    expect(JSON.stringify(await restored.history()).includes(SECRET)).toBe(host.column === 'AI SDK')
  })

  test.each([
    ['blocks', refuse, /^Not that\.$/],
    ['throws', fail, /"guard" failed/],
    ['never settles', hang, /"guard" failed/],
  ])('a message is never sent, now or later, when a plugin %s', async (_, onInput, answer) => {
    const flags = []
    const undo = { name: 'undo', onInput: ({ blocked, text, replace }) => flags.push(blocked) && replace(text) }
    const plugins = [{ name: 'guard', onInput }, undo]
    const app = await startApp(host, { script: () => 'Ok.', plugins, hookTimeoutMs: 50 })
    await app.chat.ask('One.')
    expect(await app.chat.ask(SECRET)).toMatch(answer)
    expect(app.eventsOf('invoke:end')[1].result).toMatchObject({
      stopReason: 'stopped',
      stoppedBy: { plugin: 'guard' },
    })
    await app.chat.ask('Two.')
    await (await app.reopen(app.chat)).ask('Three.')
    expect(flags).toEqual([false, true, false, false])
    const whole = ['user: One.', 'assistant: Ok.', 'user: Two.', 'assistant: Ok.', 'user: Three.']
    expect(app.requests.map(({ lines }) => lines)).toEqual([1, 3, 5].map((length) => whole.slice(0, length)))
  })

  test('a block holds for its own message, and an equal one is judged anew', async () => {
    const verdicts = [true, false, true]
    const plugins = [{ name: 'guard', onInput: ({ block }) => verdicts.shift() && block('Not now.') }]
    const app = await startApp(host, { script: () => 'Ok.', plugins })
    const answers = [await app.chat.ask('Go.'), await app.chat.ask('Go.'), await app.chat.ask('Go.')]
    expect([answers, app.requests.map(({ lines }) => lines)]).toEqual([
      ['Not now.', 'Ok.', 'Not now.'],
      [['user: Go.']],
    ])
  })

  test("a plugin's own message skips the hook, after a restart too", async () => {
    const seen = []
    const plugin = {
      name: 'more',
      onInput: ({ text }) => void seen.push(text),
      onAfterTurn: ({ turn, continueWith }) => turn === 1 && continueWith('Check it.'),
    }
    const app = await startApp(host, { script: () => 'Ok.', plugins: [plugin] })
    await app.chat.ask('One.')
    await (await app.reopen(app.chat)).ask('Two.')
    expect(seen).toEqual(['One.', 'Two.'])
  })
})

describe.each(ADAPTERS)('a history that no plugin has seen, in $name', (host) => {
  test('an older message that is blocked is left out, and the run continues', async () => {
    const plugins = []
    const app = await startApp(host, { script: () => 'Ok.', plugins })
    await app.chat.ask('One.')
    await app.chat.ask(SECRET)
    plugins.push({ name: 'guard', onInput: refuse })
    expect(await (await app.reopen(app.chat)).ask('Two.')).toBe('Ok.')
    expect(app.requests[2].lines.filter((line) => line.startsWith('user'))).toEqual(['user: One.', 'user: Two.'])
  })
})

describe.each(HOSTS)('onOutput in $name', (host) => {
  test.each([undefined, 'Hm.'])(
    'a reply that is left with no text is not sent again (reasoning: %s)',
    async (thinking) => {
      const plugins = [{ name: 'strip', onOutput: ({ text, replace }) => replace(text.replace(SECRET, '')) }]
      const app = await startApp(host, { script: [{ thinking, text: SECRET }, 'Ok.'], plugins })
      await app.chat.ask('One.')
      await app.chat.ask('Two.')
      expect(app.requests[1].lines).toEqual(['user: One.', 'user: Two.'])
      expect(app.requests[1].body.messages.map(({ role }) => role)).not.toContain('assistant')
    },
  )

  test.each([undefined, byWord])(
    'replaced text is in no stream, event, request or history (%#)',
    async (splitOutput) => {
      const seen = []
      const watch = { name: 'watch', onAfterTurn: ({ message }) => void seen.push(message.content[0].text) }
      const script = [{ text: `Using ${SECRET} now.`, calls: [call('deploy')] }, `It was ${SECRET} all along.`]
      const app = await startApp(host, {
        script,
        tools,
        plugins: [watch, { name: 'hide', onOutput: hide, splitOutput }],
      })
      expect(await app.chat.ask('Ship.')).toBe('It was [hidden] all along.')
      expect([seen, app.ran.length]).toEqual([['Using [hidden] now.', 'It was [hidden] all along.'], 1])
      expect(deltasOf(app).join('')).toBe(seen.join(''))
      expect(await everything(app)).not.toContain(SECRET)
    },
  )

  test('without splitOutput the hook gets the whole text, though a plugin before it streams', async () => {
    const seen = []
    const plugins = [
      { name: 'hide', onOutput: hide, splitOutput: byWord },
      { name: 'whole', onOutput: ({ text }) => void seen.push(text) },
    ]
    const app = await startApp(host, { script: [`It was ${SECRET} all along.`], plugins })
    await app.chat.ask('Tell.')
    expect([seen, deltasOf(app)]).toEqual(Array(2).fill(['It was [hidden] all along.']))
  })

  test.each([
    ['blocks', refuse, /^Not that\.$/],
    ['throws', fail, /"guard" failed/],
    ['never settles', hang, /"guard" failed/],
  ])('a reply goes nowhere and its calls do not run when a plugin %s', async (_, onOutput, answer) => {
    const seen = []
    const later = {
      name: 'later',
      onOutput: ({ blocked }) => void seen.push(blocked),
      onAfterTurn: ({ message, usage }) => void seen.push([message.content[0].text, usage.inputTokens]),
    }
    const script = [{ text: `Using ${SECRET} now.`, calls: [call('deploy')] }, 'Ok.']
    const app = await startApp(host, {
      script,
      tools,
      plugins: [{ name: 'guard', onOutput }, later],
      hookTimeoutMs: 50,
    })
    const text = await app.chat.ask('Ship.')
    expect([text, seen]).toEqual([expect.stringMatching(answer), [true, [text, 100]]])
    expect(app.eventsOf('invoke:end')[0].result).toMatchObject({
      text,
      stopReason: 'stopped',
      stoppedBy: { plugin: 'guard' },
    })
    await app.chat.ask('Again.')
    expect([app.ran, app.requests[1].lines]).toEqual([[], ['user: Ship.', `assistant: ${text}`, 'user: Again.']])
    expect(await everything(app)).not.toContain(SECRET)
  })

  test('after a block in mid-stream, nothing more is released, and history holds only its message', async () => {
    const plugins = [{ name: 'guard', onOutput: refuse, splitOutput: byWord }]
    const app = await startApp(host, { script: [`It was ${SECRET} and afterwards.`, 'Ok.'], plugins })
    await app.chat.ask('Tell.')
    expect(app.eventsOf('invoke:end')[0].result.text).toBe('Not that.')
    await app.chat.ask('Again.')
    expect(await everything(app)).not.toMatch(/hunter2|afterwards/)
    // The AI SDK builds its history from what was streamed.
    expect(app.requests[1].lines.at(-2)).toMatch(/Not that\.$/)
  })

  test('a cancel while the hook waits releases none of the text', async () => {
    const caller = new AbortController()
    const onOutput = ({ text }) => text.includes(SECRET) && new Promise(() => caller.abort())
    const app = await startApp(host, { script: [`It is ${SECRET}.`, 'Ok.'], plugins: [{ name: 'slow', onOutput }] })
    await app.chat.ask('Tell.', { signal: caller.signal }).catch(() => {})
    await expect.poll(app.endings, { timeout: 30_000 }).toEqual(['cancelled'])
    expect(await app.chat.ask('Again.')).toBe('Ok.')
    expect(await everything(app)).not.toContain(SECRET)
  })

  test('text that waited when its stream broke is never released', async () => {
    const plugin = { name: 'hide', onOutput: hide, onModelError: ({ retry }) => retry() }
    const app = await startApp(host, {
      script: [{ text: `It is ${SECRET}`, breaks: true }, 'Whole.'],
      plugins: [plugin],
    })
    expect(await app.chat.ask('Tell.')).toBe('Whole.')
    expect(await everything(app)).not.toContain(SECRET)
  })
})

describe.each(HOSTS.filter(({ column, streamed }) => column === 'Our loop' || (streamed && column !== 'LangChain')))(
  'splitOutput in $name',
  (host) => {
    test.each([
      ['throws', () => JSON.parse('{')],
      ['returns too much', (text) => text.length + 1],
      ['returns a promise', async () => 1],
    ])('the reply is blocked when it %s', async (_, splitOutput) => {
      const app = await startApp(host, {
        script: [`${SECRET} it is.`],
        plugins: [{ name: 'p', onOutput() {}, splitOutput }],
      })
      expect(await app.chat.ask('Tell.')).toContain('"p" failed')
      expect(await everything(app)).not.toContain(SECRET)
    })
  },
)

describe.each(HOSTS)('onInvokeEnd in $name', (host) => {
  test('runs once for each ending, and what it writes after an answer is saved', async () => {
    const endings = []
    const plugin = {
      name: 'end',
      onInput: refuse,
      async onInvokeEnd({ result, error, messages, agent }) {
        await new Promise(setImmediate)
        endings.push([result?.stopReason ?? error.message, messages.at(-1).content[0].text])
        agent.appState.set('ended', endings.length)
      },
    }
    const app = await startApp(host, { script: ['Ok.', { status: 400 }], plugins: [plugin] })
    await app.chat.ask('One.')
    expect(endings).toEqual([['endTurn', 'Ok.']])
    const restored = await app.reopen(app.chat)
    const seen = []
    plugin.onInput = (event) => seen.push(event.agent.appState.get('ended')) && refuse(event)
    await restored.ask(SECRET)
    await expect(restored.ask('Two.')).rejects.toThrow()
    expect(seen).toEqual([1, 2])
    expect(endings.slice(1)).toEqual([
      ['stopped', 'Ok.'],
      [expect.stringContaining('Scripted failure'), 'Two.'],
    ])
  })

  test('a throw is reported, and the answer stands', async () => {
    const app = await startApp(host, {
      script: ['Ok.'],
      plugins: [{ name: 'end', onInvokeEnd: () => JSON.parse('{') }],
    })
    expect(await app.chat.ask('Hi.')).toBe('Ok.')
    expect(app.eventsOf('plugin:error')).toMatchObject([{ plugin: 'end', hook: 'onInvokeEnd' }])
  })
})
