import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { MEASURES, type Measure, type MeasureName } from './measure'
import type { Sample } from './measures/sample'
import { isInTarget } from './report/targets'

/** One contender on one measure, with a sample for each round that it ran. */
export interface Series {
  readonly measure: MeasureName
  readonly contender: string
  readonly samples: Sample[]
}

/** A series that no target rests on gets no further round after this long, or the slowest would take most of the run. */
const BUDGET_MS = 4000

const WORKER = fileURLToPath(new URL('worker.js', import.meta.url))

/** Runs one process at a time. The order is reversed in each round, so that drift favours nobody. */
export async function runRounds(all: readonly Series[], rounds: number, show: (line: string) => void): Promise<void> {
  const spentMs = new Map<Series, number>()
  for (let round = 1; round <= rounds; round++) {
    const due = all.filter((series) => {
      const { once }: Measure = MEASURES[series.measure]
      return once ? round === 1 : isInTarget(series) || (spentMs.get(series) ?? 0) < BUDGET_MS
    })
    for (const [index, series] of (round % 2 === 1 ? due : due.toReversed()).entries()) {
      show(`Round ${round} of ${rounds}, ${index + 1} of ${due.length}: ${series.measure}, ${series.contender}`)
      const startedAt = performance.now()
      series.samples.push(await takeSample(series))
      spentMs.set(series, (spentMs.get(series) ?? 0) + performance.now() - startedAt)
    }
  }
}

async function takeSample({ measure, contender }: Series): Promise<Sample> {
  // No key, tracing switch or NODE_OPTIONS of the caller's reaches a measured process.
  const env = { PATH: process.env.PATH, NODE_ENV: 'production' }
  const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', WORKER, measure, contender], { env })
  return JSON.parse(stdout)
}
