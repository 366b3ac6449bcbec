import { readFile, writeFile } from 'node:fs/promises'
import { availableParallelism, cpus, loadavg } from 'node:os'
import { type Options, readOptions, USAGE } from './options'
import { figuresTable } from './report/figures'
import { render, type Table } from './report/table'
import { targetsTable } from './report/targets'
import { runRounds } from './rounds'

const PAGE = new URL('../../../docs/benchmark.md', import.meta.url)
const COST_PAGE = new URL('../../../docs/cost.md', import.meta.url)
const FIGURES = /(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)/s

function show(progress: string): void {
  process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${progress}` : progress && `${progress}\n`)
}

async function run({ series, countsCost, rounds, write }: Options): Promise<void> {
  await runRounds(series, rounds, show)
  const measures = [...new Set(series.map(({ measure }) => measure))]
  const tables: Table[] = [targetsTable(series), ...measures.map((measure) => figuresTable(measure, series))]
  if (countsCost) {
    show('Counting what is sent')
    tables.push(await (await import('./cost/cost-table')).costTable(100))
  }
  show('')

  const machine = `Node ${process.versions.node} on ${availableParallelism()} cores (${cpus()[0]?.model.trim()}).`
  const load = `The run took ${Math.round(process.uptime())} s, at a load average of ${loadavg()[1]?.toFixed(1)}.`
  const key = 'A figure is the median over the rounds, with the lowest and highest in brackets.'
  const shown = tables.filter(({ rows }) => rows.length > 0).map(render)
  const report = [`${machine} ${load}\n${key}`, ...shown].join('\n\n')
  console.log(report)
  if (write) await writeFigures(PAGE, report)
}

async function runBill({ write }: Options): Promise<void> {
  const report = render(await (await import('./bill/bill-table')).billTable(show))
  show('')
  console.log(report)
  if (write) await writeFigures(COST_PAGE, report)
}

async function writeFigures(page: URL, report: string): Promise<void> {
  const text = await readFile(page, 'utf8')
  await writeFile(
    page,
    text.replace(FIGURES, () => `\n${report}\n\n`),
  )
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
