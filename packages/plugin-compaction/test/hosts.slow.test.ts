import { checkPlugin, runPlugin } from '@org/agent-testing'
import { CompactionPlugin } from '@org/plugin-compaction'
import { describe, expect, it } from 'vitest'
import { filler, read, reader, windowed } from './setup'

describe.each(['loop', 'ai-sdk', 'strands', 'langchain'])('in %s', { timeout: 120_000 }, (host) => {
  it('learns the window, and finishes a task that is several times as long', async () => {
    const model = windowed({ window: 8000, reply: (n) => (n <= 30 ? read(n, 150) : 'Done.') })
    const options = { host, script: model.script, tools: [reader(900)], input: 'Fix the parser.' }
    const { result, warnings } = await runPlugin(new CompactionPlugin({ keepTurns: 2 }), options)

    expect([result.text, warnings, model.refusals]).toEqual(['Done.', [], 1])
    expect(model.summaries[1]).toContain('Summary 1.')
    expect(model.turns.join()).toContain('[Old result of read')
    for (const [n, text] of model.turns.entries()) {
      expect(text).toContain('Fix the parser.')
      if (n > 0) expect(text).toContain(filler(n, 900))
    }
  })

  it('answers an oversized paste, and the message after it', async () => {
    const model = windowed({ window: 8000, reply: (n) => `Answer ${n}.` })
    const run = await runPlugin(new CompactionPlugin(), { host, script: model.script, input: filler('paste', 90_000) })
    expect(run.result.text).toBe('Answer 1.')
    expect((await run.next('And now?')).result.text).toBe('Answer 2.')
    expect(model.turns[1]).toMatch(/START-paste.*characters were removed.*END-paste.*And now/)
    expect(model.refusals).toBe(1)
  })

  it('answers a paste that is nearly all white space', async () => {
    const model = windowed({ window: 4000, reply: () => 'Done.' })
    const input = `Why?${' '.repeat(200_000)}The end.`
    expect((await runPlugin(new CompactionPlugin(), { host, script: model.script, input })).result.text).toBe('Done.')
    expect(model.turns[0]).toMatch(/Why.*characters were removed.*The end/)
  })

  it('passes checkPlugin', () => checkPlugin(() => new CompactionPlugin(), { hosts: [host], timeoutMs: 60_000 }))
})
