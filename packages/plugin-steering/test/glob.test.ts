import fc from 'fast-check'
import picomatch from 'picomatch'
import { expect, it } from 'vitest'
import { compileGlob } from '../src/glob'

it('matches what picomatch does', () => {
  const name = fc.constantFrom('a', 'b', 'ab', 'a.b', '.a', 'cab')
  const part = fc.constantFrom('a', '*', '*b', 'a*', '*a*', '?', '[a-b]', '[^a]*', '{a,*b}', '{a/b,{b,cab}}', '*.b')
  const folders = fc.array(fc.oneof(part, fc.constant('**')), { maxLength: 3 })
  const property = fc.property(folders, part, fc.array(name, { minLength: 1, maxLength: 4 }), (start, end, path) => {
    const glob = [...start, end].join('/')
    expect(compileGlob(glob)(path)).toBe(picomatch.isMatch(path.join('/'), glob, { dot: true, fastpaths: false }))
  })
  fc.assert(property, { seed: 3, numRuns: 2000 })
})

it('refuses braces that multiply without bound', () => {
  expect(() => compileGlob('{a,b}'.repeat(40))).toThrow('over 256 alternatives')
})
