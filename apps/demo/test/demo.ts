import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { spawn as spawnInPty } from '@lydell/node-pty'
import xterm from '@xterm/headless'
import { expect, onTestFinished, vi } from 'vitest'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const MAIN = ['--import', createRequire(import.meta.url).resolve('tsx'), here('../src/main.ts')]

/** Nothing is inherited, so that no real key or bucket can be reached. */
const envWith = (env) => ({
  PATH: process.env.PATH,
  TSX_TSCONFIG_PATH: here('../../../tsconfig.base.json'),
  AWS_EC2_METADATA_DISABLED: 'true',
  ...env,
})

export function scratch() {
  const dir = mkdtempSync(join(tmpdir(), 'demo-test-'))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  return dir
}

export function start(args, { env, cwd } = {}) {
  const child = spawn(process.execPath, [...MAIN, ...args], { env: envWith(env), cwd })
  onTestFinished(() => void child.kill('SIGKILL'))
  return child
}

/** Runs the demo on pipes, to its end. */
export async function piped(args, { input = '', ...options } = {}) {
  const child = start(args, options)
  child.stdin.end(input)
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')])
  return { stdout, stderr, code }
}

/** Runs the demo in a real pseudo-terminal, and reads its screen through a terminal emulator. */
export function inTerminal(args, { env, cwd, cols = 100 } = {}) {
  const size = { cols, rows: 30 }
  const terminal = new xterm.Terminal({ ...size, allowProposedApi: true })
  const pty = spawnInPty(process.execPath, [...MAIN, ...args], { ...size, name: 'xterm', env: envWith(env), cwd })
  let raw = ''
  pty.onData((data) => {
    raw += data
    terminal.write(data)
  })
  let hasEnded = false
  const exited = new Promise((resolve) => {
    pty.onExit(({ exitCode }) => {
      hasEnded = true
      terminal.write('', () => resolve(exitCode))
    })
  })
  onTestFinished(async () => {
    if (!hasEnded) pty.kill('SIGKILL')
    await exited
  })

  function screen() {
    const buffer = terminal.buffer.active
    const lines = Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row).translateToString(true))
    return lines
      .map((line) => line.trimEnd())
      .join('\n')
      .trimEnd()
  }
  const sees = (pattern) => vi.waitFor(() => expect(screen()).toMatch(pattern), { timeout: 90_000, interval: 20 })
  return {
    terminal,
    screen,
    sees,
    exited,
    raw: () => raw,
    type: (keys) => pty.write(keys),
    async ask(line) {
      await sees(/›$/)
      pty.write(`${line}\r`)
    },
  }
}
