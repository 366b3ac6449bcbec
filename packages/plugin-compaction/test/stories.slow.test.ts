import { Agent } from '@org/agent'
import { describe, expect, it } from 'vitest'
import { provider } from './provider-server'
import { agentOn, filler, reader } from './setup'

const TASK = 'Rename parseDate in every file, and do not touch vendor/.'
const coding = (steps) => (n) => (n <= steps ? { name: 'read', input: { n, note: filler('note', 150) } } : 'All done.')

describe('over HTTP, against a server that enforces a window', () => {
  it('fails without the plugin', async () => {
    const server = await provider({ window: 8000, reply: coding(200) })
    const bare = new Agent({ model: server.model, tools: [reader(600)] })
    await expect(bare.invoke(TASK)).rejects.toMatchObject({ code: 'CONTEXT_TOO_LONG' })
  })

  it.each([
    ['names its limit', { statesLimit: true }],
    ['does not name its limit', { statesLimit: false }],
  ])('finishes 200 steps with no options when the server %s', { timeout: 120_000 }, async (_, options) => {
    const server = await provider({ window: 24_000, reply: coding(200), ...options })
    const { agent, applied, warnings } = agentOn(server, {}, { tools: [reader(600)] })

    expect((await agent.invoke(TASK)).text).toBe('All done.')
    expect(warnings).toEqual([])
    expect(server.refusals).toBe(1)
    expect(applied.length).toBeLessThan(30)
    expect(server.summaries.length).toBeGreaterThan(1)
    for (const [index, { text }] of server.turns.entries()) {
      expect(text).toContain(TASK)
      for (let n = Math.max(1, index - 9); n <= index; n++) expect(text.includes(filler(n, 600))).toBe(true)
    }
    expect((await agent.invoke('Thanks.')).text).toBe('All done.')
  })

  it.each([
    ['names its limit', {}],
    ['does not name its limit', { statesLimit: false }],
    ['counts four times the estimate', { charsPerToken: 1 }],
  ])('answers an oversized paste, and what follows, when the server %s', async (_, options) => {
    const server = await provider({ window: 20_000, reply: (n) => `Answer ${n}.`, ...options })
    const { agent, warnings } = agentOn(server)

    await agent.invoke('My name is Ada.')
    expect((await agent.invoke(filler('paste', 300_000))).text).toBe('Answer 2.')
    expect(server.turns[1].text).toMatch(/My name is Ada.*START-paste.*\[\d+ characters were removed.*END-paste/)
    expect(server.turns[1].tokens).toBeGreaterThan(2000)
    expect((await agent.invoke('And now?')).text).toBe('Answer 3.')
    expect(warnings).toEqual([])
  })
})
