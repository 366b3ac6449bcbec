import { setTimeout as sleep } from 'node:timers/promises'
import { toolResult } from '@org/agent'
import { runPlugin } from '@org/agent-testing'
import { RetryPlugin } from '@org/plugin-retry'
import { afterEach, describe, expect, it, vi } from 'vitest'

const HOSTS = ['loop', 'ai-sdk', 'strands', 'langchain']
const fail = (message) => () => Promise.reject(new Error(message))
const never = () => new Promise(() => {})

/** Makes one call of a tool whose attempts play `steps`. The last step repeats. */
async function callWith(host, options, steps, { toolName = 'search', others = [], ...more } = {}) {
  const contexts = []
  const callback = (_, context) => (steps[contexts.push(context) - 1] ?? steps.at(-1))(context)
  const plugins = [new RetryPlugin({ tools: ['search', 'get_*', 'a.b*'], delayMs: 1, ...options }), ...others]
  const run = await runPlugin(plugins, {
    host,
    script: [{ calls: [{ toolName }] }],
    tools: { [toolName]: callback },
    ...more,
  })
  return { ...run, call: run.calls[0], contexts, tries: contexts.length }
}

describe.each(HOSTS)('in %s', (host) => {
  it('retries a throw and an error result, and the model gets only the last attempt', async () => {
    const steps = [fail('Reset.'), () => toolResult({ content: 'Busy.', isError: true }), () => '3 results']
    const { call, contexts, events, requests } = await callWith(host, {}, steps)
    expect(call).toMatchObject({ status: 'ok', text: '3 results' })
    expect(new Set(contexts.map(({ callId }) => callId)).size).toBe(1)
    expect(events.filter(({ type }) => type === 'tool:retry')).toMatchObject([
      { attempt: 2, plugin: 'retry' },
      { attempt: 3 },
    ])
    expect(JSON.stringify(requests)).not.toMatch(/Reset|Busy/)
  })

  it('gives up after its attempts, with the last error', async () => {
    const { call, tries } = await callWith(host, { attempts: 2 }, [fail('First.'), fail('Second.')])
    expect([tries, call.status, call.text]).toEqual([2, 'error', expect.stringContaining('Second.')])
  })

  it.each([
    ['get_user', 3],
    ['forget_user', 1],
    ['search_and_pay', 1],
    ['a-b', 1],
  ])('runs a failing %s %i times', async (toolName, times) => {
    expect((await callWith(host, {}, [fail('No.')], { toolName })).tries).toBe(times)
  })

  it('warns once of a name that is no tool', async () => {
    const run = await callWith(host, { tools: ['serach', 'search', 'get_*'] }, [() => 'Found.'])
    expect(run.warnings).toEqual([expect.stringMatching(/"retry" names the tool "serach".*Its tools are: search\./)])
  })

  it("fires the tool's signal at the time-out, if the host can", async () => {
    const { agent, contexts } = await callWith(host, { attempts: 1, timeoutMs: 200 }, [never])
    expect(contexts[0].cancelSignal.reason?.name === 'TimeoutError').toBe(agent.supports.includes('runSignal'))
  })

  it('asks retryIf', async () => {
    const retryIf = vi.fn(async (error) => error.message.includes('503'))
    const { tries } = await callWith(host, { attempts: 5, retryIf }, [fail('503'), fail('404')])
    expect(tries).toBe(2)
    expect(retryIf.mock.calls[1][1]).toMatchObject({ toolName: 'search', attempt: 2, timedOut: false })
  })

  it('keeps the result and reports it when retryIf throws', async () => {
    const run = await callWith(host, { retryIf: fail('Bug.') }, [fail('No.')], { allowHookErrors: true })
    expect([run.tries, run.call.text, run.warnings]).toEqual([
      1,
      expect.stringContaining('No.'),
      [expect.stringContaining('Bug.')],
    ])
  })

  it('starts no attempt while one that timed out is still running', async () => {
    const log = []
    const slow = () => sleep(400).then(() => log.push('first ended'))
    const retryIf = (_, { timedOut }) => timedOut
    const { call } = await callWith(host, { timeoutMs: 200, retryIf }, [
      slow,
      () => log.push('second began') && 'Found.',
    ])
    expect(log).toEqual(['first ended', 'second began'])
    expect(call).toMatchObject({ status: 'ok', text: 'Found.' })
  })

  it('ends a call whose tool never returns', async () => {
    const { call, tries, result } = await callWith(host, { timeoutMs: 100, maxWaitMs: 30 }, [never])
    expect([tries, call.text, result.text]).toEqual([1, expect.stringContaining('outcome is unknown'), 'Done.'])
  })

  it('stops waiting at a cancel', async () => {
    const controller = new AbortController()
    const retryIf = () => Boolean(setTimeout(() => controller.abort(), 5))
    const options = { delayMs: 600_000, maxWaitMs: 1e7, retryIf }
    const run = await callWith(host, options, [fail('No.')], { cancelSignal: controller.signal })
    expect([run.tries, run.result.stopReason]).toEqual([1, 'cancelled'])
  })

  it('keeps the newest attempt when the backoff outlasts hookTimeoutMs', async () => {
    const run = await callWith(host, { delayMs: 10_000 }, [fail('No.')], { hookTimeoutMs: 30, allowHookErrors: true })
    expect([run.tries, run.call.status, run.warnings]).toEqual([1, 'error', [expect.stringContaining('hookTimeoutMs')]])
  })

  it('needs one approval for all attempts, and never runs a rejected call', async () => {
    const others = [{ name: 'asking', onToolCall: (call) => call.requireApproval('Sure?') }]
    for (const [approved, tries] of [
      [true, 3],
      [false, 0],
    ]) {
      const approve = vi.fn(() => approved)
      expect((await callWith(host, {}, [fail('No.')], { others, approve })).tries).toBe(tries)
      expect(approve).toHaveBeenCalledOnce()
    }
  })
})

describe('with a fake clock', () => {
  afterEach(() => vi.useRealTimers())

  async function timesOf(options, step) {
    vi.useFakeTimers()
    const times = []
    const running = callWith('loop', options, [(context) => times.push(performance.now()) && step(context)])
    await vi.advanceTimersByTimeAsync(600_000)
    return { ...(await running), gaps: times.slice(1).map((time, index) => time - times[index]) }
  }

  it('doubles its delay, and stays within the default hookTimeoutMs', async () => {
    const { gaps, warnings } = await timesOf({ attempts: 20, delayMs: 1000 }, fail('No.'))
    expect(gaps.length).toBeGreaterThanOrEqual(4)
    for (const [index, gap] of gaps.entries()) expect(Math.abs(gap / 2 ** index - 1000)).toBeLessThanOrEqual(251)
    expect(gaps.reduce((sum, gap) => sum + gap)).toBeLessThanOrEqual(30_000)
    expect(warnings).toEqual([])
  })

  it("fires the tool's signal at each time-out, however long the attempts take together", async () => {
    const untilStopped = ({ cancelSignal }) =>
      new Promise((_, reject) => cancelSignal.addEventListener('abort', reject))
    const { contexts } = await timesOf({ timeoutMs: 50_000 }, untilStopped)
    expect(contexts.map(({ cancelSignal }) => cancelSignal.reason.name)).toEqual(Array(3).fill('TimeoutError'))
  })

  it('leaves the signal of an attempt that returned in time alone', async () => {
    const { contexts } = await timesOf({ timeoutMs: 1000 }, () => 'Found.')
    expect(contexts[0].cancelSignal.aborted).toBe(false)
  })
})

it.each([
  [{}, /"tools" must be a non-empty array/],
  [{ tools: 'search' }, /"tools" must be/],
  [{ tools: [] }, /"tools" must be/],
  [{ tools: ['a'], attempts: Infinity }, /"attempts" must be a whole number from 1 to 20/],
  [{ tools: ['a'], timeoutMs: 2 ** 31 }, /"timeoutMs" must be/],
  [{ tools: ['a'], retries: 2 }, /there is no option "retries"/],
])('refuses the options %j', (options, message) => {
  expect(() => new RetryPlugin(options)).toThrow(message)
})

it('refuses a 1.0 host', () => {
  expect(() => new RetryPlugin({ tools: ['a'] }).initAgent({})).toThrow(/does not support onToolRun/)
})
