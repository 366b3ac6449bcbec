import { describe, expect, it } from 'vitest'
import { assertSendable, calling, results, setup, spyTool } from './setup'

const CLAUDE = { provider: 'anthropic.messages', modelId: 'claude-haiku-5-5' }
const tools = [spyTool('t')]
const loop = (turns, more) => [...Array(turns - 1).fill({ ...calling('t'), ...more }), { text: 'ok', ...more }]
const saying = (name, onBeforeTurn) => ({ name, onBeforeTurn })
const count = (value, text) => JSON.stringify(value).split(text).length - 1
const added = (of) => of('turn:start').map(({ context }) => context.map(({ text }) => text).join('+'))

describe('ephemeral context', () => {
  const clock = saying('clock', ({ turn, addContext }) => addContext(`<t${turn}>`))

  it('ends one request, and is neither stored nor sent again', async () => {
    const { agent, model, of } = setup(loop(2), { tools, plugins: [clock], systemPrompt: 'Help.' })
    await agent.invoke('go')
    expect(model.requests[0].prompt).toEqual([
      { role: 'system', content: 'Help.' },
      {
        role: 'user',
        content: [
          { type: 'text', text: 'go' },
          { type: 'text', text: '<t1>' },
        ],
      },
    ])
    expect([count(model.requests[1].prompt, '<t1>'), count(agent.snapshot(), '<t')]).toEqual([0, 0])
    expect(of('turn:start')[1].context).toEqual([{ plugin: 'clock', text: '<t2>' }])
  })

  it('joins the last result for an unknown model, and follows it for Claude', async () => {
    const [unknown, claude] = [undefined, CLAUDE].map((as) => setup(loop(2), { as, tools, plugins: [clock] }))
    await Promise.all([unknown.agent.invoke('go'), claude.agent.invoke('go')])
    expect(results(unknown.model.requests[1].prompt)).toEqual(['t done\n\n<t2>'])
    expect(claude.model.requests[1].prompt.at(-1)).toEqual({ role: 'user', content: [{ type: 'text', text: '<t2>' }] })
  })

  it("joins one plugin's texts by key, and skips empty ones", async () => {
    const plugin = saying('p', ({ addContext }) => [
      addContext('a'),
      addContext('b', { key: 'k' }),
      addContext('c'),
      addContext(' '),
    ])
    const { agent, of } = setup(['ok'], { plugins: [plugin] })
    await agent.invoke('go')
    expect(added(of)).toEqual(['a\n\nc+b'])
  })
})

describe('retained context', () => {
  const retained = { tools, contextDelivery: 'retained', promptCaching: false }

  it.each([undefined, CLAUDE])('is sent when it changes, and each request extends the last (%o)', async (as) => {
    const plugin = saying('rules', ({ turn, addContext }) => {
      if (turn <= 30) addContext('STEADY', { key: 'a', withdrawal: 'NO-LONGER-A' })
      if (turn % 4 < 2) addContext('FLICKER', { key: 'b', withdrawal: 'NO-LONGER-B' })
    })
    const { agent, model, of } = setup(loop(33), { ...retained, as, plugins: [plugin] })
    await agent.invoke('go')
    const prompts = model.requests.map(({ prompt }) => prompt)
    for (const [index, prompt] of prompts.slice(1).entries())
      expect(prompt.slice(0, prompts[index].length)).toEqual(prompts[index])
    expect(['STEADY', 'NO-LONGER-A'].map((text) => count(prompts.at(-1), text))).toEqual([1, 1])
    expect(added(of).slice(0, 6)).toEqual(['STEADY+FLICKER', 'NO-LONGER-B', '', 'FLICKER', '', 'NO-LONGER-B'])
    expect(count(agent.messages, 'STEADY')).toBe(0)
  })

  it('is sent again after a lapse without a withdrawal, and not withdrawn by a throw', async () => {
    const lapsing = saying('lapsing', ({ turn, addContext }) => turn !== 2 && addContext('A'))
    const failing = saying('failing', ({ turn, addContext }) =>
      turn === 2 ? Promise.reject(1) : addContext('B', { withdrawal: 'not B' }),
    )
    const { agent, of } = setup(loop(3), { ...retained, plugins: [lapsing, failing] })
    await agent.invoke('go')
    expect(added(of)).toEqual(['A+B', '', 'A'])
  })

  it('is withdrawn key by key, except where the plugin keeps it', async () => {
    const plugin = saying('p', ({ turn, addContext, keepContext }) => {
      if (turn === 2) return keepContext('a')
      for (const key of ['a', 'b']) addContext(key, { key, withdrawal: `not ${key}` })
    })
    const { agent, of } = setup(loop(3), { ...retained, plugins: [plugin] })
    await agent.invoke('go')
    expect(added(of)).toEqual(['a+b', 'not b', 'b'])
  })

  it('stays in place through a restore, and is dropped by a change of delivery', async () => {
    const plugins = [saying('p', ({ addContext }) => addContext('NOTE'))]
    const first = setup(loop(2), { ...retained, plugins })
    await first.agent.invoke('one')
    const snapshot = first.agent.snapshot()
    const [same, changed] = [setup(['ok'], { ...retained, plugins, snapshot }), setup(['ok'], { tools, snapshot })]
    await Promise.all([same.agent.invoke('two'), changed.agent.invoke('two')])
    expect(same.model.requests[0].prompt.slice(0, 3)).toEqual(first.model.requests[1].prompt)
    expect([count(same.model.requests[0].prompt, 'NOTE'), count(changed.model.requests[0].prompt, 'NOTE')]).toEqual([
      1, 0,
    ])
  })

  it('is not recorded for a turn that was stopped', async () => {
    const plugin = saying('p', ({ addContext, stop, lastMessage }) => [
      addContext('NOTE'),
      lastMessage === 'one' && stop('no'),
    ])
    const { agent, of } = setup(['ok'], { ...retained, plugins: [plugin] })
    await agent.invoke('one')
    await agent.invoke('two')
    expect(added(of)).toEqual(['NOTE'])
  })
})

describe('compact', () => {
  const compactAt = (at, before) =>
    saying('compactor', (event) => event.turn === at && event.compact({ before: before(event), summary: 'SUMMARY' }))

  it('moves the cut so that no call loses its result, and later plugins see it', async () => {
    const seen = []
    const later = saying('later', ({ messages, lastMessage }) => void seen.push([messages.length, lastMessage]))
    const { agent, model, of } = setup(loop(3), { tools, plugins: [compactAt(3, () => 4), later] })
    await agent.invoke('go')
    expect(model.requests[2].prompt.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool'])
    expect([agent.messages[0].content[0].text, seen.at(-1), of('messages:compacted')[0].removed]).toEqual([
      'SUMMARY',
      [3, 'go'],
      3,
    ])
    assertSendable(agent.messages)
  })

  it.each([-1, 2, 0.5])('reports the index %d, and removes nothing', async (before) => {
    const { agent, of } = setup(['ok'], { plugins: [compactAt(1, () => before)] })
    await agent.invoke('go')
    expect([agent.messages[0].content[0].text, of('plugin:error')[0].message]).toEqual([
      'go',
      expect.stringMatching(/from 0 to 1/),
    ])
  })

  it('sends retained text from before the cut again', async () => {
    const plugins = [
      compactAt(3, ({ messages }) => messages.length),
      saying('p', ({ addContext }) => addContext('NOTE')),
    ]
    const { agent, model } = setup(loop(4), { tools, plugins, contextDelivery: 'retained' })
    await agent.invoke('go')
    expect(model.requests.map(({ prompt }) => count(prompt, 'NOTE'))).toEqual([1, 1, 1, 1])
  })

  it('lets an invocation work after the context was too long', async () => {
    const tooLong = Object.assign(new Error('prompt is too long: 250000 tokens'), {
      statusCode: 400,
      isRetryable: true,
    })
    const compactor = saying(
      'c',
      ({ lastMessage, messages, compact }) =>
        lastMessage === 'two' && compact({ before: messages.length - 1, summary: 'S' }),
    )
    const { agent, model } = setup(
      ({ prompt }) => (prompt.length > 2 ? tooLong : prompt.length > 1 ? 'ok' : calling('t')),
      { tools, plugins: [compactor] },
    )
    await expect(agent.invoke('one')).rejects.toMatchObject({ code: 'CONTEXT_TOO_LONG' })
    expect([model.requests.length, agent.messages.length]).toEqual([2, 3])
    expect((await agent.invoke('two')).text).toBe('ok')
  })
})

describe('reasoning that is bound to an earlier request', () => {
  const thinking = { reasoning: 'THOUGHT' }
  const thoughts = (model) => model.requests.map(({ prompt }) => count(prompt, 'THOUGHT'))

  it('is left out after a compaction, and newer reasoning is kept', async () => {
    const plugin = saying('c', ({ turn, compact }) => turn === 3 && compact({ before: 3, summary: 'S' }))
    const { agent, model } = setup(loop(4, thinking), { as: CLAUDE, tools, plugins: [plugin] })
    await agent.invoke('go')
    expect([thoughts(model), count(agent.messages, 'THOUGHT')]).toEqual([[0, 1, 0, 1], 3])
  })

  it.each([
    ['nothing', {}, 2],
    ['the system prompt', { systemPrompt: 'New.' }, 0],
    ['the instructions', { plugins: [{ name: 'p', getInstructions: () => 'New.' }] }, 0],
    ['the tools', { tools: [...tools, spyTool('u')] }, 0],
  ])('after a restore that changes %s', async (_, change, kept) => {
    const first = setup(loop(2, thinking), { as: CLAUDE, tools })
    await first.agent.invoke('one')
    const { agent, model } = setup(loop(2, thinking), {
      as: CLAUDE,
      tools,
      snapshot: first.agent.snapshot(),
      ...change,
    })
    await agent.invoke('two')
    expect(thoughts(model)).toEqual([kept, kept + 1])
  })

  it.each([
    [CLAUDE, 'ephemeral', [0, 0, 0], 1],
    [CLAUDE, 'retained', [0, 1, 2], 0],
    [{ ...CLAUDE, modelId: 'claude-sonnet-4-5' }, 'ephemeral', [0, 1, 2], 0],
  ])('for %o with %s context', async (as, contextDelivery, kept, warnings) => {
    const plugins = [saying('p', ({ turn, addContext }) => addContext(`turn ${turn}`))]
    const { agent, model, of } = setup(loop(3, thinking), { as, tools, plugins, contextDelivery })
    await agent.invoke('go')
    expect([thoughts(model), of('warning').length]).toEqual([kept, warnings])
  })
})
