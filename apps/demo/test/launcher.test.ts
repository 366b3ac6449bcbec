import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, it } from 'vitest'
import { scratch } from './demo'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

/** The real launcher and the root's real script, around an installer and an app that only say how they were called. */
function checkout(installer) {
  const root = realpathSync(scratch())
  const { demo } = JSON.parse(readFileSync(here('../../../package.json'), 'utf8')).scripts
  const files = {
    'package.json': JSON.stringify({ type: 'module', scripts: { demo, pnpm: 'sh installer.sh' } }),
    'installer.sh': `echo "$@" >> installs; echo progress; echo notice >&2; mkdir -p node_modules; ${installer}`,
    'pnpm-lock.yaml': 'first',
    'tsconfig.base.json': '{}',
    'docs/.keep': '',
    'apps/demo/node_modules/@ai-sdk/peer/index.js': "module.exports = 'found'",
    'packages/agent/load.js': "export { default as peer } from '@ai-sdk/peer'",
    'apps/demo/src/main.ts': `import { peer } from '../../../packages/agent/load.js'
      console.log(JSON.stringify([peer, process.cwd(), ...process.argv.slice(2)]))`,
  }
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
  }
  cpSync(here('../launcher'), join(root, 'apps/demo/launcher'), { recursive: true })
  symlinkSync(here('../node_modules/tsx'), join(root, 'apps/demo/node_modules/tsx'))

  const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter)
  const options = { cwd: join(root, 'docs'), encoding: 'utf8', env: { PATH, npm_config_update_notifier: 'false' } }
  return {
    root,
    run: (...args) => spawnSync('npm', ['run', '-s', 'demo', '--', ...args], options),
    installs: () => readFileSync(join(root, 'installs'), 'utf8').trim().split('\n'),
  }
}

describe('npm run demo', () => {
  it("sets up in silence, then runs in the user's folder with the arguments unchanged", () => {
    const { root, run } = checkout('true')
    const args = [`it's "$HOME" & \`id\`; *\n\\`, '', '--help']
    const { stdout, stderr, status } = run(...args)
    expect([status, stderr]).toEqual([0, ''])
    expect(JSON.parse(stdout)).toEqual(['found', join(root, 'docs'), ...args])
  })

  it("installs again only for a new lockfile, and keeps a developer's tools", () => {
    const { root, run, installs } = checkout('true')
    run()
    run()
    writeFileSync(join(root, 'pnpm-lock.yaml'), 'second')
    mkdirSync(join(root, 'node_modules/vitest'))
    run()
    expect(installs().map((flags) => flags.includes(' --prod '))).toEqual([true, false])
  })

  it('shows what a failed set-up printed, and tries again next time', () => {
    const { run, installs } = checkout('exit 1')
    const { stdout, stderr, status } = run()
    expect([status, stdout]).toEqual([1, ''])
    expect(stderr).toMatch(/could not be set up[\s\S]*progress\nnotice/)
    run()
    expect(installs()).toHaveLength(2)
  })
})
