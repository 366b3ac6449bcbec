import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { LocalSandbox } from '@org/agent-sandbox'
import { expect, it, vi } from 'vitest'
import { bare, described, tree } from './support'

const docs = (...paths) => Object.fromEntries(paths.map((path) => [path, 'CONTENTS']))

it('lists the documents up to two folders down, sorted and without their contents', async () => {
  const near = ['.github/README.md', 'README.md', 'a/AGENTS.md', 'a/b/Readme.md', 'z/agents.md']
  const cwd = tree({
    ...docs(
      ...near,
      'a/b/c/README.md',
      'a/notes.md',
      'node_modules/x/README.md',
      'a/vendor/README.md',
      '.venv/README.md',
    ),
    'folder/README.md/': '',
    linked: { link: 'a' },
  })
  const { system, listed, warnings } = await described({ cwd })
  expect(listed).toEqual(near)
  expect(system).not.toMatch(/CONTENTS|cut short/)
  expect(warnings).toEqual([])
})

it('skips exactly what git ignores', async () => {
  const folders = [
    'dist',
    'src/dist',
    'out',
    'src/out',
    'a.gen',
    'keep.gen',
    'src/local',
    'src/b.gen',
    'mine',
    'Dist2',
    'top',
  ]
  const root = tree({
    ...docs(...folders.map((folder) => `app/${folder}/README.md`), 'app/src/AGENTS.md', 'app/src/README.md'),
    '.gitignore': '\uFEFF# Built\r\ndist/\r\ndist2/\r\n/top\r\n*.gen\r\n!keep.gen\r\napp/src/AGENTS.md\r\n',
    'app/.gitignore': '/out\n',
    'app/src/.gitignore': 'local\n!b.gen\n',
    '.git/info/exclude': 'mine\n',
  })
  const cwd = join(root, 'app')
  execFileSync('git', ['init', '-q', root])
  const settings = ['-c', 'core.excludesFile=', '-c', 'core.ignoreCase=false']
  const byGit = execFileSync('git', [...settings, 'ls-files', '-o', '--exclude-standard', '*.md'], { cwd })
  const { listed } = await described({ cwd })
  expect(listed).toEqual(byGit.toString().trim().split('\n'))
  expect(listed).toHaveLength(6)
})

it('still looks around in a working folder that git ignores', async () => {
  const root = tree({
    '.git/': '',
    '.gitignore': 'tmp/\ndist',
    ...docs('tmp/[x]/a/README.md', 'tmp/[x]/dist/README.md'),
  })
  expect((await described({ cwd: join(root, 'tmp/[x]') })).listed).toEqual(['a/README.md'])
})

it('visits a bounded number of 50,000 folders, and still reaches their neighbours', async () => {
  const cwd = tree(docs('data/0/README.md', 'data/9999/README.md', 'node_modules/README.md', 'packages/web/AGENTS.md'))
  for (let index = 0; index < 50_000; index++) mkdirSync(join(cwd, 'data', `${index}`), { recursive: true })
  const sandbox = new LocalSandbox({ cwd })
  const listFiles = vi.spyOn(sandbox, 'listFiles')
  const { system, listed } = await described({ sandbox })
  expect(listed).toEqual(['data/0/README.md', 'packages/web/AGENTS.md'])
  expect(system).toContain('there may be more')
  expect(listFiles.mock.calls.filter(([path]) => path.startsWith(`${cwd}/`))).toHaveLength(2 + 200)
}, 180_000)

it('keeps AGENTS.md files when there are too many paths to list', async () => {
  const cwd = tree(docs(...Array.from({ length: 120 }, (_, index) => `p${index}/README.md`), 'z/AGENTS.md'))
  const { system, listed } = await described({ cwd })
  expect(listed).toHaveLength(100)
  expect(listed.at(-1)).toBe('z/AGENTS.md')
  expect(system).toContain('there may be more')
})

it('gives the same text through a sandbox with only the required methods and fields', async () => {
  const root = tree({
    ...docs('AGENTS.md', 'app/AGENTS.md', 'app/a/README.md', 'app/b/c/AGENTS.md', 'app/dist/README.md'),
    '.git/': '',
    '.gitignore': 'dist',
  })
  const sandbox = new LocalSandbox({ cwd: join(root, 'app') })
  const full = await described({ sandbox })
  expect(full.listed).toEqual(['a/README.md', 'b/c/AGENTS.md'])
  expect(await described({ sandbox: bare(sandbox) })).toEqual(full)
})

it('goes on past a folder that cannot be listed', async () => {
  const cwd = tree(docs('closed/README.md', 'open/README.md'))
  const local = new LocalSandbox({ cwd })
  const listFiles = (path) => (path.endsWith('closed') ? Promise.reject(new Error('Denied.')) : local.listFiles(path))
  expect(await described({ sandbox: bare(local, { listFiles }) })).toMatchObject({
    listed: ['open/README.md'],
    warnings: [`Left out of the environment: the files in ${cwd}/closed. Denied.`],
  })
})
