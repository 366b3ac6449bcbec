import { checkPlugin, runPlugin } from '@org/agent-testing'
import { expect, it, vi } from 'vitest'

vi.mock('@strands-agents/sdk', () => Promise.reject(new Error('It is not installed.')))

const plugin = () => ({ name: 'p', onBeforeTurn() {} })

it('says what to install for a missing framework, and needs none for the loop', async () => {
  const missing = {
    code: 'HOST_MISSING',
    message: expect.stringContaining('npm install --save-dev @org/agent-adapters @strands-agents/sdk'),
  }
  await expect(runPlugin(plugin(), { host: 'strands' })).rejects.toMatchObject(missing)
  await expect(checkPlugin(plugin, { hosts: ['strands'] })).rejects.toMatchObject(missing)
  expect((await runPlugin(plugin())).result.text).toBe('Done.')
})

it.each(['loop', 'ai-sdk'])('ends a script without end after 100 turns in %s', async (host) => {
  const run = await runPlugin(plugin(), {
    host,
    script: () => ({ calls: [{ toolName: 'look' }] }),
    tools: { look: 'x' },
  })
  expect([run.result.stopReason, run.requests.length]).toEqual(['limit', 100])
})
