import fc from 'fast-check'
import picomatch from 'picomatch'
import { expect, it } from 'vitest'
import { globMatcher } from '../src/path/glob'
import { sampling } from './harness'

const joined = (parts, separator, maxLength) =>
  fc.array(parts, { minLength: 1, maxLength }).map((all) => all.join(separator))

const atom = fc.constantFrom(
  ...'a b .a * * ? [ab] [^a] [[:alpha:]] {a,b*} {a/b,ab} @(a|ab) +(a) !(a) {1..3} \\*'.split(' '),
)
// In picomatch, `?` or `+` after a group repeats it, as in a regular expression.
const name = joined(atom, '', 3).filter((text) => !/[)\]}][?+]/.test(text))
const globs = joined(fc.oneof(name, name, fc.constant('**')), '/', 4).filter(
  // There, picomatch lets `!(a)` match a name that is missing.
  (glob) => !/\*\*\/.*!\(/.test(glob),
)
const paths = fc.array(joined(fc.constantFrom('a', 'a', 'B', '.a', '2', '*'), '', 3), { minLength: 1, maxLength: 5 })

it('matches every path that picomatch matches, or matches a folder of', () => {
  let matched = 0
  const missed = fc.sample(fc.tuple(globs, paths), sampling(4000)).filter(([glob, names]) => {
    const matches = picomatch(glob, { dot: true, nocase: true, nonegate: true })
    if (!names.some((_, at) => matches(names.slice(0, at + 1).join('/')))) return false
    matched++
    return !globMatcher(glob)(names)
  })
  expect(missed).toEqual([])
  expect(matched).toBeGreaterThan(200)
})

it.each([
  ['**/keys/**/*.pem', 'a/keys/b/c/id.pem', true],
  ['**/keys/**/*.pem', 'keys/id.pem/inside', true],
  ['**/keys/**/*.pem', `${'keys/'.repeat(800)}id.txt`, false],
  ['**/keys/**/*.pem', 'id.pem/keys', false],
  ['*a*a*a*a*b', 'a'.repeat(4000), false],
  ['src/*.ts', 'src/deep/a.ts', false],
  ['*.{pem,key}', 'a.pem.txt', false],
  ['app/[id].*', 'app/[id].tsx', true],
  ['keys/**{.pem,.crt}', 'keys/a/b.pem', true],
  ['keys/{**,a}.pem', 'keys/a/b.pem', true],
  ['**/keys/**/**.pem', `${'keys/'.repeat(800)}id.txt`, false],
  ['a/+(b/c|d)/e', 'a/b/c/e', true],
])('matches %s as expected (%#)', (glob, path, matches) => {
  expect(globMatcher(glob)(path.split('/'))).toBe(matches)
})
