import { describe, expect, it, vi } from 'vitest'
import { audit, checkRun } from '../src/checks'
import { CONTENDERS } from '../src/contender'
import { ours } from '../src/contenders/ours'
import { sevenPlugins, withPlugins } from '../src/contenders/plugins'
import { measureCrowd } from '../src/measures/crowd'
import { measureDeltas } from '../src/measures/deltas'
import { timeRun } from '../src/measures/steps'
import { DELTA, Script } from '../src/script'
import { lookUp } from '../src/task'

const once = { warmUpMs: 0, measureMs: 0 }

for (const prefix of ['LANGSMITH', 'LANGCHAIN']) {
  for (const name of ['TRACING', 'TRACING_V2']) vi.stubEnv(`${prefix}_${name}`, undefined)
}

describe.each(Object.keys(CONTENDERS))('the contender %s', (name) => {
  it('does the steps, passes its audit and streams every delta', async () => {
    const contender = await CONTENDERS[name].load()
    const script = new Script({ steps: 8 })
    checkRun(script, await contender.run(script))
    await audit(contender)

    const deltas = []
    await contender.stream(new Script({ steps: 0, deltas: 3 }), (text) => deltas.push(text))
    expect(deltas).toEqual([DELTA, DELTA, DELTA])
  }, 180_000)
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
    ['never calls the model', { run: async (script) => ({ text: script.answer }) }, 'called 0 times, not 4'],
    ['loses the answer', tampering(() => ({ text: '' })), "did not get the model's answer"],
    ['drops history', withResults((results) => results.slice(1)), 'held 2 results, not 3'],
    ['sends a wrong result', withResults((results) => results.with(1, 'Error')), 'step 2 was "Error"'],
  ])('fail a contender that %s', async (_, contender, problem) => {
    await expect(timeRun(contender, 3)).rejects.toThrow(problem)
  })

  it('fail a contender that does not validate', async () => {
    await expect(audit(withResults(() => [lookUp({ id: 1 })]))).rejects.toThrow('were not refused')
  })

  it('fail a contender that joins deltas', async () => {
    const joining = { stream: async (script, onDelta) => onDelta(script.answer) }
    await expect(measureDeltas(joining, 3, once)).rejects.toThrow('got 0 deltas, not 3')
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
    await expect(timeRun(withPlugins({ plugins }), 8)).rejects.toThrow('The work was not done')
  })
})
