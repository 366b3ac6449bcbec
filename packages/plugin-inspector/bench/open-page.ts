// Measures a long run's page: its size, and the time to record it, draw it and open it in Chromium.
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright-core'
import which from 'which'
import { longRun } from '../test/runs'

const RUNS = 5

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

async function median(measure: () => Promise<number>): Promise<number> {
  const times: number[] = []
  while (times.length < RUNS) times.push(await measure())
  return Math.round(times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? 0)
}

/** Up to the frame after the first paint. The CPU time is the page's main thread's, which other jobs hardly change. */
async function open(url: string): Promise<{ ms: number; cpuMs: number }> {
  const page = await browser.newPage()
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const ms = await timed(async () => {
    await page.goto(url)
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))')
  })
  const { metrics } = await devtools.send('Performance.getMetrics')
  await page.close()
  return { ms, cpuMs: 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN) }
}

const dir = await mkdtemp(join(tmpdir(), 'inspector-'))
const browser = await chromium.launch({ executablePath: await which('chromium') })
const results: Record<string, number>[] = []

for (const turns of [250, 500, 1000]) {
  const { agent, html } = longRun(turns)
  await agent.invoke('Go')
  const file = join(dir, `${turns}.html`)
  await writeFile(file, html())
  // The last turn takes longest to rebuild.
  const url = `${pathToFileURL(file)}#turn-${turns}`

  results.push({
    turns,
    'page kB': Math.round(Buffer.byteLength(html()) / 1000),
    'run ms': await median(() => timed(() => longRun(turns, { inspector: { name: 'none' } }).agent.invoke('Go'))),
    'recorded run ms': await median(() => timed(() => longRun(turns).agent.invoke('Go'))),
    'html() ms': await median(() => timed(html)),
    'open ms': await median(async () => (await open(url)).ms),
    'open CPU ms': await median(async () => (await open(url)).cpuMs),
  })
}

console.table(results)
await browser.close()
await rm(dir, { recursive: true })
