import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { createHarness } from '@org/agent-harness'
import { scriptedModel } from '@org/agent-testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { call, folder, SAVED_AS } from './support'

const read = (content, args) => call({ cwd: folder({ file: content }).cwd }, 'read', { path: 'file', ...args })

it.each(SAVED_AS)('numbers the lines of a file saved as %s', async (_, save) => {
  expect(await read(save('café\n\n\t日本 😀\n'))).toBe('1\tcafé\n2\t\n3\t\t日本 😀')
})

it.each([
  [
    'a page, and how to get the next',
    'a\nb\nc\nd',
    { offset: 2, limit: 2 },
    '2\tb\n3\tc\n[Lines 2 to 3 of 4. Go on with offset 4.]',
  ],
  ['the last page', 'a\nb\n', { offset: 2, limit: 1 }, '2\tb'],
  ['an empty file', '', {}, '[empty]'],
  [
    'bytes that do not decode',
    Buffer.from('café', 'latin1'),
    {},
    '1\tcaf\uFFFD\n["\uFFFD" stands for bytes that are not valid text.]',
  ],
])('gives %s', async (_, content, args, expected) => {
  expect(await read(content, args)).toBe(expected)
})

it('gives at most 2,000 lines, whatever the limit', async () => {
  expect(await read('x\n'.repeat(5000), { limit: 4000 })).toMatch(/\n2000\tx\n\[Lines 1 to 2000 of 5000\./)
})

it.each([
  ['a line past the end', 'a\nb', { offset: 3 }, 'There is no line 3. The last is line 2.'],
  ['a column past the end', 'abc', { column: 9 }, 'Line 1 has only 3 characters.'],
  ['a binary file', Buffer.from([0x89, 0x50, 0, 1]), {}, 'file is not text'],
  ['a missing file', '', { path: 'nope' }, 'Cannot read "nope": it does not exist.'],
  ['an argument that it does not have', 'a', { start: 1 }, 'start'],
])('explains %s', async (_, content, args, message) => {
  expect(await read(content, args)).toEqual({ error: expect.stringContaining(message) })
})

it('lists a folder', async () => {
  const { cwd } = folder({ 'b.txt': '', 'two\nlines': '' })
  mkdirSync(join(cwd, 'a'))
  expect(await call({ cwd }, 'read', { path: '.' })).toBe('1\ta/\n2\tb.txt\n3\t"two\\nlines"')
})

it('gives bounded pages that join to the original, for any text', async () => {
  const { cwd, put } = folder()
  const run = fc.tuple(
    fc.constantFrom('a', '😀', 'é\t', '\n', 'line\n', '[x]'),
    fc.constantFrom(1, 2, 2500, 15_000, 30_001),
  )
  const texts = fc.array(run, { maxLength: 4 }).map((runs) => `${runs.map(([unit, n]) => unit.repeat(n)).join('')}.`)
  const joinsUp = async (text) => {
    put('file', text)
    let joined = ''
    for (let range = {}; range; ) {
      const page = await call({ cwd }, 'read', { path: 'file', ...range })
      expect(page.length).toBeLessThan(30_200)
      const [note, offset, column] = /\n\[Lines? .* Go on with offset (\d+)(?:, column (\d+))?\.\]$/.exec(page) ?? ['']
      joined += page.slice(0, page.length - note.length).replace(/^\d+\t/gm, '') + (offset && !column ? '\n' : '')
      range = offset && { offset: Number(offset), column: Number(column ?? 1) }
    }
    return joined === text
  }
  await fc.assert(fc.asyncProperty(texts, joinsUp), { numRuns: 60 })
})

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

it('shows an image, whatever its name', async () => {
  const { cwd } = folder({ 'shot.jpg': Buffer.from(PIXEL, 'base64') })
  const model = scriptedModel([{ calls: [{ toolName: 'read', args: { path: 'shot.jpg' } }] }, 'Done.'])
  const agent = await createHarness({ model, cwd })
  await agent.invoke('Look')
  expect(agent.messages[2].content[0].output.value).toMatchObject([
    { text: 'shot.jpg (1×1 pixels, 70 bytes)' },
    { mediaType: 'image/png', data: { data: PIXEL } },
  ])
  expect(JSON.stringify(model.requests[1].prompt)).toContain(PIXEL)
})

it('refuses an image that a provider would refuse', async () => {
  const wide = Buffer.from(PIXEL, 'base64')
  wide.writeUInt32BE(9000, 16)
  const heavy = Buffer.concat([Buffer.from(PIXEL, 'base64'), Buffer.alloc(4_000_000)])
  for (const image of [wide, heavy]) expect(await read(image)).toEqual({ error: expect.stringContaining('too large') })
})

it.each(['<svg width="1" height="1"></svg>', 'GIF89a is a format'])('reads %s as text', async (text) => {
  expect(await read(text)).toBe(`1\t${text}`)
})

async function readImage(error) {
  const { cwd } = folder({ 'dot.png': Buffer.from(PIXEL, 'base64') })
  const model = scriptedModel(({ prompt }, index) => {
    if (index === 0) return { calls: [{ toolName: 'read', args: { path: 'dot.png' } }] }
    return JSON.stringify(prompt).includes(PIXEL) ? { error } : 'Done.'
  })
  return { model, agent: await createHarness({ model, cwd }) }
}

it.each([
  [400, 'Invalid content type. image_url is only supported by certain models.'],
  [400, 'Could not process image'],
  [400, 'messages[3].content must be a string'],
  [500, 'image input is not supported - hint: if this is unexpected, you may need to provide the mmproj'],
])('continues with a note when the model refuses the image with %i %s', async (status, message) => {
  const { model, agent } = await readImage({ status, message })
  const warnings = []
  agent.events.on('warning', (event) => warnings.push(event.message))
  expect((await agent.invoke('Look.')).text).toBe('Done.')
  expect(JSON.stringify(model.requests[2].prompt)).toMatch(/dot\.png.*image was removed/)
  expect(warnings).toEqual([expect.stringContaining(message)])
})

it.each([
  [429, 'Rate limit reached on input-images per min'],
  [400, 'temperature must be at most 1'],
])('keeps the image after %i %s', async (status, message) => {
  const { agent } = await readImage({ status, message })
  await expect(agent.invoke('Look.')).rejects.toThrow(message)
  expect(JSON.stringify(agent.messages)).toContain(PIXEL)
})
