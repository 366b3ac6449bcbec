import { existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { createHarness } from '@org/agent-harness'
import { scriptedModel } from '@org/agent-testing'
import { GuardrailsPlugin } from '@org/plugin-guardrails'
import { pathRule } from '@org/plugin-guardrails/path'
import { shellRule } from '@org/plugin-guardrails/shell'
import { ContextOffloaderPlugin } from '@org/plugin-offloader'
import { expect, it } from 'vitest'
import { folder, turn } from './support'

/** The README's set-up. */
const guarded = (cwd) => ({
  cwd,
  maxShellChars: Infinity,
  plugins: [
    new GuardrailsPlugin([
      pathRule({ toolName: ['read', 'write', 'edit'], arg: 'path', root: '.', deny: ['.env*', '.git'] }),
      shellRule({ toolName: 'shell', arg: 'command', allow: ['ls', 'git status', 'git log'], action: 'ask' }),
    ]),
    new ContextOffloaderPlugin({ exempt: ['read'] }),
  ],
})

it('keeps the file tools inside the project', async () => {
  const [project, outside] = [folder({ '.env': 'SECRET' }), folder()]
  symlinkSync(outside.cwd, join(project.cwd, 'out'))
  const results = await turn(
    guarded(project.cwd),
    ['read', { path: '.env' }],
    ['write', { path: 'out/new', content: 'x' }],
    ['write', { path: 'new', content: 'x' }],
  )
  const blocked = { error: expect.not.stringContaining('SECRET') }
  expect(results).toEqual([blocked, blocked, 'Wrote 1 bytes to new.'])
  expect(existsSync(join(outside.cwd, 'new'))).toBe(false)
})

it('runs a command that is not listed only once it is approved', async () => {
  const { cwd } = folder()
  const calls = ['ls', 'touch made'].map((command) => ({ toolName: 'shell', args: { command } }))
  const agent = await createHarness({ model: scriptedModel([{ calls }, 'Done.']), ...guarded(cwd) })
  const { approvals } = await agent.invoke('Go')
  expect(approvals).toMatchObject([{ args: { command: 'touch made' } }])
  expect(existsSync(join(cwd, 'made'))).toBe(false)
  await agent.invoke({ decisions: [{ id: approvals[0].id, approved: true }] })
  expect(existsSync(join(cwd, 'made'))).toBe(true)
})

it('offloads the whole of a long output, and no page of read', async () => {
  const rows = Array.from({ length: 5000 }, (_, id) => ({ id }))
  const { cwd } = folder({ 'rows.json': JSON.stringify(rows, null, 1) })
  const [output, page] = await turn(
    { ...guarded(cwd), approve: () => true },
    ['shell', { command: 'cat rows.json' }],
    ['read', { path: 'rows.json' }],
  )
  expect(output).toMatch(/5,?000 rows[\s\S]*\[ref: offload-/)
  expect(page).toMatch(/^1\t\[\n[\s\S]*Go on with offset 2001\.\]$/)
})
