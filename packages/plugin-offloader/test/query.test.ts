import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { orders, stored } from './conversation'

const rows = [
  { id: 1, day: '2026-03-01', total: 10 },
  { id: 2, day: '2026-11-20', total: 9 },
  { id: 3, day: '2025-07-04', total: 100 },
]

describe('querying', () => {
  it.each([
    ['[?total > `9`].id', [1, 3]],
    ['[?total <= `10`].id', [1, 2]],
    ["[?day >= '2026-03-01'].id", [1, 2]],
    ["[?day < '2026-03-01'].id", [3]],
    ['{count: length(@), sum: sum([*].total)}', { count: 3, sum: 119 }],
    ['sort([*].total)', [9, 10, 100]],
    ['[max_by(@, &day).id, min_by(@, &day).id, max_by(@, &total).id]', [2, 3, 3]],
    ["let $from = '2026' in [?day > $from].id", [1, 2]],
    ['[0].day', '2026-03-01'],
    ['length([?total > `100`])', 0],
  ])('answers %s', async (query, expected) => {
    expect(await (await stored(rows)).query(query)).toEqual(expected)
  })

  it('finds the largest and smallest of 300,000 numbers', async () => {
    const { query } = await stored(Array.from({ length: 300_000 }, (_, index) => index))
    expect(await query('[max(@), min(@)]')).toEqual([299_999, 0])
  })

  it('keeps every digit of a whole number that a double would round', async () => {
    const { query } = await stored(
      '{"ids":[1234567890123456789,-9007199254740993, 9007199254740991],"pi":3.14159265358979323846,"s":"\\\\\\":1234567890123456789"}',
    )
    expect(await query('@')).toEqual({
      ids: ['1234567890123456789', '-9007199254740993', 9007199254740991],
      pi: Math.PI,
      s: '\\":1234567890123456789',
    })
  })

  it('pages and searches what a query selects', async () => {
    const { pages, retrieve } = await stored(orders(3000))
    const selected = await pages({ query: '[*].customer' })
    expect(selected).toHaveLength(3)
    expect(JSON.parse(selected.join(''))).toEqual(orders(3000).map(({ customer }) => customer))
    expect((await retrieve({ query: '[*].customer' })).text).toMatch(/the same ref and query and offset 20000\.\]$/)
    expect((await retrieve({ query: '[*].customer', pattern: '2999' })).text).toContain(
      '"Customer 2999","Customer 3000"]',
    )
  })

  it.each(['[?day == "2026-03-01"]', 'rows', '[9]'])('gives advice when %s selects nothing', async (query) => {
    const { text, isError } = await (await stored(rows)).retrieve({ query })
    expect(text).toMatch(/^(null|\[\])\n\[The query selected nothing\..* To see the names and types, query \[0\]/)
    expect(isError).toBe(false)
  })

  it.each([
    ['text in double quotes', rows, 'length([?day != "2026-03-01"])', /^3\n\[The name "2026-03-01" was not found/],
    ['a misspelt name', rows, 'sum([*].totl)', /^0\n\[The name "totl" was not found/],
    ['a number against text', 'id,n\n1,5\n2,about 7', 'length([?n > `1`])', /^0\n.*string "5" with the number 1/],
    ['sorting numbers held as text', 'id,n\n1,9\n2,10\n3,many', 'min_by(@, &n).id', /^2\n.*ordered as text/],
    ['a cell that is no number', 'id,n\n1,5\n2,about 7', 'sum([*].to_number(n))', /^5\n.*could not read "about 7"/],
    ['comparing numbers held as text', [{ n: '9' }], "length([?n > '10'])", /^1\n.*ordered as text/],
  ])('warns beside an answer that rests on %s', async (_, result, query, reply) => {
    expect((await (await stored(result)).retrieve({ query })).text).toMatch(reply)
  })

  it.each([
    ['[max_by(@, &n).id, min_by(@, &n).id]', [1, 4]],
    ['sort_by(@, &n)[*].id', [2, 3, 4, 1]],
    ["[?contains(note, 'at') || starts_with(note, 'x')].id", [1]],
  ])('answers %s though some rows lack the value', async (query, expected) => {
    const sparse = [{ id: 1, n: 10, note: 'late' }, { id: 2, n: null }, { id: 3 }, { id: 4, n: 9 }]
    expect(await (await stored(sparse)).query(query)).toEqual(expected)
  })

  it.each([
    ['a bare number', rows, '[?total > 9]', /^The query is not valid: .* a number is written `100`/],
    ['SQL', rows, 'SELECT * FROM rows', /^The query is not valid/],
    ['an unknown function', rows, 'count(@)', /^The query failed: Unknown function: count\(\)/],
    ['a wrong type', rows, 'sum([*].day)', /^The query failed: Invalid type/],
    ['a log', 'started\nstopped', '@', /because it is not JSON, JSON Lines, or a table .* Use pattern/],
    ['JSON that is cut short', '[{"id": 1}, {"id"', '@', /because it is not valid JSON \(.+\)\. Use pattern/],
    ['JSON Lines with a bad row', '{"a":1}\n{"a":2}\n{"a"', '@', /row 3 is not JSON/],
    ['a query that doubles its data 40 times', rows, Array(40).fill('[@, @]').join('|'), /builds far more data/],
    ['a query that squares its data', orders(5000), 'let $all = @ in [*].[$all]', /builds far more data/],
    ['JSON nested 50,000 deep', '['.repeat(50_000) + ']'.repeat(50_000), '@', /^The query failed/],
    ['more values than can be held', `[${'0,'.repeat(10_000_000)}0]`, '[0]', /more than 10000000 values/],
  ])('says why it cannot answer: %s', async (_, result, query, message) => {
    const reply = await (await stored(result)).retrieve({ query })
    expect(reply).toMatchObject({ isError: true, text: expect.stringMatching(message) })
  })

  it('gives up when time runs out', async () => {
    const { retrieve } = await stored(orders(1000))
    let now = 0
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 6000))
    onTestFinished(() => clock.mockRestore())
    expect((await retrieve({ query: '[*].id' })).text).toMatch(/^The query failed: it took over 5 s/)
  })
})
