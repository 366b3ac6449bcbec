import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { ROOT } from '../folders'
import type { Sample } from './sample'

/** Runs the plugin's own benchmark, and returns the lowest MB per second for each kind of input. */
export function measureRedaction(): Sample {
  const args = ['--tsconfig', 'tsconfig.base.json', 'packages/plugin-redaction/bench/speed.ts', '--json']
  const rates: Sample = JSON.parse(
    execFileSync(join(ROOT, 'node_modules/.bin/tsx'), args, { cwd: ROOT, encoding: 'utf8' }),
  )
  function slowest(names: RegExp): number {
    const found = Object.entries(rates).flatMap(([name, rate]) => (names.test(name) ? rate : []))
    if (found.length === 0) throw new Error(`The redaction benchmark has no input that matches ${names}.`)
    return Math.min(...found)
  }
  return { source: slowest(/^source/), logs: slowest(/^logs/), repetitive: slowest(/ repeated$/) }
}
