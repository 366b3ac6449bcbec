import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runPlugin } from '@org/agent-testing'
import { beforeEach, describe, expect, it } from 'vitest'
import { createPlugin } from '../src'

let root = ''
let dir = ''
const manifest = () => JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'))

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'create-plugin-'))
  dir = join(root, 'new', 'plugin')
  return () => rmSync(root, { recursive: true })
})

describe('createPlugin', () => {
  it.each([
    ['call-limit', 'callLimitPlugin'],
    ['@me/plugin-audit.log', 'auditLogPlugin'],
    ['2fa', 'my2faPlugin'],
    ['delete', 'deletePlugin'],
    ['plugin', 'myPlugin'],
  ])('writes a working plugin named %s', async (name, factory) => {
    await createPlugin({ name, dir })
    const plugin = (await import(join(dir, 'src/index.ts')))[factory]({ maxCalls: 1 })
    const run = await runPlugin(plugin, {
      script: [{ calls: [{ toolName: 'a' }, { toolName: 'a' }] }],
      tools: { a: 'ok' },
    })

    expect(plugin.name).toBe(name)
    expect(run.calls.map(({ status }) => status)).toEqual(['ok', 'blocked'])
    expect(readFileSync(join(dir, 'README.md'), 'utf8')).toContain(`import { ${factory} } from '${name}'`)
  })

  it('makes core the only peer, and adds no dependency', async () => {
    await createPlugin({ name: 'mine', dir })
    expect(manifest().peerDependencies).toEqual({ '@org/agent-core': '^1.1.0' })
    expect(manifest().dependencies).toBeUndefined()
  })

  it.each(['My-Plugin', 'my plugin', '.hidden', '_private', '../up', 'a/b', '@me/..', 'http', "it's", 'x'.repeat(215)])(
    'refuses the name %s, and writes nothing',
    async (name) => {
      await expect(createPlugin({ name, dir })).rejects.toThrow('npm would refuse the name')
      expect(readdirSync(root)).toEqual([])
    },
  )

  it('takes an empty folder, and leaves one in use or a file alone', async () => {
    writeFileSync(join(root, '.env'), 'mine')
    await expect(createPlugin({ name: 'mine', dir: root })).rejects.toThrow('is not empty: it holds .env')
    await expect(createPlugin({ name: 'mine', dir: join(root, '.env') })).rejects.toThrow('cannot be used as a folder')
    expect(readdirSync(root)).toEqual(['.env'])

    mkdirSync(dir, { recursive: true })
    expect((await createPlugin({ name: 'mine', dir })).files).toContain('.gitignore')
  })

  it('names the newest tarball of each package, or the one that is missing', async () => {
    const fileOf = (id) => join(root, `${'@org/'.slice(1, -1)}-${id}.tgz`)
    for (const id of ['agent-1.9.0', 'agent-1.10.0', 'agent-core-1.0.0', 'agent-host-1.0.0'])
      writeFileSync(fileOf(id), '')
    await expect(createPlugin({ name: 'mine', dir, tarballs: root })).rejects.toThrow(
      'no tarball of @org/agent-testing',
    )

    writeFileSync(fileOf('agent-testing-1.0.0'), '')
    await createPlugin({ name: 'mine', dir, tarballs: root })
    expect(manifest().devDependencies['@org/agent']).toBe(`file:${fileOf('agent-1.10.0')}`)
  })
})
