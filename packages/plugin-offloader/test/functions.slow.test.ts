import { getRegisteredFunctions, search } from '@jmespath-community/jmespath'
import { Agent, tool } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { z } from 'zod'
import { ContextOffloaderPlugin } from '../src'
import { orders, refIn, stored } from './conversation'

const data = {
  text: ' banana🙂 ',
  words: ['pear', 'fig', 'apple'],
  numbers: [3, -1.5, 2],
  object: { a: 1, b: [2] },
  rows: [
    { id: 2, kind: 'x', tags: ['a', 'b'] },
    { id: 1, kind: 'y', tags: [] },
    { id: 3, kind: 'x' },
  ],
}

const AS_THE_LIBRARY = [
  '[abs(numbers[1]), ceil(numbers[1]), floor(numbers[1]), sum(numbers), avg(numbers), avg(`[]`)]',
  "[lower('ÄB'), upper(text), starts_with(text, ' b'), ends_with(text, 'a'), contains(text, 'nan')]",
  "[find_first(text, 'an'), find_first(text, 'an', `3`), find_last(text, 'an'), find_last(text, 'an', `0`, `4`)]",
  "[pad_left('7', `3`, '0'), pad_right('7', `3`), trim(text), trim_left(text, ' b'), trim_right(text)]",
  "[split(text, 'a'), split(text, 'a', `1`), split(text, 'a', `0`), split('abc', ''), split('abc', '', `1`)]",
  "[replace(text, 'a', 'o'), replace(text, 'a', 'o', `2`), replace(text, 'a', 'o', `0`), join('-', words)]",
  '[keys(object), values(object), items(object), from_items(items(object)), merge(object, rows[0], rows[1])]',
  '[group_by(rows, &kind), map(&tags, rows), zip(words, numbers, rows[:2]), reverse(words), reverse(text)]',
  '[sort(words), sort_by(rows, &id), min(numbers), max(words), min_by(rows, &id), max_by(rows, &id), max(`[]`)]',
  "[length(text), length(object), not_null(`null`, words), to_array(text), to_string(object), to_number('1e3')]",
  "[type(text), type(object), type(words), type(`null`), contains(words, 'fig'), contains(numbers, `7`)]",
  '[rows[].tags[], rows[*].tags[0], object.*, rows[?tags].id, rows[?!tags].id, rows[-1].id, rows[::-1].id]',
  "[words[0][1:3], words[0][::-1], words[0][-2:], words[1:], words[9], text.a, words[?@ == 'fig' || @ == 'pear']]",
  '[object.a + `2` * `3`, -numbers[0], numbers[0] // `2`, numbers[0] % `2`, object == {b: [`2`], a: `1`}]',
  "let $kind = 'x', $least = `2` in rows[?kind == $kind && id > $least].{id: id, of: length($.rows)}",
  "rows[*].[id > `1` ? 'high' : 'low']",
]

describe('the query language', () => {
  it.each(AS_THE_LIBRARY)('answers %s as the library does', async (query) => {
    expect((await (await stored(data)).answer(query)).value).toEqual(search(data, query))
  })

  it('has a case above for each function of the library', () => {
    const called = new Set(AS_THE_LIBRARY.join().match(/\w+(?=\()/g))
    expect(getRegisteredFunctions().filter((name) => !called.has(name))).toEqual([])
  })

  it.each([
    ["replace(text, 'a', 'b', `999999999`)", ' bbnbnb🙂 '],
    ["replace('aa', 'a', '$&a', `2`)", '$&a$&a'],
    ["split('a,b', ',', `5`)", ['a', 'b']],
    ["pad_left('', `2`, '0')", '00'],
    ["max(['a', 'B'])", 'a'],
    ["keys(group_by(['constructor', '__proto__'], &@))", ['constructor', '__proto__']],
    ['contains(rows, rows[0].{id: id, kind: kind, tags: tags})', true],
    ["avg(['4', ''][*].to_number(@))", 4],
    ['[constructor, type({expref: text})]', [null, 'object']],
    ['let $n = `0` in let $m = `1` in map(&[$n, $m], words)[0]', [0, 1]],
  ])('answers %s, which the library gets wrong', async (query, expected) => {
    expect((await (await stored(data)).answer(query)).value).toEqual(expected)
  })

  it('sorts stably', async () => {
    const property = fc.asyncProperty(
      fc.array(fc.nat(9), { minLength: 1, maxLength: 70, size: 'max' }),
      async (keys) => {
        const rows = keys.map((key, id) => ({ key, id }))
        expect(await (await stored(rows)).query('sort_by(@, &key)')).toEqual(rows.toSorted((a, b) => a.key - b.key))
      },
    )
    await fc.assert(property, { seed: 1, numRuns: 40 })
  })
})

describe('a query that asks for too much', () => {
  const long = "pad_left('a', `5000000`, 'a')"
  it.each([
    "pad_left('a', `500000000`)",
    "pad_right('a', `1e300`)",
    `split(${long}, '')`,
    `split(${long}, 'a')`,
    `reverse(${long})`,
    `${long}[::-1]`,
    `replace(pad_left('a', \`1000\`), ' ', ${long})`,
    `join(${long}, split(pad_left('a', \`1000\`), ''))`,
    `length(to_string(${Array(40).fill('[@, @]').join('|')}))`,
    `length(${Array(40).fill('[@, @][]').join('|')})`,
  ])('is refused before it allocates: %s', async (query) => {
    await expect((await stored(data)).answer(query)).rejects.toThrow('builds far more data')
  })

  it.each(['contains', 'find_first', 'find_last', 'split'])('is refused a quadratic search by %s', async (name) => {
    const query = `${name}(${long}, join('b', [pad_left('', \`9999\`, 'a'), pad_left('', \`9999\`, 'a')]))`
    await expect((await stored(data)).answer(query)).rejects.toThrow('too long to search')
  })
})

describe('a batch of long queries', () => {
  /** Each query takes 200 million steps. Resolves once the model has asked for all of them. */
  async function startBatch(count: number) {
    const query = 'let $all = @ in length([?length($all[?length($all[?id < `0`]) > `0`]) > `0`])'
    let onAsked: () => void
    const asked = new Promise((resolve) => (onAsked = resolve))
    let ref: string | undefined
    const model = scriptedModel([
      { calls: [{ toolName: 'fetch' }] },
      () => {
        onAsked()
        return { calls: Array(count).fill({ toolName: 'retrieve', args: { ref, query } }) }
      },
    ])
    const fetch = tool({ name: 'fetch', description: 'Rows.', inputSchema: z.object({}), callback: () => orders(600) })
    const agent = new Agent({ model, tools: [fetch], plugins: [new ContextOffloaderPlugin()] })
    const ended: string[] = []
    agent.events.on('tool:end', ({ toolName, status, result }) => {
      if (toolName === 'fetch') ref = refIn(result.content[0].text)
      else ended.push(status)
    })
    const controller = new AbortController()
    const done = agent.invoke('Go.', { cancelSignal: controller.signal })
    onTestFinished(() => controller.abort())
    await asked
    return { ended, done, controller }
  }

  it('lets another conversation answer meanwhile, and stops on a cancel', async () => {
    const { ended, done, controller } = await startBatch(20)
    await new Promise((resolve) => setTimeout(resolve, 30))
    expect(await (await stored(orders(3))).query('length(@)')).toBe(3)
    expect(ended).toEqual([])

    controller.abort()
    expect((await done).stopReason).toBe('cancelled')
    await new Promise((resolve) => setTimeout(resolve, 100))
    const clock = vi.spyOn(performance, 'now')
    onTestFinished(() => clock.mockRestore())
    await new Promise((resolve) => setTimeout(resolve, 30))
    expect(clock.mock.calls.length).toBeLessThan(10)
  })
})
