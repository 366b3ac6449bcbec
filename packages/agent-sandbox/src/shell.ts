import { checkOptions, type ExecutionResult } from '@org/agent-core'
import { checkCommand, DEFAULTS, EXECUTE_OPTIONS, type ExecuteOptions, type SandboxOptions } from './options'
import { runScript, type ScriptResult } from './run-script'
import { quote } from './supervisor'

export interface CommandResult extends ExecutionResult {
  /** Present when time ran out. The exit code is then 124, and `stderr` ends with a line that says so. */
  readonly timedOut?: true
  /** Present when the middle of `stdout` or `stderr` was left out. A note stands in its place. */
  readonly truncated?: true
  /** Present with `truncated`: how many bytes were left out of the two streams together. */
  readonly omittedBytes?: number
}

/** What timeout(1) exits with. */
const TIMED_OUT = 124

/** A POSIX shell behind a prefix, which is empty for this machine. Both sandboxes run commands through it. */
export class Shell {
  readonly #prefix: readonly string[]
  readonly #cwd: string | undefined
  readonly #variables: string
  readonly #timeoutMs: number | undefined
  readonly #maxOutputBytes: number

  constructor(prefix: readonly string[], { cwd, env = {}, timeoutMs, maxOutputBytes }: SandboxOptions) {
    this.#prefix = [...prefix]
    this.#cwd = cwd
    this.#variables = Object.entries(env)
      .map(([name, value]) => (value === undefined ? `unset ${name}` : `export ${name}=${quote(value)}`))
      .join('\n')
    this.#timeoutMs = timeoutMs
    this.#maxOutputBytes = maxOutputBytes ?? DEFAULTS.maxOutputBytes
  }

  async execute(command: string, options: ExecuteOptions = {}): Promise<CommandResult> {
    checkCommand(command)
    checkOptions('execute', options, EXECUTE_OPTIONS)
    // The shell is looked up first, because the variables may replace PATH.
    const body = `set -- "$(command -v sh)"\n${this.#variables}\nexec "$1" -c -- ${quote(command)} sh`
    const { exitCode, stdout, stderr } = await this.run(body, this.#maxOutputBytes, options)
    const omittedBytes = stdout.omittedBytes + stderr.omittedBytes
    const result: CommandResult = {
      exitCode: exitCode ?? TIMED_OUT,
      stdout: stdout.text(),
      stderr: stderr.text(),
      ...(omittedBytes > 0 && { truncated: true, omittedBytes }),
    }
    if (exitCode !== undefined) return result
    const note = `[The command timed out after ${this.#timeoutFor(options)} ms and was ended.]\n`
    return { ...result, stderr: `${result.stderr.replace(/[^\n]$/, '$&\n')}${note}`, timedOut: true }
  }

  /** Runs the sandbox's own shell code, and gives its output as bytes. */
  run(body: string, maxBytes: number, options: ExecuteOptions = {}): Promise<ScriptResult> {
    const timeoutMs = this.#timeoutFor(options)
    return runScript(body, { ...options, prefix: this.#prefix, cwd: this.#cwd, timeoutMs, maxBytes })
  }

  #timeoutFor({ timeoutMs }: ExecuteOptions): number {
    return Math.min(timeoutMs ?? this.#timeoutMs ?? DEFAULTS.timeoutMs, this.#timeoutMs ?? Infinity)
  }
}
