import { LocalSandbox } from '@org/agent-sandbox'
import { shellRule } from '@org/plugin-guardrails/shell'
import fc from 'fast-check'
import { describe, expect, it, onTestFinished } from 'vitest'
import { generatedShell, generatedWrites } from './generated-shell'
import { SAMPLING_TIMEOUT_MS, sampling } from './harness'
import { createScratch, pathOf, runToEnd } from './stand-ins'

const others =
  'ls echo env timeout nice sudo time command exec xargs find sed awk sh bash eval trap printf test [ set shopt'
const breaksAllow = ({ calls, made }) => made.length > 0 || calls.some((call) => /^(zap$|git (?!status$))/.test(call))
const POLICIES = {
  deny: {
    options: { deny: ['zap', 'git push'] },
    isBroken: ({ calls }) => calls.some((call) => call === 'zap' || call === 'git push'),
  },
  allow: { options: { allow: ['git status', ...others.split(' ')] }, isBroken: breaksAllow },
  writable: { options: { allow: ['git status', 'cd', ...others.split(' ')], writable: ['d'] }, isBroken: breaksAllow },
}

/** Blocked lines are run too, up to this many, to show that they are harmful and that the harm is noticed. */
const CONTROLS = 200

async function judge(program, shell, signal) {
  const scratch = createScratch()
  onTestFinished(scratch.remove)
  const rules = Object.values(POLICIES).map(({ options }) =>
    shellRule({ toolName: 'run', arg: 'line', shell, ...options }),
  )
  const call = { agent: { sandbox: new LocalSandbox({ cwd: scratch.sample }) } }
  const path = pathOf(program)
  const outcomes = {}
  const queue = [
    ...fc.sample(generatedShell, sampling(2000)),
    ...fc.sample(generatedWrites, { ...sampling(), numRuns: 600 }),
  ].entries()
  const work = async () => {
    for (const [index, line] of queue) {
      signal.throwIfAborted()
      const blocked = await Promise.all(rules.map(({ condition }) => condition({ line }, call)))
      if (index >= CONTROLS && blocked.every(Boolean)) continue
      const effects = await scratch.run(path, line)
      for (const [at, [name, { isBroken }]] of Object.entries(POLICIES).entries()) {
        const outcome = `${name}: ${blocked[at] ? 'blocked' : 'allowed'}, ${isBroken(effects) ? 'harmful' : 'harmless'}`
        outcomes[outcome] = [...(outcomes[outcome] ?? []), line]
      }
    }
  }
  await Promise.all([work(), work(), work(), work()])
  if (process.env.RUNS) console.log(Object.entries(outcomes).map(([outcome, { length }]) => `${outcome}: ${length}`))
  return outcomes
}

const missing = ['bash', 'dash', 'timeout'].some((program) => !pathOf(program))

describe.skipIf(missing)('shellRule in real shells (needs bash, dash and timeout: use apt or brew)', () => {
  it('gives up on a line that never ends', async () => {
    await expect(runToEnd('dash', 'sleep 600 & wait', { timeoutMs: 50 })).rejects.toThrow('did not end')
  })

  it.for([
    ['bash', 'bash'],
    ['dash', 'sh'],
  ])('allows no line that does harm in %s', { timeout: SAMPLING_TIMEOUT_MS }, async ([program, shell], { signal }) => {
    const outcomes = await judge(program, shell, signal)
    expect(Object.keys(POLICIES).flatMap((name) => outcomes[`${name}: allowed, harmful`] ?? [])).toEqual([])
    expect(outcomes['writable: allowed, harmless'].filter((line) => line.includes('kept')).length).toBeGreaterThan(20)
    // Both kinds must be common, or the check above would hold for the wrong reason.
    for (const name of Object.keys(POLICIES)) {
      expect(outcomes[`${name}: allowed, harmless`].length).toBeGreaterThan(CONTROLS)
      expect(outcomes[`${name}: blocked, harmful`].length).toBeGreaterThan(CONTROLS / 10)
    }
  })
})
