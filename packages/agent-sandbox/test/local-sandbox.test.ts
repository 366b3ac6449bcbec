import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { LocalSandbox } from '@org/agent-sandbox'
import { describe, expect, it } from 'vitest'
import { commandContract } from './command-contract'
import { fileContract } from './file-contract'
import { scratch, sleeper } from './support'

function program(code) {
  const entry = new URL('../src/index.ts', import.meta.url).href
  const source = `import { LocalSandbox } from '${entry}'; ${code}`
  const cwd = fileURLToPath(new URL('../../..', import.meta.url))
  const env = { ...process.env, TSX_TSCONFIG_PATH: join(cwd, 'tsconfig.base.json') }
  return spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', source], { cwd, env })
}

describe('LocalSandbox', () => {
  commandContract((options) => new LocalSandbox(options))
  fileContract((options) => new LocalSandbox(options))

  it.each(['file/below', 'file/far/below'])('says that a file is in the way of %s', async (path) => {
    const cwd = scratch()
    writeFileSync(join(cwd, 'file'), '')
    await expect(new LocalSandbox({ cwd }).writeFile(path, new Uint8Array())).rejects.toThrow(
      `Cannot write "${path}": a file is in the place of one of its folders.`,
    )
  })

  it("works in the process's folder, with its variables", async () => {
    const { stdout } = await new LocalSandbox().execute('pwd -P; echo "$PATH"')
    expect(stdout).toBe(`${process.cwd()}\n${process.env.PATH}\n`)
  })

  it.each([
    [{ timeoutMs: 1000 }, { timeoutMs: 60_000 }],
    [{ timeoutMs: Infinity }, { timeoutMs: 1000 }],
  ])('applies the shorter of the time limits %o and %o', async (own, call) => {
    expect((await new LocalSandbox(own).execute('sleep 50', call)).stderr).toContain('after 1000 ms')
  })

  it('takes a time limit too long for a timer as none', async () => {
    expect((await new LocalSandbox({ timeoutMs: 2 ** 40 }).execute('sleep 0.1')).exitCode).toBe(0)
  })

  it('survives a script that cleans up with "kill 0"', async () => {
    expect(await new LocalSandbox().execute("trap 'kill 0' EXIT; echo done")).toMatchObject({ stdout: 'done\n' })
  })

  it('returns while a background job goes on, and lets that job keep printing', async () => {
    const cwd = scratch()
    const job = 'for i in $(seq 600); do [ -e go ] && break; sleep 0.1; done; seq 100000 && touch finished'
    expect((await new LocalSandbox({ cwd }).execute(`(${job}) & echo started`)).stdout).toBe('started\n')
    writeFileSync(join(cwd, 'go'), '')
    await expect.poll(() => existsSync(join(cwd, 'finished')), { timeout: 30_000 }).toBe(true)
  })

  it('lets the program exit while a background job goes on', async () => {
    const { command, count } = sleeper()
    const child = program(`console.log((await new LocalSandbox().execute('${command} & echo $!')).stdout)`)
    const [[pid]] = await Promise.all([once(child.stdout, 'data'), once(child, 'exit')])
    expect(count()).toBe(1)
    process.kill(Number(pid))
  })

  it('ends a running command when the program is killed', async () => {
    const { command, reaches } = sleeper()
    const child = program(`await new LocalSandbox().execute('setsid ${command} & ${command}')`)
    await reaches(2)
    child.kill('SIGKILL')
    await reaches(0)
  })

  it.each([
    [{ timeout: 5 }, /LocalSandbox: there is no option "timeout"/],
    [{ timeoutMs: 0 }, /"timeoutMs" must be a whole number above 0/],
    [{ env: { 'A; B': 'x' } }, /"env" must be an object of strings/],
    [{ env: { PORT: 80 } }, /"env" must be an object of strings/],
  ])('refuses the options %o', (options, message) => {
    expect(() => new LocalSandbox(options)).toThrow(message)
  })

  it('refuses a command that a shell would read as another', async () => {
    await expect(new LocalSandbox().execute('ec\0ho')).rejects.toMatchObject({ code: 'INVALID_INPUT' })
  })
})
