import { expect, it } from 'vitest'
import { RUNS } from '../src/bill/agent-runs'
import { EVERYTHING, OURS, PEERS } from '../src/bill/policies'
import { PromptCache } from '../src/bill/prompt-cache'
import { replay } from '../src/bill/replay'

const block = (letter, isBreakpoint = false) => ({ kind: 'user text', text: letter.repeat(8000), isBreakpoint })
const run = (steps, reply, result) => ({ task: 6000, steps: Array(steps).fill([reply, result]) })

it('serves from the cache only a prefix that an earlier breakpoint wrote', () => {
  const cache = new PromptCache()
  expect(cache.serve([block('a', true), block('b')])).toEqual({ read: 0, written: 2000, uncached: 2000 })
  expect(cache.serve([block('a'), block('b'), block('c', true)])).toEqual({ read: 2000, written: 4000, uncached: 0 })
  expect(cache.serve([block('x'), block('b'), block('c', true)])).toEqual({ read: 0, written: 6000, uncached: 0 })
  expect(cache.serve([block('a'), block('b')])).toEqual({ read: 0, written: 0, uncached: 4000 })
})

it.each([OURS, ...PEERS.filter(({ label }) => !label.includes('at 4,000'))])(
  'bills a short task the same as sending everything, so its cache works: $label',
  async (policy) => {
    const runs = [run(6, 400, 2000)]
    const { bill } = await replay(policy, runs)
    expect(bill / (await replay(EVERYTHING, runs)).bill).toBeCloseTo(1, 1)
  },
)

it('halves the bill of ten real tasks without forgetting early', { timeout: 120_000 }, async () => {
  const ours = await replay(OURS, RUNS.slice(0, 10))
  expect(ours.bill / (await replay(EVERYTHING, RUNS.slice(0, 10))).bill).toBeLessThan(0.5)
  expect(ours).toMatchObject({ overflowed: false, wholeResults: 10 })
  expect(ours.summaries).toBeGreaterThan(0)
  expect(ours.cutAtTokens).toBeGreaterThan(60_000)
})

it('tells a run that survives a result of 868,000 characters from one that overflows', async () => {
  const runs = [run(1, 100, 868_000)]
  expect(await replay(OURS, runs)).toMatchObject({ overflowed: false, wholeResults: 9 })
  expect(await replay({ ...EVERYTHING, windowTokens: 200_000 }, runs)).toMatchObject({ overflowed: true })
})
