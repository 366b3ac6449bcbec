// Takes one sample and prints it as JSON: node --expose-gc dist/worker.js MEASURE CONTENDER [WARM_UP_MS] [MEASURE_MS]
import { CONTENDERS, type ContenderName } from './contender'
import { MEASURES, type MeasureName } from './measure'

const [measure = '', contender = '', warmUpMs = 2000, measureMs = 1000] = process.argv.slice(2)
if (!Object.hasOwn(MEASURES, measure) || !Object.hasOwn(CONTENDERS, contender)) {
  console.error(`Give a measure (${Object.keys(MEASURES)}) and a contender (${Object.keys(CONTENDERS)}).`)
  process.exit(2)
}

const pace = { warmUpMs: Number(warmUpMs), measureMs: Number(measureMs) }
console.log(JSON.stringify(await MEASURES[measure as MeasureName].take(contender as ContenderName, pace)))
