import { strandsPlugin } from '@org/agent-adapters/strands'
import { scriptedModel } from '@org/agent-testing'
import {
  AfterModelCallEvent,
  Agent,
  BeforeInvocationEvent,
  BeforeModelCallEvent,
  InitializedEvent,
} from '@strands-agents/sdk'
import { VercelModel } from '@strands-agents/sdk/models/vercel'
import { expect, test } from 'vitest'

const onceMore = {
  name: 'once-more',
  onAfterTurn: ({ message, continueWith }) => message.content[0].text === 'Draft.' && continueWith('Check it.'),
}

function setUp(script, plugins = []) {
  const asks = []
  const endings = []
  const watch = {
    name: 'watch',
    onBeforeTurn: ({ lastMessage, isUserTurn }) => void asks.push([lastMessage, isUserTurn]),
  }
  const onAgent = ({ events }) => events.on('invoke:end', ({ result }) => endings.push(result?.stopReason))
  const agent = new Agent({
    model: new VercelModel({ provider: scriptedModel(script) }),
    plugins: [strandsPlugin([watch, ...plugins], { onAgent })],
    printer: false,
  })
  return { agent, asks, endings }
}

function failOnce() {
  let hasFailed = false
  return () => {
    if (hasFailed) return
    hasFailed = true
    throw new Error('Not ready.')
  }
}

test.each([BeforeModelCallEvent, BeforeInvocationEvent])(
  'a continuation that a hook refuses ends the run (%#)',
  async (type) => {
    const { agent, endings } = setUp(['Draft.'], [onceMore])
    let count = 0
    agent.addHook(type, (event) => {
      if (++count > 2) throw new Error('It was asked again.')
      if (count > 1) event.cancel = 'Over budget.'
    })
    expect(String(await agent.invoke('Go.'))).toBe('Over budget.')
    expect(endings).toEqual(['limit'])
  },
)

test('after a run that failed as it was to continue, the next ask is a new invocation', async () => {
  const { agent, asks, endings } = setUp(['Draft.', 'Hello.'], [onceMore])
  agent.addHook(AfterModelCallEvent, failOnce())
  await expect(agent.invoke('Go.')).rejects.toThrow('Not ready.')
  await agent.invoke('Hi.')
  expect(asks.at(-1)).toEqual(['Hi.', true])
  expect(endings).toEqual(['limit', 'endTurn'])
})

test.each([
  ['beside the first ask', (agent) => void agent.initialize()],
  [
    'again after a failure',
    async (agent) => {
      agent.addHook(InitializedEvent, failOnce(), { order: Number.MAX_SAFE_INTEGER })
      await expect(agent.initialize()).rejects.toThrow('Not ready.')
    },
  ],
])('hooks fire once when the agent is initialized %s', async (_, prepare) => {
  const { agent, asks } = setUp(['Hello.'])
  const preparing = prepare(agent)
  if (preparing) await preparing
  await agent.invoke('Hi.')
  expect(asks).toEqual([['Hi.', true]])
})
