import { createHarness } from '@org/agent-harness'
import { scriptedModel } from '@org/agent-testing'
import { CompactionPlugin } from '@org/plugin-compaction'
import { expect, it } from 'vitest'
import { folder } from './support'

/** A harness whose model reads a file of about 2,500 tokens `steps` times, and refuses more than `window` tokens. */
async function longRun({ steps, window, ...options }) {
  const { cwd } = folder({ 'big.txt': 'const value = compute(input)\n'.repeat(300) })
  let step = 0
  const model = scriptedModel(({ prompt, tools }) => {
    const inputTokens = Math.ceil(JSON.stringify(prompt).length / 4)
    if (inputTokens > window) return new Error('prompt is too long')
    if (!tools || ++step > steps) return 'Done.'
    return { calls: [{ toolName: 'read', args: { path: 'big.txt' } }], usage: { inputTokens } }
  })
  const agent = await createHarness({ model, cwd, limits: { turns: 500 }, ...options })
  const reasons = new Set()
  agent.events.on('compaction:applied', ({ reason }) => reasons.add(reason))
  return { result: await agent.invoke('Go'), reasons: [...reasons], agent }
}

it('finishes a task that outgrows the window', async () => {
  const { result, reasons } = await longRun({ steps: 60, window: 50_000 })
  expect([result.text, reasons]).toEqual(['Done.', ['overflow']])
})

it('changes nothing by default while requests fit', async () => {
  const { reasons, agent } = await longRun({ steps: 30, window: 200_000 })
  expect(reasons).toEqual([])
  expect(agent.appState.keys()).toEqual(['todos'])
})

it.each([[{ compaction: true }], [{ compaction: { keepTurns: 3 } }], [{ plugins: [new CompactionPlugin()] }]])(
  'compacts early with %j',
  async (options) => {
    expect((await longRun({ steps: 30, window: 200_000, ...options })).reasons).toEqual(['size'])
  },
)

it.each([[{ compaction: false }], [{ plugins: [{ name: 'compaction', onBeforeTurn() {} }] }]])(
  'steps aside with %j',
  async (options) => {
    await expect(longRun({ steps: 30, window: 20_000, ...options })).rejects.toMatchObject({ code: 'CONTEXT_TOO_LONG' })
  },
)

it.each([
  [{ compaction: 'on' }, '"compaction" must be true, false or an object'],
  [{ compaction: true, plugins: [new CompactionPlugin()] }, 'not both'],
])('refuses %j', (options, message) => expect(createHarness(options)).rejects.toThrow(message))
