import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { machine, type } from 'node:os'
import { join } from 'node:path'
import { Agent } from '@org/agent'
import { CommandSandbox, LocalSandbox } from '@org/agent-sandbox'
import { scriptedModel } from '@org/agent-testing'
import { EnvironmentPlugin } from '@org/plugin-environment'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { bare, described, systemText, tree } from './support'

afterEach(() => vi.unstubAllEnvs())

it('tells the model where it works', async () => {
  const cwd = tree({ 'AGENTS.md': 'Run the tests first.\n', 'web/README.md': '' })
  expect((await described({ cwd })).system).toBe(`<environment>
Platform: ${type()} ${machine()}
Working directory: ${cwd}

Follow the project's instructions:

<agents-md path="${cwd}/AGENTS.md">
Run the tests first.
</agents-md>

Other documents, not loaded. Read a folder's AGENTS.md before you work in that folder:
- web/README.md
</environment>`)
})

it('gives the local date on each turn, and leaves the system text alone at midnight', async () => {
  vi.stubEnv('TZ', 'America/Los_Angeles')
  const times = [new Date('2027-01-01T07:59Z'), new Date('2027-01-01T08:01Z')]
  const model = scriptedModel(['Late.', 'Early.'])
  const agent = new Agent({ model, plugins: [new EnvironmentPlugin({ cwd: tree({}), now: () => times.shift() })] })
  await agent.invoke('Now?')
  await agent.invoke('And now?')
  const dates = model.requests.map(({ prompt }) => JSON.stringify(prompt).match(/Today's date is [\d-]+/g))
  expect(dates).toEqual([["Today's date is 2026-12-31"], ["Today's date is 2027-01-01"]])
  expect(systemText(model.requests[1])).toBe(systemText(model.requests[0]))
  expect(JSON.stringify(agent.snapshot())).not.toContain("Today's date")
})

it('looks once for each agent object, so a restored conversation gets the files of today', async () => {
  const cwd = tree({ 'AGENTS.md': 'Old rule' })
  const model = scriptedModel(() => 'Done.')
  const plugins = [new EnvironmentPlugin({ cwd })]
  const agent = new Agent({ model, plugins })
  await agent.invoke('One')
  writeFileSync(join(cwd, 'AGENTS.md'), 'New rule')
  await agent.invoke('Two')
  await new Agent({ model, plugins, snapshot: agent.snapshot() }).invoke('Three')
  expect(model.requests.map((request) => /\w+ rule/.exec(systemText(request))[0])).toEqual([
    'Old rule',
    'Old rule',
    'New rule',
  ])
})

it("describes each agent's own sandbox, and not cwd, from one plugin object", async () => {
  const plugins = [new EnvironmentPlugin({ cwd: tree({ 'AGENTS.md': 'Unused rule' }) })]
  const seen = ['First rule', 'Second rule'].map(async (rule) => {
    const model = scriptedModel(['Done.'])
    await new Agent({ model, plugins, sandbox: new LocalSandbox({ cwd: tree({ 'AGENTS.md': rule }) }) }).invoke('Hello')
    return systemText(model.requests[0]).match(/\w+ rule/g)
  })
  expect(await Promise.all(seen)).toEqual([['First rule'], ['Second rule']])
})

describe('a fact that cannot be read', () => {
  const never = () => new Promise(() => {})

  it('is left out, and the rest is given, when the sandbox has no shell', async () => {
    const local = new LocalSandbox({
      cwd: tree({ 'AGENTS.md': 'Rule', '.gitignore': '/b', 'a/README.md': '', 'b/README.md': '' }),
    })
    const sandbox = bare(local, { execute: () => Promise.reject(new Error('No shell.')) })
    const { system, listed, warnings } = await described({ sandbox })
    expect(system).toContain('<agents-md path="AGENTS.md">\nRule\n')
    expect(system).not.toMatch(/Platform|Working directory/)
    expect(listed).toEqual(['a/README.md'])
    expect(warnings).toEqual([
      'Left out of the environment: the platform. No shell.',
      'Left out of the environment: the working directory. No shell.',
    ])
  })

  it('includes a link that there is no shell to follow', async () => {
    const sandbox = new LocalSandbox({ cwd: tree({ '.env': 'SECRET', 'AGENTS.md': { link: '.env' } }) })
    sandbox.execute = () => Promise.reject(new Error('No shell.'))
    const { system, warnings } = await described({ sandbox })
    expect(system).not.toContain('SECRET')
    expect(warnings.at(-1)).toContain('AGENTS.md. It is a link')
  })

  it('does not stop the run when cwd is missing', async () => {
    const { system, warnings } = await described({ cwd: join(tree({}), 'gone') })
    expect(system).toBe('')
    expect(warnings).toContainEqual(expect.stringMatching(/the working directory.*\/gone/))
  })

  it('does not stop the run when the sandbox never answers', async () => {
    const sandbox = { execute: never, readFile: never, writeFile: never, listFiles: never }
    const { system, warnings } = await described({ sandbox, timeoutMs: 20 })
    expect(system).toBe('')
    expect(warnings).toEqual(Array(3).fill(expect.stringContaining('more than 20 ms (timeoutMs)')))
  })

  it('costs only the rest of the scan when that is what runs out of time', async () => {
    const cwd = tree({ 'AGENTS.md': 'Rule', 'quick/README.md': '', 'slow/README.md': '' })
    const local = new LocalSandbox({ cwd })
    const sandbox = bare(local, { listFiles: (path) => (path.endsWith('slow') ? never() : local.listFiles(path)) })
    const { system, listed, warnings } = await described({ sandbox, timeoutMs: 4000 })
    expect(system).toMatch(/\nRule\n[\s\S]*there may be more/)
    expect(listed).toEqual(['quick/README.md'])
    expect(warnings).toEqual([expect.stringContaining('ran out of time')])
  })
})

it.each([
  [{ dir: '.' }, /EnvironmentPlugin: there is no option "dir"/],
  [{ cwd: '' }, /"cwd" must be a non-empty string/],
  [{ maxBytes: -1 }, /"maxBytes" must be a whole number above 0/],
])('refuses the options %o', (options, message) => {
  expect(() => new EnvironmentPlugin(options)).toThrow(message)
})

describe.skipIf(spawnSync('bwrap', ['--version']).error)('in a jail (needs bwrap: apt install bubblewrap)', () => {
  it('describes the inside', async () => {
    const project = tree({ '.git/': '', 'AGENTS.md': 'Far', 'app/AGENTS.md': 'Near', 'app/web/README.md': '' })
    const programs = ['/usr', '/bin', '/lib', '/lib64'].flatMap((path) => ['--ro-bind-try', path, path])
    const prefix = ['bwrap', '--unshare-all', '--die-with-parent', ...programs, '--ro-bind', project, '/inside']
    const { system, listed, warnings } = await described({
      sandbox: new CommandSandbox({ prefix, cwd: '/inside/app' }),
    })
    expect(system).toContain('Working directory: /inside/app\nRepository root: /inside\n')
    expect(system).toMatch(/"\/inside\/app\/AGENTS.md">\nNear\n[\s\S]*"\/inside\/AGENTS.md">\nFar\n/)
    expect(system).not.toContain(project)
    expect(listed).toEqual(['web/README.md'])
    expect(warnings).toEqual([])
  })
})
