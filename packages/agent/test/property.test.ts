import fc from 'fast-check'
import { expect, it } from 'vitest'
import { World } from './world'

const numRuns = Number(process.env.PROPERTY_RUNS ?? 600)
const seed = Number(process.env.PROPERTY_SEED ?? 1)

const scenario = fc.record({
  saving: fc.constantFrom('snapshot', 'session'),
  contextDelivery: fc.constantFrom('ephemeral', 'retained'),
  inPlace: fc.constantFrom(false, false, false, true),
  actions: fc.array(fc.constantFrom('ask', 'decide', 'decide', 'restore', 'race', 'replay'), { maxLength: 8 }),
  dice: fc.array(fc.noBias(fc.nat(9999)), { maxLength: 400, size: 'max' }),
})

it('keeps history valid, runs no blocked call and runs no call twice, whatever goes wrong', {
  timeout: 0,
}, async () => {
  const seen = new Set()
  const holds = fc.asyncProperty(scenario, async ({ actions, ...setting }) => {
    const world = new World(setting)
    for (const action of ['ask', ...actions]) await world.step(action)
    await world.recover()
    expect(world.faults).toEqual([])
    for (const kind of world.seen) seen.add(kind)
  })
  await fc.assert(holds, { numRuns, seed, endOnFailure: !process.env.PROPERTY_SHRINK })

  // The scenarios must really reach what they claim to.
  const reached = ['approval', 'cancelled', 'limit', 'stopped', 'maxTokens', 'hook hangs', 'tool cancels', 'compact']
  const failures = ['SESSION_BUSY', 'STORAGE_FAILED', 'UNKNOWN_APPROVAL', 'MODEL_FAILED', 'MODEL_INTERRUPTED']
  expect([...seen]).toEqual(expect.arrayContaining([...reached, ...failures]))
})
