import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { MemoryStorage } from '@org/agent-storage'
import { EnvironmentPlugin } from '@org/plugin-environment'
import { SteeringPlugin } from '@org/plugin-steering'
import { TodosPlugin } from '@org/plugin-todos'
import { describe, expect, onTestFinished, test } from 'vitest'
import { askWeather, remind, returning, sent, setUp, textsOf, weather } from './routes'

const thinking = (step, index) => ({ reasoning: `Thought ${index}.`, ...step })
const todo = (status) => ({ name: 'todo_write', args: { todos: [{ content: 'Pack', activeForm: 'Packing', status }] } })

/** Eight turns, in which a rule turns on, off and on, todos change, midnight passes and the session is restored. */
async function eventfulConversation(route, options) {
  const cwd = mkdtempSync(join(tmpdir(), 'bound-reasoning-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  writeFileSync(join(cwd, 'AGENTS.md'), 'Travel light.')
  let now = new Date(2026, 2, 1, 23, 59)
  const rule = { name: 'units', content: 'Use Celsius.', when: ({ lastMessage }) => lastMessage.includes('weather') }
  const plugins = [
    new SteeringPlugin({ rules: [rule] }),
    new TodosPlugin(),
    new EnvironmentPlugin({ cwd, now: () => now }),
  ]
  const script = [
    ...[{ calls: [todo('in_progress')] }, { calls: [askWeather()] }, { text: 'Sunny.' }],
    ...[{ calls: [todo('completed')] }, { text: 'Packed.' }],
    ...[
      { calls: [askWeather('Rome')] },
      { calls: [{ name: 'todo_write', args: { todos: [] } }] },
      { text: 'Also sunny.' },
    ],
  ].map(thinking)
  const session = { id: 'trip', storage: new MemoryStorage() }
  const { agent, another, service, warnings } = await setUp(route, script, { ...options, plugins, session })

  await agent.invoke('What is the weather?')
  now = new Date(2026, 2, 2, 0, 1)
  await agent.invoke('Finish packing.')
  const warnedAtFirst = warnings.filter((warning) => warning.includes("contextDelivery: 'retained'")).length
  expect((await another().invoke('And the weather in Rome?')).text).toBe('Also sunny.')

  const texts = service.requests.map((request) => textsOf(request).join('\n'))
  expect(texts[2]).toMatch(/Travel light\..*Use Celsius\..*Packing/s)
  expect(texts[2]).toContain('2026-03-01')
  expect(texts[3]).toContain('2026-03-02')
  expect(service.rejections).toEqual([])
  return { requests: service.requests, warnedAtFirst }
}

const anthropic = (thinking) => ({ modelSettings: { providerOptions: { anthropic: { thinking } } } })
const bedrock = (options, name = 'bedrock') => ({ modelSettings: { providerOptions: { [name]: options } } })

describe.each([
  ['Anthropic', 'by default', 'service', {}],
  ['Anthropic', 'with adaptive thinking', 'service', anthropic({ type: 'adaptive', display: 'summarized' })],
  [
    'Anthropic',
    'with between_tools thinking',
    'agent',
    { modelId: 'claude-sonnet-5-5', ...anthropic({ type: 'between_tools' }) },
  ],
  ['Anthropic', 'with a thinking budget', 'agent', anthropic({ type: 'enabled', budgetTokens: 2000 })],
  ['Anthropic', "with reasoning: 'high'", 'agent', { modelSettings: { reasoning: 'high' } }],
  ['Anthropic', 'for Haiku 5.5', 'agent', { modelId: 'claude-haiku-5-5' }],
  ['Bedrock', 'by default', 'service', {}],
  ['Bedrock', 'with options under amazonBedrock', 'service', bedrock({ anthropicBeta: ['other'] }, 'amazonBedrock')],
  ['Bedrock', 'with a reasoningConfig', 'agent', bedrock({ reasoningConfig: { type: 'adaptive' } })],
  ['Bedrock', "with reasoning: 'high'", 'agent', { modelSettings: { reasoning: 'high' } }],
  ['Bedrock', 'for Haiku 5.5', 'agent', { modelId: 'us.anthropic.claude-haiku-5-5' }],
])('%s %s', (route, _, dropper, options) => {
  test('loses no reasoning in retained delivery', async () => {
    const { requests, warnedAtFirst } = await eventfulConversation(route, { ...options, contextDelivery: 'retained' })

    expect(requests.map(({ readReasoning }) => readReasoning.length)).toEqual([0, 1, 2, 3, 4, 5, 6, 7])
    expect(warnedAtFirst).toBe(0)
  })

  test(`has stale reasoning dropped by the ${dropper} in ephemeral delivery, with one warning`, async () => {
    const { requests, warnedAtFirst } = await eventfulConversation(route, options)

    expect(requests[7].readReasoning).toEqual([])
    expect(requests[7].droppedReasoning).toHaveLength(dropper === 'service' ? 7 : 0)
    expect(warnedAtFirst).toBe(1)
  })
})

describe.each(['Anthropic', 'Bedrock'])('%s', (route) => {
  const script = [{ calls: [askWeather()] }, { text: 'Sunny.' }, { calls: [askWeather()] }, { text: 'Still.' }].map(
    thinking,
  )
  const compactor = {
    name: 'compactor',
    onBeforeTurn: (turn) => turn.isUserTurn && turn.compact({ before: 1, summary: 'They asked about Oslo.' }),
  }

  test.each([
    ['another system prompt', { systemPrompt: 'Be long.' }],
    ['another tool', { tools: [weather, returning('')] }],
    ['new instructions', { plugins: [{ name: 'house', getInstructions: () => 'Be kind.' }] }],
    ['compacting', { plugins: [compactor] }],
    ['a switch to ephemeral delivery', { contextDelivery: 'ephemeral', plugins: [] }],
  ])('is sent only the reasoning that came after %s', async (_, change) => {
    const options = { contextDelivery: 'retained', plugins: [remind('Use Celsius.')] }
    const { agent, another, service } = await setUp(route, script, options)
    await agent.invoke('Weather?')
    await another({ snapshot: agent.snapshot(), ...change }).invoke('And now?')

    expect(service.requests[3].readReasoning).toMatchObject([{ text: 'Thought 2.' }])
  })

  test('keeps all reasoning, unwarned, while no plugin adds context', async () => {
    const { agent, service, warnings } = await setUp(route, script)
    await agent.invoke('Weather?')
    await agent.invoke('And now?')

    expect(service.requests[3].readReasoning).toHaveLength(3)
    expect(warnings).toEqual([])
  })

  test('keeps all reasoning for Claude 4, which does not bind it', async () => {
    const modelId = route === 'Bedrock' ? 'us.anthropic.claude-sonnet-4-5-20250929-v1:0' : 'claude-sonnet-4-5'
    const { agent, service, warnings } = await setUp(route, script, { modelId, plugins: [remind('Use Celsius.')] })
    await agent.invoke('Weather?')

    expect(sent(service.requests[1], 'reasoning')).toHaveLength(1)
    expect(JSON.stringify(service.requests[1].body)).not.toContain('block_binding')
    expect(warnings).toEqual([])
  })
})

test.each([
  ['Anthropic', anthropic({ type: 'adaptive', display: 'summarized' }), { thinking: { display: 'summarized' } }],
  ['Bedrock', bedrock({ anthropicBeta: ['mine'] }), { anthropic_beta: ['mine', expect.any(String)] }],
  [
    'Bedrock',
    bedrock({ additionalModelRequestFields: { anthropic_beta: ['mine'], top_k: 3 } }),
    { anthropic_beta: ['mine', expect.any(String)], top_k: 3 },
  ],
])("asking %s to drop reasoning keeps the user's own options (%#)", async (route, options, kept) => {
  const script = [{ calls: [askWeather()] }, { text: 'Sunny.' }].map(thinking)
  const { agent, service } = await setUp(route, script, { ...options, plugins: [remind('Use Celsius.')] })
  await agent.invoke('Weather?')

  const { body, droppedReasoning } = service.requests[1]
  expect(body.additionalModelRequestFields ?? body).toMatchObject(kept)
  expect(droppedReasoning).toHaveLength(1)
})
