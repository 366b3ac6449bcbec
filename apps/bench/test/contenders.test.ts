import { readdirSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { audit, checkRun } from '../src/checks'
import { CONTENDERS } from '../src/contender'
import { everyPlugin, withEvery } from '../src/contenders/every-plugin'
import { ours } from '../src/contenders/ours'
import { fourPlugins, sevenPlugins, withFour, withSeven } from '../src/contenders/plugins'
import { measureCrowd } from '../src/measures/crowd'
import { timeRun } from '../src/measures/steps'
import { ANSWER, Script } from '../src/script'
import { lookUp } from '../src/task'

const once = { warmUpMs: 0, measureMs: 0 }

for (const prefix of ['LANGSMITH', 'LANGCHAIN']) {
  for (const name of ['TRACING', 'TRACING_V2']) vi.stubEnv(`${prefix}_${name}`, undefined)
}

describe.each(Object.keys(CONTENDERS))('the contender %s', (name) => {
  it('does the steps and passes its audit', async () => {
    const contender = await CONTENDERS[name].load()
    const script = new Script({ steps: 8 })
    checkRun(script, await contender.run(script))
    await audit(contender)
  }, 180_000)
})

it.each(['ai', 'ai-generate', 'strands', 'langchain'])(
  '%s continues a conversation, alone and with plugins',
  async (name) => {
    const bare = await CONTENDERS[name].load()
    for (const contender of [bare, await withFour(bare)]) {
      expect((await timeRun(contender, 8, 20)).stepsMs).toBeGreaterThan(0)
    }
  },
)

it('runs every published plugin but the inspector', () => {
  const packages = readdirSync(new URL('../../../packages', import.meta.url))
  expect(everyPlugin()).toHaveLength(packages.filter((name) => /^plugin-(?!inspector)/.test(name)).length)
})

describe('the checks', () => {
  const tampering = (change) => ({
    ...ours,
    async run(script) {
      const outcome = await ours.run(script)
      return change(script) ?? outcome
    },
  })
  const withResults = (change) =>
    tampering((script) => {
      const results = change(script.results())
      script.results = () => results
    })

  it.each([
    ['never calls the model', { run: async () => ({ text: ANSWER }) }, 'called 0 times, not 4'],
    ['loses the answer', tampering(() => ({ text: '' })), "did not get the model's answer"],
    ['drops history', withResults((results) => results.slice(1)), 'held 2 results, not 3'],
    ['sends a wrong result', withResults((results) => results.with(1, 'Error')), 'step 2 was "Error"'],
  ])('fail a contender that %s', async (_, contender, problem) => {
    await expect(timeRun(contender, 3)).rejects.toThrow(problem)
  })

  it('fail a contender that does not validate', async () => {
    await expect(audit(withResults(() => [lookUp({ id: 1 })]))).rejects.toThrow('were not refused')
  })

  it('fail a crowd that runs one agent after another', async () => {
    let queue = Promise.resolve()
    const serial = {
      run(script) {
        queue = queue.then(() => ours.run(script))
        return queue
      },
    }
    await expect(measureCrowd(ours, 3, once)).resolves.toHaveProperty('peakMb')
    await expect(measureCrowd(serial, 3, once)).rejects.toThrow('finished before another began')
  })

  it.each(sevenPlugins().map(({ name }) => name))('fail the seven plugins without %s', async (missing) => {
    const plugins = sevenPlugins().filter(({ name }) => name !== missing)
    await expect(timeRun(withSeven(plugins), 8)).rejects.toThrow('The work was not done')
  })

  it.each(fourPlugins().map(({ name }) => name))('fail an adapter without %s', async (missing) => {
    const plugins = fourPlugins().filter(({ name }) => name !== missing)
    const hosted = await withFour(await CONTENDERS['ai-generate'].load(), plugins)
    await expect(timeRun(hosted, 8)).rejects.toThrow('The work was not done')
  })

  it('pass every plugin on a run that is long enough for a summary', async () => {
    expect((await timeRun(withEvery(), 1000)).stepsMs).toBeGreaterThan(0)
  })

  it.each(everyPlugin().map(({ name }) => name))('fail every plugin without %s', async (missing) => {
    const plugins = everyPlugin().filter(({ name }) => name !== missing)
    await expect(timeRun(withEvery(plugins), missing === 'compaction' ? 1000 : 20)).rejects.toThrow(
      'The work was not done',
    )
  })
})
