import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const SSHD = '/usr/sbin/sshd'

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** OpenSSH on loopback, with keys of its own. Like many real servers, it prints a greeting before each command. */
export async function startSshServer() {
  const dir = mkdtempSync(join(tmpdir(), 'sshd-'))
  const port = await freePort()
  for (const key of ['host', 'user'])
    execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', join(dir, key)])
  writeFileSync(join(dir, 'known'), `[127.0.0.1]:${port} ${readFileSync(join(dir, 'host.pub'))}`)
  const settings = [
    `ListenAddress 127.0.0.1:${port}`,
    `HostKey ${dir}/host`,
    `AuthorizedKeysFile ${dir}/user.pub`,
    `SetEnv HOME=${dir}`,
    'AuthenticationMethods publickey',
    'StrictModes no',
    'PidFile none',
    'ForceCommand echo Welcome; echo Notice >&2; eval "exec $SSH_ORIGINAL_COMMAND"',
  ]
  writeFileSync(join(dir, 'config'), settings.join('\n'))
  // As root, sshd wants the empty folder that its service would have made.
  if (process.platform === 'linux' && process.getuid() === 0) mkdirSync('/run/sshd', { recursive: true })

  const server = spawn(SSHD, ['-D', '-e', '-f', join(dir, 'config')], { stdio: ['ignore', 'ignore', 'pipe'] })
  await new Promise((resolve, reject) => {
    let log = ''
    server.stderr.on('data', (chunk) => {
      log += chunk
      if (log.includes('Server listening')) resolve()
    })
    server.once('close', () => reject(new Error(`sshd did not start: ${log}`)))
  })

  const options = [
    'BatchMode=yes',
    'IdentitiesOnly=yes',
    'IdentityAgent=none',
    'KexAlgorithms=curve25519-sha256',
    `UserKnownHostsFile=${dir}/known`,
  ].flatMap((option) => ['-o', option])
  return {
    prefix: (...flags) => [
      'ssh',
      '-F',
      'none',
      ...flags,
      ...options,
      '-i',
      `${dir}/user`,
      '-p',
      `${port}`,
      '127.0.0.1',
    ],
    stop() {
      server.kill()
      rmSync(dir, { recursive: true, force: true })
    },
  }
}
