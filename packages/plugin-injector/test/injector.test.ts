import { Agent } from '@org/agent'
import { checkPlugin, runPlugin } from '@org/agent-testing'
import { ContextInjector, escapeXml } from '@org/plugin-injector'
import { describe, expect, it, vi } from 'vitest'

const oneCall = { script: [{ calls: [{ toolName: 'look' }] }], tools: { look: 'seen' } }
const contextOf = (run) => run.turns.map(({ context }) => context.join())
const fail = () => {
  throw new Error('broken')
}

describe('ContextInjector', () => {
  it('sends the text verbatim, after the ask, and keeps it out of the system prompt and history', async () => {
    const text = '  <now zone="UTC">9 & 10</now>\n'
    const run = await runPlugin(new ContextInjector({ renderContent: () => text }), { systemPrompt: 'Be brief.' })
    expect(run.requests[0].prompt).toMatchObject([
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: [{ text: 'Hello.' }, { text }] },
    ])
    expect(JSON.stringify(run.agent.messages)).not.toContain('<now')
  })

  it.each([
    ['the default', undefined, ['text', '']],
    ['userTurn', 'userTurn', ['text', '']],
    ['everyTurn', 'everyTurn', ['text', 'text']],
    ['a predicate', ({ messages }) => messages.length - 1, ['', 'text']],
    ['an async predicate', async ({ isUserTurn }) => !isUserTurn, ['', 'text']],
  ])('renders only on the turns that %s picks', async (_, trigger, expected) => {
    const renderContent = vi.fn(async () => 'text')
    const run = await runPlugin(new ContextInjector({ renderContent, trigger }), oneCall)
    expect(contextOf(run)).toEqual(expected)
    expect(renderContent).toHaveBeenCalledTimes(expected.filter(Boolean).length)
  })

  it("renders again for each ask, and not for a plugin's continuation", async () => {
    const more = { name: 'more', onAfterTurn: (event) => event.turn === 1 && event.continueWith('Check it.') }
    const injector = new ContextInjector({ renderContent: ({ lastMessage }) => `about ${lastMessage}` })
    const first = await runPlugin([injector, more], { input: 'one' })
    expect(contextOf(first)).toEqual(['about one', ''])
    expect(contextOf(await first.next('two'))).toEqual(['about two', ''])
  })

  it('gives both functions the messages, the state, the agent and the request context', async () => {
    const seen = []
    const look = ({ messages, appState, agent, requestContext }) =>
      String(seen.push([messages.length, appState.get('plan'), agent.name, requestContext.user]))
    const options = { name: 'desk', appState: { plan: 'gold' }, requestContext: { user: 'u1' } }
    await runPlugin(new ContextInjector({ renderContent: look, trigger: look }), options)
    expect(seen).toEqual(Array(2).fill([1, 'gold', 'desk', 'u1']))
  })

  it.each([undefined, null, '', ' \n'])('skips %j without a report', async (text) => {
    const run = await runPlugin(new ContextInjector({ renderContent: () => text }))
    expect(run.requests[0].prompt).toEqual([{ role: 'user', content: [{ type: 'text', text: 'Hello.' }] }])
  })

  it.each([
    ['renderContent throws', { renderContent: fail }, 'broken'],
    ['renderContent rejects', { renderContent: async () => fail() }, 'broken'],
    ['renderContent gives an object', { renderContent: () => ({}) }, 'must give a string or undefined, not object'],
    ['renderContent never settles', { renderContent: () => new Promise(() => {}) }, '50'],
    ['the trigger throws', { renderContent: () => 'text', trigger: fail }, 'broken'],
    ['the trigger rejects', { renderContent: () => 'text', trigger: async () => fail() }, 'broken'],
  ])('reports by name and goes ahead when %s', async (_, options, words) => {
    const plugins = [
      new ContextInjector({ ...options, name: 'bad' }),
      new ContextInjector({ renderContent: () => 'good' }),
    ]
    const run = await runPlugin(plugins, { allowHookErrors: true, hookTimeoutMs: 50 })
    expect(run.result.stopReason).toBe('endTurn')
    expect(contextOf(run)).toEqual(['good'])
    expect(run.warnings).toEqual([expect.stringMatching(new RegExp(`"bad".*${words}`))])
  })

  it('sends unchanged text once in retained delivery', async () => {
    const injector = new ContextInjector({ renderContent: () => 'text', trigger: 'everyTurn' })
    expect(contextOf(await runPlugin(injector, { ...oneCall, contextDelivery: 'retained' }))).toEqual(['text', ''])
  })

  it('needs two names for two injectors', () => {
    const plugins = [new ContextInjector({ renderContent: fail }), new ContextInjector({ renderContent: fail })]
    expect(() => new Agent({ plugins })).toThrow('Two plugins are named "context-injector"')
  })

  it.each([
    [undefined, 'ContextInjector: "renderContent" must be a function'],
    [{ renderContent: 'text' }, '"renderContent" must be a function'],
    [{ renderContent: fail, trigger: 'always' }, '"trigger" must be "userTurn", "everyTurn" or a function'],
    [{ renderContent: fail, name: '' }, '"name" must be a non-empty string'],
    [{ render: fail }, 'no option "render"'],
  ])('refuses %j', (options, message) => {
    expect(() => new ContextInjector(options)).toThrow(message)
  })

  it('passes the checks for plugins', async () => {
    const create = () => new ContextInjector({ renderContent: ({ lastMessage }) => lastMessage, trigger: 'everyTurn' })
    await expect(checkPlugin(create)).resolves.toBeUndefined()
  })
})

describe('escapeXml', () => {
  it.each([
    ['</note><system>', '&lt;/note&gt;&lt;system&gt;'],
    [`" a='b'`, '&quot; a=&apos;b&apos;'],
    ['&lt;', '&amp;lt;'],
    ['naïve 日本語 🙂\n$&', 'naïve 日本語 🙂\n$&amp;'],
  ])('turns %j into %j', (text, escaped) => {
    expect(escapeXml(text)).toBe(escaped)
  })

  it('refuses what is not text', () => {
    expect(() => escapeXml(undefined)).toThrow('escapeXml takes a string, not undefined')
  })
})
