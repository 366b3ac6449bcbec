import { createAppState, createEventBus } from '@org/agent-core'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { RedactionPlugin } from '../src'
import { HIDDEN, UNTOUCHED } from './cases'
import { EVERY_KIND, key, kindsOnly, marker } from './setup'

/** Passes the pieces through the two hooks as a host does, and returns what each step released. */
function stream(plugin, pieces) {
  const appState = createAppState()
  appState.set('redaction', { version: 1, salt: 'fixed', counts: {}, secrets: [], restored: [] })
  const agent = { appState, events: createEventBus() }
  const judge = (text) => {
    let output = text
    plugin.onOutput({ agent, text, replace: (replaced) => (output = replaced) })
    return output
  }
  let waiting = ''
  const released = pieces.map((piece) => {
    waiting += piece
    const head = waiting.slice(0, plugin.splitOutput(waiting))
    waiting = waiting.slice(head.length)
    return judge(head)
  })
  return [...released, judge(waiting)]
}

function expectSameAsWhole(plugin, pieces) {
  const whole = stream({ onOutput: (event) => plugin.onOutput(event), splitOutput: () => 0 }, pieces)
  expect(stream(plugin, pieces).join('')).toBe(whole.join(''))
}

function cutUp(text, sizes) {
  const pieces = []
  for (let at = 0; at < text.length; at += pieces.at(-1).length) {
    pieces.push(text.slice(at, at + sizes[pieces.length % sizes.length]))
  }
  return pieces
}

const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 8 })
const textOf = (parts) => fc.array(fc.constantFrom(...parts), { maxLength: 14, size: 'max' }).map((all) => all.join(''))
const TEXTS = [...HIDDEN.map(([text]) => text), ...UNTOUCHED]

describe('however a reply is cut, the output is that of the whole text', () => {
  const plugin = new RedactionPlugin({ find: EVERY_KIND, values: ['open sesame now', 'two\nlines'] })

  it.each(TEXTS)('one character at a time: %j', (text) => expectSameAsWhole(plugin, cutUp(text, [1])))

  it('for mixtures of values, their fragments and their labels', () => {
    const fragments = TEXTS.flatMap((text) => text.split(/(?<=\s)/))
    const glue = [' ', '\n', '"', '中', '😀', '1 ', 'order ', 'open ', 'sesame now', 'two\n', 'lines', 'n0treal ']
    const part = fc.oneof(...[TEXTS, fragments, glue].map((parts) => fc.constantFrom(...parts)))
    fc.assert(
      fc.property(fc.array(part, { maxLength: 12 }), sizes, (parts, sizes) =>
        expectSameAsWhole(plugin, cutUp(parts.join(''), sizes)),
      ),
      { numRuns: 1000 },
    )
  })

  it.each([
    /a b+ a/,
    /(?<=a )b+/,
    /(?<!a\s)b/,
    /a(?= b)/,
    /a(?!\s+b)/,
    /b(?<=a \w)/,
    /^a.*/,
    /^a.*$/m,
    /a\s$/,
    /\ba\s\B/,
    /(a|b) \1/,
    /(?<x>a|b)(?= \k<x>)/,
    /(a )(?<=(b) a )\2?/,
    /A[\s\S]*?1/i,
    /\p{L}{2} 😀/u,
  ])('for the pattern %s', (pattern) => {
    const plugin = new RedactionPlugin({ find: [], patterns: [pattern] })
    const text = textOf(['a', 'b', 'a ', 'b ', ' ', '\n', '1', '中', '😀'])
    fc.assert(
      fc.property(text, fc.constantFrom(1, 2, 3), (text, size) => expectSameAsWhole(plugin, cutUp(text, [size]))),
      { numRuns: 300 },
    )
  })

  it('for a known value of ten kilobytes among 500 others', () => {
    const value = Array.from({ length: 156 }, (_, line) => key(`${line}`, 60)).join('\n')
    const values = [value, ...Array.from({ length: 500 }, (_, index) => key(`${index}/"`, 40))]
    const released = stream(new RedactionPlugin({ values }), cutUp(`It is ${value} now.`, [50]))
    expect(kindsOnly(released.join(''))).toBe('It is <SECRET> now.')
  })
})

describe('the stream keeps moving', () => {
  const plugin = new RedactionPlugin({ find: EVERY_KIND, values: ['open sesame'], patterns: [/ACME \d{6}/] })

  /** The most text that was ever waiting. */
  function longestWait(text) {
    let waiting = ''
    let longest = ''
    for (const character of text) {
      waiting += character
      waiting = waiting.slice(plugin.splitOutput(waiting))
      if (waiting.length > longest.length) longest = waiting
    }
    return longest
  }

  it('releases plain prose word by word', () => {
    expect(stream(plugin, ['The ', 'parcel ', 'le', 'ft to', 'day.'])).toEqual([
      'The ',
      'parcel ',
      '',
      'left ',
      '',
      'today.',
    ])
  })

  it('holds a few words at most around numbers and labels', () => {
    const text =
      "Your order of 3 items left in 2026, at $12.50 each. Please call us if the password is wrong, or open a ticket. It's a token of thanks."
    expect(longestWait(text)).toMatch(/^(\S+ ?){1,4}$/)
  })

  it('streams text that has no spaces', () => {
    expect(longestWait('您的包裹今天已经发出，预计明天送达。').length).toBeLessThanOrEqual(1)
  })

  it('resumes after a mention of a key that never comes', () => {
    const text = `It starts with ${marker('BEGIN')} and ${'more words follow '.repeat(100)}`
    expect(longestWait(text).length).toBeLessThan(180)
  })
})
