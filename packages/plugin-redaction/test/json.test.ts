import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { key, kindsOnly, PEM_LINES, placeholdersIn, redact } from './setup'

describe('JSON', () => {
  it.each([
    ['{"card": 4111111111111111, "n": 12345678901234567890}', '{"card": "<CARD>", "n": 12345678901234567890}'],
    ['{\n  "phone": 4155552671,\n  "password": 123456\n}', '{\n  "phone": "<PHONE>",\n  "password": "<SECRET>"\n}'],
    ['{"ann@example.com":"x\\nbob@example.com\\n"}', '{"<EMAIL>":"x\\n<EMAIL>\\n"}'],
    ['["jos\\u00e9\\u0040example.com","caf\\u00e9"]', '["<EMAIL>","caf\\u00e9"]'],
    ['{"url":"mysql:\\/\\/app:n0treal@db"}', '{"url":"mysql://app:<SECRET>@db"}'],
    ['{"password":"a\\"b\\\\c d","next":1}', '{"password":"<SECRET>","next":1}'],
    [JSON.stringify({ body: '{"card":4111111111111111}' }), JSON.stringify({ body: '{"card":"<CARD>"}' })],
    [JSON.stringify({ env: 'DB_PASS=n0treal\nPORT=1' }), JSON.stringify({ env: 'DB_PASS=<SECRET>\nPORT=1' })],
    [JSON.stringify([...PEM_LINES, 'b']), JSON.stringify([...PEM_LINES.map(() => '<SECRET>'), 'b'])],
    [JSON.stringify({ key: `${PEM_LINES.join('\n')}\n` }), '{"key":"<SECRET>\\n"}'],
    ['\ufeff{"a":4111111111111111}\r\n{"a":1}\r\n', '\ufeff{"a":"<CARD>"}\r\n{"a":1}\r\n'],
    [`{"cut":"short","token":"${key('', 20)}`, '{"cut":"short","token":"<SECRET>'],
  ])('%s', (json, expected) => expect(kindsOnly(redact(json))).toBe(expected))

  it('gives a value the same placeholder however it was escaped', () => {
    const json = '{"password":"a\\"b c1","note":"password=\'a\\"b c1\'"}'
    const [first, second] = placeholdersIn(redact(json))
    expect(second).toMatch(/^\[SECRET/)
    expect(second).toBe(first)
  })

  it('stays valid, whatever a pattern matches', () => {
    const patterns = [/\d+/, /".{3}/, /\\./, /[,:[{].{0,9}/, /u00|e|ull/, /[\s\S]+/]
    fc.assert(
      fc.property(fc.array(fc.jsonValue({ stringUnit: 'binary-ascii' })), fc.subarray(patterns), (value, patterns) => {
        expect(JSON.parse(redact(JSON.stringify(value), { patterns }))).toHaveLength(value.length)
      }),
    )
  })
})
