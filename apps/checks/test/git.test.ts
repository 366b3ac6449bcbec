import { pathToFileURL } from 'node:url'
import { afterAll, expect, it, vi } from 'vitest'
import { APP_MANIFEST, APP_OUTPUT, APP_PACKAGES, runApp } from '../src/installed-app'
import { startRegistry } from '../src/registry'
import { pnpm, Scratch } from '../src/scratch'
import { isOurs, packageNamed, withDependencies } from '../src/workspace'

const scratch = new Scratch()
// It stays empty, so that an install which looks for one of our packages in a registry fails.
const registry = await startRegistry(scratch.folder('registry'))
afterAll(() => {
  registry.close()
  scratch.remove()
})

it('pnpm installs an agent and a plugin from a git URL', { timeout: 1_200_000 }, async () => {
  const repo = `git+${pathToFileURL(await scratch.repository('repo'))}`
  const urlOf = (name) => `${repo}#path:${name.replace('@org', 'packages')}`
  const names = withDependencies(APP_PACKAGES)
  // pnpm takes only direct dependencies from git, and would look up the ranges between our packages in a registry.
  const ranges = names.flatMap((name) =>
    Object.keys(packageNamed(name).manifest.dependencies ?? {})
      .filter(isOurs)
      .map((other) => `${name}>${other}`),
  )
  const settings = [
    'overrides:',
    ...ranges.map((range) => `  "${range}": "-"`),
    'allowBuilds:',
    ...names.map((name) => `  "${name}@${repo}": true`),
  ]
  const app = scratch.folder('app', {
    '.npmrc': registry.npmrc,
    'package.json': APP_MANIFEST,
    'pnpm-workspace.yaml': settings.join('\n'),
  })
  // pnpm builds each package in a checkout of its own. With one new cache for all, core is built once and not each time.
  vi.stubEnv('TURBO_CACHE_DIR', scratch.folder('build-cache'))
  await pnpm(app, 'add', ...names.map(urlOf))
  expect(await runApp(app)).toEqual(APP_OUTPUT)
})
