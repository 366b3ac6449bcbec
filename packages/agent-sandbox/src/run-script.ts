import { type ChildProcessWithoutNullStreams as Child, spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { basename } from 'node:path'
import { AgentError } from '@org/agent-core'
import type { BoundedOutput } from './bounded-output'
import { MarkedStream } from './marked-stream'
import { RELEASE, supervisorScript } from './supervisor'

/** How long the supervisor has to end a tree, before its connection is cut. */
const GRACE_MS = 5000
/** A timer overflows past this and would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1

export interface ScriptOptions {
  readonly prefix: readonly string[]
  readonly cwd: string | undefined
  readonly timeoutMs: number
  readonly maxBytes: number
  readonly signal?: AbortSignal | undefined
  readonly onOutput?: ((text: string) => void) | undefined
}

export interface ScriptResult {
  /** `undefined` after a time-out. */
  readonly exitCode: number | undefined
  readonly stdout: BoundedOutput
  readonly stderr: BoundedOutput
}

type Ending = 'finished' | 'interrupted' | 'closed'

/** Runs shell code under the supervisor. Rejects on a cancel, and when the shell does not start or is lost. */
export async function runScript(body: string, options: ScriptOptions): Promise<ScriptResult> {
  const { prefix, cwd, timeoutMs, maxBytes, signal } = options
  signal?.throwIfAborted()
  const mark = crypto.randomUUID()
  const listener = guarded(options.onOutput)
  const stdout = new MarkedStream(mark, maxBytes, listener.onOutput)
  const stderr = new MarkedStream(mark, maxBytes, listener.onOutput)
  const [program = 'sh', ...args] = [...prefix, 'sh']
  const child = await start(program, args)
  child.stdin.write(supervisorScript(body, mark, cwd))

  const ending = await follow(child, stdout, stderr, options, listener.failed)
  stdout.end()
  stderr.end()
  if (ending === 'interrupted' && stdout.started) await endTree(child)
  if (ending === 'finished') release(child)
  else disconnect(child)

  if (ending === 'interrupted') signal?.throwIfAborted()
  listener.failed.throwIfAborted()
  if (!stdout.started) {
    const said = stderr.preamble.text().trim()
    const why = ending === 'interrupted' ? `No answer in ${timeoutMs} ms. ${said}` : whyNoShell(child, said)
    throw failure(`"${program}" did not give a shell. ${why}`)
  }
  if (ending === 'closed') {
    const said = stderr.output.text().slice(-500).toWellFormed()
    throw failure(
      `The shell was lost before the command finished (${endOf(child)}), so its outcome is unknown. ${said}`,
    )
  }
  return { exitCode: ending === 'finished' ? stdout.exitCode : undefined, stdout: stdout.output, stderr: stderr.output }
}

/** `onOutput` runs in a stream's handler, where a throw would crash the process. It aborts `failed` instead. */
function guarded(onOutput: ScriptOptions['onOutput']): { onOutput: typeof onOutput; failed: AbortSignal } {
  const controller = new AbortController()
  const report = (text: string): void => {
    try {
      if (!controller.signal.aborted) onOutput?.(text)
    } catch (error) {
      controller.abort(error)
    }
  }
  return { onOutput: onOutput && report, failed: controller.signal }
}

/**
 * bwrap's `--clearenv` clears the command's variables but not bwrap's own, and bwrap is process 1 of the jail, whose
 * /proc/1/environ any command can read. So such a bwrap inherits only the PATH that finds it.
 */
function environmentOf(program: string, args: readonly string[]): NodeJS.ProcessEnv {
  return basename(program) === 'bwrap' && args.includes('--clearenv') ? { PATH: process.env.PATH } : process.env
}

function start(program: string, args: readonly string[]): Promise<Child> {
  return new Promise((resolve, reject) => {
    // In a session of its own, it can be ended as a group and cannot prompt on the user's terminal.
    const child = spawn(program, args, { detached: true, windowsHide: true, env: environmentOf(program, args) })
    child.on('error', (cause: NodeJS.ErrnoException) => {
      const why = cause.code === 'ENOENT' ? 'it is not installed, or not on PATH' : cause.message
      reject(failure(`Cannot start "${program}": ${why}.`, { cause }))
    })
    child.once('spawn', () => {
      // A prefix that exits without reading is reported by what it printed, not by the broken pipe.
      child.stdin.on('error', () => {})
      resolve(child)
    })
  })
}

/** Collects output until the command finishes, its time is up, it is cancelled or the shell goes away. */
function follow(
  child: Child,
  stdout: MarkedStream,
  stderr: MarkedStream,
  options: ScriptOptions,
  failed: AbortSignal,
): Promise<Ending> {
  const { timeoutMs, signal } = options
  return new Promise((resolve) => {
    const settle = (ending: Ending): void => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', interrupt)
      resolve(ending)
    }
    const interrupt = (): void => settle('interrupted')
    const collect = (stream: MarkedStream, chunk: Buffer): void => {
      stream.push(chunk)
      if (failed.aborted) interrupt()
      else if (stdout.exitCode !== undefined && stderr.exitCode !== undefined) settle('finished')
    }
    const timer = timeoutMs > MAX_TIMER_MS ? undefined : setTimeout(interrupt, timeoutMs)
    child.stdout.on('data', (chunk: Buffer) => collect(stdout, chunk))
    child.stderr.on('data', (chunk: Buffer) => collect(stderr, chunk))
    child.once('close', () => settle('closed'))
    signal?.addEventListener('abort', interrupt)
    if (signal?.aborted) interrupt()
  })
}

/** A job left in the background may hold the pipes. They are still drained, but do not keep this process alive. */
function release(child: Child): void {
  child.stdin.end(`${RELEASE}\n`)
  for (const handle of [child, child.stdout as Socket, child.stderr as Socket]) handle.unref()
}

/** Breaks the lifeline, and waits for the supervisor, which ends itself last. */
function endTree(child: Child): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, GRACE_MS)
    child.once('exit', () => killGroup(child))
    child.once('close', () => {
      clearTimeout(timer)
      resolve()
    })
    child.stdin.end('\n')
  })
}

function disconnect(child: Child): void {
  killGroup(child)
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy()
}

function killGroup(child: Child): void {
  try {
    process.kill(-(child.pid as number), 'SIGKILL')
  } catch {
    // The group has ended already, or belongs to another user, as it does after sudo.
  }
}

function whyNoShell(child: Child, said: string): string {
  if (child.exitCode !== 0) return said || `It ended with ${endOf(child)}.`
  return 'A prefix must pass standard input on and must not open a terminal: use "docker exec -i", and no -t or ssh -n.'
}

const endOf = (child: Child): string => child.signalCode ?? `exit code ${child.exitCode}`

const failure = (message: string, options?: ErrorOptions): AgentError =>
  new AgentError('SANDBOX_FAILED', message.trim(), options)
