import type { Dirent, Stats } from 'node:fs'
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises'
import { dirname, isAbsolute, resolve } from 'node:path'
import { checkOptions, errorMessage, type Sandbox } from '@org/agent-core'
import {
  byName,
  checkContent,
  checkPath,
  type FileAction,
  type FolderEntry,
  fileFailure,
  fileProblem,
  folderEntry,
  tooLarge,
} from './files'
import { DEFAULTS, type ExecuteOptions, SANDBOX_OPTIONS, type SandboxOptions } from './options'
import { type CommandResult, Shell } from './shell'

/** Runs commands and touches files on this machine, with this process's rights. It confines nothing. */
export class LocalSandbox implements Sandbox {
  readonly #cwd: string
  readonly #maxFileBytes: number
  readonly #shell: Shell

  constructor(options: SandboxOptions = {}) {
    checkOptions('LocalSandbox', options, SANDBOX_OPTIONS)
    this.#cwd = resolve(options.cwd ?? '.')
    this.#maxFileBytes = options.maxFileBytes ?? DEFAULTS.maxFileBytes
    this.#shell = new Shell([], { ...options, cwd: this.#cwd })
  }

  /** Runs `command` in a new `sh` with no input. A non-zero exit and a time-out are results, and a cancel rejects. */
  execute(command: string, options?: ExecuteOptions): Promise<CommandResult> {
    return this.#shell.execute(command, options)
  }

  async readFile(path: string): Promise<Uint8Array> {
    const { file, stats, fail } = await this.#find('read', path)
    if (!stats) throw fileProblem('read', path, 'FILE_NOT_FOUND')
    if (!stats.isFile()) throw fileProblem('read', path, 'NOT_A_FILE')
    if (stats.size > this.#maxFileBytes) throw tooLarge('read', path, this.#maxFileBytes)
    return new Uint8Array(await readFile(file).catch(fail))
  }

  /** Makes missing folders. An existing file is written in place, so it keeps its mode, owner and links. */
  async writeFile(path: string, content: Uint8Array): Promise<void> {
    checkContent(path, content, this.#maxFileBytes)
    const { file, stats, fail } = await this.#find('write', path)
    if (path.endsWith('/') || (stats && !stats.isFile())) throw fileProblem('write', path, 'NOT_A_FILE')
    await mkdir(dirname(file), { recursive: true }).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EEXIST' && error.code !== 'ENOTDIR') fail(error)
      throw fileFailure('write', path, 'a file is in the place of one of its folders', { cause: error })
    })
    await writeFile(file, content).catch(fail)
  }

  /** One folder's entries, hidden ones included, sorted by name. */
  async listFiles(path: string): Promise<FolderEntry[]> {
    const { file, stats, fail } = await this.#find('list', path)
    if (!stats) throw fileProblem('list', path, 'FILE_NOT_FOUND')
    if (!stats.isDirectory()) throw fileProblem('list', path, 'NOT_A_FOLDER')
    const entries = await readdir(file, { withFileTypes: true }).catch(fail)
    return (await Promise.all(entries.map((entry) => describe(file, entry)))).sort(byName)
  }

  async #find(action: FileAction, path: string): Promise<Found> {
    checkPath(path)
    // Not normalised: in "link/..", the link is followed first, as it is for a command.
    const file = isAbsolute(path) ? path : `${this.#cwd}/${path}`
    const fail = (cause: unknown): never => {
      throw fileFailure(action, path, errorMessage(cause), { cause })
    }
    const stats = await stat(file).catch((error: NodeJS.ErrnoException) =>
      ['ENOENT', 'ENOTDIR', 'ELOOP'].includes(error.code ?? '') ? undefined : fail(error),
    )
    return { file, stats, fail }
  }
}

interface Found {
  readonly file: string
  /** `undefined` if nothing is there. */
  readonly stats: Stats | undefined
  readonly fail: (cause: unknown) => never
}

async function describe(folder: string, entry: Dirent): Promise<FolderEntry> {
  const isLink = entry.isSymbolicLink()
  const target = isLink ? await stat(`${folder}/${entry.name}`).catch(() => entry) : entry
  return folderEntry(entry.name, target.isDirectory(), isLink)
}
