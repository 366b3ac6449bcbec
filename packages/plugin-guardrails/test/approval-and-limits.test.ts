import { readFileSync } from 'node:fs'
import { MemoryStorage } from '@org/agent-storage'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { MetricsPlugin } from '@org/plugin-metrics'
import { describe, expect, it } from 'vitest'
import { setUp } from './harness'

const deploy = (n) => ['deploy', { n }]
const ask = { name: 'ask-first', toolName: 'deploy', action: 'ask', message: 'A deploy needs approval.' }
const guard = (...rules) => [new GuardrailsPlugin(rules)]
const copyOf = (agent) => JSON.parse(JSON.stringify(agent.snapshot()))

describe("action: 'ask'", () => {
  it.each([
    [true, 'approved', 1],
    [false, 'rejected', 0],
  ])('pauses, and reports who decided %s to an agent restored elsewhere', async (approved, decision, runs) => {
    const first = setUp(guard(ask), [[deploy(1)]])
    const { stopReason, approvals } = await first.agent.invoke('go')
    expect([stopReason, approvals[0].reason, first.ran]).toEqual(['approval', ask.message, []])
    expect(first.decisions).toMatchObject([{ decision: 'ask', rule: 'ask-first' }])

    const second = setUp(guard(ask), [], { snapshot: copyOf(first.agent) })
    await second.agent.invoke({ decisions: [{ id: approvals[0].id, approved, by: 'on-call', reason: 'why' }] })
    expect(second.ran).toHaveLength(runs)
    expect(second.decisions).toMatchObject([{ decision, rule: 'ask-first', by: 'on-call', message: 'why' }])
  })

  it("decides in place with approve, also under default: 'block'", async () => {
    const plugin = new GuardrailsPlugin({ default: 'block', rules: [ask] })
    const { agent, ran, decisions } = setUp([plugin], [[deploy(1), deploy(2)]], { approve: ({ args }) => args.n === 2 })
    await agent.invoke('go')
    expect(ran).toEqual([deploy(2)])
    expect(decisions.map(({ decision }) => decision)).toEqual(['ask', 'rejected', 'ask', 'approved'])
  })

  it('reports a rejection when the user moves on', async () => {
    const { agent, decisions } = setUp(guard(ask), [[deploy(1)]])
    await agent.invoke('go')
    await agent.invoke('never mind')
    expect(decisions.map(({ decision }) => decision)).toEqual(['ask', 'rejected'])
  })

  it('blocks an approved call by a rule that was added before resuming', async () => {
    const first = setUp(guard(ask), [[deploy(1)]])
    const { approvals } = await first.agent.invoke('go')
    const second = setUp(guard(ask, { toolName: 'deploy', message: 'Frozen.' }), [], { snapshot: copyOf(first.agent) })
    await second.agent.invoke({ decisions: [{ id: approvals[0].id, approved: true }] })
    expect([second.ran, second.told()]).toEqual([[], ['Frozen.']])
    expect(second.decisions.map(({ decision }) => decision)).toEqual(['approved', 'block'])
  })
})

describe('maxCalls', () => {
  it('limits each tool, within a turn and across turns, and starts again with each invocation', async () => {
    const turns = [[deploy(1), ['db_read', {}]], [deploy(2), deploy(3)], [], [deploy(4)]]
    const { agent, ran, told } = setUp(guard({ toolName: '*', maxCalls: 2 }), turns)
    await agent.invoke('go')
    expect(told()[3]).toBe('deploy has reached its limit of 2 calls for this request. Go on without it.')
    await agent.invoke('again')
    expect(ran).toEqual([deploy(1), ['db_read', {}], deploy(2), deploy(4)])
  })

  it('counts only the calls that meet the condition', async () => {
    const rule = { toolName: 'deploy', maxCalls: 1, condition: ({ n }) => n > 1 }
    const { agent, ran } = setUp(guard(rule), [[deploy(1), deploy(2), deploy(3), deploy(0)]])
    await agent.invoke('go')
    expect(ran).toEqual([deploy(1), deploy(2), deploy(0)])
  })

  it.each(['before', 'after'])('does not count a call that a plugin listed %s it blocks', async (place) => {
    const blocker = { name: 'blocker', onToolCall: (call) => call.args.n === 1 && call.block('no') }
    const plugins = [blocker, ...guard({ toolName: 'deploy', maxCalls: 1 })]
    const { agent, ran } = setUp(place === 'before' ? plugins : plugins.reverse(), [
      [deploy(1)],
      [deploy(2)],
      [deploy(3)],
    ])
    await agent.invoke('go')
    expect(ran).toEqual([deploy(2)])
  })

  it.each([
    ['two rules', [ask, { toolName: 'deploy', maxCalls: 1 }]],
    ['one rule', [{ ...ask, maxCalls: 1 }]],
  ])('counts a paused and resumed call once, and runs it, with %s', async (_, rules) => {
    const session = { id: 'shared', storage: new MemoryStorage() }
    const first = setUp([new MetricsPlugin(), ...guard(...rules)], [[deploy(1)]], { session })
    const { approvals } = await first.agent.invoke('go')

    const second = setUp([new MetricsPlugin(), ...guard(...rules)], [], { session })
    await second.agent.invoke({ decisions: [{ id: approvals[0].id, approved: true }] })
    expect(second.ran).toEqual([deploy(1)])
    expect(second.agent.appState.get('metrics').totalToolCalls).toBe(1)
  })

  it('keeps the counts of agents that share the plugin apart', async () => {
    const plugins = guard({ toolName: 'deploy', maxCalls: 1 })
    const runs = [1, 2, 3].map((n) => setUp(plugins, [[deploy(n)], [deploy(0)]]))
    await Promise.all(runs.map(({ agent }) => agent.invoke('go')))
    expect(runs.map(({ ran }) => ran)).toEqual([[deploy(1)], [deploy(2)], [deploy(3)]])
  })
})

describe('stored state', () => {
  const stored = JSON.parse(readFileSync(new URL('fixtures/state-v1.json', import.meta.url), 'utf8'))
  const rules = [ask, { toolName: 'deploy', maxCalls: 1 }]

  it('goes on from version 1, whose count outlasts the pause', async () => {
    const first = setUp(guard(ask), [[deploy(1)]])
    const [{ id }] = (await first.agent.invoke('go')).approvals
    const text = JSON.stringify(stored).replaceAll('CALL', id).replace('INVOCATION', first.decisions[0].invocationId)

    const second = setUp(guard(...rules), [[deploy(2)]], { snapshot: copyOf(first.agent) })
    second.agent.appState.set('guardrails', JSON.parse(text))
    await second.agent.invoke({ decisions: [{ id, approved: true }] })
    expect(second.ran).toEqual([deploy(1)])
    expect(second.decisions).toMatchObject([{ rule: 'from-the-fixture' }, { decision: 'block', rule: 'rules[1]' }])
  })

  it.each([
    [{ ...stored, version: 2 }, 'newer release'],
    ['mine', 'holds something else'],
  ])('blocks a limited call, and overwrites nothing, when the key holds %j', async (guardrails, words) => {
    const { agent, ran, errors } = setUp(guard(rules[1]), [[deploy(1)]], { appState: { guardrails } })
    await agent.invoke('go')
    expect([ran, agent.appState.get('guardrails')]).toEqual([[], guardrails])
    expect(errors[0].message).toContain(words)
  })
})
