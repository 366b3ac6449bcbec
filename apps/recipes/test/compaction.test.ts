import { checkPlugin, runPlugin } from '@org/agent-testing'
import { describe, expect, it } from 'vitest'
import { compaction } from '../src'

const summarize = (messages) => `${messages.length} messages`
const step = { calls: [{ toolName: 'read' }] }
const tools = { read: 'text' }
const sizes = (run) => run.requests.map(({ prompt }) => prompt.length)

describe('compaction', () => {
  it('bounds a long tool loop, and keeps the ask and each call with its result', async () => {
    const plugin = compaction({ summarize, maxMessages: 6, keepMessages: 3 })
    const run = await runPlugin(plugin, { input: 'Read it all.', script: Array(5).fill(step), tools })
    expect(sizes(run)).toEqual([1, 3, 5, 5, 5, 5])
    const { prompt } = run.requests.at(-1)
    expect(prompt.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'assistant', 'tool'])
    expect(prompt[0].content[0].text).toMatch(/3 messages.*Read it all\./s)
  })

  it('compacts after a large request, once', async () => {
    const plugin = compaction({ summarize, maxInputTokens: 1000, keepMessages: 2 })
    const script = [step, step, { ...step, usage: { inputTokens: 1001 } }, step]
    expect(sizes(await runPlugin(plugin, { script, tools }))).toEqual([1, 3, 5, 3, 5])
  })

  it.each([
    ['fails', () => Promise.reject(new Error('Overloaded.'))],
    ['gives nothing', () => ''],
  ])('loses nothing when the summarizer %s', async (_, failing) => {
    const plugin = compaction({ summarize: failing, maxMessages: 4, keepMessages: 2 })
    const run = await runPlugin(plugin, { script: [step, step], tools, allowHookErrors: true })
    expect(sizes(run)).toEqual([1, 3, 5])
    expect(run.warnings).toHaveLength(1)
  })

  it('refuses to keep as much as it allows', () => {
    expect(() => compaction({ summarize, maxMessages: 10 })).toThrow('must be less than "maxMessages"')
  })

  it('passes checkPlugin', () => checkPlugin(() => compaction({ summarize, maxMessages: 12, keepMessages: 4 })))
})
