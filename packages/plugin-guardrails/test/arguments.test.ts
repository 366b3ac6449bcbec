import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { pathRule } from '@org/plugin-guardrails/path'
import { shellRule } from '@org/plugin-guardrails/shell'
import { sqlRule } from '@org/plugin-guardrails/sql'
import { urlRule } from '@org/plugin-guardrails/url'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { refusalOf, setUp } from './harness'

const REASONS = {
  sqlRule: 'DROP needs approval.',
  shellRule: '`rm x` needs approval.',
  pathRule: 'This call needs approval. The path `../a.txt` leads outside the allowed folder.',
  urlRule: 'The host `example.org` needs approval.',
}

describe.each([
  ['sqlRule', sqlRule, {}, 'SELECT 1', 'DROP TABLE t'],
  ['shellRule', shellRule, { allow: ['ls'] }, 'ls', 'rm x'],
  ['pathRule', pathRule, { root: import.meta.dirname }, 'a.txt', '../a.txt'],
  ['urlRule', urlRule, { allowHosts: ['example.com'] }, 'https://example.com', 'https://example.org'],
])('%s', (name, make, own, good, bad) => {
  const rule = (options) => make({ toolName: 'run', arg: 'x', ...own, ...options })

  it.each([
    ['an array', { x: [good] }, 'must be one string'],
    ['a number', { x: 1 }, 'must be one string'],
    ['no argument', {}, 'is missing'],
    ['null', { x: null }, 'is missing'],
    ['a NUL', { x: `${good}\0${bad}` }, 'NUL'],
    ['ten million characters', { x: good.padEnd(10_000_000, 'a') }, 'has 10000000 characters'],
  ])('blocks %s', async (_, args, words) => {
    expect(await refusalOf(rule(), args)).toContain(words)
  })

  it('checks several arguments, nested ones and the items of an array', async () => {
    const nested = rule({ arg: ['a.b', 'list.*'] })
    expect(await refusalOf(nested, { a: { b: good }, list: [good, good] })).toBeUndefined()
    expect(await refusalOf(nested, { a: { b: bad }, list: [] })).toBeDefined()
    expect(await refusalOf(nested, { a: { b: good }, list: [good, bad] })).toBeDefined()
  })

  it('lets an optional argument be left out, but not come in another shape', async () => {
    const optional = rule({ arg: 'a.b', optional: true })
    expect(await refusalOf(optional, {})).toBeUndefined()
    for (const a of [bad, [{ b: bad }], { b: bad }]) expect(await refusalOf(optional, { a })).toBeDefined()
  })

  it('takes a limit and a message', async () => {
    expect(await refusalOf(rule({ maxChars: good.length }), { x: good })).toBeUndefined()
    expect(await refusalOf(rule({ maxChars: 1, message: 'See the wiki.' }), { x: good })).toMatch(
      /most 1 .* See the wiki\.$/,
    )
  })

  it('can ask instead of blocking', async () => {
    const calls = [good, bad].map((x) => ['run', { x }])
    const { agent, ran, decisions } = setUp([new GuardrailsPlugin([rule({ action: 'ask' })])], [calls], {
      toolNames: ['run'],
    })
    const { approvals } = await agent.invoke('go')
    expect(approvals).toMatchObject([{ args: { x: bad }, reason: REASONS[name] }])
    await agent.invoke({ decisions: [{ id: approvals[0].id, approved: true }] })
    expect(ran).toEqual(calls)
    expect(decisions.at(-1)).toMatchObject({ decision: 'approved', rule: name })
  })

  it('warns of a misspelt argument, and blocks meanwhile', async () => {
    const options = { toolNames: ['run'], schema: z.object({ input: z.string() }) }
    const { agent, ran, warnings } = setUp([new GuardrailsPlugin([rule()])], [[['run', { input: good }]]], options)
    await agent.invoke('go')
    expect(ran).toEqual([])
    expect(warnings[0].message).toContain(`the rule "${name}" reads "x", which run does not have`)
  })

  it('refuses wrong options', () => {
    expect(() => rule({ args: 'x' })).toThrow(`${name}: there is no option "args"`)
    expect(() => rule({ arg: undefined })).toThrow('"arg" must be')
    expect(() => rule({ action: 'allow' })).toThrow('"action" must be one of "block", "ask"')
  })
})

it('lets other work run between the checks of many arguments', async () => {
  const { condition } = shellRule({ toolName: 'run', arg: 'lines.*', allow: ['ls'] })
  let ran = false
  setImmediate(() => {
    ran = true
  })
  expect(await condition({ lines: Array(20).fill('ls;'.repeat(5000)) })).toBe(false)
  expect(ran).toBe(true)
})
