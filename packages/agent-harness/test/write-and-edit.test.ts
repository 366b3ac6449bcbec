import { expect, it } from 'vitest'
import { call, folder, SAVED_AS, turn } from './support'

async function edit(content, args) {
  const { cwd, get } = folder({ file: content })
  return { result: await call({ cwd }, 'edit', { path: 'file', ...args }), after: get('file') }
}

it('writes a file with its folders, and takes the path as text', async () => {
  const { cwd, get } = folder()
  const path = `new/-it's $(here).txt`
  expect(await call({ cwd }, 'write', { path, content: 'café\r\n' })).toBe(`Wrote 7 bytes to ${path}.`)
  expect(get(path).toString()).toBe('café\r\n')
})

it('refuses a path from "~", and makes no folder of that name', async () => {
  const { cwd } = folder()
  const results = await turn({ cwd }, ['write', { path: '~/notes', content: 'x' }], ['read', { path: '.' }])
  expect(results).toEqual([{ error: expect.stringContaining('"~" is not expanded') }, '[empty]'])
})

it('numbers lines as grep does when a progress bar left CRs in them', async () => {
  const { cwd } = folder({ log: '1%\r99%\nfailed\n' })
  const results = await turn(
    { cwd },
    ['shell', { command: 'grep -n failed log' }],
    ['read', { path: 'log', offset: 2 }],
  )
  expect(results).toEqual(['2:failed', '2\tfailed'])
})

it.each(SAVED_AS)('edits a file saved as %s, and keeps it so', async (_, save) => {
  const { result, after } = await edit(save('é\ntwo\n😀\nend\n'), { oldText: 'two\n😀', newText: '2\n日本\n3' })
  expect(result).toBe('Replaced 1 match in file, at line 2.')
  expect(after).toEqual(save('é\n2\n日本\n3\nend\n'))
})

it.each([
  ['leaves mixed line ends elsewhere alone', 'a\r\nb\nc\r\nd\n', { oldText: 'c', newText: 'C' }, 'a\r\nb\nC\r\nd\n'],
  [
    'keeps LF lines below a CRLF line',
    '#!\r\na\nb\nc\n',
    { oldText: 'a\nb\nc', newText: 'A\nB\nC\nD' },
    '#!\r\nA\nB\nC\nD\n',
  ],
  [
    'keeps mixed line ends in the passage',
    'a\r\nb\nc\r\n',
    { oldText: 'a\nb\nc', newText: 'A\nB\nC' },
    'A\r\nB\nC\r\n',
  ],
  [
    'keeps the ends of lines that move',
    'a\nb\r\nc\n',
    { oldText: 'a\nb\nc', newText: 'new\na\nb\nc' },
    'new\na\nb\r\nc\n',
  ],
  [
    'ends new lines as each match does',
    'x\r\nx\n',
    { oldText: 'x', newText: 'y\nz', replaceAll: true },
    'y\r\nz\r\ny\nz\n',
  ],
  ['takes both texts literally', 'a.*b axb', { oldText: 'a.*b', newText: "$& $1 $$ $'" }, "$& $1 $$ $' axb"],
  ['keeps a CR within a line', 'a\rb\nc\n', { oldText: 'a\rb', newText: 'a\rB' }, 'a\rB\nc\n'],
  ['deletes a line', 'a\r\nb\r\nc', { oldText: '\nb', newText: '' }, 'a\r\nc'],
  ['accepts CRLF from the model', 'a\nb\n', { oldText: 'a\r\nb', newText: 'x\r\ny' }, 'x\ny\n'],
  ['replaces every match', 'aaaaa\r\naa', { oldText: 'aa', newText: 'aab', replaceAll: true }, 'aabaaba\r\naab'],
])('%s', async (_, before, args, expected) => {
  expect((await edit(before, args)).after.toString()).toBe(expected)
})

it.each([
  ['is not there', 'abc', { oldText: 'x' }, 'oldText was not found in file. Read the file'],
  ['differs in its indentation', '\tif (a)', { oldText: '  if (a)' }, 'other spaces, tabs or line breaks'],
  ['is there twice', 'x\ny\nx', { oldText: 'x' }, 'more than once in file, at lines 1, 3.'],
  ['overlaps itself', 'aaa', { oldText: 'aa' }, 'more than once'],
  ['is empty', 'abc', { oldText: '' }, 'oldText'],
  ['is half of a character', '😀', { oldText: '\uD83D' }, 'oldText'],
  ['would not change', 'new', { oldText: 'new' }, 'nothing would change'],
  ['is in a Latin-1 file', Buffer.from('café x', 'latin1'), { oldText: 'x' }, 'an edit would damage it'],
  ['is in a binary file', 'x\0', { oldText: 'x' }, 'is not text'],
])('changes nothing, and says why, when the text %s', async (_, before, args, message) => {
  expect(await edit(before, { newText: 'new', ...args })).toEqual({
    result: { error: expect.stringContaining(message) },
    after: Buffer.from(before),
  })
})

it('keeps every change when one turn edits a file many times', async () => {
  const { cwd, get } = folder({ file: 'a b c d e f' })
  await turn(
    { cwd },
    ...[...'abcdef'].map((oldText) => ['edit', { path: 'file', oldText, newText: oldText.toUpperCase() }]),
  )
  expect(get('file').toString()).toBe('A B C D E F')
})

it("runs one turn's writes, commands and edits in their order", async () => {
  const append = (word) => ['shell', { command: `text=$(cat file); sleep 0.2; echo "$text ${word}" >file` }]
  const results = await turn(
    { cwd: folder().cwd },
    ['write', { path: 'file', content: 'one' }],
    append('two'),
    append('three'),
    ['read', { path: 'file' }],
    ['edit', { path: 'file', oldText: 'three', newText: '3' }],
    ['read', { path: 'file' }],
  )
  expect([results[3], results[5]]).toEqual(['1\tone two three', '1\tone two 3'])
})
