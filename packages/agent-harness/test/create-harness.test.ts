import { spawnSync } from 'node:child_process'
import { tool } from '@org/agent'
import { createHarness } from '@org/agent-harness'
import { CommandSandbox, LocalSandbox } from '@org/agent-sandbox'
import { scriptedModel } from '@org/agent-testing'
import { TodosPlugin } from '@org/plugin-todos'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { folder, turn } from './support'

const own = (name) => tool({ name, description: 'Mine.', inputSchema: z.object({}), callback: () => 'mine' })

it.each([
  [{}, ['shell', 'read', 'write', 'edit', 'todo_write'], true],
  [{ builtinPlugins: ['environment'], builtinTools: ['read', 'read'] }, ['read'], true],
  [{ builtinPlugins: ['todos'], builtinTools: [], tools: [own('read')] }, ['read', 'todo_write'], false],
  [{ builtinPlugins: [] }, ['shell', 'read', 'write', 'edit'], false],
])('offers what %j asks for', async (options, tools, knowsFolder) => {
  const model = scriptedModel(['Done.'])
  const { cwd } = folder({ 'AGENTS.md': 'House rule' })
  await (await createHarness({ model, cwd, ...options })).invoke('Hello')
  expect(model.requests[0].tools.map(({ name }) => name)).toEqual(tools)
  expect(JSON.stringify(model.requests[0].prompt).includes('House rule')).toBe(knowsFolder)
})

it("needs no option, and works in the process's folder", async () => {
  const agent = await createHarness()
  expect((await agent.sandbox.execute('pwd -P')).stdout).toBe(`${process.cwd()}\n`)
})

it("passes on the agent's options, and keeps a task list across a snapshot", async () => {
  const todos = [{ content: 'Fix the bug', activeForm: 'Fixing the bug', status: 'in_progress' }]
  const model = scriptedModel([{ calls: [{ toolName: 'todo_write', args: { todos } }] }, 'Done.'])
  const options = { model, cwd: folder().cwd, systemPrompt: 'Be brief.', limits: { turns: 1 } }
  const agent = await createHarness(options)
  expect((await agent.invoke('Plan')).stopReason).toBe('limit')
  await (await createHarness({ ...options, snapshot: agent.snapshot() })).invoke('Go on')
  expect(JSON.stringify(model.requests[1].prompt[0])).toContain('Be brief.')
  expect(JSON.stringify(model.requests[1].prompt.at(-1))).toContain('Fixing the bug')
})

it.each([
  [{ builtinPlugins: ['todo'] }, '"builtinPlugins" has no "todo". The known names are: todos, environment.'],
  [{ builtinTools: ['toString'] }, '"builtinTools" has no "toString". The known names are: shell, read, write, edit.'],
  [{ builtinTools: 'read' }, '"builtinTools" must be an array'],
  [{ builtinTool: [] }, 'there is no option "builtinTool"'],
  [{ plugins: new TodosPlugin() }, '"plugins" must be an array'],
  [{ plugins: [new TodosPlugin()] }, '"todos" is built in. To use your own, give "builtinPlugins" without it.'],
  [{ tools: [own('shell')] }, '"shell" is built in. To use your own, give "builtinTools" without it.'],
  [{ cwd: '.', sandbox: new LocalSandbox() }, 'give "cwd" or "sandbox", not both'],
  [{ cwd: 'no/such/folder' }, '"cwd" must be a folder. Cannot list "no/such/folder": it does not exist.'],
  [null, 'the options must be an object'],
])('refuses %j', async (options, message) => {
  await expect(createHarness(options)).rejects.toThrow(message)
})

describe.skipIf(spawnSync('bwrap', ['--version']).error)('in a jail (needs bwrap: apt install bubblewrap)', () => {
  it('runs all four tools inside', async () => {
    const [project, outside] = [folder(), folder({ private: 'kept out' })]
    const programs = ['/usr', '/bin', '/lib', '/lib64'].flatMap((path) => ['--ro-bind-try', path, path])
    const prefix = ['bwrap', '--unshare-all', '--die-with-parent', ...programs, '--bind', project.cwd, '/project']
    const results = await turn(
      { sandbox: new CommandSandbox({ prefix, cwd: '/project' }) },
      ['write', { path: 'run.sh', content: 'echo old' }],
      ['edit', { path: '/project/run.sh', oldText: 'old', newText: 'in $PWD' }],
      ['shell', { command: 'sh run.sh' }],
      ['read', { path: `${outside.cwd}/private` }],
    )
    expect(results.slice(2)).toEqual(['in /project', { error: expect.stringContaining('it does not exist') }])
    expect(project.get('run.sh').toString()).toBe('echo in $PWD')
  })
})
