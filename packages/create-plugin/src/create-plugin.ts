import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { AgentError, checkOptions, errorMessage, is } from '@org/agent-core'
import { manifestFor } from './manifest'
import { type Names, namesFor } from './names'

export interface CreatePluginOptions {
  /** The package's name, such as `my-plugin` or `@me/my-plugin`. */
  readonly name: string
  /** A new or empty folder. By default, the name without its scope. */
  readonly dir?: string | undefined
  /** A folder of tarballs to take the `@org` packages from, in place of a registry. */
  readonly tarballs?: string | undefined
}

export interface CreatedPlugin {
  /** An absolute path. */
  readonly dir: string
  readonly files: readonly string[]
}

const TEMPLATES = [
  'README.md',
  'gitignore',
  'scripts/test.js',
  'src/index.ts',
  'test/plugin.test.ts',
  'tsconfig.json',
  'tsconfig.build.json',
]

/** Writes a plugin's package. It refuses a bad name or a folder in use before it writes anything. */
export async function createPlugin(options: CreatePluginOptions): Promise<CreatedPlugin> {
  checkOptions('createPlugin', options, { name: is.text, dir: is.text, tarballs: is.text }, ['name'])
  const names = namesFor(options.name)
  const dir = resolve(options.dir ?? names.unscoped)
  await checkEmpty(dir)

  const files = new Map([['package.json', await manifestFor(names.package, options.tarballs)]])
  for (const path of options.tarballs === undefined ? TEMPLATES : [...TEMPLATES, 'scripts/local-paths.js']) {
    const template = await readFile(new URL(`../template/${path}`, import.meta.url), 'utf8')
    // npm leaves any .gitignore out of a package, this one's template included.
    files.set(path === 'gitignore' ? '.gitignore' : path, fillIn(template, names))
  }
  for (const [path, text] of files) {
    await mkdir(dirname(join(dir, path)), { recursive: true })
    await writeFile(join(dir, path), text, { flag: 'wx' })
  }
  return { dir, files: [...files.keys()] }
}

async function checkEmpty(dir: string): Promise<void> {
  const entries = await readdir(dir).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === 'ENOENT') return []
    throw new AgentError('INVALID_OPTION', `${dir} cannot be used as a folder: ${errorMessage(cause)}.`, { cause })
  })
  if (entries.length === 0) return
  throw new AgentError('INVALID_OPTION', `${dir} is not empty: it holds ${entries[0]}. Name a new or empty folder.`)
}

/** The template is a working plugin called `my-plugin`, so that it can be linted and read like any other code. */
function fillIn(template: string, names: Names): string {
  return template.replace(/my-plugin|myPlugin|MyPluginOptions/g, (found) => {
    if (found === 'my-plugin') return names.package
    return found === 'myPlugin' ? names.factory : names.options
  })
}
