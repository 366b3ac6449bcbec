import { toolResult } from '@org/agent'
import { checkPlugin, runPlugin } from '@org/agent-testing'
import { describe, expect, it } from 'vitest'
import { toolCache } from '../src'

const find = (args = {}) => ({ calls: [{ toolName: 'find', args }] })
const tools = { find: 'found', send: 'sent' }
const ran = (run) => run.calls.map((call) => call.ran)

describe('toolCache', () => {
  it('answers the same arguments in any order, and only for the listed tools', async () => {
    const send = { calls: [{ toolName: 'send' }] }
    const script = [find({ a: 1, b: { c: 2, d: 3 } }), find({ b: { d: 3, c: 2 }, a: 1 }), find({ a: 2 }), send, send]
    const run = await runPlugin(toolCache({ tools: ['find'] }), { script, tools })
    expect(ran(run)).toEqual([true, false, true, true, true])
    expect(run.calls[1].text).toBe('found')
  })

  it('lets a result expire, however often it is hit', async () => {
    let time = 0
    const at = (ms) => () => {
      time = ms
      return find()
    }
    const plugin = toolCache({ tools: ['find'], ttlMs: 100, now: () => time })
    expect(ran(await runPlugin(plugin, { script: [0, 99, 100, 199].map(at), tools }))).toEqual([
      true,
      false,
      true,
      false,
    ])
  })

  it('forgets the oldest result when full', async () => {
    const script = [1, 2, 3, 2, 1].map((id) => find({ id }))
    const run = await runPlugin(toolCache({ tools: ['find'], maxEntries: 2 }), { script, tools })
    expect(ran(run)).toEqual([true, true, true, false, true])
  })

  it('keeps images, and never an error', async () => {
    const image = toolResult({ content: [{ type: 'file', mediaType: 'image/png', data: 'AAAA' }] })
    const answers = [toolResult({ content: 'Busy.', isError: true }), image]
    const script = [find(), find(), find()]
    const run = await runPlugin(toolCache({ tools: ['find'] }), { script, tools: { find: () => answers.shift() } })
    expect(ran(run)).toEqual([true, true, false])
    expect(run.events.findLast(({ type }) => type === 'tool:end').result).toEqual(image)
  })

  it('does not get past a later guard', async () => {
    const guard = { name: 'guard', onToolCall: (call) => call.turn > 1 && call.block('No.') }
    const run = await runPlugin([toolCache({ tools: ['find'] }), guard], { script: [find(), find()], tools })
    expect(run.calls.map(({ text }) => text)).toEqual(['found', 'No.'])
  })

  it('passes checkPlugin', () => checkPlugin(() => toolCache({ tools: ['find'] }), find()))
})
