import { Agent } from '@org/agent'
import { describe, expect, it } from 'vitest'
import { InspectorPlugin } from '../src'
import { Journal } from '../src/journal'
import { call, everyField, inspected, longRun, throughFreshObjects } from './runs'

describe('InspectorPlugin', () => {
  it('refuses a wrong option, and an agent that it has not watched', () => {
    expect(() => new InspectorPlugin({ content: false })).toThrow('The options are: contents, redact, maxTurns')
    expect(() => new InspectorPlugin({ redact: /key/ })).toThrow('"redact" must be a function')
    for (const agent of [undefined, new Agent()]) {
      expect(() => new InspectorPlugin().html(agent)).toThrow('an agent that has this inspector among its plugins')
    }
  })

  it('changes neither what the model receives nor what is saved', async () => {
    const [watched, plain] = [undefined, { name: 'nothing' }].map((inspector) =>
      inspected([call('one'), 'Done.'], { inspector }),
    )
    await watched.agent.invoke('Go')
    await plain.agent.invoke('Go')
    expect(watched.model.requests.map(({ prompt }) => prompt)).toEqual(plain.model.requests.map(({ prompt }) => prompt))
    expect(watched.agent.appState.getAll()).toEqual({})
  })

  it('keeps apart the agents that share it', async () => {
    const inspector = new InspectorPlugin()
    const [first, second] = ['apples', 'pears'].map((fruit) => inspected([call(fruit), 'Done.'], { inspector }))
    await Promise.all([first.agent.invoke('Go'), second.agent.invoke('Go')])
    expect(first.html()).toContain('apples')
    expect(first.html()).not.toContain('pears')
    expect(second.html()).toContain('pears')
  })

  it("records a plugin's event as it was, whatever it holds", async () => {
    const { agent, html } = inspected([])
    const state = { count: 10n, seen: new Set(['first']), error: new RangeError('too far'), bytes: new Uint8Array(9) }
    state.self = state
    agent.events.emit({ type: 'odd:event', state })
    state.seen.add('afterwards')
    for (const text of ['odd:event', 'first', 'RangeError: too far', '9 bytes', '[Circular]']) {
      expect(html()).toContain(text)
    }
    expect(html()).not.toContain('afterwards')
  })

  it('leaves requestContext and the headers out', async () => {
    const { agent, html } = inspected(['Done.'], { modelSettings: { headers: { authorization: 'hush-1' } } })
    await agent.invoke('Go', { requestContext: { token: 'hush-2' } })
    expect(html()).not.toContain('hush')
  })
})

describe('leaving contents out', () => {
  const record = (options) =>
    everyField(
      (field) => `secret-${field}.`,
      (field) => `name-${field}.`,
      new InspectorPlugin(options),
    )
  const found = (html, prefix) => [...new Set(html.match(new RegExp(`(?<=${prefix}-)[a-z]+(?=[.])`, 'g')))].sort()

  it('keeps every name and no text with contents: false', async () => {
    const [whole, bare] = [await record({}), await record({ contents: false })]
    expect(found(whole, 'secret')).toHaveLength(26)
    expect(found(bare, 'secret')).toEqual([])
    expect(found(bare, 'name')).toEqual(found(whole, 'name'))
  })

  it('passes every text through redact', async () => {
    const masked = await record({ redact: (text) => text.replaceAll('secret', 'masked') })
    expect(found(masked, 'secret')).toEqual([])
    expect(found(masked, 'masked')).toEqual(found(await record({}), 'secret'))
  })

  it('redacts a text before cutting it for a preview', async () => {
    const inspector = new InspectorPlugin({ redact: (text) => text.replace(/sk-\d{20}/g, '…') })
    const { agent, html } = inspected(['Done.'], { inspector })
    await agent.invoke(`${'x'.repeat(150)} sk-${'7'.repeat(20)}`)
    expect(html()).not.toContain('sk-7')
  })

  it('gives no page when redact gives no text', async () => {
    await expect(record({ redact: () => {} })).rejects.toThrow('"redact" must return a string, not undefined')
  })
})

describe('the size of a recording', () => {
  const window = {
    name: 'window',
    onBeforeTurn: ({ messages, compact, turn }) =>
      void (messages.length > 100 && compact({ before: 3, summary: `Before turn ${turn}.` })),
  }

  it.each([
    ['ephemeral context', {}],
    ['retained context', { contextDelivery: 'retained' }],
    ['moving cache breakpoints', { info: { provider: 'anthropic.messages', modelId: 'claude-sonnet-4-5' } }],
    ['a history that is cut on every turn', { plugins: [window] }],
  ])('grows linearly with %s, from the same objects or fresh ones', async (_, options) => {
    const sizes = []
    for (const turns of [100, 200, 300]) {
      const { agent, html } = longRun(turns, options)
      const fresh = throughFreshObjects(agent)
      await agent.invoke('Go')
      sizes.push([html().length, fresh().length])
    }
    for (const host of [0, 1]) {
      const [small, middle, large] = sizes.map((size) => size[host])
      expect((large - middle) / (middle - small)).toBeCloseTo(1, 1)
    }
  })

  it('stops growing at maxTurns, however long the agent lives', async () => {
    const inspector = new InspectorPlugin({ maxTurns: 50 })
    const forgetful = {
      name: 'forgetful',
      onBeforeTurn: ({ messages, compact }) =>
        void (messages.length > 9 && compact({ before: 9, summary: 'Earlier.' })),
    }
    const { agent, html } = inspected((_, index) => `Answer ${index}.`, { inspector, plugins: [forgetful] })
    const sizes = []
    for (let count = 1; count <= 1000; count++) {
      await agent.invoke(`Question ${count}.`)
      if (count % 500 === 0) sizes.push(html().length)
    }
    expect(sizes[1] / sizes[0]).toBeLessThan(1.01)
  })

  it('bounds a flood of events that come with no turn', () => {
    const journal = new Journal(2000)
    for (let count = 0; count < 30_000; count++) journal.note({}, { type: 'event', title: 'pulse:beat' })
    expect(journal.recording.entries).toHaveLength(20_000)
    expect(journal.recording.dropped.notes).toBe(10_000)
  })
})
