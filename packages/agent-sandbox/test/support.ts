import { execFileSync, spawnSync } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'

export const missing = (...programs) => programs.some((name) => spawnSync('sh', ['-c', `command -v ${name}`]).status)

export function scratch() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'sandbox-')))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  return dir
}

/** A `sleep` that can be told from every other, and counted from outside any namespace. */
export function sleeper() {
  const command = `sleep 90.${randomInt(1e9)}`
  const count = () =>
    execFileSync('ps', ['-A', '-o', 'args='], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => line.trim() === command).length
  return { command, count, reaches: (n) => expect.poll(count, { timeout: 30_000 }).toBe(n) }
}

export const bytes = (text) => new TextEncoder().encode(text)

export const jail = (dir, ...flags) => ['bwrap', '--ro-bind', '/', '/', ...flags, '--bind', dir, dir]
