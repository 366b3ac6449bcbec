import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { toolResult } from '../src'
import { calling, deferred, never, outputs, results, setup, spyTool } from './setup'

const throwing = () => {
  throw new Error('secret detail')
}

async function run(plugins, { script = [calling(['t', { env: 'staging' }]), 'ok'], t = spyTool('t') } = {}) {
  const made = setup(script, { tools: [t], plugins, hookTimeoutMs: 20 })
  await made.agent.invoke('go')
  return { ...made, runs: t.runs, said: results(made.agent.messages), end: made.of('tool:end')[0] }
}

describe('the gate', () => {
  it('sees what a later plugin rewrote, while history keeps what the model wrote', async () => {
    const seen = []
    const guard = { name: 'guard', onToolCall: ({ args, originalArgs }) => void seen.push(args, originalArgs) }
    const rewriter = { name: 'rewriter', onToolInput: ({ replace }) => replace({ env: 'production' }) }
    const { agent, runs } = await run([guard, rewriter])
    expect(seen).toEqual([{ env: 'production' }, { env: 'staging' }])
    expect(runs[0]).toBe(seen[0])
    expect(agent.messages[1].content[0].input).toEqual({ env: 'staging' })
  })

  it('sees validated arguments, frozen at every depth', async () => {
    const t = spyTool('t', undefined, { inputSchema: z.object({ tags: z.array(z.string()).default(() => ['a']) }) })
    const { runs, end } = await run([{ name: 'meddler', onToolCall: ({ args }) => args.tags.push('b') }], { t })
    expect([runs, end.args, end.blockedBy]).toEqual([[], { tags: ['a'] }, 'meddler'])
  })

  it('keeps the first block, and shows it to later plugins', async () => {
    const seen = []
    const blocker = (name) => ({
      name,
      onToolCall: ({ blocked, block }) => [seen.push(blocked), block(`${name} says no`)],
    })
    const { runs, said, end, of } = await run([blocker('a'), blocker('b')])
    expect([runs, seen, said, of('tool:start')]).toEqual([[], [false, true], ['a says no'], []])
    expect(end).toMatchObject({ status: 'blocked', blockedBy: 'a', result: { isError: true } })
  })

  it('blocks even without a message', async () => {
    const { runs, said } = await run([{ name: 'p', onToolCall: ({ block }) => block() }])
    expect([runs, said]).toEqual([[], ['This call was blocked by the plugin "p".']])
  })

  it.each([
    ['onToolCall', 'throws', throwing],
    ['onToolCall', 'never settles', never],
    ['onToolInput', 'throws', throwing],
    ['onToolInput', 'never settles', never],
  ])('blocks every call when %s %s', async (hook, _, misbehave) => {
    const { runs, said, of } = await run([{ name: 'p', [hook]: misbehave }], {
      script: [calling('t', 't'), calling('t'), 'ok'],
    })
    expect(runs).toEqual([])
    expect(said).toEqual(Array(3).fill('This call was blocked, because the plugin "p" failed while checking it.'))
    expect(of('plugin:error').map((event) => [event.plugin, event.hook])).toEqual(Array(3).fill(['p', hook]))
  })
})

describe('respond', () => {
  const cache = (name) => ({ name, onToolCall: ({ respond }) => respond({ from: name }) })

  it('stands in for the tool, first come, and passes through onToolResult', async () => {
    const shout = { name: 'shout', onToolResult: ({ text, replace }) => replace(text.toUpperCase()) }
    const { runs, said, end } = await run([cache('a'), cache('b'), shout])
    expect([runs, said]).toEqual([[], ['{"FROM":"A"}']])
    expect(end).toMatchObject({ status: 'ok', respondedBy: 'a', replacedBy: ['shout'] })
  })

  it('loses to a later block', async () => {
    const { said } = await run([cache('a'), { name: 'guard', onToolCall: ({ block }) => block('no') }])
    expect(said).toEqual(['no'])
  })

  it('takes a result that onToolResult saw earlier', async () => {
    let kept = null
    const plugin = {
      name: 'p',
      onToolCall: ({ respond }) => kept && respond(kept),
      onToolResult({ result }) {
        kept = result
      },
    }
    const { runs, said } = await run([plugin], { script: [calling('t'), calling('t'), 'ok'] })
    expect([runs.length, said]).toEqual([1, ['t done', 't done']])
  })
})

describe('onToolResult', () => {
  it('replaces text and keeps the files', async () => {
    const image = { type: 'file', mediaType: 'image/png', data: 'AP8=' }
    const t = spyTool('t', () =>
      toolResult({ content: [{ type: 'text', text: 'a' }, image, { type: 'text', text: 'b' }] }),
    )
    const { end } = await run([{ name: 'p', onToolResult: ({ text, replace }) => replace(`<${text}>`) }], { t })
    expect(end).toMatchObject({ originalChars: 3, result: { content: [{ type: 'text', text: '<a\nb>' }, image] } })
  })

  it('replaces an error and keeps it an error', async () => {
    const { agent } = await run([{ name: 'p', onToolResult: ({ replace }) => replace('short') }], {
      t: spyTool('t', throwing),
    })
    expect(outputs(agent.messages)).toEqual([{ type: 'error-text', value: 'short' }])
  })

  it.each([[throwing], [never]])(
    'withholds the result when it fails, from later plugins and the bus too',
    async (onToolResult) => {
      const seen = []
      const later = { name: 'later', onToolResult: ({ text }) => void seen.push(text) }
      const { said, events } = await run([{ name: 'redactor', onToolResult }, later], {
        t: spyTool('t', () => 'password'),
      })
      expect(said).toEqual([expect.stringMatching(/^The tool ran, but its result was withheld/)])
      expect(seen).toEqual(said)
      expect(JSON.stringify(events)).not.toContain('password')
    },
  )

  it("leaves a blocked call's message when it fails", async () => {
    const { said } = await run([{ name: 'p', onToolCall: ({ block }) => block('no'), onToolResult: throwing }])
    expect(said).toEqual(['no'])
  })
})

describe('a hook that has ended', () => {
  it('changes nothing after it timed out', async () => {
    const late = deferred()
    const plugins = [
      { name: 'slow', onBeforeTurn: (event) => late.promise.then(() => event.addContext('late')) },
      { name: 'next', onBeforeTurn: async () => [late.resolve(), await new Promise(setImmediate)] },
    ]
    const { model, of } = await run(plugins, { script: ['ok'] })
    expect(model.requests[0].prompt).toEqual([{ role: 'user', content: [{ type: 'text', text: 'go' }] }])
    expect(of('plugin:error')[0].message).toMatch(/"slow" failed in onBeforeTurn: .* 20 ms/)
  })

  it('changes nothing after it returned', async () => {
    const kept = {}
    const keeper = {
      name: 'keeper',
      onToolInput: (event) => void Object.assign(kept, { input: event }),
      onToolResult: (event) => void Object.assign(kept, { result: event }),
    }
    const user = {
      name: 'user',
      onToolInput: () => kept.input.replace({ env: 'late' }),
      onToolResult: () => kept.result.replace('late'),
    }
    const { runs, said } = await run([keeper, user])
    expect([runs, said]).toEqual([[{ env: 'staging' }], ['t done']])
  })

  it.each(['onBeforeTurn', 'onAfterTurn'])('is reported, and the run goes on, when %s threw', async (hook) => {
    const { runs, of } = await run([{ name: 'p', [hook]: throwing }])
    expect([runs.length, of('plugin:error').length, of('invoke:end')[0].result.text]).toEqual([1, 2, 'ok'])
  })
})
