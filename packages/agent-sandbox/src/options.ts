import { AgentError, is, type OptionRule } from '@org/agent-core'

export interface SandboxOptions {
  /** Where commands run and relative paths start. By default the process's folder, or wherever the prefix lands. */
  readonly cwd?: string | undefined
  /** Variables to set for commands, over those that they inherit. `undefined` removes one. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined
  /** The longest that a command may run. If a call gives one too, the shorter applies. With neither, 120,000. */
  readonly timeoutMs?: number | undefined
  /** How much of stdout, and of stderr, is kept: the start and the end. 1 MiB by default. */
  readonly maxOutputBytes?: number | undefined
  /** The largest file that is read or written. 32 MiB by default. */
  readonly maxFileBytes?: number | undefined
}

export interface ExecuteOptions {
  /** Ends the command's process tree, and then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined
  /** Ends the command's process tree, and gives the output so far. It cannot exceed the sandbox's own `timeoutMs`. */
  readonly timeoutMs?: number | undefined
  /** Gets all of stdout and stderr as it arrives, in whole characters. A throw ends the command and rejects the call. */
  readonly onOutput?: ((text: string) => void) | undefined
}

export const DEFAULTS = { timeoutMs: 120_000, maxOutputBytes: 2 ** 20, maxFileBytes: 32 * 2 ** 20 } as const

/** No system call takes a NUL, and a shell would drop it silently. */
export const isShellText = (value: unknown): value is string => typeof value === 'string' && !value.includes('\0')

const isVariable = ([name, value]: [string, unknown]): boolean =>
  /^[A-Za-z_]\w*$/.test(name) && (value === undefined || isShellText(value))

export const SANDBOX_OPTIONS: Record<keyof SandboxOptions, OptionRule> = {
  cwd: ['a path', (value) => isShellText(value) && value !== ''],
  env: [
    'an object of strings, with names made of letters, digits and "_"',
    (value) => is.object[1](value) && Object.entries(value as object).every(isVariable),
  ],
  timeoutMs: is.limit,
  maxOutputBytes: is.count,
  maxFileBytes: is.count,
}

export const EXECUTE_OPTIONS: Record<keyof ExecuteOptions, OptionRule> = {
  signal: ['an AbortSignal', (value) => typeof (value as AbortSignal | null)?.throwIfAborted === 'function'],
  timeoutMs: is.limit,
  onOutput: is.function,
}

export function checkCommand(command: string): void {
  if (!isShellText(command)) throw new AgentError('INVALID_INPUT', 'A command must be a string with no NUL character.')
}
