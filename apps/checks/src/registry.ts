import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { runServer } from 'verdaccio'
import { run, writeFiles } from './scratch'

export interface Registry {
  readonly url: string
  /** An `.npmrc` that sends our scope here, and leaves other packages to the machine's own registry. */
  readonly npmrc: string
  publish(tarballs: readonly string[]): Promise<void>
  versionsOf(name: string): Promise<string[]>
  close(): void
}

/** An empty Verdaccio on loopback, which asks no other registry for anything. */
export async function startRegistry(dir: string): Promise<Registry> {
  const config = {
    self_path: dir,
    storage: join(dir, 'storage'),
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  }
  const server: Server = await runServer(config as never)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`
  const url = `http://${host}/`
  // Anyone may publish here, but npm will not try without a token.
  const npmrc = `@org:registry=${url}\n//${host}/:_authToken=none\n`
  writeFiles(dir, { '.npmrc': npmrc, 'package.json': '{}' })

  return {
    url,
    npmrc,
    async publish(tarballs): Promise<void> {
      for (const tarball of tarballs) await run(dir, 'npm', 'publish', tarball, '--registry', url)
    },
    async versionsOf(name): Promise<string[]> {
      const { versions = {} } = (await (await fetch(url + name)).json()) as { versions?: object }
      return Object.keys(versions)
    },
    close(): void {
      server.close()
      server.closeAllConnections()
    },
  }
}
