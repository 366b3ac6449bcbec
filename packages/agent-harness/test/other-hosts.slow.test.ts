import { editTool, readTool, shellTool, writeTool } from '@org/agent-harness'
import { LocalSandbox } from '@org/agent-sandbox'
import { runPlugin } from '@org/agent-testing'
import { expect, it } from 'vitest'
import { folder } from './support'

const coding = { name: 'coding', getTools: () => [shellTool(), readTool(), writeTool(), editTool()] }

it.each(['loop', 'ai-sdk', 'strands', 'langchain'])('runs the four tools in %s', { timeout: 120_000 }, async (host) => {
  const { cwd, get } = folder()
  const script = [
    ['write', { path: 'run.sh', content: 'echo old' }],
    ['edit', { path: 'run.sh', oldText: 'old', newText: 'new' }],
    ['shell', { command: 'sh run.sh > out' }],
    ['read', { path: 'out' }],
  ].map(([toolName, args]) => ({ calls: [{ toolName, args }] }))
  const { requests } = await runPlugin(coding, { host, script, sandbox: new LocalSandbox({ cwd }) })
  expect(get('out').toString()).toBe('new\n')
  expect(JSON.stringify(requests.at(-1).prompt.at(-1))).toContain('1\\tnew')
})
