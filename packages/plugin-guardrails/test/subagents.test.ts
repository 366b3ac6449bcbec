import { Agent, subagent, tool } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { expect, it } from 'vitest'
import { z } from 'zod'

/** A parent that searches once and then starts two subagents at once, each of which searches `each` times. */
function setUp(rules, each, options) {
  let runs = 0
  const search = tool({ name: 'search', description: 'Searches.', inputSchema: z.object({}), callback: () => ++runs })
  const searches = { calls: [{ toolName: 'search', args: {} }] }
  const helper = subagent({
    name: 'helper',
    description: 'Helps.',
    agent: () => new Agent({ model: scriptedModel([...Array(each).fill(searches), 'Found.']), tools: [search] }),
  })
  const start = { toolName: 'helper', args: { task: 'Search.' } }
  const agent = new Agent({
    model: scriptedModel([searches, { calls: [start, start] }, 'Done.']),
    tools: [search, helper],
    plugins: [new GuardrailsPlugin(rules)],
    ...options,
  })
  const decisions = []
  agent.events.on('guardrails:decision', (event) => event.toolName === 'search' && decisions.push(event))
  return { agent, decisions, runs: () => runs }
}

it("counts subagents' calls towards the parent's limit", async () => {
  const { agent, decisions, runs } = setUp([{ toolName: 'search', maxCalls: 4 }], 3)
  await agent.invoke('go')
  expect(runs()).toBe(4)
  expect(decisions.filter(({ decision }) => decision === 'block')).toMatchObject(Array(3).fill({ subagent: 'helper' }))
})

it('holds the limit when two subagents wait for a slow condition at once', async () => {
  const waiting = []
  const condition = (_, call) =>
    call.subagent &&
    new Promise((resolve) => {
      if (waiting.push(resolve) === 2) for (const release of waiting) release(false)
    })
  const { agent, runs } = setUp(
    [
      { toolName: 'search', maxCalls: 2 },
      { toolName: 'search', condition },
    ],
    1,
  )
  await agent.invoke('go')
  expect([waiting.length, runs()]).toEqual([2, 2])
})

it("reports a person's decision on a subagent's call, and does not count a rejected one", async () => {
  const answers = [true, false, true]
  const rule = { toolName: 'search', action: 'ask', maxCalls: 3 }
  const { agent, decisions, runs } = setUp([rule], 2, { approve: () => answers.shift() ?? true })
  await agent.invoke('go')
  expect(runs()).toBe(3)
  expect(decisions.filter(({ decision }) => decision === 'rejected')).toMatchObject([{ subagent: 'helper' }])
})
