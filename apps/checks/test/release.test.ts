import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, inject, it } from 'vitest'
import { startRegistry } from '../src/registry'
import { commitAll, copyBuildCache, run, Scratch, writeFiles } from '../src/scratch'
import { packageNamed, packages, projectsIn, readManifest } from '../src/workspace'

const scratch = new Scratch()
const registry = await startRegistry(scratch.folder('registry'))
let clone = ''

beforeAll(async () => {
  await registry.publish(Object.values(inject('tarballs')))
  clone = await scratch.repository('clone')
  for (const file of readdirSync(join(clone, '.changeset'))) {
    if (file.endsWith('.md') && file !== 'README.md') rmSync(join(clone, '.changeset', file))
  }
  // Changesets does not read .npmrc. The plugin that is released names the test's registry in its manifest. The others
  // get it from the environment, so that their manifests stay the same and their builds come from the cache.
  const todos = join(clone, 'packages/plugin-todos')
  const publishConfig = { registry: registry.url, '@org:registry': registry.url }
  writeFiles(todos, { 'package.json': `${JSON.stringify({ ...readManifest(todos), publishConfig }, null, 2)}\n` })
  const variables = `npm_config_registry=${registry.url} PNPM_CONFIG_REGISTRY=${registry.url}`
  const root = readFileSync(join(clone, 'package.json'), 'utf8')
  expect(root).toContain(' changeset publish')
  writeFiles(clone, { 'package.json': root.replace(' changeset publish', ` ${variables}$&`) })
  await copyBuildCache(clone)
  writeFiles(clone, { '.npmrc': registry.npmrc })
  await commitAll(clone, 'Publish to the test registry')
  await run(clone, 'npm', 'run', 'setup')
}, 900_000)

afterAll(() => {
  registry.close()
  scratch.remove()
})

const bumped = (name, bump) => {
  const [major, minor, patch] = packageNamed(name).manifest.version.split('.').map(Number)
  return `${name}@${major}.${bump === 'minor' ? `${minor + 1}.0` : `${minor}.${patch + 1}`}`
}

/** Adds a changeset and applies it as the workflow does. Gives the versions that this makes. */
async function versionWith(name, bump) {
  const versions = () =>
    projectsIn(join(clone, 'packages'))
      .map(readManifest)
      .map((each) => `${each.name}@${each.version}`)
  const before = versions()
  writeFiles(clone, { '.changeset/change.md': `---\n"${name}": ${bump}\n---\n\nSay it better.\n` })
  await commitAll(clone, 'Add a changeset')
  await run(clone, 'npm', 'run', 'release:version')
  await commitAll(clone, 'Version packages')
  return versions().filter((version) => !before.includes(version))
}

async function published() {
  const lists = packages.map(async ({ name }) =>
    (await registry.versionsOf(name)).map((version) => `${name}@${version}`),
  )
  return (await Promise.all(lists)).flat()
}

describe('a release', { timeout: 900_000 }, () => {
  it('of a patch to one plugin publishes that plugin alone, built, with a changelog and a tag', async () => {
    // The harness depends on this one, and still needs no release.
    const version = bumped('@org/plugin-todos', 'patch')
    const before = await published()
    await versionWith('@org/plugin-todos', 'patch')
    await run(clone, 'npm', 'run', 'release:publish')
    expect((await published()).filter((each) => !before.includes(each))).toEqual([version])
    expect(await run(clone, 'git', 'tag')).toBe(`${version}\n`)
    expect(readFileSync(join(clone, 'packages/plugin-todos/CHANGELOG.md'), 'utf8')).toContain('Say it better.')

    const app = scratch.folder('app', { '.npmrc': registry.npmrc, 'package.json': '{}' })
    await run(app, 'npm', 'install', version)
    expect(await run(app, 'node', '-p', "typeof require('@org/plugin-todos').TodosPlugin")).toBe('function\n')
  })

  it('of a minor of core forces no other', async () => {
    expect(await versionWith('@org/agent-core', 'minor')).toEqual([bumped('@org/agent-core', 'minor')])
  })
})
