import { describe, expect, it } from 'vitest'
import { RedactionPlugin } from '../src'
import { HIDDEN, UNTOUCHED } from './cases'
import { kindsOnly, placeholdersIn, redact } from './setup'

describe('the built-in kinds', () => {
  it.each(HIDDEN)('hide %j', (text, expected) => expect(kindsOnly(redact(text))).toBe(expected))
  it.each(UNTOUCHED)('leave %j', (text) => expect(redact(text)).toBe(text))

  it.each(HIDDEN)('hide nothing twice in %j', (text) => {
    const once = redact(text)
    expect(redact(once)).toBe(once)
  })

  it('leave IP addresses and social security numbers unless asked, and find only what is asked', () => {
    const text = '203.0.113.7 078-05-1120 ann@example.com'
    expect(kindsOnly(redact(text, {}))).toBe('203.0.113.7 078-05-1120 <EMAIL>')
    expect(kindsOnly(redact(text, { find: ['ip'] }))).toBe('<IP> 078-05-1120 ann@example.com')
  })

  it.each([
    ['Ann@Example.com', 'ann@example.com', 'bob@example.com'],
    ['4111 1111 1111 1111', '4111111111111111', '5555555555554444'],
    ['+1 415 555 2671', '(415) 555-2671', '(415) 555-2672'],
    ['DE89 3704 0044 0532 0130 00', 'de89370400440532013000', 'GB82WEST12345698765432'],
  ])('give %s and %s one placeholder, and %s another', (...values) => {
    const [first, same, other] = placeholdersIn(redact(values.join(' and ')))
    expect(same).toBe(first)
    expect(other).toMatch(/^\[/)
    expect(other).not.toBe(first)
  })
})

describe('values and patterns', () => {
  it('hides a value as it is, escaped and in a URL, under one placeholder', () => {
    const redacted = redact('pa"ss.* / pa\\"ss.* / pa%22ss.* / password', { values: ['pa"ss.*\n'] })
    expect(kindsOnly(redacted)).toBe('<SECRET> / <SECRET> / <SECRET> / password')
    expect(new Set(placeholdersIn(redacted)).size).toBe(1)
  })

  it('leaves no part of values that overlap', () => {
    expect(kindsOnly(redact('abcdef abc', { values: ['abc', 'abcd', 'cdef'] }))).toBe('<SECRET> <SECRET>')
  })

  it('names the kind of a pattern, keeps its flags and skips its empty matches', () => {
    expect(kindsOnly(redact('Emp-1 😀 emp-22', { patterns: { staff: /emp-\d+/iy } }))).toBe('<STAFF> 😀 <STAFF>')
    expect(kindsOnly(redact('a 😀 12', { patterns: [/\d*/u] }))).toBe('a 😀 <CUSTOM>')
  })

  it('does not look inside a placeholder', () => {
    const text = '[SECRET_123456789012]'
    expect(redact(text, { values: ['SECRET'], patterns: [/\d{4}/] })).toBe(text)
  })

  it.each([
    [{ find: ['emails'] }, '"find" must be an array in which each item is one of'],
    [{ values: [undefined] }, '"values" must be an array in which each item is a non-empty string'],
    [{ values: 'n0treal' }, 'characters, not "…"'],
    [{ values: ['a'.repeat(10_001)] }, 'up to 10,000 characters'],
    [{ patterns: /a/ }, '"patterns" must be an array of regular expressions'],
    [{ patterns: { 'no spaces': /a/ } }, '"patterns" must be'],
    [{ restoreFor: 'send' }, '"restoreFor" must be an array'],
    [{ secrets: [] }, 'there is no option "secrets"'],
  ])('refuses wrong options: %#', (options, message) => expect(() => new RedactionPlugin(options)).toThrow(message))
})
