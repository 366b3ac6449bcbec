import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { CommandSandbox } from '@org/agent-sandbox'
import { describe, expect, it } from 'vitest'
import { commandContract } from './command-contract'
import { fileContract } from './file-contract'
import { bytes, jail, missing, scratch, sleeper } from './support'

describe.skipIf(missing('bwrap'))('CommandSandbox in a jail (needs bwrap: apt install bubblewrap)', () => {
  const flags = [
    '--dev',
    '/dev',
    '--proc',
    '/proc',
    '--unshare-pid',
    '--unshare-net',
    '--new-session',
    '--die-with-parent',
  ]
  const make = (options) =>
    new CommandSandbox({
      prefix: jail(existsSync(options.cwd) ? options.cwd : dirname(options.cwd), ...flags),
      ...options,
    })
  commandContract(make)
  fileContract(make)

  it('sees and changes only what the jail allows', async () => {
    const [cwd, outside] = [scratch(), scratch()]
    writeFileSync(join(outside, 'kept'), 'kept')
    const readOnly = new CommandSandbox({ prefix: jail(cwd, '--dev', '/dev'), cwd })
    await expect(readOnly.writeFile(join(outside, 'kept'), bytes('lost'))).rejects.toThrow(/Read-only file system/)
    const hidden = new CommandSandbox({ prefix: jail(cwd, '--tmpfs', outside), cwd })
    await expect(hidden.readFile(join(outside, 'kept'))).rejects.toMatchObject({ code: 'FILE_NOT_FOUND' })
  })

  it('tells a file behind a closed folder from one that is missing', async () => {
    const cwd = scratch()
    mkdirSync(join(cwd, 'closed'), { mode: 0o600 })
    const sandbox = new CommandSandbox({ prefix: jail(cwd, '--cap-drop', 'ALL'), cwd })
    await expect(sandbox.readFile('closed/a/b')).rejects.toThrow('Cannot read "closed/a/b": Permission denied.')
    await expect(sandbox.listFiles('closed')).rejects.toThrow('Permission denied')
    await expect(sandbox.readFile('/no/such/file')).rejects.toMatchObject({ code: 'FILE_NOT_FOUND' })
  })

  it.each([
    ['no /dev/null', []],
    ["another namespace's /proc", ['--unshare-pid']],
  ])('runs and cancels in a jail with %s', async (_, flags) => {
    const sandbox = new CommandSandbox({ prefix: jail(scratch(), ...flags) })
    expect(await sandbox.execute('cat; echo fine')).toEqual({ exitCode: 0, stdout: 'fine\n', stderr: '' })
    const { command, reaches } = sleeper()
    const cancel = new AbortController()
    const running = sandbox.execute(`setsid ${command} | ${command}`, { signal: cancel.signal })
    await reaches(2)
    cancel.abort()
    await expect(running).rejects.toThrow(/aborted/)
    await reaches(0)
  })
})

describe('CommandSandbox where sh is bash', () => {
  // The added "sh" becomes $0.
  const make = (options) => new CommandSandbox({ prefix: ['sh', '-c', 'exec bash --posix'], ...options })
  commandContract(make)
  fileContract(make)
})

describe('CommandSandbox with a prefix that does not work', () => {
  it.each([
    ['is not installed', ['no-such-program'], /Cannot start "no-such-program": it is not installed/],
    ['fails', ['sh', '-c', 'echo No such container >&2; exit 1'], /did not give a shell\. No such container/],
    ['drops standard input', ['sh', '-c', 'exec "$0" </dev/null'], /use "docker exec -i"/],
    ['never answers', ['sh', '-c', 'sleep 50'], /No answer in 200 ms/, 200],
  ])('says so when it %s', async (_, prefix, message, timeoutMs) => {
    const sandbox = new CommandSandbox({ prefix, timeoutMs })
    await expect(sandbox.execute('true')).rejects.toMatchObject({
      code: 'SANDBOX_FAILED',
      message: expect.stringMatching(message),
    })
  })

  it('leaves a file as it was when the connection breaks during a write', async () => {
    const cwd = scratch()
    writeFileSync(join(cwd, 'file'), 'old')
    const sandbox = new CommandSandbox({ prefix: ['sh', '-c', 'head -c 50000 | "$0"'], cwd })
    await expect(sandbox.writeFile('file', new Uint8Array(100_000))).rejects.toMatchObject({ code: 'SANDBOX_FAILED' })
    expect(readFileSync(join(cwd, 'file'), 'utf8')).toBe('old')
  })

  it('leaves a file as it was when base64 is missing', async () => {
    const cwd = scratch()
    mkdirSync(join(cwd, 'bin'))
    for (const name of ['sh', 'cat', 'mkdir']) symlinkSync(`/bin/${name}`, join(cwd, 'bin', name))
    writeFileSync(join(cwd, 'file'), 'old')
    const sandbox = new CommandSandbox({ prefix: ['env', `PATH=${cwd}/bin`], cwd })
    await expect(sandbox.writeFile('file', bytes('new'))).rejects.toThrow(/base64.*not found/)
    expect(readFileSync(join(cwd, 'file'), 'utf8')).toBe('old')
  })

  it('runs nothing when cancelled while connecting', async () => {
    const cwd = scratch()
    const { command, reaches } = sleeper()
    const cancel = new AbortController()
    const sandbox = new CommandSandbox({ prefix: ['sh', '-c', `${command}; "$0"`], cwd })
    const running = sandbox.execute('touch ran', { signal: cancel.signal })
    await reaches(1)
    cancel.abort()
    await expect(running).rejects.toThrow(/aborted/)
    await reaches(0)
    expect(existsSync(join(cwd, 'ran'))).toBe(false)
  })

  it.each([[{}], [{ prefix: 'docker exec -i box' }], [{ prefix: [] }], [{ prefix: ['ssh', '-p', 22] }]])(
    'refuses the options %j',
    (options) => expect(() => new CommandSandbox(options)).toThrow(/CommandSandbox: "prefix" must be an array/),
  )
})
