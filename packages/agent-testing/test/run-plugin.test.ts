import { tool } from '@org/agent'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { runPlugin, scriptedModel } from '../src'

const calling = (...names) => ({ calls: names.map((toolName) => ({ toolName, args: { id: 1 } })) })

describe('runPlugin', () => {
  it('shows what the model was told, which tools ran and what the caller got', async () => {
    const plugin = {
      name: 'everything',
      getInstructions: () => 'Be brief.',
      onBeforeTurn: ({ addContext, turn, requestContext }) => addContext(`${requestContext.user} ${turn}`),
      onToolCall: (call) => call.toolName === 'drop' && call.block('No.'),
      onToolResult: ({ agent, status }) => agent.appState.set('last', status),
    }
    const run = await runPlugin(plugin, {
      script: [calling('find', 'count', 'drop')],
      tools: { find: ({ id }) => `row ${id}`, count: { n: 2 }, drop: 'dropped' },
      requestContext: { user: 'admin' },
    })

    expect(run.turns).toEqual([
      { instructions: ['Be brief.'], context: ['admin 1'] },
      { instructions: ['Be brief.'], context: ['admin 2'] },
    ])
    expect(run.calls).toEqual([
      { toolName: 'find', args: { id: 1 }, status: 'ok', ran: true, text: 'row 1' },
      { toolName: 'count', args: { id: 1 }, status: 'ok', ran: true, text: '{"n":2}' },
      { toolName: 'drop', args: { id: 1 }, status: 'blocked', ran: false, text: 'No.' },
    ])
    expect(run.state).toEqual({ last: 'blocked' })
    expect(run.result.text).toBe('Done.')
    expect(run.requests[0].prompt[0]).toEqual({ role: 'system', content: 'Be brief.' })
  })

  it('goes on with the same agent and script, and records each invocation apart', async () => {
    const asking = { name: 'asking', onToolCall: (call) => call.requireApproval('Sure?') }
    const find = tool({ name: 'find', description: 'Finds.', inputSchema: z.object({}), callback: () => 'found' })
    const paused = await runPlugin([asking], { script: [calling('find'), 'Here.'], tools: [find] })
    const resumed = await paused.next({ decisions: [{ id: paused.result.approvals[0].id, approved: true }] })

    expect(paused.calls).toEqual([])
    expect(resumed.calls).toMatchObject([{ ran: true, text: 'found' }])
    expect(resumed.result.text).toBe('Here.')
    expect(resumed.requests).toHaveLength(1)
  })

  it('rejects when a hook throws, unless the test expects that', async () => {
    const broken = { name: 'broken', onBeforeTurn: () => JSON.parse('{') }
    await expect(runPlugin(broken)).rejects.toMatchObject({ code: 'PLUGIN_FAILED', cause: expect.any(SyntaxError) })
    const run = await runPlugin(broken, { allowHookErrors: true })
    expect(run.warnings).toEqual([expect.stringContaining('"broken" failed in onBeforeTurn')])
  })

  it.each([
    [{ scirpt: [] }, 'runPlugin: there is no option "scirpt"'],
    [{ script: 'Hello' }, '"script" must be an array'],
    [{ tools: 'find' }, '"tools" must be an array of tools'],
    [{ model: scriptedModel([]) }, 'no option "model"'],
  ])('refuses wrong options: %#', async (options, message) => {
    await expect(runPlugin({ name: 'idle' }, options)).rejects.toThrow(message)
  })
})
