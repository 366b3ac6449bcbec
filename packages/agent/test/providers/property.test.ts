import { Agent, toolResult } from '@org/agent'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FILES, IDS, NAMES, offering, SCHEMAS } from './odd-inputs'
import { askWeather, PDF, PNG, remind, returning, routes, weather } from './routes'
import { startService } from './service/service'

const numRuns = Number(process.env.PROPERTY_RUNS ?? 120)
const seed = Number(process.env.PROPERTY_SEED ?? 1)

const maybe = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: undefined })
const oneOf = (values) => fc.constantFrom(...Object.values(values))
const oddText = fc.string({
  unit: fc.constantFrom('a', '7', '_', '-', '.', ' ', '/', 'é', '😀', '\ud83d'),
  maxLength: 90,
})

/** Odd schemas inside one another, so that each rewrite meets the others. */
const { schema } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 2 },
    oneOf(SCHEMAS),
    fc.record({ type: fc.constant('object'), properties: fc.dictionary(oddText, tie('schema'), { maxKeys: 2 }) }),
    fc.record({ type: fc.constant('array'), items: fc.array(tie('schema'), { maxLength: 2 }) }),
    fc.dictionary(fc.constantFrom('anyOf', 'oneOf', 'allOf'), fc.array(tie('schema'), { maxLength: 2 })),
  ),
}))

const call = fc.record({
  name: fc.oneof(fc.constantFrom('weather', 'fetch', 'odd0'), oneOf(NAMES), oddText),
  id: maybe(fc.oneof(oneOf(IDS), oddText)),
  args: fc.constant(askWeather().args),
})

/** How a reply goes wrong: a broken stream, or a word of some provider's that means it is not whole. */
const flaw = fc.oneof(
  fc.record({ fault: fc.constantFrom('end', 'reset', 'half-frame', 'overload') }),
  fc.record({ finish: fc.constantFrom('length', 'filter') }),
  fc.record({
    rawFinish: fc.constantFrom(
      'OTHER',
      'UNEXPECTED_TOOL_CALL',
      'IMAGE_PROHIBITED_CONTENT',
      'malformed_tool_use',
      'error',
    ),
  }),
)

const reply = fc.record({
  reasoning: maybe(fc.constant('Hm.')),
  hasText: fc.boolean(),
  calls: fc.array(call, { maxLength: 2 }),
  flaw: fc.oneof(fc.constant(undefined), fc.constant(undefined), flaw),
  extra: maybe(fc.constantFrom('search', 'paused search', 'picture', 'unknown reason')),
})

const file = oneOf({ ...FILES, PNG, PDF })

const scenario = fc.record({
  schemas: fc.array(schema, { maxLength: 2 }),
  contextDelivery: fc.constantFrom('ephemeral', 'retained'),
  returned: file,
  visits: fc.array(
    fc.record({
      route: fc.constantFrom('Anthropic', ...Object.keys(routes)),
      file: maybe(file),
      replies: fc.array(reply, { minLength: 1, maxLength: 3 }),
    }),
    { minLength: 2, maxLength: 4 },
  ),
})

/** A service ignores the fields that its format has no form for. */
function stepOf({ reasoning, hasText, calls, flaw, extra }, id) {
  const extras = {
    search: { providerCall: id, providerResult: id },
    'paused search': { providerCall: id, finish: 'pause' },
    picture: { file: PNG },
    'unknown reason': { rawFinish: 'all_done' },
  }
  if (flaw) return { reasoning, text: 'Half', calls, ...flaw }
  return { reasoning, text: hasText ? 'Whole.' : undefined, calls, ...extras[extra] }
}

/** A search that one reply leaves open ends at the start of the next. */
const withSearchResults = (script) =>
  script.map((step, index) => {
    const { finish, providerCall } = script[index - 1] ?? {}
    return finish === 'pause'
      ? { ...step, providerCall: step.providerResult ? undefined : step.providerCall, providerResult: providerCall }
      : step
  })

const retryAtOnce = {
  name: 'at-once',
  onModelError: ({ isOutage, canRetry, retry }) => void (isOutage && canRetry && retry()),
}

test('no conversation gets stuck, and no broken reply is an answer, whatever providers and tools produce', {
  timeout: 0,
}, async () => {
  const seen = new Set()
  const holds = fc.asyncProperty(scenario, async ({ schemas, contextDelivery, returned, visits }) => {
    const tools = [
      weather,
      returning(toolResult({ content: [returned] })),
      ...schemas.map((given, index) => offering(given, `odd${index}`)),
    ]
    const plugins = [remind('Use Celsius.'), retryAtOnce]
    let snapshot = new Agent().snapshot()

    for (const [visit, { route, file, replies }] of visits.entries()) {
      const { format, model, modelId } = routes[route]
      const script = replies.map((given, index) => stepOf(given, `srvtoolu_${visit}x${index}`))
      const service = await startService(format, withSearchResults([...script, { text: 'Whole.' }]))
      const agent = new Agent({
        model: model(service.url, modelId),
        tools,
        plugins,
        contextDelivery,
        snapshot,
        maxRetries: 0,
      })
      agent.events.on('*', ({ type }) => seen.add(type))
      const outcome = await agent
        .invoke([{ type: 'text', text: 'Go on.' }, ...(file ? [file] : [])])
        .catch((error) => error)
      service.close()

      const last = replies[service.requests.length - 1]
      expect(service.rejections.join(), route).toBe('')
      // Only a reply that was scripted to break may fail an invocation. A package that throws sends no request.
      if (outcome instanceof Error && !last?.flaw) throw outcome
      if (outcome.stopReason === 'endTurn')
        expect([last?.flaw, outcome.text.includes('Half')]).toEqual([undefined, false])
      seen.add(outcome.stopReason ?? outcome.code)
      snapshot = JSON.parse(JSON.stringify(agent.snapshot()))
      for (const part of agent.messages.flatMap(({ content }) => content))
        seen.add(part.providerExecuted ? 'provider call' : part.type)
    }
  })
  await fc.assert(holds, { numRuns, seed, endOnFailure: !process.env.PROPERTY_SHRINK, includeErrorInReport: true })

  // The scenarios must really reach what they claim to.
  const reached = [
    'endTurn',
    'maxTokens',
    'contentFiltered',
    'turn:retry',
    'warning',
    'reasoning',
    'file',
    'provider call',
  ]
  expect([...seen]).toEqual(expect.arrayContaining(reached))
})
