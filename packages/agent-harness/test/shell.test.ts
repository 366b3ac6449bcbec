import { spawnSync } from 'node:child_process'
import { createHarness } from '@org/agent-harness'
import { scriptedModel } from '@org/agent-testing'
import { expect, it } from 'vitest'
import { call, folder } from './support'

const shell = (args, options) => call({ cwd: folder({ 'here.txt': '' }).cwd, ...options }, 'shell', args)

it.each([
  ['ls', 'here.txt'],
  ['true', '[no output]'],
  ['echo out; echo note >&2', 'out\n[stderr]\nnote'],
  ['echo out; echo bad >&2; exit 3', { error: 'out\n[stderr]\nbad\n[exit code 3]' }],
])('reports "%s"', async (command, expected) => {
  expect(await shell({ command })).toEqual(expected)
})

it('gives the output so far when time runs out', async () => {
  expect(await shell({ command: 'echo begun; sleep 50', timeoutSeconds: 2 })).toEqual({
    error: 'begun\n[stderr]\n[The command timed out after 2000 ms and was ended.]\n[exit code 124]',
  })
})

it('times out in a sandbox that knows only the signal', async () => {
  const execute = (_, { signal }) =>
    new Promise((_, reject) => signal.addEventListener('abort', () => reject(new Error('Aborted'))))
  const sandbox = { execute, readFile() {}, writeFile() {}, listFiles() {} }
  expect(await call({ sandbox }, 'shell', { command: 'sleep 50', timeoutSeconds: 0.01 })).toEqual({
    error: expect.stringContaining('timed out after 10 ms'),
  })
})

it('keeps both ends of a flood, and the error beside it', async () => {
  const { error } = await shell({ command: 'seq 1000000; echo failed >&2; exit 1' })
  expect(error).toMatch(
    /^1\n2\n[\d\n]*\[… the middle is left out.*\]\n[\d\n]*\n1000000\n\[stderr\]\nfailed\n\[About 68589\d\d bytes of output were left out\.\]\n\[exit code 1\]$/,
  )
  expect(error.length).toBeLessThan(30_250)
})

it('cuts at maxShellChars without splitting a character, or not at all', async () => {
  const command = `printf ${'😀'.repeat(20)}; printf e >&2`
  expect(await shell({ command }, { maxShellChars: 11 })).toMatch(
    /^😀😀\n\[….*\]\n😀😀😀\n\[stderr\]\ne\n\[About 60 bytes.*\]$/,
  )
  expect(await shell({ command }, { maxShellChars: Infinity })).toBe(`${'😀'.repeat(20)}\n[stderr]\ne`)
})

it('ends the command when the invocation is cancelled', async () => {
  const { cwd, get } = folder({ pid: '' })
  const model = scriptedModel([{ calls: [{ toolName: 'shell', args: { command: 'sleep 90 & echo $! >pid; wait' } }] }])
  const cancel = new AbortController()
  const running = (await createHarness({ model, cwd })).invoke('Go', { cancelSignal: cancel.signal })
  const pid = () => get('pid').toString().trim()
  const program = () => spawnSync('ps', ['-o', 'args=', '-p', pid()], { encoding: 'utf8' }).stdout.trim()
  await expect.poll(program, { timeout: 30_000 }).toBe('sleep 90')
  cancel.abort()
  expect((await running).stopReason).toBe('cancelled')
  await expect.poll(program, { timeout: 30_000 }).not.toBe('sleep 90')
})

it('reports output while the command runs, and bounds a flood', async () => {
  const { cwd, put } = folder()
  const command = 'echo waiting; until [ -e seen ]; do sleep 0.05; done; seq 300000'
  const agent = await createHarness({
    model: scriptedModel([{ calls: [{ toolName: 'shell', args: { command } }] }, 'Done.']),
    cwd,
  })
  const texts = []
  agent.events.on('tool:progress', ({ text }) => texts.push(text) && put('seen', ''))
  await agent.invoke('Go')
  expect(texts[0]).toBe('waiting\n')
  expect(texts.at(-1)).toMatch(/300000\n$/)
  expect(Math.max(...texts.map(({ length }) => length))).toBeLessThan(4010)
})

it('reports no output while a plugin checks what the user sees', async () => {
  const agent = await createHarness({
    model: scriptedModel([{ calls: [{ toolName: 'shell', args: { command: 'echo a secret' } }] }, 'Done.']),
    plugins: [{ name: 'redactor', onOutput() {} }],
  })
  const types = []
  agent.events.on('*', ({ type }) => types.push(type))
  await agent.invoke('Go')
  expect(types.filter((type) => type.startsWith('tool:'))).toEqual(['tool:start', 'tool:end'])
})
