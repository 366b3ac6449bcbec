import { requireSupport } from '@org/agent'
import { checkPlugin } from '@org/agent-testing'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { z } from 'zod'

const hosts = ['loop', 'ai-sdk', 'strands', 'langchain']
const initAgent = (agent) => requireSupport(agent, ['onInput'])
const faultsOf = (hooks, options) =>
  checkPlugin(() => ({ name: 'p', initAgent, ...hooks }), { calls: [], ...options }).then(
    () => [],
    (error) => error.faults.map(({ check, problem, remedy }) => `[${check}] ${problem} ${remedy}`),
  )
const later = (action) => void Promise.resolve().then(action)

const warn = vi.fn()
beforeEach(() => {
  vi.spyOn(console, 'warn').mockImplementation(warn.mockClear())
})
afterEach(() => vi.restoreAllMocks())

describe('checkPlugin', () => {
  it.each([
    [/only an image: onInput threw/, { onInput: ({ content }) => void content[0].text.length }],
    [
      /a character at a time: onOutput threw/,
      { splitOutput: (text) => text.length, onOutput: ({ text }) => void text.match(/\S/)[0] },
    ],
    [/splitOutput threw.*whole number/s, { splitOutput: (text) => text.lastIndexOf(' '), onOutput() {} }],
    [/onModelError threw/, { onModelError: ({ error }) => void error.cause.responseHeaders.date }],
    [/onInvokeEnd threw.*no result/s, { onInvokeEnd: ({ result }) => void result.text }],
    [/still called retry\(\) after 10/, { onModelError: ({ retry }) => retry({ delayMs: 60_000 }) }],
    [
      /still running the tool after 50/,
      {
        onToolRun: async ({ run }) => {
          while ((await run()).error);
        },
      },
    ],
    [/onInput called block\(\) after it had ended/, { onInput: ({ block }) => later(() => block('No.')) }],
    [/onOutput called replace\(\) after/, { onOutput: ({ replace }) => later(() => replace('x')) }],
    [
      /onModelError called retry\(\) after/,
      { onModelError: ({ retry, attempt }) => later(() => attempt < 2 && retry()) },
    ],
    [/onToolRun called run\(\) after/, { onToolRun: ({ run }) => later(run) }],
    [
      /onAfterTurn called generate\(\) after/,
      { onAfterTurn: (turn) => later(() => turn.generate({ prompt: 'Hi.' }).catch(() => {})) },
    ],
  ])('finds %s', async (words, hooks) => {
    expect(await faultsOf(hooks)).toEqual([expect.stringMatching(words)])
  })

  it('passes a sound plugin that has every hook, in every host', async () => {
    const results = new Set()
    const plugin = {
      onInput: ({ text, replace }) => void (text && replace(text.toUpperCase())),
      onBeforeTurn: ({ turn, offerTools }) => void (turn > 1 && offerTools(['sample_text'])),
      splitOutput: (text) => text.lastIndexOf(' ') + 1,
      onOutput: ({ text, replace }) => replace(text.replaceAll('apples', 'fruit')),
      onModelError({ isOutage, attempt, useModel, retry }) {
        if (!isOutage || attempt > 2) return
        useModel('backup')
        retry({ delayMs: 60_000 })
      },
      onToolRun: async ({ run }) => void ((await run()).error && (await run())),
      async onAfterTurn({ generate, agent }) {
        agent.appState.set('title', (await generate({ prompt: 'Name this chat.' })).text)
      },
      onToolResult: ({ toolName, status }) => void results.add(`${toolName} ${status}`),
      onInvokeEnd: ({ agent, result }) => agent.appState.set('ending', result?.stopReason ?? 'failed'),
    }
    expect(await faultsOf(plugin, { hosts, models: ['backup'] })).toEqual([])
    expect(results).toContain('sample_long ok')
    expect(warn).not.toHaveBeenCalled()
  })

  it.each([
    ['asks about every call', { onToolCall: (call) => call.requireApproval('Sure?') }],
    ['blocks every message', { onInput: (input) => input.block('No.') }],
    ['blocks every reply', { onOutput: (output) => output.block('No.') }],
    ['stops after one turn', { onBeforeTurn: ({ turn, stop }) => void (turn > 1 && stop('Enough.')) }],
  ])('passes a plugin that %s, in every host', async (_, hooks) => {
    expect(await faultsOf(hooks, { hosts })).toEqual([])
  })

  it('answers generate with "generated"', async () => {
    const onInput = async ({ generate }) =>
      void (await generate({ prompt: 'Safe?', output: z.object({ safe: z.boolean() }) }))
    expect(await faultsOf({ onInput })).toEqual([expect.stringContaining('the option "generated"')])
    expect(await faultsOf({ onInput }, { generated: '{"safe":true}' })).toEqual([])
  })

  it('names each host in which a plugin fails', async () => {
    const needsOurLoop = { initAgent: (agent) => requireSupport(agent, ['onDelete']) }
    expect(await faultsOf(needsOurLoop, { hosts })).toEqual(
      hosts.slice(1).map((host) => expect.stringMatching(`In the host "${host}".*does not support onDelete`)),
    )
  })

  it('finds a choice of model that depends on a field', async () => {
    const create = () => {
      let turns = 0
      return { name: 'p', onBeforeTurn: ({ useModel }) => void (++turns > 3 && useModel('small')) }
    }
    await expect(checkPlugin(create, { models: ['small'] })).rejects.toThrow(/\[restore\].*the model of turn/)
  })

  it('warns of a newer hook without requireSupport', async () => {
    expect(await faultsOf({ initAgent() {}, onInput() {} })).toEqual([])
    expect(warn.mock.calls).toEqual([
      [expect.stringMatching(/"p" has onInput.*requireSupport\(agent, \['onInput'\]\)/)],
    ])
  })

  it('passes a plugin written for 1.0 that expects no failure and has a method like a newer hook', async () => {
    const plugin = {
      initAgent: ({ events }) => void events.on('invoke:end', ({ result }) => result.text),
      onMessage() {},
    }
    expect(await faultsOf(plugin)).toEqual([])
    expect(warn.mock.calls).toEqual([[expect.stringContaining('has onMessage')]])
  })
})
