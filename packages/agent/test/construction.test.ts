import { MemoryStorage } from '@org/agent-storage'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { Agent } from '../src'
import { calling, deferred, never, setup, spyTool } from './setup'

afterEach(() => vi.unstubAllEnvs())

describe('constructing an agent', () => {
  it.each([
    [{ plugin: [] }, 'INVALID_OPTION', /no option "plugin". The options are: name, model/],
    [{ limits: { turns: 0 } }, 'INVALID_OPTION', /"turns" must be a whole number above 0, or Infinity, not 0/],
    [{ modelSettings: { maxTokens: 5 } }, 'INVALID_OPTION', /no option "maxTokens".*maxOutputTokens/],
    [{ contextDelivery: 'kept' }, 'INVALID_OPTION', /one of "ephemeral", "retained"/],
    [{ session: { id: 's' } }, 'INVALID_OPTION', /"storage" must be a Storage/],
    [{ snapshot: {}, session: { id: 's', storage: new MemoryStorage() } }, 'INVALID_OPTION', /not both/],
    [{ plugins: [class Guard {}] }, 'INVALID_OPTION', /plugins\[0\].*call it first/],
    [{ plugins: [{ name: 'a', onToolCall: true }] }, 'INVALID_OPTION', /"a": onToolCall must be a function/],
    [{ plugins: [{ name: 'a' }, { name: 'a' }] }, 'DUPLICATE_PLUGIN', /named "a"/],
    [
      { tools: [spyTool('t')], plugins: [{ name: 'a', getTools: () => [spyTool('t')] }] },
      'DUPLICATE_TOOL',
      /"t" comes from both the agent and plugin "a"/,
    ],
    [{ messages: [{ role: 'system', content: 'x' }] }, 'INVALID_OPTION', /messages\[0\].*systemPrompt/],
    [{ appState: { n: 1n } }, 'INVALID_STATE', /"n"/],
  ])('refuses %o', (options, code, message) => {
    expect(() => new Agent(options)).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }))
  })

  it('needs no model until it is invoked, and then leaves history alone', async () => {
    vi.stubEnv('AGENT_MODEL', '')
    const agent = new Agent()
    await expect(agent.invoke('hi')).rejects.toMatchObject({ code: 'MODEL_MISSING' })
    expect(agent.messages).toEqual([])
  })
})

describe('initAgent', () => {
  it('runs in the constructor with the agent itself, its tools in place', () => {
    const seen = []
    const initAgent = (agent) =>
      void seen.push(
        agent,
        agent.tools.map(({ name }) => name),
      )
    const agent = new Agent({
      tools: [spyTool('a')],
      plugins: [{ name: 'p', getTools: () => [spyTool('b')], initAgent }],
    })
    expect(seen[0]).toBe(agent)
    expect(seen[1]).toEqual(['a', 'b'])
  })

  it('fails the constructor, naming the plugin', () => {
    const cause = new Error('no config')
    const initAgent = () => {
      throw cause
    }
    expect(() => new Agent({ plugins: [{ name: 'p', initAgent }] })).toThrow(
      expect.objectContaining({ code: 'PLUGIN_FAILED', message: 'Plugin "p" failed in initAgent: no config', cause }),
    )
  })

  it.each([
    ['rejects', () => Promise.reject(new Error('no config'))],
    ['never settles', never],
  ])('fails every invocation when it %s', async (_, initAgent) => {
    const { agent, model } = setup(['hi'], { plugins: [{ name: 'p', initAgent }], hookTimeoutMs: 5 })
    await expect(agent.invoke('one')).rejects.toThrow('Plugin "p" failed in initAgent')
    await expect(agent.invoke('two')).rejects.toThrow('Plugin "p" failed in initAgent')
    expect(model.requests).toEqual([])
  })

  it.each(['sync', 'async'])('loses to the appState option, which loses to a snapshot, when it is %s', async (kind) => {
    const fill = ({ appState }) => {
      for (const key of ['restored', 'given', 'own']) appState.set(key, 'init')
    }
    const initAgent = kind === 'sync' ? fill : (agent) => Promise.resolve(agent).then(fill)
    const snapshot = new Agent({ appState: { restored: 'snapshot' } }).snapshot()
    const appState = { restored: 'option', given: 'option' }
    const { agent } = setup(['hi'], { snapshot, appState, plugins: [{ name: 'p', initAgent }] })
    await agent.invoke('go')
    expect(agent.appState.getAll()).toEqual({ restored: 'snapshot', given: 'option', own: 'init' })
  })

  it('does not keep the caller or later hooks from changing state', async () => {
    const release = deferred()
    const plugin = {
      name: 'p',
      initAgent: ({ appState }) => release.promise.then(() => appState.set('mine', 'init')),
      onBeforeTurn: ({ agent }) => agent.appState.set('given', 'hook'),
    }
    const { agent } = setup(['hi'], { appState: { given: 'option' }, plugins: [plugin] })
    agent.appState.set('mine', 'caller')
    release.resolve()
    await agent.invoke('go')
    expect(agent.appState.getAll()).toEqual({ given: 'hook', mine: 'caller' })
  })

  it('has its events delivered at the first invocation', async () => {
    const initAgent = ({ events }) => events.emit({ type: 'warning', message: 'early' })
    const { agent, events } = setup(['a', 'b'], { plugins: [{ name: 'p', initAgent }] })
    expect(events).toEqual([])
    await agent.invoke('one')
    await agent.invoke('two')
    expect(events.filter(({ type }) => type === 'warning')).toEqual([events[0]])
  })
})

describe('getInstructions', () => {
  it('is asked once, and follows the system prompt on every turn', async () => {
    const getInstructions = vi.fn(async () => 'Be brief.')
    const plugins = [
      { name: 'a', getInstructions },
      { name: 'b', getInstructions: () => undefined },
    ]
    const { agent, model, of } = setup([calling('t'), 'one', 'two'], {
      systemPrompt: 'Help.',
      tools: [spyTool('t')],
      plugins,
    })
    await agent.invoke('1')
    await agent.invoke('2')
    expect(getInstructions).toHaveBeenCalledTimes(1)
    expect(model.requests.map(({ prompt }) => prompt[0].content)).toEqual(Array(3).fill('Help.\n\nBe brief.'))
    expect(of('turn:start')[0].instructions).toEqual([{ plugin: 'a', text: 'Be brief.' }])
  })

  it('fails the invocation by name, and is asked again by the next', async () => {
    const getInstructions = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue('Text.')
    const { agent } = setup(['hi'], { plugins: [{ name: 'p', getInstructions }] })
    await expect(agent.invoke('1')).rejects.toThrow('Plugin "p" failed in getInstructions: offline')
    expect(`${await agent.invoke('2')}`).toBe('hi')
  })
})
