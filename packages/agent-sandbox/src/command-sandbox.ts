import { posix } from 'node:path'
import { checkOptions, type OptionRule, type Sandbox } from '@org/agent-core'
import {
  byName,
  checkContent,
  checkPath,
  type FileAction,
  type FileProblem,
  type FolderEntry,
  fileFailure,
  fileProblem,
  folderEntry,
  tooLarge,
} from './files'
import { DEFAULTS, type ExecuteOptions, isShellText, SANDBOX_OPTIONS, type SandboxOptions } from './options'
import { type CommandResult, Shell } from './shell'
import { quotePath } from './supervisor'

export interface CommandSandboxOptions extends SandboxOptions {
  /**
   * A program and its arguments, to which `sh` is added, such as `['docker', 'exec', '-i', 'box']` or
   * `['ssh', 'build-host']`. It must pass standard input on, and must not open a terminal.
   */
  readonly prefix: readonly string[]
}

const prefixRule: OptionRule = [
  'an array of a program and its arguments, such as ["docker", "exec", "-i", "box"]',
  (value) => Array.isArray(value) && Boolean(value[0]) && value.every(isShellText),
]

/** The exit codes by which the scripts below name a problem. */
const EXIT: Record<FileProblem, number> = { FILE_NOT_FOUND: 71, NOT_A_FILE: 72, NOT_A_FOLDER: 73 }

/** `test -e` is false behind a closed folder too, so the nearest part of the path that can be seen tells which it is. */
const MUST_EXIST = `seen=$1
  until [ -e "$seen" ] || [ "$seen" = "\${seen%/*}" ]; do seen=\${seen%/*}; done
  if [ -d "$seen" ] && [ ! -x "$seen" ]; then echo 'Permission denied' >&2; exit 1; fi
  [ "$seen" = "$1" ] || exit ${EXIT.FILE_NOT_FOUND}`

/** Listings and error messages need room however small `maxFileBytes` is. */
const MAX_REPLY_BYTES = 64 * 2 ** 20

/** Runs every command and file operation through a command prefix. It confines as much as that prefix does. */
export class CommandSandbox implements Sandbox {
  readonly #maxFileBytes: number
  readonly #shell: Shell

  constructor(options: CommandSandboxOptions) {
    checkOptions('CommandSandbox', options, { prefix: prefixRule, ...SANDBOX_OPTIONS }, ['prefix'])
    this.#maxFileBytes = options.maxFileBytes ?? DEFAULTS.maxFileBytes
    this.#shell = new Shell(options.prefix, options)
  }

  /** Runs `command` in a new `sh` with no input. A non-zero exit and a time-out are results, and a cancel rejects. */
  execute(command: string, options?: ExecuteOptions): Promise<CommandResult> {
    return this.#shell.execute(command, options)
  }

  async readFile(path: string): Promise<Uint8Array> {
    checkPath(path)
    const script = `
      ${MUST_EXIST}
      [ -f "$1" ] || exit ${EXIT.NOT_A_FILE}
      head -c ${this.#maxFileBytes + 1} "$1"`
    const bytes = await this.#run('read', path, script)
    if (bytes.length > this.#maxFileBytes) throw tooLarge('read', path, this.#maxFileBytes)
    return new Uint8Array(bytes)
  }

  /** Makes missing folders. An existing file is written in place, and only once all of `content` has arrived. */
  async writeFile(path: string, content: Uint8Array): Promise<void> {
    checkPath(path)
    checkContent(path, content, this.#maxFileBytes)
    if (path.endsWith('/')) throw fileProblem('write', path, 'NOT_A_FILE')
    const encoded = Buffer.from(content.buffer, content.byteOffset, content.byteLength).toString('base64')
    // The decoder is tried first, because the redirection would empty the file even if it were missing.
    const script = `
      [ -f "$1" ] || [ ! -e "$1" ] || exit ${EXIT.NOT_A_FILE}
      printf '' | base64 -d && mkdir -p ${quotePath(posix.dirname(path))} || exit
      printf %s '${encoded}' | base64 -d >"$1"`
    await this.#run('write', path, script)
  }

  /** One folder's entries, hidden ones included, sorted by name. */
  async listFiles(path: string): Promise<FolderEntry[]> {
    checkPath(path)
    // A name can hold anything but a slash, so a slash ends each entry.
    const script = `
      ${MUST_EXIST}
      [ -d "$1" ] || exit ${EXIT.NOT_A_FOLDER}
      [ -r "$1" ] || { echo 'Permission denied' >&2; exit 1; }
      cd -P "$1" || exit
      for name in * .[!.]* ..?*; do
        if [ -d "$name" ]; then kind=d; else kind=f; fi
        if [ -L "$name" ]; then printf '%sl%s/' $kind "$name"
        elif [ -e "$name" ]; then printf '%s-%s/' $kind "$name"; fi
      done`
    const rows = new Set((await this.#run('list', path, script)).toString().split('/').slice(0, -1))
    return [...rows].map((row) => folderEntry(row.slice(2), row[0] === 'd', row[1] === 'l')).sort(byName)
  }

  /** Runs `script` with the path as `$1`, and gives what it printed. */
  async #run(action: FileAction, path: string, script: string): Promise<Buffer> {
    const maxBytes = Math.max(MAX_REPLY_BYTES, this.#maxFileBytes + 1)
    const { exitCode, stdout, stderr } = await this.#shell.run(`set -- ${quotePath(path)}${script}`, maxBytes)
    if (exitCode === undefined) throw fileFailure(action, path, 'the sandbox timed out')
    if (stdout.truncated) throw fileFailure(action, path, `the reply is over ${maxBytes} bytes`)
    if (exitCode === 0) return stdout.bytes()
    const problem = (Object.keys(EXIT) as FileProblem[]).find((code) => EXIT[code] === exitCode)
    if (problem) throw fileProblem(action, path, problem)
    throw fileFailure(action, path, stderr.text().trim() || `exit code ${exitCode}`)
  }
}
