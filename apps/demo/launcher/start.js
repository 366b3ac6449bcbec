// What `npm run demo` runs: installs what the demo needs if it is not there yet, then runs the demo from source.
// It is JavaScript, because it runs before anything is installed. An app of your own needs none of it.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { register } from 'node:module'
import { fileURLToPath } from 'node:url'

/** @param {string} path From the repository's root. @returns {string} */
const at = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url))

/** @returns {void} */
function install() {
  const stamp = at('apps/demo/node_modules/.installed')
  const wanted = createHash('sha256')
    .update(readFileSync(at('pnpm-lock.yaml')))
    .digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted && existsSync(at('node_modules'))) return

  // With --prod, pnpm would remove the development tools of someone who has installed them.
  const only = existsSync(at('node_modules/vitest')) ? '' : '--prod'
  const command = `npm run -s pnpm -- install --frozen-lockfile ${only} --filter-prod @org/demo...`
  if (process.stderr.isTTY) process.stderr.write('Installing what the demo needs…')
  const { status, stdout, stderr, error } = spawnSync(command, { cwd: at(''), shell: true, encoding: 'utf8' })
  if (process.stderr.isTTY) process.stderr.write('\r\u001b[K')
  if (status !== 0) {
    console.error(`The demo could not be set up. This failed: ${command}\n\n${error?.message ?? stdout + stderr}`)
    process.exit(1)
  }
  writeFileSync(stamp, wanted)
}

install()
// npm runs a script at the root, and the paths in the arguments start where the user is.
if (process.env.npm_lifecycle_event === 'demo' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD)

const tsx = await import('tsx/esm/api')
tsx.register({ tsconfig: at('tsconfig.base.json') })
register('./optional-peers.js', import.meta.url)
await import(new URL('../src/main.ts', import.meta.url).href)
