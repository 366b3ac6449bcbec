import { parseArgs } from 'node:util'
import { CONTENDERS, type ContenderName } from './contender'
import { MEASURES, type Measure, type MeasureName } from './measure'
import type { Series } from './rounds'

const MEASURE_NAMES = [...(Object.keys(MEASURES) as MeasureName[]), 'cost' as const]
const CONTENDER_NAMES = Object.keys(CONTENDERS) as ContenderName[]

export const USAGE = `npm run bench -- [options]

  --measure A,B     Only these: ${MEASURE_NAMES.join(', ')}
  --contender A,B   Only these: ${CONTENDER_NAMES.join(', ')}
  --rounds N        5 by default
  --only bill       Only the replay of real runs' sizes, whose table is in docs/cost.md
  --write           Put the tables of a whole run into docs/benchmark.md, or the replay's into docs/cost.md

The tables go to standard output as Markdown, and progress to standard error.`

export interface Options {
  readonly series: readonly Series[]
  readonly countsCost: boolean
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
      rounds: { type: 'string', default: '5' },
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
  const series = measures.flatMap((measure) => {
    if (measure === 'cost') return []
    const { contenders: entered }: Measure = MEASURES[measure]
    return entered.filter((name) => contenders.includes(name)).map((contender) => ({ measure, contender, samples: [] }))
  })
  const countsCost = values.measure ? measures.includes('cost') : !values.contender
  if (series.length === 0 && !countsCost) throw new Error('None of those contenders takes part in those measures.')
  return { series, countsCost, onlyBill, rounds, write, help }
}

function choose<Name extends string>(kind: string, given: readonly string[] | undefined, all: Name[]): Name[] {
  const names = given?.flatMap((list) => list.split(',')) ?? all
  const unknown = names.find((name) => !all.includes(name as Name))
  if (unknown !== undefined) throw new Error(`There is no ${kind} "${unknown}".`)
  return all.filter((name) => names.includes(name))
}
