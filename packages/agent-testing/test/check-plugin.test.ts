import { tool } from '@org/agent'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { checkPlugin } from '../src'

const faultsOf = (hooks, options) =>
  checkPlugin(() => ({ name: 'p', ...hooks }), { calls: [], ...options }).then(
    () => [],
    (error) => error.faults,
  )
const fault = (check, words) => ({
  check,
  problem: expect.stringContaining(words),
  remedy: expect.stringMatching(/\w/),
})
const withTool = (fields) => ({
  getTools: () => [{ name: 'find', description: 'Finds.', inputSchema: z.object({}), callback: () => 'ok', ...fields }],
})
const jsonSchema = (schema) => ({
  '~standard': { validate: (value) => ({ value }), jsonSchema: { input: () => schema } },
})
const never = () => new Promise(() => {})

describe('checkPlugin', () => {
  it.each([
    ['onToolcall is not a hook', { onToolcall() {} }],
    ['beforeTurn is not a hook', { beforeTurn() {}, onAfterTurn() {} }],
    ['no hook', {}],
    ['must be an object with a name', { name: '' }],
    ['failed in initAgent', { initAgent: (agent) => agent.sandbox.execute('pwd') }],
  ])('finds a wrong shape: %s', async (words, hooks) => {
    expect(await faultsOf(hooks)).toEqual([fault('shape', words)])
  })

  it.each([
    ['a name that providers refuse', { name: 'files.read' }],
    ['a name that providers refuse', { name: 'x'.repeat(65) }],
    ['a name that providers refuse', { name: '3d_print' }],
    ['no description', { description: ' ' }],
    ['not one plain object', { inputSchema: z.string() }],
    ['not one plain object', { inputSchema: z.union([z.object({ a: z.string() }), z.object({ b: z.string() })]) }],
    ['the argument "file name"', { inputSchema: z.object({ 'file name': z.string() }) }],
    ['a tuple at args.path[]', { inputSchema: z.object({ path: z.array(z.tuple([z.number(), z.number()])) }) }],
    [
      'without "items" at args.ids',
      { inputSchema: jsonSchema({ type: 'object', properties: { ids: { type: 'array' } } }) },
    ],
  ])('finds a tool that has %s', async (words, fields) => {
    expect(await faultsOf(withTool(fields))).toEqual([fault('tools', words)])
  })

  it.each([
    ['a reply with no reported usage', { onAfterTurn: ({ usage }) => usage.inputTokens }],
    ['a reply with a call and no text', { onAfterTurn: ({ message }) => message.content[0].text.trim() }],
    ['an ask that is only an image', { onBeforeTurn: ({ lastMessage }) => lastMessage[0].trim() }],
    ['a call with no arguments', { onToolCall: ({ args }) => args.query.trim() }],
    ['a result that is only an image', { onToolResult: ({ result }) => result.content[0].text.trim() }],
    ['onToolInput threw', { onToolInput: ({ args }) => Object.assign(args, { limit: 1 }) }],
    ['a call that another plugin blocked', { onToolResult: ({ status }) => ({ ok: [], error: [] })[status].length }],
    ['failed in getInstructions', { getInstructions: () => 42 }],
    [
      'A listener for "turn:end"',
      { initAgent: (agent) => agent.events.on('turn:end', ({ usage }) => usage.inputTokens) },
    ],
    [
      'called block() after it had ended',
      { onToolCall: (call) => void Promise.resolve().then(() => call.block('No.')) },
    ],
    ['still being sent back', { onAfterTurn: (event) => event.continueWith('Again.') }],
  ])('finds a hook that fails: %s', async (words, hooks) => {
    expect(await faultsOf(hooks)).toEqual([fault('hooks', words)])
  })

  it.each([
    ['onBeforeTurn did not finish', { onBeforeTurn: never }],
    ['onToolResult did not finish', { onToolResult: never }],
    ['initAgent: it did not finish', { initAgent: never }],
    ['getInstructions: it did not finish', { getInstructions: never }],
    ['The tool find did not finish', withTool({ callback: never })],
  ])('finds a hang: %s', async (words, hooks) => {
    expect(await faultsOf(hooks, { timeoutMs: 50, calls: [{ toolName: 'find' }] })).toEqual([fault('hooks', words)])
  })

  it.each([
    ['differ for a new or restored agent', { getInstructions: (agent) => `This is ${agent.id}.` }],
    ['differ for a new or restored agent', { getInstructions: (agent) => `${agent.messages.length} messages` }],
    ['change with the clock', { getInstructions: () => `It is ${new Date().getFullYear()}.` }],
    [
      "hold today's date",
      { getInstructions: () => Promise.resolve().then(() => new Date().toISOString().slice(0, 10)) },
    ],
    ['Its tools differ', { getTools: () => withTool({ description: `Finds ${Math.random()}.` }).getTools() }],
  ])('finds instructions that change: %s', async (words, hooks) => {
    const RealDate = Date
    expect(await faultsOf(hooks)).toEqual([fault('instructions', words)])
    expect(Date).toBe(RealDate)
  })

  it('finds instructions that change each time they are asked for', async () => {
    const factory = () => {
      let asked = 0
      return { name: 'p', getInstructions: () => `Version ${++asked}` }
    }
    await expect(checkPlugin(factory)).rejects.toThrow('each time they are asked for')
  })

  it('gives the plugin the asks, calls and context that the author names', async () => {
    const hooks = {
      onBeforeTurn: ({ lastMessage }) => lastMessage === 'Deploy.' && JSON.parse(''),
      onToolCall: ({ toolName, requestContext }) => requestContext.user.id && toolName === 'deploy' && JSON.parse(''),
    }
    const requestContext = { user: { id: 1 } }
    expect(await faultsOf(hooks, { requestContext })).toEqual([])
    expect(await faultsOf(hooks, { requestContext, asks: ['Deploy.'], calls: [{ toolName: 'deploy' }] })).toEqual([
      fault('hooks', 'the ask "Deploy."'),
      fault('hooks', 'a call of deploy'),
    ])
  })

  it("runs none of the plugin's own tools unasked, and says so", async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const callback = vi.fn()
    const wipe = tool({ name: 'wipe', description: 'Wipes.', inputSchema: z.object({}), callback })
    await checkPlugin(() => ({ name: 'p', getTools: () => [wipe] }))
    expect(callback).not.toHaveBeenCalled()
    await checkPlugin(() => ({ name: 'p', getTools: () => [wipe] }), { calls: [{ toolName: 'wipe', args: '[]' }] })
    expect(warn.mock.calls).toEqual([
      [expect.stringContaining('did not run wipe')],
      [expect.stringContaining('could not run wipe')],
    ])
    warn.mockRestore()
  })

  it('rejects with one coded error that lists every fault and its remedy', async () => {
    await expect(
      checkPlugin(() => ({ name: 'p', onToolcall() {}, getInstructions: ({ id }) => id })),
    ).rejects.toMatchObject({
      code: 'PLUGIN_CHECK_FAILED',
      message: expect.stringMatching(
        /"p" has 2 faults.*\[shape\].*Rename it to onToolCall.*\[instructions\].*addContext/s,
      ),
    })
  })

  it.each([
    [{ name: 'p' }, {}, 'takes a function'],
    [class {}, {}, 'takes a function'],
    [() => {}, {}, 'must be an object with a name'],
    [() => {}, { skip: ['state'] }, 'one of "shape"'],
    [() => {}, { calls: ['find'] }, '{ toolName, args }'],
  ])('refuses wrong arguments: %#', async (factory, options, message) => {
    await expect(checkPlugin(factory, options)).rejects.toThrow(message)
  })
})
