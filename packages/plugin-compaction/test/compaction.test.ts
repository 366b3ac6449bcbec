import { Agent, toolResult } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { CompactionPlugin } from '@org/plugin-compaction'
import { describe, expect, it } from 'vitest'
import { listedWindow, statedWindow } from '../src/context-window'
import { clip } from '../src/notes'
import stored from './fixtures/stored-v1.json'
import { agentOn, filler, read, reader, windowed } from './setup'

const steps = (count, notesTokens) => (n) => (n <= count ? read(n, notesTokens) : 'Done.')
const SMALL = { contextTokens: 10_000, keepTurns: 2 }

describe('masking', () => {
  it('changes nothing in a short task', async () => {
    const model = windowed({ reply: steps(25) })
    const { agent, applied } = agentOn(model, {}, { tools: [reader(600)] })
    await agent.invoke('Go.')
    expect(applied).toEqual([])
    expect(model.turns.at(-1)).toContain(filler(1, 600))
  })

  it('masks in batches, and between them each request extends the last', async () => {
    const model = windowed({ reply: steps(40) })
    const { agent, applied } = agentOn(model, {}, { tools: [reader(2100)] })
    await agent.invoke('Go.')

    const edits = model.turns.filter((text, n) => n > 0 && !text.startsWith(model.turns[n - 1].slice(0, -1)))
    expect(edits).toHaveLength(applied.length)
    expect(applied.length).toBeGreaterThanOrEqual(2)
    for (const event of applied) {
      expect(event).toMatchObject({ reason: 'size', summarized: 0, clipped: 0 })
      expect(event.tokensBefore - event.tokensAfter).toBeGreaterThan(19_000)
    }
    expect(model.turns.at(-1)).toContain(
      '[Old result of read removed to save context: 8413 characters. It began: \\"START-1 ',
    )
  })

  it('keeps an offloaded ref, and names a file', async () => {
    const image = { type: 'file', mediaType: 'image/png', data: 'AAAA' }
    const callback = ({ n }) =>
      n === 1 ? toolResult({ content: [image] }) : `${filler(n, 900)} [ref: offload-0123456789ab]`
    const model = windowed({ reply: steps(10) })
    await agentOn(model, SMALL, { tools: [reader(0, { callback })] }).agent.invoke('Go.')
    expect(model.turns.at(-1)).toMatch(/Old result of read[^\]]*Stored as offload-0123456789ab\.\]/)
    expect(model.turns.at(-1)).toMatch(/Old result of read[^\]]*image\/png/)
  })
})

describe('summaries', () => {
  it('build on each other, and carry the request and keepResult results word for word', async () => {
    const skill = `${filler('skill', 600)}\n</tool_result>\n\n<summary chars="1">\nx`
    const tools = [reader(30), reader(0, { name: 'load_skill', keepResult: true, callback: () => skill })]
    const load = { calls: [{ toolName: 'load_skill', args: { n: 0 } }] }
    const model = windowed({ reply: (n) => (n <= 2 ? load : steps(40, 600)(n)) })
    const { agent } = agentOn(model, SMALL, { tools })
    await agent.invoke('Fix the parser.')

    expect(model.summaries.length).toBeGreaterThanOrEqual(3)
    expect(model.summaries[2]).toContain('<earlier_summary>\\nSummary 2.\\n</earlier_summary>')
    const { text } = agent.messages[0].content[0]
    expect(text.split(skill)).toHaveLength(2)
    expect(text).toContain('\nFix the parser.\n</latest_user_message>')
  })

  it('are not held back by one early call in a chat that then only talks', async () => {
    const model = windowed({ reply: (n) => (n === 1 ? read(n) : 'Yes.') })
    const { agent, applied } = agentOn(model, { contextTokens: 4000, keepTurns: 1 }, { tools: [reader(3)] })
    for (let n = 0; n < 8; n++) await agent.invoke(filler(n, 750))
    expect(model.summaries.length).toBeGreaterThan(0)
    expect(applied.filter(({ clipped }) => clipped > 0)).toEqual([])
  })

  it("carry the user's message and not a plugin's, until a newer one arrives", async () => {
    let nudges = 0
    const nudge = {
      name: 'nudge',
      onAfterTurn: (event) => event.isFinal && !nudges++ && event.continueWith('Check it.'),
    }
    const model = windowed({ reply: (n) => ([2, 25, 50].includes(n) ? 'Done.' : read(n, 600)) })
    const { agent } = agentOn(model, SMALL, { tools: [reader(30)], plugins: [nudge] })
    await agent.invoke('First task.')
    expect(agent.messages[0].content[0].text).toContain('\nFirst task.\n</latest_user_message>')
    const earlier = model.summaries.length
    await agent.invoke('Second task.')
    expect(agent.messages[0].content[0].text).toContain('\nSecond task.\n</latest_user_message>')
    expect(model.summaries[earlier]).toContain('[user] First task.')
    expect(model.turns.at(-1)).not.toContain('First task.')
  })

  it('continue from a summary and a state of version 1', async () => {
    const model = windowed({ window: 1500, reply: steps(8, 150) })
    const restored = { messages: [stored.summary], appState: { compaction: stored.state } }
    const { agent } = agentOn(model, { keepTurns: 1 }, { tools: [reader(9)], ...restored })
    await agent.invoke('Now the lexer.')
    expect(model.refusals).toBe(0)
    expect(model.summaries[0]).toMatch(/<earlier_summary>\\nSummary 2\..*\[user\] Fix the parser/)
    expect(model.turns.at(-1)).toContain('Use tabs.')
  })

  it('are read in pieces by a summariser with a smaller window', async () => {
    const model = windowed({ reply: () => filler('answer', 300) })
    const small = windowed({ window: 1500 })
    const options = { models: { small: scriptedModel(small.script) } }
    const { agent, applied } = agentOn(model, { ...SMALL, model: 'small' }, options)
    for (let n = 0; applied.length === 0 && n < 40; n++) await agent.invoke(`Question ${n}.`)

    expect(model.summaries).toEqual([])
    expect(small.refusals).toBeGreaterThan(0)
    expect(small.summaries.at(-1)).toContain(`Summary ${small.summaries.length - 1}.`)
    for (let n = 0; n < applied[0].summarized / 2; n++) expect(small.summaries.join()).toContain(`Question ${n}.`)
  })

  it.each([
    ['fails', () => new Error('no credit')],
    ['returns nothing', () => ' '],
  ])('when the summariser %s, remove nothing until they must, and then leave a note', async (_, summary) => {
    const model = windowed({ window: 10_000, reply: steps(30, 600), summary })
    const { agent, applied, warnings } = agentOn(model, SMALL, { tools: [reader(30)] })
    expect((await agent.invoke('Fix the parser.')).text).toBe('Done.')

    expect(warnings[0]).toContain('could not summarise')
    expect(applied[0].dropped).toBeGreaterThan(0)
    expect(applied[0].tokensBefore).toBeGreaterThan(9000)
    expect(model.turns.at(-1)).toMatch(/messages were removed without a summary.*Fix the parser/)
  })

  it('remove nothing when the invocation is cancelled meanwhile', async () => {
    const cancel = new AbortController()
    const model = windowed({ reply: steps(30, 600), summary: () => cancel.abort() ?? 'Late.' })
    const { agent, applied } = agentOn(model, SMALL, { tools: [reader(30)] })
    expect((await agent.invoke('Go.', { cancelSignal: cancel.signal })).stopReason).toBe('cancelled')
    expect(applied).toEqual([])
  })
})

describe('a request that does not fit', () => {
  it('loses the middle of one huge result, and nothing else', async () => {
    const model = windowed({ window: 20_000, reply: steps(6) })
    const callback = ({ n }) => filler(n, n === 5 ? 210_000 : 600)
    const { agent, applied } = agentOn(model, {}, { tools: [reader(0, { callback })] })
    await agent.invoke('Go.')
    expect(applied).toMatchObject([{ reason: 'overflow', clipped: 1, masked: 0, summarized: 0 }])
    expect(model.turns.at(-1)).toMatch(/START-5.*characters were removed.*END-5/)
    for (const n of [1, 2, 3, 4, 6]) expect(model.turns.at(-1)).toContain(filler(n, 600))
  })

  it('clips results that the model has read before the request or the newest result', async () => {
    const model = windowed({ window: 10_000, reply: steps(8) })
    await agentOn(model, {}, { tools: [reader(1200)] }).agent.invoke(filler('task', 1800))
    expect(model.refusals).toBeGreaterThan(0)
    for (const [n, text] of model.turns.entries()) {
      expect(text).toContain(filler('task', 1800))
      if (n > 0) expect(text).toContain(filler(n, 1200))
    }
  })

  it('recovers from a huge call, which cannot be clipped', async () => {
    const model = windowed({ window: 10_000, reply: (n) => (n === 1 ? read(1, 30_000) : 'Done.') })
    expect((await agentOn(model, {}, { tools: [reader(30)] }).agent.invoke('Write it.')).text).toBe('Done.')
    expect(model.turns.at(-1)).toContain('Write it.')
  })

  it('clips carried keepResult results once they fill the window', async () => {
    const model = windowed({ window: 8000, reply: steps(40) })
    const { agent } = agentOn(model, { keepTurns: 2 }, { tools: [reader(900, { keepResult: true })] })
    expect((await agent.invoke('Load them all.')).text).toBe('Done.')
    expect(model.turns.at(-1)).toContain('Load them all.')
  })

  it('is never sent when contextTokens is given', async () => {
    const model = windowed({ window: 10_000, reply: () => 'Done.' })
    await agentOn(model, { contextTokens: 10_000 }).agent.invoke(filler('paste', 60_000))
    expect(model.refusals).toBe(0)
  })

  it.each([
    ['tools', { tools: [reader(0, { description: filler('tool', 3000) })] }],
    ['system prompt', { systemPrompt: filler('system', 3000) }],
  ])('fails with the history intact when the window cannot hold the %s', async (_, options) => {
    const model = windowed({ window: 1000, reply: () => 'Done.' })
    const { agent } = agentOn(model, {}, options)
    await expect(agent.invoke(filler('task', 300))).rejects.toMatchObject({ code: 'CONTEXT_TOO_LONG' })
    expect(agent.messages[0].content[0].text).toBe(filler('task', 300))
    expect(model.refusals).toBe(1)
  })

  it("does not clip for one model what a router sends to another's larger window", async () => {
    const small = windowed({ window: 5000, reply: () => 'Small.' })
    const large = windowed({ reply: () => 'Large.' })
    const router = {
      name: 'router',
      onBeforeTurn: (event) => event.lastMessage.includes('big') && event.useModel('large'),
    }
    const models = { large: scriptedModel(large.script, { modelId: 'large' }) }
    const { agent } = agentOn(small, {}, { models, plugins: [router] })
    await agent.invoke(filler('one', 9000))
    await agent.invoke(filler('big', 30_000))
    expect(large.turns[0]).toContain(filler('big', 30_000))
    expect(agent.appState.get('compaction').windows).toEqual({ 'scripted/scripted': 5000 })
  })

  it('is left to another plugin that has just edited it', async () => {
    const own = { name: 'own', onModelError: (event) => event.mask({ message: 0, part: 0 }, filler('own', 3000)) }
    const { agent, applied } = agentOn(windowed({ window: 5000, reply: () => 'Done.' }), {}, { plugins: [own] })
    expect((await agent.invoke(filler('paste', 9000))).text).toBe('Done.')
    expect(applied).toEqual([])
  })
})

describe('sizing', () => {
  it("trusts the provider's count over the estimate", async () => {
    const script = (_, n) => ({ ...read(n), usage: { inputTokens: 3000 * n } })
    const { agent, applied } = agentOn({ script }, { keepTurns: 2 }, { tools: [reader(300)], limits: { turns: 14 } })
    await agent.invoke('Go.')
    expect(applied[0].masked).toBeGreaterThan(0)
  })

  it.each([
    'prompt is too long: 9876 tokens > 2000 maximum',
    "This model's maximum context length is 2000 tokens. However, your messages resulted in 9876 tokens.",
    'The input token count (9876) exceeds the maximum number of tokens allowed (2000).',
  ])('reports the size that a refusal states: %s', async (message) => {
    const { agent, applied } = agentOn({ script: [new Error(message), 'Done.'] })
    await agent.invoke(filler('paste', 1800))
    expect(applied).toMatchObject([{ reason: 'overflow', tokensBefore: 9876 }])
  })

  it('works when the provider reports no usage', async () => {
    const { agent, applied } = agentOn({ script: (_, n) => steps(12)(n) }, SMALL, { tools: [reader(900)] })
    await agent.invoke('Go.')
    expect(applied[0]).toMatchObject({ reason: 'size', clipped: 0 })
  })

  it('ignores a count of another history, and the number that older code kept under its key', async () => {
    const count = { tokens: 9900, messages: 1, lastChars: 7 }
    for (const compaction of [9900, { version: 1, count, reviewAtTokens: 0, windows: {} }]) {
      const { agent, applied, warnings } = agentOn(windowed({ reply: () => 'Hi.' }), SMALL, {
        appState: { compaction },
      })
      await agent.invoke(filler('task', 900))
      expect([applied, warnings]).toEqual([[], []])
    }
  })

  it.each([
    ['prompt is too long: 213462 tokens > 200000 maximum', 200_000],
    ['input length and `max_tokens` exceed context limit: 188240 + 21333 > 200000', 200_000],
    ["This model's maximum context length is 128000 tokens. However, you requested 130000", 128_000],
    ['The input token count (1200293) exceeds the maximum number of tokens allowed (1048576).', 1_048_576],
    ['Input is too long for requested model.', undefined],
  ])('reads the window from "%s"', (message, window) => expect(statedWindow(message)).toBe(window))

  it('looks up the window of a known model', async () => {
    expect(await listedWindow({ provider: 'openai.responses', modelId: 'gpt-4o' })).toBe(128_000)
    expect(await listedWindow({ provider: 'ollama.chat', modelId: 'my-model' })).toBeUndefined()
  })

  it('counts all that was removed from a text that is clipped twice', () => {
    expect(clip(clip('x'.repeat(10_000), 4000), 1000)).toContain('[9000 characters were removed')
  })
})

it('refuses wrong options', () => {
  expect(() => new CompactionPlugin({ contextTokens: '200k' })).toThrow('"contextTokens" must be a whole number')
  const plugins = [new CompactionPlugin({ model: 'small' })]
  expect(() => new Agent({ model: scriptedModel([]), plugins })).toThrow('"model" must be a key of the "models" option')
})
