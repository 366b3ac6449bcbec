import { toolResult } from '@org/agent'
import { describe, expect, it } from 'vitest'
import { conversation, stored } from './conversation'

const rows = [
  { 名前: '山田; "太郎"', Город: 'Київ, Україна', zip: '01001', price: 12.5 },
  { 名前: 'ليلى', Город: 'two\nlines', zip: '20095', price: null },
  { 名前: 'Zoë 🙂', Город: 'Köln', zip: '50667', price: -3 },
]

function csv(delimiter = ',', { quoteAll = false, decimal = '.' } = {}) {
  const cell = (value) => {
    const text = typeof value === 'number' ? String(value).replace('.', decimal) : (value ?? '')
    return quoteAll || /["\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text
  }
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.map(cell).join(delimiter))
}

const FORMATS = [
  ['CSV', 'with commas', csv()],
  ['CSV', 'with every cell quoted', csv(',', { quoteAll: true })],
  ['CSV', 'with semicolons and decimal commas', csv(';', { decimal: ',' })],
  ['CSV', "with Excel's sep= line and empty rows", ['sep=;', ...csv(';'), ';;;', ';;;']],
  ['CSV', 'with a space before each quoted cell', csv(', ', { quoteAll: true })],
  ['CSV', 'with a comma after each row', csv().map((line) => `${line},`)],
  ['CSV', 'with tabs', csv('\t')],
  ['CSV', 'with bars', csv('|')],
  ['JSON array', 'indented', JSON.stringify(rows, null, 2).split('\n')],
  ['JSON Lines', 'plain', rows.map((row) => JSON.stringify(row))],
]

const file = (bytes: Buffer, mediaType = 'text/plain') =>
  toolResult({ content: [{ type: 'file', mediaType, data: bytes.toString('base64') }] })
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')

const SAVINGS = [
  ['clean', (lines) => lines.join('\n')],
  ['with a byte-order mark', (lines) => `\ufeff${lines.join('\n')}\n`],
  ['with CRLF', (lines) => `${lines.join('\n')}\n`.replaceAll('\n', '\r\n')],
  ['with CR', (lines) => lines.join('\r')],
  ['with blank lines', (lines) => `\n\n${lines.join('\n\n')}\n  \n\n`],
  ['as a UTF-8 file', (lines) => file(Buffer.from(`\ufeff${lines.join('\n')}`), 'application/json')],
  ['as a UTF-16 file', (lines) => file(utf16(lines.join('\r\n')), 'text/csv')],
  ['as a big-endian UTF-16 file', (lines) => file(utf16(lines.join('\n')).swap16())],
]

describe.each(FORMATS)('%s, %s', (label, _, lines) => {
  it.each(SAVINGS)('gives the same summary and rows when saved %s', async (_, save) => {
    const { summary, query } = await stored(save(lines))
    expect(summary).toBe(`${label} of 3 rows with 4 columns: 名前, Город, zip, price`)
    expect(await query('@')).toEqual(rows)
  })
})

describe('untidy tables', () => {
  it.each([
    ['what may be thousands', 'item;n\na;1,234\nb;2,500', ['1,234', '2,500']],
    ['decimal points beside decimal commas', 'item;n\na;1.25\nb;2,5', ['1.25', '2,5']],
    ['thousands with commas', 'item,n\na,"1,200.5"\nb,"3,000"', [1200.5, 3000]],
    ['thousands with points', 'item;n\na;1.234\nb;2,5', [1234, 2.5]],
    ['thousands with spaces', 'item;n\na;1\u202f200,5\nb;3', [1200.5, 3]],
    ['addresses', 'item;n\na;192.168.100.200', ['192.168.100.200']],
    ['long ids', 'item,n\na,1234567890123456789\nb,2', ['1234567890123456789', '2']],
    ['words among numbers', 'item,n\na,1\nb,many', ['1', 'many']],
    ['numbers, with marks for missing ones', 'item,n\na,1\nb,NA\nc,NULL\nd,#N/A\ne,2', [1, 2]],
    ['words that elsewhere mark a missing number', 'item,n\na,NA\nb,ZA', ['NA', 'ZA']],
    ['numbers with exponents', 'item,n\na,1e-05\nb,2.5E+03', [0.00001, 2500]],
    ['padded text', 'item,n\na, x \nb,y', ['x', 'y']],
    ['rows that end in a comma', 'item,n\na,1,\nb,2,', [1, 2]],
    ['rows that leave off an empty last cell', 'item,n,note\na,1\nb,2,late', [1, 2]],
    ['spaces after the commas', 'item, n\na, 1\nb, 2', [1, 2]],
  ])('reads a column of %s without guessing', async (_, text, expected) => {
    expect(await (await stored(text)).query('[*].n')).toEqual(expected)
  })

  it('keeps the cells of a row that is too short or too long', async () => {
    const { answer } = await stored(`a,b\n${'x,1\n'.repeat(10)}short\nx,2,extra`)
    expect(await answer('[-2:]')).toEqual({
      value: [{ a: 'short' }, { a: 'x', b: 2, column3: 'extra' }],
      note: expect.stringContaining('Row [10] has 1 cell under 2 columns'),
    })
  })

  it('says that a quote is never closed, and does not miscount the rows after it', async () => {
    const { summary, retrieve } = await stored(`a,b\n${'x,y\n'.repeat(60)}x,"open\n${'x,y\n'.repeat(60)}`)
    expect(summary).toMatch(/^122 lines of text/)
    expect((await retrieve({ query: 'length(@)' })).text).toMatch(/because row 61 has a quote that is not closed/)
  })
})

describe('encodings', () => {
  it.each(['utf8', 'latin1'])('says so when a tool read UTF-16 as %s', async (encoding) => {
    const { summary, retrieve } = await stored(utf16(csv().join('\n')).toString(encoding))
    expect(summary).toMatch(/UTF-16 that the tool did not decode/)
    expect((await retrieve({ query: '@' })).text).toMatch(/UTF-16 that the tool did not decode/)
  })

  it('decodes a file by the charset of its media type', async () => {
    const { query } = await stored(file(Buffer.from('city,n\nKöln,1', 'latin1'), 'text/csv; charset=ISO-8859-1'))
    expect(await query('[0].city')).toBe('Köln')
  })

  it('leaves a file that does not decode as it is, with a warning', async () => {
    const { run, warnings } = conversation({ threshold: 1 })
    const result = file(Buffer.from('city,n\nKöln,1', 'latin1'), 'text/csv')
    expect((await run(result)).output.value).toMatchObject([{ data: { data: result.content[0].data } }])
    expect(warnings).toEqual([expect.stringMatching(/text\/csv file from fetch as it is: its bytes did not decode/)])
  })

  it('leaves a short file alone, and short text beside a long file', async () => {
    const [short, long] = [2999, 3001].map((length) => file(Buffer.alloc(length, 'x')).content[0])
    const { output } = await conversation().run(toolResult({ content: [{ type: 'text', text: 'Here.' }, short, long] }))
    expect(output.value).toMatchObject([
      { text: 'Here.' },
      { type: 'file' },
      { text: expect.stringContaining('[ref:') },
    ])
  })
})
