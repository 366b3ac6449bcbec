import fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { stored } from './conversation'

const log = Array.from({ length: 400 }, (_, index) => `step ${index + 1} ${index === 249 ? 'FAILED' : 'went well'}`)
  .map((line) => line.padStart(70, '.'))
  .join('\n')

/** Every match's offset, following the advice of each reply. */
async function offsetsOf(retrieve, args) {
  const offsets: number[] = []
  for (let offset = '0'; offset; ) {
    const { text } = await retrieve({ ...args, offset })
    offsets.push(...Array.from(text.matchAll(/^Offset (\d+),/gm), ([, at]) => Number(at)))
    offset = /and offset (\d+)\.\]$/.exec(text)?.[1]
  }
  return offsets
}

describe('searching', () => {
  it('shows where a match is, and the lines around it', async () => {
    const { retrieve } = await stored(log)
    const lines = log.split('\n')
    expect((await retrieve({ pattern: '(?i)failed' })).text).toBe(
      `Offset ${log.indexOf('FAILED')}, line 250:\n${lines.slice(249, 251).join('\n')}\n\n[1 match in ${log.length} characters.]`,
    )
  })

  it('says that there is no match, which is not an error', async () => {
    const reply = await (await stored(log)).retrieve({ pattern: 'failed' })
    expect(reply).toMatchObject({ isError: false, text: expect.stringMatching(/^\[No matches .* to ignore case\.\]$/) })
  })

  it('finds the start and end of a line after a byte-order mark and with CRLF', async () => {
    const text = '\ufeffone\r\n\r\nnone\r\none\r\nones\r\n'
    const { retrieve } = await stored(text)
    expect(await offsetsOf(retrieve, { pattern: '^one$' })).toEqual([1, 14])
    expect(await offsetsOf(retrieve, { pattern: 'none\\none' })).toEqual([8])
    expect(await offsetsOf(retrieve, { pattern: 's\\r' })).toEqual([22])
    expect((await retrieve({ pattern: 'ones' })).text).toContain('line 5:\none\n\nnone\none\nones\n')
  })

  it.each([
    ['small', 'ne+dle|eedle', 524_288],
    ['large', 'ne+dle|eedle|y{50}', 32_768],
  ])('finds a %s pattern once, wherever it lies between two windows', async (_, pattern, edge) => {
    for (const at of [edge - 6, edge - 3, edge - 1, edge]) {
      const { retrieve } = await stored(`${'x'.repeat(at)}needle${'x'.repeat(70_000)}`)
      expect(await offsetsOf(retrieve, { pattern })).toEqual([at])
    }
  })

  it('does not take the edge of a window for the start or end of a line', async () => {
    const { retrieve } = await stored(`${'x'.repeat(100_000)}!`)
    expect(await offsetsOf(retrieve, { pattern: '^x|y{50}' })).toEqual([0])
    expect(await offsetsOf(retrieve, { pattern: '^x+$|y{50}' })).toEqual([])
    expect(await offsetsOf(retrieve, { pattern: 'x.*$|y{50}' })).toEqual([0])
  })

  it('says so when it cannot follow a match to the end of its line', async () => {
    const { retrieve } = await stored('x'.repeat(400_000))
    expect((await retrieve({ pattern: 'x+$|y{500}' })).text).toMatch(/^From offset 0 the pattern runs on too far/)
  })

  it('finds what JavaScript finds, however small the replies', async () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', 'я', '😀'), minLength: 20, maxLength: 60 })
    const pattern = fc.constantFrom('a+', 'ab|ba', '^a', 'b$', '\\ba', 'я.', '😀+', '[^a\\n]b')
    const property = fc.asyncProperty(text, pattern, fc.integer({ min: 1, max: 400 }), async (any, pattern, limit) => {
      const { retrieve } = await stored(`${any}.`)
      const expected = Array.from(`${any}.`.matchAll(new RegExp(pattern, 'gmu')), ({ index }) => index)
      expect(await offsetsOf(retrieve, { pattern, limit })).toEqual(expected)
    })
    await fc.assert(property, { seed: 6, numRuns: 100 })
  })

  it('moves on after a pattern that matches nothing at all', async () => {
    const { retrieve } = await stored('a😀b')
    expect(await offsetsOf(retrieve, { pattern: 'x*', limit: 1 })).toEqual([0, 1, 3])
  })

  it('keeps one long match within maxReplyChars', async () => {
    const { retrieve } = await stored(`a${'x'.repeat(5000)}`, { maxReplyChars: 100 })
    expect((await retrieve({ pattern: 'ax+' })).text.split('\n\n[')[0]).toHaveLength(100)
  })

  it('answers a pattern that would stall a backtracking engine', async () => {
    const { retrieve } = await stored(`${'a'.repeat(100_000)}!`)
    expect((await retrieve({ pattern: '(a+)+$' })).text).toMatch(/^\[No matches in 100001 characters/)
  })

  it('says how far it came when time runs out, and goes on from there', async () => {
    const { retrieve } = await stored(`${'x'.repeat(1_100_000)}needle`)
    let now = 0
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 6000))
    onTestFinished(() => clock.mockRestore())
    expect((await retrieve({ pattern: 'needle' })).text).toMatch(/^\[No matches so far: time ran out at 524288 of/)
    expect(await offsetsOf(retrieve, { pattern: 'needle' })).toEqual([1_100_000])
  })

  it.each([
    ['call(', /^The pattern is not valid: .*missing closing \).* Escape/],
    ['(?<=a)b', /Lookaround and backreferences are not available/],
    ['(a)\\1', /Lookaround and backreferences are not available/],
    ['.{900}', /^The pattern is too large/],
  ])('says what is wrong with the pattern %s', async (pattern, message) => {
    const reply = await (await stored(log)).retrieve({ pattern })
    expect(reply).toMatchObject({ isError: true, text: expect.stringMatching(message) })
  })
})
