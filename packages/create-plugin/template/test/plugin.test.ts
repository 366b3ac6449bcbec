import assert from 'node:assert/strict'
import { test } from 'node:test'
import { checkPlugin, runPlugin } from '@org/agent-testing'
import { myPlugin } from '../src/index.js'

const search = { toolName: 'search', args: { query: 'apples' } }

test('blocks a tool once it has reached its limit', async () => {
  // The agent is real. The model's replies are scripted, and the tool is a stand-in.
  const run = await runPlugin(myPlugin({ maxCalls: 1 }), {
    script: [{ calls: [search] }, { calls: [search] }, 'I found three.'],
    tools: { search: '3 results' },
  })

  assert.deepEqual(
    run.calls.map((call) => call.text),
    ['3 results', 'search has reached its limit. Answer with what you have.'],
  )
})

test('refuses a wrong option', () => {
  assert.throws(() => myPlugin({ maxCalls: 0 }), /"maxCalls" must be a whole number above 0/)
})

test('has none of the usual faults', async () => {
  await checkPlugin(() => myPlugin({ maxCalls: 2 }), { calls: [search] })
})
