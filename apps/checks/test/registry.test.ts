import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, inject, it } from 'vitest'
import { exampleCompiler } from '../src/example-compiler'
import { APP_MANIFEST, APP_OUTPUT, APP_PACKAGES, installedIn, runApp } from '../src/installed-app'
import { examplesIn } from '../src/markdown'
import { startRegistry } from '../src/registry'
import { run, Scratch, writeFiles } from '../src/scratch'
import { isOurs } from '../src/workspace'

const scratch = new Scratch()
const registry = await startRegistry(scratch.folder('registry'))
const newApp = (name) => scratch.folder(name, { '.npmrc': registry.npmrc, 'package.json': APP_MANIFEST })

beforeAll(() => registry.publish(Object.values(inject('tarballs'))), 600_000)
afterAll(() => {
  registry.close()
  scratch.remove()
})

describe('from a registry', { timeout: 600_000 }, () => {
  it('an agent and one plugin bring at most 10 packages, and run from ESM, CommonJS and a bundle', async () => {
    const app = newApp('app')
    await run(app, 'npm', 'install', ...APP_PACKAGES)

    const installed = await installedIn(app)
    console.log(`npm install ${APP_PACKAGES.join(' ')} brings ${installed.length} packages: ${installed.join(', ')}`)
    expect(installed.length).toBeLessThanOrEqual(10)
    expect(installed.filter(isOurs)).toEqual([
      '@org/agent',
      '@org/agent-core',
      '@org/agent-host',
      '@org/plugin-steering',
    ])
    expect(installed.filter((name) => /sdk|^ai$|langchain|opentelemetry/.test(name))).toEqual([])
    expect(await runApp(app)).toEqual(APP_OUTPUT)
  })

  it('a new plugin is scaffolded, installed, tested, built and packed, and runs beside ours', async () => {
    // With the machine's cache, npm would run the copy of this version that an earlier test left there.
    const cache = `--cache=${scratch.folder('npm-cache')}`
    const parent = newApp('author')
    const create = (...args) => run(parent, 'npm', 'create', '--yes', cache, '@org/plugin', ...args)
    expect(await create('@me/call-limit')).toContain('cd call-limit')
    await expect(create('call-limit')).rejects.toThrow('call-limit is not empty')
    await expect(create('Call Limit')).rejects.toThrow('npm would refuse the name')
    await expect(create()).rejects.toThrow('Usage: npm create')

    const plugin = join(parent, 'call-limit')
    writeFiles(plugin, { '.npmrc': registry.npmrc })
    await run(plugin, 'npm', 'install')
    expect(await run(plugin, 'npm', 'test')).toMatch(/pass 3\n/)
    await run(plugin, 'npm', 'pack')
    expect(readdirSync(join(plugin, 'dist'))).toEqual(['index.d.ts', 'index.js'])

    const app = newApp('user')
    const others = ['@org/agent', '@org/agent-testing', '@org/plugin-metrics', '@types/node@20']
    await run(app, 'npm', 'install', join(plugin, 'me-call-limit-0.1.0.tgz'), ...others)
    writeFiles(app, { 'app.mjs': readFileSync(new URL('fixtures/beside-ours.mjs', import.meta.url), 'utf8') })
    expect(JSON.parse(await run(app, 'node', 'app.mjs'))).toEqual({ ran: 1, counted: 2 })

    await run(app, 'npm', 'pkg', 'set', 'type=module')
    const readme = readFileSync(join(app, 'node_modules/@me/call-limit/README.md'), 'utf8')
    expect(examplesIn(readme).map(({ code }) => exampleCompiler(app)(code))).toEqual([[]])
  })
})
