import { execFile } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { ROOT, readManifest } from './workspace'

/** What the test runner and its package manager set, which would let a child process see into the checkout. */
const INHERITED =
  /^(npm_(package_|lifecycle_|command|execpath|config_(local_prefix|user_agent|loglevel|call|package))|NODE_(PATH|ENV)$|VITEST|INIT_CWD|GIT_(DIR|INDEX_FILE|WORK_TREE)|PNPM_(SCRIPT|PACKAGE))/

const childEnv = (): NodeJS.ProcessEnv => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  PATH: process.env.PATH?.split(delimiter)
    .filter((dir) => !dir.startsWith(ROOT))
    .join(delimiter),
  NO_COLOR: '1',
})

/** Returns what the command printed. If it fails, so does this, with all of its output. */
export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(command, args, { cwd, env: childEnv(), maxBuffer: 2 ** 26 })).stdout
  } catch (error) {
    const { message, stdout } = error as Error & { stdout?: string }
    throw new Error(`${message}\n${stdout}`)
  }
}

/** The workspace's version of pnpm, in any folder. */
export function pnpm(cwd: string, ...args: string[]): Promise<string> {
  return run(cwd, 'npx', '-y', readManifest(ROOT).packageManager ?? 'pnpm', ...args)
}

export function writeFiles(dir: string, files: Readonly<Record<string, string>>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), text)
  }
}

/** The files that a commit of everything would hold, from the root. */
export async function projectFiles(): Promise<string[]> {
  const listed = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  return listed.split('\0').filter((path) => path && existsSync(join(ROOT, path)))
}

export async function commitAll(dir: string, message: string): Promise<void> {
  await run(dir, 'git', 'add', '--all')
  await run(dir, 'git', 'commit', '--quiet', '--message', message)
}

/** Lets a copy of the checkout reuse its builds. Turborepo still builds each package whose inputs differ. */
export async function copyBuildCache(dir: string): Promise<void> {
  // All worktrees of a repository share the cache of its main one.
  const git = await run(ROOT, 'git', 'rev-parse', '--path-format=absolute', '--git-common-dir')
  const cache = join(dirname(git.trim()), '.turbo/cache')
  if (existsSync(cache)) cpSync(cache, join(dir, '.turbo/cache'), { recursive: true })
}

/** Folders outside the checkout, which go when the test file is done. */
export class Scratch {
  readonly #root = realpathSync(mkdtempSync(join(tmpdir(), 'checks-')))

  folder(name: string, files: Readonly<Record<string, string>> = {}): string {
    const dir = join(this.#root, name)
    mkdirSync(dir)
    writeFiles(dir, files)
    return dir
  }

  /** A new repository with the checkout's files as they are now, so that uncommitted work is tested too. */
  async repository(name: string): Promise<string> {
    const dir = this.folder(name)
    for (const path of await projectFiles()) cpSync(join(ROOT, path), join(dir, path))
    await run(dir, 'git', 'init', '--quiet', '--initial-branch=main')
    const settings = {
      'user.name': 'checks',
      'user.email': 'checks@example.invalid',
      'commit.gpgSign': 'false',
      'tag.gpgSign': 'false',
    }
    for (const setting of Object.entries(settings)) await run(dir, 'git', 'config', ...setting)
    await commitAll(dir, 'Copy the checkout')
    return dir
  }

  remove(): void {
    rmSync(this.#root, { recursive: true, force: true })
  }
}
