import { describe, expect, it } from 'vitest'
import { costTable } from '../src/cost/cost-table'
import { RequestCount } from '../src/cost/request-count'
import { readOptions } from '../src/options'
import { figuresTable } from '../src/report/figures'
import { targetsTable } from '../src/report/targets'

const series = (measure, contender, key, values) => ({
  measure,
  contender,
  samples: values.map((value) => ({ [key]: value })),
})

describe('the report', () => {
  it('gives the median and the spread', () => {
    const { rows } = figuresTable('long', [series('long', 'pi', 'stepUs', [30, 10, 1200, 20])])
    expect(rows).toEqual([['pi', '25 (10–1,200)', '4']])
  })

  it.each([
    ['steps', 'stepUs', 'pi', 10, 'met'],
    ['steps', 'stepUs', 'pi', 11, 'missed'],
    ['deltas', 'thousandsPerSecond', 'floor', 8, 'met'],
    ['deltas', 'thousandsPerSecond', 'floor', 6, 'missed'],
  ])('judges %s (%s) against 10 for %s: %d is %s', (measure, key, other, value, result) => {
    const { rows } = targetsTable([series(measure, 'ours', key, [value]), series(measure, other, key, [10])])
    expect(rows.map((row) => row.at(-1))).toEqual([result])
  })
})

describe('the options', () => {
  it('choose measures and contenders', () => {
    const { series, countsCost } = readOptions(['--measure', 'steps,memory', '--contender', 'pi,ours'])
    expect(series.map(({ measure, contender }) => `${measure} ${contender}`)).toEqual([
      'steps ours',
      'steps pi',
      'memory ours',
    ])
    expect(countsCost).toBe(false)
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

describe('the count of what is sent', () => {
  // A text that ends in * carries a breakpoint. Each block is 12 characters of JSON.
  const request = (texts) => ({
    messages: texts.split(' ').map((text) => ({
      role: 'user',
      content: [{ text: text[0], cache_control: text.endsWith('*') ? { type: 'ephemeral' } : undefined }],
    })),
  })

  it.each([
    ['up to the breakpoint, though the mark has moved', 'a b* x', 'a b c* y', 24],
    ['nothing past the breakpoint', 'a* b', 'a b c*', 12],
    ['up to an earlier breakpoint when the last is spoilt', 'a* b x*', 'a* b c*', 12],
    ['nothing once the start has changed', 'a b*', 'z b*', 0],
  ])('takes as repeated %s', (_, first, second, repeated) => {
    const count = new RequestCount()
    count.add(request(first))
    count.add(request(second))
    expect(count.repeatedChars).toBe(repeated)
  })

  it("runs every set-up through its Anthropic provider, and shows the offloader's saving", async () => {
    const { rows } = await costTable(4)
    const sent = rows.map((row) => Number(row[1].replaceAll(',', '')))
    expect(sent).toHaveLength(5)
    expect(sent[1]).toBeLessThan(sent[0] / 2)
  })
})
