import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'

export function pathOf(program) {
  return execFileSync('sh', ['-c', 'command -v "$0" || true', program], { encoding: 'utf8' }).trim()
}

/** Fails if the line is not done in time. Either way, its process group is ended. */
export async function runToEnd(shell, line, { timeoutMs = 60_000, ...options } = {}) {
  // The limit on CPU time ends a loop even if this process is killed first.
  const args = ['-c', 'ulimit -t 10; exec "$0" -c "$1"', shell, line]
  const child = spawn('/bin/sh', args, { ...options, stdio: ['ignore', 'pipe', 'pipe'], detached: true })
  const pipes = [child.stdout.resume(), child.stderr.resume()]
  try {
    // The pipes close only when the line's background jobs have ended too.
    await once(child, 'close', { signal: AbortSignal.timeout(timeoutMs) })
  } catch (cause) {
    throw new Error(`This line did not end: ${line}`, { cause })
  } finally {
    for (const pipe of pipes) pipe.destroy()
    endGroup(child.pid)
  }
}

function endGroup(pid) {
  try {
    process.kill(-pid, 'SIGKILL')
  } catch (error) {
    if (error.code !== 'ESRCH') throw error
  }
}

/** A scratch folder whose PATH holds only stand-ins. Each records its call, and a wrapper's then does its real work. */
export function createScratch() {
  const top = mkdtempSync(`${tmpdir()}/guardrails-shell-`)
  mkdirSync(`${top}/bin`)
  const standIn = (name, { before = '', call = name, after = '' } = {}) => {
    const script = ['#!/bin/sh', before, `printf '%s\\n' "${call}" >> "$0.$RUN.log"`, after]
    writeFileSync(`${top}/bin/${name}`, script.join('\n'), { mode: 0o755 })
  }
  for (const name of ['ls', 'zap', 'echo']) standIn(name)
  for (const name of ['sudo', 'time']) standIn(name, { after: 'exec "$@"' })
  for (const name of ['env', 'timeout', 'nice', 'xargs', 'find', 'sed', 'awk', 'sh', 'bash']) {
    standIn(name, { after: `exec ${pathOf(name)} "$@"` })
  }
  const skipOptions = 'while :; do case $1 in -C|-c) shift 2 ;; -*) shift ;; *) break ;; esac; done'
  standIn('git', { before: skipOptions, call: 'git $1' })

  let runs = 0
  const createFolder = (id) => {
    const cwd = `${top}/${id}`
    mkdirSync(`${cwd}/d`, { recursive: true })
    symlinkSync('../made', `${cwd}/d/out`)
    for (const name of ['push', 'zap']) writeFileSync(`${cwd}/${name}`, '')
    return cwd
  }
  return {
    /** A folder like the one in which each line runs. */
    sample: createFolder('sample'),
    remove: () => rmSync(top, { recursive: true, force: true }),
    /** Gives each program that ran, git with its subcommand, and the files that the line made. */
    async run(shell, line) {
      const id = String(++runs)
      const cwd = createFolder(id)
      const env = { PATH: `${top}/bin`, HOME: cwd, RUN: id }
      await runToEnd(shell, line, { cwd, env })

      const logs = readdirSync(`${top}/bin`).filter((name) => name.endsWith(`.${id}.log`))
      const calls = logs.flatMap((name) => readFileSync(`${top}/bin/${name}`, 'utf8').split('\n'))
      const made = readdirSync(cwd).filter((name) => !['d', 'push', 'zap'].includes(name))
      for (const path of [cwd, ...logs.map((name) => `${top}/bin/${name}`)]) rmSync(path, { recursive: true })
      return { calls, made }
    },
  }
}
