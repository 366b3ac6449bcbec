// Takes one sample and prints it as JSON: node --expose-gc dist/worker.js MEASURE CONTENDER [WARM_UP_MS] [MEASURE_MS]
import { MEASURES, type Measure, type MeasureName } from './measure'

const [name = '', contender = '', warmUpMs = 1300, measureMs = 700] = process.argv.slice(2)
const measure: Measure | undefined = MEASURES[name as MeasureName]
if (!measure?.rows[contender]) {
  console.error(`Name a measure (${Object.keys(MEASURES)}) and one of its contenders.`)
  process.exit(2)
}

console.log(JSON.stringify(await measure.take(contender, { warmUpMs: Number(warmUpMs), measureMs: Number(measureMs) })))
