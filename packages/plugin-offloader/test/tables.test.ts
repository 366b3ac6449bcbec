import { describe, expect, it } from 'vitest'
import { stored } from './conversation'

const answer = async (result: unknown, query: string) => (await stored(result)).answer(query)
const column = (...cells: string[]) => `id\tv\n${cells.map((cell, index) => `${index + 1}\t${cell}`).join('\n')}`

const rows = [
  { item: 'pen', n: 10 },
  { item: 'red ink', n: null },
  { item: 'cap', n: 2.5 },
]
const csv = 'item,n\npen,10\nred ink,\ncap,2.5\n'
const markdown = '| item | n |\n|:--|--:|\n| pen | 10 |\n| red ink | - |\n| cap | 2.5 |\n'
const psql = '  item   |  n  \n---------+-----\n pen     |  10\n red ink |    \n cap     | 2.5\n(3 rows)\n\n'

describe('tables as tools print them', () => {
  it.each([
    ['Markdown', markdown],
    ['Markdown with CRLF', markdown.replaceAll('\n', '\r\n')],
    ['Markdown with no border', 'item | n\n--- | ---\npen | 10\nred ink |\ncap | 2.5'],
    ['psql', psql],
    [
      'MySQL',
      '+--+--+\n| item | n |\n+--+--+\n| pen | 10 |\n| red ink | NULL |\n| cap | 2.5 |\n+--+--+\n3 rows in set (0.00 sec)',
    ],
    ["SQLite's box mode", '┌──┬──┐\n│ item │ n │\n├──┼──┤\n│ pen │ 10 │\n│ red ink │ │\n│ cap │ 2.5 │\n└──┴──┘'],
    ['JSON in a code fence', `\`\`\`json\r\n${JSON.stringify(rows, null, 2)}\r\n\`\`\`\r\n`],
    ['CSV with dashes under its header', csv.replace('\n', '\n,-\n')],
    ['CSV in a code fence', `\`\`\`\n${csv}\`\`\``],
  ])('reads %s', async (_, text) => {
    expect(await answer(text, '@')).toEqual({ value: rows, note: undefined })
  })

  it.each([
    ['a title', `Stock report\n\n${csv}`, '1 line around the data: "Stock report"'],
    ['a title from a spreadsheet', `Stock report,\n,\n${csv}`, '"Stock report"'],
    ['a comment and a footer', `# by the shop, today\n${csv}Printed on Monday`, 'today" and "Printed on Monday"'],
    ['a warning above JSON', `[warn] old client\n${JSON.stringify(rows, null, 2)}`, '"[warn] old client"'],
    ['a row of group names', `Stock,Stock\n${csv}`, 'Its first is "Stock,Stock"'],
    ['a heading', `## Stock\n\n${markdown}\nMore on page 2.`, '"## Stock" and "More on page 2."'],
    ['words around a fence', `Here it is:\n\`\`\`json\n${JSON.stringify(rows)}\n\`\`\``, '"Here it is:"'],
  ])('reads past %s, and says what it left out', async (_, text, note) => {
    expect(await answer(text, '@')).toEqual({ value: rows, note: expect.stringContaining(note) })
  })

  it('names the cell that stops a sum', async () => {
    await expect(answer(column('1', '#DIV/0!'), 'sum([*].v)')).rejects.toThrow('such as "#DIV/0!": use to_number()')
  })

  it('keeps an escaped bar in its cell', async () => {
    expect((await answer('| a | b |\n|---|---|\n| x \\| y | 1 |', '[0].a')).value).toBe('x | y')
  })

  it('reads every row of a long CSV once, with cells of several lines at the edges of its batches', async () => {
    const body = Array.from({ length: 30_000 }, (_, id) => `${id},"one\r\ntwo ""${id}"""`).join('\r\n')
    const { value } = await answer(`id,text\r\n${body}`, '[length(@), sum([*].id), [-1].text]')
    expect(value).toEqual([30_000, 449_985_000, 'one\ntwo "29999"'])
  })

  it.each([
    ['an early quote that is not closed', 'item,n\npen,1\n"ink,2\ncap,3', 'row 2 has a quote that is not closed'],
    ['a quote that ends early', 'item,n\npen,1\n"Big" ink,2\ncap,3', 'row 2 has a quote'],
    ['two tables', `${markdown}\n${markdown}`, 'it has several tables'],
    ['a table in a document', markdown + 'Text.\n'.repeat(20), 'only a part of a longer text'],
    ['a psql cell of two lines', ' a | b \n---+---\n x+| 1\n y | \n(1 row)', 'row 1 has a cell of several lines'],
  ])('names the cause for %s', async (_, text, cause) => {
    await expect(answer(text, '@')).rejects.toThrow(cause)
  })
})

describe('rows that are not data', () => {
  it.each([
    ['item,n\npen,10\nink,20\nTotal,30', 'Row [2], "Total", may add up'],
    ['item;n\npen;10\nZwischensumme;10\nink;20', 'Row [1], "Zwischensumme"'],
    ['item,n\npen,10\nink,20\n,30', 'The last row equals the sum'],
    ['item,n\npen,10\nink,20\ncap,5\nYhteensä,35', 'The last row equals the sum'],
    ['[{"item":"pen","n":10},{"item":"ink","n":20},{"item":"Grand total","n":30}]', '"Grand total"'],
    ['item,n\nName,Count\npen,10\nink,20', 'Row [0], "Name, Count", may be a second line of the header'],
    ['item,n\npen,10\nitem,n\nink,20', 'The header comes again after row 1'],
    ['item,n\n"pen,10\nink,20\ncap 5",30', 'If its quotes are strays, it hides rows'],
    ['item;n\npen;1.200\nink;20', 'the point in "1.200" was read as a decimal point'],
  ])('adds a note for %j', async (text, note) => {
    expect((await answer(text, 'length(@)')).note).toContain(note)
  })

  it.each(['id,item\n1,pen\n2,ink\n3,Totally new', 'item,n\npen,1\nink,2\ncap,3'])('adds none for %j', async (text) => {
    expect(await answer(text, 'length(@)')).toEqual({ value: 3, note: undefined })
  })

  it.each([
    [',Q1,,Q2,\nitem,n,eur,n,eur\npen,1,2,3,4', { item: 'pen', 'Q1 n': 1, 'Q1 eur': 2, 'Q2 n': 3, 'Q2 eur': 4 }],
    ['item,Q1,Q1\n,n,eur\npen,1,2', { item: 'pen', 'Q1 n': 1, 'Q1 eur': 2 }],
    ['item,Sales,\n,2024,2025\npen,1,2', { item: 'pen', 'Sales 2024': 1, 'Sales 2025': 2 }],
    ['item,weight\n,kg\npen,1', { item: 'pen', 'weight kg': 1 }],
  ])('joins the two header rows of %j', async (text, row) => {
    expect(await answer(text, '@')).toEqual({ value: [row], note: expect.stringContaining('read as one header') })
  })
})

describe('dates and amounts held as text', () => {
  it.each([
    [['15/01/2024', '02/11/2024', '28/02/2023'], "[?v >= '2024-06-01']", '"15/01/2024" and "2024-06-01" are written'],
    [['15.01.24', '02.11.24'], "[?v == '2024-01-15']", '"15.01.24"'],
    [['15/01/2024', '02/11/2024'], "length([?starts_with(v, '2024-01')])", '"15/01/2024"'],
    [['15/01/2024', '02/11/2024'], "length([?starts_with(v, '2024')])", '"15/01/2024"'],
    [['15/01/2024', '02/11/2024'], 'max_by(@, &v)', 'written like "15/01/2024"'],
    [['Jan 5, 2024', 'Feb 1, 2024'], 'sort([*].v)', 'written like "Jan 5, 2024"'],
    [['5-Jan-24', '1-Feb-24'], 'min([*].v)', 'written like "5-Jan-24"'],
    [['2024-9-1', '2024-10-1'], 'sort_by(@, &v)', 'written like "2024-9-1"'],
    [['9:30', '10:15'], 'max([*].v)', 'written like "9:30"'],
    [['2024-06-01 10:00'], "[?v > '2024-06-01T09:00']", 'written differently'],
    [['2024-06-01T10:00Z', '2024-06-01T11:00+02:00'], 'max([*].v)', 'written differently'],
    [['2024-06-01T10:00Z'], "length([?v <= '2024-06-01'])", 'written differently'],
    [['$900', '$1,200'], 'max([*].v)', 'ordered as text'],
    [['9 %', '12 %'], 'max([*].v)', 'ordered as text'],
    [['true', 'false'], 'length([?v == `true`])', 'with the boolean true'],
    [['1234567890123456789', 'x'], 'to_number([0].v)', 'too large to be exact'],
  ])('adds a note for %j in %s', async (cells, query, note) => {
    expect((await answer(column(...cells), query)).note).toContain(note)
  })

  it.each([
    [['2024-01-15', '2024-11-02'], "[?v >= '2024-06'].id"],
    [['2024-01-15T10:00:00Z', '2024-06-01T00:00:00Z'], "[?v >= '2024-06-01'].id"],
    [['2024-01-15T10:00:00Z', '2024-06-01T09:00:00Z'], "[?starts_with(v, '2024-06-01')].id"],
    [['15/01/2024', '02/11/2024'], "[?v == '02/11/2024'].id"],
    [['Mark 1', 'Mark 2'], '[max_by(@, &v).id]'],
  ])('adds none for %j in %s', async (cells, query) => {
    expect(await answer(column(...cells), query)).toEqual({ value: [2], note: undefined })
  })
})
