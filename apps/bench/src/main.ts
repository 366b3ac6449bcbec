import { availableParallelism, cpus, loadavg } from 'node:os'
import { type Options, readOptions, USAGE } from './options'
import { figuresTable } from './report/figures'
import { headlines } from './report/headlines'
import { writeFigures } from './report/pages'
import { render } from './report/table'
import { targetsTable } from './report/targets'
import { runRounds } from './rounds'

function show(progress: string): void {
  process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${progress}` : progress && `${progress}\n`)
}

async function run({ series, rounds, write }: Options): Promise<void> {
  await runRounds(series, rounds, show)
  const measures = [...new Set(series.map(({ measure }) => measure))]
  const tables = [targetsTable(series), ...measures.map((measure) => figuresTable(measure, series))]
  show('')

  const machine = `Node ${process.versions.node} on ${availableParallelism()} cores (${cpus()[0]?.model.trim()}).`
  const load = `The run took ${Math.round(process.uptime())} s, at a load average of ${loadavg()[1]?.toFixed(1)}.`
  const key = 'A figure is the median over the rounds, with the lowest and highest in brackets.'
  const shown = tables.filter(({ rows }) => rows.length > 0).map(render)
  const report = [`${machine} ${load}\n${key}`, ...shown].join('\n\n')
  console.log(report)
  if (!write) return
  await writeFigures('docs/benchmark.md', report)
  await writeFigures('README.md', headlines(series))
}

async function runBill({ write }: Options): Promise<void> {
  const report = render(await (await import('./bill/bill-table')).billTable(show))
  show('')
  console.log(report)
  if (write) await writeFigures('docs/cost.md', report)
}

function optionsOrExit(): Options {
  try {
    return readOptions(process.argv.slice(2))
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`)
    return process.exit(2)
  }
}

const options = optionsOrExit()
if (options.help) console.log(USAGE)
else await (options.onlyBill ? runBill : run)(options)
