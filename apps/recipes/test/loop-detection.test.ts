import { checkPlugin, runPlugin } from '@org/agent-testing'
import { describe, expect, it } from 'vitest'
import { loopDetection } from '../src'

const call = (toolName, args = {}) => ({ calls: [{ toolName, args }] })
const times = (count, step) => Array.from({ length: count }, (_, index) => step(index))
const tools = { edit: 'Edited.', test: 'SECRET failure' }

describe('loopDetection', () => {
  it.each(['loop', 'ai-sdk', 'strands', 'langchain'])('warns the model and then stops it in %s', async (host) => {
    const script = times(20, (index) => call(index % 2 ? 'test' : 'edit'))
    const run = await runPlugin(loopDetection({ maxRepeats: 2 }), { host, tools, script })
    expect(run.calls).toHaveLength(6)
    expect(run.turns.findIndex(({ context }) => context.length > 0)).toBe(4)
    expect(run.result.stoppedBy).toEqual({ plugin: 'loop-detection', reason: expect.stringContaining('repeated 4') })
    expect(JSON.stringify(run.state)).not.toContain('SECRET')
    expect((await run.next('Try again.')).calls).toHaveLength(6)
  })

  it.each([
    ['new edits between the same failures', {}, tools, (index) => (index % 2 ? call('test') : call('edit', { index }))],
    ['a result that changes', {}, { test: () => crypto.randomUUID() }, () => call('test')],
    ['a tool that it is told to ignore', { ignore: ['test'] }, tools, () => call('test')],
  ])('allows %s', async (_, options, tools, step) => {
    const run = await runPlugin(loopDetection(options), { tools, script: times(20, step) })
    expect(run.result.stopReason).toBe('endTurn')
    expect(run.turns.flatMap(({ context }) => context)).toEqual([])
  })

  it('passes checkPlugin', () => checkPlugin(() => loopDetection(), { calls: call('test').calls }))
})
