import { parseArgs } from 'node:util'
import { MEASURES, type MeasureName } from './measure'
import type { Series } from './rounds'

const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[]
const CONTENDER_NAMES = [...new Set(Object.values(MEASURES).flatMap(({ rows }) => Object.keys(rows)))]

export const USAGE = `npm run bench -- [options]

  --measure A,B     Only these: ${MEASURE_NAMES.join(', ')}
  --contender A,B   Only these: ${CONTENDER_NAMES.join(', ')}
  --rounds N        4 by default
  --only bill       Only the replay of real runs' sizes, whose table is in docs/cost.md
  --write           Put a whole run into docs/benchmark.md and README.md, or the replay into docs/cost.md

The tables go to standard output as Markdown, and progress to standard error.`

export interface Options {
  readonly series: readonly Series[]
  readonly onlyBill: boolean
  readonly rounds: number
  readonly write: boolean
  readonly help: boolean
}

export function readOptions(args: readonly string[]): Options {
  const { values } = parseArgs({
    args: [...args],
    options: {
      measure: { type: 'string', multiple: true },
      contender: { type: 'string', multiple: true },
      only: { type: 'string' },
      rounds: { type: 'string', default: '4' },
      write: { type: 'boolean', default: false },
      help: { type: 'boolean', default: false },
    },
  })
  const { write, help } = values
  const rounds = Number(values.rounds)
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds takes a whole number from 1 on.')
  if (write && (values.measure || values.contender)) throw new Error('--write replaces every table, so run them all.')

  const onlyBill = values.only !== undefined
  if (onlyBill && (values.only !== 'bill' || values.measure || values.contender)) {
    throw new Error('--only takes "bill", and no --measure or --contender.')
  }

  const measures = choose('measure', values.measure, MEASURE_NAMES)
  const contenders = choose('contender', values.contender, CONTENDER_NAMES)
  const series = measures.flatMap((measure) =>
    Object.keys(MEASURES[measure].rows)
      .filter((contender) => contenders.includes(contender))
      .map((contender) => ({ measure, contender, samples: [] })),
  )
  if (series.length === 0) throw new Error('None of those contenders takes part in those measures.')
  return { series, onlyBill, rounds, write, help }
}

function choose<Name extends string>(kind: string, given: readonly string[] | undefined, all: Name[]): Name[] {
  const names = given?.flatMap((list) => list.split(',')) ?? all
  const unknown = names.find((name) => !all.includes(name as Name))
  if (unknown !== undefined) throw new Error(`There is no ${kind} "${unknown}".`)
  return all.filter((name) => names.includes(name))
}
