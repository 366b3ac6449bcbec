import { readFileSync } from 'node:fs'
import { runPlugin } from '@org/agent-testing'
import { SteeringPlugin } from '@org/plugin-steering'
import { describe, expect, it } from 'vitest'

const tools = { deploy: 'deployed', rollback: 'rolled back', look: 'seen' }
const checklist = { name: 'checklist', content: 'Read the change log.', beforeTool: 'deploy' }
const steer = (...rules) => new SteeringPlugin({ rules })
const call = (...names) => ({ calls: names.map((toolName) => ({ toolName })) })
const statuses = (run) => run.calls.map(({ toolName, status }) => `${toolName} ${status}`)

describe('guidance before a tool', () => {
  it('blocks every call of it in the first turn, and lets the next try through', async () => {
    const run = await runPlugin(steer(checklist), { tools, script: [call('deploy', 'look', 'deploy'), call('deploy')] })
    expect(statuses(run)).toEqual(['deploy blocked', 'look ok', 'deploy blocked', 'deploy ok'])
    expect(run.calls[2]).toMatchObject({ ran: false, text: expect.stringMatching(/Read the change log.*again/s) })
    expect(JSON.stringify(run.requests[0])).not.toContain('change log')
    expect(run.events.filter(({ type }) => type === 'steering:guided')).toMatchObject(
      Array(2).fill({ toolName: 'deploy', turn: 1, rules: ['checklist'] }),
    )
  })

  it('is given again in the next invocation', async () => {
    const script = [call('deploy'), call('deploy'), 'Done.', call('look'), call('deploy'), call('deploy')]
    const first = await runPlugin(steer(checklist), { tools, script })
    expect(statuses(await first.next('Again.'))).toEqual(['look ok', 'deploy blocked', 'deploy ok'])
  })

  it('is given once for a rule that names several tools, together with the other rules of the tool', async () => {
    const shared = { name: 'shared', content: 'Tell the team.', beforeTool: ['deploy', 'rollback'] }
    const script = [call('deploy'), call('rollback', 'deploy')]
    const run = await runPlugin(steer(checklist, shared), { tools, script })
    expect(statuses(run)).toEqual(['deploy blocked', 'rollback ok', 'deploy ok'])
    expect(run.calls[0].text).toMatch(/change log.*Tell the team/s)
  })

  it("does not count as given when an earlier plugin's message was sent in its place", async () => {
    const guard = { name: 'guard', onToolCall: (event) => event.turn === 1 && event.block('Not yet.') }
    const run = await runPlugin([guard, steer(checklist)], { tools, script: Array(3).fill(call('deploy')) })
    expect(run.calls.map(({ text }) => text)).toEqual(['Not yet.', expect.stringContaining('change log'), 'deployed'])
  })

  it('comes before any approval, and is not repeated after a pause that is restored elsewhere', async () => {
    const plugins = () => [{ name: 'ask', onToolCall: (event) => event.requireApproval('Sure?') }, steer(checklist)]
    const paused = await runPlugin(plugins(), { tools, script: [call('deploy'), call('deploy')] })
    expect(statuses(paused)).toEqual(['deploy blocked'])

    const snapshot = JSON.parse(JSON.stringify(paused.agent.snapshot()))
    const input = { decisions: [{ id: paused.result.approvals[0].id, approved: true }] }
    expect(statuses(await runPlugin(plugins(), { tools, snapshot, input }))).toEqual(['deploy ok'])
  })

  it('reads saved state', async () => {
    const saved = JSON.parse(readFileSync(new URL('fixtures/state-v1.json', import.meta.url), 'utf8'))
    const restore = {
      name: 'restore',
      onBeforeTurn: ({ agent, invocationId }) => agent.appState.set('steering', { ...saved, invocationId }),
    }
    const run = await runPlugin([restore, steer(checklist)], { tools, script: [call('look'), call('deploy')] })
    expect(statuses(run)).toEqual(['look ok', 'deploy ok'])
  })

  it('is given to each of the agents that share the plugin', async () => {
    const plugin = steer(checklist)
    const start = () => runPlugin(plugin, { tools, script: [call('deploy'), call('deploy')] })
    const runs = await Promise.all([start(), start(), start()])
    expect(runs.map(statuses)).toEqual(Array(3).fill(['deploy blocked', 'deploy ok']))
  })

  it('warns once, before the first turn, of a tool that the agent lacks', async () => {
    const run = await runPlugin(steer({ ...checklist, beforeTool: 'depoly' }), { tools, script: [call('look')] })
    expect(run.warnings).toEqual([expect.stringMatching(/"checklist".*"depoly".*deploy, rollback, look/)])
    expect(run.events[1].type).toBe('warning')
  })
})
