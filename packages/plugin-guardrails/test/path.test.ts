import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { LocalSandbox } from '@org/agent-sandbox'
import { pathRule } from '@org/plugin-guardrails/path'
import { afterAll, describe, expect, it } from 'vitest'
import { refusalOf } from './harness'

const top = realpathSync(mkdtempSync(`${tmpdir()}/guardrails-path-`))
afterAll(() => rmSync(top, { recursive: true }))

for (const dir of ['work/src/deep', 'work/vault', 'work-2', 'outside/inner'])
  mkdirSync(`${top}/${dir}`, { recursive: true })
for (const file of ['work/.env', 'work/src/a.ts', 'work/settings']) writeFileSync(`${top}/${file}`, '')
const links = {
  alias: 'work',
  'work/out': '../outside/inner',
  'work/absolute': `${top}/outside`,
  'work/dangling': '../outside/new.txt',
  'work/loop': 'loop',
  'work/deep': 'src/deep',
  'work/innocent': '.env',
  'work/secrets': 'vault',
  'work/.npmrc': 'settings',
  'work/src/link.pem': 'a.ts',
  'work/broken-line': 'a\n/b',
}
for (const [link, target] of Object.entries(links)) symlinkSync(target, `${top}/${link}`)

const deny = ['.env', '.npmrc', '*.pem', 'secrets/**', './build/', `${top}/work/notes`, 'app/[id]', 'café']

describe.each([
  ['in this process', `${top}/`, {}],
  ["in the agent's sandbox", '', { sandbox: new LocalSandbox({ cwd: top }) }],
])('%s', (_, prefix, options) => {
  describe.each(['work', 'work/', 'alias'])('with the root %s', (root) => {
    const rule = pathRule({ toolName: 'run', arg: 'path', root: prefix + root, deny })
    const check = (path) => refusalOf(rule, { path: path.replace('TOP', top) }, options)

    it.each([
      'src/a.ts',
      'new/folder/file.txt',
      '.',
      './src//../README.md',
      'deep/new.ts',
      '..hidden',
      '.env.example',
      'src/build/x',
      'TOP/work/src/a.ts',
      'TOP/alias/src/a.ts',
      '../work/src/a.ts',
      '-n',
      '~$draft.docx',
    ])('allows %j', async (path) => {
      expect(await check(path)).toBeUndefined()
    })

    it.each([
      'out/new.txt',
      'out/new/deeper.txt',
      'absolute',
      'dangling',
      '../work-2/x',
      '..',
      '/',
      'TOP/work-2/x',
      'out/../x',
      'deep/../../x',
      'missing/../out/x',
      'src/a.ts/../../../outside',
    ])('blocks %j, which leads out', async (path) => {
      expect(await check(path)).toContain('leads outside')
    })

    it.each([
      '.env',
      'TOP/work/.env',
      'TOP/alias/.env',
      'src/../.env',
      'src/.env',
      '.ENV',
      '.env/',
      'innocent',
      'settings',
      'src/.hidden/key.pem',
      'src/link.pem',
      'secrets',
      'secrets/a/b',
      'vault/key',
      'build/x/y',
      'notes/today.md',
      'app/[id]/page.tsx',
      'cafe\u0301/menu',
    ])('blocks %j, which is denied', async (path) => {
      expect(await check(path)).toContain('is not allowed, because it matches')
    })

    it.each([
      ['loop/x', 'too many links'],
      ['~/x', 'not a plain path'],
      ['file:///x', 'not a plain path'],
      ['.env ', 'not a plain path'],
      ['a\nb', 'not a plain path'],
      ['a'.repeat(2000), 'could not be resolved'],
    ])('blocks what it cannot decide (%#)', async (path, words) => {
      expect(await check(path)).toContain(words)
    })
  })
})

describe('a sandbox', () => {
  const sandbox = new LocalSandbox({ cwd: top })
  const rule = pathRule({ toolName: 'run', arg: 'path', root: 'work' })

  it('gets a path as text, never as code', async () => {
    expect(await refusalOf(rule, { path: `it's $(touch made) '; touch made; ' *` }, { sandbox })).toBeUndefined()
    expect(existsSync(`${top}/made`)).toBe(false)
  })

  it('cannot be confused by a line break in the target of a link', async () => {
    expect(await refusalOf(rule, { path: 'broken-line' }, { sandbox })).toContain('could not be resolved')
  })

  it('blocks the call when it fails', async () => {
    const gone = new LocalSandbox({ cwd: `${top}/work-2` })
    gone.execute = () => Promise.reject(new Error('the container is gone'))
    expect(await refusalOf(rule, { path: 'a' }, { sandbox: gone })).toContain('the container is gone')
  })
})

it('refuses a negated glob', () => {
  expect(() => pathRule({ toolName: 'run', arg: 'path', root: '.', deny: ['!a'] })).toThrow('cannot start with !')
})

it('refuses a root that only a shell would expand', () => {
  expect(() => pathRule({ toolName: 'run', arg: 'path', root: '~/work' })).toThrow(
    '"root" must be the path of a folder',
  )
})
