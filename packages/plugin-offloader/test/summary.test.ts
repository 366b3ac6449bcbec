import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { orders, stored } from './conversation'

const lines = (count: number, line) => Array.from({ length: count }, (_, index) => line(index + 1)).join('\n')

describe('the summary', () => {
  it.each([
    [orders(45), 'JSON array of 45 rows with 4 columns: id, customer, status, total'],
    [[{ a: 1 }, null, { a: 2, late: 3 }], 'JSON array of 3 rows with 2 columns: a, late'],
    [[{ 'a, b': 1, 'c\nd': 2 }], 'JSON array of 1 row with 2 columns: "a, b", "c\\nd"'],
    [['red', 2, null], 'JSON array of 3 items: "red", 2, null'],
    ['[["id","name"],[1,"Ann"]]', 'JSON array of 2 rows, each an array. The first has 2 items: "id", "name"'],
    [lines(7, (id) => JSON.stringify({ id, ok: true })), 'JSON Lines of 7 rows with 2 columns: id, ok'],
    [`id,name\n${lines(9, (id) => `${id},"two\nlines"`)}`, 'CSV of 9 rows with 2 columns: id, name'],
    ['country,2024,2025\nPeru,1,2', 'CSV of 1 row with 3 columns: country, 2024, 2025'],
    [',a,a\n0,x,y', 'CSV of 1 row with 3 columns: column1, a, a_3'],
    [
      { rows: orders(45), page: { next: 2, size: 45 }, tags: ['a'], ok: true },
      'JSON object with 4 keys: rows (45 rows: id, customer, status, total), page (2 keys: next, size), tags (1 item), ok',
    ],
    [
      { data: { shop: { orders: orders(45) } } },
      'JSON object with 1 key: data.shop.orders (45 rows: id, customer, status, total)',
    ],
    ['host,200,404,500\nweb,9,1,0', 'CSV of 1 row with 4 columns: host, 200, 404, 500'],
    ['item,price (EUR)\ntea,2', 'CSV of 1 row with 2 columns: item, price (EUR)'],
    ['\x1b[32mpassed\x1b[0m', '1 line of text. Starts: passed Ends: passed'],
    ['# exported today, by the shop\nid,name\n1,Ann', 'CSV of 1 row with 2 columns: id, name'],
    ['| a | b |\n| --- | --- |\n| 1 | 2 |', 'Table of 1 row with 2 columns: a, b'],
    ['[ ]', 'An empty JSON array'],
    ['{ }', 'An empty JSON object'],
  ])('says what the result holds (%#)', async (result, expected) => {
    expect((await stored(result)).summary).toBe(expected)
  })

  it("gives a log's line count, start and end", async () => {
    const { summary } = await stored(`Deploying\n${lines(998, (step) => `step ${step}`)}\nError: disk full\n`)
    expect(summary).toMatch(
      /^1000 lines of text\. Starts: Deploying ⏎ step 1 .*… Ends: ….*step 998 ⏎ Error: disk full$/,
    )
  })

  it('counts the columns that it has no room for', async () => {
    const row = Object.fromEntries(Array.from({ length: 90 }, (_, index) => [`field_${index}`, index]))
    const { summary } = await stored([row], { summaryLength: 70 })
    expect(summary).toBe('JSON array of 1 row with 90 columns: field_0, field_1 and 88 more')
  })

  it.each([
    ['a Python log', lines(50, (n) => `2026-01-01 10:00:00,${100 + n} INFO ${'ab'.repeat(n)}`)],
    ['a log with a comma on each line', lines(50, (n) => `request ${n} served, took ${n} ms`)],
    ['a log in brackets', lines(50, (n) => `[info] job ${'ab'.repeat(n)}, queued`)],
    ['prose', 'Dear all, the office is closed.\nOn Monday, we open again.\nUntil then, rest well.'],
    ['code', 'const a = 1;\nlet b = a;\nreturn b;'],
    ['numbers with no header', lines(50, (n) => `${n},${n / 4}`)],
    ['rows with no header', 'Ann,31,Rome\nBob,45,Oslo\nCy,27,Lima'],
    ['a log with bars', lines(50, (n) => `INFO|${'ab'.repeat(n)}|started`)],
    ['the output of grep', lines(50, (n) => `src/${'a'.repeat(n)}.ts:${n}:f(a, ${'b'.repeat(n)})`)],
    ['the output of du', lines(50, (n) => `${n}.0K\t./${'a'.repeat(n)}`)],
    ['an SQL dump', lines(50, (n) => `INSERT INTO t VALUES (${n}, '${'a'.repeat(n)}');`)],
    ['a document with a table in it', `| a | b |\n| --- | --- |\n| 1 | 2 |\n\n${lines(20, (n) => `Step ${n}.`)}`],
    ['a document with JSON in it', `${lines(50, (n) => `Step ${n}.`)}\n\`\`\`json\n[1]\n\`\`\``],
    ['JSON that is cut short', JSON.stringify(orders(50), null, 2).slice(0, -9)],
  ])('does not take %s for a table', async (_, text) => {
    expect((await stored(text)).summary).toMatch(/^\d+ lines of text\. Starts: /)
  })

  it('is one well-formed line within summaryLength, for any result', async () => {
    const cell = fc.string({ unit: 'binary', maxLength: 8 })
    const table = fc.array(fc.tuple(cell, cell, cell)).map((rows) => rows.join('\n'))
    const result = fc.oneof(fc.json({ stringUnit: 'binary' }), fc.string({ unit: 'binary', size: 'medium' }), table)
    const property = fc.asyncProperty(result, fc.integer({ min: 1, max: 250 }), async (text, summaryLength) => {
      const { summary, ref, warnings } = await stored(`${text} `, { summaryLength })
      expect([ref, warnings]).toEqual([expect.any(String), []])
      expect(summary.length).toBeLessThanOrEqual(summaryLength)
      expect(summary).toMatch(/^[^\n]+$/)
    })
    await fc.assert(property, { seed: 6, numRuns: 400 })
  })
})
