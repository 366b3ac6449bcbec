import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { build, type Plugin } from 'esbuild'
import { writeFiles } from './scratch'

const workerd: { default: string; compatibilityDate: string } = createRequire(import.meta.url)('workerd')

/** Leaves Node's modules for the runtime to provide or refuse. A worker has no `require`, so that becomes an import. */
const nodeModules: Plugin = {
  name: 'node-modules',
  setup(bundler) {
    bundler.onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) => {
      if (!isBuiltin(path)) return undefined
      const name = path.replace(/^(node:)?/, 'node:')
      return kind === 'require-call' ? { path: name, namespace: 'required' } : { path: name, external: true }
    })
    bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `import builtin from '${path}'; module.exports = builtin`,
    }))
  },
}

/** Bundles `dir/worker.js` into `dir/bundle`, with no polyfills. Each `import()` stays apart, so it can fail alone. */
export async function bundleWorker(dir: string): Promise<void> {
  await build({
    absWorkingDir: dir,
    entryPoints: ['worker.js'],
    outdir: 'bundle',
    bundle: true,
    splitting: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    external: ['cloudflare:*'],
    plugins: [nodeModules],
    // Without its own tsconfig, esbuild would follow the workspace's paths to the source.
    tsconfigRaw: {},
    logLevel: 'error',
  })
}

/** Serves the bundle in `dir` on loopback. The worker can reach loopback, and nothing else. */
export async function startWorker(dir: string, nodeCompat: boolean): Promise<{ url: string; stop(): void }> {
  const files = ['worker.js', ...readdirSync(join(dir, 'bundle')).filter((file) => file !== 'worker.js')]
  const flags = nodeCompat ? ['nodejs_compat'] : ['no_nodejs_compat', 'no_nodejs_compat_v2']
  const name = `${flags[0]}.capnp`
  writeFiles(dir, {
    [name]: `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
        services = [
          (name = "internet", network = (allow = ["127.0.0.1/32"])),
          (name = "main", worker = (
            modules = [${files.map((file) => `(name = "${file}", esModule = embed "bundle/${file}")`).join(', ')}],
            compatibilityDate = "${workerd.compatibilityDate}",
            compatibilityFlags = ${JSON.stringify(flags)}
          ))
        ]
      );`,
  })
  const server = spawn(workerd.default, ['serve', name, '--control-fd=3'], {
    cwd: dir,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  })
  let log = ''
  server.stderr?.on('data', (chunk) => {
    log += chunk
  })
  const [listening] = await Promise.race([
    once(createInterface(server.stdio[3] as Readable), 'line'),
    once(server, 'close').then(() => Promise.reject(new Error(`workerd ended:\n${log}`))),
  ])
  return { url: `http://127.0.0.1:${JSON.parse(listening).port}`, stop: () => server.kill('SIGKILL') }
}
