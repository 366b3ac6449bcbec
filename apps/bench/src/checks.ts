import type { Contender, Outcome } from './contender'
import { ANSWER, Script } from './script'
import { lookUp } from './task'

export function ensure(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Error(`The work was not done: ${problem}.`)
}

/** The model was called once a step, its last request held every result, and its answer reached the caller. */
export function checkRun(script: Script, { text, checkResults }: Outcome): void {
  const expected = script.steps + 1
  ensure(script.modelCalls === expected, `the model was called ${script.modelCalls} times, not ${expected}`)
  ensure(text.trim() === ANSWER, "the caller did not get the model's answer")
  if (checkResults) checkResults()
  else checkEachResult(script, (result, step) => result === lookUp({ id: step }))
}

/** The last request holds the results from `firstStep` on, which is 1 unless a summary has replaced some. */
export function checkEachResult(
  script: Script,
  isRight: (result: string, step: number) => boolean,
  firstStep = 1,
): void {
  const results = script.results()
  const expected = script.earlier + script.steps - firstStep + 1
  ensure(results.length === expected, `the last request held ${results.length} results, not ${expected}`)
  const wrong = results.findIndex((result, index) => !isRight(result, index + firstStep))
  if (wrong >= 0) ensure(false, `the result of step ${wrong + firstStep} was "${results[wrong]?.slice(0, 200)}"`)
}

/** Runs after the timing, so that its unusual path does not disturb the compiler. */
export async function audit(contender: Contender): Promise<void> {
  if (contender.audit) return contender.audit()
  const script = new Script({ steps: 1, invalid: true })
  await contender.run(script)
  const [result] = script.results()
  ensure(result && result !== lookUp({ id: 1 }), 'arguments that break the schema were not refused')
}
