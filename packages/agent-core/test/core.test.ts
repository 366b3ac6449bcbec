import { afterEach, describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import * as mini from 'zod/mini'
import { checkOptions, createAppState, createEventBus, errorMessage, is, tool } from '../src'

afterEach(() => vi.restoreAllMocks())

describe('appState', () => {
  it('copies on the way in and on the way out', () => {
    const state = createAppState()
    const value = { n: 1 }
    state.set('k', value)
    value.n = 2
    state.get('k').n = 3
    expect(state.get('k')).toEqual({ n: 1 })
  })

  it('stores what JSON keeps, under any key', () => {
    const state = createAppState()
    state.set('__proto__', { at: new Date(0), gone: undefined })
    state.set('null', null)
    expect(JSON.stringify(state.getAll())).toBe('{"__proto__":{"at":"1970-01-01T00:00:00.000Z"},"null":null}')
    state.delete('__proto__')
    expect([state.keys(), state.has('null'), state.has('toString')]).toEqual([['null'], true, false])
  })

  const cycle = {}
  cycle.self = cycle
  it.each([
    ['undefined', undefined],
    ['a BigInt', { n: 1n }],
    ['a cycle', cycle],
  ])('refuses %s and keeps the old value', (_, value) => {
    const state = createAppState()
    state.set('k', 1)
    expect(() => state.set('k', value)).toThrow(expect.objectContaining({ code: 'INVALID_STATE' }))
    expect(state.get('k')).toBe(1)
  })
})

describe('the event bus', () => {
  it('delivers by type and to "*", until unsubscribed', () => {
    const bus = createEventBus()
    const seen = []
    const off = bus.on('a', () => seen.push('a'))
    bus.on('*', (event) => seen.push(`*${event.type}`))
    bus.emit({ type: 'a' })
    off()
    bus.emit({ type: 'a' })
    bus.emit({ type: 'b' })
    expect(seen).toEqual(['a', '*a', '*a', '*b'])
  })

  it('turns a throw or a rejection into one warning each, even from a listener that always fails', async () => {
    const bus = createEventBus()
    const warnings = []
    bus.on('warning', (event) => warnings.push(event.message))
    bus.on('*', (event) => {
      event.type = 'changed'
    })
    bus.on('a', () => Promise.reject(new Error('later')))
    bus.emit({ type: 'a' })
    await Promise.resolve()
    expect(warnings).toEqual([expect.stringContaining('read only'), 'A listener for "a" failed: later'])
  })

  it.each(['warning', 'plugin:error'])('prints a %s unless something listens for that very type', (type) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const bus = createEventBus()
    bus.on('*', () => {})
    bus.emit({ type, message: 'first' })
    bus.on(type, () => {})
    bus.emit({ type, message: 'second' })
    expect(warn.mock.calls).toEqual([['first']])
  })
})

describe('checkOptions', () => {
  const rules = { name: is.text, size: is.count, mode: is.oneOf('a', 'b') }
  it.each([
    [{ name: 'x', sise: 1 }, 'P: there is no option "sise". The options are: name, size, mode.'],
    [{ name: 'x', size: 1.5 }, 'P: "size" must be a whole number above 0, not 1.5.'],
    [{ name: 'x', mode: 'c' }, 'P: "mode" must be one of "a", "b", not "c".'],
    [{ size: undefined }, 'P: "name" must be a non-empty string, not undefined.'],
    [[], 'P: the options must be an object, not an array.'],
  ])('refuses %j', (options, message) => {
    expect(() => checkOptions('P', options, rules, ['name'])).toThrow(message)
  })
})

describe('tool', () => {
  const definition = { name: 't', description: 'd', callback: () => '' }

  it('takes a zod schema', () => {
    expect(tool({ ...definition, inputSchema: z.object({}) }).name).toBe('t')
  })

  it.each([
    ['plain JSON Schema', { type: 'object' }],
    ['a schema that gives no JSON Schema', mini.object({})],
  ])('refuses %s, and says what to use', (_, inputSchema) => {
    expect(() => tool({ ...definition, inputSchema })).toThrow(/Tool "t".*zod 4.*@org\/agent\/json-schema/)
  })
})

it.each([
  [new Error('plain'), 'plain'],
  [new Error(''), 'Error'],
  ['text', 'text'],
  [{ code: 7 }, '{"code":7}'],
  [undefined, 'undefined'],
  [{ n: 1n }, 'an unreadable error'],
])('errorMessage reads %o', (thrown, message) => {
  expect(errorMessage(thrown)).toBe(message)
})
