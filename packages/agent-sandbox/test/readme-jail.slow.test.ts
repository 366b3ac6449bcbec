import { readFileSync } from 'node:fs'
import { CommandSandbox } from '@org/agent-sandbox'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { missing, scratch } from './support'

/** The options of the jail in the README, as a reader would copy them. */
function readmeOptions() {
  const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8')
  const [, source] = /const jail = new CommandSandbox\((.*?\n\})\)/s.exec(readme)
  return new Function('process', `return ${source}`)({ cwd: scratch })
}

/** Counts matches instead of printing, so that a failure cannot put real variables in a log. */
async function leaks(options) {
  const { stdout } = await new CommandSandbox(options).execute('cat /proc/[0-9]*/environ | grep -ac MADE_UP_KEY=')
  return Number.parseInt(stdout, 10)
}

describe.skipIf(missing('bwrap'))("the README's jail (needs bwrap: apt install bubblewrap)", () => {
  beforeEach(() => vi.stubEnv('MADE_UP_KEY', 'not-a-secret'))
  afterEach(() => vi.unstubAllEnvs())

  it("shows none of the host's variables in any process", async () => {
    const options = readmeOptions()
    expect(await leaks(options)).toBe(0)
    // The probe finds a variable that only bwrap itself has.
    const prefix = ['env', '-i', 'MADE_UP_KEY=1', ...options.prefix.slice(2), '--clearenv']
    expect(await leaks({ ...options, prefix })).toBe(1)
  })

  it('shows none with --clearenv in place of env -i', async () => {
    const options = readmeOptions()
    expect(await leaks({ ...options, prefix: [...options.prefix.slice(2), '--clearenv'] })).toBe(0)
  })

  it('runs awk', async () => {
    const result = await new CommandSandbox(readmeOptions()).execute("echo a b | awk '{ print $2 }'")
    expect(result).toEqual({ exitCode: 0, stdout: 'b\n', stderr: '' })
  })
})
