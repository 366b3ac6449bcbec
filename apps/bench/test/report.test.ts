import { MemoryStorage } from '@org/agent-storage'
import { describe, expect, it } from 'vitest'
import { readBill } from '../src/measures/bill'
import { CountingStorage, measureSession } from '../src/measures/session'
import { readOptions } from '../src/options'
import { figuresTable } from '../src/report/figures'
import { headlines } from '../src/report/headlines'
import { targetsTable } from '../src/report/targets'

const series = (measure, contender, key, values) => ({
  measure,
  contender,
  samples: values.map((value) => ({ [key]: value })),
})

describe('the report', () => {
  it('shows the median and the spread', () => {
    const { rows } = figuresTable('long', [series('long', 'pi', 'stepUs', [30, 10, 1200, 20])])
    expect(rows).toEqual([['pi', '25 (10–1,200)', '4']])
  })

  it.each([
    [[15, 14, 12], 'met'],
    [[16, 20, 17], 'missed'],
    [[12, 12, 16], 'tie'],
  ])('judges rounds of %j against 10, with a target of 1.5, as %s', (values, result) => {
    const { rows } = targetsTable([
      series('crowd', 'ours', 'wholeMs', values),
      series('crowd', 'pi', 'wholeMs', [10, 10, 10]),
    ])
    expect(rows.map((row) => row.at(-1))).toEqual([result])
  })

  it('compares figures of the same round', () => {
    const { rows } = targetsTable([
      series('crowd', 'ours', 'wholeMs', [10, 40]),
      series('crowd', 'pi', 'wholeMs', [10, 40]),
    ])
    expect(rows).toEqual([['1,000 agents at once, time against pi', '1 (1–1)', 'at most 1.5', 'met']])
  })

  it.each([
    [[15, 16], 'met'],
    [[15, 8], 'tie'],
  ])('subtracts what reading the model costs: %j against a floor of 9 is %s', (ours, result) => {
    const figures = { ours, floor: [9, 9], pi: [12, 12], 'pi-floor': [2, 2] }
    const { rows } = targetsTable(
      Object.entries(figures).map(([name, values]) => series('steps', name, 'stepUs', values)),
    )
    expect(rows.map((row) => row.at(-1))).toEqual([result])
  })

  it("takes the README's figures from the same samples", () => {
    const text = headlines([
      series('steps', 'ours', 'stepUs', [17, 21.2, 30]),
      series('bill', 'ours', 'tenTasks', [0.444]),
    ])
    expect(text).toContain('21 µs bare')
    expect(text).toContain('pays 44%')
  })

  it("finds every figure of the bill in docs/cost.md's table", async () => {
    expect(Object.values(await readBill()).map(Number.isFinite)).toEqual([true, true, true, true])
  })
})

describe('the options', () => {
  it('choose measures and contenders', () => {
    const { series } = readOptions(['--measure', 'steps,long', '--contender', 'pi,ours'])
    expect(series.map(({ measure, contender }) => `${measure} ${contender}`)).toEqual([
      'steps pi',
      'steps ours',
      'long ours',
      'long pi',
    ])
  })

  it.each([
    ['--measure speed', 'no measure "speed"'],
    ['--rounds 0', 'whole number'],
    ['--measure memory --contender pi', 'None of those contenders'],
    ['--write --measure steps', 'run them all'],
  ])('refuse %s', (args, problem) => {
    expect(() => readOptions(args.split(' '))).toThrow(problem)
  })
})

describe('the count of storage operations', () => {
  it('takes operations that overlap as one round', async () => {
    const storage = new CountingStorage(new MemoryStorage())
    const counts = await storage.count(async () => {
      await storage.write('a', new Uint8Array(500))
      await Promise.all([storage.read('a'), storage.read('a'), storage.list('')])
    })
    expect(counts).toEqual({ reads: 2, writes: 1, lists: 1, deletes: 0, rounds: 2, keys: 1, readKb: 1, writtenKb: 0.5 })
  })

  it('counts a load as a part of a request', async () => {
    const { rounds, loadRounds, writes } = await measureSession(4, false)
    expect(loadRounds).toBeGreaterThan(0)
    expect(rounds).toBeGreaterThan(loadRounds)
    expect(writes).toBeGreaterThan(0)
  })
})
