import fc from 'fast-check'
import { expect, it } from 'vitest'
import { parseJson } from '../src/data/long-json'
import { pace } from '../src/pace'
import { orders, stored } from './conversation'

const outcome = (parse: () => unknown) =>
  Promise.resolve()
    .then(parse)
    .then(JSON.stringify, () => 'refused')

it('parses in pieces what JSON.parse does, and refuses what it refuses', async () => {
  const key = fc.constantFrom('a', '1', '__proto__', ',:', '"]', '\\')
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.nat(9),
      key,
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(key, tie('value')),
    ),
  }))
  const edit = fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom('', ',', ' ,', ']', '}', '[', '"', ':', '1'))
  const property = fc.asyncProperty(
    value,
    fc.nat(1),
    fc.option(edit, { freq: 2 }),
    fc.nat(12),
    async (data, indent, change, piece) => {
      let text = JSON.stringify([data, { data }], null, indent)
      if (change) {
        const at = 1 + (change[0] % (text.length - 1))
        text = (text.slice(0, at) + change[2] + text.slice(at + change[1])).trim()
      }
      expect(await outcome(() => pace(parseJson(text, piece)))).toBe(await outcome(() => JSON.parse(text)))
    },
  )
  await fc.assert(property, { seed: 2, numRuns: 2000 })
})

it('answers a query on a long result', async () => {
  const { query } = await stored({ before: 1, data: { rows: orders(20_000) }, after: [2] })
  expect(await query('[before, length(data.rows), data.rows[-1].id, after]')).toEqual([1, 20_000, 20_000, [2]])
})
