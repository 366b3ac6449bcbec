import { Agent, subagent, tool } from '@org/agent'
import { scriptedModel } from '@org/agent-testing'
import { expect, it, vi } from 'vitest'
import { z } from 'zod'
import { ContextOffloaderPlugin } from '../src'
import { conversation } from './conversation'

const long = 'x'.repeat(5000)
const fetch = (options = {}) =>
  tool({ name: 'fetch', description: 'Fetches.', inputSchema: z.object({}), callback: () => long, ...options })

it('leaves the result of a tool with keepResult whole', async () => {
  expect((await conversation({}, { tools: [fetch({ keepResult: true })] }).run(long)).text).toBe(long)
})

it("leaves a subagent's results whole, and offloads its long answer", async () => {
  const model = scriptedModel([{ calls: [{ toolName: 'fetch' }] }, 'y'.repeat(5000)])
  const helper = subagent({
    name: 'helper',
    description: 'Helps.',
    agent: () => new Agent({ model, tools: [fetch()] }),
  })
  const { ref } = await conversation({}, { tools: [helper] }).run(undefined, 'helper', { task: 'Go.' })
  expect(JSON.stringify(model.requests[1].prompt)).toContain(long)
  expect(ref).toBeDefined()
})

it('keeps private arguments from summarize', async () => {
  const summarize = vi.fn()
  const rewriter = { name: 'rewriter', onToolInput: ({ replace }) => replace({ url: 'secret' }, { private: true }) }
  const plugins = () => [rewriter, new ContextOffloaderPlugin({ summarize })]
  await conversation({}, { plugins }).run(long, 'fetch', { url: 'public' })
  expect(summarize.mock.calls[0][0].args).toEqual({ url: 'public' })
})
