import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = resolve(fileURLToPath(new URL('../../..', import.meta.url)))

type Ranges = Readonly<Record<string, string>>

export interface Manifest {
  readonly name: string
  readonly version: string
  readonly packageManager?: string
  readonly exports: Readonly<Record<string, { readonly types: string; readonly default: string }>>
  readonly dependencies?: Ranges
  readonly peerDependencies?: Ranges
  readonly devDependencies?: Ranges
}

/** Something that a user can import, such as `@org/plugin-guardrails/sql`, and its built files. */
export interface Entry {
  readonly specifier: string
  readonly code: string
  readonly types: string
}

export interface Package {
  readonly name: string
  readonly dir: string
  readonly manifest: Manifest
  readonly entries: readonly Entry[]
}

/** The folders under `parent` that hold a package. */
export function projectsIn(parent: string): string[] {
  return readdirSync(parent)
    .sort()
    .map((folder) => join(parent, folder))
    .filter((dir) => existsSync(join(dir, 'package.json')))
}

export function readManifest(dir: string): Manifest {
  return JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'))
}

/** Every published package. */
export const packages: readonly Package[] = projectsIn(join(ROOT, 'packages')).map((dir) => {
  const manifest = readManifest(dir)
  const entries = Object.entries(manifest.exports)
    .filter(([subpath]) => subpath !== './package.json')
    .map(([subpath, files]) => ({
      specifier: manifest.name + subpath.slice(1),
      code: join(dir, files.default),
      types: join(dir, files.types),
    }))
  return { name: manifest.name, dir, manifest, entries }
})

export const isOurs = (name: string): boolean => name.startsWith('@org/')

/** `@org/agent` for `@org/agent/mcp`. */
export function packageOf(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/')
}

export function packageNamed(name: string): Package {
  const found = packages.find((each) => each.name === name)
  if (!found) throw new Error(`The workspace has no package named ${name}.`)
  return found
}

/** These packages of ours, and every other that they need. */
export function withDependencies(names: readonly string[]): string[] {
  const needed = new Set(names)
  for (const name of needed) {
    const { dependencies, peerDependencies } = packageNamed(name).manifest
    for (const other of Object.keys({ ...dependencies, ...peerDependencies })) if (isOurs(other)) needed.add(other)
  }
  return [...needed].sort()
}
