import { execFile, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { promisify } from 'node:util'
import pg from 'pg'
import { freePorts } from './ports'

// Debian keeps the server's programs off PATH, in a folder for each version.
const DEBIAN = '/usr/lib/postgresql'
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []
const bin = [...versions, ...process.env.PATH.split(delimiter)].find((dir) => existsSync(join(dir, 'postgres')))

/** For `describe.skipIf(postgresMissing)(`… ${NEEDS_POSTGRES}`, …)`. */
export const postgresMissing = bin === undefined
export const NEEDS_POSTGRES = '(needs a Postgres server: apt-get install postgresql)'

/** Postgres refuses to run as root. */
function serverUser() {
  if (process.getuid?.() !== 0) return undefined
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']))
  return { uid: id('-u'), gid: id('-g') }
}

/** Starts a real, empty Postgres server on loopback. Returns `{ url, pool, connect, stop }`. `connect` opens another pool. */
export async function startPostgres() {
  const dir = await mkdtemp(join(tmpdir(), 'postgres-'))
  const password = crypto.randomUUID()
  await writeFile(join(dir, 'password'), password)
  const user = serverUser()
  if (user) for (const path of [dir, join(dir, 'password')]) await chown(path, user.uid, user.gid)

  const options = { ...user, cwd: dir }
  const setup = '-D data -U test --auth=password --pwfile=password --encoding=UTF8 --no-locale --no-sync'
  await promisify(execFile)(join(bin, 'initdb'), setup.split(' '), options)

  const [port] = await freePorts(1)
  const flags = `-D data -h 127.0.0.1 -p ${port} -c unix_socket_directories= -c fsync=off`
  const server = spawn(join(bin, 'postgres'), flags.split(' '), { ...options, stdio: ['ignore', 'ignore', 'pipe'] })
  let log = ''
  server.stderr.on('data', (chunk) => {
    log = (log + chunk).slice(-4000)
  })
  const exited = once(server, 'exit')
  const kill = () => server.kill('SIGQUIT')
  process.once('exit', kill)

  const url = `postgres://test:${password}@127.0.0.1:${port}/postgres`
  const pools = []
  function connect(settings = {}) {
    // Stopping the server drops idle connections, which a pool reports as an error.
    const pool = new pg.Pool({ connectionString: url, ...settings }).on('error', () => {})
    pools.push(pool)
    return pool
  }
  async function stop() {
    await Promise.all(pools.map((pool) => pool.end()))
    process.off('exit', kill)
    kill()
    await exited
    await rm(dir, { recursive: true, force: true })
  }

  const pool = connect()
  for (const deadline = Date.now() + 60_000; ; await delay(50)) {
    try {
      await pool.query('SELECT 1')
      return { url, pool, connect, stop }
    } catch (cause) {
      if (server.exitCode === null && Date.now() < deadline) continue
      await stop()
      throw new Error(`Postgres did not start:\n${log}`, { cause })
    }
  }
}
