import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { CommandSandbox } from '@org/agent-sandbox'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { commandContract } from './command-contract'
import { fileContract } from './file-contract'
import { SSHD, startSshServer } from './ssh-server'
import { missing, scratch, sleeper } from './support'

describe.skipIf(missing('ssh', SSHD))('CommandSandbox over ssh (needs sshd: apt install openssh-server)', () => {
  let server: Awaited<ReturnType<typeof startSshServer>>
  beforeAll(async () => {
    server = await startSshServer()
  })
  afterAll(() => server?.stop())

  const make = (options) => new CommandSandbox({ prefix: server.prefix(), ...options })
  commandContract(make)
  fileContract(make)

  it('ends the remote tree when the client dies, and says that the outcome is unknown', async () => {
    const pidFile = join(scratch(), 'pid')
    const { command, reaches } = sleeper()
    const prefix = ['sh', '-c', 'echo $$ >"$0"; exec "$@"', pidFile, ...server.prefix()]
    const running = new CommandSandbox({ prefix }).execute(`setsid ${command} & ${command}`)
    await reaches(2)
    process.kill(Number(readFileSync(pidFile, 'utf8')), 'SIGKILL')
    await expect(running).rejects.toThrow(/lost before the command finished \(SIGKILL\), so its outcome is unknown/)
    await reaches(0)
  })

  it('tells a refused login from a command that failed', async () => {
    const sandbox = new CommandSandbox({ prefix: server.prefix('-o', 'PubkeyAuthentication=no') })
    await expect(sandbox.execute('true')).rejects.toThrow(/"ssh" did not give a shell\..*Permission denied/)
  })

  it.each(['-tt', '-n'])('says what is wrong with the flag %s', async (flag) => {
    const sandbox = new CommandSandbox({ prefix: server.prefix(flag) })
    await expect(sandbox.execute('true')).rejects.toThrow(/must pass standard input on and must not open a terminal/)
  })
})
