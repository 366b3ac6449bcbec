import { fork } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))

/** Runs a script of this folder in a process of its own. `next` gives its next message, and rejects if it ends first. */
export function start(script: string, args: string[] = [], env = {}) {
  const child = fork(path(script), args, {
    execArgv: ['--import', 'tsx', '--no-warnings'],
    env: { ...process.env, TSX_TSCONFIG_PATH: path('../../../tsconfig.base.json'), ...env },
  })
  const exited = once(child, 'exit')
  const ended = () => exited.then(([code]) => Promise.reject(new Error(`${script} ended with ${code}.`)))
  const next = () => Promise.race([once(child, 'message').then(([message]) => message), ended()])
  return {
    next,
    ask: (message: object) => child.send(message) && next(),
    kill: () => child.kill('SIGKILL') && exited,
  }
}
