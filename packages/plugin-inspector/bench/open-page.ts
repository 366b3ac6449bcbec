// Measures a long run's page: its size, and the time to record it, draw it and open it in Chromium.
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright-core'
import which from 'which'
import { longRun } from '../test/runs'

const RUNS = 5

async function cpuTime(work: () => unknown): Promise<number> {
  const start = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

async function median(measure: () => Promise<number>): Promise<number> {
  const times: number[] = []
  while (times.length < RUNS) times.push(await measure())
  return middle(times)
}

function middle(times: number[]): number {
  return Math.round(times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? 0)
}

const NEXT_FRAME = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))'

/** What a user may do next. Each is a script for the page. */
const ACTIONS = [
  "document.querySelector('.fold').click()",
  "document.querySelector('#turn-100 .row').click()",
  "document.querySelector('#call-100 .row').click()",
  "location.hash = '#turn-200?q=row+199'",
  "location.hash = '#turn-1'",
]

/** Each time runs to the frame after the paint. CPU time is the page's main thread's, which other jobs hardly change. */
async function open(url: string): Promise<{ ms: number; cpuMs: number; actionCpuMs: number }> {
  const page = await browser.newPage()
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const cpuSoFar = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics')
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN)
  }
  const ms = await timed(async () => {
    await page.goto(url)
    await page.evaluate(NEXT_FRAME)
  })
  const cpuMs = await cpuSoFar()
  let actionCpuMs = 0
  for (const action of ACTIONS) {
    const before = await cpuSoFar()
    await page.evaluate(`${action}; ${NEXT_FRAME}`)
    actionCpuMs = Math.max(actionCpuMs, (await cpuSoFar()) - before)
  }
  await page.close()
  return { ms, cpuMs, actionCpuMs }
}

const dir = await mkdtemp(join(tmpdir(), 'inspector-'))
const browser = await chromium.launch({ executablePath: await which('chromium') })
const results: Record<string, number>[] = []

for (const turns of [1000]) {
  const { agent, html } = longRun(turns)
  await agent.invoke('Go')
  const file = join(dir, `${turns}.html`)
  await writeFile(file, html())
  // The last turn takes longest to rebuild.
  const url = `${pathToFileURL(file)}#turn-${turns}`

  const opened: Awaited<ReturnType<typeof open>>[] = []
  while (opened.length < RUNS) opened.push(await open(url))

  results.push({
    turns,
    'page kB': Math.round(Buffer.byteLength(html()) / 1000),
    'run ms': await median(() => cpuTime(() => longRun(turns, { inspector: { name: 'none' } }).agent.invoke('Go'))),
    'recorded run ms': await median(() => cpuTime(() => longRun(turns).agent.invoke('Go'))),
    'html() ms': await median(() => cpuTime(html)),
    'open ms': middle(opened.map(({ ms }) => ms)),
    'open CPU ms': middle(opened.map(({ cpuMs }) => cpuMs)),
    'slowest action CPU ms': middle(opened.map(({ actionCpuMs }) => actionCpuMs)),
  })
}

console.table(results)
await browser.close()
await rm(dir, { recursive: true })
