import { checkPlugin, runPlugin } from '@org/agent-testing'
import { describe, expect, it } from 'vitest'
import { verifyBeforeFinish } from '../src'

const plugin = () => verifyBeforeFinish({ changedBy: ['edit'], verifiedBy: 'test' })
const calling = (...names) => ({ calls: names.map((toolName) => ({ toolName })) })
const tools = { edit: 'edited', read: 'text', test: 'passed' }
const reminders = ({ agent }) =>
  agent.messages.filter(({ content }) => content[0].text?.includes('not verified')).length

describe('verifyBeforeFinish', () => {
  it.each([
    ['nothing changed', [calling('read')], 0],
    ['the change was checked', [calling('edit'), calling('test')], 0],
    ['the change was not checked', [calling('edit'), 'Finished.', calling('test')], 1],
    ['the check came first', [calling('test'), calling('edit'), 'Finished.', calling('test')], 1],
    ['the check ran beside the change', [calling('edit', 'test'), 'Finished.', calling('test')], 1],
  ])('when %s', async (_, script, expected) => {
    const run = await runPlugin(plugin(), { script, tools })
    expect(reminders(run)).toBe(expected)
    expect(run.warnings).toEqual([])
  })

  it('takes no failed check for a pass, gives up with a warning, and starts again at the next ask', async () => {
    const test = () => Promise.reject(new Error('2 failed'))
    const run = await runPlugin(plugin(), { script: [calling('edit'), calling('test')], tools: { ...tools, test } })
    expect(reminders(run)).toBe(2)
    expect(run.warnings).toEqual(['The agent finished with changes that test has not passed.'])
    expect(reminders(await run.next('Go on.'))).toBe(4)
  })

  it('passes checkPlugin', () => checkPlugin(plugin, calling('edit', 'test')))
})
