import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { orders, stored } from './conversation'

const EMOJI = ['😀', '👩‍👩‍👧‍👦', '👍🏽', '🇯🇵', '1️⃣', '🏴󠁧󠁢󠁳󠁣󠁴󠁿']
const graphemesOf = (text: string) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
const bodyOf = ({ text }) => text.replace(/\n\[Characters [^\n]*\]$/, '')

describe('paging', () => {
  it('gives the whole result up to 20,000 characters, and past that the first page and the next offset', async () => {
    expect((await (await stored('x'.repeat(20_000))).retrieve()).text).toBe('x'.repeat(20_000))
    expect((await (await stored('x'.repeat(20_001))).retrieve()).text).toBe(
      `${'x'.repeat(20_000)}\n[Characters 0 to 20000 of 20001. For more, call retrieve with the same ref and offset 20000.]`,
    )
  })

  it('counts offset and limit in characters', async () => {
    const { retrieve } = await stored('añb€cdefgh')
    expect((await retrieve({ offset: 2, limit: 3 })).text).toMatch(/^b€c\n\[Characters 2 to 5 of 10\. .* offset 5\.\]$/)
    expect((await retrieve({ offset: 8 })).text).toBe('gh\n[Characters 8 to 10 of 10. This is the end.]')
  })

  it('caps every reply for 1 MB of JSON on one line, finds a needle in it, and offloads nothing twice', async () => {
    const rows = orders(15_000)
    rows[14_990].customer = 'Needle & Thread'
    const json = JSON.stringify(rows)
    expect(json.length).toBeGreaterThan(1_000_000)
    const { retrieve, pages, agent } = await stored(json, { threshold: 3000 })

    expect((await pages()).join('')).toBe(json)
    const found = (await retrieve({ pattern: 'Needle' })).text
    expect(found).toContain(`Offset ${json.indexOf('Needle')}, line 1:`)
    expect(found).toContain('{"id":14991,"customer":"Needle & Thread"')
    expect(found.length).toBeLessThan(400)
    for (const args of [{ limit: 1e9 }, { pattern: '.*' }, { pattern: '.' }, { query: '@' }]) await retrieve(args)

    const replies = agent.messages.filter(({ role }) => role === 'tool').map(({ content }) => content[0].output.value)
    expect(Math.max(...replies.map(({ length }) => length))).toBeLessThanOrEqual(20_150)
    expect(replies.filter((reply) => reply.includes('[ref: '))).toHaveLength(1)
    for (const reply of replies.slice(-4).toSpliced(1, 1)) expect(reply).toMatch(/For more, .* offset \d+\.\]$/)
  })

  it('gives pages that join to the original, for any text and any limit', async () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom(
        ...EMOJI,
        '\r\n',
        '\ufeff',
        '\0',
        '\ud83d',
        ' '.repeat(30),
        '🇯🇵'.repeat(50),
        '\u0301'.repeat(300),
      ),
      fc.constant('\n[Characters 0 to 1 of 2. This is the end.] '),
    )
    const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''))
    const property = fc.asyncProperty(text, fc.integer({ min: 1, max: 60 }), async (any, limit) => {
      fc.pre(any.trim().length > 1)
      const pages = await (await stored(any)).pages({ limit })
      // The host mends a lone surrogate before any plugin sees it.
      expect(pages.join('')).toBe(any.toWellFormed())
      expect(pages).not.toContain('')
    })
    await fc.assert(property, { seed: 6, numRuns: Number(process.env.PROPERTY_RUNS ?? 150) })
  }, 600_000)

  it('loses and repeats nothing when a model steps by its own limit, ignoring the advice', async () => {
    const text = `a${EMOJI.join('é')}`.repeat(4)
    const { retrieve } = await stored(text)
    let joined = ''
    for (let offset = 0; offset < text.length; offset += 17) joined += bodyOf(await retrieve({ offset, limit: 17 }))
    expect(joined).toBe(text)
  })

  it('keeps a byte-order mark and an emoji that lie where two stored parts meet', async () => {
    for (const middle of ['😀', 'x\ufeff']) {
      const text = `\ufeff${'x'.repeat(262_142)}${middle}end`
      const { pages } = await stored(text, { maxReplyChars: 100_000 })
      expect((await pages()).join('') === text).toBe(true)
    }
  })
})

describe.each(EMOJI)('the emoji %s across a cut', (emoji) => {
  const text = `x${emoji.repeat(400)}x`
  const pieces = (shown: string) => new Set(graphemesOf(shown).filter((each) => /[^ -~\n…]/.test(each)))

  it('is whole in a page, wherever that starts and ends', async () => {
    const { retrieve } = await stored(text)
    for (let shift = 0; shift <= emoji.length; shift++) {
      for (const args of [{ limit: 300 + shift }, { offset: 500 + shift, limit: 1 }, { offset: 700 + shift }]) {
        expect(pieces((await retrieve(args)).text)).toEqual(new Set([emoji]))
      }
    }
  })

  it('is whole in a summary, a search and the excerpt of a result that was not saved', async () => {
    for (let shift = 0; shift < 4; shift++) {
      const { summary, retrieve } = await stored(text, { summaryLength: 197 + shift })
      const unsaved = await stored(text, { maxResultChars: 10, threshold: 500 + 2 * shift })
      const found = await retrieve({ pattern: `x.{${shift}}|.{${shift}}x` })
      for (const shown of [summary, unsaved.summary, found.text]) expect(pieces(shown)).toEqual(new Set([emoji]))
    }
  })
})

describe('what a model gets wrong', () => {
  it.each([
    [{ ref: 'offload-000000000000' }, /^Unknown ref "offload-000000000000"\. Copy it exactly/],
    [{ ref: '../../sessions' }, /^Unknown ref/],
    [{ ref: undefined }, /ref: is required/],
    [{ offset: 10 }, /Offset 10 is past the end\. The result has 10 characters/],
    [{ offset: -1 }, /offset: must be a whole number from 0 on/],
    [{ limit: 1.5 }, /limit: must be a whole number from 1 on/],
    [{ search: 'a' }, /search: is not an argument\. They are: ref, offset, limit, pattern, query/],
    [{ pattern: 'a'.repeat(1001) }, /pattern: must be a string of at most 1000 characters/],
  ])('is an error that it can act on (%#)', async (args, message) => {
    const { retrieve, warnings } = await stored('0123456789')
    expect(await retrieve(args)).toMatchObject({ isError: true, text: expect.stringMatching(message) })
    expect(warnings).toEqual([])
  })

  it('is forgiven where the meaning is plain', async () => {
    const { retrieve, ref } = await stored('0123456789')
    const reply = await retrieve({ ref: `[ref: ${ref}]`, offset: '7', limit: null, pattern: '', query: null })
    expect(bodyOf(reply)).toBe('789')
  })
})
