import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import { afterAll, describe, expect, inject, it } from 'vitest'
import { APP_MANIFEST, APP_OUTPUT, APP_PACKAGES, installedIn, runApp } from '../src/installed-app'
import { startRegistry } from '../src/registry'
import { run, Scratch, writeFiles } from '../src/scratch'
import { isOurs, packageNamed, packageOf, ROOT, readManifest, withDependencies } from '../src/workspace'

const scratch = new Scratch()
const tarballs = inject('tarballs')
// It stays empty, so that an install which needs one of our packages from a registry fails.
const registry = await startRegistry(scratch.folder('registry'))
afterAll(() => {
  registry.close()
  scratch.remove()
})

async function appWith(name, ours, others = []) {
  const app = scratch.folder(name, { '.npmrc': registry.npmrc, 'package.json': APP_MANIFEST })
  await run(app, 'npm', 'install', ...withDependencies(ours).map((each) => tarballs[each]), ...others)
  return app
}

const adapters = packageNamed('@org/agent-adapters')
const examples = join(adapters.dir, 'examples')

describe('from tarballs', { timeout: 600_000 }, () => {
  it('an agent and one plugin bring at most 10 packages, and run from ESM, CommonJS and a bundle', async () => {
    const app = await appWith('app', APP_PACKAGES)
    expect((await installedIn(app)).length).toBeLessThanOrEqual(10)
    expect(await runApp(app)).toEqual(APP_OUTPUT)
  })

  it("a plugin is scaffolded by the guide's command, runs every test file, and packs clean", async () => {
    const cli = join(packageNamed('@org/create-plugin').dir, 'dist/cli.js')
    const parent = scratch.folder('author')
    await run(parent, 'node', cli, 'my-plugin', '--tarballs', dirname(tarballs['@org/agent']))
    const plugin = join(parent, 'my-plugin')
    writeFiles(plugin, { '.npmrc': registry.npmrc })
    await run(plugin, 'npm', 'install')
    expect(await run(plugin, 'npm', 'test')).toMatch(/pass 3\n/)

    writeFiles(plugin, {
      'test/more/second.test.ts': "import { test } from 'node:test'\ntest('second', () => Promise.reject(new Error()))",
      'src/index.test.ts': '',
      'dist/deleted-source.js': '',
    })
    await expect(run(plugin, 'npm', 'test')).rejects.toThrow(/fail 1\n/)

    const manifest = readManifest(plugin)
    await run(plugin, 'npm', 'pack')
    const tar = (flags, ...files) => run(plugin, 'tar', flags, 'my-plugin-0.1.0.tgz', ...files)
    expect((await tar('-tzf')).trim().split('\n').sort()).toEqual(
      ['README.md', 'dist/index.d.ts', 'dist/index.js', 'package.json'].map((path) => `package/${path}`),
    )
    expect(await tar('-xzOf', 'package/package.json')).not.toContain('file:')
    expect(readManifest(plugin)).toEqual(manifest)
  })

  it.each(adapters.entries.map(({ specifier }) => specifier.split('/').at(-1)))(
    'the example for %s compiles and runs, with no other framework installed',
    async (name) => {
      const source = readFileSync(join(examples, `${name}.ts`), 'utf8')
      const imports = ts.preProcessFile(source).importedFiles.map(({ fileName }) => packageOf(fileName))
      const tested = (library) => `${library}@${readManifest(join(adapters.dir, 'node_modules', library)).version}`
      const libraries = imports.filter((each) => !isOurs(each)).map(tested)
      const app = await appWith(name, imports.filter(isOurs), [...libraries, '@types/node@20'])
      writeFiles(app, { 'example.mts': source })

      const flags = ['--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'es2023']
      await run(app, 'node', join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags, 'example.mts')
      expect(await run(app, 'node', 'example.mjs')).toContain('deploy to production: blocked\ndeploy to staging: ok\n')
      expect(
        (await installedIn(app)).filter((each) => ['ai', 'langchain', '@strands-agents/sdk'].includes(each)),
      ).toHaveLength(1)
    },
  )
})
