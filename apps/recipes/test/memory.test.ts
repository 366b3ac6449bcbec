import { MemoryStorage } from '@org/agent-storage'
import { checkPlugin, runPlugin } from '@org/agent-testing'
import { describe, expect, it } from 'vitest'
import { memory } from '../src'

const create = (options) => memory({ storage: new MemoryStorage(), userOf: ({ user }) => user, ...options })
const remember = (topic, fact) => ({ toolName: 'remember', args: { topic, fact } })
const talk = (plugin, user, calls = [], options = {}) =>
  runPlugin(plugin, { requestContext: { user }, script: calls.length > 0 ? [{ calls }] : [], ...options })
const notes = ({ turns }) => turns[0].context.flatMap((text) => text.split('\n').slice(1))

describe('memory', () => {
  it.each(['loop', 'ai-sdk', 'strands', 'langchain'])("reaches that user's next conversation in %s", async (host) => {
    const plugin = create()
    await talk(plugin, 'a/b', [remember('city', 'Oslo'), remember('diet', 'Vegan\nNo nuts')], { host })
    expect(notes(await talk(plugin, 'a/b', [], { host }))).toEqual(['city: "Oslo"', 'diet: "Vegan\\nNo nuts"'])
    expect(notes(await talk(plugin, 'a', [], { host }))).toEqual([])
  })

  it('replaces and forgets facts, and refuses one too many', async () => {
    const plugin = create({ maxFacts: 1 })
    const forget = { toolName: 'forget', args: { topic: 'city' } }
    const calls = [
      remember('city', 'Oslo'),
      remember('city', 'Rome'),
      remember('diet', 'Vegan'),
      forget,
      remember('pet', 'Cat'),
    ]
    const run = await talk(plugin, 'a', calls)
    expect(run.calls.map(({ status }) => status)).toEqual(['ok', 'ok', 'error', 'ok', 'ok'])
    expect(notes(await talk(plugin, 'a'))).toEqual(['pet: "Cat"'])
  })

  it('stores nothing without a user, or under a topic that is a path', async () => {
    const storage = new MemoryStorage()
    const run = await talk(create({ storage }), undefined, [remember('city', 'Oslo')], { allowHookErrors: true })
    await talk(create({ storage }), 'a', [remember('../user-b/city', 'Oslo')])
    expect(run.calls[0].text).toContain('"userOf" must return')
    expect(await storage.list('')).toEqual([])
  })

  it('passes checkPlugin, apart from the state that it is meant to share', () =>
    checkPlugin(create, {
      requestContext: { user: 'a' },
      calls: [remember('city', 'Oslo')],
      skip: ['shared-state', 'restore'],
    }))
})
